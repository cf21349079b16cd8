//! Tells a heading from a line that holds part of a maze.
//!
//! Its ASCII letters and digits are the same bytes in any encoding, so no label, bullet or space
//! can hide a row, even if the line is decoded wrongly.

use std::collections::HashSet;
use std::ops::Range;

use super::decode::decoded;
use super::scanner::is_marks;

/// English words that are made of marks. They are rows only where a size fits them.
const WORDS: [&str; 7] = ["we", "new", "see", "news", "seen", "sees", "sense"];

/// What shows that `1 s` is a time, and no maze.
const TIMES: [&str; 3] = ["time", "limit", "限"];

/// A line that opens with a digit, a sign or marks is read as data.
pub(super) fn may_open_heading(word: &[u8]) -> bool {
    let numeric =
        |first: char| matches!(first, '0'..='9' | '+' | '-' | '０'..='９' | '＋' | '－' | '−');
    let is_text = !word.is_empty() && !word.contains(&0);
    is_text && !is_marks(word) && !String::from_utf8_lossy(word).starts_with(numeric)
}

/// The lines above the first size.
#[derive(Default)]
pub(super) struct Headings {
    /// Each number in them so far, since any may be a size.
    sizes: HashSet<usize>,
}

impl Headings {
    /// Takes the next line, and gives the place of anything in it that reads as a row.
    pub fn row_in(&mut self, line: &[u8]) -> Option<Range<usize>> {
        let text = decoded(line).0;
        let is_timed = TIMES.iter().any(|sign| text.to_ascii_lowercase().contains(sign));
        self.row_among(line, is_timed).or_else(|| {
            // Full-width letters show only once they are decoded.
            let other = Some(text.as_bytes()).filter(|&text| text != line)?;
            self.row_among(other, is_timed).map(|_| 0..line.len())
        })
    }

    fn row_among(&mut self, line: &[u8], is_timed: bool) -> Option<Range<usize>> {
        let (words, mut singles) = (words(line), 0);
        for (at, (place, word)) in words.iter().enumerate() {
            self.sizes.extend(word.parse::<usize>());
            let is_marks = is_marks(word.as_bytes());
            singles = if is_marks && word.len() == 1 { singles + 1 } else { 0 };
            let is_row = match singles {
                _ if !is_marks => false,
                0 => self.sizes.contains(&word.len()) || is_no_prose(word),
                1 if is_timed && word.eq_ignore_ascii_case("s") => false,
                1 if line[place.end..].trim_ascii_start().starts_with(b"=") => false,
                1 => {
                    let follows_one = words[..at].last().is_some_and(|(_, word)| word == "1");
                    follows_one || (at + 1 == words.len() && self.sizes.contains(&1))
                }
                _ => singles > 2 || self.sizes.contains(&2),
            };
            if is_row {
                return Some(words[at + 1 - singles.max(1)].0.start..place.end);
            }
        }
        None
    }
}

fn is_no_prose(marks: &str) -> bool {
    (marks.len() > 3 || marks.bytes().all(|mark| mark.is_ascii_uppercase()))
        && !WORDS.iter().any(|word| word.eq_ignore_ascii_case(marks))
}

/// The runs of letters and of digits, with their places. A capital after a small letter starts a
/// word too, unless all before it are marks.
fn words(line: &[u8]) -> Vec<(Range<usize>, String)> {
    let (mut words, mut start) = (Vec::<(Range<usize>, String)>::new(), 0);
    while start < line.len() {
        let (byte, length) = narrowed(&line[start..]);
        let continues = |word: &str| match word.as_bytes()[word.len() - 1] {
            b'a'..=b'z' if byte.is_ascii_uppercase() => is_marks(word.as_bytes()),
            last => last.is_ascii_digit() == byte.is_ascii_digit(),
        };
        match words.last_mut() {
            _ if !byte.is_ascii_alphanumeric() => {}
            Some((place, word)) if place.end == start && continues(word) => {
                place.end += length;
                word.push(byte.into());
            }
            _ => words.push((start..start + length, char::from(byte).into())),
        }
        start += length;
    }
    words
}

/// The first byte and 1; or for a full-width letter or digit, its ASCII form and its length.
fn narrowed(text: &[u8]) -> (u8, usize) {
    match *text {
        [0xEF, 0xBC, last @ 0x90..=0xBA, ..] => (last - 0x60, 3),
        [0xEF, 0xBD, last @ 0x81..=0x9A, ..] => (last - 0x20, 3),
        _ => (text[0], 1),
    }
}
