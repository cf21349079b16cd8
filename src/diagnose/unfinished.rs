//! Why a solution did not run to a proper end.

use std::time::Duration;

use super::{Failure, Finding, Start, last_words};
use crate::format::counted;
use crate::part::Part;
use crate::trial::runner::{End, IDLE_LIMITS, OUTPUT_LIMIT};
use crate::trial::{Grade, Misprint};

/// The brief of a crash whose cause is not known.
pub(crate) const CRASHES: &str = "It crashes";

const CLOSING_0: &str = "Stop when the size is 0.";

pub(super) fn finding(failure: &Failure, time_limit: Duration) -> Finding {
    let trial = &failure.trial;
    let trips_on_0 = trial.answered_all() && failure.start == Start::Fails(trial.grade);
    let goes_on =
        trial.answered_all() && matches!(trial.reading.misprint, Some((_, Misprint::Surplus(_))));
    let always = match failure.blames_no_input() {
        true => {
            " Look at what it does before the first case, and whether it stops at the closing 0."
        }
        false => "",
    };
    let stderr = String::from_utf8_lossy(&trial.run.stderr);
    match &trial.run.end {
        End::TimedOut => out_of_time(failure, time_limit),
        End::OutOfMemory(limit) => {
            let text = format!(
                "It needs more than {} MB of memory. Look for a very large array, or a list that grows without end.",
                limit >> 20
            );
            Finding::new(Part::Memory, text).briefly("It needs too much memory")
        }
        End::Flooded if goes_on => Finding::new(
            Part::Input,
            format!("It goes on printing after the last case. {CLOSING_0}"),
        ),
        End::Flooded => Finding::new(
            Part::Output,
            format!(
                "It prints more than {} MiB. Look for a loop that prints and never ends.",
                OUTPUT_LIMIT >> 20
            ),
        ),
        End::Failed(status) if trial.answered_all() && stderr.is_empty() => Finding::new(
            Part::Output,
            format!("Its answers are right, but it ends with {status}. Return 0 from main."),
        )
        .briefly("It does not return 0"),
        End::Failed(status) | End::Crashed(status) if goes_on => Finding::new(
            Part::Input,
            format!("It goes on after the last case. Then it ends with {status}. {CLOSING_0}"),
        ),
        End::Crashed(status) if trips_on_0 => Finding::new(
            Part::Input,
            format!("It crashes after the last answer, with {status}. {CLOSING_0}"),
        )
        .briefly("It crashes after the last answer"),
        End::Failed(status) | End::Crashed(status) => {
            let told =
                last_words::sanitizer_faults(&stderr).into_iter().next().map(|fault| fault.finding);
            let mut finding =
                told.or_else(|| last_words::exception(&stderr)).unwrap_or_else(|| {
                    let advice = match stderr.is_empty() {
                        _ if status.contains("stack overflow") => {
                            " Look for endless recursion, or a huge local array."
                        }
                        true => " Look for an index out of bounds, or a division by 0.",
                        false => "",
                    };
                    Finding::new(Part::Memory, format!("It ends with {status}.{advice}"))
                        .briefly(CRASHES)
                });
            finding.text += always;
            finding
        }
        End::Finished(_) | End::Unseen => unreachable!("the run is unfinished"),
    }
}

/// How it fails, to be followed by "only when".
pub(super) fn verb(grade: Grade) -> &'static str {
    match grade {
        Grade::TimeLimit => "It runs out of time",
        Grade::MemoryLimit => "It runs out of memory",
        Grade::OutputLimit => "It prints without end",
        _ => "It crashes",
    }
}

fn out_of_time(failure: &Failure, limit: Duration) -> Finding {
    let trial = &failure.trial;
    // The run may have had a shorter limit, so its own two times tell which one it passed.
    let running = match trial.run.idle > IDLE_LIMITS * trial.run.cpu.unwrap_or(limit) {
        true => {
            format!("It slept or waited for more than {} s", (IDLE_LIMITS * limit).as_secs_f64())
        }
        false => format!("It needed more than {} s", limit.as_secs_f64()),
    };
    let (part, brief, text) = match (failure.start, trial.right().len()) {
        (Start::Slow(time), _) => (
            Part::Time,
            "It is slow to start",
            format!(
                "Its start-up is slow: it takes {:.1} s on an input with no case, and the limit is {} s. Do less \
             before the first case, or raise --time-limit.",
                time.as_secs_f64(),
                limit.as_secs_f64()
            ),
        ),
        (Start::Fails(Grade::TimeLimit), _) if trial.answered_all() => (
            Part::Input,
            "It does not stop at the closing 0",
            format!("{running}, with every answer printed. {CLOSING_0}"),
        ),
        (Start::Fails(Grade::TimeLimit), _) => (
            Part::Time,
            "It never ends",
            format!(
                "{running}, and does not end when it has no case to solve. {CLOSING_0} If its start-up is \
             just very slow, raise --time-limit."
            ),
        ),
        (_, 1) => (
            Part::Time,
            "It does not finish one case",
            format!("{running} on one case. Look for a loop that never ends."),
        ),
        (_, cases) => (
            Part::Time,
            "It is too slow",
            format!(
                "{running} on {}. Look for slow work in each case, such as clearing a large array.",
                counted(cases, "case")
            ),
        ),
    };
    Finding::new(part, text).briefly(brief)
}
