//! The parts of a solution that a mistake can be in.

use crate::text::Text;

/// Where a contestant should look. JSON has these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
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
    /// A read or write out of bounds, or too much memory.
    Memory,
    /// Too much time.
    Time,
    /// An exception or a crash that memory may have no part in.
    Crash,
    /// A pitfall of the programming language, which could be in any part.
    Code,
}

impl Part {
    /// Whether it is one of the tests that end a chase.
    pub fn is_ending(self) -> bool {
        matches!(self, Self::Catch | Self::Loop | Self::Limit)
    }

    pub fn title(self) -> Text {
        match self {
            Self::Input => text!("Input", "读入"),
            Self::Output => text!("Output", "输出"),
            Self::Moves => text!("Moves", "移动"),
            Self::Catch => text!("Catch", "判断抓到"),
            Self::Loop => text!("Loop", "判重"),
            Self::Limit => text!("Limit", "步数上限"),
            Self::BetweenCases => text!("Between cases", "多测清空"),
            Self::Memory => text!("Memory", "内存"),
            Self::Time => text!("Time", "时间"),
            Self::Crash => text!("Crash", "崩溃"),
            Self::Code => text!("Code", "代码"),
        }
    }
}
