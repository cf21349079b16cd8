//! Plays 32 chases in lockstep, one to each byte of a vector, reading the marks from the input text.
//!
//! No lane ever branches. A lane whose chase has ended plays on unheeded until the last one ends.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i8x16, i8x32, u8x32, u16x32};

use super::tidy::{Finder, LOW_BITS, Tidy};
use crate::outcome::CONTEST_STEPS;
use crate::{Cell, Direction, Outcome, Verdict, chase};

const LANES: usize = 32;
const LIMIT: usize = CONTEST_STEPS as usize;

/// The cases of a batch lie within this many bytes, so that a `u16` indexes them with no bounds
/// check. A block needs this much room after its text.
pub(super) const WINDOW: usize = 1 << 16;

/// An outcome in one byte: the step for a catch, and its complement for a loop.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Answer(pub i8);

impl Answer {
    pub const NOT_SURE: Self = Self(i8::MAX);

    pub fn outcome(self) -> Outcome {
        match self {
            Self::NOT_SURE => Verdict::NotSure.at(CONTEST_STEPS),
            Self(step @ 0..) => Verdict::Caught.at(step as u64),
            Self(complement) => Verdict::Impossible.at(!complement as u64),
        }
    }
}

/// Fills `solved` with the tidy cases of `bytes[..length]`, in order.
pub(super) fn solve_block(level: Level, bytes: &[u8], length: usize, solved: &mut Vec<Tidy>) {
    dispatch!(level, simd => solve_with(simd, Finder { bytes, length, at: 0 }, solved));
}

#[inline(always)]
fn solve_with<S: Simd>(simd: S, mut finder: Finder, solved: &mut Vec<Tidy>) {
    let mut player = Player::new(simd);
    let mut played = 0;
    loop {
        // A batch is played as soon as it is found, while its text is still in the cache.
        let case = finder.next(simd);
        let batch = &mut solved[played..];
        let fits =
            |case: &Tidy| batch.len() < LANES && case.end() - batch[0].first_mark() <= WINDOW;
        if !batch.is_empty() && !case.as_ref().is_some_and(fits) {
            player.play(finder.bytes, batch);
            played = solved.len();
        }
        match case {
            Some(case) => solved.push(case),
            None => return,
        }
    }
}

/// A cell in each lane, counted from 0; or a move.
#[derive(Clone, Copy)]
struct Cells<S: Simd> {
    row: i8x32<S>,
    column: i8x32<S>,
}

impl<S: Simd> Cells<S> {
    /// Zero in the lanes where the cells are the same.
    #[inline(always)]
    fn differ(self, other: Self) -> i8x32<S> {
        (self.row ^ other.row) | (self.column ^ other.column)
    }
}

struct Player<S: Simd> {
    simd: S,
    /// For each time mod 4, the move that a mark forces, by the low bits of its letter.
    drifts: [Cells<S>; 4],
    /// Where Saya and the treasure stood at each time.
    history: [[Cells<S>; 2]; LIMIT + 1],
}

impl<S: Simd> Player<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let zero = i8x32::splat(simd, 0);
        let still = Cells { row: zero, column: zero };
        let mut drifts = [still; 4];
        for (time, drift) in (0..).zip(&mut drifts) {
            let (mut rows, mut columns) = ([0; 16], [0; 16]);
            for mark in Direction::ALL {
                let step = Cell::new(0, 0).neighbour(chase::turned(mark, time));
                let entry = usize::from(mark.letter() as u8 & LOW_BITS);
                (rows[entry], columns[entry]) = (step.row as i8, step.column as i8);
            }
            drift.row = i8x32::block_splat(i8x16::simd_from(simd, rows));
            drift.column = i8x32::block_splat(i8x16::simd_from(simd, columns));
        }
        Self { simd, drifts, history: [[still; 2]; LIMIT + 1] }
    }

    #[inline(always)]
    fn play(&mut self, bytes: &[u8], batch: &mut [Tidy]) {
        let mazes = Mazes::new(self.simd, bytes, batch);
        let zero = i8x32::splat(self.simd, 0);
        let mut saya = Cells { row: zero, column: zero };
        let mut treasure = Cells { row: mazes.last, column: mazes.last };
        let mut answers = zero + Answer::NOT_SURE.0;
        for time in 0..=LIMIT {
            let mut repeats = zero.simd_ne(0);
            for [saya_then, treasure_then] in self.history[..time].iter().skip(time % 4).step_by(4)
            {
                repeats |= (saya.differ(*saya_then) | treasure.differ(*treasure_then)).simd_eq(0);
            }
            self.history[time] = [saya, treasure];
            let ending = repeats.select(zero + !(time as i8), answers);
            let ending = saya.differ(treasure).simd_eq(0).select(zero + time as i8, ending);
            answers = answers.simd_eq(Answer::NOT_SURE.0).select(ending, answers);
            if answers.simd_eq(Answer::NOT_SURE.0).all_false() {
                break;
            }
            let drifts = self.drifts[time % 4];
            saya = walk(mazes.drift(saya, drifts), treasure);
            treasure = mazes.drift(treasure, drifts);
        }
        for (case, answer) in batch.iter_mut().zip(*answers) {
            case.answer = Answer(answer);
        }
    }
}

/// The nearest choice closes the larger gap, and the gap in columns on a tie. That never leaves the
/// maze, and with no gap it is to stay.
#[inline(always)]
fn walk<S: Simd>(from: Cells<S>, aim: Cells<S>) -> Cells<S> {
    let (rows, columns) = (aim.row - from.row, aim.column - from.column);
    let is_vertical = rows.abs().simd_gt(columns.abs());
    Cells {
        row: is_vertical.select(from.row + rows.max(-1).min(1), from.row),
        column: is_vertical.select(from.column, from.column + columns.max(-1).min(1)),
    }
}

/// The mazes of a batch. A lane that has none holds one of size 1, which ends at once.
struct Mazes<'a, S: Simd> {
    simd: S,
    text: &'a [u8; WINDOW],
    first_mark: u16x32<S>,
    stride: u16x32<S>,
    last: i8x32<S>,
}

impl<'a, S: Simd> Mazes<'a, S> {
    #[inline(always)]
    fn new(simd: S, bytes: &'a [u8], batch: &[Tidy]) -> Self {
        let start = batch[0].first_mark();
        let (mut first_mark, mut stride, mut last) = ([0; LANES], [0; LANES], [0; LANES]);
        for (lane, case) in (0..LANES).zip(batch) {
            first_mark[lane] = (case.first_mark() - start) as u16;
            stride[lane] = case.stride.into();
            last[lane] = case.size as i8 - 1;
        }
        let text = bytes[start..].first_chunk().expect("a window of room follows the text");
        Self {
            simd,
            text,
            first_mark: first_mark.simd_into(simd),
            stride: stride.simd_into(simd),
            last: last.simd_into(simd),
        }
    }

    #[inline(always)]
    fn drift(&self, from: Cells<S>, drifts: Cells<S>) -> Cells<S> {
        let places = self.first_mark + wide(from.row) * self.stride + wide(from.column);
        let mut letters = [0; LANES];
        for (letter, place) in letters.iter_mut().zip(*places) {
            *letter = self.text[usize::from(place)];
        }
        let entries = u8x32::simd_from(self.simd, letters) & LOW_BITS;
        Cells {
            row: (from.row + drifts.row.swizzle_dyn_within_blocks(entries)).max(0).min(self.last),
            column: (from.column + drifts.column.swizzle_dyn_within_blocks(entries))
                .max(0)
                .min(self.last),
        }
    }
}

#[inline(always)]
fn wide<S: Simd>(lines: i8x32<S>) -> u16x32<S> {
    let (low, high) = lines.cast_unsigned().widen();
    low.combine(high)
}
