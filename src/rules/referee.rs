//! How a solution decides that the chase is over.

use super::loop_test::{Comparison, LoopTest, Memory};
use crate::problem::chase::{State, Turn};
use crate::problem::outcome::{Ending, Repeat, StepLimit, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Referee {
    pub catch: CatchTest,
    pub repeat: LoopTest,
    /// A step limit of its own.
    pub limit: Option<StepLimit>,
    /// What it says at the limit, and how many steps late.
    pub gives_up: (Verdict, i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CatchTest {
    /// Saya's row against the treasure's, and her column against its column.
    pub lines: [Comparison; 2],
    pub also: Option<NearMiss>,
    /// The first time at which it looks.
    pub from: u64,
    pub at_limit: bool,
    /// What it adds to the step that it reports.
    pub shift: i64,
}

/// What a solution may take for a catch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NearMiss {
    AfterDrift,
    AfterWalk,
    Swap,
    Neighbours,
    RowOrColumn,
}

impl Referee {
    pub const STATEMENT: Self = Self {
        catch: CatchTest {
            lines: [Comparison::EQUAL; 2],
            also: None,
            from: 0,
            at_limit: true,
            shift: 0,
        },
        repeat: LoopTest::STATEMENT,
        limit: None,
        gives_up: (Verdict::NotSure, 0),
    };

    /// Memory grows with the steps played: a state with parts left out does not decide what
    /// follows it, so its repeats can only be found by remembering.
    pub fn judge(
        &self,
        mut state: State,
        mut turns: impl Iterator<Item = Turn>,
        limit: StepLimit,
    ) -> Ending {
        let (limit, loops) = (self.limit.unwrap_or(limit), &self.repeat);
        let mut memory = Memory::new();
        let (mut time, mut last) = (0, None);
        loop {
            let at_limit = limit == StepLimit::At(time);
            let looks = time >= self.catch.from && (self.catch.at_limit || !at_limit);
            let caught = looks && self.catch.holds(state, last);
            let first = memory.visit(loops, state, time).filter(|_| loops.at_limit || !at_limit);
            match first {
                Some(first) if !caught || loops.before_catch => {
                    return loops.ending(Repeat { first, again: time });
                }
                _ if caught => {
                    return Verdict::Caught.at(time.saturating_add_signed(self.catch.shift)).into();
                }
                _ if at_limit => {
                    return self.gives_up.0.at(time.saturating_add_signed(self.gives_up.1)).into();
                }
                _ => {}
            }
            let turn = turns.next().expect("turns have no end");
            (state, time, last) = (turn.next, time + 1, Some(turn));
        }
    }
}

impl CatchTest {
    fn holds(&self, state: State, last: Option<Turn>) -> bool {
        let [a, b, c, d] = state.coordinates();
        let is_near_miss = |miss: NearMiss| match (miss, last) {
            (NearMiss::Neighbours, _) => (a - c).abs() + (b - d).abs() == 1,
            (NearMiss::RowOrColumn, _) => a == c || b == d,
            (_, None) => false,
            (NearMiss::AfterDrift, Some(turn)) => turn.drift.to == turn.treasure_drift.from,
            (NearMiss::AfterWalk, Some(turn)) => state.saya == turn.treasure_drift.from,
            (NearMiss::Swap, Some(turn)) => {
                (state.saya, state.treasure) == (turn.treasure_drift.from, turn.drift.from)
            }
        };
        (self.lines[0].accepts(a, c) && self.lines[1].accepts(b, d))
            || self.also.is_some_and(is_near_miss)
    }
}
