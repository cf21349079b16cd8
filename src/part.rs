//! The parts of a solution that a mistake can be in.

/// Where a contestant should look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    Input,
    Output,
    /// The start, drifting, walking, and the turning of the marks.
    Moves,
    Catch,
    Loop,
    Limit,
    BetweenCases,
    Memory,
    Time,
}

impl Part {
    /// Its name in JSON.
    pub fn name(self) -> String {
        self.title().to_lowercase().replace(' ', "-")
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
