//! The search for the longest loops. It closes a short one, and lets it out piece by piece.

use std::ops::{Range, RangeInclusive};

use super::effort::effort;
use super::{LOOPS, keep, replayed};
use crate::generate::Random;
use crate::generate::beam::Prospect;
use crate::generate::cost::{STEP, gap};
use crate::generate::draft::{Draft, Places};
use crate::suite::try_widths;
use crate::{Cell, Maze};

/// A loop of 96 steps has to begin by this time, or it would end after the limit.
const LATEST_START: usize = 4;

/// A smaller maze is too crowded, and in a larger one Saya is still far from the treasure then.
const SIZE: usize = 9;

fn early_loop(draft: &Draft) -> Option<usize> {
    let repeat = draft.ending()?.repeat?;
    (repeat.first <= LATEST_START as u64).then(|| repeat.length() as usize)
}

/// Steers to be at `goal` when it is `due`, for an early loop of one of these `lengths`.
fn close(
    start: &Draft,
    goal: impl Fn(&Draft) -> Option<Places>,
    due: usize,
    lengths: RangeInclusive<usize>,
    random: &mut Random,
) -> Option<Maze> {
    try_widths(start, &[60], random, |draft, random| {
        let left = due as i64 - draft.time() as i64;
        match goal(draft) {
            _ if early_loop(draft).is_some_and(|length| lengths.contains(&length)) => {
                Prospect::Met(draft.complete(random))
            }
            _ if left < -8 => Prospect::Hopeless,
            None => Prospect::Cost(4 * STEP * gap(draft.now())),
            Some(goal) => {
                let effort = effort(SIZE, (draft.now(), draft.time() % 4), (goal, due % 4));
                Prospect::Cost(STEP * (left.max(0) + (effort - 2 * left).max(0)))
            }
        }
    })
}

/// The chase in `maze`, less the marks that only these `times` need.
fn cut(maze: &Maze, whole: &Draft, times: Range<usize>) -> Draft {
    let mut marks = vec![None; SIZE * SIZE];
    for time in (0..whole.time()).filter(|time| !times.contains(time)) {
        for cell in whole.path()[time].chunks(2) {
            let index = Cell::new(cell[0].into(), cell[1].into()).index(SIZE);
            marks[index] = Some(maze.marks()[index]);
        }
    }
    Draft::with_marks(SIZE, marks)
}

fn loop_of(wanted: usize, random: &mut Random) -> Option<Maze> {
    let home = |draft: &Draft| draft.path().get(LATEST_START).copied();
    let mut maze = close(&Draft::new(SIZE), home, 8 + 4 * random.below(8), 4..=wanted, random)?;
    for _ in 0..1500 {
        let whole = Draft::with_marks(SIZE, maze.marks().iter().copied().map(Some).collect());
        let length = early_loop(&whole)?;
        if length == wanted {
            return Some(maze);
        }
        let from = random.below(whole.time());
        let to = whole.time().min(from + 2 + random.below(24));
        // Another way of the same length helps too, since it frees other cells.
        let more = 4 * random.below(3);
        let (start, lengths) = (cut(&maze, &whole, from..to), length + more.min(4)..=wanted);
        maze =
            close(&start, |_| Some(whole.path()[to]), to + more, lengths, random).unwrap_or(maze);
    }
    None
}

#[test]
fn each_length_has_three_chases() {
    let random = &mut Random::new(0, 0);
    for length in (80..=96).step_by(4) {
        let kept = LOOPS.lines().filter(|line| early_loop(&replayed(line)) == Some(length));
        for _ in kept.count()..3 {
            assert!(std::env::var_os("UPDATE_SUITE").is_some(), "too few loops of {length}");
            let maze = (0..10_000).find_map(|_| loop_of(length, random)).unwrap();
            keep("loops.txt", &maze, |draft| draft.ending().is_some());
        }
    }
}
