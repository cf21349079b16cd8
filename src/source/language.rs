//! What is known of a programming language. `languages/` has the values.

use std::ffi::OsString;

use super::phrases::Phrases;
use crate::diagnose::finding::Finding;
use crate::text::Text;

pub(crate) type Words = &'static [&'static str];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Family {
    C,
    Cpp,
    Java,
    Python,
    Rust,
}

pub(crate) struct Language {
    pub(super) name: &'static str,
    pub family: Family,
    /// Of a file's name. The first is the usual one.
    pub endings: Words,
    /// Matches a line that only a source in this language has, or in one that is tried before it.
    pub(super) sign: &'static str,
    /// How the name of a command starts that runs such a program.
    pub interpreter: Option<&'static str>,
    /// The line that makes a solution log its chase.
    pub log_line: &'static str,

    pub(super) grammar: tree_sitter_language::LanguageFn,
    /// Changes what the grammar would trip on, and keeps every byte in its place.
    pub(super) for_parser: fn(&str) -> String,
    /// The grammar's kinds of node that have each role.
    pub(super) roles: &'static [(Role, &'static str)],
    /// If not, a variable begins where it is first set, and a block is its indent.
    pub has_declarations: bool,
    pub(super) phrases: Phrases,
    pub quick: QuickBuild,
    /// Changes what would not hold for a copy in UTF-8.
    pub(super) for_copy: fn(String) -> String,
    /// Words that open a file when a name follows them.
    pub(super) file_words: Words,
    pub has_preprocessor: bool,

    /// The variable that can name the compiler, the compilers to look for, and how to get one.
    pub(super) variable: Option<&'static str>,
    pub(super) compilers: Words,
    pub(super) install: &'static Text,
    /// The flag for each standard to try, if a compiler does not know the one before.
    pub(super) standards: Words,
    /// A later standard, which only some judges offer.
    pub(super) newer_standard: Words,
    /// What judges usually give before the source, and after it.
    pub(super) flags: Words,
    pub(super) link_flags: Words,
    /// The flags that turn warnings on, and off.
    pub(super) warnings: Option<[&'static str; 2]>,
    pub(super) has_sanitizers: bool,
    /// A program that any working compiler builds.
    pub(super) trivial: &'static str,
    /// A program that is right at least for an input with no case.
    pub right: &'static str,

    pub(super) machine: Option<Machine>,
    /// Reads what a program says as it stops.
    pub(super) exception: fn(&str) -> Option<Finding>,
}

/// A virtual machine or an interpreter, which needs more than the limits.
pub(super) struct Machine {
    pub more_megabytes: u64,
    /// Its flags for a memory limit in MB.
    pub flags: fn(u64) -> Vec<String>,
    /// What it says when it holds a program to that limit itself.
    pub out_of_memory: Option<&'static str>,
}

/// What a node is. Each language lists the kinds of node that have each role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Class,
    Function,
    Block,
    Declaration,
    If,
    Loop,
    /// `return`, `break`, `continue` or `goto`.
    Jump,
    /// An expression that stands alone.
    Statement,
    Assignment,
    Call,
    Arguments,
    Binary,
    Unary,
    Index,
    Member,
    List,
    Parentheses,
    Name,
    Number,
    Text,
    Letter,
    Comment,
    Other,
}

impl Language {
    pub fn time_factor(&self) -> u32 {
        if self.machine.is_some() { 2 } else { 1 }
    }
}

/// How many versions of a source are built and run in little time.
pub(crate) struct QuickBuild {
    pub flags: Words,
    /// What gives the number of the alternative that place `$1` takes.
    pub switch: &'static str,
    /// Whether `if` gives a value, as `? :` does elsewhere.
    pub has_if_values: bool,
    /// Whether it has to be known as the source is built.
    pub is_constant: fn(Initial) -> bool,
    /// Adds the switch to a text, and keeps the numbers of its lines.
    pub with_switch: fn(&'static Language, String) -> String,
    /// A text that builds sooner, if it builds at all.
    pub lighter: fn(&str) -> Option<String>,
    /// Whether the compiler names no other error while there is one in the syntax.
    pub stops_at_syntax: bool,
    pub driver: Driver,
    /// About how many versions can be tried in the time of one more build.
    pub build_cost: usize,
}

/// What runs many versions in one process, where a process is slow to start.
#[derive(Clone, Copy)]
pub(crate) enum Driver {
    None,
    /// It is built with the source, and this makes the command start it.
    Inside(fn(&mut Vec<OsString>)),
    /// This program is given each version as a whole text.
    OfTexts(&'static str),
}

/// The first value in a declaration, or an item of it.
pub(crate) struct Initial<'a> {
    pub declaration: &'a str,
    pub is_local: bool,
    pub is_whole: bool,
    pub role: Role,
}
