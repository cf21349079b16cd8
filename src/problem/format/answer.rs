//! Writes answers as the judge expects them.

use crate::problem::outcome::Outcome;

/// What comes before the case number.
pub const ANSWER_OPENING: &str = "Case ";

/// What comes after the case number.
pub fn answer_closing(outcome: Outcome) -> String {
    format!(":\n{outcome}\n\n")
}

/// A whole output.
pub fn answers_text(outcomes: impl IntoIterator<Item = Outcome>) -> String {
    let answer =
        |(case, outcome): (u64, _)| format!("{ANSWER_OPENING}{case}{}", answer_closing(outcome));
    (1..).zip(outcomes).map(answer).collect()
}
