//! Plays 32 chases in lockstep, one to each byte of a vector.
//!
//! No lane ever branches. A lane whose chase has ended plays on unheeded until the last one ends.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i8x16, i8x32, u8x32, u16x32};

use super::finder::{CaseFinder, FoundCase, LOW_BITS, ROW, Rows};
use crate::problem::chase;
use crate::problem::outcome::CONTEST_STEPS;
use crate::{Cell, Direction, StepLimit};

const LANES: usize = 32;
const LIMIT: usize = CONTEST_STEPS as usize;

/// The rows of each lane's maze, with room to spare so that a `u16` needs no bounds check.
type MarkLanes = [u8; 1 << 16];

/// Fills `solved` with the cases that are found in `bytes`, in order.
pub(super) fn solve_block(
    level: Level,
    limit: StepLimit,
    bytes: &[u8],
    solved: &mut Vec<FoundCase>,
) {
    let steps = match limit {
        StepLimit::At(steps) if steps <= CONTEST_STEPS => Some(steps as usize),
        _ => None,
    };
    dispatch!(level, simd => solve_with(simd, CaseFinder::new(bytes), steps.unwrap_or(LIMIT), solved));
    if steps.is_none() {
        // The few chases that go on are left to the plain engine.
        solved.retain(|case| case.answer != FoundCase::NOT_SURE);
    }
}

#[inline(always)]
fn solve_with<S: Simd>(simd: S, mut finder: CaseFinder, steps: usize, solved: &mut Vec<FoundCase>) {
    let (mut player, mut marks) = (Player::new(simd), [0; 1 << 16]);
    loop {
        let played = solved.len();
        let mazes: &mut [Rows] = marks.as_chunks_mut().0.as_chunks_mut().0;
        for rows in &mut mazes[..LANES] {
            let Some(case) = finder.next(simd, rows) else { break };
            solved.push(case);
        }
        player.play(&marks, steps, &mut solved[played..]);
        if solved.len() < played + LANES {
            return;
        }
    }
}

/// A cell in each lane, counted from 0; or a move.
#[derive(Clone, Copy)]
struct CellLanes<S: Simd> {
    row: i8x32<S>,
    column: i8x32<S>,
}

impl<S: Simd> CellLanes<S> {
    /// Zero in the lanes where the cells are the same.
    #[inline(always)]
    fn differ(self, other: Self) -> i8x32<S> {
        (self.row ^ other.row) | (self.column ^ other.column)
    }
}

struct Player<S: Simd> {
    simd: S,
    /// For each time mod 4, the move that a mark forces, by the low bits of its letter.
    drifts: [CellLanes<S>; 4],
    /// Where Saya and the treasure stood at each time.
    history: [[CellLanes<S>; 2]; LIMIT + 1],
}

impl<S: Simd> Player<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let zero = i8x32::splat(simd, 0);
        let still = CellLanes { row: zero, column: zero };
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
    fn play(&mut self, marks: &MarkLanes, steps: usize, batch: &mut [FoundCase]) {
        let mazes = Mazes::new(self.simd, marks, batch);
        let zero = i8x32::splat(self.simd, 0);
        let mut saya = CellLanes { row: zero, column: zero };
        let mut treasure = CellLanes { row: mazes.last, column: mazes.last };
        let mut answers = zero + FoundCase::NOT_SURE;
        for time in 0..=steps.min(LIMIT) {
            let mut repeats = zero.simd_ne(0);
            for [saya_then, treasure_then] in self.history[..time].iter().skip(time % 4).step_by(4)
            {
                repeats |= (saya.differ(*saya_then) | treasure.differ(*treasure_then)).simd_eq(0);
            }
            self.history[time] = [saya, treasure];
            let ending = repeats.select(zero + !(time as i8), answers);
            let ending = saya.differ(treasure).simd_eq(0).select(zero + time as i8, ending);
            answers = answers.simd_eq(FoundCase::NOT_SURE).select(ending, answers);
            if answers.simd_eq(FoundCase::NOT_SURE).all_false() {
                break;
            }
            let drifts = self.drifts[time % 4];
            saya = walk(mazes.drift(saya, drifts), treasure);
            treasure = mazes.drift(treasure, drifts);
        }
        for (case, answer) in batch.iter_mut().zip(*answers) {
            case.answer = answer;
        }
    }
}

/// The nearest choice closes the larger gap, and the gap in columns on a tie. That never leaves the
/// maze, and with no gap it is to stay.
#[inline(always)]
fn walk<S: Simd>(from: CellLanes<S>, aim: CellLanes<S>) -> CellLanes<S> {
    let (rows, columns) = (aim.row - from.row, aim.column - from.column);
    let is_vertical = rows.abs().simd_gt(columns.abs());
    CellLanes {
        row: is_vertical.select(from.row + rows.max(-1).min(1), from.row),
        column: is_vertical.select(from.column, from.column + columns.max(-1).min(1)),
    }
}

/// The mazes of a batch. A lane that has none holds one of size 1, which ends at once.
struct Mazes<'a, S: Simd> {
    simd: S,
    marks: &'a MarkLanes,
    first_mark: u16x32<S>,
    last: i8x32<S>,
}

impl<'a, S: Simd> Mazes<'a, S> {
    #[inline(always)]
    fn new(simd: S, marks: &'a MarkLanes, batch: &[FoundCase]) -> Self {
        let mut last = [0; LANES];
        for (last, case) in last.iter_mut().zip(batch) {
            *last = case.size as i8 - 1;
        }
        let first_mark = u16x32::from_fn(simd, |lane| (lane * size_of::<Rows>()) as u16);
        Self { simd, marks, first_mark, last: last.simd_into(simd) }
    }

    #[inline(always)]
    fn drift(&self, from: CellLanes<S>, drifts: CellLanes<S>) -> CellLanes<S> {
        let places = self.first_mark + wide(from.row) * ROW as u16 + wide(from.column);
        let mut letters = [0; LANES];
        for (letter, place) in letters.iter_mut().zip(*places) {
            *letter = self.marks[usize::from(place)];
        }
        let entries = u8x32::simd_from(self.simd, letters) & LOW_BITS;
        CellLanes {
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
