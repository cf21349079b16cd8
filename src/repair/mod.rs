//! Finds the lines at fault in a source, and a patch that is proved to fix it.
//!
//! A [`survey`] finds the [`roles`]: where a step begins, and which values are the cells. [`edits`]
//! has the small changes, and [`rewrite`] writes one part anew. [`sift`] runs them by the hundred,
//! and gives the [`fitness`] of each: the checks that it passes. [`search`] takes one mistake after
//! another, and the [`proof`] has the last word.

mod candidate;
mod checks;
mod edits;
mod effect;
mod evident;
mod exits;
mod fitness;
mod focus;
mod hunk;
mod job;
mod judge;
mod outline;
mod patch;
mod places;
mod probes;
mod proof;
mod report;
mod rewrite;
mod roles;
mod search;
mod sift;
mod survey;
mod thresholds;
mod ticket;
mod trace;
mod values;

use std::panic::{self, AssertUnwindSafe};
use std::path::{Component, Path};
use std::time::Instant;

use itertools::Itertools;

pub(crate) use report::Additions;
pub(crate) use thresholds::USUAL_TIME;

use crate::diagnose::judge::RunError;
use crate::diagnose::{Plan, Report};
use crate::rules::Part;
use crate::source::original::Original;
use crate::source::program::OnProgress;
use crate::source::{Code, Language, Source, Trouble};
use crate::text::Text;
use hunk::Hunk;
use job::{Job, Judged};
use judge::{Judging, Known};
use outline::Outline;
use places::Place;
use proof::{Proof, Prover};
use thresholds::{MOST_DEPTH, MOST_NODES};

/// All that `fix` finds.
#[derive(Default)]
pub(crate) struct Repair {
    pub state: FixState,
    hunks: Vec<Hunk>,
    /// A unified diff of them all.
    patch: Option<String>,
    /// Lines that no hunk fixes, the likeliest first.
    places: Vec<Place>,
}

#[derive(Default)]
pub(crate) enum FixState {
    /// It is accepted, or does not build.
    #[default]
    Untouched,
    /// No patch was looked for, and this is why.
    Refused(Text),
    /// The ticket is what [`patched`] takes.
    Fixed {
        file: Vec<u8>,
        ticket: String,
        new_mazes: usize,
    },
    Unfixed {
        tried: usize,
        is_cut_short: bool,
    },
}

/// `report` is on that source. It ends at the deadline, or at Ctrl-C, with what is proved by then.
pub(crate) fn fix(
    source: &Source,
    language: &'static Language,
    report: &Report,
    plan: &Plan,
    deadline: Instant,
    progress: OnProgress,
) -> Repair {
    if report.diagnosis.is_none() {
        return Repair::default();
    }
    let search = AssertUnwindSafe(|| {
        let original = Original::new(source.bytes.clone());
        let code = searchable(Code::new(language, original.plain()))?;
        let job = Job::new(code, report, plan, deadline);
        job.and_then(|job| searched(&job, &original, &source.name, progress)).map_err(Text::of)
    });
    // A fault of ours must cost neither this verdict, nor the rest of a class theirs.
    let broken = |_| Err(text!("the search broke down", "寻找改法时出现了内部错误"));
    panic::catch_unwind(search).unwrap_or_else(broken).unwrap_or_else(|cause| {
        let places = Vec::from_iter(report.findings().into_iter().find_map(places::seen_in_a_run));
        Repair { state: FixState::Refused(cause), places, ..Repair::default() }
    })
}

/// The code that can run, or why it is not searched.
fn searchable(code: Code) -> Result<Code, Text> {
    let too_deep = text!(
        "its brackets, operators or branches are nested more than {MOST_DEPTH} deep",
        "括号、运算符或分支的嵌套超过了 {MOST_DEPTH} 层"
    );
    let unread = text!("the syntax of this source could not be read", "无法解析这份源代码的语法");
    let too_long = text!(
        "the code that it runs is several times as long as a solution needs",
        "实际运行的代码比一份题解所需的长了好几倍"
    );
    if code.text.contains('\r') && !code.text.contains('\n') {
        return Err(text!(
            "its lines end in CR alone; save it with LF or CRLF",
            "它只用 CR 换行，请改用 LF 或 CRLF 保存"
        ));
    }
    let code = Some(code).filter(|code| code.depth() <= MOST_DEPTH).ok_or(too_deep)?;
    let code = job::running(Some(code).filter(Code::is_parsed).ok_or(unread)?);
    Some(code).filter(|code| code.root().nodes().count() <= MOST_NODES).ok_or(too_long)
}

fn searched(job: &Job, original: &Original, path: &Path, progress: OnProgress) -> Judged<Repair> {
    let (mut judge, mut found) = (Judging::new(job, progress), search::Found::default());
    let is_cut_short = match search::search(&mut judge, &mut found) {
        Err(Trouble::Run(RunError::Interrupted)) => true,
        ended => ended.map(|()| false)?,
    };
    let (code, shown) = (&job.code, found.proved.as_ref().unwrap_or(&found.certain));
    let (hunks, text) = (hunk::hunks(code, shown), code.text_with(&shown.edits()));
    let patch = (!hunks.is_empty()).then(|| original.diff(&text, &name_in_a_diff(path)));
    if found.proved.is_some() {
        let (file, ticket) = (original.file(&text), ticket::written(&code.text, &shown.edits()));
        let state = FixState::Fixed { file, ticket, new_mazes: proof::new_mazes(code) };
        return Ok(Repair { state, hunks, patch, places: Vec::new() });
    }
    let mut findings = job.report.findings();
    for Hunk { lines, .. } in &hunks {
        findings
            .retain(|own| own.line.map_or(own.part() != Part::Output, |at| !lines.contains(&at)));
    }
    let Known { roles, fitness, tried } = judge.known;
    let places = places::places(&Outline::new(code, roles.as_ref()), &findings, fitness.as_ref());
    Ok(Repair { state: FixState::Unfixed { tried, is_cut_short }, hunks, patch, places })
}

/// The file with the patch that an earlier search has shown. The inner error tells why there is none.
pub(crate) fn patched(
    source: &Source,
    plan: &Plan,
    ticket: &str,
    deadline: Instant,
) -> Judged<Result<Vec<u8>, Text>> {
    let original = Original::new(source.bytes.clone());
    let code = Code::new(source.code()?.language, original.plain());
    let Some(edits) = ticket::read(&code.text, ticket) else {
        return Ok(Err(text!(
            "--patch is not whole, or the source has changed since it was printed",
            "--patch 的内容不完整，或者源文件在那之后改动过"
        )));
    };
    let (report, fixed) = (&Report::compile_error(Text::default()), code.with(&edits));
    Ok(match Prover::new(&fixed).proof(&Job::new(code, report, plan, deadline)?, &fixed, &[])? {
        Proof::Holds => Ok(original.file(&fixed.text)),
        _ => Err(text!(
            "this patch fails the proof with these limits",
            "在这些限制下，这个改法没有通过验证"
        )),
    })
}

/// The path as it was given, if `git apply` would take it in this folder; else the file's name.
fn name_in_a_diff(path: &Path) -> String {
    let parts = Vec::from_iter(path.components().filter(|part| *part != Component::CurDir));
    let is_below = parts.iter().all(|part| matches!(part, Component::Normal(_)));
    let parts = if is_below { &parts[..] } else { &parts[parts.len() - 1..] };
    parts.iter().map(|part| part.as_os_str().to_string_lossy()).join("/")
}
