//! `fairytale generate`.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::args::parse_rules;
use super::{Failure, Status, console};
use crate::format::{CLOSING_LINE, case_text, counted};
use crate::generate::{Effort, Random, Request};
use crate::outcome::CONTEST_STEPS;
use crate::suite::{DEFAULT_SEED, whole_suite};
use crate::{Maze, Rules, Verdict};

/// Write judge input: random mazes, or mazes that end as you ask
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairytale generate --count 100 --seed 1
  fairytale generate --size 8 --verdict impossible --step 100
  fairytale generate --size 1-5 --exposes manhattan
  fairytale generate --suite")]
pub struct Args {
    /// Write all the tests of `check` as one input, for `check --got`
    #[arg(long, conflicts_with_all = ["size", "count", "verdict", "step", "exposes"])]
    suite: bool,

    /// The size, or a range of sizes, within 1-30
    #[arg(long, value_name = "N|A-B", default_value = "1-30", value_parser = parse_sizes)]
    size: RangeInclusive<usize>,

    /// How many mazes to write
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,

    /// The same seed gives the same bytes [default: picked, and told on standard error; with
    /// --suite, the one that `check` uses]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// How each chase must end
    #[arg(long, value_parser = verdict_parser())]
    verdict: Option<Verdict>,

    /// When each chase must end, with the step limit lifted
    #[arg(long, value_name = "X")]
    step: Option<u64>,

    /// A misreading, or `published`, that must answer each maze wrongly
    #[arg(long, value_name = "NAME", value_parser = parse_rules)]
    exposes: Option<Rules>,
}

impl Args {
    pub fn run(self) -> Result<Status, Failure> {
        if self.suite {
            let suite = whole_suite(self.seed.unwrap_or(DEFAULT_SEED))?;
            return console::print(suite.input()).map(|()| Status::Done);
        }
        let request = self.request()?;
        if let Some(obstacle) = request.obstacle() {
            Failure::new(format!("no such maze exists: {obstacle}")).report();
            return Ok(Status::No);
        }
        let seed = self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) >> 32;
            console::say(format_args!("seed: {seed}"));
            seed
        });
        let mut random = Random::new(seed, 0);
        let mut out = BufWriter::new(io::stdout().lock());
        let mut write = |text: &str| out.write_all(text.as_bytes()).map_err(Failure::Write);
        let mut status = Status::Done;
        let mut progress = console::Progress::default();
        let (mut written, mut repeats) = (0, Repeats::default());
        while written < self.count {
            let found = request.find(&mut random, |effort| {
                let percent = 100 * effort.tries / Request::BUDGET;
                progress.show(|| {
                    format!("maze {} of {}: {percent}% of its tries used", written + 1, self.count)
                });
            });
            progress.clear_for_output();
            match found {
                Ok(maze) => {
                    let text = case_text(&maze);
                    repeats.add(&text);
                    write(&text)?;
                }
                Err(effort) => {
                    progress.clear();
                    self.not_found(&effort, written).report();
                    status = Status::No;
                    break;
                }
            }
            written += 1;
        }
        progress.clear();
        if written > 0 {
            write(CLOSING_LINE)?;
        }
        out.flush().map_err(Failure::Write)?;
        if repeats.count > 0 {
            let at_least = if repeats.is_full() { "at least " } else { "" };
            console::warn(format_args!(
                "{at_least}{} of the {written} mazes are repeats; a larger --size has more to choose from",
                repeats.count
            ));
        }
        Ok(status)
    }

    fn request(&self) -> Result<Request, Failure> {
        if self.verdict == Some(Verdict::NotSure)
            && self.step.is_some_and(|step| step <= CONTEST_STEPS)
        {
            let help =
                "--step counts with the limit lifted: leave it out, or give a step above 100";
            return Err(Failure::with_help(
                "a chase that ends by step 100 is never \"Not sure.\"",
                help,
            ));
        }
        if self.exposes == Some(Rules::default()) {
            let help = "`fairytale rules` lists the misreadings";
            return Err(Failure::with_help(
                "no maze exposes `statement`, which is always right",
                help,
            ));
        }
        Ok(Request {
            sizes: self.size.clone(),
            verdict: self.verdict,
            step: self.step,
            exposes: self.exposes.clone(),
        })
    }

    fn not_found(&self, effort: &Effort, written: u64) -> Failure {
        let mut message = effort.to_string();
        if written > 0 {
            message += &format!(", after writing {}", counted(written, "maze"));
        }
        let Some((size, outcome)) = effort.nearest else {
            return Failure::new(message);
        };
        let mut help =
            format!("the nearest, at size {size} and with no step limit, was \"{outcome}\"");
        if let Some(rules) = &self.exposes {
            help += &format!("\nno maze that ended as asked made `{rules}` go wrong");
        }
        Failure::with_help(
            message,
            help + "\ntry another --size" + if effort.exhaustive { "" } else { " or --seed" },
        )
    }
}

/// Counts the mazes that were written before, in bounded memory.
#[derive(Default)]
struct Repeats {
    seen: HashSet<u64>,
    count: u64,
}

impl Repeats {
    fn add(&mut self, case: &str) {
        let hash = self.seen.hasher().hash_one(case);
        self.count += u64::from(self.seen.contains(&hash));
        if !self.is_full() {
            self.seen.insert(hash);
        }
    }

    fn is_full(&self) -> bool {
        self.seen.len() >= 200_000
    }
}

fn parse_sizes(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (least.parse(), most.parse()) {
        (Ok(least @ 1..), Ok(most @ ..=Maze::CONTEST_SIZE)) if least <= most => Ok(least..=most),
        _ => Err("expected a size from 1 to 30, or a rising range such as 5-10"),
    }
}

fn verdict_parser() -> impl TypedValueParser<Value = Verdict> {
    PossibleValuesParser::new(Verdict::ALL.map(Verdict::name))
        .try_map(|name| Verdict::named(&name).ok_or("not a verdict"))
}
