//! `fairytale solve`.

use std::io::{self, Write};

use super::args::{Input, RuleArgs, require_fit};
use super::{Failure, Status};
use crate::format::AnswerFormat;

/// Print the answer to each case
#[derive(clap::Parser)]
#[command(after_help = "Examples:
  fairytale solve sample.in
  echo 2 EW WN 0 | fairytale solve --format json --max-steps none")]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// How to write the answers
    #[arg(long, value_enum, default_value = "judge")]
    format: AnswerFormat,

    #[command(flatten)]
    rules: RuleArgs,
}

impl Args {
    pub fn run(self) -> Result<Status, Failure> {
        let rules = self.rules.rules()?;
        for (case, maze) in (1..).zip(self.input.mazes()?) {
            let maze = maze?;
            require_fit(&rules, &self.input, case, &maze)?;
            let answer = self.format.answer(case, maze.size(), rules.outcome(&maze));
            io::stdout().write_all(answer.as_bytes()).map_err(Failure::Write)?;
        }
        Ok(Status::Done)
    }
}
