//! What the words given to `check` stand for: a command, a source, or a class.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::check::{Language, Report};
use crate::cli::Failure;
use crate::cli::args::shown;
use crate::cli::shell::{HERE, quoted};

const ENDINGS: &str = "a source's name ends in .c, .cpp, .cc, .cxx, .java, .py or .rs";

/// What runs a script that `check` does not build itself.
const INTERPRETERS: [(&str, &str); 6] = [
    ("js", "node"),
    ("mjs", "node"),
    ("rb", "ruby"),
    ("sh", "sh"),
    ("jar", "java -jar"),
    ("go", "go run"),
];

pub enum Subject {
    Command,
    Source(PathBuf, Language),
    Class(Vec<Member>),
}

pub struct Member {
    pub path: PathBuf,
    /// Its path within the folder that was given, if that was the only one.
    pub name: PathBuf,
    /// Its language, or why it cannot be judged.
    pub language: Result<Language, String>,
}

impl Subject {
    pub fn new(words: &[OsString]) -> Result<Self, Failure> {
        let first = Path::new(&words[0]);
        let is_phrase = !first.exists() && shown(first).contains(' ') && words.len() == 1;
        if is_runnable(first) || is_phrase || !(first.is_dir() || language(first).is_some()) {
            return Ok(Self::Command);
        }
        if let ([_], Some(language), false) = (words, language(first), first.is_dir()) {
            return Ok(Self::Source(first.into(), language));
        }
        let mut listed = HashSet::new();
        let members = words.iter().flat_map(|word| members(word.as_ref(), words.len() == 1));
        let members: Vec<Member> =
            members.filter(|member| listed.insert(member.path.clone())).collect();
        if members.is_empty() {
            return Err(Failure::with_help(format!("{} holds no source", shown(first)), ENDINGS));
        }
        Ok(Self::Class(members))
    }
}

fn language(path: &Path) -> Option<Language> {
    Language::of(path.extension()?.to_str()?)
}

/// A source on a Windows disk has its run bit set too, but nothing that would run it.
fn is_runnable(word: &Path) -> bool {
    which::which(word).is_ok_and(|program| {
        let mut start = [0; 2];
        let is_read = File::open(&program).and_then(|mut file| file.read_exact(&mut start)).is_ok();
        language(word).is_none() || (is_read && cfg!(unix) && [b"#!", b"\x7fE"].contains(&&start))
    })
}

/// A file itself, or the sources in a folder and below it. Hidden ones are left out.
fn members(given: &Path, is_alone: bool) -> Vec<Member> {
    let member = |path: &Path, language: Result<Language, String>| {
        let name = path.strip_prefix(given).ok().filter(|name| is_alone && *name != Path::new(""));
        Member { path: path.into(), name: name.unwrap_or(path).into(), language }
    };
    if !given.is_dir() {
        return vec![member(given, language(given).ok_or(format!("it is no source: {ENDINGS}")))];
    }
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(given).sort_by_file_name().into_iter().filter_entry(is_shown);
    let found = entries.filter_map(|entry| match entry {
        Ok(entry) if entry.file_type().is_dir() => None,
        Ok(entry) => Some(member(entry.path(), Ok(language(entry.path())?))),
        Err(error) => {
            let cause = error.io_error().map_or(String::new(), ToString::to_string);
            Some(member(error.path().unwrap_or(given), Err(format!("cannot read it: {cause}"))))
        }
    });
    found.collect()
}

/// A guess, which only chooses the language of a line of advice.
pub fn language_of(command: &[OsString]) -> Language {
    let program = Path::new(&command[0]).file_name().unwrap_or_default().to_string_lossy();
    match () {
        () if program.starts_with("java") => Language::Java,
        () if program.starts_with("py") => Language::Python,
        () => command.iter().find_map(|word| language(word.as_ref())).unwrap_or(Language::C),
    }
}

/// An interpreter that fails at once, and names a script that is not there, has run no solution.
pub fn missing_script(command: &[OsString], report: &Report) -> Option<Failure> {
    let said = String::from_utf8_lossy(report.last_words_at_start()?);
    let script = command[1..].iter().map(Path::new).find(|word| {
        let is_script = language(word).is_some() || interpreter(word).is_some();
        is_script
            && !word.exists()
            && word.file_name().is_some_and(|name| said.contains(&*name.to_string_lossy()))
    })?;
    Some(Failure::with_help(
        format!("the script {} is missing", shown(script)),
        "check its name, and the folder that you are in",
    ))
}

pub fn not_started(command: &[OsString], error: &io::Error) -> Failure {
    let program = Path::new(&command[0]);
    let name = shown(program);
    let help = match interpreter(program) {
        _ if !program.exists() && name.contains(' ') => {
            "there is no such file; and no shell runs a command, so give each of its words as an argument of its own".into()
        }
        _ if !program.exists() => format!("name a source, a program on the PATH, or a path such as {HERE}solution"),
        Some(runner) => format!("name the program that runs it:\nfairytale check -- {runner} {}", quoted(&name)),
        None if program.parent() == Some(Path::new("")) => {
            format!("a program in this folder needs its path: {}\n{ENDINGS}", quoted(&format!("{HERE}{name}")))
        }
        None => format!("if this is a program, make it executable\n{ENDINGS}"),
    };
    Failure::with_help(format!("cannot start {name}: {error}"), help)
}

fn interpreter(script: &Path) -> Option<&'static str> {
    let ending = script.extension()?;
    INTERPRETERS
        .into_iter()
        .find(|(known, _)| ending.eq_ignore_ascii_case(known))
        .map(|(_, runner)| runner)
}
