//! Findings on what a solution keeps from one case to the next.

use super::Strength::{Exact, Incidental, Isolated};
use super::{Part, Told};
use crate::format::amount;

/// What is `Known` explains every wrong answer. Else some `mazes` got two answers, and that `is_all`
/// if no other answer is wrong.
#[derive(Clone)]
pub(crate) enum Kept {
    Known { leftover: Leftover, wrong: usize },
    Unknown { mazes: usize, after_larger: bool, is_all: bool },
    PassesAlone,
}

#[derive(Clone, Copy)]
pub(crate) enum Leftover {
    TurnedMarks,
    Steps,
    States,
    Verdict,
}

impl Kept {
    pub(super) fn told(&self) -> Told {
        let told = |code, strength, brief: &str| {
            Told::new(code, Part::BetweenCases, strength, brief.into())
        };
        let reset = "Look for something that is not reset for each case.";
        match *self {
            Self::Known { leftover, wrong } => {
                let clock = "Set your clock to 0 for each case.";
                let (code, brief, fix) = match leftover {
                    Leftover::TurnedMarks => {
                        ("kept-clock", "A later case starts with the marks already turned", clock)
                    }
                    Leftover::Steps => (
                        "kept-step-count",
                        "A later case goes on counting steps where the one before stopped",
                        clock,
                    ),
                    Leftover::States => (
                        "kept-states",
                        "It takes a state from an earlier case for a repeat",
                        "Clear all visited states for each case.",
                    ),
                    Leftover::Verdict => (
                        "kept-verdict",
                        "It repeats the verdict of the case before",
                        "Reset your result or flag for each case.",
                    ),
                };
                let wrong = amount(wrong, "wrong answer");
                told(code, Exact, brief)
                    .then(fix.into())
                    .shown_by(format!("This explains all of its {wrong}."))
            }
            Self::Unknown { mazes, after_larger, is_all } => {
                let (after, advice) = match after_larger {
                    true => (
                        "a larger maze",
                        "It may read what a larger maze left outside a smaller one.",
                    ),
                    false => ("other cases", reset),
                };
                let (strength, mazes) =
                    (if is_all { Isolated } else { Incidental }, amount(mazes, "maze"));
                told("kept-something", strength, "It keeps something between cases")
                    .then(advice.into())
                    .shown_by(format!("The answer to {mazes} changed after {after}."))
            }
            Self::PassesAlone => {
                told("passes-alone", Incidental, "The last case passes alone").then(reset.into())
            }
        }
    }
}
