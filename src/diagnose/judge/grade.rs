//! The verdicts that a judge gives.

use crate::text::Text;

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
    pub fn names(self) -> (&'static str, Text) {
        match self {
            Self::Accepted => ("AC", text!("accepted", "通过")),
            Self::Presentation => ("PE", text!("presentation error", "格式错误")),
            Self::WrongAnswer => ("WA", text!("wrong answer", "答案错误")),
            Self::RuntimeError => ("RE", text!("runtime error", "运行时错误")),
            Self::OutputLimit => ("OLE", text!("output limit exceeded", "输出超限")),
            Self::TimeLimit => ("TLE", text!("time limit exceeded", "时间超限")),
            Self::MemoryLimit => ("MLE", text!("memory limit exceeded", "内存超限")),
            Self::CompileError => ("CE", text!("compile error", "编译错误")),
        }
    }

    /// Whether the solution ran to a proper end, so that its output is all that it has to say.
    pub(crate) fn is_finished(self) -> bool {
        self <= Self::WrongAnswer
    }
}
