//! Changes that follow from what `check` or a sanitizer has found.

use super::edits::sizes::{narrower, room_on};
use super::job::Job;
use super::outline::Outline;
use super::patch::Nature::{Evident, Guess};
use super::patch::{Change, Patch};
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
    let moved = |old: &Edit| Some(Edit { span: patch.after(old.span.clone())?, ..old.clone() });
    for suspect in suspects(&job.code, &job.report.warnings) {
        let (told, line) = (suspect.pitfall.told(), suspect.line);
        let mut tied = findings.iter().filter(|own| own.strength() == Strength::InSource);
        let is_cause = tied.any(|own| own.code() == told.code && own.line.unwrap_or(line) == line);
        // With several cures, the right one is not known by itself.
        let nature = if is_cause && suspect.cures.len() == 1 { Evident } else { Guess };
        // To read in another way also hides a short buffer, which is then the true cause.
        let (cost, cause) = match (is_cause, told.part) {
            (false, Part::Input) => (OTHER_STAGE, None),
            _ => (u32::from(!is_cause), Some((told.brief, None))),
        };
        let start = job.code.text.split_inclusive('\n').take(line - 1).map(str::len).sum::<usize>();
        let places = Vec::from_iter(patch.after(start..start + 1).map(|span| span.start));
        let model = Change { kind: "pitfall", nature, cost, cause, places, ..Change::default() };
        let cures =
            suspect.cures.iter().filter(|own| !own.iter().any(|at| patch.edits().contains(at)));
        let cures = cures.filter_map(|cure| cure.iter().map(moved).collect());
        all.extend(cures.map(|edits| Change { edits, ..model.clone() }));
    }
    for finding in findings.into_iter().filter(|_| patch.changes.is_empty()).chain(faults) {
        let found = match (finding.code(), finding.line) {
            (FindingCode::OutOfBounds, Some(line)) => room_on(outline, line),
            (FindingCode::TooMuchMemory, _) => narrower(outline),
            _ => None,
        };
        let Some((edits, cause)) = found.map(|(edits, cause)| (edits, Some((cause, None)))) else {
            continue;
        };
        all.push(Change { kind: "size", nature: Evident, edits, cause, ..Change::default() });
    }
    all.retain(|change| !change.edits.is_empty());
    all
}
