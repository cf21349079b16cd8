//! `fairytale package`.

use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::args::any_number;
use super::judging::LimitArgs;
use super::statement::Terms;
use super::{Failure, Status, console, shell, signals};
use crate::cli::language::{for_people, for_programs, tr};
use crate::cli::usage::examples;
use crate::coach::package::destination::{Refusal, export, is_archive};
use crate::coach::package::{Limits, PackageFormat, Problem};
use crate::suite::{DEFAULT_SEED, UNSEEDED_TESTS};
use crate::text::{Text, shown};

#[derive(clap::Args)]
#[command(about = tr(
    "Export the problem and its tests for a judge",
    "导出题目和测试数据，供评测系统导入"
))]
#[command(after_help = examples(&[
    "fairytale package --output problems/fairytale",
    "fairytale package --output fairytale.zip --seed 2026",
    "fairytale package --format fps --language zh --output fairytale.xml",
    "fairytale package --format numbered --output tests.zip",
]))]
pub struct Args {
    #[arg(help = tr(
        "The folder or file to write; a name that ends in .zip gives an archive",
        "输出的文件夹或文件；以 .zip 结尾则生成压缩包"
    ))]
    #[arg(short, long, value_name = "PATH", value_hint = clap::ValueHint::AnyPath)]
    output: PathBuf,

    #[arg(help = tr("What the judge imports", "评测系统要求的格式"))]
    #[arg(long, value_enum, default_value = "legacy")]
    format: PackageFormat,

    #[arg(help = tr(
        "Picks the mazes of the tests; choose your own to keep them secret",
        "生成测试数据所用的随机种子；想让数据保密，请自己选一个"
    ))]
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED, value_parser = any_number)]
    seed: u64,

    #[command(flatten)]
    terms: Terms,

    #[arg(help = tr(
        "Put the C++ solution in an FPS file; Hydro shows it to every user",
        "把 C++ 标程放进 FPS 文件；Hydro 会向所有用户公开它"
    ))]
    #[arg(long)]
    with_solution: bool,

    #[arg(help = tr(
        "Replace a file, or a folder that this command wrote",
        "覆盖已有的文件，或本命令生成的文件夹"
    ))]
    #[arg(long)]
    force: bool,
}

impl ValueEnum for PackageFormat {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Legacy => (
                "legacy",
                text!(
                    "An ICPC package for Kattis and DOMjudge",
                    "ICPC 题目包，用于 Kattis、DOMjudge"
                ),
            ),
            Self::Icpc2025 => {
                ("2025-09", text!("An ICPC package for BAPCtools", "ICPC 题目包，用于 BAPCtools"))
            }
            Self::Fps => (
                "fps",
                text!(
                    "One XML file for HUSTOJ, QDUOJ and Hydro",
                    "XML 文件，用于 HUSTOJ、QDUOJ、Hydro"
                ),
            ),
            Self::Plain => {
                ("plain", text!("NAME.in and NAME.out, for oj", "NAME.in 和 NAME.out，用于 oj"))
            }
            Self::Numbered => (
                "numbered",
                text!(
                    "1.in, 1.out and so on, for DMOJ, QDUOJ and Luogu",
                    "1.in、1.out 等，用于 DMOJ、QDUOJ、洛谷"
                ),
            ),
        };
        Some(PossibleValue::new(name).help(help.get(for_people()).to_owned()))
    }
}

impl Args {
    pub fn run(self) -> Result<Status, Failure> {
        let statement = self.terms.statement(for_programs());
        if self.format == PackageFormat::Fps && statement.limits.seconds.fract() != 0.0 {
            return Err(Failure::with_help(
                text!(
                    "judges that import FPS take only whole seconds",
                    "导入 FPS 的评测系统只接受整数秒"
                ),
                text!(
                    "try --time-limit {}",
                    "可以改用 --time-limit {}",
                    statement.limits.seconds.ceil()
                ),
            ));
        }
        let tests = crate::suite(self.seed)?;
        let problem =
            Problem { tests, seed: self.seed, statement, with_solution: self.with_solution };
        signals::remove_drafts_at_the_end()?;
        export(&problem, self.format, &self.output, self.force)
            .map_err(|refusal| self.failure(&refusal))?;
        self.doubts().for_each(console::warn);
        let (seed, Limits { seconds, megabytes }) = (self.seed, statement.limits);
        let limits = LimitArgs {
            time_limit: Duration::from_secs_f64(seconds),
            memory_limit: Some(megabytes),
            seed,
        };
        let public = text!(" (the default, which anyone can use)", "（默认值，任何人都能生成）")
            .when(seed == DEFAULT_SEED);
        let done = text!(
            "wrote {} tests to {}\n\
             Their seed is {seed}{public}; {UNSEEDED_TESTS} are the same for every seed.\n\
             To judge on them: {} check class.zip{}\n",
            "已把 {} 个测试点写入 {}\n\
             随机种子是 {seed}{public}；其中 {UNSEEDED_TESTS} 个测试点与种子无关。\n\
             用同样的数据评测：{} check 作业.zip{}\n",
            problem.tests.len(),
            shown(&self.output),
            shell::own_name(),
            limits.written()
        );
        console::print(done.get(for_people()))?;
        Ok(Status::Done)
    }

    /// What may not turn out as the coach expects.
    fn doubts(&self) -> impl Iterator<Item = Text> {
        let path = &self.output;
        let name = if is_archive(path) { path.file_stem() } else { path.file_name() };
        let is_short_name = name.is_none_or(|name| {
            name.as_encoded_bytes().iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
        });
        let is_tests_only = matches!(self.format, PackageFormat::Plain | PackageFormat::Numbered);
        let is_tight =
            self.terms.statement(for_programs()).limits.megabytes < Limits::DEFAULT.megabytes;
        let doubts = [
            (
                matches!(self.format, PackageFormat::Legacy | PackageFormat::Icpc2025)
                    && !is_short_name,
                text!(
                    "judges take the name of a package as the problem's id, and want only a-z \
                     and 0-9 in it",
                    "评测系统把题目包的名字当作题目编号，其中只能有 a-z 和 0-9"
                ),
            ),
            (
                self.format == PackageFormat::Legacy && is_tight,
                text!(
                    "below 256 MB, DOMjudge may fail to start Java, and then turns it off for \
                     every problem",
                    "内存低于 256 MB 时，DOMjudge 可能无法启动 Java，并因此对所有题目停用 Java"
                ),
            ),
            (
                is_tests_only && self.terms != Terms::default(),
                text!(
                    "this format holds only tests: set the limits in your judge, and get the \
                     text from `{} statement`",
                    "这种格式只含测试数据：时间和内存限制请在评测系统里设置，题面用 \
                     `{} statement` 获取",
                    shell::own_name()
                ),
            ),
            (
                is_tests_only && self.with_solution,
                text!(
                    "this format holds only tests, and no solution",
                    "这种格式只含测试数据，不含标程"
                ),
            ),
        ];
        doubts.into_iter().filter_map(|(applies, doubt)| applies.then_some(doubt))
    }

    fn failure(&self, refusal: &Refusal) -> Failure {
        let help = match refusal {
            Refusal::Io(error) => return Failure::writing(&self.output, error),
            Refusal::Exists => text!(
                "add --force to replace it, or choose another --output",
                "加上 --force 可以覆盖它，或者换一个 --output"
            ),
            Refusal::Foreign(Some(stranger)) => {
                text!(
                    "{} is no part of a package; choose another --output",
                    "{} 不属于题目包；请换一个 --output",
                    shown(stranger)
                )
            }
            Refusal::Program => {
                text!("try --output problems/fairytale", "可以改用 --output problems/fairytale")
            }
            Refusal::Foreign(None) | Refusal::Special => {
                text!("choose another --output", "请换一个 --output")
            }
        };
        Failure::with_help(
            text!("left {} alone: {refusal}", "没有改动 {}：{refusal}", shown(&self.output)),
            help,
        )
    }
}
