//! How a solution decides that a state has come before.

use std::iter::successors;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::problem::chase::State;
use crate::problem::outcome::{Ending, Repeat, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LoopTest {
    pub is_on: bool,
    /// Each of the four coordinates, against what is stored for it.
    pub fields: [Comparison; 4],
    /// The coordinate that is stored for each. With `None` its place keeps the first line's number.
    pub stored: [Option<usize>; 4],
    /// Two groups of coordinates, of which only one has to match.
    pub either: Option<[&'static [usize]; 2]>,
    pub packing: Packing,
    /// What it makes of the time as it looks a state up, and as it stores one.
    pub clocks: [Clock; 2],
    /// It looks only at the time that this clock shows, and at steps of this length from there.
    pub scan: Option<(Clock, u64)>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Clock {
    Modulo(u64),
    Quarter,
}

/// Whether it accepts a value that is less than the other, equal to it, and greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Comparison(pub [bool; 3]);

/// How the four coordinates become a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Packing {
    Apart,
    Weighted([i64; 4]),
    /// As text with nothing between them, counted from this number.
    Joined(i64),
}

/// The step that "Impossible" names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reported {
    Repeat(i64),
    FirstVisit(i64),
    Length,
}

impl LoopTest {
    pub const STATEMENT: Self = Self {
        is_on: true,
        fields: [Comparison::EQUAL; 4],
        stored: [Some(0), Some(1), Some(2), Some(3)],
        either: None,
        packing: Packing::Apart,
        clocks: [Clock::Modulo(4); 2],
        scan: None,
        stores: (0, u64::MAX),
        reach: u64::MAX,
        visits: 1,
        before_catch: false,
        at_limit: true,
        reports: Reported::Repeat(0),
        says: Verdict::Impossible,
    };

    /// Whether it ends every endless chase.
    pub fn is_sure(&self) -> bool {
        let forgets = self.stores.1 < u64::MAX || self.reach < u64::MAX;
        let knows_its_own = self.stored == Self::STATEMENT.stored
            && self.fields.iter().all(|field| field.accepts(0, 0));
        self.is_on && !forgets && knows_its_own && self.period().is_some()
    }

    /// The coordinates that it compares and the period of its clock, if that tells the whole test.
    pub fn plain(&self) -> Option<([bool; 4], u64)> {
        let kept = self.fields.map(Comparison::is_equal);
        let fields =
            kept.map(|is_kept| if is_kept { Comparison::EQUAL } else { Comparison::IGNORED });
        let Self { stored, either, packing, .. } = Self::STATEMENT;
        let is_plain = (self.fields, self.stored, self.either, self.packing)
            == (fields, stored, either, packing);
        Some((kept, self.period().filter(|_| is_plain)?))
    }

    fn period(&self) -> Option<u64> {
        match (self.clocks, self.scan) {
            ([Clock::Modulo(now), Clock::Modulo(then)], None) if now == then => Some(now),
            _ => None,
        }
    }

    pub fn ending(&self, repeat: Repeat) -> Ending {
        let step = match self.reports {
            Reported::Repeat(shift) => repeat.again.saturating_add_signed(shift),
            Reported::FirstVisit(shift) => repeat.first.saturating_add_signed(shift),
            Reported::Length => repeat.length(),
        };
        Ending { outcome: self.says.at(step), repeat: Some(repeat) }
    }

    /// Two states can be taken for one only if their keys are equal.
    fn key(&self, coordinates: [i32; 4]) -> i64 {
        let fields = coordinates.into_iter().zip(self.fields);
        let lines = fields.map(|(line, field)| i64::from(line) * i64::from(field.is_equal()));
        match self.packing {
            Packing::Apart => lines.fold(0, |key, line| key << 13 | line),
            Packing::Weighted(weights) => lines.zip(weights).map(|(a, b)| a * b).sum(),
            Packing::Joined(first) => lines.map(|line| line - 1 + first).fold(1, |key, line| {
                key * 10i64.pow(1 + line.checked_ilog10().unwrap_or(0)) + line
            }),
        }
    }

    /// The rest of the test, for a visit that has the same key.
    fn accepts(&self, now: [i32; 4], time: u64, then: &Visit) -> bool {
        let field = |at: usize| {
            self.fields[at].is_equal() || self.fields[at].accepts(now[at], then.stored[at])
        };
        let group = |group: &[usize]| group.iter().all(|&at| now[at] == then.stored[at]);
        let is_scanned = |(clock, stride): (Clock, u64)| {
            then.time.checked_sub(clock.at(time)).is_some_and(|gap| gap % stride == 0)
        };
        (0..4).all(field)
            && self.either.is_none_or(|groups| groups.into_iter().any(group))
            && self.scan.is_none_or(is_scanned)
    }
}

impl Clock {
    fn at(self, time: u64) -> u64 {
        match self {
            Self::Modulo(period) => time % period,
            Self::Quarter => time / 4,
        }
    }
}

impl Comparison {
    pub const EQUAL: Self = Self([false, true, false]);
    pub const IGNORED: Self = Self([true; 3]);

    fn is_equal(self) -> bool {
        self == Self::EQUAL
    }

    pub fn accepts(self, a: i32, b: i32) -> bool {
        self.0[usize::from(a >= b) + usize::from(a > b)]
    }
}

/// The stored states. Those with one key and clock form a chain, from the latest back.
pub(super) struct Memory {
    latest: FxHashMap<(i64, u64), usize>,
    visits: Vec<Visit>,
}

struct Visit {
    time: u64,
    stored: [i32; 4],
    previous: Option<usize>,
}

impl Memory {
    pub fn new() -> Self {
        // Most chases are over before this, and so never wait for the table to grow.
        let room = 28;
        Self {
            latest: FxHashMap::with_capacity_and_hasher(room, FxBuildHasher),
            visits: Vec::with_capacity(room),
        }
    }

    /// Stores a state, and gives the earlier time that `test` takes it to repeat.
    pub fn visit(&mut self, test: &LoopTest, state: State, time: u64) -> Option<u64> {
        if !test.is_on {
            return None;
        }
        let now = state.coordinates();
        let latest = self.latest.get(&(test.key(now), test.clocks[0].at(time))).copied();
        let first = successors(latest, |&at| self.visits[at].previous)
            .map(|at| &self.visits[at])
            .take_while(|then| time - then.time <= test.reach)
            .filter(|then| test.accepts(now, time, then))
            .nth(test.visits - 1)
            .map(|then| then.time);
        if (test.stores.0..=test.stores.1).contains(&time) {
            let stored = test.stored.map(|source| source.map_or(1, |at| now[at]));
            let previous =
                self.latest.insert((test.key(stored), test.clocks[1].at(time)), self.visits.len());
            self.visits.push(Visit { time, stored, previous });
        }
        first
    }
}
