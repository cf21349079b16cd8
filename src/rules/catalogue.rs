//! The known ways to get the problem wrong: named changes to the statement's [`Variant`].

use super::Variant;
use super::loop_test::{Clock, Comparison, Reported};
use super::motion::{Distance, Edge, Move, Stay};
use super::referee::NearMiss;
use crate::finding::Part;
use crate::maze::Direction::{East, North, South, West};
use crate::maze::{Direction, Maze};
use crate::outcome::StepLimit;

/// A known way to get the problem wrong.
///
/// ```
/// use fairytale::{Chase, Misreading, Rules};
///
/// let manhattan = Misreading::named("manhattan").unwrap();
/// let maze = manhattan.witness();
/// assert_ne!(Rules::from(manhattan).outcome(&maze), Chase::new(&maze).outcome());
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Misreading {
    /// The name that [`Rules`](crate::Rules) parses.
    pub name: &'static str,
    /// What the statement requires.
    pub rule: &'static str,
    /// What a solution with this fault does instead.
    pub mistake: &'static str,
    /// How to fix such a solution.
    pub fix: &'static str,
    witness: &'static str,
    pub(super) part: Part,
    pub(super) change: fn(&mut Variant),
}

impl PartialEq for Misreading {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Misreading {}

impl Misreading {
    /// The whole catalogue. It starts with `published`, the solution that circulates online.
    pub fn all() -> &'static [Self] {
        CATALOGUE
    }

    /// Looks an entry up by its name.
    pub fn named(name: &str) -> Option<&'static Self> {
        CATALOGUE.iter().find(|entry| entry.name == name)
    }

    /// A smallest known maze on which this misreading gives a wrong answer.
    pub fn witness(&self) -> Maze {
        self.witness.parse().expect("a test parses every witness")
    }
}

pub(super) const MARKS_TURN: &str = "After each step, every mark turns one place along E, W, S, N.";
pub(super) const STATE: &str =
    "A loop is a repeat of Saya's cell, the treasure's cell and the time mod 4.";
pub(super) const LIMIT: &str =
    "A catch or a repeat counts up to and including step 100, and no later.";

static CATALOGUE: &[Misreading] = &[
    Misreading {
        name: "published",
        rule: "At each time from 0 to 100, look for a catch, then for a repeat of both cells and \
               the time mod 4, and report that time.",
        mistake: "It answers as the solution published online does. That leaves the treasure and \
                  time 0 out of its loop check, reports a repeat one step early, looks for it \
                  before the catch, and misses a catch at step 100.",
        fix: "Compare all four coordinates and t mod 4 in the state's key, store the state at \
              time 0, test the catch first, print t itself, and test step 100 too.",
        witness: "EW/WN",
        part: Part::Loop,
        change: |Variant { ending, .. }| {
            ending.repeat.fields[2..].fill(Comparison::IGNORED);
            ending.repeat.stores.0 = 1;
            ending.repeat.reports = Reported::Repeat(-1);
            ending.repeat.before_catch = true;
            ending.catch.at_limit = false;
            ending.limit = Some(StepLimit::CONTEST);
        },
    },
    Misreading {
        name: "manhattan",
        rule: "Saya walks to the cell nearest the treasure in a straight line.",
        mistake: "It measures distance as rows plus columns.",
        fix: "Compare dr*dr + dc*dc, not |dr| + |dc|.",
        witness: "NEE/WWS/WSW",
        part: Part::Moves,
        change: |rules| rules.motion.choice.distance = Distance::Manhattan,
    },
    Misreading {
        name: "vertical-first",
        rule: "On a tie, Saya prefers to stay, then E, W, N, S.",
        mistake: "It prefers N and S to E and W on a tie.",
        fix: "Try stay, E, W, N, S in that order, and change only for a strictly nearer cell.",
        witness: "EE/EN",
        part: Part::Moves,
        change: |rules| rules.motion.choice.preference = [North, South, East, West],
    },
    Misreading {
        name: "must-move",
        rule: "Saya stays if she has drifted onto the cell that she noted.",
        mistake: "It never lets Saya stay while she has a neighbour.",
        fix: "Make staying the first of her five choices.",
        witness: "WW/EE",
        part: Part::Moves,
        change: |rules| rules.motion.choice.stay = Stay::Never,
    },
    Misreading {
        name: "aims-at-moved-treasure",
        rule: "Saya walks toward the cell where the treasure began the step.",
        mistake: "It walks Saya toward the treasure's new cell.",
        fix: "Move the treasure only after Saya has walked.",
        witness: "EE/EN",
        part: Part::Moves,
        change: |rules| rules.motion.aims_at_moved_treasure = true,
    },
    Misreading {
        name: "walks-before-drift",
        rule: "Saya first drifts with the mark under her, and then walks.",
        mistake: "It lets Saya walk before she drifts.",
        fix: "Apply her mark first, and choose her walk from the cell where it leaves her.",
        witness: "EE/EE",
        part: Part::Moves,
        change: |rules| rules.motion.walks_before_drift = true,
    },
    Misreading {
        name: "catches-mid-step",
        rule: "A catch counts only if both share a cell as a time begins.",
        mistake: "It counts a catch when Saya reaches the treasure before it drifts.",
        fix: "Compare the cells once a step, after the treasure has drifted.",
        witness: "EE/EW",
        part: Part::Catch,
        change: |rules| rules.ending.catch.also = Some(NearMiss::AfterWalk),
    },
    Misreading {
        name: "wraps-around",
        rule: "A drift that would leave the maze is cancelled.",
        mistake: "It drifts both off one edge and onto the opposite one.",
        fix: "Check the bounds and stay in the cell; do not take coordinates mod N.",
        witness: "EE/EE",
        part: Part::Moves,
        change: |rules| {
            for kind in [Move::Drift, Move::Treasure] {
                rules.motion.strides[kind as usize].edges = [Edge::Wraps; 4];
            }
        },
    },
    Misreading {
        name: "clockwise-marks",
        rule: MARKS_TURN,
        mistake: "It turns the marks clockwise: E, S, W, N.",
        fix: "Number the marks E=0, W=1, S=2, N=3 and use (mark + t) mod 4.",
        witness: "EE/EW",
        part: Part::Moves,
        change: |rules| rules.motion.marks.turns_into = [South, North, West, East],
    },
    Misreading {
        name: "marks-turn-backwards",
        rule: MARKS_TURN,
        mistake: "It turns the marks backwards: E, N, S, W.",
        fix: "Number the marks E=0, W=1, S=2, N=3 and add the time; do not subtract it.",
        witness: "EE/EW",
        part: Part::Moves,
        change: |rules| rules.motion.marks.turns_into = [North, East, West, South],
    },
    Misreading {
        name: "marks-turn-first",
        rule: "The input shows the marks at time 0, and the first moves use them as given.",
        mistake: "It turns the marks once before time 0.",
        fix: "Count time from 0, and turn the marks at the end of a step.",
        witness: "EE/EE",
        part: Part::Moves,
        change: |rules| rules.motion.marks_ahead = [1; 2],
    },
    Misreading {
        name: "frozen-marks",
        rule: MARKS_TURN,
        mistake: "It never turns the marks.",
        fix: "Number the marks E=0, W=1, S=2, N=3 and read (mark + t) mod 4 at time t.",
        witness: "EE/EW",
        part: Part::Moves,
        change: |rules| rules.motion.marks.turns_into = Direction::ALL,
    },
    Misreading {
        name: "no-catch-at-start",
        rule: "With N = 1 both start in one cell, which is a catch at step 0.",
        mistake: "It looks for a catch only from time 1 on.",
        fix: "Compare the cells before the first move too.",
        witness: "E",
        part: Part::Catch,
        change: |rules| rules.ending.catch.from = 1,
    },
    Misreading {
        name: "loop-ignores-time",
        rule: STATE,
        mistake: "It leaves the time mod 4 out of the state.",
        fix: "Add t mod 4 to the key: the same cells under other marks are no loop.",
        witness: "WE/SW",
        part: Part::Loop,
        change: |rules| rules.ending.repeat.clocks = [Clock::Modulo(1); 2],
    },
    Misreading {
        name: "loop-ignores-treasure",
        rule: STATE,
        mistake: "It leaves the treasure out of the state.",
        fix: "Add the treasure's row and column to the key, and to its comparison.",
        witness: "WE/SW",
        part: Part::Loop,
        change: |rules| rules.ending.repeat.fields[2..].fill(Comparison::IGNORED),
    },
    Misreading {
        name: "loop-one-early",
        rule: "\"Impossible\" names the time at which a state comes for the second time.",
        mistake: "It reports a repeat one step early.",
        fix: "The state after the moves of time t belongs to time t + 1; print that.",
        witness: "EW/WN",
        part: Part::Loop,
        change: |rules| rules.ending.repeat.reports = Reported::Repeat(-1),
    },
    Misreading {
        name: "no-loop-check",
        rule: "A chase that repeats a state by step 100 is \"Impossible\".",
        mistake: "It never says \"Impossible\".",
        fix: "Keep a set of (Saya's cell, treasure's cell, t mod 4), and stop at the first repeat.",
        witness: "EW/WN",
        part: Part::Loop,
        change: |rules| rules.ending.repeat.is_on = false,
    },
    Misreading {
        name: "stops-at-99",
        rule: LIMIT,
        mistake: "It gives up at step 99.",
        fix: "Test for both endings at t = 100 before you say \"Not sure.\"",
        witness: "NWEESNE/WEWENSW/WNWNSWW/NNSSSNS/NWNNNSW/SNSEWEN/EEEWSEN",
        part: Part::Limit,
        change: |rules| rules.ending.limit = Some(StepLimit::At(99)),
    },
    Misreading {
        name: "runs-to-101",
        rule: LIMIT,
        mistake: "It plays on to step 101.",
        fix: "Say \"Not sure.\" as soon as the tests at t = 100 find nothing.",
        witness: "NEWSWEN/NWSNEEE/NSNSNSW/NSNWSWE/NNSNWSE/NNSNENW/EWWSSEE",
        part: Part::Limit,
        change: |rules| rules.ending.limit = Some(StepLimit::At(101)),
    },
];
