//! All that differs by programming language. To add one, write a file here and list it in [`ALL`].

mod c;
mod java;
mod python;
mod rust;

use std::ffi::OsString;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

pub(crate) use c::{C, CPP};

use super::Trouble;
use super::build::Build;
use super::code::Code;
use super::last_words::pattern;
use super::pitfalls::Sighting;
use super::syntax::Role;
use super::toolchain::{Ask, Toolchain};
use crate::diagnose::finding::Finding;
use crate::text::Text;

/// The first that knows an exception in standard error names it.
pub(crate) static ALL: [&Language; 5] = [&C, &c::CPP, &java::JAVA, &rust::RUST, &python::PYTHON];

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
    sign: &'static str,
    /// How the name of a command starts that runs such a program.
    pub interpreter: Option<&'static str>,
    /// The line that makes a solution log its chase.
    pub log_line: &'static str,

    pub(super) grammar: tree_sitter_language::LanguageFn,
    /// Changes what the grammar would trip on, and keeps every byte in its place.
    pub(super) for_parser: fn(&str) -> String,
    /// The grammar's kinds of node that have each role.
    pub(super) roles: &'static [(Role, &'static str)],
    /// The square of `x`.
    pub square: &'static str,
    /// Finds its pitfalls in a source, and in what the compiler said.
    pub(super) pitfalls: fn(&Code, &str) -> Vec<Sighting>,
    /// Changes what would not hold for a copy in UTF-8.
    pub(super) for_copy: fn(String) -> String,
    /// Words that open a file when a name follows them.
    pub(super) file_words: Words,
    pub has_preprocessor: bool,

    /// The variable that can name the compiler, the compilers to look for, and how to get one.
    pub(super) variable: Option<&'static str>,
    pub(super) compilers: Words,
    pub(super) install: &'static Text,
    /// Finds the real compiler and its files, by asking the one that was found.
    pub(super) locate: fn(&mut Toolchain, Ask),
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
    /// The copy's name, without its ending.
    pub(super) stem: fn(&Code) -> String,
    /// The command that runs what was built.
    pub(super) command: fn(&Build) -> Result<Vec<OsString>, Trouble>,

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

/// What most languages share.
const NATIVE: Language = Language {
    name: "",
    family: Family::C,
    endings: &[],
    sign: "",
    interpreter: None,
    log_line: "",
    grammar: tree_sitter_c::LANGUAGE,
    for_parser: str::to_owned,
    roles: &[],
    square: "x * x",
    pitfalls: |_, _| Vec::new(),
    for_copy: |text| text,
    file_words: &[],
    has_preprocessor: false,
    variable: None,
    compilers: &[],
    install: &Text::fixed("", ""),
    locate: |_, _| (),
    standards: &[],
    newer_standard: &[],
    flags: &[],
    link_flags: &[],
    warnings: None,
    has_sanitizers: false,
    trivial: "",
    right: "",
    stem: |_| "solution".into(),
    command: |build| Ok(vec![build.program.into()]),
    machine: None,
    exception: |_| None,
};

/// Such as `.c .cpp`.
pub(crate) fn endings() -> String {
    let endings = ALL.iter().flat_map(|language| language.endings);
    Vec::from_iter(endings.map(|ending| format!(".{ending}"))).join(" ")
}

pub(crate) fn endings_help() -> Text {
    text!("a source's name ends in one of {}", "源文件的扩展名应为 {} 之一", endings())
}

impl Language {
    /// By the ending of a file's name, in either letter case. Notepad adds `.txt` to that, and Hydro
    /// a version such as `.cc14o2`.
    pub fn of(path: &Path) -> Option<&'static Self> {
        static ENDING: LazyLock<Regex> =
            LazyLock::new(|| pattern(r".\.([a-z+]+?)(?:\.txt|\.(?:cc?|py|java)\d\w*|\.pypy\d?)?$"));
        let name = path.file_name()?.to_string_lossy().to_ascii_lowercase();
        let ending = ENDING.captures(&name)?.get(1)?.as_str();
        ALL.into_iter().find(|language| language.endings.contains(&ending))
    }

    /// Whether a file of this name can be a source at all.
    pub fn may_be_in(path: &Path) -> bool {
        Self::of(path).is_some()
            || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt"))
    }

    pub fn by_content(text: &str) -> Option<&'static Self> {
        static SIGNS: LazyLock<[(Regex, &Language); 5]> = LazyLock::new(|| {
            let tried = [&rust::RUST, &java::JAVA, &CPP, &C, &python::PYTHON];
            tried.map(|language| (pattern(&format!("(?m)^(?:{})", language.sign)), language))
        });
        SIGNS.iter().find(|(sign, _)| sign.is_match(text)).map(|&(_, language)| language)
    }

    pub fn time_factor(&self) -> u32 {
        if self.machine.is_some() { 2 } else { 1 }
    }
}
