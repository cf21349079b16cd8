//! `fairytale check`.

mod class;
mod input;
mod save;
mod subject;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use super::args::{Input, shown};
use super::judging::{self, Format, Limits};
use super::{Failure, Status, console, shell, signals};
use crate::cli::language::{for_people, for_programs, tr};
use crate::cli::usage::examples;
use crate::diagnose::{Report, saved_output};
use crate::judge::{Grade, RunError};
use crate::process::INTERRUPTED;
use crate::program;
use crate::source::{self, Language, Trouble, languages};
use crate::suite::whole_suite;
use crate::text::Text;
use subject::Subject;

#[derive(clap::Args)]
#[command(about = tr(
    "Judge a solution or a whole class, and say what each gets wrong",
    "评测一份代码或全班的代码，并指出错在哪里"
))]
#[command(after_help = after_help())]
pub struct Args {
    #[command(flatten)]
    limits: Limits,

    #[arg(help = tr(
        "Judge on this input instead of the suite",
        "用这份输入评测，代替内置的测试数据"
    ))]
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    input: Option<PathBuf>,

    #[arg(help = tr(
        "Judge this saved output of `generate --suite`, or of --input, and run nothing",
        "不运行程序，只评测这份保存好的输出；它的输入应是 `generate --suite` 或 --input"
    ))]
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath, conflicts_with_all = ["solution", "time_limit", "memory_limit"])]
    got: Option<PathBuf>,

    #[arg(help = tr(
        "Write the failing input, its answer and its replay page into this folder; for a \
         class, each report too",
        "把出错的输入、正确答案和回放网页存到这个文件夹；评测全班时还会保存每份报告"
    ))]
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    save: Option<PathBuf>,

    #[arg(help = tr("How to write the report", "报告的格式"))]
    #[arg(long, value_enum, default_value = "text")]
    format: Format,

    #[arg(help = text!(
        "Sources ({}) and folders of them; or a command and its arguments, with no shell involved",
        "源文件（{}）或装有源文件的文件夹；也可以是一条命令及其参数（不经过 shell）",
        languages::endings()
    ).get(for_people()).to_owned())]
    #[arg(value_name = "SOURCE|FOLDER|COMMAND", required_unless_present = "got", value_hint = clap::ValueHint::AnyPath)]
    solution: Vec<OsString>,
}

fn after_help() -> String {
    let safety = tr(
        "On Linux, a source's program can write only in a scratch folder and make no TCP \
         connection, but it\ncan read your files. A command, and on other systems any \
         solution, runs with all of your rights.",
        "在 Linux 上，源文件编译出的程序只能写临时文件夹，不能建立 TCP 连接，\n\
         但能读取你的文件。命令，以及其他系统上的任何程序，都拥有你的全部权限。",
    );
    let examples = examples(&[
        "fairytale check solution.cpp",
        "fairytale check class --save reports",
        "fairytale check --time-limit 3 -- node solution.js",
        &format!("fairytale generate --suite | {}solution > out.txt", shell::HERE),
        "fairytale check --got out.txt",
    ]);
    format!("{safety}\n\n{examples}")
}

impl Args {
    pub fn run(self) -> Result<Status, Failure> {
        if let Some(file) = self.save.as_deref().filter(|path| path.exists() && !path.is_dir()) {
            return Err(Failure::new(text!(
                "--save needs a folder, and {} is a file",
                "--save 需要文件夹，而 {} 是文件",
                shown(file)
            )));
        }
        if [&self.input, &self.got].iter().all(|file| file.as_deref() == Some(Path::new("-"))) {
            return Err(Failure::new(text!(
                "--input and --got cannot both be standard input",
                "--input 和 --got 不能都是标准输入"
            )));
        }
        signals::stop_solutions_at_the_end()?;
        let own_test =
            self.input.clone().map(|file| input::read_test(&Input { file })).transpose()?;
        if let Some(file) = self.got.clone() {
            let output = input::read_output(&Input { file })?;
            let test = own_test.map_or_else(|| whole_suite(self.limits.seed), Ok);
            return self.tell(&saved_output(test?, &output), None, &languages::C);
        }

        let subject = Subject::new(&self.solution)?;
        let suite = crate::suite(self.limits.seed)?;
        let (tests, further_tests) = match &own_test {
            // A few wrong answers fit some mistake by chance, so only the whole suite can name one.
            Some(test) => (std::slice::from_ref(test), &suite[..]),
            None => (&suite[..], &[][..]),
        };
        let plan = self.limits.plan(tests, further_tests);
        judging::prepare(!matches!(subject, Subject::Command))?;

        let mut progress = console::Progress::default();
        let show = &mut |stage: &Text| progress.show(|| stage.clone());
        let (path, language, judged) = match &subject {
            Subject::Class(sources) => return class::check(&self, sources, &plan),
            Subject::Source(path, language) => {
                (Some(&**path), *language, source::check_file(path, language, &plan, show))
            }
            Subject::Command => {
                let judged = program::check(&self.solution, &plan, self.limits.memory_limit, show)
                    .map_err(Trouble::Run);
                (None, subject::language_of(&self.solution), judged)
            }
        };
        progress.clear();
        match (judged, path) {
            _ if INTERRUPTED.load(Ordering::Relaxed) => Ok(Status::Interrupted),
            (Ok(report), None)
                if let Some(failure) = subject::missing_script(&self.solution, &report) =>
            {
                Err(failure)
            }
            (Ok(report), _) => self.tell(&report, path, language),
            (Err(Trouble::Run(RunError::Start(error))), None) => {
                Err(subject::not_started(&self.solution, &error))
            }
            (Err(trouble), _) => Err(judging::failure(&trouble, path)),
        }
    }

    fn tell(
        &self,
        report: &Report,
        source: Option<&Path>,
        language: &Language,
    ) -> Result<Status, Failure> {
        let wording = judging::wording(language, self.save.is_some());
        let is_accepted = report.grade == Grade::Accepted;
        let printed = console::print(&match self.format {
            Format::Text => {
                let command = |path: &Path| {
                    format!("{} fix {}", wording.program, shell::quoted(&shown(path)))
                };
                let way_on =
                    source.filter(|_| report.diagnosis.is_some()).map(command).map(|command| {
                        text!(
                            "For the line and a patch: {command}\n",
                            "查找出错的行和改法：{command}\n"
                        )
                    });
                judging::report_text(report, wording)
                    + way_on.unwrap_or_default().get(wording.locale)
            }
            Format::Json => {
                report.json(source.map(Path::to_string_lossy).as_deref(), for_programs())
            }
        });
        if let Some(folder) = &self.save {
            let paths = save::save(&report.files(), folder, "failing")?;
            paths
                .iter()
                .for_each(|path| console::say(&text!("saved {}", "已保存 {}", shown(path))));
        }
        printed.map(|()| if is_accepted { Status::Done } else { Status::No })
    }
}
