//! Chooses the kinds of reasoning that a failure calls for.

use std::time::Duration;

use super::condition::{self, Conditions};
use super::fit::Fits;
use super::{LastWords, between, blame, clearing, fit, form, log, loops, unfinished};
use crate::Rules;
use crate::diagnose::finding::{ChaseFault, Finding, Kept, Kind, RunFault, Saved, ranked};
use crate::diagnose::judge::{Answer, Counterexample, Evidence, Grade, Misprint, Steady, Trial};
use crate::diagnose::thresholds::WRONG_FOR_A_PART;
use crate::rules::{FindingCode, Motion, Part};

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
        fits: Fits,
        time_limit: Duration,
        last_words: LastWords,
    ) -> Self {
        let (trial, is_flaky) = (&example.trial, evidence.is_flaky);
        let mut findings: Vec<Finding> = Vec::new();
        findings
            .extend((is_flaky && trial.grade < Grade::TimeLimit).then(|| RunFault::Flaky.into()));
        findings.extend(example.needs_blank_line.then(|| RunFault::TripsOnBlankLine.into()));
        let (answers, steady) = evidence.answers();
        let mut has_rules = false;
        if let Some((case, misprint)) = trial.misprint() {
            // An exception that ends only a thread leaves the exit code at 0.
            let thrown = last_words(&String::from_utf8_lossy(&trial.run.stderr)).filter(|found| {
                matches!(misprint, Misprint::Ended | Misprint::NoAnswer)
                    && (found.code() == FindingCode::Exception
                        || matches!(found.kind, Kind::Cause(_)))
            });
            let cause =
                thrown.unwrap_or_else(|| form::misprint(evidence, trial, *case, misprint).into());
            findings.extend(with_condition(vec![cause], evidence, trial.grade));
        } else if trial.grade == Grade::Presentation {
            findings.push(form::spacing(trial).into());
        } else if !trial.grade.is_finished() {
            let causes = unfinished::findings(&example, time_limit, last_words);
            findings.extend(with_condition(causes, evidence, trial.grade));
            let is_kept = example.needs_earlier_case && trial.grade != Grade::TimeLimit;
            findings.extend(is_kept.then(|| Kept::PassesAlone.into()));
        } else if findings.is_empty() {
            findings = wrong_answers(evidence, (&answers, steady), trial, &fits);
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

    /// For a saved file that is wrong as a whole, so that no case is to blame.
    pub(super) fn of_the_whole(trial: Trial, mix_up: Saved) -> Self {
        Self {
            example: Counterexample::new(trial),
            findings: vec![mix_up.into()],
            fits: Fits::default(),
            answered: 0,
            wrong: 0,
            has_right_answer: false,
            is_flaky: false,
        }
    }
}

/// The wrong answers that show the first finding and, if possible, no other. The smallest come first.
pub(super) fn telling<'a>(answers: &[Answer<'a>], fits: &Fits) -> Vec<Answer<'a>> {
    let mut wrong = Vec::from_iter(answers.iter().copied().filter(Answer::is_wrong));
    match fits.only() {
        Some(rules) => {
            let first = rules.mistakes()[0];
            let (alone, without) = (Rules::of([first]).unwrap_or_default(), rules.without(first));
            wrong.retain(|answer| !fit::gives(&without, answer));
            if wrong.iter().any(|answer| fit::gives(&alone, answer)) {
                wrong.retain(|answer| fit::gives(&alone, answer));
            }
        }
        None => wrong = blame::faults(answers).into_iter().next().map_or(wrong, |(_, shown)| shown),
    }
    wrong.sort_by_key(|answer| (answer.maze.size(), answer.right.step));
    wrong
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
    fits: &Fits,
) -> Vec<Finding> {
    let rules = fits.only();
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
    let mut findings: Vec<Finding> = match rules {
        Some(rules) => {
            rules.mistakes().iter().map(|mistake| ChaseFault::Exact(mistake).into()).collect()
        }
        None => blame::faults(answers).into_iter().map(|(fault, _)| fault).collect(),
    };
    if let Some(part) = findings.first().map(Finding::part) {
        // With steady answers, these are the very same mazes.
        let conditions = match overall.filter(|_| steady == Steady::Always) {
            Some(overall) => overall.about(part),
            None => Conditions::of(&condition::wrong_answers(answers), trial.grade, part),
        };
        let has_right_moves = match rules {
            Some(rules) => rules.variant().motion == Motion::STATEMENT,
            None => answers.iter().filter(|answer| answer.is_wrong()).count() >= WRONG_FOR_A_PART,
        };
        let cleared = has_right_moves.then(|| clearing::cleared(answers, &findings)).flatten();

        let is_told = findings[0].code() == FindingCode::NeverImpossible && rules.is_none();
        if !is_told {
            findings.extend(support(answers, trial, rules, part, &conditions));
        }
        findings.extend(cleared);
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

    findings.extend(match part {
        Part::Moves | Part::Input => conditions.best(),
        Part::Loop | Part::Catch => conditions.size(),
        _ => None,
    });
    findings
}
