//! How a solution decides that the chase is over.

use std::cmp::Ordering;
use std::collections::HashMap;

use crate::chase::{State, Turn};
use crate::outcome::{Ending, Repeat, StepLimit, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Referee {
    pub catch: CatchTest,
    pub repeat: LoopTest,
    /// A step limit of its own.
    pub limit: Option<StepLimit>,
    /// What it says at the limit, and how many steps late.
    pub gives_up: (Verdict, i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CatchTest {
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
pub(crate) enum NearMiss {
    AfterDrift,
    AfterWalk,
    Swap,
    Neighbours,
    RowOrColumn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LoopTest {
    pub is_on: bool,
    /// Each of the four coordinates, now against then.
    pub fields: [Comparison; 4],
    pub packing: Packing,
    /// It compares times modulo this.
    pub period: u64,
    /// It stores the states from the first of these times up to the second.
    pub stores: (u64, u64),
    /// How many steps back it looks.
    pub reach: u64,
    /// How many earlier visits make a loop.
    pub visits: usize,
    pub before_catch: bool,
    pub at_limit: bool,
    pub reports: Reported,
    pub says: Verdict,
}

/// Whether it accepts a value that is less than the other, equal to it, and greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Comparison(pub [bool; 3]);

/// How the four coordinates become a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Packing {
    Apart,
    Weighted([i64; 4]),
    /// As text with nothing between them, counted from this number.
    Joined(i64),
}

/// The step that "Impossible" names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Reported {
    Repeat(i64),
    FirstVisit(i64),
    Length,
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
        repeat: LoopTest {
            is_on: true,
            fields: [Comparison::EQUAL; 4],
            packing: Packing::Apart,
            period: 4,
            stores: (0, u64::MAX),
            reach: u64::MAX,
            visits: 1,
            before_catch: false,
            at_limit: true,
            reports: Reported::Repeat(0),
            says: Verdict::Impossible,
        },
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
        let mut memory = Memory::default();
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

impl LoopTest {
    /// Whether it ends every endless chase.
    pub fn is_sure(&self) -> bool {
        let forgets = self.stores.1 < u64::MAX || self.reach < u64::MAX;
        self.is_on && !forgets && self.fields.iter().all(|field| field.accepts(0, 0))
    }

    fn ending(&self, repeat: Repeat) -> Ending {
        let step = match self.reports {
            Reported::Repeat(shift) => repeat.again.saturating_add_signed(shift),
            Reported::FirstVisit(shift) => repeat.first.saturating_add_signed(shift),
            Reported::Length => repeat.length(),
        };
        Ending { outcome: self.says.at(step), repeat: Some(repeat) }
    }

    /// Two states can be taken for one only if their keys are equal.
    fn key(&self, coordinates: [i32; 4], time: u64) -> i64 {
        let fields = coordinates.into_iter().zip(self.fields);
        let lines = fields.map(|(line, field)| i64::from(line) * i64::from(field.is_equal()));
        let packed = match self.packing {
            Packing::Apart => lines.fold(0, |key, line| key << 13 | line),
            Packing::Weighted(weights) => lines.zip(weights).map(|(a, b)| a * b).sum(),
            Packing::Joined(first) => lines.map(|line| line - 1 + first).fold(1, |key, line| {
                key * 10i64.pow(1 + line.checked_ilog10().unwrap_or(0)) + line
            }),
        };
        packed * self.period as i64 + (time % self.period) as i64
    }
}

impl Comparison {
    pub const EQUAL: Self = Self([false, true, false]);
    pub const IGNORED: Self = Self([true; 3]);

    fn is_equal(self) -> bool {
        self == Self::EQUAL
    }

    fn accepts(self, a: i32, b: i32) -> bool {
        self.0[(a.cmp(&b) as i8 - Ordering::Less as i8) as usize]
    }
}

/// The stored states. Those with one key form a chain, from the latest back.
#[derive(Default)]
struct Memory {
    latest: HashMap<i64, usize>,
    visits: Vec<Visit>,
}

struct Visit {
    time: u64,
    coordinates: [i32; 4],
    previous: Option<usize>,
}

impl Memory {
    /// Stores a state, and gives the earlier time that `test` takes it to repeat.
    fn visit(&mut self, test: &LoopTest, state: State, time: u64) -> Option<u64> {
        if !test.is_on {
            return None;
        }
        let coordinates = state.coordinates();
        let key = test.key(coordinates, time);
        let previous = if (test.stores.0..=test.stores.1).contains(&time) {
            let previous = self.latest.insert(key, self.visits.len());
            self.visits.push(Visit { time, coordinates, previous });
            previous
        } else {
            self.latest.get(&key).copied()
        };
        let is_alike = |then: &&Visit| {
            let accepts = |(at, field): (usize, &Comparison)| {
                field.is_equal() || field.accepts(coordinates[at], then.coordinates[at])
            };
            test.fields.iter().enumerate().all(accepts)
        };
        std::iter::successors(previous, |&at| self.visits[at].previous)
            .map(|at| &self.visits[at])
            .take_while(|then| time - then.time <= test.reach)
            .filter(is_alike)
            .nth(test.visits - 1)
            .map(|then| then.time)
    }
}
