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
