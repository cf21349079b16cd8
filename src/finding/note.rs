//! What another judge may see differently.

use super::{Finding, on_line};

/// Sizes are in MB. A `Harmless` fault is one that a sanitizer found in an accepted solution.
#[derive(Clone)]
pub(crate) enum Note {
    LenientJudges,
    StartsCommand { line: Option<usize> },
    LargeStack { usual: u64, given: u64 },
    OverContestMemory { used: u64, allowed: u64 },
    Harmless(Finding),
}

impl Note {
    /// Its point in one sentence, and what follows that.
    pub fn told(&self) -> (String, String) {
        match self {
            Self::LenientJudges => (
                "Only the white space at the very end is wrong.".into(),
                "Many judges accept that.".into(),
            ),
            Self::StartsCommand { line } => (
                on_line(
                    *line,
                    "Judges refuse a program that starts a command, as system(\"pause\") does."
                        .into(),
                ),
                "Take that call out.".into(),
            ),
            Self::LargeStack { usual, given } => (
                format!("It needs more than {usual} MB of stack."),
                format!(
                    "It has {given} MB here, but other judges give less. Make large arrays global or static."
                ),
            ),
            Self::OverContestMemory { used, allowed } => (
                format!("It used {used} MB, and the contest allows {allowed}."),
                format!("Add --memory-limit {allowed} to judge that too."),
            ),
            Self::Harmless(fault) => (
                on_line(fault.line, fault.told().text),
                "It passed here, but may fail elsewhere.".into(),
            ),
        }
    }

    pub fn text(&self) -> String {
        let (point, more) = self.told();
        format!("{point} {more}")
    }
}
