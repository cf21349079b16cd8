//! `fairytale rules`.

use super::args::parse_rules;
use super::{Failure, Status, console};
use crate::Misreading;
use crate::format::{listed, paragraph};
use crate::rules::Slip;
use crate::rules::settings::{Parameter, parameter, parameters};

const STATEMENT: &str = "The problem as it is set. This is the default.";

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
            None => self.list(),
            Some(name) if let Some(parameter) = parameter(name) => parameter_entry(parameter),
            Some(name) => match parse_rules(name).map_err(Failure::new)?.slips() {
                [] => row("statement", STATEMENT),
                slips => slips.iter().map(|slip| entry(slip)).collect::<Vec<_>>().join("\n"),
            },
        };
        console::print(&text)?;
        Ok(Status::Done)
    }

    fn list(&self) -> String {
        let mut text = row("statement", STATEMENT);
        for slip in Slip::misreadings() {
            text += &if self.verbose {
                format!("\n{}", entry(slip))
            } else {
                row(&slip.name, &slip.mistake)
            };
        }
        let names: Vec<_> = parameters().map(|parameter| parameter.name).collect();
        let settings = format!(
            "Other mistakes are written PARAMETER=VALUE. The parameters are {}. \
             `fairytale rules NAME` explains any name here.",
            listed(&names)
        );
        text + "\n" + &paragraph("", &settings)
    }
}

fn row(name: &str, text: &str) -> String {
    paragraph(&format!("{name:24}"), text)
}

fn entry(slip: &Slip) -> String {
    let witness = |entry: &Misreading| entry.witness().to_string().replace('\n', "/");
    let mut text = format!("{}\n", slip.name);
    text += &paragraph("  Rule:     ", slip.rule);
    text += &paragraph("  Mistake:  ", &slip.mistake);
    text += &paragraph("  Fix:      ", slip.fix);
    text.extend(slip.misreading.map(|entry| paragraph("  Witness:  ", &witness(entry))));
    text
}

fn parameter_entry(parameter: &'static Parameter) -> String {
    let example = &parameter.slips()[0];
    let mut text = format!("{}=VALUE\n", parameter.name);
    text += &paragraph("  Rule:     ", parameter.rule);
    text += &paragraph("  Values:   ", &format!("{}.", parameter.takes));
    text += &paragraph("  Example:  ", &format!("{}: {}", example.name, example.mistake));
    text + &paragraph("  Fix:      ", parameter.fix)
}
