//! The lines to name for a mistake that no patch mends.

use super::draft::Draft;
use super::outline::Outline;
use super::values::Parting;
use super::{Evidence, Job, MOST_LINES, Suspect, landmarks, values};
use crate::finding::{Finding, Part, Strength};

pub(super) fn seen_in_a_run(finding: &Finding) -> Option<Suspect> {
    Some(Suspect { line: finding.line?, evidence: Evidence::Values, text: finding.told().text })
}

/// The lines of what is still wrong in `draft`, as they are numbered in the source.
pub(super) fn left_in(job: &Job, draft: Option<&Draft>) -> Vec<Suspect> {
    let changed = draft.filter(|draft| !draft.steps.is_empty());
    let (code, mut findings) = changed.map_or((&job.code, job.report.findings()), |draft| {
        (&draft.code, draft.findings.iter().collect())
    });
    let outline = Outline::new(code);
    let mut all = Vec::from_iter(findings.iter().copied().filter_map(seen_in_a_run).take(1));
    let may_move_wrongly = findings.iter().all(|finding| finding.told().code != "moves-are-right");
    findings.retain(|finding| finding.strength() <= Strength::Inferred);
    findings.dedup_by_key(|finding| finding.part());
    // Out of time, there are still the landmarks.
    let parting = may_move_wrongly.then(|| values::parting(job, &outline).ok()?).flatten();
    let moves = parting.map(|parting| {
        let is_exact = |found: &&Finding| found.part() == Part::Moves && found.slip().is_some();
        let exact = findings.iter().copied().find(is_exact);
        // Wrong moves are enough to mislead any guess at the rest.
        findings
            .retain(|found| found.part() != Part::Moves && found.strength() < Strength::Inferred);
        of_moves(&outline, parting, exact)
    });
    let others =
        findings.iter().map(|finding| guesses(landmarks::lines(&outline, finding), finding.part()));
    // Each mistake gets its likeliest line before any gets a second.
    let mut lists = Vec::from_iter(moves.into_iter().chain(others).map(Vec::into_iter));
    for _ in 0..MOST_LINES {
        all.extend(lists.iter_mut().filter_map(Iterator::next));
    }
    let mut named = Vec::<Suspect>::new();
    for suspect in all {
        let line =
            changed.map_or(Some(suspect.line), |draft| draft.original_line(job, suspect.line));
        let line = line.filter(|line| named.iter().all(|known| known.line != *line));
        named.extend(line.map(|line| Suspect { line, ..suspect }));
    }
    named.truncate(MOST_LINES);
    named
}

fn guesses(lines: Vec<usize>, part: Part) -> Vec<Suspect> {
    let text = text!("It decides this part: {}.", "这一行决定的部分：{}。", part.title());
    lines
        .into_iter()
        .map(|line| Suspect { line, evidence: Evidence::Place, text: text.clone() })
        .collect()
}

/// The likeliest first. An `exact` mistake says more of the cause than the values do.
fn of_moves(outline: &Outline, parting: Parting, exact: Option<&Finding>) -> Vec<Suspect> {
    let Parting { seen, suspects, mark } = parting;
    let mut lines = exact.map(|exact| landmarks::lines(outline, exact)).unwrap_or_default();
    if lines.is_empty() {
        let feeding = seen.as_ref().and_then(|(line, _)| landmarks::feeding(outline, *line));
        lines.extend(feeding.map(|node| node.line()));
        lines.extend(landmarks::of_moves(outline, suspects, mark));
    }
    let seen = seen.map(|(line, text)| Suspect { line, evidence: Evidence::Values, text });
    seen.into_iter().chain(guesses(lines, Part::Moves)).collect()
}
