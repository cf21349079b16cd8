//! What differs by programming language as a source is built, run and read: a file for each.

mod c;
mod common;
mod exception;
mod java;
mod python;
mod rust;

use std::ffi::OsString;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

pub(crate) use c::{C, CPP};
pub(super) use exception::own_line;

use super::code::Code;
use super::language::{Family, Language};
use super::sighting::Sighting;
use super::toolchain::{Ask, Toolchain};
use super::{Trouble, pattern};
use crate::text::Text;

/// The first that knows an exception in standard error names it.
pub(crate) static ALL: [&Language; 5] = [&C, &c::CPP, &java::JAVA, &rust::RUST, &python::PYTHON];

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
    has_declarations: true,
    phrases: c::PHRASES,
    quick: c::QUICK_BUILD,
    for_copy: |text| text,
    file_words: &[],
    has_preprocessor: false,
    variable: None,
    compilers: &[],
    install: &Text::fixed("", ""),
    standards: &[],
    newer_standard: &[],
    flags: &[],
    link_flags: &[],
    warnings: None,
    has_sanitizers: false,
    trivial: "",
    right: "",
    machine: None,
    exception: |_| None,
};

/// Finds the real compiler and its files, by asking the one that was found.
pub(super) fn locate(family: Family, toolchain: &mut Toolchain, ask: Ask) {
    match family {
        Family::C | Family::Cpp => c::locate(toolchain, ask),
        Family::Java => java::locate(toolchain, ask),
        Family::Python => python::locate(toolchain, ask),
        Family::Rust => rust::locate(toolchain, ask),
    }
}

/// The name that the compiler wants a source to have.
pub(super) fn file_name(code: &Code) -> String {
    let is_java = code.language.family == Family::Java;
    let stem = if is_java { java::classes(code).0 } else { "solution".into() };
    format!("{stem}.{}", code.language.endings[0])
}

/// What runs a source, once `compiler` has made `program` of its `copy`.
pub(super) fn command(
    code: &Code,
    [compiler, copy, program]: [&Path; 3],
) -> Result<Vec<OsString>, Trouble> {
    match code.language.family {
        Family::C | Family::Cpp | Family::Rust => Ok(vec![program.into()]),
        Family::Java => java::command(code, compiler),
        Family::Python => Ok(vec![compiler.into(), copy.into()]),
    }
}

/// Those of its own language. `said` is what the compiler did.
pub(super) fn pitfalls(code: &Code, said: &str) -> Vec<Sighting> {
    match code.language.family {
        Family::C | Family::Cpp => c::pitfalls::pitfalls(code, said),
        Family::Java => java::pitfalls::pitfalls(code, java::classes(code).1),
        Family::Python => python::pitfalls::pitfalls(code),
        Family::Rust => rust::pitfalls(code),
    }
}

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
}
