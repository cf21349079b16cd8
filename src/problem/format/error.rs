//! What can go wrong in an input, and where.

use std::ops::Range;
use std::{fmt, io};

use crate::text::{Locale, Text, visible};

/// Why an input could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text is not a series of cases.
    #[error(transparent)]
    Format(#[from] FormatError),
}

/// A fault in the text. It displays its place, what was expected and what was found.
///
/// ```
/// let error = fairytale::Reader::new(&b"2\nEW\nWX\n0\n"[..]).next().unwrap().unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "case 1, line 3, column 2: expected a mark (E, W, S or N), found `X`"
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct FormatError {
    case: u64,
    message: Box<Text>,
    #[doc(hidden)]
    pub help: Option<Box<Text>>,
    pub(crate) excerpt: Box<Excerpt>,
}

impl FormatError {
    pub(super) fn new(case: u64, excerpt: Excerpt, expected: &Text, found: &Text) -> Self {
        let message =
            text!("expected {expected}, found {found}", "这里应为{expected}，实际是{found}");
        Self { case, message: message.into(), help: None, excerpt: Box::new(excerpt) }
    }

    pub(super) fn with_hint(self, hint: Option<Text>) -> Self {
        Self { help: hint.map(Box::new), ..self }
    }

    /// The case that was being read, from 1.
    pub fn case(&self) -> u64 {
        self.case
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> u64 {
        self.excerpt.line
    }

    /// The column of the fault, in characters from 1.
    pub fn column(&self) -> u64 {
        self.excerpt.column
    }

    /// The likely cause, where there is one.
    pub fn hint(&self) -> Option<&str> {
        self.help.as_ref().map(|help| help.get(Locale::English))
    }
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { case, message, .. }, line, column) = (self, self.line(), self.column());
        text!(
            "case {case}, line {line}, column {column}: {message}",
            "第 {case} 组数据，第 {line} 行第 {column} 列：{message}"
        )
        .fmt(f)
    }
}

/// Something that the [`Reader`](crate::Reader) skipped or did without.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub(super) line: u64,
    pub(super) message: Text,
}

impl Warning {
    /// The line that it concerns, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text!("line {}: {}", "第 {} 行：{}", self.line, self.message).fmt(f)
    }
}

/// A piece of one line around a fault, safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub line: u64,
    pub column: u64,
    pub text: String,
    /// The part of `text` that is at fault.
    pub fault: Range<usize>,
}

/// How many characters of the user's text a message shows in one piece.
const SHOWN: usize = 32;

/// How many bytes on either side of a fault are sure to fill an excerpt.
pub(super) const CONTEXT_BYTES: usize = 4 * (SHOWN + 1);

impl Excerpt {
    /// `bytes` holds the line, less its first `columns_before` characters.
    pub(super) fn new(line: u64, columns_before: u64, bytes: &[u8], fault: Range<usize>) -> Self {
        let before: Vec<&[u8]> = characters(&bytes[..fault.start]).collect();
        let hidden = before.len().saturating_sub(SHOWN);
        let mut text = String::from(if hidden > 0 { "..." } else { "" });
        text += &visible(&before[hidden..].concat());
        let start = text.len();
        text += &clipped(&bytes[fault.clone()]);
        let end = text.len();
        text += &clipped(&bytes[fault.end..]);
        Self { line, column: columns_before + before.len() as u64 + 1, text, fault: start..end }
    }
}

/// Splits bytes into characters. A byte that is not UTF-8 counts as one.
pub(super) fn characters(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.utf8_chunks().flat_map(|chunk| {
        let valid = chunk.valid().split_inclusive(|_| true).map(str::as_bytes);
        valid.chain(chunk.invalid().chunks(1))
    })
}

fn clipped(bytes: &[u8]) -> String {
    let length = characters(bytes).take(SHOWN).map(<[u8]>::len).sum();
    visible(&bytes[..length]) + if length < bytes.len() { "..." } else { "" }
}

/// The user's text, fit for the middle of a sentence.
pub(super) fn quoted(bytes: &[u8]) -> Text {
    text!("`{}`", " `{}`", clipped(bytes))
}

/// The first character of `bytes[start..]`, as a range of `bytes`.
pub(super) fn character_at(bytes: &[u8], start: usize) -> Range<usize> {
    start..start + characters(&bytes[start..]).next().map_or(0, <[u8]>::len)
}
