//! The rules as some solution plays them: how the figures move, and when the chase ends.

use super::motion::Motion;
use super::referee::Referee;
use crate::maze::Maze;
use crate::outcome::{Ending, StepLimit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Variant {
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
