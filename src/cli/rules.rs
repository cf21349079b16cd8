//! `fairytale rules`.

use super::args::parse_rules;
use super::{Failure, Status, console, shell};
use crate::cli::language::{for_people, tr};
use crate::cli::usage::examples;
use crate::rules::listing;

#[derive(clap::Args)]
#[command(about = tr(
    "List the names that --rules and --exposes take, or explain one",
    "列出 --rules 和 --exposes 可用的名称，或解释其中一个"
))]
#[command(after_help = examples(&[
    "fairytale rules",
    "fairytale rules manhattan",
    "fairytale rules distance",
    "fairytale rules distance=rounded-down",
]))]
pub struct Args {
    #[arg(help = tr(
        "A known mistake, a parameter, or any value of --rules, to show in full",
        "要详细查看的常见错误、参数，或 --rules 的任意取值"
    ))]
    name: Option<String>,

    #[arg(help = tr(
        "Add the true rule, the fix and a small counterexample for each",
        "同时显示正确的规则、改法和一个小反例"
    ))]
    #[arg(short, long)]
    verbose: bool,
}

impl Args {
    pub fn run(self) -> Result<Status, Failure> {
        let text = match self.name.as_deref() {
            None => listing::list(self.verbose, shell::own_name(), for_people()),
            Some(name) if let Some(entry) = listing::parameter(name, for_people()) => entry,
            Some(name) => listing::entries(&parse_rules(name).map_err(Failure::new)?, for_people()),
        };
        console::print(&text)?;
        Ok(Status::Done)
    }
}
