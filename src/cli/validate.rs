//! `fairytale validate`.

use super::args::Input;
use super::{Failure, Status, console};
use crate::cli::language::{for_people, tr};
use crate::cli::usage::examples;
use crate::problem::format::{ReadError, validate};
use crate::text::{CASE, counted};

#[derive(clap::Args)]
#[command(about = tr(
    "Check that an input is in the contest's strict format",
    "检查输入是否严格符合比赛的格式"
))]
#[command(after_help = examples(&["fairytale validate sample.in"]))]
pub struct Args {
    #[command(flatten)]
    input: Input,
}

impl Args {
    pub fn run(self) -> Result<Status, Failure> {
        let name = self.input.name();
        match validate(self.input.open()?.0) {
            Ok(cases) => {
                console::print(
                    text!("{name}: valid, {}\n", "{name}：格式正确，共 {}\n", counted(cases, CASE))
                        .get(for_people()),
                )?;
                Ok(Status::Done)
            }
            Err(error @ ReadError::Format(_)) => {
                Failure::reading(&name, error).report();
                Ok(Status::No)
            }
            Err(error) => Err(Failure::reading(&name, error)),
        }
    }
}
