//! The rules as some solution plays them: how the figures move, and when the chase ends.

use super::loop_test::LoopTest;
use super::motion::Motion;
use super::referee::Referee;
use crate::problem::maze::Maze;
use crate::problem::outcome::{CONTEST_STEPS, Ending, Outcome, StepLimit, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    pub motion: Motion,
    pub ending: Referee,
}

impl Variant {
    /// Tests hold this equal to [`Chase`](crate::Chase).
    pub const STATEMENT: Self = Self { motion: Motion::STATEMENT, ending: Referee::STATEMENT };

    /// `limit` holds unless the variant has one of its own.
    pub fn play(&self, maze: &Maze, limit: StepLimit) -> Ending {
        self.ending.judge(self.motion.start(maze.size()), self.motion.turns(maze), limit)
    }

    pub fn ends_by(&self, maze: &Maze, limit: StepLimit, step: u64) -> bool {
        let ending = Referee { limit: None, gives_up: Referee::STATEMENT.gives_up, ..self.ending };
        matches!(self.ending.limit.unwrap_or(limit), StepLimit::At(limit) if limit <= step)
            || Self { ending, ..*self }.play(maze, StepLimit::At(step + 1)).outcome.verdict
                != Verdict::NotSure
    }

    /// False if it is sure to answer rightly a chase that, with no step limit, ends as `truth`.
    pub fn may_misjudge(&self, truth: Outcome) -> bool {
        // Each difference from the statement is undone if this ending cannot bring it out.
        let (mut rest, right) = (self.ending, Referee::STATEMENT);
        let limit = match rest.limit.unwrap_or(StepLimit::CONTEST) {
            StepLimit::At(limit) => limit,
            StepLimit::Unlimited => u64::MAX,
        };
        if truth.step < limit.min(CONTEST_STEPS) {
            rest.gives_up = right.gives_up;
        }
        if !(limit.min(CONTEST_STEPS)..=limit.max(CONTEST_STEPS)).contains(&truth.step) {
            (rest.limit, rest.catch.at_limit, rest.repeat.at_limit) = (None, true, true);
        }
        if truth.verdict != Verdict::Caught || truth.step >= rest.catch.from {
            rest.catch.from = 0;
        }
        if truth.verdict == Verdict::Caught {
            let LoopTest { is_on, reports, says, .. } = right.repeat;
            rest.repeat = LoopTest { is_on, reports, says, ..rest.repeat };
        }
        Self { ending: rest, ..*self } != Self::STATEMENT
    }
}

impl Default for Variant {
    fn default() -> Self {
        Self::STATEMENT
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Chase, Reader};

    #[test]
    fn the_statement_equals_the_plain_engine() {
        let long = Reader::new(&include_bytes!("../../tests/data/cases/long.in")[..]);
        let random = Reader::new(&include_bytes!("../../tests/data/cases/random.in")[..]);
        let larger = long.chain(random).map(Result::unwrap);
        for maze in (1..=3).flat_map(Maze::every).chain(larger) {
            for limit in [StepLimit::CONTEST, StepLimit::Unlimited] {
                let chase = Chase::with_limit(&maze, limit);
                assert!(chase.clone().zip(Motion::STATEMENT.turns(&maze)).all(|(a, b)| a == b));
                assert_eq!(Variant::STATEMENT.play(&maze, limit), chase.finish(), "{maze}");
            }
        }
    }
}
