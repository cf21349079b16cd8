//! Findings on the chase itself: an exact mistake, or the part that the answers point to.

use super::Strength::{Exact, Inferred, Supporting};
use super::{Part, Told};
use crate::Verdict;
use crate::format::{amount, grouped};
use crate::rules::Slip;
use crate::thresholds::WRONG_FOR_A_PART;

/// `wrong` counts the answers that a finding rests on. The moves are right if the fault is in another
/// `part`, and enough of the endings that it `said` with one verdict are true.
#[derive(Clone)]
pub(crate) enum Chase {
    Exact(&'static Slip),
    Blamed { blame: Blame, wrong: usize },
    NearTheLimit { wrong: usize, shorter: usize },
    SizeOne,
    MovesAreRight { part: Part, verdict: Verdict, said: usize, agreeing: usize },
}

#[derive(Clone, Copy)]
pub(crate) enum Blame {
    Moves,
    LoopTest,
    /// The shortest chase that it gives up on ends at this step.
    GivesUp(u64),
    EarlyCatch,
    CatchTest,
}

impl Chase {
    pub(super) fn told(&self) -> Told {
        match *self {
            Self::Exact(slip) => {
                let point = "It answers as the solution published online does".into();
                let told =
                    Told::new(slip.code, slip.part, Exact, point).in_full(slip.mistake.clone());
                // Every other mistake is one sentence already.
                if slip.is_published() {
                    told
                } else {
                    Told { brief: slip.mistake.clone(), ..told }
                }
            }
            Self::Blamed { blame, wrong } if wrong < WRONG_FOR_A_PART => {
                let few = amount(wrong, "wrong answer");
                blame.told(wrong).shown_by(format!("This is not certain: it rests on only {few}."))
            }
            Self::Blamed { blame, wrong } => blame.told(wrong),
            Self::NearTheLimit { wrong, shorter } => {
                let (wrong, shorter) = (amount(wrong, "chase"), amount(shorter, "shorter chase"));
                wrong_limit("wrong-near-limit").shown_by(format!(
                    "It gets {wrong} wrong that last to about step 100, and {shorter} right."
                ))
            }
            Self::SizeOne => Told::new("size-one", Part::Catch, Inferred, "N = 1 is wrong".into())
                .then("Both start on one cell, and that is a catch at step 0.".into()),
            Self::MovesAreRight { part, verdict, said, agreeing } => {
                let endings = if verdict == Verdict::Caught { "catches" } else { "loops" };
                let (all, agreeing) =
                    (if agreeing == said { "all " } else { "" }, grouped(agreeing));
                let brief = format!("Your moves are right: {all}{agreeing} {endings} agree");
                Told::new("moves-are-right", part, Supporting, brief)
            }
        }
    }
}

impl Blame {
    fn told(self, wrong: usize) -> Told {
        let chases = amount(wrong, "chase");
        let wrong_catch = |code| {
            Told::new(code, Part::Catch, Inferred, "Its catch test is wrong".into())
                .then("Look at how you test that both are on one cell.".into())
        };
        match self {
            Self::Moves => wrong_moves(Inferred)
                .then("Look at how you start, drift, walk and turn the marks.".into())
                .shown_by(format!("In {chases}, its answers do not fit the true moves.")),
            Self::LoopTest => {
                Told::new("wrong-loop-test", Part::Loop, Inferred, "Its loop test is wrong".into())
                    .then("Look at how you store and compare states.".into())
            }
            Self::GivesUp(step) => wrong_limit("gives-up-early").shown_by(format!(
                "It says \"Not sure.\" for {chases} that end in time, one at step {step}."
            )),
            Self::EarlyCatch => wrong_catch("early-catch").shown_by(format!(
                "Each wrong answer is a catch that comes too early, in {chases}."
            )),
            Self::CatchTest => wrong_catch("wrong-catch-test")
                .shown_by(format!("It is wrong about the catch in {chases}.")),
        }
    }
}

pub(super) fn wrong_moves(strength: super::Strength) -> Told {
    Told::new("wrong-moves", Part::Moves, strength, "Its moves are wrong".into())
}

pub(super) fn wrong_limit(code: &'static str) -> Told {
    Told::new(code, Part::Limit, Inferred, "Its step limit is wrong".into())
        .then("Look at when you give up: step 100 is the last that counts.".into())
}
