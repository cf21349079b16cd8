//! Holds an input to the contest's format, byte for byte.

use std::io::{BufRead, BufReader, Read};
use std::ops::Range;

use super::error::{CONTEXT_BYTES, Excerpt, FormatError, ReadError, character_at, quoted};
use crate::problem::maze::Maze;
use crate::text::{MARK, Text, counted};

/// Checks that an input is in the contest's strict format, and counts its cases.
///
/// A case is a size from 1 to 30, its rows in capitals, and at most one blank line. A line `0`
/// closes the input. Every line ends with LF, and there are no spaces.
///
/// # Errors
///
/// At the first byte that breaks the format, or if reading fails.
///
/// ```
/// assert_eq!(fairytale::validate(&b"2\nEW\nWN\n0\n"[..]).unwrap(), 1);
/// assert!(fairytale::validate(&b"2\r\nEW\r\nWN\r\n0\r\n"[..]).is_err());
/// ```
pub fn validate(source: impl Read) -> Result<u64, ReadError> {
    let mut lines = Lines { source: BufReader::new(source), text: Vec::new(), number: 0, case: 1 };
    loop {
        lines.advance()?;
        if lines.text == b"\n" && lines.case > 1 {
            lines.advance()?;
        }
        let size = lines.size()?;
        if size == 0 {
            break;
        }
        for row in 1..=size {
            lines.advance()?;
            lines.row(row, size)?;
        }
        lines.case += 1;
    }
    lines.advance()?;
    if !lines.text.is_empty() {
        return Err(lines
            .refuse(
                0,
                text!(
                    "the end of the input after the closing 0",
                    "输入的末尾（0 之后不应再有内容）"
                ),
            )
            .into());
    }
    Ok(lines.case - 1)
}

struct Lines<R> {
    source: R,
    /// The current line with its LF, cut short if it is far too long.
    text: Vec<u8>,
    number: u64,
    case: u64,
}

impl<R: BufRead> Lines<R> {
    fn advance(&mut self) -> Result<(), ReadError> {
        self.text.clear();
        self.number += 1;
        let longest = Maze::CONTEST_SIZE + CONTEXT_BYTES;
        self.source.by_ref().take(longest as u64).read_until(b'\n', &mut self.text)?;
        Ok(())
    }

    fn size(&self) -> Result<usize, FormatError> {
        let expected =
            Text::fixed("a size from 1 to 30 or the closing 0", " 1 到 30 的迷宫大小或结尾的 0");
        let length = self.text.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let digits = String::from_utf8_lossy(&self.text[..length]);
        match digits.parse::<usize>() {
            Ok(size @ ..=Maze::CONTEST_SIZE) if size.to_string() == digits => self
                .ends_at(length, || text!("a line feed after the number", "数字后面的换行符"))
                .map(|()| size),
            _ if length == 0 => Err(self.refuse(0, expected)),
            _ => Err(self.error(0..length, expected, quoted(digits.as_bytes()))),
        }
    }

    fn row(&self, row: usize, size: usize) -> Result<(), FormatError> {
        let marks = self.text.iter().take_while(|byte| b"EWSN".contains(byte)).count();
        if marks < size {
            let expected = text!(
                "mark {} of {size} in row {row} (E, W, S or N)",
                "迷宫第 {row} 行的第 {} 个标记（共 {size} 个，E、W、S 或 N）",
                marks + 1
            );
            return Err(self.refuse(marks, expected));
        }
        self.ends_at(size, || text!("a line feed after {}", " {}之后的换行符", counted(size, MARK)))
    }

    fn ends_at(&self, offset: usize, expected: impl Fn() -> Text) -> Result<(), FormatError> {
        match self.text.get(offset) {
            Some(b'\n') => Ok(()),
            _ => Err(self.refuse(offset, expected())),
        }
    }

    /// An error at one character.
    fn refuse(&self, offset: usize, expected: Text) -> FormatError {
        let fault = character_at(&self.text, offset);
        let hint = match &self.text[offset..] {
            [b'\r', ..] => Some(text!("save the file with LF line ends", "请用 LF 换行保存文件")),
            [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, ..] => Some(text!(
                "save the file as ASCII, or as UTF-8 without a byte-order mark",
                "请把文件存为 ASCII，或不带 BOM 的 UTF-8"
            )),
            _ => None,
        };
        match &self.text[fault.clone()] {
            [] => self.error(fault, expected, text!("the end of the input", "输入的末尾")),
            b"\n" if offset == 0 => self.error(0..0, expected, text!("a blank line", "空行")),
            b"\n" => self.error(offset..offset, expected, text!("the end of the line", "行尾")),
            b" " => self.error(fault, expected, text!("a space", "空格")),
            found => self.error(fault, expected, quoted(found)).with_hint(hint),
        }
    }

    fn error(&self, fault: Range<usize>, expected: Text, found: Text) -> FormatError {
        let line = self.text.strip_suffix(b"\n").unwrap_or(&self.text);
        FormatError::new(self.case, Excerpt::new(self.number, 0, line, fault), &expected, &found)
    }
}
