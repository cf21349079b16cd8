//! `fairytale statement`.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use super::args::{MOST_MEGABYTES, parse_seconds, whole_number};
use super::output::{Output, OutputArgs};
use super::{Failure, Status};
use crate::cli::language::{for_people, for_programs, tr};
use crate::cli::usage::examples;
use crate::coach::package::{Limits, SAMPLES, Statement};
use crate::suite::DEFAULT_SEED;
use crate::text::Locale;

#[derive(clap::Args)]
#[command(about = tr(
    "Print the problem's statement, in Markdown",
    "输出 Markdown 格式的题面（中文题面由模型翻译）"
))]
#[command(after_help = examples(&[
    "fairytale statement",
    "fairytale statement --language zh --time-limit 2 --output statement.md",
]))]
pub struct Args {
    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    terms: Terms,
}

// What a coach may choose about the statement.
#[derive(clap::Args, Default, PartialEq)]
pub struct Terms {
    #[arg(help = tr(
        "The time limit for one test [default: 1]",
        "每个测试点的时间限制（秒，默认：1）"
    ))]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,

    #[arg(help = tr("The memory limit [default: 256]", "内存限制（默认：256）"))]
    #[arg(long, value_name = "MB", value_parser = whole_number(1, MOST_MEGABYTES))]
    memory_limit: Option<u64>,
}

impl Terms {
    pub fn statement(&self, language: Locale) -> Statement {
        // No judge counts more finely than in thousandths.
        let rounded = self.time_limit.map(|limit| (limit.as_secs_f64() * 1e3).round() / 1e3);
        let limits = Limits {
            seconds: rounded.unwrap_or(Limits::DEFAULT.seconds),
            megabytes: self.memory_limit.unwrap_or(Limits::DEFAULT.megabytes),
        };
        Statement { language, limits }
    }
}

impl Args {
    pub fn run(self) -> Result<Status, Failure> {
        let mut out = Output::open(&self.output, None)?;
        let tests = crate::suite(DEFAULT_SEED)?;
        let is_on_screen = self.output.path().is_none() && io::stdout().is_terminal();
        let language = if is_on_screen { for_people() } else { for_programs() };
        let text = self.terms.statement(language).markdown(&tests[..SAMPLES]);
        out.write_all(text.as_bytes()).map_err(Failure::Write)?;
        out.finish().map(|()| Status::Done)
    }
}
