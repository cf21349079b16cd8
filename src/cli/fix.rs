//! `fairytale fix`.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::args::parse_seconds;
use super::judging::{self, LimitArgs, ReportFormat};
use super::language::{for_programs, tr};
use super::usage::examples;
use super::{Failure, Status, console, shell, signals};
use crate::coach::class::Judged;
use crate::diagnose::Plan;
use crate::diagnose::judge::Grade;
use crate::diagnose::report::{Hints, Saving};
use crate::repair::{self, FixState};
use crate::source::{Language, Source, Trouble};
use crate::system::files::{Staged, Target, free_stem};
use crate::system::process::INTERRUPTED;
use crate::text::{Text, shown};

#[derive(clap::Args)]
#[command(about = tr("Find the wrong line of a source, and a fix that passes the tests", "指出源代码错在哪一行，并给出经过验证的改法"))]
#[command(after_help = examples(&["fairytale fix solution.cpp", "fairytale fix solution.cpp --output fixed.cpp"]))]
pub struct Args {
    #[arg(help = tr("A source in C, C++, Java, Python or Rust; it is never changed", "C、C++、Java、Python 或 Rust 源文件；它不会被改动"))]
    #[arg(value_name = "SOURCE", value_hint = clap::ValueHint::FilePath)]
    source: PathBuf,

    #[arg(help = tr("Write the fixed source to this new file, if it passes", "改法通过验证后，把改好的代码写入这个新文件"))]
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    output: Option<PathBuf>,

    #[arg(help = tr("Stop after this long, with the best so far", "最多用这么多秒，到时给出已有的结果"))]
    #[arg(long, value_name = "S", default_value = "60", value_parser = parse_seconds)]
    seconds: Duration,

    #[arg(help = tr("Prove and save this patch, as an earlier run printed it, and look for no other", "验证并保存上一次运行给出的这个改法，不再重新寻找"))]
    #[arg(long, value_name = "CODE", requires = "output", conflicts_with = "format")]
    patch: Option<String>,

    #[command(flatten)]
    limits: LimitArgs,

    #[arg(help = tr("How to write the report", "报告的格式"))]
    #[arg(long, value_enum, default_value = "text")]
    format: ReportFormat,
}

impl Args {
    pub fn run(self) -> Result<Status, Failure> {
        if !Language::may_be_in(&self.source) {
            return Err(judging::failure(&Trouble::NoSource, Some(&self.source)));
        }
        signals::stop_solutions_at_the_end()?;
        let mut output = self
            .output
            .as_deref()
            .map(|path| Ok::<_, Failure>((path, new_file(path)?)))
            .transpose()?;
        let suite = crate::suite(self.limits.seed)?;
        judging::require_temporary_folder()?;
        judging::check_confinement(false)?;

        let mut progress = console::Progress::default();
        let show = &mut |stage: &Text| progress.show(|| stage.clone());
        let plan = self.limits.plan(&suite, &[]);
        if let (Some(ticket), Some((path, draft))) =
            (&self.patch, output.take_if(|_| self.patch.is_some()))
        {
            return self.save_again(ticket, &plan, path, draft);
        }
        let found = judging::judge(&self.source, &plan, Some(self.seconds), show);
        progress.clear();
        let Judged { report, language, repair, .. } = match found {
            Err(_) if INTERRUPTED.load(Ordering::Relaxed) => {
                console::say(&text!("stopped before the check had ended", "检查还没做完就停止了"));
                return Ok(Status::Interrupted);
            }
            found => found.map_err(|trouble| judging::failure(&trouble, Some(&self.source)))?,
        };
        let repair = repair.expect("it was asked for");

        let wording = judging::wording(language, Hints::Line, Saving::ByCheck);
        let text = repair.text(&report, wording.locale);
        let printed = console::print(&match self.format {
            ReportFormat::Json => report.json_with(
                Some(&self.source.to_string_lossy()),
                for_programs(),
                repair.fields(for_programs()),
            ),
            ReportFormat::Text if !repair.is_fixed() => {
                let gap = if matches!(repair.state, FixState::Untouched) { "" } else { "\n" };
                judging::report_text(&report, wording) + gap + &text
            }
            ReportFormat::Text
                if let (FixState::Fixed { ticket, .. }, None) = (&repair.state, &output) =>
            {
                text + self.way_to_save(language, ticket).get(wording.locale)
            }
            ReportFormat::Text => text,
        });
        match (&repair.state, output) {
            (FixState::Fixed { file, .. }, Some((path, draft))) => save(file, path, draft)?,
            (_, Some((path, _))) => console::say(&text!(
                "{} was not written: there is no proved patch",
                "没有经过验证的改法，所以没有写入 {}",
                shown(path)
            )),
            _ => {}
        }
        printed.map(|()| match repair.is_fixed() || report.grade == Grade::Accepted {
            true => Status::Done,
            false if INTERRUPTED.load(Ordering::Relaxed) => Status::Interrupted,
            false => Status::No,
        })
    }

    fn save_again(
        &self,
        ticket: &str,
        plan: &Plan,
        path: &Path,
        draft: Staged,
    ) -> Result<Status, Failure> {
        let deadline = Instant::now() + self.seconds;
        let file = Source::read(&self.source)
            .and_then(|source| repair::patched(&source, plan, ticket, deadline));
        match file {
            Err(_) if INTERRUPTED.load(Ordering::Relaxed) => Ok(Status::Interrupted),
            Err(trouble) => Err(judging::failure(&trouble, Some(&self.source))),
            Ok(Err(cause)) => Err(Failure::with_help(
                cause,
                text!("run it again without --patch", "请去掉 --patch 再运行一次"),
            )),
            Ok(Ok(file)) => save(&file, path, draft).map(|()| Status::Done),
        }
    }

    fn way_to_save(&self, language: &Language, ticket: &str) -> Text {
        let ending = format!(".{}", language.endings[0]);
        let free = free_stem(".".as_ref(), "fixed", std::slice::from_ref(&ending)) + &ending;
        let (program, source) = (shell::own_name(), shell::pasteable(&self.source));
        let seconds = format!(" --seconds {}", self.seconds.as_secs_f64());
        let options =
            self.limits.written() + if self.seconds > repair::USUAL_TIME { &seconds } else { "" };
        let command = format!("{program} fix {source}{options} --output {free} --patch {ticket}");
        text!("To save it: {command}\n", "保存改好的代码：{command}\n")
    }
}

fn save(file: &[u8], path: &Path, draft: Staged) -> Result<(), Failure> {
    draft.finish_as_file(file).map_err(|error| Failure::writing(path, &error))?;
    console::say(&text!("saved {}", "已保存 {}", shown(path)));
    Ok(())
}

/// Refuses at once, and not after the search. SOURCE is among the files that exist.
fn new_file(path: &Path) -> Result<Staged, Failure> {
    match Target::of(path).map_err(|error| Failure::writing(path, &error))? {
        Target::Location(place) if place.old().is_none() => {
            Staged::new(place).map_err(|error| Failure::writing(path, &error))
        }
        _ => Err(Failure::with_help(
            text!(
                "{} exists, and `fix` writes over nothing",
                "{} 已存在，`fix` 不会覆盖任何文件",
                shown(path)
            ),
            text!("give --output a new name", "请给 --output 换一个新的文件名"),
        )),
    }
}
