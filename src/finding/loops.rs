//! Details of a wrong loop test.

use super::{Part, Strength, Told};
use crate::chase::State;
use crate::format::{amount, grouped, listed};

/// More lengths are told as a range.
const LISTED_LENGTHS: usize = 6;

/// A state comes with its step. `fields` are places among the four coordinates and the time; unless
/// it `always` ignores them, it has played past such a likeness too. `lengths` rise.
#[derive(Clone)]
pub(crate) enum Loop {
    Confuses { then: (u64, State), now: (u64, State) },
    PrintsFirstVisit,
    False { count: usize, shown: Option<(u64, State)> },
    Ignores { fields: Vec<usize>, count: usize, always: bool },
    Misses { count: usize, of: usize, lengths: Vec<u64>, longest_found: Option<u64> },
    Late { count: usize, least: u64, most: u64 },
}

impl Loop {
    pub(super) fn told(&self) -> Told {
        let cells = |State { saya, treasure, .. }| format!("Saya {saya}, treasure {treasure}");
        let told = |code, brief| Told::new(code, Part::Loop, Strength::Supporting, brief);
        match *self {
            Self::Confuses { then: (first, then), now: (again, now) } => {
                let (is_in_phase, then, now) = (then.phase == now.phase, cells(then), cells(now));
                let brief = format!(
                    "It takes the state at step {again} ({now}) for the one at step {first} ({then})"
                );
                let told = told("confused-states", brief);
                if is_in_phase { told } else { told.then("The times differ mod 4.".into()) }
            }
            Self::PrintsFirstVisit => told(
                "first-visit-step",
                "It prints the step of the first visit, not of the repeat".into(),
            ),
            Self::False { count, shown } => {
                let chases = amount(count, "chase");
                let brief =
                    format!("In {chases} it says \"Impossible\" before any state has come twice");
                let told = told("false-loops", brief);
                let Some((step, state)) = shown else { return told };
                told.then(format!("Below, the state at step {step} ({}) is new.", cells(state)))
            }
            Self::Ignores { ref fields, count, always } => {
                let name = |&at: &usize| *State::COORDINATES.get(at).unwrap_or(&"the time mod 4");
                let (names, loops) = (listed(fields.iter().map(name)), amount(count, "false loop"));
                let brief = match always {
                    true => format!(
                        "It ignores {names}: each of its {loops} is a repeat of the rest of the state"
                    ),
                    false => format!("Each of its {loops} is an earlier state in all but {names}"),
                };
                told("ignored-fields", brief)
            }
            Self::Misses { count, of, ref lengths, longest_found } => {
                let (shortest, longest) = (lengths[0], lengths[lengths.len() - 1]);
                let which = match longest_found {
                    None => String::new(),
                    Some(found) if found < shortest => {
                        format!(": all that are longer than {found} steps")
                    }
                    _ if lengths.len() <= LISTED_LENGTHS => {
                        format!(", of length {}", listed(lengths))
                    }
                    _ => format!(", of lengths from {shortest} to {longest}"),
                };
                let (count, loops) = (grouped(count), amount(of, "loop"));
                told("missed-loops", format!("It misses {count} of {loops}{which}"))
            }
            Self::Late { count, least, most } => {
                let from = if least == most { String::new() } else { format!("{least} to ") };
                let (loops, steps) = (amount(count, "loop"), amount(most as usize, "step"));
                told("late-loops", format!("It reports {loops} too late, by {from}{steps}"))
            }
        }
    }
}
