//! The languages that solutions are written in.

/// The language of a solution, to show it a line of code in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// C or C++, and any language that is not known.
    #[default]
    C,
    /// Java.
    Java,
    /// Python.
    Python,
    /// Rust.
    Rust,
}
