//! `fairytale rules`.

use super::args::parse_rules;
use super::{Failure, Status, console};
use crate::report::rules;

/// List the names that --rules and --exposes take, or explain one
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairytale rules
  fairytale rules manhattan
  fairytale rules distance
  fairytale rules distance=rounded-down")]
pub struct Args {
    /// A misreading, a parameter, or any value of --rules, to show in full
    name: Option<String>,

    /// Add the true rule, the fix and a small maze that exposes each
    #[arg(short, long)]
    verbose: bool,
}

impl Args {
    pub fn run(self) -> Result<Status, Failure> {
        let text = match self.name.as_deref() {
            None => rules::list(self.verbose),
            Some(name) if let Some(entry) = rules::parameter(name) => entry,
            Some(name) => rules::entries(&parse_rules(name).map_err(Failure::new)?),
        };
        console::print(&text)?;
        Ok(Status::Done)
    }
}
