//! `fairytale rules`.

use super::{Failure, Status, console};
use crate::Misreading;
use crate::format::paragraph;

/// List the names that --rules and --exposes take
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  fairytale rules\n  fairytale rules --verbose")]
pub struct Args {
    /// Add the true rule, the fix and a small maze that exposes each
    #[arg(short, long)]
    verbose: bool,
}

impl Args {
    pub fn run(self) -> Result<Status, Failure> {
        let row = |name: &str, text: &str| paragraph(&format!("{name:24}"), text);
        let mut text = row("statement", "The problem as it is set. This is the default.");
        for entry in Misreading::all() {
            if self.verbose {
                text += &format!("\n{}\n", entry.name);
                text += &paragraph("  Rule:     ", entry.rule);
                text += &paragraph("  Mistake:  ", entry.mistake);
                text += &paragraph("  Fix:      ", entry.fix);
                text += &paragraph("  Witness:  ", &entry.witness().to_string().replace('\n', "/"));
            } else {
                text += &row(entry.name, entry.mistake);
            }
        }
        console::print(&text)?;
        Ok(Status::Done)
    }
}
