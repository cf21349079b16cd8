//! Changes that follow from what `check` or a sanitizer has found.

use super::edits::sizes::{largest, narrower, room_on};
use super::job::Job;
use super::outline::Outline;
use super::patch::{Change, Nature, Patch};
use super::thresholds::OTHER_STAGE;
use crate::diagnose::finding::{Finding, Strength};
use crate::rules::{FindingCode, Part};
use crate::source::{Edit, suspects};

/// `faults` are what the sanitizers said with the patch.
pub(super) fn changes(
    job: &Job,
    patch: &Patch,
    outline: &Outline,
    faults: &[Finding],
) -> Vec<Change> {
    let (findings, mut all) = (job.report.findings(), Vec::new());
    let start_of = |line: usize| {
        job.code.text.split_inclusive('\n').take(line - 1).map(str::len).sum::<usize>()
    };
    for suspect in suspects(&job.code, &job.report.warnings) {
        let told = suspect.pitfall.told();
        let is_it =
            |found: &&&Finding| found.strength() == Strength::InSource && found.code() == told.code;
        let is_cause = findings
            .iter()
            .find(is_it)
            .is_some_and(|found| found.line.is_none_or(|line| line == suspect.line));
        // With several cures, the right one is not known by itself.
        let nature =
            if is_cause && suspect.cures.len() == 1 { Nature::Evident } else { Nature::Guess };
        let place = patch.after(start_of(suspect.line)..start_of(suspect.line) + 1);
        for cure in &suspect.cures {
            let moved = |edit: &Edit| {
                Some(Edit { span: patch.after(edit.span.clone())?, text: edit.text.clone() })
            };
            let is_made = cure.iter().any(|edit| patch.edits().contains(edit));
            let Some(edits) = cure.iter().map(moved).collect::<Option<_>>().filter(|_| !is_made)
            else {
                continue;
            };
            // To read in another way also hides a short buffer, which is then the true cause.
            let is_doubtful = !is_cause && told.part == Part::Input;
            let (cause, places) = (
                (!is_doubtful).then(|| (told.brief.clone(), None)),
                place.iter().map(|span| span.start).collect(),
            );
            let cost = if is_doubtful { OTHER_STAGE } else { u32::from(!is_cause) };
            all.push(Change {
                kind: "pitfall",
                nature,
                edits,
                cost,
                cause,
                places,
                ..Change::default()
            });
        }
    }
    let own = findings.iter().copied().filter(|_| patch.changes.is_empty());
    for finding in own.chain(faults) {
        let found = match (finding.code(), finding.line) {
            (FindingCode::OutOfBounds, Some(line)) => room_on(outline, line),
            (FindingCode::TooMuchMemory, _) => {
                largest(outline).and_then(|array| narrower(outline, &array))
            }
            _ => None,
        };
        let change = |(edits, cause)| Change {
            kind: "size",
            nature: Nature::Evident,
            edits,
            cause: Some((cause, None)),
            ..Change::default()
        };
        all.extend(found.map(change));
    }
    all.retain(|change| !change.edits.is_empty());
    all
}
