//! What the words given to `check` stand for: a command, a source, or a class.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::cli::Failure;
use crate::cli::shell::{HERE, own_name, pasteable};
use crate::coach::class::is_collection;
use crate::diagnose::judge::RunError;
use crate::diagnose::{Plan, Report};
use crate::source::Language;
use crate::source::languages::{self, endings_help};
use crate::source::program::{self, OnProgress};
use crate::text::{Text, shown};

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
    Source(PathBuf),
    Class(Vec<PathBuf>),
}

impl Subject {
    /// `is_marked` is whether `--` came before the words.
    pub fn new(words: &[OsString], is_marked: bool) -> Self {
        let paths = Vec::from_iter(words.iter().map(PathBuf::from));
        let first = &paths[0];
        let is_work = |path: &PathBuf| Language::may_be_in(path) || is_collection(path);
        // As a shell lists them for `class/*`, whatever comes first.
        let is_listing = paths.iter().all(|path| path.exists())
            && (first.is_dir()
                || paths.iter().filter(|path| is_work(path) && !is_data(path)).count() > 1
                    && (is_work(first) || first.parent() == paths[1].parent()));
        let is_phrase = !first.exists() && shown(first).contains(' ') && words.len() == 1;
        match &paths[..] {
            _ if is_listing && !is_marked => Self::Class(paths),
            _ if is_runnable(first) || is_phrase || !is_work(first) => Self::Command,
            [one] if !is_collection(one) => Self::Source(one.clone()),
            _ => Self::Class(paths),
        }
    }
}

/// A text that is likelier an argument of a script than a source.
fn is_data(path: &Path) -> bool {
    Language::of(path).is_none() && !is_collection(path)
}

/// A source on a Windows disk has its run bit set too, but nothing that would run it.
fn is_runnable(word: &Path) -> bool {
    which::which(word).is_ok_and(|program| {
        let mut start = [0; 2];
        let is_read = File::open(&program).and_then(|mut file| file.read_exact(&mut start)).is_ok();
        !(Language::may_be_in(word) || word.is_file() && is_collection(word))
            || (is_read && cfg!(unix) && [b"#!", b"\x7fE"].contains(&&start))
    })
}

/// A guess, which only chooses the language of a line of advice.
pub fn language_of(command: &[OsString]) -> &'static Language {
    let program = Path::new(&command[0]).file_name().unwrap_or_default().to_string_lossy();
    let runs =
        |language: &&Language| language.interpreter.is_some_and(|name| program.starts_with(name));
    let named = || command.iter().find_map(|word| Language::of(word.as_ref()));
    languages::ALL.into_iter().find(runs).or_else(named).unwrap_or(&languages::C)
}

pub fn judge_command(
    command: &[OsString],
    plan: &Plan,
    memory_limit: Option<u64>,
    show: OnProgress,
) -> Result<Report, Failure> {
    match program::check(command, plan, memory_limit, show) {
        Ok(report) => missing_script(command, &report).map_or(Ok(report), Err),
        Err(RunError::Start(error)) => Err(not_started(command, &error)),
        Err(error) => Err(Failure::new(Text::of(error))),
    }
}

/// An interpreter that fails at once, and names a script that is not there, has run no solution.
fn missing_script(command: &[OsString], report: &Report) -> Option<Failure> {
    let diagnosis = report.diagnosis.as_ref().filter(|found| found.example.blames_no_input())?;
    let said = String::from_utf8_lossy(&diagnosis.trial().run.stderr);
    let script = command[1..].iter().map(Path::new).find(|word| {
        let is_script = Language::of(word).is_some() || interpreter(word).is_some();
        is_script
            && !word.exists()
            && word.file_name().is_some_and(|name| said.contains(&*name.to_string_lossy()))
    })?;
    Some(Failure::with_help(
        text!("the script {} is missing", "找不到脚本 {}", shown(script)),
        text!(
            "check its name, and the folder that you are in",
            "请检查文件名，以及当前所在的文件夹"
        ),
    ))
}

fn not_started(command: &[OsString], error: &io::Error) -> Failure {
    let program = Path::new(&command[0]);
    let (name, endings, error) = (shown(program), endings_help(), Text::from(error));
    let help = match interpreter(program) {
        _ if !program.exists() && name.contains(' ') => {
            text!(
                "there is no such file; and no shell runs a command, so give each of its \
                 words as an argument of its own",
                "没有这个文件；命令不经过 shell，所以每个词都要作为单独的参数给出"
            )
        }
        _ if !program.exists() => text!(
            "name a source, a program on the PATH, or a path such as {HERE}solution",
            "请给出源文件、PATH 里的程序，或 {HERE}solution 这样的路径"
        ),
        Some(runner) => text!(
            "name the program that runs it:\n{} check -- {runner} {}",
            "请写上运行它的程序：\n{} check -- {runner} {}",
            own_name(),
            pasteable(program)
        ),
        None if program.parent() == Some(Path::new("")) => {
            text!(
                "a program in this folder needs its path: {}\n{endings}",
                "当前文件夹里的程序要带上路径：{}\n{endings}",
                pasteable(&Path::new(HERE).join(program))
            )
        }
        None => text!(
            "if this is a program, make it executable\n{endings}",
            "如果这是程序，请给它加上执行权限\n{endings}"
        ),
    };
    Failure::with_help(text!("cannot start {name}: {error}", "无法启动 {name}：{error}"), help)
}

fn interpreter(script: &Path) -> Option<&'static str> {
    let ending = script.extension()?;
    INTERPRETERS
        .into_iter()
        .find(|(known, _)| ending.eq_ignore_ascii_case(known))
        .map(|(_, runner)| runner)
}
