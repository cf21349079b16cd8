//! Requests that no maze can meet, told at once and with the reason.

use std::ops::RangeInclusive;

use super::Request;
use crate::problem::outcome::CONTEST_STEPS;
use crate::text::Text;
use crate::{Maze, Verdict};

/// The longest chase at each size from 1, found by playing every one.
const LONGEST: [u64; 4] = [0, 8, 26, 47];

/// A loop takes four steps or more, and the state at time 0 never comes back.
const EARLIEST_LOOP: u64 = 5;

/// Up to this size every maze can be tried in a moment.
const FEW_MAZES: usize = 3;

/// Past any step limit that rules can have, all steps are alike.
const STEPS_TRIED: u64 = 2_000;

impl Request {
    /// Says that there is no such maze, and why. `None` is no promise that there is one.
    pub fn obstacle(&self) -> Option<Text> {
        self.reason().map(|why| text!("no such maze exists: {why}", "不存在这样的迷宫：{why}"))
    }

    fn reason(&self) -> Option<Text> {
        let (smallest, largest) = (*self.sizes.start(), *self.sizes.end());
        let mut endings = self.sizes.clone().flat_map(|size| self.endings(size)).peekable();
        if endings.peek().is_none() {
            return Some(match *self.steps().start() {
                first if first > longest(largest) => text!(
                    "at size {largest}, every chase ends by step {}",
                    "N = {largest} 时，追赶最晚在第 {} 步结束",
                    longest(largest)
                ),
                _ if largest == 1 => text!(
                    "at size 1, every chase is a catch at step 0",
                    "N = 1 时，总是在第 0 步抓到"
                ),
                _ if self.verdict == Some(Verdict::Impossible) => text!(
                    "no loop ends before step {EARLIEST_LOOP}",
                    "第 {EARLIEST_LOOP} 步之前不会出现重复"
                ),
                _ => text!(
                    "at size {}, no catch comes before step {}, since the gap closes by at \
                     most 3 cells a step{}",
                    "N = {} 时，两者每步最多接近 3 格，所以第 {} 步之前不可能抓到{}",
                    smallest.max(2),
                    earliest_catch(smallest.max(2)),
                    match self.verdict {
                        None => text!(
                            "; and no loop ends before step {EARLIEST_LOOP}",
                            "；第 {EARLIEST_LOOP} 步之前也不会出现重复"
                        ),
                        _ => Text::default(),
                    }
                ),
            });
        }
        let rules = self.exposes.as_ref()?;
        let is_never_wrong = !endings.any(|ending| rules.variant().may_misjudge(ending))
            || largest <= FEW_MAZES
                && !self.sizes.clone().flat_map(Maze::every).any(|maze| self.is_met_by(&maze));
        let bound = LONGEST.get(largest - 1).map_or(Text::default(), |longest| {
            text!(
                "; at size {largest}, every chase ends by step {longest}",
                "；N = {largest} 时，追赶最晚在第 {longest} 步结束"
            )
        });
        is_never_wrong.then(|| {
            text!(
                "`{rules}` is right on every maze that you asked for{bound}",
                "在你要求的所有迷宫上，`{rules}` 的答案都是对的{bound}"
            )
        })
    }

    fn steps(&self) -> RangeInclusive<u64> {
        match (self.step, self.verdict) {
            (Some(step), _) => step..=step,
            (None, Some(Verdict::NotSure)) => CONTEST_STEPS + 1..=STEPS_TRIED,
            (None, Some(_)) => 0..=CONTEST_STEPS,
            (None, None) => 0..=STEPS_TRIED,
        }
    }

    /// The endings, with no step limit, that are asked for and not ruled out at this size.
    fn endings(&self, size: usize) -> impl Iterator<Item = crate::Outcome> {
        let earliest =
            [(Verdict::Caught, earliest_catch(size)), (Verdict::Impossible, EARLIEST_LOOP)];
        let is_asked =
            |verdict| self.verdict.is_none_or(|asked| [verdict, Verdict::NotSure].contains(&asked));
        let asked = earliest.into_iter().filter(move |&(verdict, _)| is_asked(verdict));
        asked.flat_map(move |(verdict, first)| {
            let steps = self.steps().filter(move |step| (first..=longest(size)).contains(step));
            steps.map(move |step| verdict.at(step))
        })
    }
}

/// Saya moves two cells in a step, and the treasure one.
fn earliest_catch(size: usize) -> u64 {
    (2 * (size as u64 - 1)).div_ceil(3)
}

/// In a larger maze, some state has to repeat once all have been used.
fn longest(size: usize) -> u64 {
    LONGEST.get(size - 1).copied().unwrap_or(4 * (size as u64).pow(4))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Mistake;
    use crate::suite::search::Random;
    use crate::{Chase, Reader, Rules, StepLimit};

    #[test]
    fn no_maze_that_exists_is_ruled_out() {
        let long = Reader::new(&include_bytes!("../../../tests/data/cases/long.in")[..]);
        let mut random = Random::new(1, 0);
        let random = (1..=12).cycle().take(120).map(|size| random.maze(size));

        for maze in long.map(Result::unwrap).chain(random) {
            let truth = Chase::with_limit(&maze, StepLimit::Unlimited).outcome();
            let request = Request::ending(maze.size()..=maze.size(), truth.verdict, truth.step);
            assert_eq!(request.obstacle(), None, "{maze}");
            for mistake in Mistake::all()
                .filter(|mistake| !mistake.applied_to(Default::default()).may_misjudge(truth))
            {
                assert!(
                    !Rules::default().and(mistake).unwrap().is_wrong_on(&maze),
                    "{}",
                    mistake.name
                );
            }
        }
    }

    #[test]
    fn the_bounds_hold_for_every_small_maze() {
        for size in 1..=FEW_MAZES {
            let endings: Vec<_> =
                Maze::every(size).map(|maze| Chase::new(&maze).outcome()).collect();
            assert_eq!(endings.iter().map(|ending| ending.step).max(), Some(longest(size)));
            let earliest = |verdict| {
                if verdict == Verdict::Caught { earliest_catch(size) } else { EARLIEST_LOOP }
            };
            assert!(endings.iter().all(|ending| ending.step >= earliest(ending.verdict)));
        }
    }
}
