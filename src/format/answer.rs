//! Writes answers as the judge expects them, or as JSON Lines.

use crate::outcome::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum AnswerFormat {
    /// `Case k:`, the answer and a blank line
    Judge,
    /// One JSON object a case
    Json,
}

impl AnswerFormat {
    /// What comes before the case number.
    pub fn opening(self) -> &'static str {
        match self {
            Self::Judge => "Case ",
            Self::Json => "{\"case\":",
        }
    }

    /// What comes after the case number.
    pub fn closing(self, size: usize, outcome: Outcome) -> String {
        match self {
            Self::Judge => format!(":\n{outcome}\n\n"),
            Self::Json => {
                let (verdict, step) = (outcome.verdict.name(), outcome.step);
                format!(",\"size\":{size},\"verdict\":\"{verdict}\",\"step\":{step}}}\n")
            }
        }
    }

    pub fn answer(self, case: u64, size: usize, outcome: Outcome) -> String {
        format!("{}{case}{}", self.opening(), self.closing(size, outcome))
    }
}
