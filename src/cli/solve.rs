//! `fairytale solve`.

use std::io;

use super::args::{Input, RuleArgs, too_large};
use super::{Failure, Status};
use crate::cli::batch::{AnswerFormat, Solver, Stop, Tuning};
use crate::cli::language::tr;
use crate::cli::usage::examples;

#[derive(clap::Parser)]
#[command(about = tr("Print the answer to each case", "输出每组数据的答案"))]
#[command(after_help = examples(&[
    "fairytale solve sample.in",
    "echo 2 EW WN 0 | fairytale solve --format json --max-steps none",
]))]
pub struct Args {
    #[command(flatten)]
    input: Input,

    #[arg(help = tr("How to write the answers", "答案的格式"))]
    #[arg(long, value_enum, default_value = "judge")]
    format: AnswerFormat,

    #[command(flatten)]
    rules: RuleArgs,
}

impl Args {
    pub fn run(self) -> Result<Status, Failure> {
        let rules = self.rules.rules()?;
        let (file, typed) = self.input.open()?;
        let solver = Solver {
            rules: &rules,
            format: self.format,
            stop_at_zero: typed,
            tuning: Tuning::default(),
        };
        match solver
            .solve(file.into(), &mut io::stdout().lock(), |warning| self.input.warn(&warning))
        {
            Ok(()) => Ok(Status::Done),
            Err(Stop::Read(error)) => Err(Failure::reading(&self.input.name(), error)),
            Err(Stop::Write(error)) => Err(Failure::Write(error)),
            Err(Stop::TooLarge { case, size }) => Err(too_large(&rules, &self.input, case, size)),
        }
    }
}
