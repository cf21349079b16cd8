//! `fairytale package`.

use std::path::PathBuf;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::args::shown;
use super::statement::Terms;
use super::{Failure, Status, console, signals};
use crate::package::destination::{Refusal, export, is_archive};
use crate::package::{Format, Limits, Problem};
use crate::suite::DEFAULT_SEED;

/// Export the problem and its tests for a judge
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairytale package --output fairytale
  fairytale package --output fairytale.zip --seed 2026
  fairytale package --format fps --language zh --output fairytale.xml
  fairytale package --format numbered --output tests.zip")]
pub struct Args {
    /// The folder or file to write; a name that ends in .zip gives an archive
    #[arg(short, long, value_name = "PATH", value_hint = clap::ValueHint::AnyPath)]
    output: PathBuf,

    /// What the judge imports
    #[arg(long, value_enum, default_value = "legacy")]
    format: Format,

    /// Picks the mazes of the tests; choose your own to keep them secret
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,

    #[command(flatten)]
    terms: Terms,

    /// Put the C++ solution in an FPS file; Hydro shows it to every user
    #[arg(long)]
    with_solution: bool,

    /// Replace a file, or a folder that this command wrote
    #[arg(long)]
    force: bool,
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Legacy => ("legacy", "An ICPC package for Kattis and DOMjudge"),
            Self::Icpc2025 => ("2025-09", "An ICPC package for BAPCtools"),
            Self::Fps => ("fps", "One XML file for HUSTOJ, QDUOJ and Hydro"),
            Self::Plain => ("plain", "NAME.in and NAME.out, for oj"),
            Self::Numbered => ("numbered", "1.in, 1.out and so on, for DMOJ, QDUOJ and Luogu"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

impl Args {
    pub fn run(self) -> Result<Status, Failure> {
        let statement = self.terms.statement();
        if self.format == Format::Fps && statement.limits.seconds.fract() != 0.0 {
            return Err(Failure::with_help(
                "judges that import FPS take only whole seconds",
                format!("try --time-limit {}", statement.limits.seconds.ceil()),
            ));
        }
        let tests = crate::suite(self.seed)?;
        let problem =
            Problem { tests, seed: self.seed, statement, with_solution: self.with_solution };
        signals::remove_drafts_at_the_end()?;
        export(&problem, self.format, &self.output, self.force)
            .map_err(|refusal| self.failure(&refusal))?;
        self.doubts().for_each(console::warn);
        console::print(&format!(
            "wrote {} tests to {}\n",
            problem.tests.len(),
            shown(&self.output)
        ))?;
        Ok(Status::Done)
    }

    /// What may not turn out as the coach expects.
    fn doubts(&self) -> impl Iterator<Item = &'static str> {
        let path = &self.output;
        let name = if is_archive(path) { path.file_stem() } else { path.file_name() };
        let is_short_name = name.is_none_or(|name| {
            name.as_encoded_bytes().iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
        });
        let is_tests_only = matches!(self.format, Format::Plain | Format::Numbered);
        let is_tight = self.terms.statement().limits.megabytes < Limits::DEFAULT.megabytes;
        let doubts = [
            (
                matches!(self.format, Format::Legacy | Format::Icpc2025) && !is_short_name,
                "judges take the name of a package as the problem's id, and want only a-z and 0-9 in it",
            ),
            (
                self.format == Format::Legacy && is_tight,
                "below 256 MB, DOMjudge may fail to start Java, and then turns it off for every problem",
            ),
            (
                is_tests_only && self.terms != Terms::default(),
                "this format holds only tests: set the limits in your judge, and get the text from \
                 `fairytale statement`",
            ),
            (is_tests_only && self.with_solution, "this format holds only tests, and no solution"),
        ];
        doubts.into_iter().filter_map(|(applies, doubt)| applies.then_some(doubt))
    }

    fn failure(&self, refusal: &Refusal) -> Failure {
        let help = match refusal {
            Refusal::Io(error) => return Failure::writing(&self.output, error),
            Refusal::Exists => "add --force to replace it, or choose another --output".into(),
            Refusal::Foreign(Some(stranger)) => {
                format!("{} is no part of a package; choose another --output", shown(stranger))
            }
            Refusal::Foreign(None) | Refusal::Special => "choose another --output".into(),
        };
        Failure::with_help(format!("left {} alone: {refusal}", shown(&self.output)), help)
    }
}
