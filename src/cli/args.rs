//! Arguments that several commands share.

use std::fs::File;
use std::io::{IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use same_file::Handle;

use super::{Failure, console, shell};
use crate::cli::language::tr;
use crate::problem::format::{Reader, Warning};
use crate::system::os;
use crate::text::{Text, shown};
use crate::{Maze, Rules, RulesError, StepLimit};

#[derive(clap::Args)]
pub struct Input {
    #[arg(help = tr("The input; `-` is standard input", "输入文件；`-` 表示标准输入"))]
    #[arg(default_value = "-", value_hint = clap::ValueHint::FilePath)]
    pub file: PathBuf,
}

impl Input {
    fn is_stdin(&self) -> bool {
        self.file == Path::new("-")
    }

    pub fn name(&self) -> Text {
        if self.is_stdin() {
            text!("standard input", "标准输入")
        } else {
            Text::of(shown(&self.file))
        }
    }

    /// The name without its folders, which a page that is passed on should not give away.
    pub fn title(&self) -> Text {
        let name = self.file.file_name().filter(|_| !self.is_stdin());
        name.map_or_else(|| self.name(), |name| Text::of(shown(name.as_ref())))
    }

    /// Whether `path` is this very file, by whatever name.
    pub fn is_file(&self, path: &Path) -> bool {
        let own = || if self.is_stdin() { Handle::stdin() } else { Handle::from_path(&self.file) };
        let is_plain = path.is_file() && (self.is_stdin() || self.file.is_file());
        is_plain && Handle::from_path(path).is_ok_and(|other| own().is_ok_and(|own| own == other))
    }

    /// The source, and whether someone is typing it.
    pub fn open(&self) -> Result<(File, bool), Failure> {
        let file = if self.is_stdin() { os::stdin_file() } else { File::open(&self.file) };
        let file = file.map_err(|error| Failure::reading(&self.name(), error.into()))?;
        let typed = file.is_terminal();
        Ok((file, typed))
    }

    pub fn warn(&self, warning: &Warning) {
        console::warn(text!("{}: {warning}", "{}：{warning}", self.name()));
    }

    /// The mazes, read forgivingly, with warnings printed as they come.
    pub fn mazes(&self) -> Result<impl Iterator<Item = Result<Maze, Failure>>, Failure> {
        let (source, typed) = self.open()?;
        Ok(self.mazes_from(os::without_delay(source), typed))
    }

    pub fn mazes_from(
        &self,
        source: impl Read,
        typed: bool,
    ) -> impl Iterator<Item = Result<Maze, Failure>> {
        let mut reader = Reader::new(source).stop_at_zero(typed);
        std::iter::from_fn(move || {
            let maze = reader.next();
            reader.take_warnings().iter().for_each(|warning| self.warn(warning));
            Some(maze?.map_err(|error| Failure::reading(&self.name(), error)))
        })
    }
}

#[derive(clap::Args)]
pub struct RuleArgs {
    #[arg(help = tr(
        "Give up with \"Not sure.\" at this step instead of 100, or never",
        "把步数上限从 100 改成这个数；none 表示不设上限"
    ))]
    #[arg(long, value_name = "N|none", value_parser = parse_limit, allow_negative_numbers = true)]
    max_steps: Option<StepLimit>,

    #[arg(help = tr(
        "Play by `published` or by mistaken rules; the command `rules` lists them",
        "按 `published`（网上的题解）或某种错误的规则模拟；`rules` 命令会列出名称"
    ))]
    #[arg(long, value_name = "NAME,...", default_value = "statement", value_parser = parse_rules)]
    rules: Rules,
}

impl RuleArgs {
    pub fn rules(&self) -> Result<Rules, Failure> {
        let Some(limit) = self.max_steps else {
            return Ok(self.rules.clone());
        };
        let rules = self.rules.clone().with_limit(limit);
        rules.map_err(|error| {
            Failure::with_help(
                Text::of(error),
                text!("leave out --max-steps", "请去掉 --max-steps"),
            )
        })
    }
}

/// For a maze that the program behind `rules` could not hold.
pub fn too_large(rules: &Rules, input: &Input, case: u64, size: usize) -> Failure {
    let (name, most) = (input.name(), rules.max_size());
    Failure::new(text!(
        "{name}: case {case} has size {size}, and `{rules}` has no answer above size {most}",
        "{name}：第 {case} 组数据的 N = {size}，而 `{rules}` 只能处理 N 不超过 {most} 的迷宫"
    ))
}

pub fn parse_seconds(text: &str) -> Result<Duration, Text> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(text!(
        "expected a number of seconds from 0.001 to 3600",
        "应为 0.001 到 3600 之间的秒数"
    ))
}

/// The parser's own check has only English to say.
pub fn whole_number(least: u64, most: u64) -> impl Fn(&str) -> Result<u64, Text> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| match most {
            u64::MAX if text.parse::<u128>().ok() <= Some(most.into()) => {
                text!("expected a whole number from {least}", "应为不小于 {least} 的整数")
            }
            _ => text!(
                "expected a whole number from {least} to {most}",
                "应为 {least} 到 {most} 的整数"
            ),
        })
    }
}

pub fn any_number(text: &str) -> Result<u64, Text> {
    whole_number(0, u64::MAX)(text)
}

/// The largest --memory-limit.
pub const MOST_MEGABYTES: u64 = 1 << 20;

fn parse_limit(text: &str) -> Result<StepLimit, Text> {
    text.parse().map_err(|_| {
        text!("expected a whole number of steps, or `none`", "应为整数步数，或 `none`")
    })
}

pub fn parse_rules(text: &str) -> Result<Rules, Text> {
    text.parse().map_err(|error| {
        let program = shell::own_name();
        match &error {
            RulesError::Unknown(_) => text!(
                "{error}; `{program} rules` lists the names",
                "{error}；`{program} rules` 会列出全部名称"
            ),
            RulesError::UnknownValue(name, _) => text!(
                "{error}; `{program} rules {name}` lists its values",
                "{error}；`{program} rules {name}` 会列出可用的取值"
            ),
            _ => Text::of(error),
        }
    })
}
