//! The verdicts that a judge gives.

/// A judge's verdict on a solution, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// The output is right.
    Accepted,
    /// Only its white space is wrong.
    Presentation,
    /// More than its white space is wrong.
    WrongAnswer,
    /// It ended in failure.
    RuntimeError,
    /// It printed too much.
    OutputLimit,
    /// It took too long.
    TimeLimit,
    /// It took too much memory.
    MemoryLimit,
    /// Its source does not build.
    CompileError,
}

impl Grade {
    /// The usual abbreviation, and what it stands for.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "accepted"),
            Self::Presentation => ("PE", "presentation error"),
            Self::WrongAnswer => ("WA", "wrong answer"),
            Self::RuntimeError => ("RE", "runtime error"),
            Self::OutputLimit => ("OLE", "output limit exceeded"),
            Self::TimeLimit => ("TLE", "time limit exceeded"),
            Self::MemoryLimit => ("MLE", "memory limit exceeded"),
            Self::CompileError => ("CE", "compile error"),
        }
    }

    /// Whether the solution ran to a proper end, so that its output is all that it has to say.
    pub(crate) fn is_finished(self) -> bool {
        self <= Self::WrongAnswer
    }
}
