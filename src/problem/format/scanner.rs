//! Splits bytes into words, spaces and line ends, and keeps track of where they stand.
//!
//! It looks at most one character ahead, so a case that has arrived never waits for the next.

use std::io::{self, BufRead};
use std::ops::Range;

use super::error::{CONTEXT_BYTES, Excerpt, characters};
use crate::problem::maze::Direction;

/// The longest word or heading line, in bytes. Four times the longest row.
pub(super) const MAX_TEXT: usize = 16_384;

/// What the next character is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Text,
    Space,
    LineEnd,
    /// The end-of-file mark of DOS.
    CtrlZ,
    End,
}

fn classify(character: char) -> Next {
    match character {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Next::LineEnd,
        '\u{1a}' => Next::CtrlZ,
        // Spaces of no width, the byte-order mark among them, which Unicode does not call white.
        '\u{180e}' | '\u{200b}' | '\u{2060}' | '\u{feff}' => Next::Space,
        _ if character.is_whitespace() => Next::Space,
        _ => Next::Text,
    }
}

pub(super) fn is_mark(byte: u8) -> bool {
    Direction::from_byte(byte).is_some()
}

pub(super) fn is_marks(word: &[u8]) -> bool {
    !word.is_empty() && word.iter().copied().all(is_mark)
}

pub(super) struct Scanner<R> {
    pub source: R,
    /// The next character, if it is not ASCII and so had to be taken to be seen.
    held: Vec<u8>,
    ended: bool,
    after_cr: bool,
    pub line: u64,
    /// The current line as far as it has been read, less its first `dropped` characters.
    pub text: Vec<u8>,
    dropped: u64,
}

impl<R: BufRead> Scanner<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            held: Vec::new(),
            ended: false,
            after_cr: false,
            line: 1,
            text: Vec::new(),
            dropped: 0,
        }
    }

    fn peek_byte(&mut self) -> io::Result<Option<u8>> {
        // A terminal reports its end only once.
        while !self.ended {
            match self.source.fill_buf() {
                Ok([byte, ..]) => return Ok(Some(*byte)),
                Ok([]) => self.ended = true,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }

    pub fn peek(&mut self) -> io::Result<Next> {
        loop {
            match str::from_utf8(&self.held).map(|held| held.chars().next()) {
                Ok(Some(character)) => return Ok(classify(character)),
                Err(error) if error.error_len().is_some() => return Ok(Next::Text),
                _ => {}
            }
            match (self.held.is_empty(), self.peek_byte()?) {
                (true, None) => return Ok(Next::End),
                (true, Some(byte @ ..0x80)) => return Ok(classify(byte.into())),
                (true, Some(byte)) | (false, Some(byte @ 0x80..0xC0)) => self.held.push(byte),
                (false, _) => return Ok(Next::Text),
            }
            self.source.consume(1);
        }
    }

    /// Whether the character just peeked at is ASCII and passes `test`.
    pub fn next_is(&mut self, test: impl Fn(u8) -> bool) -> io::Result<bool> {
        Ok(self.held.is_empty() && self.peek_byte()?.is_some_and(test))
    }

    /// Moves the character just peeked at onto the line.
    pub fn take(&mut self) -> io::Result<()> {
        self.after_cr = false;
        if self.held.is_empty() {
            let byte = self.peek_byte()?;
            self.text.extend(byte);
            self.source.consume(usize::from(byte.is_some()));
        } else if self.held == "\u{feff}".as_bytes() && self.text.is_empty() {
            // No editor gives a byte-order mark a column.
            self.held.clear();
        } else {
            self.text.append(&mut self.held);
        }
        Ok(())
    }

    fn take_line_end(&mut self) -> io::Result<()> {
        let byte = if self.held.is_empty() { self.peek_byte()? } else { None };
        self.source.consume(usize::from(byte.is_some()));
        if !(self.after_cr && byte == Some(b'\n')) {
            self.line += 1;
        }
        self.after_cr = byte == Some(b'\r');
        self.held.clear();
        self.text.clear();
        self.dropped = 0;
        Ok(())
    }

    /// Skips spaces within the line. Ranges into `text` do not outlive this.
    pub fn skip_spaces(&mut self) -> io::Result<Next> {
        loop {
            // A whole file may be one line, so keep only what an excerpt can show.
            if self.text.len() > MAX_TEXT {
                let end = self.text.len() - CONTEXT_BYTES;
                let end = (end - 3..=end).rfind(|&at| self.text[at] & 0xC0 != 0x80).unwrap_or(end);
                self.dropped += characters(&self.text[..end]).count() as u64;
                self.text.drain(..end);
            }
            match self.peek()? {
                Next::Space => self.take()?,
                next => return Ok(next),
            }
        }
    }

    /// Skips spaces and line ends, up to text, a Ctrl-Z or the end.
    pub fn skip_white_space(&mut self) -> io::Result<Next> {
        loop {
            match self.skip_spaces()? {
                Next::LineEnd => self.take_line_end()?,
                next => return Ok(next),
            }
        }
    }

    /// Reads a word, but stops once it is longer than [`MAX_TEXT`].
    pub fn word(&mut self) -> io::Result<Range<usize>> {
        let start = self.text.len();
        let end = start + MAX_TEXT + 1;
        while self.text.len() < end && self.peek()? == Next::Text {
            self.take()?;
            if self.text.len() < end && self.peek_byte()?.is_some() {
                // Rows are most of any input, so take plain ASCII by the slice.
                let ready = self.source.fill_buf()?;
                let ready = &ready[..ready.len().min(end - self.text.len())];
                let plain = ready.iter().take_while(|byte| byte.is_ascii_graphic()).count();
                self.text.extend_from_slice(&ready[..plain]);
                self.source.consume(plain);
            }
        }
        Ok(start..self.text.len())
    }

    /// Reads on to the end of the line, or until `text` is `length` bytes long.
    pub fn rest_of_line(&mut self, length: usize) -> io::Result<()> {
        while self.text.len() < length && !matches!(self.peek()?, Next::LineEnd | Next::End) {
            self.take()?;
        }
        Ok(())
    }

    /// The empty range at the place that has been reached.
    pub fn here(&self) -> Range<usize> {
        self.text.len()..self.text.len()
    }

    /// Shows `fault` with what stands around it.
    pub fn excerpt(&mut self, fault: Range<usize>) -> Excerpt {
        // A failed read only shortens the excerpt; the fault in the text came first.
        self.rest_of_line(fault.end + CONTEXT_BYTES).ok();
        Excerpt::new(self.line, self.dropped, &self.text, fault)
    }

    /// Accounts for text that was taken straight from the source, and ended with a line end.
    pub fn pass_lines(&mut self, lines: u64) {
        self.line += lines;
        self.after_cr = false;
        self.text.clear();
        self.dropped = 0;
    }
}
