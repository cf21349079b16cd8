//! The parts of a solution that a mistake can be in.

/// Where a contestant should look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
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
    /// Its name in JSON.
    pub(crate) fn name(self) -> String {
        self.title().to_lowercase().replace(' ', "-")
    }

    pub(crate) fn title(self) -> &'static str {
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
