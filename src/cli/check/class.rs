//! Judges many sources side by side.

use std::collections::BTreeSet;
use std::num::NonZero;
use std::path::{Component, Path};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::subject::Member;
use super::{Args, Format, save};
use crate::check::{Grade, Plan, Report};
use crate::cli::args::shown;
use crate::cli::{Failure, Status, console};
use crate::process::INTERRUPTED;
use crate::report::{Wording, class};
use crate::submission::{self, Trouble};

/// The report on a source, or why there is none.
type Judged = Result<Report, String>;

pub fn check(args: &Args, members: &[Member], plan: &Plan) -> Result<Status, Failure> {
    let judged = judge_all(args, members, plan);
    if INTERRUPTED.load(Ordering::Relaxed) {
        return Ok(Status::Interrupted);
    }
    let rows = members.iter().zip(&judged);
    let printed = console::print(&match args.format {
        Format::Text => class::table(
            &rows.clone().map(|(member, judged)| (shown(&member.name), judged)).collect::<Vec<_>>(),
        ),
        Format::Json => rows
            .clone()
            .map(|(member, judged)| class::json(&member.path.to_string_lossy(), judged))
            .collect(),
    });

    if let Some(folder) = &args.save {
        for (member, judged) in rows {
            let (Ok(report), Ok(language)) = (judged, &member.language) else { continue };
            let text = format!(
                "{}\n\n{}: {}",
                shown(&member.path),
                report.grade.names().0,
                report.text(Wording {
                    program: "fairytale",
                    language: *language,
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
        console::say(format_args!("saved the reports in {}", shown(folder)));
    }
    printed?;
    let causes: BTreeSet<&String> =
        judged.iter().filter_map(|judged| judged.as_ref().err()).collect();
    causes
        .iter()
        .for_each(|cause| Failure::new(format!("not every file was judged: {cause}")).report());
    let is_accepted =
        |judged: &Judged| judged.as_ref().is_ok_and(|report| report.grade == Grade::Accepted);
    Ok(match () {
        () if !causes.is_empty() => Status::Incomplete,
        () if judged.iter().all(is_accepted) => Status::Done,
        () => Status::No,
    })
}

/// In the order of `members`. After an interrupt, some are missing.
fn judge_all(args: &Args, members: &[Member], plan: &Plan) -> Vec<Judged> {
    let judge = |member: &Member| {
        let judged = submission::source(
            &member.path,
            member.language.clone()?,
            plan,
            args.memory_limit,
            &mut |_| (),
        );
        judged.map_err(|trouble| match trouble {
            Trouble::Compiler { message, help } => format!("{message}; {help}"),
            _ => trouble.to_string(),
        })
    };
    let (next, (sender, results)) = (&AtomicUsize::new(0), mpsc::channel());
    let mut judged = Vec::new();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get).min(members.len()) {
            let sender = sender.clone();
            scope.spawn(move || {
                while !INTERRUPTED.load(Ordering::Relaxed) {
                    let at = next.fetch_add(1, Ordering::Relaxed);
                    let Some(member) = members.get(at) else { break };
                    sender.send((at, judge(member))).ok();
                }
            });
        }
        drop(sender);
        let mut progress = console::Progress::default();
        loop {
            match results.recv_timeout(Duration::from_millis(250)) {
                Err(mpsc::RecvTimeoutError::Disconnected) => break,
                result => judged.extend(result.ok()),
            }
            progress.show(|| format!("judged {} of {} files", judged.len(), members.len()));
        }
    });
    judged.sort_by_key(|&(at, _)| at);
    judged.into_iter().map(|(_, judged)| judged).collect()
}

/// A name for the saved files that has no folder in it, and is short enough for any disk.
fn stem(name: &Path) -> String {
    let parts = name.components().filter(|part| matches!(part, Component::Normal(_)));
    let stem = parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("-");
    stem[stem.ceil_char_boundary(stem.len().saturating_sub(200))..].replace(char::is_control, "_")
}
