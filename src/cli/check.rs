//! `fairytale check`.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use clap::builder::styling::AnsiColor;

use super::args::{Input, shown};
use super::save::save;
use super::start_hint::start_hint;
use super::{Failure, Status, console};
use crate::check::{self, DEFAULT_SEED, Grade, Language, OUTPUT_LIMIT, Plan, Report, RunError};
use crate::process::Solution;
use crate::{Maze, SuiteError, Test};

/// The most of `--input` that is read, since all of it is held in memory.
const INPUT_LIMIT: usize = 64 << 20;

/// Judge a solution, shrink an input that it fails, and name its mistake
#[derive(clap::Args)]
#[command(after_help = "The command runs with your own rights: this is no sandbox.

Examples:
  fairytale check -- ./a.out
  fairytale check --time-limit 3 --save failure -- python3 solution.py
  fairytale generate --suite | ./a.out > out.txt; fairytale check --got out.txt")]
pub struct Args {
    /// The wall time that one run may take
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = parse_seconds)]
    time_limit: Duration,

    /// Picks the mazes of the suite
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,

    /// Judge on this input instead of the suite
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    input: Option<PathBuf>,

    /// Judge this saved output of `generate --suite`, or of --input, and run nothing
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath, conflicts_with_all = ["command", "time_limit"])]
    got: Option<PathBuf>,

    /// Write the failing input, its answer and its replay page into this folder
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    save: Option<PathBuf>,

    /// How to write the report
    #[arg(long, value_enum, default_value = "text")]
    format: Format,

    /// The solution and its arguments; no shell is involved
    #[arg(required_unless_present = "got", value_hint = clap::ValueHint::AnyPath)]
    command: Vec<OsString>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

impl Args {
    pub fn run(self) -> Result<Status, Failure> {
        if let Some(file) = self.save.as_deref().filter(|path| path.exists() && !path.is_dir()) {
            return Err(Failure::new(format!(
                "--save needs a folder, and {} is a file",
                shown(file)
            )));
        }
        if [&self.input, &self.got].iter().all(|file| file.as_deref() == Some(Path::new("-"))) {
            return Err(Failure::new("--input and --got cannot both be standard input"));
        }
        let own_test = self.input.clone().map(|file| read_test(&Input { file })).transpose()?;
        let report = match self.got.clone() {
            Some(file) => {
                let output = read_output(&Input { file })?;
                let test = own_test.map_or_else(|| check::whole_suite(self.seed), Ok);
                check::saved_output(test.map_err(no_suite)?, &output)
            }
            None => match self.judge(own_test)? {
                Some(report) => report,
                None => return Ok(Status::Interrupted),
            },
        };

        let is_accepted = report.grade == Grade::Accepted;
        let style = if is_accepted { AnsiColor::Green } else { AnsiColor::Red }.on_default().bold();
        console::print(&match self.format {
            Format::Text => {
                format!(
                    "{style}{}{style:#}: {}",
                    report.grade.names().0,
                    report.text(self.language())
                )
            }
            Format::Json => report.json(),
        })?;
        if let Some(folder) = self.save.as_ref().filter(|_| !is_accepted) {
            let paths =
                save(&report.files(), folder).map_err(|error| Failure::writing(folder, &error))?;
            paths.iter().for_each(|path| console::say(format_args!("saved {}", shown(path))));
        }
        Ok(if is_accepted { Status::Done } else { Status::No })
    }

    /// `None` if the user interrupts it.
    fn judge(&self, own_test: Option<Test>) -> Result<Option<Report>, Failure> {
        let suite = crate::suite(self.seed).map_err(no_suite)?;
        let (tests, further_tests) = match own_test {
            // A few wrong answers fit some mistake by chance, so only the whole suite can name one.
            Some(test) => (vec![test], suite),
            None => (suite, Vec::new()),
        };
        let plan = Plan { tests, further_tests, time_limit: self.time_limit, seed: self.seed };
        // The solution has a process group of its own, which Ctrl-C does not reach.
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(Failure::new)?;
        let (program, arguments) = self.command.split_first().expect("a command is required");
        let mut progress = console::Progress::default();
        let mut show = |stage: &str| progress.show(|| stage.into());
        let mut solution =
            Solution::new(program.clone(), arguments.to_vec(), &INTERRUPTED, &mut show);
        match check::solution(&mut solution, &plan) {
            Ok(report) => Ok(Some(report)),
            Err(RunError::Interrupted) => Ok(None),
            Err(RunError::Start(error)) => {
                let program = Path::new(program);
                Err(Failure::with_help(
                    format!("cannot start {}: {error}", shown(program)),
                    start_hint(program),
                ))
            }
            Err(error) => Err(Failure::new(error)),
        }
    }

    fn language(&self) -> Language {
        let program = self.command.first().and_then(|program| Path::new(program).file_name());
        match program.map(|name| name.to_string_lossy()).as_deref() {
            Some(name) if name.starts_with("py") || name.ends_with(".py") => Language::Python,
            Some(name) if name.starts_with("java") => Language::Java,
            _ => Language::C,
        }
    }
}

fn no_suite(error: SuiteError) -> Failure {
    Failure::with_help(format!("cannot build the tests: {error}"), "try another --seed")
}

fn read_output(output: &Input) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let read = output.open()?.0.take(INPUT_LIMIT as u64 + 1).read_to_end(&mut bytes);
    match read.map_err(|error| Failure::reading(&output.name(), error.into()))? {
        ..=INPUT_LIMIT => Ok(bytes),
        _ => {
            Err(Failure::new(format!("{} is larger than {} MiB", output.name(), INPUT_LIMIT >> 20)))
        }
    }
}

/// A file in the strict format reaches the solution as it is; any other is tidied first.
fn read_test(input: &Input) -> Result<Test, Failure> {
    let name = input.name();
    let (source, typed) = input.open()?;
    let mut recorded = Recorded { source, bytes: Vec::new() };
    let mazes: Vec<Maze> = input.mazes_from(&mut recorded, typed).collect::<Result<_, _>>()?;
    if mazes.is_empty() {
        return Err(Failure::new(format!("{name} has no case to judge")));
    }
    if let Some(case) = mazes.iter().position(|maze| maze.size() > Maze::CONTEST_SIZE) {
        console::warn(format_args!("{name}: case {} is larger than the contest allows", case + 1));
    }
    let test = Test::new(name.clone(), mazes);
    // A right solution that ends its lines with CRLF must fit too.
    if test.answers().len() + 3 * test.mazes().len() > OUTPUT_LIMIT {
        let message =
            format!("the answers to {name} exceed the output limit of {} MiB", OUTPUT_LIMIT >> 20);
        return Err(Failure::with_help(message, "give fewer cases"));
    }
    Ok(match String::from_utf8(recorded.bytes) {
        Ok(text) if crate::validate(text.as_bytes()).is_ok() => test.written_as(text),
        _ => test,
    })
}

/// A source that keeps what is read from it.
struct Recorded<R> {
    source: R,
    bytes: Vec<u8>,
}

impl<R: Read> Read for Recorded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        self.bytes.extend_from_slice(&buffer[..length]);
        if self.bytes.len() > INPUT_LIMIT {
            return Err(io::Error::other(format!(
                "--input takes at most {} MiB",
                INPUT_LIMIT >> 20
            )));
        }
        Ok(length)
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.001 to 3600")
}
