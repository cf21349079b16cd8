//! Plays a chase as a mistaken solution would. With no flaw switched on it equals the plain engine.

use std::collections::HashMap;
use std::iter::successors;

use super::catalogue::Flaw::{self, *};
use crate::chase::{self, Drift, PREFERENCE, State, Turn, Walk};
use crate::maze::Direction::{East, North, South, West};
use crate::maze::{Cell, Direction, Maze};
use crate::outcome::{CONTEST_STEPS, Ending, Repeat, StepLimit, Verdict};

/// A set of flaws, and the chase that they make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Simulator(u64);

impl Simulator {
    pub fn with(self, flaw: Flaw) -> Self {
        Self(self.0 | 1 << flaw as u32)
    }

    pub fn has(self, flaw: Flaw) -> bool {
        self.with(flaw) == self
    }

    /// Memory grows with the steps played: a state with parts left out does not decide what
    /// follows it, so its repeats can only be found by remembering.
    pub fn ending(self, maze: &Maze, limit: StepLimit) -> Ending {
        let limit = self.own_limit().unwrap_or(limit);
        let mut seen = HashMap::new();
        let mut state = State::start(maze.size());
        let mut met_mid_step = false;
        let mut time = 0;
        loop {
            let at_limit = limit == StepLimit::At(time);
            let blind =
                (self.has(NoCatchAtStart) && time == 0) || (self.has(NoCatchAtLimit) && at_limit);
            let caught = (met_mid_step || state.saya == state.treasure) && !blind;
            let first = self.key(state, time).and_then(|key| seen.insert(key, time));

            match first {
                Some(first) if !caught || self.has(LoopBeforeCatch) => {
                    let outcome = Verdict::Impossible.at(time - u64::from(self.has(LoopOneEarly)));
                    return Ending { outcome, repeat: Some(Repeat { first, again: time }) };
                }
                _ if caught => return Verdict::Caught.at(time).into(),
                _ if at_limit => return Verdict::NotSure.at(time).into(),
                _ => {}
            }

            let next = self.turn(maze, state, time).next;
            met_mid_step = self.has(CatchesMidStep) && next.saya == state.treasure;
            state = next;
            time += 1;
        }
    }

    /// Every turn from time 0 on, without end.
    pub fn turns(self, maze: &Maze) -> impl Iterator<Item = Turn> {
        let first = self.turn(maze, State::start(maze.size()), 0);
        successors(Some(first), move |last| Some(self.turn(maze, last.next, last.time + 1)))
    }

    /// The step limit, if a flaw fixes it.
    pub fn own_limit(self) -> Option<StepLimit> {
        [
            (StopsAt99, CONTEST_STEPS - 1),
            (RunsTo101, CONTEST_STEPS + 1),
            (NoCatchAtLimit, CONTEST_STEPS),
        ]
        .into_iter()
        .find_map(|(flaw, step)| self.has(flaw).then_some(StepLimit::At(step)))
    }

    /// What a mark of the input shows at a later time.
    pub fn turned(self, mark: Direction, time: u64) -> Direction {
        let time = time + u64::from(self.has(MarksTurnFirst));
        let along = |order: [Direction; 4]| {
            let from_mark = order.into_iter().cycle().skip_while(|&shown| shown != mark);
            from_mark.take(1 + (time % 4) as usize).last().unwrap_or(mark)
        };
        if self.has(FrozenMarks) {
            mark
        } else if self.has(ClockwiseMarks) {
            along([East, South, West, North])
        } else if self.has(MarksTurnBackwards) {
            along([East, North, South, West])
        } else {
            chase::turned(mark, time)
        }
    }

    /// What the solution remembers of a state, if anything.
    fn key(self, state: State, time: u64) -> Option<(Cell, Option<Cell>, Option<u8>)> {
        let forgets = self.has(NoLoopCheck) || (self.has(LoopForgetsStart) && time == 0);
        let treasure = (!self.has(LoopIgnoresTreasure)).then_some(state.treasure);
        let phase = (!self.has(LoopIgnoresTime)).then_some(state.phase);
        (!forgets).then_some((state.saya, treasure, phase))
    }

    fn turn(self, maze: &Maze, state: State, time: u64) -> Turn {
        let treasure_drift = self.drift(maze, state.treasure, time);
        let aim = if self.has(AimsAtMovedTreasure) { treasure_drift.to } else { state.treasure };
        let (drift, walk, saya) = if self.has(WalksBeforeDrift) {
            let walk = self.walk(maze, state.saya, aim);
            let drift = self.drift(maze, walk.to, time);
            (drift, walk, drift.to)
        } else {
            let drift = self.drift(maze, state.saya, time);
            let walk = self.walk(maze, drift.to, aim);
            (drift, walk, walk.to)
        };
        let next = State::at(time + 1, saya, treasure_drift.to);
        Turn { time, drift, walk, treasure_drift, next }
    }

    fn drift(self, maze: &Maze, from: Cell, time: u64) -> Drift {
        let mut drift = chase::drift(maze.size(), from, self.turned(maze.mark(from), time));
        if self.has(WrapsAround) {
            let wrap = |line: i32| (line - 1).rem_euclid(maze.size() as i32) + 1;
            let beyond = from.neighbour(drift.mark);
            drift.to = Cell::new(wrap(beyond.row), wrap(beyond.column));
        }
        drift
    }

    fn walk(self, maze: &Maze, from: Cell, aim: Cell) -> Walk {
        let mut choices = PREFERENCE;
        if self.has(VerticalFirst) {
            choices = [None, Some(North), Some(South), Some(East), Some(West)];
        }
        let choices = choices.into_iter().filter(|choice| choice.is_some() || !self.has(MustMove));
        chase::walk(maze.size(), from, choices, |cell| {
            if self.has(Manhattan) {
                (cell.row - aim.row).abs() + (cell.column - aim.column).abs()
            } else {
                chase::squared_distance(cell, aim)
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Chase, Reader};

    #[test]
    fn without_flaws_it_equals_the_plain_engine() {
        let long = Reader::new(&include_bytes!("../../tests/data/cases/long.in")[..]);
        let random = Reader::new(&include_bytes!("../../tests/data/cases/random.in")[..]);
        let larger = long.chain(random).map(Result::unwrap);
        for maze in (1..=3).flat_map(Maze::every).chain(larger) {
            for limit in [StepLimit::CONTEST, StepLimit::Unlimited] {
                let chase = Chase::with_limit(&maze, limit);
                assert!(chase.clone().zip(Simulator::default().turns(&maze)).all(|(a, b)| a == b));
                assert_eq!(Simulator::default().ending(&maze, limit), chase.finish(), "{maze}");
            }
        }
    }
}
