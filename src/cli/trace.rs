//! `fairytale trace`.

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;

use super::args::{Input, RuleArgs, too_large};
use super::output::Output;
use super::{Failure, Status, console};
use crate::format::counted;
use crate::report::page::Page;
use crate::report::{chase_json, chase_table};
use crate::trace::Trace;

/// Show a chase step by step, as a table or as a replay page
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairytale trace sample.in
  fairytale trace sample.in --format html --output chase.html
  echo 3 NEE WWS WSW 0 | fairytale trace --rules manhattan")]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// How to show each chase [default: text]
    #[arg(long, value_enum)]
    format: Option<Format>,

    /// Show only this case, counted from 1
    #[arg(long, value_name = "K")]
    case: Option<NonZero<u64>>,

    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    output: Option<PathBuf>,

    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// A table with one row for each time
    Text,
    /// One JSON object a case
    Json,
    /// One page that replays the chases offline
    Html,
}

impl Args {
    pub fn run(self) -> Result<Status, Failure> {
        let rules = self.rules.rules()?;
        let mazes = self.input.mazes()?;
        let mut out = Output::open(self.output.as_deref(), Some(&self.input))?;
        if self.format.is_none()
            && self.output.iter().flat_map(|path| path.extension()).any(|ending| ending == "html")
        {
            console::warn("writing text; add --format html for a replay page");
        }

        let format = self.format.unwrap_or(Format::Text);
        let wanted = self.case.map(NonZero::get);
        let mut page = Page::new(self.input.title());
        let mut case = 0;
        for maze in mazes {
            let maze = maze?;
            case += 1;
            if wanted.is_some_and(|wanted| wanted != case) {
                continue;
            }
            if maze.size() > rules.max_size() {
                return Err(too_large(&rules, &self.input, case, maze.size()));
            }
            let trace = || Trace::new(&maze, &rules);
            let written = match format {
                Format::Text => chase_table::write(&mut out, case, &trace()),
                Format::Json => chase_json::write(&mut out, case, &trace()),
                Format::Html => Ok(page.add(case, &maze, &rules, None).map_err(|limit| {
                    Failure::with_help(limit, "choose a case with --case, or use --format text")
                })?),
            };
            written.and_then(|()| out.flush()).map_err(Failure::Write)?;
            if wanted.is_some() {
                break;
            }
        }

        let name = self.input.name();
        if let Some(wanted) = wanted.filter(|&wanted| wanted > case) {
            return Err(Failure::new(format!(
                "there is no case {wanted}: {name} has {}",
                counted(case, "case")
            )));
        }
        if format == Format::Html {
            if page.is_empty() {
                return Err(Failure::new(format!("{name} has no case to show")));
            }
            out.write_all(page.html().as_bytes()).map_err(Failure::Write)?;
        }
        out.finish().map(|()| Status::Done)
    }
}
