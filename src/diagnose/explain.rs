//! Chooses the kinds of reasoning that a failure calls for.

use std::time::Duration;

use super::condition::{self, Conditions};
use super::fit::Fits;
use super::{LastWords, between, blame, form, log, loops, unfinished};
use crate::Rules;
use crate::finding::{Chase, Finding, Kept, Part, Run, ranked};
use crate::judge::{Answer, Counterexample, Evidence, Grade, Steady, Trial};
use crate::rules::Motion;

/// All that was found out about a rejected solution.
pub(crate) struct Diagnosis {
    pub example: Counterexample,
    /// There is at least one. [`Report::findings`](super::Report::findings) puts them in order.
    pub(super) findings: Vec<Finding>,
    /// Empty unless they give every answer, whatever came before it.
    pub fits: Fits,
    /// How many different mazes it answered, and how many of them wrongly.
    pub answered: usize,
    pub wrong: usize,
    pub has_right_answer: bool,
    pub is_flaky: bool,
}

impl Diagnosis {
    pub(super) fn new(
        evidence: &Evidence,
        example: Counterexample,
        mut fits: Fits,
        time_limit: Duration,
        last_words: LastWords,
    ) -> Self {
        let (trial, is_flaky) = (&example.trial, evidence.is_flaky);
        let mut findings: Vec<Finding> = Vec::new();
        findings.extend((is_flaky && trial.grade < Grade::TimeLimit).then(|| Run::Flaky.into()));
        findings.extend(example.needs_blank_line.then(|| Run::TripsOnBlankLine.into()));
        let (answers, steady) = evidence.answers();
        let mut has_rules = false;
        if let Some((case, misprint)) = trial.misprint() {
            let misprint = form::misprint(evidence, trial, *case, misprint);
            findings.extend(with_condition(vec![misprint.into()], evidence, trial.grade));
        } else if trial.grade == Grade::Presentation {
            findings.push(form::spacing(trial).into());
        } else if !trial.grade.is_finished() {
            let causes = unfinished::findings(&example, time_limit, last_words);
            findings.extend(with_condition(causes, evidence, trial.grade));
            let is_kept = example.needs_earlier_case && trial.grade != Grade::TimeLimit;
            findings.extend(is_kept.then(|| Kept::PassesAlone.into()));
        } else if findings.is_empty() {
            findings = wrong_answers(evidence, (&answers, steady), trial, &mut fits);
            findings.extend(log::read(trial, ranked(&findings, trial.grade)[0].part()));
            has_rules = steady == Steady::Always;
        }
        Self {
            example,
            findings,
            fits: if has_rules { fits } else { Fits::default() },
            answered: answers.len(),
            wrong: answers.iter().filter(|answer| answer.is_wrong()).count(),
            has_right_answer: evidence.has_right_answer(),
            is_flaky,
        }
    }
}

/// Adds the condition of a crash, a hang or a misprint.
fn with_condition(mut findings: Vec<Finding>, evidence: &Evidence, grade: Grade) -> Vec<Finding> {
    let part = ranked(&findings, grade)[0].part();
    let conditions = Conditions::of(&condition::mishaps(evidence, grade), grade, part);
    // Time and memory grow with the size anyway, so that alone shows no array to be too small.
    let full_size = conditions.full_size().filter(|_| grade < Grade::TimeLimit);
    let other = conditions.best().filter(|_| part != Part::Limit);
    findings.extend(full_size.or(other));
    findings
}

fn wrong_answers(
    evidence: &Evidence,
    (answers, steady): (&[Answer], Steady),
    trial: &Trial,
    fits: &mut Fits,
) -> Vec<Finding> {
    let rules = fits.all.first().filter(|_| fits.rivals.is_empty());
    // What lies beyond an array can look like any other mistake.
    let overall = rules
        .is_none()
        .then(|| Conditions::of(&condition::ever_wrong(evidence), trial.grade, Part::Memory));
    if let Some(full_size) = overall.as_ref().and_then(Conditions::full_size) {
        return vec![full_size];
    }
    if (steady != Steady::Always || rules.is_none())
        && let Some(kept) = between::kept(evidence, steady)
    {
        return vec![kept.into()];
    }
    let mut findings: Vec<Finding> = match (rules, fits.blame.take()) {
        (Some(rules), _) => rules.slips().iter().map(|slip| Chase::Exact(slip).into()).collect(),
        (None, known) => known.unwrap_or_else(|| blame::findings(answers)),
    };
    if let Some(part) = findings.first().map(Finding::part) {
        // With steady answers, these are the very same mazes.
        let conditions = match overall.filter(|_| steady == Steady::Always) {
            Some(overall) => overall.about(part),
            None => Conditions::of(&condition::wrong_answers(answers), trial.grade, part),
        };
        findings.extend(support(answers, trial, rules, part, &conditions));
    }
    findings.extend(between::unsteady(evidence, steady, findings.is_empty()).map(Finding::from));
    findings
}

/// More about a fault in `part` of the chase.
fn support(
    answers: &[Answer],
    trial: &Trial,
    rules: Option<&Rules>,
    part: Part,
    conditions: &Conditions,
) -> Vec<Finding> {
    let mut findings = Vec::new();
    if part == Part::Loop {
        let example = answers.iter().find(|answer| answer.maze == trial.maze()).copied();
        findings.extend(loops::findings(answers, example, rules));
    }
    if rules.is_some_and(|rules| rules.variant().motion == Motion::STATEMENT) {
        findings.extend(blame::cleared(answers, part));
    }
    findings.extend(match part {
        Part::Moves | Part::Input => conditions.best(),
        Part::Loop | Part::Catch => conditions.size(),
        _ => None,
    });
    findings
}
