//! `fairytale trace`.

use std::io::Write;

use super::args::{Input, RuleArgs, too_large, whole_number};
use super::output::{Output, OutputArgs};
use super::{Failure, Status, console};
use crate::cli::language::{for_people, for_programs, tr};
use crate::cli::usage::examples;
use crate::rules::trace::page::Page;
use crate::rules::trace::{Trace, json, table};
use crate::text::{CASE, Text, counted};

#[derive(clap::Args)]
#[command(about = tr(
    "Show a chase step by step, as a table or as a replay page",
    "用表格或回放网页，逐步显示追赶的过程"
))]
#[command(after_help = examples(&[
    "fairytale trace sample.in",
    "fairytale trace sample.in --format html --output chase.html",
    "echo 3 NEE WWS WSW 0 | fairytale trace --rules manhattan",
]))]
pub struct Args {
    #[command(flatten)]
    input: Input,

    #[arg(help = tr("How to show each chase [default: text]", "显示的方式（默认：text）"))]
    #[arg(long, value_enum)]
    format: Option<TraceFormat>,

    #[arg(help = tr("Show only this case, counted from 1", "只显示第 K 组数据，从 1 开始数"))]
    #[arg(long, value_name = "K", value_parser = whole_number(1, u64::MAX))]
    case: Option<u64>,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum TraceFormat {
    #[value(help = tr("A table with one row for each time", "表格，每个时刻一行"))]
    Text,
    #[value(help = tr("One JSON object a case", "每组数据一个 JSON 对象"))]
    Json,
    #[value(help = tr("One page that replays the chases offline", "可以离线回放的网页"))]
    Html,
}

impl Args {
    pub fn run(self) -> Result<Status, Failure> {
        let rules = self.rules.rules()?;
        let mazes = self.input.mazes()?;
        let mut out = Output::open(&self.output, Some(&self.input))?;
        if self.format.is_none()
            && self.output.path().is_some_and(|path| path.extension() == Some("html".as_ref()))
        {
            console::warn(text!(
                "writing text; add --format html for a replay page",
                "写入的是文本；要生成回放网页，请加上 --format html"
            ));
        }

        let format = self.format.unwrap_or(TraceFormat::Text);
        let wanted = self.case;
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
                TraceFormat::Text => table::write(&mut out, case, &trace(), for_people()),
                TraceFormat::Json => json::write(&mut out, case, &trace(), for_programs()),
                TraceFormat::Html => Ok(page.add(case, &maze, &rules, None).map_err(|limit| {
                    Failure::with_help(
                        Text::of(limit),
                        text!(
                            "choose a case with --case, or use --format text",
                            "请用 --case 选一组数据，或者改用 --format text"
                        ),
                    )
                })?),
            };
            written.and_then(|()| out.flush()).map_err(Failure::Write)?;
            if wanted.is_some() {
                break;
            }
        }

        let name = self.input.name();
        if let Some(wanted) = wanted.filter(|&wanted| wanted > case) {
            return Err(Failure::new(text!(
                "there is no case {wanted}: {name} has {}",
                "没有第 {wanted} 组数据：{name} 只有 {}",
                counted(case, CASE)
            )));
        }
        if format == TraceFormat::Html {
            if page.is_empty() {
                return Err(Failure::new(text!(
                    "{name} has no case to show",
                    "{name} 里没有可显示的数据"
                )));
            }
            out.write_all(page.html().as_bytes()).map_err(Failure::Write)?;
        }
        out.finish().map(|()| Status::Done)
    }
}
