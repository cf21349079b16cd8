//! The known ways to get the problem wrong, as data.
//!
//! To add one, give it a [`Flaw`] and an entry here, and a line or two in the simulator.

use Flaw::*;

use crate::maze::Maze;

/// One switch in the simulator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Manhattan,
    VerticalFirst,
    MustMove,
    AimsAtMovedTreasure,
    WalksBeforeDrift,
    CatchesMidStep,
    WrapsAround,
    ClockwiseMarks,
    MarksTurnBackwards,
    MarksTurnFirst,
    FrozenMarks,
    NoCatchAtStart,
    LoopIgnoresTime,
    LoopIgnoresTreasure,
    LoopOneEarly,
    NoLoopCheck,
    StopsAt99,
    RunsTo101,
    // These three occur only in the published program.
    LoopForgetsStart,
    LoopBeforeCatch,
    NoCatchAtLimit,
}

/// Pairs that give two different accounts of one rule.
pub(super) const CONTRADICTIONS: [(Flaw, Flaw); 5] = [
    (ClockwiseMarks, MarksTurnBackwards),
    (ClockwiseMarks, FrozenMarks),
    (MarksTurnBackwards, FrozenMarks),
    (FrozenMarks, MarksTurnFirst),
    (StopsAt99, RunsTo101),
];

/// A known way to get the problem wrong.
///
/// ```
/// use fairytale::{Chase, Misreading, Rules};
///
/// let manhattan = Misreading::named("manhattan").unwrap();
/// let maze = manhattan.witness();
/// assert_ne!(Rules::from(manhattan).outcome(&maze), Chase::new(&maze).outcome());
/// ```
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Misreading {
    /// The name that [`Rules`](crate::Rules) parses.
    pub name: &'static str,
    /// What the statement requires.
    pub rule: &'static str,
    /// What a solution with this fault does instead.
    pub mistake: &'static str,
    /// How to mend such a solution.
    pub fix: &'static str,
    witness: &'static str,
    pub(super) flaws: &'static [Flaw],
}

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

    /// The published program is a whole solution, so nothing combines with it.
    pub(crate) fn is_published(&self) -> bool {
        self.name == "published"
    }
}

const MARKS_TURN: &str = "After each step, every mark turns one place along E, W, S, N.";
const STATE: &str = "A loop is a repeat of Saya's cell, the treasure's cell and the time mod 4.";
const LIMIT: &str = "A catch or a repeat counts up to and including step 100, and no later.";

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
        flaws: &[
            LoopIgnoresTreasure,
            LoopForgetsStart,
            LoopOneEarly,
            LoopBeforeCatch,
            NoCatchAtLimit,
        ],
    },
    Misreading {
        name: "manhattan",
        rule: "Saya walks to the cell nearest the treasure in a straight line.",
        mistake: "It measures distance as rows plus columns.",
        fix: "Compare dr*dr + dc*dc, not |dr| + |dc|.",
        witness: "NEE/WWS/WSW",
        flaws: &[Manhattan],
    },
    Misreading {
        name: "vertical-first",
        rule: "On a tie, Saya prefers to stay, then E, W, N, S.",
        mistake: "It prefers N and S to E and W on a tie.",
        fix: "Try stay, E, W, N, S in that order, and change only for a strictly nearer cell.",
        witness: "EE/EN",
        flaws: &[VerticalFirst],
    },
    Misreading {
        name: "must-move",
        rule: "Saya stays if she has drifted onto the cell that she noted.",
        mistake: "It never lets Saya stay while she has a neighbour.",
        fix: "Make staying the first of her five choices.",
        witness: "WW/EE",
        flaws: &[MustMove],
    },
    Misreading {
        name: "aims-at-moved-treasure",
        rule: "Saya walks toward the cell where the treasure began the step.",
        mistake: "It walks Saya toward the treasure's new cell.",
        fix: "Move the treasure only after Saya has walked.",
        witness: "EE/EN",
        flaws: &[AimsAtMovedTreasure],
    },
    Misreading {
        name: "walks-before-drift",
        rule: "Saya first drifts with the mark under her, and then walks.",
        mistake: "It lets Saya walk before she drifts.",
        fix: "Apply her mark first, and choose her walk from the cell where it leaves her.",
        witness: "EE/EE",
        flaws: &[WalksBeforeDrift],
    },
    Misreading {
        name: "catches-mid-step",
        rule: "A catch counts only if both share a cell as a time begins.",
        mistake: "It counts a catch when Saya reaches the treasure before it drifts.",
        fix: "Compare the cells once a step, after the treasure has drifted.",
        witness: "EE/EW",
        flaws: &[CatchesMidStep],
    },
    Misreading {
        name: "wraps-around",
        rule: "A drift that would leave the maze is cancelled.",
        mistake: "It drifts both off one edge and onto the opposite one.",
        fix: "Check the bounds and stay put; do not take coordinates mod N.",
        witness: "EE/EE",
        flaws: &[WrapsAround],
    },
    Misreading {
        name: "clockwise-marks",
        rule: MARKS_TURN,
        mistake: "It turns the marks clockwise: E, S, W, N.",
        fix: "Number the marks E=0, W=1, S=2, N=3 and use (mark + t) mod 4.",
        witness: "EE/EW",
        flaws: &[ClockwiseMarks],
    },
    Misreading {
        name: "marks-turn-backwards",
        rule: MARKS_TURN,
        mistake: "It turns the marks backwards: E, N, S, W.",
        fix: "Number the marks E=0, W=1, S=2, N=3 and add the time; do not subtract it.",
        witness: "EE/EW",
        flaws: &[MarksTurnBackwards],
    },
    Misreading {
        name: "marks-turn-first",
        rule: "The input shows the marks at time 0, and the first moves use them as given.",
        mistake: "It turns the marks once before time 0.",
        fix: "Count time from 0, and turn the marks at the end of a step.",
        witness: "EE/EE",
        flaws: &[MarksTurnFirst],
    },
    Misreading {
        name: "frozen-marks",
        rule: MARKS_TURN,
        mistake: "It never turns the marks.",
        fix: "Number the marks E=0, W=1, S=2, N=3 and read (mark + t) mod 4 at time t.",
        witness: "EE/EW",
        flaws: &[FrozenMarks],
    },
    Misreading {
        name: "no-catch-at-start",
        rule: "With N = 1 both start in one cell, which is a catch at step 0.",
        mistake: "It looks for a catch only from time 1 on.",
        fix: "Compare the cells before the first move too.",
        witness: "E",
        flaws: &[NoCatchAtStart],
    },
    Misreading {
        name: "loop-ignores-time",
        rule: STATE,
        mistake: "It leaves the time mod 4 out of the state.",
        fix: "Add t mod 4 to the key: the same cells under other marks are no loop.",
        witness: "WE/SW",
        flaws: &[LoopIgnoresTime],
    },
    Misreading {
        name: "loop-ignores-treasure",
        rule: STATE,
        mistake: "It leaves the treasure out of the state.",
        fix: "Add the treasure's row and column to the key, and to its comparison.",
        witness: "WE/SW",
        flaws: &[LoopIgnoresTreasure],
    },
    Misreading {
        name: "loop-one-early",
        rule: "\"Impossible\" names the time at which a state comes for the second time.",
        mistake: "It reports a repeat one step early.",
        fix: "The state after the moves of time t belongs to time t + 1; print that.",
        witness: "EW/WN",
        flaws: &[LoopOneEarly],
    },
    Misreading {
        name: "no-loop-check",
        rule: "A chase that repeats a state by step 100 is \"Impossible\".",
        mistake: "It never says \"Impossible\".",
        fix: "Keep a set of (Saya's cell, treasure's cell, t mod 4), and stop at the first repeat.",
        witness: "EW/WN",
        flaws: &[NoLoopCheck],
    },
    Misreading {
        name: "stops-at-99",
        rule: LIMIT,
        mistake: "It gives up at step 99.",
        fix: "Test for both endings at t = 100 before you say \"Not sure.\"",
        witness: "NWEESNE/WEWENSW/WNWNSWW/NNSSSNS/NWNNNSW/SNSEWEN/EEEWSEN",
        flaws: &[StopsAt99],
    },
    Misreading {
        name: "runs-to-101",
        rule: LIMIT,
        mistake: "It plays on to step 101.",
        fix: "Say \"Not sure.\" as soon as the tests at t = 100 find nothing.",
        witness: "NEWSWEN/NWSNEEE/NSNSNSW/NSNWSWE/NNSNWSE/NNSNENW/EWWSSEE",
        flaws: &[RunsTo101],
    },
];
