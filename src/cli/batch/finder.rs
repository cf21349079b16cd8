//! Finds the cases in a block, checks every byte of them, and lays their marks out in rows of 32.
//!
//! It takes a size of 1 to 30 and that many words of marks, in either letter case, with ASCII spaces
//! and LF or CRLF between them and a line end after the last.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32};

use crate::{Maze, Outcome, StepLimit, Verdict};

/// The room for one row. A load of that many bytes may reach past the end of the text.
pub(super) const ROW: usize = 32;

pub(super) type Rows = [[u8; ROW]; Maze::CONTEST_SIZE];

/// The four marks differ in their low four bits, so those can index a 16-byte table.
pub(super) const LOW_BITS: u8 = 0x0F;

/// A byte is a mark exactly if, with this bit set, it equals its own entry in the table.
const LOWER_CASE: u8 = 0x20;
const MARK_BY_LOW_BITS: [u8; 16] = *b"eeeseeeweeeeeene";

#[derive(Clone, Copy)]
pub(super) struct FoundCase {
    /// Where in the block it starts.
    pub start: u32,
    length: u16,
    pub lines: u16,
    pub size: u8,
    /// The step of a catch, its complement for a loop, or [`Self::NOT_SURE`].
    pub answer: i8,
}

impl FoundCase {
    pub const NOT_SURE: i8 = i8::MAX;

    pub fn outcome(&self, limit: StepLimit) -> Outcome {
        match (self.answer, limit) {
            (Self::NOT_SURE, StepLimit::At(step)) => Verdict::NotSure.at(step),
            (step @ 0.., _) => Verdict::Caught.at(step as u64),
            (complement, _) => Verdict::Impossible.at(!complement as u64),
        }
    }

    pub fn end(&self) -> usize {
        self.start as usize + usize::from(self.length)
    }
}

pub(super) struct CaseFinder<'a> {
    /// The text, and one [`ROW`] of anything after it.
    bytes: &'a [u8],
    text: &'a [u8],
    at: usize,
}

/// A run of white space.
#[derive(Clone, Copy)]
struct Spacing {
    end: usize,
    lines: usize,
    /// Where its last line starts.
    last_line: usize,
}

impl<'a> CaseFinder<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, text: &bytes[..bytes.len() - ROW], at: 0 }
    }

    #[inline(always)]
    pub fn next<S: Simd>(&mut self, simd: S, rows: &mut Rows) -> Option<FoundCase> {
        loop {
            self.at = self.gap(self.at).end;
            if let Some(case) = self.case_here(simd, rows) {
                self.at = case.end();
                return Some(case);
            }
            self.at += memchr::memchr(b'\n', &self.text[self.at..])? + 1;
        }
    }

    #[inline(always)]
    fn case_here<S: Simd>(&self, simd: S, rows: &mut Rows) -> Option<FoundCase> {
        let (size, digits) = match self.text[self.at..] {
            [tens @ b'1'..=b'3', ones @ b'0'..=b'9', ..] => (10 * (tens - b'0') + (ones - b'0'), 2),
            [ones @ b'1'..=b'9', ..] => (ones - b'0', 1),
            _ => return None,
        };
        let rows = rows.get_mut(..size.into())?;
        let (end, lines) = match self.even_rows(simd, self.at + digits, rows) {
            Some(found) => found,
            None => self.any_rows(simd, self.at + digits, rows)?,
        };
        let after = Some(self.gap(end)).filter(|gap| gap.lines > 0)?;
        Some(FoundCase {
            start: self.at as u32,
            length: (after.last_line - self.at).try_into().ok()?,
            lines: (lines + after.lines) as u16,
            size,
            answer: FoundCase::NOT_SURE,
        })
    }

    /// The usual case: the gap after the size comes again between all rows, and fits in one vector
    /// with a row. Gives the end of the last row, and the number of line ends before it.
    #[inline(always)]
    fn even_rows<S: Simd>(
        &self,
        simd: S,
        from: usize,
        rows: &mut [[u8; ROW]],
    ) -> Option<(usize, usize)> {
        let (size, gap) = (rows.len(), self.gap(from));
        let stride = size + gap.end - from;
        let end = from + size * stride;
        if stride == size || stride > ROW || end > self.text.len() {
            return None;
        }
        // This load puts the first gap in the lanes where each row has its own.
        let first_gap = u8x32::from_slice(simd, &self.bytes[from.checked_sub(size)?..][..ROW]);
        let (mut unlike, mut changed) = (u8x32::splat(simd, 0), u8x32::splat(simd, 0));
        let mut rest = &self.bytes[gap.end..];
        for row in rows {
            let bytes = copied(simd, rest, row);
            (unlike, changed) = (unlike | unlike_marks(bytes), changed | (bytes ^ first_gap));
            rest = &rest[stride..];
        }
        let wrong = lanes(simd).simd_lt(size as u8).select(unlike, changed);
        (wrong.simd_ne(0) & lanes(simd).simd_lt(stride as u8))
            .all_false()
            .then_some((end, size * gap.lines))
    }

    #[inline(always)]
    fn any_rows<S: Simd>(
        &self,
        simd: S,
        from: usize,
        rows: &mut [[u8; ROW]],
    ) -> Option<(usize, usize)> {
        let (size, mut end, mut lines) = (rows.len(), from, 0);
        let mut wrong = u8x32::splat(simd, 0);
        for row in rows {
            let gap = Some(self.gap(end))
                .filter(|gap| gap.end > end && gap.end + size <= self.text.len())?;
            wrong |= unlike_marks(copied(simd, &self.bytes[gap.end..], row));
            (end, lines) = (gap.end + size, lines + gap.lines);
        }
        (wrong.simd_ne(0) & lanes(simd).simd_lt(size as u8)).all_false().then_some((end, lines))
    }

    #[inline(always)]
    fn gap(&self, from: usize) -> Spacing {
        let mut gap = Spacing { end: from, lines: 0, last_line: from };
        loop {
            match self.text[gap.end..] {
                [b'\n', ..] => (gap.lines, gap.last_line) = (gap.lines + 1, gap.end + 1),
                [b' ' | b'\t', ..] | [b'\r', b'\n', ..] => {}
                _ => return gap,
            }
            gap.end += 1;
        }
    }
}

#[inline(always)]
fn copied<S: Simd>(simd: S, text: &[u8], row: &mut [u8; ROW]) -> u8x32<S> {
    let bytes = u8x32::from_slice(simd, &text[..ROW]);
    bytes.store_slice(row);
    bytes
}

#[inline(always)]
fn lanes<S: Simd>(simd: S) -> u8x32<S> {
    u8x32::from_fn(simd, |lane| lane as u8)
}

/// Zero in the lanes that hold a mark.
#[inline(always)]
fn unlike_marks<S: Simd>(bytes: u8x32<S>) -> u8x32<S> {
    let marks = u8x32::block_splat(u8x16::simd_from(bytes.simd, MARK_BY_LOW_BITS));
    (bytes | LOWER_CASE) ^ marks.swizzle_dyn_within_blocks(bytes & LOW_BITS)
}
