//! The languages that solutions are written in.

/// The language of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// C.
    C,
    /// C++.
    Cpp,
    /// Java.
    Java,
    /// Python.
    Python,
    /// Rust.
    Rust,
}

/// What a language gets beyond the limits, for its virtual machine.
pub struct Allowance {
    /// Multiplies the time limit.
    pub time_factor: u32,
    /// Adds to the memory limit.
    pub megabytes: u64,
}

impl Language {
    /// By the ending of a file's name, in either letter case.
    pub fn of(ending: &str) -> Option<Self> {
        match ending.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    /// What a source in this language gets.
    pub fn allowance(self) -> Allowance {
        match self {
            Self::Java => Allowance { time_factor: 2, megabytes: 128 },
            Self::Python => Allowance { time_factor: 2, megabytes: 32 },
            Self::C | Self::Cpp | Self::Rust => Allowance { time_factor: 1, megabytes: 0 },
        }
    }
}
