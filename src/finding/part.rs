//! The parts of a solution that a mistake can be in.

/// Where a contestant should look. JSON has these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Part {
    /// Reading the cases.
    Input,
    /// Printing the answers.
    Output,
    /// The start, drifting, walking, and the turning of the marks.
    Moves,
    /// The test for a catch.
    Catch,
    /// The test for a repeat.
    Loop,
    /// Giving up at step 100.
    Limit,
    /// What is kept from one case to the next.
    BetweenCases,
    /// A crash, a read or write out of bounds, or too much memory.
    Memory,
    /// Too much time.
    Time,
}

impl Part {
    /// Whether it is one of the tests that end a chase.
    pub fn is_ending(self) -> bool {
        matches!(self, Self::Catch | Self::Loop | Self::Limit)
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Input => "Input",
            Self::Output => "Output",
            Self::Moves => "Moves",
            Self::Catch => "Catch",
            Self::Loop => "Loop",
            Self::Limit => "Limit",
            Self::BetweenCases => "Between cases",
            Self::Memory => "Memory",
            Self::Time => "Time",
        }
    }
}
