//! Finds the cases in a block that are written just as the contest writes them, and checks every byte.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32};

use super::lanes::Answer;
use crate::Maze;

/// A line with a size of 1 to 30, then that many rows of capital marks, then perhaps a blank line.
/// All its lines end alike, in LF or CRLF.
#[derive(Clone, Copy)]
pub(super) struct Tidy {
    /// Where in the block it starts.
    pub start: u32,
    length: u16,
    /// The length of the line with its size.
    heading: u8,
    pub size: u8,
    /// The length of a row with its line end.
    pub stride: u8,
    pub lines: u8,
    pub answer: Answer,
}

impl Tidy {
    pub fn first_mark(&self) -> usize {
        self.start as usize + usize::from(self.heading)
    }

    pub fn end(&self) -> usize {
        self.start as usize + usize::from(self.length)
    }
}

/// The four marks differ in their low four bits, so those can index a 16-byte table.
pub(super) const LOW_BITS: u8 = 0x0F;

/// A byte is a mark exactly if it equals its own entry here.
const MARK_BY_LOW_BITS: [u8; 16] = *b"EEESEEEWEEEEEENE";

/// Looks for cases in `bytes[..length]`. Loads reach into the room after those.
pub(super) struct Finder<'a> {
    pub bytes: &'a [u8],
    pub length: usize,
    pub at: usize,
}

impl Finder<'_> {
    #[inline(always)]
    pub fn next<S: Simd>(&mut self, simd: S) -> Option<Tidy> {
        loop {
            if let Some(case) = self.case_here(simd) {
                self.at = case.end();
                return Some(case);
            }
            let rest = &self.bytes[self.at..self.length];
            self.at += memchr::memchr(b'\n', rest).map_or(rest.len(), |line_end| line_end + 1);
            if self.at == self.length {
                return None;
            }
        }
    }

    #[inline(always)]
    fn case_here<S: Simd>(&self, simd: S) -> Option<Tidy> {
        let text = &self.bytes[..self.length];
        let (size, rest) = match &text[self.at..] {
            [tens @ b'1'..=b'3', ones @ b'0'..=b'9', rest @ ..] => {
                (10 * (tens - b'0') + (ones - b'0'), rest)
            }
            [ones @ b'1'..=b'9', rest @ ..] => (ones - b'0', rest),
            _ => return None,
        };
        let is_crlf = match rest {
            [b'\n', ..] => false,
            [b'\r', b'\n', ..] => true,
            _ => return None,
        };
        let line_end = 1 + u8::from(is_crlf);
        let stride = size + line_end;
        let marks = text.len() - rest.len() + usize::from(line_end);
        let end = marks + usize::from(size) * usize::from(stride);
        let after = text.get(end..).filter(|_| usize::from(size) <= Maze::CONTEST_SIZE)?;
        let blank = match after {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => 0,
        };
        are_rows(simd, &self.bytes[marks..], size, stride).then_some(Tidy {
            start: self.at as u32,
            length: (end + blank - self.at) as u16,
            heading: (marks - self.at) as u8,
            size,
            stride,
            lines: 1 + size + u8::from(blank > 0),
            answer: Answer::NOT_SURE,
        })
    }
}

/// One vector holds a whole row with its line end; what it holds beyond them is ignored.
#[inline(always)]
fn are_rows<S: Simd>(simd: S, bytes: &[u8], size: u8, stride: u8) -> bool {
    let column = u8x32::from_fn(simd, |lane| lane as u8);
    let wants_mark = column.simd_lt(size);
    let line_end =
        column.simd_eq(stride - 1).select(u8x32::splat(simd, b'\n'), u8x32::splat(simd, b'\r'));
    let marks = u8x32::block_splat(u8x16::simd_from(simd, MARK_BY_LOW_BITS));
    let mut wrong = u8x32::splat(simd, 0);
    for row in 0..usize::from(size) {
        let row = u8x32::from_slice(simd, &bytes[row * usize::from(stride)..][..32]);
        wrong |= row ^ wants_mark.select(marks.swizzle_dyn_within_blocks(row & LOW_BITS), line_end);
    }
    (wrong.simd_ne(0) & column.simd_lt(stride)).all_false()
}
