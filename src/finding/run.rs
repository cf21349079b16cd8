//! Findings on how a run goes: it crashes, passes a limit, or differs from the last.

use std::time::Duration;

use super::Strength::{Incidental, Isolated, Observed};
use super::{Part, Told};
use crate::format::counted;
use crate::judge::{Exit, IDLE_LIMITS, OUTPUT_LIMIT};

/// `GoesOn` has no exit if it prints until it is stopped. `OutOfTime` has no cases if it does not
/// end even with none. Memory is in bytes.
#[derive(Clone)]
pub(crate) enum Run {
    Flaky,
    TripsOnBlankLine,
    OutOfMemory { limit: u64 },
    Floods,
    GoesOn { exit: Option<Exit> },
    ExitCode { exit: Exit },
    CrashesAtTheEnd { exit: Exit },
    Crashes { exit: Exit, is_silent: bool },
    CrashesWithNoCase,
    SlowStart { time: Duration, limit: Duration },
    OutOfTime { limit: Duration, is_asleep: bool, cases: usize, answered_all: bool },
}

impl Run {
    pub(super) fn told(&self) -> Told {
        let seen = |code, part, brief: &str| Told::new(code, part, Observed, brief.into());
        let stop = "Stop when the size is 0.";
        match self {
            Self::Flaky => {
                let brief = "The same input gave different results on different runs";
                Told::new("flaky", Part::Memory, Isolated, brief.into()).then(
                    "Look for a variable with no first value, a read out of bounds, or randomness."
                        .into(),
                )
            }
            Self::TripsOnBlankLine => {
                let brief =
                    "It passes without the blank line after a maze, but one may follow any maze";
                Told::new("blank-line", Part::Input, Isolated, brief.into())
                    .then("Read words, not lines.".into())
            }
            Self::OutOfMemory { limit } => {
                seen("too-much-memory", Part::Memory, "It needs too much memory")
                    .in_full(format!("It needs more than {} MB of memory.", limit >> 20))
                    .then("Look for a very large array, or a list that grows without end.".into())
            }
            Self::Floods => seen("endless-output", Part::Output, "It prints without end")
                .in_full(format!("It prints more than {} MiB.", OUTPUT_LIMIT >> 20))
                .then("Look for a loop that prints and never ends.".into()),
            Self::GoesOn { exit } => {
                let told =
                    seen("reads-past-the-end", Part::Input, "It goes on after the last case");
                let Some(exit) = exit else { return told.then(stop.into()) };
                told.then(stop.into()).shown_by(format!("Then it ends with {exit}."))
            }
            Self::ExitCode { exit } => seen("exit-code", Part::Output, "It does not return 0")
                .in_full(format!(
                    "Its answers are right, but it ends with {exit}. Return 0 from main."
                )),
            Self::CrashesAtTheEnd { exit } => {
                seen("crash-at-the-end", Part::Input, "It crashes after the last answer")
                    .in_full(format!("It crashes after the last answer, with {exit}. {stop}"))
            }
            Self::Crashes { exit, is_silent } => {
                let told = seen("crash", Part::Memory, "It crashes")
                    .in_full(format!("It ends with {exit}."));
                match (exit.is_out_of_stack, is_silent) {
                    (true, _) => told.then(super::code::STACK_ADVICE.into()),
                    (_, true) => {
                        told.then("Look for an index out of bounds, or a division by 0.".into())
                    }
                    _ => told,
                }
            }
            Self::CrashesWithNoCase => {
                let brief = "It fails even with no case to solve";
                Told::new("fails-at-start", Part::Memory, Incidental, brief.into()).then(
                    "Look at what it does before the first case, and whether it stops at the closing 0.".into(),
                )
            }
            Self::SlowStart { time, limit } => {
                let (time, limit) = (time.as_secs_f64(), limit.as_secs_f64());
                seen("slow-start", Part::Time, "Its start-up is slow")
                    .then("Do less before the first case, or raise --time-limit.".into())
                    .shown_by(format!(
                        "It takes {time:.1} s on an input with no case, and the limit is {limit} s."
                    ))
            }
            &Self::OutOfTime { limit, is_asleep, cases, answered_all } => {
                let ran = match is_asleep {
                    true => format!(
                        "It slept or waited for more than {} s",
                        (IDLE_LIMITS * limit).as_secs_f64()
                    ),
                    false => format!("It needed more than {} s", limit.as_secs_f64()),
                };
                match cases {
                    0 if answered_all => {
                        seen("reads-past-the-end", Part::Input, "It goes on after the last case")
                            .then(stop.into())
                            .shown_by(format!("{ran}, with every answer printed."))
                    }
                    0 => seen("never-ends", Part::Time, "It never ends")
                        .then(format!(
                            "{stop} If its start-up is just very slow, raise --time-limit."
                        ))
                        .shown_by(format!("{ran}, and does not end when it has no case to solve.")),
                    1 => seen("endless-case", Part::Time, "It does not finish one case")
                        .then("Look for a loop that never ends.".into())
                        .shown_by(format!("{ran} on one case.")),
                    _ => seen("too-slow", Part::Time, "It is too slow")
                        .then(
                            "Look for slow work in each case, such as clearing a large array."
                                .into(),
                        )
                        .shown_by(format!("{ran} on {}.", counted(cases, "case"))),
                }
            }
        }
    }
}
