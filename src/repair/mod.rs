//! Finds the lines at fault in a source, and a patch that is proved to fix it.
//!
//! [`outline`] finds the landmarks, and [`edits`] the changes worth trying. [`sift`] runs those by
//! the hundred in quick builds, and judges them by their answers and by the [`trail`] of their cells.
//! [`search`] follows up the best, and [`proof`] has the last word.

mod bench;
mod candidate;
mod cells;
mod edits;
mod landmarks;
mod loose;
mod outline;
mod patch;
mod phrases;
mod probe;
mod proof;
mod report;
mod schema;
mod scope;
mod search;
mod sift;
mod suspects;
mod trail;
mod values;
mod watch;

use std::path::{Component, Path};
use std::time::{Duration, Instant};

use candidate::{Candidate, Step, all_edits};
use itertools::Itertools;
use patch::Original;
use probe::Probes;
use search::Search;
use suspects::seen_in_a_run;

use crate::diagnose::finding::Note;
use crate::diagnose::judge::RunError;
use crate::diagnose::{Plan, Report};
use crate::source::program::OnProgress;
use crate::source::{self, Code, Language, Source, Trouble};
use crate::system::process::Warden;
use crate::text::Text;

/// How long it looks, unless it is told otherwise.
pub(crate) const USUAL_TIME: Duration = Duration::from_secs(60);

/// The most lines that are guessed without a patch, and that are named for one step of a patch.
const MOST_LINES: usize = 3;

/// The search leaves this share of the time for finding the line without it.
const SHARE_FOR_LINES: f64 = 0.05;

/// All that `fix` finds.
pub(crate) struct Repair {
    pub state: FixState,
    /// In the order of the source.
    pub hunks: Vec<Hunk>,
    /// A unified diff of them all.
    pub patch: Option<String>,
    /// What is still wrong after the hunks, if there are any and that is known.
    pub next: Option<Text>,
    /// Lines that no hunk fixes, the likeliest first.
    pub suspects: Vec<Suspect>,
}

pub(crate) enum FixState {
    /// It is accepted, or does not build.
    Untouched,
    Unparsed,
    Fixed {
        file: Vec<u8>,
        new_mazes: usize,
    },
    /// The time ran out during the proof.
    Unproved,
    Unfixed {
        tried: usize,
        is_cut_short: bool,
    },
}

/// One mistake, and the change that fixes it.
pub(crate) struct Hunk {
    pub lines: Vec<usize>,
    pub reason: Text,
    /// The whole source before this change, and after it.
    pub texts: [String; 2],
}

pub(crate) struct Suspect {
    pub line: usize,
    pub evidence: Basis,
    pub text: Text,
}

/// How sure a line is.
#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Basis {
    /// A change there fixes a mistake.
    Patch,
    /// A run of the program goes wrong there.
    Values,
    /// It decides the part at fault.
    Place,
}

/// What every stage of the work needs to know.
struct Job<'a> {
    code: Code,
    report: &'a Report,
    plan: &'a Plan<'a>,
    probes: Probes,
    /// When the search ends, and when all does.
    deadline: Instant,
    end: Instant,
}

impl Job<'_> {
    fn warden(&self) -> Result<Warden, Trouble> {
        Ok(Warden::start()?.until(self.deadline))
    }

    /// For a proof, after which no line has to be looked for.
    fn last_warden(&self) -> Result<Warden, Trouble> {
        Ok(Warden::start()?.until(self.end))
    }

    fn time_limit(&self) -> Duration {
        self.plan.time_limit * self.code.language.time_factor()
    }

    /// From the one that the source builds with.
    fn standards(&self) -> Result<&'static [&'static str], Trouble> {
        let other = self.report.notes.iter().find_map(|note| match note {
            Note::OtherStandard { taken, .. } => Some(*taken),
            _ => None,
        });
        other.map_or_else(|| self.code.usual_standards(), Ok)
    }
}

/// `report` is on that source. It ends `time` after `started`, or at Ctrl-C, with the best so far.
pub(crate) fn fix(
    source: &Source,
    language: &'static Language,
    report: &Report,
    plan: &Plan,
    (started, time): (Instant, Duration),
    progress: OnProgress,
) -> Result<Repair, Trouble> {
    let original = Original::new(source.bytes.clone());
    let code = Code::new(language, original.plain());
    let (mut hunks, mut patch, mut next, mut suspects) = (Vec::new(), None, None, Vec::new());
    let state = if report.diagnosis.is_none() {
        FixState::Untouched
    } else if !code.is_parsed() {
        suspects.extend(report.findings().into_iter().filter_map(seen_in_a_run).take(MOST_LINES));
        FixState::Unparsed
    } else {
        let deadline = started + time.mul_f64(1.0 - SHARE_FOR_LINES);
        let (mut job, mut search) = (
            Job {
                code,
                report,
                plan,
                probes: Probes::new(plan.tests),
                deadline,
                end: started + time,
            },
            Search::default(),
        );
        let (proved, is_cut_short) = match search.run(&job, progress) {
            Err(Trouble::Run(RunError::Interrupted)) => (None, true),
            ended => (ended?, false),
        };
        job.deadline = job.end;
        let (furthest, lead) = search.furthest().unzip();
        let (state, steps) = match (proved, &search.unproved) {
            (Some(steps), _) => {
                let file = original.file(&job.code.text_with(&all_edits(&steps)));
                (FixState::Fixed { file, new_mazes: proof::new_mazes(&job.code) }, steps)
            }
            (None, Some(steps)) => (FixState::Unproved, steps.clone()),
            (None, None) => {
                progress(&text!("looking for the line", "正在查找出错的行"));
                suspects = suspects::left_in(&job, furthest, lead.flatten());
                next = furthest
                    .filter(|candidate| !candidate.steps.is_empty())
                    .and_then(Candidate::next_mistake);
                (
                    FixState::Unfixed { tried: search.tried, is_cut_short },
                    furthest.map(|candidate| candidate.steps.clone()).unwrap_or_default(),
                )
            }
        };
        patch = (!steps.is_empty()).then(|| {
            original.diff(&job.code.text_with(&all_edits(&steps)), &name_in_a_diff(&source.name))
        });
        hunks = hunks_of(&job.code, steps);
        state
    };
    Ok(Repair { state, hunks, patch, next, suspects })
}

/// The path as it was given, if `git apply` would take it in this folder; else the file's name.
fn name_in_a_diff(path: &Path) -> String {
    let parts = Vec::from_iter(path.components().filter(|part| *part != Component::CurDir));
    let is_below = parts.iter().all(|part| matches!(part, Component::Normal(_)));
    let parts = if is_below { &parts[..] } else { &parts[parts.len() - 1..] };
    parts.iter().map(|part| part.as_os_str().to_string_lossy()).join("/")
}

/// A missing statement has no line of its own, but lies between two. The edit starts on one of them.
fn other_side(code: &Code, edits: &[source::Edit]) -> Option<usize> {
    let [edit] = edits else { return None };
    let own = code.line_at(edit.span.start);
    let line = match edit.text.trim_end_matches([' ', '\t']) {
        text if text.starts_with('\n') => own + 1,
        text if text.ends_with('\n') => own - 1,
        _ => return None,
    };
    let has_code = code.text.lines().nth(line.checked_sub(1)?)?.contains(char::is_alphanumeric);
    (edit.span.is_empty() && has_code).then_some(line)
}

fn hunks_of(code: &Code, mut steps: Vec<Step>) -> Vec<Hunk> {
    let lines = |step: &Step| {
        let is_header = |edit: &&source::Edit| edit.text.starts_with("#include");
        let edits = step.edits.iter().filter(|edit| !is_header(edit));
        let own = edits.map(|edit| code.line_at(edit.span.start)).sorted();
        let others = step.related.iter().copied().chain(other_side(code, &step.edits));
        own.chain(others).unique().take(MOST_LINES).collect_vec()
    };
    steps.sort_by_key(lines);
    let hunk = |(at, step): (usize, &Step)| Hunk {
        lines: lines(step),
        reason: step.own_reason.as_ref().unwrap_or(&step.seen_reason).clone(),
        texts: [at, at + 1].map(|count| code.text_with(&all_edits(&steps[..count]))),
    };
    steps.iter().enumerate().map(hunk).collect()
}
