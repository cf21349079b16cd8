//! Why a solution did not run to a proper end.

use std::time::Duration;

use super::Finding;
use crate::format::counted;
use crate::part::Part;
use crate::trial::runner::{End, OUTPUT_LIMIT};
use crate::trial::{Misprint, Trial};

const CLOSING_0: &str = "Stop when the size is 0.";

/// Also gives the words for how it fails.
pub(super) fn finding(trial: &Trial, time_limit: Duration) -> (Finding, &'static str) {
    let goes_on =
        trial.answered_all() && matches!(trial.reading.misprint, Some((_, Misprint::Surplus(_))));
    let (part, text, fails) = match &trial.run.end {
        End::TimedOut => {
            let running = format!("It was still running after {} s", time_limit.as_secs_f64());
            let (part, text) = match trial.right.len() {
                _ if trial.answered_all() => {
                    (Part::Input, format!("{running}, with every answer printed. {CLOSING_0}"))
                }
                1 => {
                    (Part::Time, format!("{running} on one case. Look for a loop that never ends."))
                }
                cases => (
                    Part::Time,
                    format!(
                        "{running} on {}. Look for slow work in each case, such as clearing a large array.",
                        counted(cases, "case")
                    ),
                ),
            };
            (part, text, "It runs out of time")
        }
        End::Flooded => {
            let flood = format!("It printed more than {} MiB", OUTPUT_LIMIT >> 20);
            let (part, text) = match goes_on {
                true => {
                    (Part::Input, format!("{flood}, and went on after the last case. {CLOSING_0}"))
                }
                false => {
                    (Part::Output, format!("{flood}. Look for a loop that prints and never ends."))
                }
            };
            (part, text, "It prints without end")
        }
        End::Failed(status) if trial.answered_all() && trial.run.stderr.is_empty() => (
            Part::Output,
            format!("Its answers are right, but it ends with {status}. Return 0 from main."),
            "It fails",
        ),
        End::Failed(status) | End::Crashed(status) if goes_on => (
            Part::Input,
            format!("It goes on after the last case, and ends with {status}. {CLOSING_0}"),
            "It crashes",
        ),
        End::Failed(status) | End::Crashed(status) => {
            let advice = if trial.run.stderr.is_empty() {
                " Look for an index out of bounds, or a division by 0."
            } else {
                ""
            };
            (Part::Memory, format!("It crashes, with {status}.{advice}"), "It crashes")
        }
        End::Finished(_) | End::Unseen => unreachable!("the run is unfinished"),
    };
    (Finding::new(part, text), fails)
}
