//! Judges many sources side by side.

use std::collections::BTreeSet;
use std::path::{Component, Path};
use std::sync::Mutex;
use std::sync::atomic::Ordering;

use super::subject::Member;
use super::{Args, Format, save};
use crate::cli::args::shown;
use crate::cli::language::{for_people, for_programs};
use crate::cli::{Failure, Status, console};
use crate::diagnose::{Plan, Report};
use crate::judge::{Grade, RunError};
use crate::parallel::{cores, side_by_side};
use crate::process::INTERRUPTED;
use crate::report::{Wording, class};
use crate::source::{self, Trouble};
use crate::text::Text;

/// The report on a source, or why there is none.
type Judged = Result<Report, Trouble>;

pub fn check(args: &Args, members: &[Member], plan: &Plan) -> Result<Status, Failure> {
    let judged = judge_all(members, plan);
    if INTERRUPTED.load(Ordering::Relaxed) {
        return Ok(Status::Interrupted);
    }
    let rows = members.iter().zip(&judged);
    let printed = console::print(&match args.format {
        Format::Text => class::table(
            &rows.clone().map(|(member, judged)| (shown(&member.name), judged)).collect::<Vec<_>>(),
            for_people(),
        ),
        Format::Json => rows
            .clone()
            .map(|(member, judged)| {
                class::json(&member.path.to_string_lossy(), judged, for_programs())
            })
            .collect(),
    });

    if let Some(folder) = &args.save {
        for (member, judged) in rows {
            let (Ok(report), Ok(language)) = (judged, member.language()) else { continue };
            let text = format!(
                "{}\n\n{}: {}",
                shown(&member.path),
                report.grade.names().0,
                report.text(Wording {
                    locale: for_people(),
                    program: "fairytale",
                    log_line: language.log_line,
                    fits_screen: false,
                    is_saved: true
                })
            );
            save::save(
                &[vec![("txt", text)], report.files()].concat(),
                folder,
                &stem(&member.name),
            )?;
        }
        console::say(&text!("saved the reports in {}", "报告已保存到 {}", shown(folder)));
    }
    printed?;
    let causes: BTreeSet<Text> =
        judged.iter().filter_map(|judged| judged.as_ref().err()).map(Trouble::in_full).collect();
    causes.iter().for_each(|cause| {
        Failure::new(text!("not every file was judged: {cause}", "有文件没能评测：{cause}"))
            .report()
    });
    let is_accepted =
        |judged: &Judged| judged.as_ref().is_ok_and(|report| report.grade == Grade::Accepted);
    Ok(match () {
        () if !causes.is_empty() => Status::Incomplete,
        () if judged.iter().all(is_accepted) => Status::Done,
        () => Status::No,
    })
}

/// In the order of `members`.
fn judge_all(members: &[Member], plan: &Plan) -> Vec<Judged> {
    let progress = Mutex::new((0, console::Progress::default()));
    let judge_and_count = |at: usize| {
        if INTERRUPTED.load(Ordering::Relaxed) {
            return Err(RunError::Interrupted.into());
        }
        let show = |more: usize| {
            let (done, progress) = &mut *progress.lock().expect("no holder panics");
            *done += more;
            progress.show(|| {
                text!("judged {done} of {} files", "已评测 {done}/{} 个文件", members.len())
            });
        };
        let judged = members[at].language().and_then(|language| {
            source::check_file(&members[at].path, language, plan, &mut |_| show(0))
        });
        show(1);
        judged
    };
    side_by_side(members.len(), cores(), judge_and_count)
}

/// A name for the saved files that has no folder in it, and is short enough for any disk.
fn stem(name: &Path) -> String {
    let parts = name.components().filter(|part| matches!(part, Component::Normal(_)));
    let stem = parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("-");
    stem[stem.ceil_char_boundary(stem.len().saturating_sub(200))..].replace(char::is_control, "_")
}
