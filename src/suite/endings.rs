//! Tests of when and how a chase ends.

use std::ops::RangeInclusive;

use super::{Made, SuiteError, try_widths};
use crate::problem::outcome::CONTEST_STEPS;
use crate::suite::search::beam::Prospect;
use crate::suite::search::cost::{EndAt, STEP, distance};
use crate::suite::search::draft::Draft;
use crate::suite::search::{Random, Request};
use crate::{Maze, Verdict};

const BOTH: [Verdict; 2] = [Verdict::Caught, Verdict::Impossible];
const LIMIT: usize = CONTEST_STEPS as usize;

fn ending(
    sizes: RangeInclusive<usize>,
    verdict: Verdict,
    step: u64,
    random: &mut Random,
) -> Result<Maze, SuiteError> {
    let found = Request::ending(sizes, verdict, step).find(random, |_| ());
    found.map_err(|_| SuiteError::NotFound(verdict.at(step)))
}

/// Both endings on either side of the limit. Three of each, since a second mistake may hide one.
pub fn around_the_limit(size: usize, random: &mut Random) -> Made {
    let steps = (CONTEST_STEPS - 2..=CONTEST_STEPS + 2).flat_map(|step| [step; 3]);
    let endings = steps.flat_map(|step| BOTH.map(|verdict| (verdict, step)));
    endings.map(|(verdict, step)| ending(size..=size, verdict, step, random)).collect()
}

/// Sizes at which a chase of this length is quick to find.
fn sizes_for(step: u64) -> RangeInclusive<usize> {
    2 + step as usize / 12..=3 + step as usize / 5
}

pub fn caught_at_every_step(random: &mut Random) -> Made {
    (1..=CONTEST_STEPS).map(|step| ending(sizes_for(step), Verdict::Caught, step, random)).collect()
}

/// No loop is known that ends before step 5.
pub fn loop_at_every_step(random: &mut Random) -> Made {
    (5..=CONTEST_STEPS)
        .map(|step| ending(sizes_for(step), Verdict::Impossible, step, random))
        .collect()
}

pub fn beyond_the_limit(random: &mut Random) -> Made {
    let endings = [103, 104, 105, 110, 120, 128, 150, 200, 256]
        .into_iter()
        .flat_map(|step| BOTH.map(|verdict| (verdict, step)));
    endings.map(|(verdict, step)| ending(20..=Maze::CONTEST_SIZE, verdict, step, random)).collect()
}

/// The longest catch and loop in reach on small mazes, for a limit that is worked out from N.
pub fn longest_small(random: &mut Random) -> Vec<Maze> {
    let mut mazes = Vec::new();
    for size in 3..=7 {
        let mut longest: [Option<(u64, Maze)>; 2] = [None, None];
        let aim = EndAt::new(5 * size * size, Some(Verdict::Caught), random);
        try_widths(&Draft::new(size), &[1500], random, |draft, random| {
            if let Some(outcome) = draft.ending().map(|ending| ending.outcome) {
                let best = &mut longest[usize::from(outcome.verdict == Verdict::Caught)];
                if best.as_ref().is_none_or(|(step, _)| *step < outcome.step) {
                    *best = Some((outcome.step, draft.complete(random)));
                }
            }
            Prospect::Cost(aim.cost(draft))
        });
        mazes.extend(longest.into_iter().flatten().map(|(_, maze)| maze));
    }
    mazes
}

/// Loops of every length in reach, for a memory of only the last few states. Those above 76
/// are found only with luck, so [`aimed`](super::aimed) keeps some.
pub fn loop_lengths(random: &mut Random) -> Vec<Maze> {
    let lengths = (4..=40).step_by(4).chain((4..=92).step_by(4));
    let find = |length: usize| (0..40).find_map(|attempt| loop_of(length, 8 + 2 * attempt, random));
    lengths.filter_map(find).collect()
}

fn loop_of(length: usize, width: usize, random: &mut Random) -> Option<Maze> {
    // Saya must come near the treasure before she can circle, which takes longer in a larger maze.
    let room = LIMIT - length;
    let size = (4 + length / 8 + random.below(4)).min(room + 3 + random.below(2));
    let first = room.min(size + random.below(size));
    let aim = EndAt::new(first + length, Some(Verdict::Caught), random);
    try_widths(&Draft::new(size), &[width], random, |draft, random| {
        let repeat = draft.ending().and_then(|ending| ending.repeat);
        if repeat
            .is_some_and(|repeat| repeat.length() == length as u64 && repeat.again <= CONTEST_STEPS)
        {
            return Prospect::Met(draft.complete(random));
        }
        let Some(left) = (first + length).checked_sub(draft.time()) else {
            return Prospect::Hopeless;
        };
        let way_back = draft.path().get(first).map_or(0, |home| distance(home, &draft.now()));
        Prospect::Cost(aim.cost(draft) + 2 * STEP * (way_back - left as i64 / 2).max(0))
    })
}
