//! `fairytale check`.

mod class;
mod handouts;
mod input;
mod save;
mod subject;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use super::args::Input;
use super::judging::{self, LimitArgs, ReportFormat};
use super::{Failure, Status, console, shell, signals};
use crate::cli::language::{for_people, for_programs, tr};
use crate::cli::usage::examples;
use crate::coach::class::Pattern;
use crate::diagnose::judge::Grade;
use crate::diagnose::report::{Hints, Saving};
use crate::diagnose::{Report, saved_output};
use crate::repair::{self, Repair};
use crate::source::{Language, languages};
use crate::suite::whole_suite;
use crate::system::process::INTERRUPTED;
use crate::text::{Text, shown};
use subject::Subject;

#[derive(clap::Args)]
#[command(about = tr(
    "Judge a solution or a whole class, and say what each gets wrong",
    "评测一份代码或全班的代码，并指出错在哪里"
))]
#[command(after_help = after_help())]
pub struct Args {
    #[command(flatten)]
    limits: LimitArgs,

    #[arg(help = tr(
        "Judge on this input instead of the tests",
        "用这份输入评测，代替内置的测试数据"
    ))]
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    input: Option<PathBuf>,

    #[arg(help = tr(
        "Judge this saved output of `generate --suite`, or of --input, and run nothing",
        "不运行程序，只评测这份保存好的输出；它的输入应是 `generate --suite` 或 --input"
    ))]
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath, conflicts_with_all = ["solution", "command", "time_limit", "memory_limit", "problem", "names", "sheet", "lesson"])]
    got: Option<PathBuf>,

    #[arg(help = tr(
        "Write the failing input, its answer and its replay page into this folder; for a class, \
         each student's reports too",
        "把出错的输入、正确答案和回放网页存到这个文件夹；评测全班时还会保存每名学生的报告"
    ))]
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    save: Option<PathBuf>,

    #[arg(help = tr(
        "How much to tell: a failing input, then the part at fault, the mistake, and the line \
         with a patch",
        "提示的程度，依次增加：出错的输入、出错的部分、具体的错误、出错的行和改法"
    ))]
    #[arg(long, value_name = "LEVEL", value_enum, default_value = "rule")]
    hints: Hints,

    #[arg(help = tr(
        "The problem to take from a judge's export [default: the one that prints these answers]",
        "从评测系统的导出文件里选取哪道题（默认：输出本题答案的那道）"
    ))]
    #[arg(long, value_name = "ID")]
    problem: Option<String>,

    #[arg(help = tr(
        "Where {student}, {problem} and {try} stand at the end of each path; * is anything within \
         one name",
        "每条路径的末尾由哪些部分组成：{student} 学生，{problem} 题目，{try} 第几次，* 表示任意内容"
    ))]
    #[arg(long, value_name = "PATTERN", value_parser = Pattern::given)]
    names: Option<Pattern>,

    #[arg(help = tr("Write a mark sheet for Excel or WPS", "写出成绩表，可用 Excel 或 WPS 打开"))]
    #[arg(long, value_name = "FILE.xlsx|FILE.csv", value_hint = clap::ValueHint::FilePath)]
    sheet: Option<PathBuf>,

    #[arg(help = tr(
        "Write a review lesson for a projector; it tells all, whatever --hints is",
        "写出讲评用的网页，适合投影；它不受 --hints 限制"
    ))]
    #[arg(long, value_name = "FILE.html", value_hint = clap::ValueHint::FilePath)]
    lesson: Option<PathBuf>,

    #[arg(help = tr("Replace the sheet and the lesson if they exist", "成绩表或讲评网页已经存在时，覆盖它"))]
    #[arg(long)]
    force: bool,

    #[arg(help = tr(
        "Judge a class although this system cannot keep its programs from writing to your files",
        "即使这个系统无法阻止学生的程序改写你的文件，也评测全班"
    ))]
    #[arg(long)]
    unconfined: bool,

    #[arg(help = tr("How to write the report", "报告的格式"))]
    #[arg(long, value_enum, default_value = "text")]
    format: ReportFormat,

    #[arg(help = text!(
        "Sources ({}), or folders, zips and judges' exports of them",
        "源文件（{}），或装有源文件的文件夹、zip、评测系统的导出文件",
        languages::endings()
    ).get(for_people()).to_owned())]
    #[arg(value_name = "SOURCE|FOLDER|ZIP", required_unless_present_any = ["got", "command"], value_hint = clap::ValueHint::AnyPath)]
    solution: Vec<OsString>,

    #[arg(help = tr("A command and its arguments, with no shell involved", "一条命令及其参数（不经过 shell）"))]
    #[arg(value_name = "COMMAND", last = true, value_hint = clap::ValueHint::AnyPath)]
    command: Vec<OsString>,
}

fn after_help() -> String {
    let safety = tr(
        "A source is confined: on Linux it cannot read or change your files, and on Windows it \
         cannot change them. Where the system cannot do that, you are told.\nA command runs with all of your rights.",
        "源文件在隔离环境中编译和运行：在 Linux 上不能读写你的文件，在 Windows 上不能改写。\n\
         系统不支持隔离时会有提示。命令则拥有你的全部权限。",
    );
    let examples = examples(&[
        "fairytale check solution.cpp",
        "fairytale check class.zip --sheet marks.xlsx --lesson lesson.html",
        "fairytale check class.zip --hints part --save hints",
        "fairytale check class.zip --names \"{problem}/{student}_{try}.*\"",
        "fairytale check --time-limit 3 -- node solution.js",
        &format!("fairytale generate --suite | {}solution > out.txt", shell::HERE),
        "fairytale check --got out.txt",
    ]);
    format!("{safety}\n\n{examples}")
}

impl Args {
    pub fn run(self) -> Result<Status, Failure> {
        if [&self.input, &self.got].iter().all(|file| file.as_deref() == Some(Path::new("-"))) {
            return Err(Failure::new(text!(
                "--input and --got cannot both be standard input",
                "--input 和 --got 不能都是标准输入"
            )));
        }
        signals::stop_solutions_at_the_end()?;
        self.save.as_deref().map(save::require_writable).transpose()?;
        let own_test =
            self.input.clone().map(|file| input::read_test(&Input { file })).transpose()?;
        if let Some(file) = self.got.clone() {
            self.require_no_source_options()?;
            let output = input::read_output(&Input { file })?;
            let test = own_test.map_or_else(|| whole_suite(self.limits.seed), Ok);
            return self.tell(&saved_output(test?, &output), None, None, &languages::C);
        }

        let words = [&self.solution[..], &self.command].concat();
        let subject = match Subject::new(&words, self.solution.is_empty()) {
            Subject::Source(path) if self.class_options().next().is_some() => {
                Subject::Class(vec![path])
            }
            Subject::Command => self.require_no_source_options().map(|()| Subject::Command)?,
            subject => subject,
        };
        let suite = crate::suite(self.limits.seed)?;
        let (tests, further_tests) = match &own_test {
            // A few wrong answers fit some mistake by chance, so only the whole suite can name one.
            Some(test) => (std::slice::from_ref(test), &suite[..]),
            None => (&suite[..], &[][..]),
        };
        let plan = self.limits.plan(tests, further_tests);
        judging::require_temporary_folder()?;

        let mut progress = console::Progress::default();
        let show = &mut |stage: &Text| progress.show(|| stage.clone());
        let judged = match &subject {
            Subject::Class(words) => return class::check(&self, words, &plan),
            Subject::Source(path) => {
                judging::check_confinement(false)?;
                let search = (self.hints == Hints::Line).then_some(repair::USUAL_TIME);
                judging::judge(path, &plan, search, show)
                    .map(|it| (it.report, it.repair, Some(&**path), it.language))
                    .map_err(|trouble| judging::failure(&trouble, Some(path)))
            }
            Subject::Command => {
                subject::judge_command(&words, &plan, self.limits.memory_limit, show)
                    .map(|report| (report, None, None, subject::language_of(&words)))
            }
        };
        progress.clear();
        let is_interrupted = INTERRUPTED.load(Ordering::Relaxed);
        // A search that is cut short still leaves its verdict.
        if is_interrupted && !matches!(judged, Ok((_, Some(_), ..))) {
            return Ok(Status::Interrupted);
        }
        let (report, repair, path, language) = judged?;
        let status = self.tell(&report, repair.as_ref(), path, language)?;
        Ok(if is_interrupted { Status::Interrupted } else { status })
    }

    /// Those that are given.
    fn class_options(&self) -> impl Iterator<Item = &str> {
        let options = [
            self.sheet.as_ref().map(|_| "--sheet"),
            self.lesson.as_ref().map(|_| "--lesson"),
            self.names.as_ref().map(|_| "--names"),
            self.problem.as_ref().map(|_| "--problem"),
        ];
        options.into_iter().flatten()
    }

    /// For a command or a saved output.
    fn require_no_source_options(&self) -> Result<(), Failure> {
        let line = (self.hints == Hints::Line).then_some("--hints line");
        line.or(self.class_options().next()).map_or(Ok(()), |option| {
            Err(Failure::with_help(
                text!("{option} needs sources", "{option} 只能用于源文件"),
                text!(
                    "name a source, or a folder or a zip of them",
                    "请给出源文件，或装有源文件的文件夹、zip"
                ),
            ))
        })
    }

    fn tell(
        &self,
        report: &Report,
        repair: Option<&Repair>,
        source: Option<&Path>,
        language: &Language,
    ) -> Result<Status, Failure> {
        let saving = if self.save.is_some() { Saving::Done } else { Saving::ByOption };
        let wording = judging::wording(language, self.hints, saving);
        let is_accepted = report.grade == Grade::Accepted;
        let printed = console::print(&match self.format {
            ReportFormat::Text => {
                let way_on = match (repair, source) {
                    _ if report.diagnosis.is_none() => String::new(),
                    (Some(repair), _) => format!("\n{}", repair.text(report, wording.locale)),
                    (None, Some(path)) if self.hints == Hints::Rule => {
                        let command = format!("{} fix {}", wording.program, shell::pasteable(path));
                        let way_on = text!(
                            "For the line and a patch: {command}\n",
                            "查找出错的行和改法：{command}\n"
                        );
                        way_on.get(wording.locale).into()
                    }
                    _ => String::new(),
                };
                judging::report_text(report, wording) + &way_on
            }
            ReportFormat::Json => {
                let (name, locale) = (source.map(Path::to_string_lossy), for_programs());
                report.json_with(
                    name.as_deref(),
                    locale,
                    repair.map(|repair| repair.fields(locale)),
                )
            }
        });
        if let Some(folder) = &self.save {
            let paths = save::files(|_| report.files(self.hints), folder, "failing")?;
            paths
                .iter()
                .for_each(|path| console::say(&text!("saved {}", "已保存 {}", shown(path))));
        }
        printed.map(|()| if is_accepted { Status::Done } else { Status::No })
    }
}
