//! `fairytale validate`.

use super::args::Input;
use super::{Failure, Status, console};
use crate::format::{ReadError, counted, validate};

/// Check that an input is in the contest's strict format
#[derive(clap::Args)]
#[command(after_help = "Example:\n  fairytale validate sample.in")]
pub struct Args {
    #[command(flatten)]
    input: Input,
}

impl Args {
    pub fn run(self) -> Result<Status, Failure> {
        let name = self.input.name();
        match validate(self.input.open()?.0) {
            Ok(cases) => {
                console::print(&format!("{name}: valid, {}\n", counted(cases, "case")))?;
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
