//! What new code looks like in one programming language. `languages/` has the values.

/// In each phrase `$1`, `$2` and so on stand for its parts, and a tab for one indent.
pub(crate) struct Phrases {
    /// What ends a statement.
    pub(super) end: &'static str,
    pub(super) and: &'static str,
    pub(super) or: &'static str,
    pub yes: &'static str,
    /// What stands before `if` in the second branch of a chain.
    pub otherwise: &'static str,
    /// An `if` with one statement, and with more.
    pub(super) when: [&'static str; 2],
    /// Of a type, a name and a value.
    pub(super) declaration: &'static str,
    pub(super) table: &'static str,
    pub(super) choice: &'static str,
    pub(super) absolute: &'static str,
    /// Keeps `$1` from 0 to below `$2`.
    pub clamp: &'static str,
    pub(super) square: &'static str,
    /// What prints a line, and one with a number between two texts. The first whose word the source
    /// has is taken, or else the last.
    pub(super) prints: &'static [[&'static str; 3]],
    /// What prints `@` and some values to standard error; a value in its format, and as an argument.
    pub(super) log: [&'static str; 3],
    /// A statement that does nothing, and has the text `$1`.
    pub(super) idle: &'static str,
    /// A function `$1` that stores the state of a time in `$2`, and tells whether it is a repeat.
    /// With none, no part of a source is rewritten.
    pub repeats: Option<&'static str>,
    /// Whether a function can stand outside a class.
    pub has_free_functions: bool,
    /// Whether a state is a tuple, and not one number.
    pub has_tuples: bool,
    /// What may follow the name of a cell of no stated type, to give a coordinate.
    pub coordinates: &'static [&'static str],
    /// Statements that may empty the array `$1`, and the header that they need.
    pub wipes: (&'static [&'static str], Option<&'static str>),
    /// What copies a list, where a plain `=` shares it.
    pub copy: Option<&'static str>,
    /// Groups of words that are written for each other, beside those that all languages have.
    pub confused: &'static [&'static str],
    /// Types that may be too narrow, each with a wider one.
    pub wider: &'static [[&'static str; 2]],
    /// What tells whether the text `$1` is blank.
    pub(super) is_blank: &'static str,
    /// Calls that read a line, each with what skips blank ones in its place. `$1` is the call, and
    /// `$2` what it is called on.
    pub skipping: &'static [[&'static str; 2]],
    /// What makes `min` and `sort` look at the first item of a tuple alone.
    pub by_first: Option<&'static str>,
}
