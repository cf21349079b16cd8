//! The lines to name for a mistake that no patch fixes. A wrong line costs more than none, so what
//! is only a loose guess is left out.

use itertools::Itertools;

use super::candidate::Candidate;
use super::outline::Outline;

use super::values::{WrongMove, parting};
use super::watch::watch;
use super::{Basis, Job, MOST_LINES, Suspect, landmarks};
use crate::diagnose::finding::{Finding, Strength};
use crate::rules::{FindingCode, Part};
use crate::source::{Node, pattern};

/// The change that did the most good to a candidate. If it is no patch, it still points at a place.
pub(super) struct Lead {
    pub lines: Vec<usize>,
    pub left: f64,
}

pub(super) fn seen_in_a_run(finding: &Finding) -> Option<Suspect> {
    Some(Suspect { line: finding.line?, evidence: Basis::Values, text: finding.told().text })
}

/// The lines of what is still wrong in `candidate`, as they are numbered in the source.
pub(super) fn left_in(
    job: &Job,
    candidate: Option<&Candidate>,
    lead: Option<&Lead>,
) -> Vec<Suspect> {
    let changed = candidate.filter(|candidate| !candidate.steps.is_empty());
    let (code, mut findings) = changed.map_or((&job.code, job.report.findings()), |candidate| {
        (&candidate.code, candidate.findings.iter().collect())
    });
    let outline = Outline::new(code);
    let mut lists = vec![
        Vec::from_iter(findings.iter().copied().filter_map(seen_in_a_run).take(1)),
        lead.map(of_lead).unwrap_or_default(),
        omissions(&outline),
    ];
    let may_move_wrongly =
        findings.iter().all(|finding| finding.code() != FindingCode::MovesAreRight);
    findings.retain(|finding| finding.strength() <= Strength::Inferred);
    findings.dedup_by_key(|finding| finding.part());

    // Out of time, there are still the landmarks.
    let known = candidate.and_then(|candidate| candidate.watch.as_ref());
    let late = (may_move_wrongly && known.is_none()).then(|| watch(job, &outline).ok()?).flatten();
    let watch = known.or(late.as_ref());
    if let Some(parting) = watch.and_then(|watch| parting(&watch.steps)) {
        let is_exact = |found: &&Finding| found.part() == Part::Moves && found.mistake().is_some();
        lists.push(of_moves(&outline, parting, findings.iter().copied().find(is_exact)));
        // Wrong moves are enough to mislead any guess at the rest.
        findings
            .retain(|found| found.part() != Part::Moves && found.strength() < Strength::Inferred);
    } else if watch.is_some_and(|watch| watch.tally.is_right()) {
        // The moves are right, so the answers can only have seen where they start or are judged.
        let is_moves = |found: &&Finding| found.part() == Part::Moves && found.mistake().is_none();
        if findings.extract_if(.., |found| is_moves(found)).count() > 0 {
            lists.push(guesses(landmarks::of_catch(&outline), Part::Catch));
        }
    }
    lists.extend(
        findings.iter().map(|found| guesses(landmarks::lines(&outline, found), found.part())),
    );

    // Each kind of evidence gives its likeliest line before any gives a second.
    let all = lists.into_iter().flat_map(|list| list.into_iter().enumerate());
    let renumbered = all.sorted_by_key(|(at, _)| *at).filter_map(|(_, suspect)| {
        let line = changed
            .map_or(Some(suspect.line), |candidate| candidate.original_line(job, suspect.line))?;
        Some(Suspect { line, ..suspect })
    });
    let mut named = renumbered.unique_by(|suspect| suspect.line).collect_vec();
    // What a run shows is often just a call, so it does not take the place of a line behind that.
    let has_a_run = named.iter().take(MOST_LINES).any(|own| own.evidence == Basis::Values);
    named.truncate(MOST_LINES + usize::from(has_a_run));
    named
}

fn of_lead(lead: &Lead) -> Vec<Suspect> {
    let text = text!(
        "With this line changed it does much better, but is not right yet.",
        "改动这一行后结果好了很多，但还不完全对。"
    );
    let suspect = |&line| Suspect { line, evidence: Basis::Values, text: text.clone() };
    lead.lines.iter().map(suspect).collect()
}

fn omissions(outline: &Outline) -> Vec<Suspect> {
    let suspect = |node: Node, text| Suspect { line: node.line(), evidence: Basis::Place, text };
    let unfilled = outline.unfilled().into_iter().map(|node| {
        let name = node.text();
        suspect(
            node,
            text!(
                "The array `{name}` is read here, but never filled.",
                "这里读取了数组 `{name}`，但它从未被赋值。"
            ),
        )
    });
    let unread = outline.unread().into_iter().map(|node| {
        let name = node.text();
        suspect(
            node,
            text!(
                "The variable `{name}` is set here, but never used.",
                "这里给变量 `{name}` 赋了值，但没有用到。"
            ),
        )
    });
    let gives_up = pattern(r"(?i)(\b|not)sure").is_match(&outline.code.text);
    let text = text!(
        "Nothing prints `Not sure.` after these steps.",
        "这些步数走完之后，没有输出 `Not sure.`"
    );
    let unsaid = outline.step.filter(|_| !gives_up).map(|step| suspect(step, text));
    unfilled.chain(unread).chain(unsaid).collect()
}

fn guesses(lines: Vec<usize>, part: Part) -> Vec<Suspect> {
    let text = text!(
        "This line is in the part that seems wrong: {}.",
        "{}可能有错，这一行与它有关。",
        part.title()
    );
    lines
        .into_iter()
        .map(|line| Suspect { line, evidence: Basis::Place, text: text.clone() })
        .collect()
}

/// The likeliest first. An `exact` mistake mostly says more of the cause than the values do.
pub(super) fn of_moves(
    outline: &Outline,
    parting: WrongMove,
    exact: Option<&Finding>,
) -> Vec<Suspect> {
    let WrongMove { seen, suspects, mark, is_the_walk } = parting;
    let mut lines = exact.map(|exact| landmarks::lines(outline, exact)).unwrap_or_default();
    let feeding = seen.as_ref().and_then(|(line, _)| landmarks::feeding(outline, *line));
    let own = feeding.map(|node| node.line()).into_iter();
    let second = lines.len().min(1);
    let mut own = own.chain(landmarks::of_moves(outline, suspects, mark));
    lines.splice(second..second, own.next());
    lines.extend(own);
    if seen.is_some() || !suspects.is_empty() {
        lines.extend(landmarks::behind(outline, seen.as_ref().map(|(line, _)| *line)));
    }
    if is_the_walk {
        let sound = landmarks::behind(outline, None);
        lines.retain(|line| !sound.contains(line));
    }
    let seen = seen.map(|(line, text)| Suspect { line, evidence: Basis::Values, text });
    seen.into_iter().chain(guesses(lines, Part::Moves)).collect()
}
