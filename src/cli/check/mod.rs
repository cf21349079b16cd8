//! `fairytale check`.

mod class;
mod input;
mod save;
mod subject;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::time::Duration;

use clap::builder::styling::AnsiColor;

use super::args::{Input, megabytes_parser, parse_seconds, shown};
use super::{Failure, Status, console, shell, signals};
use crate::diagnose::{Plan, Report, saved_output};
use crate::files::Scratch;
use crate::judge::{Grade, RunError};
use crate::process::{self, INTERRUPTED};
use crate::program;
use crate::report::Wording;
use crate::source::{self, Language, Trouble, languages};
use crate::suite::{DEFAULT_SEED, whole_suite};
use subject::Subject;

/// Judge a solution or a whole class, and say what each gets wrong
#[derive(clap::Args)]
#[command(after_help = format!("On Linux, a source's program can write only in a scratch folder and make no TCP connection, but it
can read your files. A command, and on other systems any solution, runs with all of your rights.

Examples:
  fairytale check solution.cpp
  fairytale check class --save reports
  fairytale check --time-limit 3 -- node solution.js
  fairytale generate --suite | {}solution > out.txt
  fairytale check --got out.txt", shell::HERE))]
pub struct Args {
    /// The CPU time that one run may take; a Java or Python source gets twice as much
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = parse_seconds)]
    time_limit: Duration,

    /// The memory that one run may hold; a Java or Python source gets some more [default: 64 for
    /// a source, and none for a command]
    #[arg(long, value_name = "MB", value_parser = megabytes_parser())]
    memory_limit: Option<u64>,

    /// Picks the mazes of the suite
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,

    /// Judge on this input instead of the suite
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    input: Option<PathBuf>,

    /// Judge this saved output of `generate --suite`, or of --input, and run nothing
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath, conflicts_with_all = ["solution", "time_limit", "memory_limit"])]
    got: Option<PathBuf>,

    /// Write the failing input, its answer and its replay page into this folder; for a class,
    /// each report too
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    save: Option<PathBuf>,

    /// How to write the report
    #[arg(long, value_enum, default_value = "text")]
    format: Format,

    /// Sources (.c .cpp .cc .cxx .java .py .rs) and folders of them; or a command and its
    /// arguments, with no shell involved
    #[arg(value_name = "SOURCE|FOLDER|COMMAND", required_unless_present = "got", value_hint = clap::ValueHint::AnyPath)]
    solution: Vec<OsString>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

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
        signals::stop_solutions_at_the_end()?;
        let own_test =
            self.input.clone().map(|file| input::read_test(&Input { file })).transpose()?;
        if let Some(file) = self.got.clone() {
            let output = input::read_output(&Input { file })?;
            let test = own_test.map_or_else(|| whole_suite(self.seed), Ok);
            return self.tell(&saved_output(test?, &output), None, &languages::C);
        }

        let subject = Subject::new(&self.solution)?;
        let suite = crate::suite(self.seed)?;
        let (tests, further_tests) = match &own_test {
            // A few wrong answers fit some mistake by chance, so only the whole suite can name one.
            Some(test) => (std::slice::from_ref(test), &suite[..]),
            None => (&suite[..], &[][..]),
        };
        let plan = Plan { tests, further_tests, time_limit: self.time_limit, seed: self.seed };
        require_temporary_folder()?;
        if let Some(powers) = process::unconfined().filter(|_| !matches!(subject, Subject::Command))
        {
            console::warn(format_args!(
                "this system cannot confine a solution, so it can {powers}"
            ));
        }

        let mut progress = console::Progress::default();
        let show = &mut |stage: &str| progress.show(|| stage.into());
        let (path, language, judged) = match &subject {
            Subject::Class(sources) => return class::check(&self, sources, &plan),
            Subject::Source(path, language) => (
                Some(&**path),
                *language,
                source::check(path, language, &plan, self.memory_limit, show),
            ),
            Subject::Command => {
                let judged = program::check(&self.solution, &plan, self.memory_limit, show)
                    .map_err(Trouble::Run);
                (None, subject::language_of(&self.solution), judged)
            }
        };
        progress.clear();
        match (judged, path) {
            _ if INTERRUPTED.load(Ordering::Relaxed) => Ok(Status::Interrupted),
            (Ok(report), None)
                if let Some(failure) = subject::missing_script(&self.solution, &report) =>
            {
                Err(failure)
            }
            (Ok(report), _) => self.tell(&report, path, language),
            (Err(Trouble::Run(RunError::Start(error))), None) => {
                Err(subject::not_started(&self.solution, &error))
            }
            (Err(trouble), _) => Err(failure(&trouble, path)),
        }
    }

    fn tell(
        &self,
        report: &Report,
        source: Option<&Path>,
        language: &Language,
    ) -> Result<Status, Failure> {
        let wording = Wording {
            program: shell::own_name(),
            log_line: language.log_line,
            fits_screen: true,
            is_saved: self.save.is_some(),
        };
        let is_accepted = report.grade == Grade::Accepted;
        let style = if is_accepted { AnsiColor::Green } else { AnsiColor::Red }.on_default().bold();
        let printed = console::print(&match self.format {
            Format::Text => {
                format!("{style}{}{style:#}: {}", report.grade.names().0, report.text(wording))
            }
            Format::Json => report.json(source.map(Path::to_string_lossy).as_deref()),
        });
        if let Some(folder) = &self.save {
            let paths = save::save(&report.files(), folder, "failing")?;
            paths.iter().for_each(|path| console::say(format_args!("saved {}", shown(path))));
        }
        printed.map(|()| if is_accepted { Status::Done } else { Status::No })
    }
}

fn failure(trouble: &Trouble, source: Option<&Path>) -> Failure {
    match (trouble, source) {
        (Trouble::Unreadable(error), Some(path)) => {
            Failure::new(format!("cannot read {}: {error}", shown(path)))
        }
        _ => Failure::Other { message: trouble.to_string(), help: trouble.help() },
    }
}

fn require_temporary_folder() -> Result<(), Failure> {
    Scratch::temporary().map(drop).map_err(|error| {
        let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
        Failure::with_help(
            format!("cannot use the temporary folder {}: {error}", shown(&std::env::temp_dir())),
            format!("set {variable} to a folder that you can write in"),
        )
    })
}
