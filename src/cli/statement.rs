//! `fairytale statement`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::args::{megabytes_parser, parse_seconds};
use super::output::Output;
use super::{Failure, Status};
use crate::package::{Language, Limits, SAMPLES, Statement};
use crate::suite::DEFAULT_SEED;

/// Print the problem's statement, in Markdown
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairytale statement
  fairytale statement --language zh --time-limit 2 --output statement.md")]
pub struct Args {
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    output: Option<PathBuf>,

    #[command(flatten)]
    terms: Terms,
}

// What a coach may choose about the statement.
#[derive(clap::Args, Default, PartialEq)]
pub struct Terms {
    /// The language of the statement [default: en]
    #[arg(long, value_enum)]
    language: Option<Language>,

    /// The time limit for one test [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,

    /// The memory limit [default: 256]
    #[arg(long, value_name = "MB", value_parser = megabytes_parser())]
    memory_limit: Option<u64>,
}

impl Terms {
    pub fn statement(&self) -> Statement {
        // No judge counts more finely than in thousandths.
        let rounded = self.time_limit.map(|limit| (limit.as_secs_f64() * 1e3).round() / 1e3);
        let limits = Limits {
            seconds: rounded.unwrap_or(Limits::DEFAULT.seconds),
            megabytes: self.memory_limit.unwrap_or(Limits::DEFAULT.megabytes),
        };
        Statement { language: self.language.unwrap_or(Language::English), limits }
    }
}

impl ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let help = match self {
            Self::English => "English",
            Self::Chinese => "Chinese, in a translation that a model wrote",
        };
        Some(PossibleValue::new(self.code()).help(help))
    }
}

impl Args {
    pub fn run(self) -> Result<Status, Failure> {
        let tests = crate::suite(DEFAULT_SEED)?;
        let text = self.terms.statement().markdown(&tests[..SAMPLES]);
        let mut out = Output::open(self.output.as_deref(), None)?;
        out.write_all(text.as_bytes()).map_err(Failure::Write)?;
        out.finish().map(|()| Status::Done)
    }
}
