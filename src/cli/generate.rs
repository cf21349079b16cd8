//! `fairytale generate`.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::args::{any_number, parse_rules, whole_number};
use super::{Failure, Status, console};
use crate::cli::language::tr;
use crate::cli::usage::examples;
use crate::problem::format::{CLOSING_LINE, case_text};
use crate::problem::outcome::CONTEST_STEPS;
use crate::suite::search::{Effort, Random, Request};
use crate::suite::{DEFAULT_SEED, whole_suite};
use crate::text::{MAZE, Text, counted};
use crate::{Maze, Rules, Verdict};

#[derive(clap::Args)]
#[command(about = tr(
    "Write judge input: random mazes, or mazes that end as you ask",
    "生成输入数据：随机迷宫，或指定结局的迷宫"
))]
#[command(after_help = examples(&[
    "fairytale generate --count 100 --seed 1",
    "fairytale generate --size 8 --verdict impossible --step 100",
    "fairytale generate --size 1-5 --exposes manhattan",
    "fairytale generate --suite",
]))]
pub struct Args {
    #[arg(help = tr(
        "Write all the tests of `check` as one input, for `check --got`",
        "把 `check` 的全部测试点合成一份输入，供 `check --got` 使用"
    ))]
    #[arg(long, conflicts_with_all = ["size", "count", "verdict", "step", "exposes"])]
    suite: bool,

    #[arg(help = tr(
        "The size, or a range of sizes, within 1-30",
        "迷宫的大小或大小的范围，在 1-30 之内"
    ))]
    #[arg(long, value_name = "N|A-B", default_value = "1-30", value_parser = parse_sizes)]
    size: RangeInclusive<usize>,

    #[arg(help = tr("How many mazes to write", "生成多少个迷宫"))]
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = whole_number(1, u64::MAX))]
    count: u64,

    #[arg(help = tr(
        "The same seed gives the same bytes [default: picked, and told on standard error; \
         with --suite, the one that `check` uses]",
        "随机种子，种子相同则结果相同（默认：随机选取并显示在标准错误；--suite 用 `check` \
         的种子）"
    ))]
    #[arg(long, value_name = "S", value_parser = any_number)]
    seed: Option<u64>,

    #[arg(help = tr("How each chase must end", "追赶的结局"))]
    #[arg(long, value_parser = verdict_parser())]
    verdict: Option<Verdict>,

    #[arg(help = tr(
        "When each chase must end, with the step limit lifted",
        "不设步数上限时，追赶在第几步结束"
    ))]
    #[arg(long, value_name = "X", value_parser = any_number)]
    step: Option<u64>,

    #[arg(help = tr(
        "A known mistake, or `published`, that must answer each maze wrongly",
        "要卡掉的常见错误，或 `published`：它在每个迷宫上都必须答错"
    ))]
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
            Failure::new(obstacle).report();
            return Ok(Status::No);
        }
        let seed = self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) >> 32;
            console::say(&text!("seed: {seed}", "随机种子：{seed}"));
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
                    text!(
                        "maze {} of {}: {percent}% of its tries used",
                        "迷宫 {}/{}：已用掉 {percent}% 的尝试次数",
                        written + 1,
                        self.count
                    )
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
            let at_least = text!("at least ", "至少").when(repeats.is_full());
            console::warn(text!(
                "{at_least}{} of the {written} mazes are repeats; a larger --size has more to \
                 choose from",
                "{written} 个迷宫中{at_least}有 {} 个是重复的；--size 越大，可选的迷宫越多",
                repeats.count
            ));
        }
        Ok(status)
    }

    fn request(&self) -> Result<Request, Failure> {
        if self.verdict == Some(Verdict::NotSure)
            && self.step.is_some_and(|step| step <= CONTEST_STEPS)
        {
            let help = text!(
                "--step counts with the limit lifted: leave it out, or give a step above 100",
                "--step 是按不设上限计算的：请去掉它，或给一个大于 100 的步数"
            );
            return Err(Failure::with_help(
                text!(
                    "a chase that ends by step 100 is never \"Not sure.\"",
                    "第 100 步及以前结束的追赶不可能是 `Not sure.`"
                ),
                help,
            ));
        }
        if self.exposes == Some(Rules::default()) {
            let help = text!(
                "`{} rules` lists the known mistakes",
                "`{} rules` 会列出常见的错误",
                super::shell::own_name()
            );
            return Err(Failure::with_help(
                text!(
                    "no maze exposes `statement`, which is always right",
                    "`statement` 总是对的，没有迷宫能卡掉它"
                ),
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
        let so_far = text!(", after writing {}", "；此前已生成 {}", counted(written, MAZE))
            .when(written > 0);
        let message = text!("{effort}{so_far}", "{effort}{so_far}");
        let Some((size, outcome)) = effort.nearest else {
            return Failure::new(message);
        };
        let unexposed = self.exposes.as_ref().map(|rules| {
            text!(
                "\nno maze that ended as asked made `{rules}` go wrong",
                "\n结局符合要求的迷宫都没能让 `{rules}` 出错"
            )
        });
        let (unexposed, or) = (
            unexposed.unwrap_or_default(),
            text!(" or --seed", " 或 --seed").when(!effort.exhaustive),
        );
        let help = text!(
            "the nearest, at size {size} and with no step limit, was \
             \"{outcome}\"{unexposed}\ntry another --size{or}",
            "最接近的是 N = {size} 时的 `{outcome}`（不设上限）{unexposed}\n请换一个 \
             --size{or}"
        );
        Failure::with_help(message, help)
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

fn parse_sizes(text: &str) -> Result<RangeInclusive<usize>, Text> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (least.parse(), most.parse()) {
        (Ok(least @ 1..), Ok(most @ ..=Maze::CONTEST_SIZE)) if least <= most => Ok(least..=most),
        _ => Err(text!(
            "expected a size from 1 to 30, or a rising range such as 5-10",
            "应为 1 到 30 的大小，或 5-10 这样从小到大的范围"
        )),
    }
}

fn verdict_parser() -> impl TypedValueParser<Value = Verdict> {
    PossibleValuesParser::new(Verdict::ALL.map(Verdict::name))
        .map(|name| Verdict::named(&name).expect("it is one of the names"))
}
