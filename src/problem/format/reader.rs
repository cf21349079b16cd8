//! Reads cases as people save and paste them, and refuses whatever could mean two things.

use std::io::{BufRead, BufReader, Read};
use std::ops::Range;

use super::decode::{Decoded, streamed};
use super::error::{FormatError, ReadError, Warning, character_at, quoted};
use super::heading::{Headings, may_open_heading};
use super::scanner::{MAX_TEXT, Next, Scanner, is_mark, is_marks};
use crate::problem::maze::{Direction, Maze};
use crate::text::{MARK, Text, counted};

const MAX_HEADINGS: u64 = 100;

const LINE_NUMBERS: Text = Text::fixed(
    "the lines seem to start with line numbers; copy the text without them",
    "每行开头好像带着行号；请去掉行号再复制",
);

/// A stream of cases: an iterator over mazes that holds one at a time, and ends at the first error.
///
/// It takes any line ends and spaces, UTF-8, UTF-16 with a byte-order mark, either letter case,
/// spaced marks, and headings above the first case. It buffers its source.
///
/// ```
/// use fairytale::{Chase, Reader};
///
/// let mut reader = Reader::new("Sample input\r\n2\r\ne w\r\nw n\r\n0\r\n".as_bytes());
/// let maze = reader.next().unwrap()?;
/// assert_eq!(Chase::new(&maze).outcome().to_string(), "Impossible. At step 5.");
/// assert!(reader.next().is_none());
/// assert_eq!(reader.take_warnings()[0].to_string(), "line 1: skipped the heading `Sample input`");
/// # Ok::<(), fairytale::ReadError>(())
/// ```
pub struct Reader<R>(Cases<BufReader<Decoded<R>>>);

impl<R: Read> Reader<R> {
    /// Reads nothing until the first case is asked for.
    pub fn new(source: R) -> Self {
        Self(Cases::new(BufReader::new(streamed(source)), false))
    }

    /// Stops at the closing `0` without looking for text after it, as suits a terminal. Three bytes
    /// are read before the first case in any event, to look for a byte-order mark.
    #[must_use]
    pub fn stop_at_zero(mut self, stop: bool) -> Self {
        self.0.stop_at_zero = stop;
        self
    }

    /// The warnings since the last call. An input has at most two: at its start and at its end.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        self.0.take_warnings()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Maze, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

/// The grammar behind [`Reader`], over bytes that are already decoded and buffered.
pub struct Cases<R> {
    scanner: Scanner<R>,
    stop_at_zero: bool,
    complete: u64,
    finished: bool,
    warnings: Vec<Warning>,
}

impl<R: BufRead> Iterator for Cases<R> {
    type Item = Result<Maze, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let case = self.case().transpose();
        match case {
            Some(Ok(_)) => self.complete += 1,
            _ => self.finished = true,
        }
        case
    }
}

impl<R: BufRead> Cases<R> {
    pub fn new(source: R, stop_at_zero: bool) -> Self {
        Self {
            scanner: Scanner::new(source),
            stop_at_zero,
            complete: 0,
            finished: false,
            warnings: Vec::new(),
        }
    }

    pub fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.warnings)
    }

    /// The source, if a case starts at its next byte. What is taken from it must be told to [`Self::pass`].
    pub fn source_at_size(&mut self) -> std::io::Result<Option<&mut R>> {
        self.scanner.skip_white_space()?;
        Ok(self.scanner.next_is(|byte| byte.is_ascii_digit())?.then_some(&mut self.scanner.source))
    }

    /// Counts whole cases that were read by other means.
    pub fn pass(&mut self, cases: u64, lines: u64) {
        self.complete += cases;
        self.scanner.pass_lines(lines);
    }

    fn case(&mut self) -> Result<Option<Maze>, ReadError> {
        let word = if self.complete == 0 { self.word_after_headings()? } else { self.word()? };
        let Some(size) = self.size(word)? else {
            return Ok(None);
        };
        let mut marks = Vec::with_capacity(size * size);
        while marks.len() < size * size {
            self.row(size, &mut marks)?;
        }
        Ok(Some(Maze::new(size, marks).expect("the size and the rows were checked")))
    }

    /// The next word; at the end of the input, an empty one.
    fn word(&mut self) -> Result<Range<usize>, ReadError> {
        if self.scanner.skip_white_space()? == Next::CtrlZ {
            let line = self.scanner.line;
            if self.text_follows()? {
                let fault = self.scanner.word()?;
                let hint = text!(
                    "the Ctrl-Z on line {line} marks the end of a file; delete it or what follows",
                    "第 {line} 行的 Ctrl-Z 表示文件结束；请删掉它或它后面的内容"
                );
                return Err(self.refuse(
                    fault,
                    text!("nothing after Ctrl-Z", "输入的末尾（Ctrl-Z 之后不应再有内容）"),
                    Some(hint),
                ));
            }
        }
        let word = self.scanner.word()?;
        self.bounded(word, || text!("a word", "词"))
    }

    fn bounded(
        &mut self,
        text: Range<usize>,
        what: fn() -> Text,
    ) -> Result<Range<usize>, ReadError> {
        if text.len() > MAX_TEXT {
            let what = what();
            return Err(self.refuse(
                text,
                text!("{what} of at most {MAX_TEXT} bytes", "不超过 {MAX_TEXT} 字节的{what}"),
                None,
            ));
        }
        Ok(text)
    }

    /// Skips white space and Ctrl-Z, and says whether anything is left.
    fn text_follows(&mut self) -> Result<bool, ReadError> {
        while self.scanner.skip_white_space()? == Next::CtrlZ {
            self.scanner.take()?;
        }
        Ok(self.scanner.peek()? == Next::Text)
    }

    fn word_after_headings(&mut self) -> Result<Range<usize>, ReadError> {
        let mut first = None;
        let (mut above, mut headings) = (Headings::default(), 0);
        loop {
            let word = self.word()?;
            if !may_open_heading(self.text(&word)) {
                if let Some((line, heading)) = first {
                    let more = counted(headings - 1, text!("more heading line", "行标题"));
                    let more = text!(" and {more}", " 和另外 {more}").when(headings > 1);
                    self.warnings.push(Warning {
                        line,
                        message: text!(
                            "skipped the heading {heading}{more}",
                            "跳过了标题{heading}{more}"
                        ),
                    });
                }
                return Ok(word);
            }
            headings += 1;
            if headings > MAX_HEADINGS {
                return Err(self.refuse(
                    word,
                    text!(
                        "a size after at most {MAX_HEADINGS} heading lines",
                        "迷宫的大小（之前最多 {MAX_HEADINGS} 行标题）"
                    ),
                    None,
                ));
            }
            self.scanner.rest_of_line(word.start + MAX_TEXT + 1)?;
            let heading = self.bounded(word.start..self.scanner.here().end, || {
                text!("a heading line", "标题行")
            })?;
            if let Some(row) = above.row_in(self.text(&heading)) {
                let hint = match str::from_utf8(&self.scanner.text[heading.start..][..row.start]) {
                    Ok(_) => text!(
                        "this looks like part of a maze; delete the other text on its lines",
                        "这里像是迷宫的一部分；请删掉同一行里的其他文字"
                    ),
                    Err(_) => {
                        text!(
                            "this looks like part of a maze, after text or spaces that are \
                             not UTF-8; save the file as UTF-8, or delete them",
                            "这里像是迷宫的一部分，但前面的文字或空格不是 UTF-8；请把文件存为 \
                             UTF-8，或者删掉它们"
                        )
                    }
                };
                let row = heading.start + row.start..heading.start + row.end;
                return Err(self.refuse(
                    row,
                    text!("a heading with no maze in it", "不含迷宫的标题"),
                    Some(hint),
                ));
            }
            first.get_or_insert((self.scanner.line, quoted(self.text(&heading))));
        }
    }

    /// The size that opens a case, or `None` where the input closes.
    fn size(&mut self, word: Range<usize>) -> Result<Option<usize>, ReadError> {
        let text = self.text(&word);
        if text.is_empty() && self.complete > 0 {
            self.warn(text!("the input ends without its closing 0", "输入缺少结尾的 0"));
            return Ok(None);
        }
        if (text.starts_with(b"```") || text.starts_with(b"~~~")) && self.complete > 0 {
            self.warn(text!(
                "the closing 0 is missing; stopped at this Markdown fence and skipped the rest",
                "缺少结尾的 0；读到这个 Markdown 代码块标记为止，后面的内容已跳过"
            ));
            return Ok(None);
        }
        if !is_number(text) {
            let hint = match (is_marks(text), self.complete) {
                (true, 0) => Some(text!(
                    "each maze starts with a line that holds only its size",
                    "每个迷宫的第一行应只有它的大小 N"
                )),
                (true, last) => Some(text!(
                    "case {last} has a row too many, or this case lacks its size",
                    "第 {last} 组数据多了一行，或者这一组缺少大小 N"
                )),
                (false, 0) if is_line_number(text) => Some(LINE_NUMBERS),
                (false, _) => None,
            };
            return Err(self.refuse(
                word,
                text!("the size of a maze (a whole number from 1)", "迷宫的大小（正整数）"),
                hint,
            ));
        }
        match str::from_utf8(text).ok().and_then(|digits| digits.parse().ok()) {
            Some(0) => self.close().map(|()| None),
            Some(size @ ..=Maze::MAX_SIZE) => Ok(Some(size)),
            _ => Err(self.refuse(
                word,
                text!("a size of at most {}", "不超过 {} 的迷宫大小", Maze::MAX_SIZE),
                None,
            )),
        }
    }

    fn close(&mut self) -> Result<(), ReadError> {
        if !self.stop_at_zero && self.text_follows()? {
            // Only its first character is read, since the rest may never come.
            let start = self.scanner.here().start;
            self.scanner.take()?;
            let first = quoted(&self.scanner.text[start..]);
            self.warn(text!(
                "skipped everything after the closing 0, starting at {first}",
                "跳过了结尾的 0 之后的全部内容，开头是{first}"
            ));
        }
        Ok(())
    }

    /// Reads a row that is one word, or a line of single marks that makes whole rows.
    fn row(&mut self, size: usize, marks: &mut Vec<Direction>) -> Result<(), ReadError> {
        let row = marks.len() / size + 1;
        let expected = || {
            text!(
                "row {row} of {size}, with {}",
                "迷宫的第 {row} 行（共 {size} 行，每行 {}）",
                counted(size, MARK)
            )
        };
        let word = self.word()?;
        if word.is_empty() || is_number(self.text(&word)) {
            let hint = match (word.is_empty(), row, self.complete) {
                (true, ..) => text!("the file seems to be cut short", "文件好像不完整"),
                (false, 1, 0) => return Err(self.two_numbers(word, &expected())),
                (false, ..) => {
                    text!("a row is missing, or the size is too large", "少了一行，或者 N 写大了")
                }
            };
            return Err(self.refuse(word, expected(), Some(hint)));
        }
        self.marks(&word, marks)?;
        match word.len() {
            length if length == size => Ok(()),
            1 => self.spaced_marks(size, marks),
            length => {
                let found = text!("{length} in {}", "{}（{length} 个）", quoted(self.text(&word)));
                Err(self.error(word, &expected(), &found).into())
            }
        }
    }

    /// The input opens with two numbers. After a count of cases and a size, a row would follow.
    fn two_numbers(&mut self, second: Range<usize>, expected: &Text) -> ReadError {
        let error = self.error(second.clone(), expected, &quoted(self.text(&second)));
        let is_numbered = !self.stop_at_zero
            && self.scanner.text[second.end..].trim_ascii().is_empty()
            && self.word().is_ok_and(|third| is_number(self.text(&third)));
        let count = text!(
            "the input does not start with the number of cases; delete it if it is there",
            "输入的开头没有数据组数；如果写了，请删掉"
        );
        error.with_hint(Some(if is_numbered { LINE_NUMBERS } else { count })).into()
    }

    /// Reads the single marks that follow the first on a line.
    fn spaced_marks(&mut self, size: usize, marks: &mut Vec<Direction>) -> Result<(), ReadError> {
        let start = marks.len() - 1;
        let mut last = self.scanner.here();
        while marks.len() <= size * size && self.scanner.skip_spaces()? == Next::Text {
            if marks.len().is_multiple_of(size) && !self.scanner.next_is(is_mark)? {
                return Ok(());
            }
            last = self.word()?;
            self.marks(&last, marks)?;
            if last.len() == size && marks.len().is_multiple_of(size) && marks.len() <= size * size
            {
                // The line went on with a row that is one word.
                return Ok(());
            }
            if last.len() > 1 {
                return Err(self.refuse(
                    last,
                    text!(
                        "a single mark, like those before it in the row",
                        "单个标记（和这一行前面的一样）"
                    ),
                    None,
                ));
            }
        }
        if marks.len().is_multiple_of(size) {
            return Ok(());
        }
        let expected = text!(
            "row {} of {size}, with {size} marks",
            "迷宫的第 {} 行（共 {size} 行，每行 {size} 个标记）",
            start / size + 1
        );
        let fault = if marks.len() > size * size { last } else { self.scanner.here() };
        let found = text!("{} on this line", " {} 个标记", marks.len() - start);
        Err(self.error(fault, &expected, &found).into())
    }

    fn marks(&mut self, word: &Range<usize>, marks: &mut Vec<Direction>) -> Result<(), ReadError> {
        let text = self.text(word);
        if let Some(offset) = text.iter().position(|&byte| !is_mark(byte)) {
            let fault = character_at(&self.scanner.text, word.start + offset);
            return Err(self.refuse(
                fault,
                text!("a mark (E, W, S or N)", "标记（E、W、S 或 N）"),
                None,
            ));
        }
        marks.extend(text.iter().copied().filter_map(Direction::from_byte));
        Ok(())
    }

    fn text(&self, range: &Range<usize>) -> &[u8] {
        &self.scanner.text[range.clone()]
    }

    fn warn(&mut self, message: Text) {
        self.warnings.push(Warning { line: self.scanner.line, message });
    }

    fn error(&mut self, fault: Range<usize>, expected: &Text, found: &Text) -> FormatError {
        FormatError::new(self.complete + 1, self.scanner.excerpt(fault), expected, found)
    }

    /// An error that quotes the text at fault.
    fn refuse(&mut self, fault: Range<usize>, expected: Text, hint: Option<Text>) -> ReadError {
        let text = self.text(&fault);
        let found = if text.is_empty() {
            text!("the end of the input", "输入的末尾")
        } else {
            quoted(text)
        };
        let hint = hint.or(encoding_hint(text));
        self.error(fault, &expected, &found).with_hint(hint).into()
    }
}

fn is_number(word: &[u8]) -> bool {
    !word.is_empty() && word.iter().all(u8::is_ascii_digit)
}

/// Whether it could be the number of a pasted line, such as `1:` or `1|`.
fn is_line_number(word: &[u8]) -> bool {
    word.split_last().is_some_and(|(last, number)| b":.|)".contains(last) && is_number(number))
}

fn encoding_hint(text: &[u8]) -> Option<Text> {
    if text.contains(&0) {
        Some(text!(
            "this is UTF-16 with no byte-order mark, or no text at all; save the file as UTF-8",
            "这是没有 BOM 的 UTF-16，或者根本不是文本；请把文件存为 UTF-8"
        ))
    } else if str::from_utf8(text).is_err() {
        Some(text!(
            "this is not UTF-8; save the file as UTF-8",
            "这不是 UTF-8 文本；请把文件存为 UTF-8"
        ))
    } else if !text.is_ascii() {
        Some(text!(
            "sizes and marks are ASCII; full-width and look-alike characters do not count",
            "数字和标记必须是英文半角字符，全角字符和形似的字符都不行"
        ))
    } else {
        None
    }
}
