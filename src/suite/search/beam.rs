//! Beam search for a chase that meets a goal.
//!
//! Each round chooses one more mark in every draft, in all four ways, and keeps the most promising.
//! All drafts of a round have used the same number of cells, so the one that has lasted longest
//! has wasted the fewest. That is what finds long chases, which random mazes almost never hold.

use super::Random;
use super::draft::Draft;
use crate::problem::maze::{Direction, Maze};

/// What a goal makes of a draft.
pub(crate) enum Prospect {
    Met(Maze),
    /// Worth going on with; the lower the cost, the more so.
    Cost(i64),
    Hopeless,
}

pub(crate) enum Searched {
    Found(Maze),
    /// A wider beam, or another try, may do better.
    Missed,
    /// The beam held every chase there is, and none meets the goal.
    Exhausted,
}

/// Up to this much is added to each cost at random, so that no two searches go the same way.
const NOISE: usize = 32;

/// Searches once from `start`, keeping `width` drafts a round. `goal` is called once for each try.
pub(crate) fn search(
    start: Draft,
    width: usize,
    random: &mut Random,
    mut goal: impl FnMut(&Draft, &mut Random) -> Prospect,
) -> Searched {
    let mut beam = vec![start];
    let mut dropped_any = false;
    let mut choices = Vec::new();
    while !beam.is_empty() {
        let first = random.below(4);
        for (parent, draft) in beam.iter_mut().enumerate() {
            for mark in (first..first + 4).map(|index| Direction::ALL[index % 4]) {
                match draft.preview(mark, |draft| (goal(draft, random), draft.ending())) {
                    (Prospect::Met(maze), _) => return Searched::Found(maze),
                    (Prospect::Cost(cost), None) => {
                        choices.push((cost + random.below(NOISE) as i64, parent, mark))
                    }
                    _ => {}
                }
            }
        }
        dropped_any |= choices.len() > width;
        choices.sort_unstable();
        let best = choices.drain(..).take(width).map(|(_, parent, mark)| {
            let mut draft = beam[parent].clone();
            draft.choose(mark);
            draft
        });
        beam = best.collect();
    }
    if dropped_any { Searched::Missed } else { Searched::Exhausted }
}
