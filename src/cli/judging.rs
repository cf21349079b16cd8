//! What `check` and `fix` share.

use std::path::Path;
use std::time::{Duration, Instant};

use clap::builder::styling::AnsiColor;

use super::args::{MOST_MEGABYTES, any_number, parse_seconds, whole_number};
use super::language::{for_people, tr};
use super::{Failure, console, shell};
use crate::coach::class::Judged;
use crate::diagnose::judge::Grade;
use crate::diagnose::report::{Hints, Saving, Wording};
use crate::diagnose::{Plan, Report};
use crate::source::limits::CONTEST_MEMORY;
use crate::source::program::OnProgress;
use crate::source::{self, Language, Source, Trouble};
use crate::suite::DEFAULT_SEED;
use crate::suite::parallel::cores;
use crate::system::files::Scratch;
use crate::system::process::{self, Gap};
use crate::text::{Text, shown};
use crate::{Test, repair};

#[derive(clap::Args)]
pub struct LimitArgs {
    #[arg(help = tr(
        "The CPU time that one run may take; a Java or Python source gets twice as much",
        "每次运行的 CPU 时限（秒）；Java 和 Python 源文件加倍"
    ))]
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = parse_seconds)]
    pub time_limit: Duration,

    #[arg(help = tr(
        "The memory that one run may hold; a Java or Python source gets some more [default: \
         64 for a source, and none for a command]",
        "每次运行的内存限制；Java 和 Python 源文件会多给一些（默认：源文件 64，命令不限）"
    ))]
    #[arg(long, value_name = "MB", value_parser = whole_number(1, MOST_MEGABYTES))]
    pub memory_limit: Option<u64>,

    #[arg(help = tr("Picks the mazes of the tests", "生成测试数据所用的随机种子"))]
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED, value_parser = any_number)]
    pub seed: u64,
}

impl LimitArgs {
    /// Those that differ from their defaults, each after a space.
    pub fn written(&self) -> String {
        let seconds = self.time_limit.as_secs_f64();
        let options = [
            (seconds != 1.0).then(|| format!(" --time-limit {seconds}")),
            self.memory_limit.map(|limit| format!(" --memory-limit {limit}")),
            (self.seed != DEFAULT_SEED).then(|| format!(" --seed {}", self.seed)),
        ];
        options.into_iter().flatten().collect()
    }

    pub fn plan<'a>(&self, tests: &'a [Test], further_tests: &'a [Test]) -> Plan<'a> {
        let memory_limit = self.memory_limit.unwrap_or(CONTEST_MEMORY);
        Plan { tests, further_tests, time_limit: self.time_limit, memory_limit, seed: self.seed }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum ReportFormat {
    Text,
    Json,
}

/// Tells what a source can do here that it should not, before one is run. `is_needed` refuses to go
/// on if that puts the user's files at risk.
pub fn check_confinement(is_needed: bool) -> Result<(), Failure> {
    if !is_needed {
        source::allow_unconfined(|cause| {
            let powers = Gap::Everything.text();
            console::warn(text!(
                "{cause}; so this one runs unconfined, and can {powers}",
                "{cause}；所以这次不隔离，程序可以{powers}"
            ));
        });
    }
    let Some(gap) = process::unconfined() else { return Ok(()) };
    let reason = text!(
        "this system cannot confine a solution, so it can {}",
        "这个系统无法隔离被测程序，所以它可以{}",
        gap.text()
    );
    if is_needed && gap == Gap::Everything {
        return Err(Failure::with_help(
            text!("the class was not judged: {reason}", "没有评测这些代码：{reason}"),
            text!(
                "to judge it all the same, add --unconfined; a virtual machine or a spare account \
                 keeps your files safe",
                "仍要评测，请加上 --unconfined；为了保护你的文件，最好在虚拟机或备用账户里运行"
            ),
        ));
    }
    console::warn(reason);
    Ok(())
}

/// With a time to search in, it also looks for a fix.
pub fn judge(
    path: &Path,
    plan: &Plan,
    search: Option<Duration>,
    show: OnProgress,
) -> Result<Judged, Trouble> {
    let (started, source) = (Instant::now(), Source::read(path)?);
    let mut judged = Judged::new(&source, plan, cores(), show)?;
    if let Some(time) = search {
        let deadline = started + time;
        judged.repair =
            Some(repair::fix(&source, judged.language, &judged.report, plan, deadline, show));
    }
    Ok(judged)
}

pub fn wording(language: &Language, hints: Hints, saving: Saving) -> Wording {
    Wording {
        hints,
        locale: for_people(),
        program: shell::own_name(),
        log_line: language.log_line,
        fits_screen: true,
        saving,
    }
}

/// With the verdict in colour.
pub fn report_text(report: &Report, wording: Wording) -> String {
    let colour = if report.grade == Grade::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    let style = colour.on_default().bold();
    let verdict = format!("{style}{}{style:#}: ", report.grade.names().0);
    report.refusal().map_or(verdict, |_| String::new()) + &report.text(wording)
}

pub fn failure(trouble: &Trouble, source: Option<&Path>) -> Failure {
    match (trouble, source) {
        (Trouble::Unreadable(error), Some(path)) => Failure::new(text!(
            "cannot read {}: {}",
            "无法读取 {}：{}",
            shown(path),
            Text::from(error)
        )),
        (Trouble::NoSource | Trouble::TooLarge, Some(path)) => Failure::Other {
            message: text!("{}: {trouble}", "{}：{trouble}", shown(path)),
            help: trouble.help(),
        },
        _ => Failure::Other { message: Text::of(trouble), help: trouble.help() },
    }
}

pub fn require_temporary_folder() -> Result<(), Failure> {
    Scratch::temporary().map(drop).map_err(|error| {
        let error = Text::from(&error);
        let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
        Failure::with_help(
            text!(
                "cannot use the temporary folder {}: {error}",
                "无法使用临时文件夹 {}：{error}",
                shown(&tempfile::env::temp_dir())
            ),
            text!(
                "set {variable} to a folder that you can write in",
                "请把环境变量 {variable} 设为一个可写的文件夹"
            ),
        )
    })
}
