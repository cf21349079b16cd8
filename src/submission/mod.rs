//! Judges a command or a source file, as a real judge would.

mod build;
mod code;
mod habits;
mod sanitized;
mod toolchain;

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use build::{Built, STACK};
use code::Code;
use sanitized::Sanitized;

use crate::Test;
use crate::check::{self, End, Grade, Language, Plan, Report, Run, RunError, Runner};
use crate::process::{self, Launch, MB, Warden};

/// The contest's limit, in MB.
const CONTEST_MEMORY: u64 = 64;

/// The stack that many judges give.
const USUAL_STACK: u64 = 8 * MB;

/// Judges take far less.
const SOURCE_LIMIT: u64 = 4 * MB;

/// Why a submission got no verdict.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Trouble {
    #[error("cannot read it: {0}")]
    Unreadable(io::Error),
    #[error("{message}")]
    Compiler { message: String, help: &'static str },
    #[error(transparent)]
    Run(#[from] RunError),
}

impl Trouble {
    fn scratch(error: io::Error) -> Self {
        RunError::Io(error).into()
    }
}

pub(crate) type Progress<'a> = &'a mut dyn FnMut(&str);

/// `memory_limit` is in MB.
pub(crate) fn command(
    words: &[OsString],
    plan: &Plan,
    memory_limit: Option<u64>,
    progress: Progress,
) -> Result<Report, Trouble> {
    let mut launch =
        Launch { stack: process::stack_limit().map(|own| own.max(STACK)), ..Launch::new(words) };
    launch.memory_limit = memory_limit.map_or(launch.memory_limit, |limit| limit * MB);
    let warden = &mut Warden::start().map_err(Trouble::scratch)?;
    let mut report = Program::new(warden, launch, progress).judged(plan, true)?;
    if let Some(peak) = report.memory.filter(|&peak| {
        memory_limit.is_none() && peak > CONTEST_MEMORY * MB && report.grade != Grade::MemoryLimit
    }) {
        report.notes.push(format!(
            "It used {} MB, and the contest allows {CONTEST_MEMORY}. Add --memory-limit {CONTEST_MEMORY} to judge that too.",
            peak.div_ceil(MB)
        ));
    }
    Ok(report)
}

pub(crate) fn source(
    path: &Path,
    language: Language,
    plan: &Plan,
    memory_limit: Option<u64>,
    progress: Progress,
) -> Result<Report, Trouble> {
    let code = Code::new(language, &read(path).map_err(Trouble::Unreadable)?);
    let plan = Plan { time_limit: plan.time_limit * language.allowance().time_factor, ..*plan };
    let is_native = !matches!(language, Language::Java | Language::Python);
    progress("building");
    let warden = &mut Warden::start().map_err(Trouble::scratch)?;
    let has_stopped = AtomicBool::new(false);
    thread::scope(|scope| {
        let sanitize = || Sanitized::new(&code, &plan, &has_stopped);
        let sanitizing = matches!(language, Language::C | Language::Cpp)
            .then(|| thread::Builder::new().spawn_scoped(scope, sanitize).ok());
        let built = Built::with_working_compiler(warden, &code)?;
        if let Some(errors) = &built.errors {
            return Ok(Report::compile_error(built.renamed(errors, path)));
        }

        let launch = built.launch(Some(memory_limit.unwrap_or(CONTEST_MEMORY) * MB));
        let mut program =
            Program { source: Some((&built, path)), ..Program::new(warden, launch, progress) };
        let mut report = program.judged(&plan, is_native)?;
        has_stopped.store(report.grade > Grade::WrongAnswer, Ordering::Relaxed);
        program.progress("running under the sanitizers");
        if let Some(sanitized) =
            sanitizing.flatten().and_then(|thread| thread.join().expect("building does not panic"))
        {
            sanitized.add_to(&mut report, &plan)?;
        }
        habits::add(&mut report, &code, &built);
        Ok(report)
    })
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    let mut bytes = Vec::new();
    match std::fs::File::open(path)?.take(SOURCE_LIMIT + 1).read_to_end(&mut bytes)? as u64 {
        ..=SOURCE_LIMIT => Ok(bytes),
        _ => Err(io::Error::other(format!("it is larger than {} MB", SOURCE_LIMIT / MB))),
    }
}

/// A solution that is ready to run.
struct Program<'a> {
    warden: &'a mut Warden,
    launch: Launch,
    source: Option<(&'a Built, &'a Path)>,
    progress: Progress<'a>,
    created: Instant,
    /// Whether a shell has told it that there is no command `pause`.
    has_paused: bool,
}

impl<'a> Program<'a> {
    fn new(warden: &'a mut Warden, launch: Launch, progress: Progress<'a>) -> Self {
        Self { warden, launch, source: None, progress, created: Instant::now(), has_paused: false }
    }

    fn judged(&mut self, plan: &Plan, may_need_stack: bool) -> Result<Report, RunError> {
        let mut report = check::solution(self, plan)?;
        report.notes.extend(self.has_paused.then(|| habits::COMMAND_NOTE.into()));
        if may_need_stack && report.grade <= Grade::Presentation && self.needs_large_stack(plan)? {
            report.notes.push(format!(
                "It needs more than {} MB of stack. It has {} MB here, but other judges give less. Make large arrays global or static.",
                USUAL_STACK / MB, STACK / MB
            ));
        }
        Ok(report)
    }

    fn needs_large_stack(&mut self, plan: &Plan) -> Result<bool, RunError> {
        let largest = plan.tests.iter().flat_map(Test::mazes).max_by_key(|maze| maze.size());
        let input = crate::format::input_text(&Vec::from_iter(largest.cloned()));
        let mut finishes = |stack: Option<u64>| {
            let run = self.warden.run(
                &Launch { stack, ..self.launch.clone() },
                &input,
                plan.time_limit,
            )?;
            Ok::<_, RunError>(!matches!(run.end, End::Crashed(_) | End::Failed(_)))
        };
        Ok(!finishes(Some(USUAL_STACK))? && finishes(Some(STACK))?)
    }
}

impl Runner for Program<'_> {
    fn run(&mut self, input: &str, time_limit: Duration) -> Result<Run, RunError> {
        let mut run = self.warden.run(&self.launch, input, time_limit)?;
        let has = |words: &[u8]| memchr::memmem::find(&run.stderr, words).is_some();
        self.has_paused |= has(b"pause: not found") || has(b"pause: command not found");
        if let Some((built, path)) = self.source {
            // The heap of a Java source is its memory limit.
            if matches!(run.end, End::Failed(_))
                && built.language == Language::Java
                && has(b"java.lang.OutOfMemoryError")
            {
                run.end = End::OutOfMemory(
                    self.launch.memory_limit - built.language.allowance().megabytes * MB,
                );
            }
            run.stderr = built.renamed(&String::from_utf8_lossy(&run.stderr), path).into();
        }
        Ok(run)
    }

    fn clock(&self) -> Duration {
        self.created.elapsed()
    }

    fn progress(&mut self, stage: &str) {
        (self.progress)(stage);
    }
}
