//! What a solution keeps from one case to the next.

use std::collections::HashSet;

use crate::diagnose::finding::{Kept, Leftover};
use crate::diagnose::judge::{Case, Evidence, Steady, states};
use crate::diagnose::thresholds::{BYTE_VALUES, WRONG_FOR_A_PART, WRONG_FOR_KEPT_STATE};
use crate::problem::outcome::CONTEST_STEPS;
use crate::rules::Variant;
use crate::{Outcome, StepLimit, Verdict};

/// Whether something kept from the `earlier` cases of a run explains a wrong answer.
type Account = fn(earlier: &[Case], &Case, said: Outcome) -> bool;

const ACCOUNTS: [(Account, Leftover); 4] = [
    (turned_marks, Leftover::TurnedMarks),
    (counted_on, Leftover::Steps),
    (visited_before, Leftover::States),
    (last_verdict, Leftover::Verdict),
];

/// Names what is kept, if that explains every wrong answer.
pub(super) fn kept(evidence: &Evidence, steady: Steady) -> Option<Kept> {
    let wrong: Vec<(&[Case], &Case, Outcome)> = evidence
        .runs
        .iter()
        .flat_map(|run| {
            let cases = run.cases.iter().enumerate();
            cases.filter_map(|(at, case)| {
                Some((&run.cases[..at], case, case.said.filter(|&said| said != case.right)?))
            })
        })
        .collect();
    let verdicts: HashSet<Verdict> = wrong.iter().map(|(.., said)| said.verdict).collect();
    if steady == Steady::Always && (wrong.len() < WRONG_FOR_KEPT_STATE || verdicts.len() < 2) {
        return None;
    }
    let explains = |account: Account| {
        wrong
            .iter()
            .all(|&(earlier, case, said)| !earlier.is_empty() && account(earlier, case, said))
    };
    let (_, leftover) = ACCOUNTS.into_iter().find(|&(account, _)| explains(account))?;
    Some(Kept::Known { leftover, wrong: wrong.len() })
}

/// Whether every wrong answer is that of a solution that marks its visited states with the number of
/// the case, and keeps that in one byte. At 0, the mark is that of a state never visited.
pub(super) fn has_wrapped_stamp(cases: &[Case]) -> bool {
    let explains = |(at, case): (usize, &Case)| {
        let said = case.said?;
        let mut namesakes = cases[at % BYTE_VALUES..at].chunks(BYTE_VALUES);
        let is_zero = (at + 1) % BYTE_VALUES == 0 && said.verdict == Verdict::Impossible;
        Some(is_zero || namesakes.any(|round| visited_before(&round[..1], case, said)))
    };
    let wrong = cases.iter().enumerate().filter(|(_, case)| case.said != Some(case.right));
    wrong.clone().count() >= WRONG_FOR_A_PART
        && wrong.map(explains).all(|is_so| is_so == Some(true))
}

/// Says only that earlier cases matter.
pub(super) fn unsteady(evidence: &Evidence, steady: Steady, is_all: bool) -> Option<Kept> {
    (steady != Steady::Always).then(|| Kept::Unknown {
        mazes: evidence.answers_in(Steady::Always).1,
        after_larger: steady == Steady::UnlessAfterLarger,
        is_all,
    })
}

fn with_marks_ahead(case: &Case, turns: u64) -> Outcome {
    let mut variant = Variant::STATEMENT;
    variant.motion.marks_ahead = [turns % 4; 2];
    variant.play(&case.maze, StepLimit::CONTEST).outcome
}

fn turned_marks(_: &[Case], case: &Case, said: Outcome) -> bool {
    (1..4).any(|turns| with_marks_ahead(case, turns) == said)
}

fn counted_on(earlier: &[Case], case: &Case, said: Outcome) -> bool {
    let Some(last) = earlier.last().and_then(|case| case.said) else { return false };
    let starts = [last.step, last.step.saturating_add(1)];
    starts.into_iter().flat_map(|start| [(start, start), (start, 0)]).any(|(start, turns)| {
        let outcome = with_marks_ahead(case, turns);
        match start.saturating_add(outcome.step) {
            step if step > CONTEST_STEPS && said.verdict == Verdict::NotSure => true,
            step => said == outcome.verdict.at(step),
        }
    })
}

fn visited_before(earlier: &[Case], case: &Case, said: Outcome) -> bool {
    if said.verdict != Verdict::Impossible || said.step > case.right.step {
        return false;
    }
    let state = states(&case.maze).nth(said.step as usize);
    let visits = |case: &Case| {
        states(&case.maze).take(1 + case.right.step as usize).any(|then| Some(then) == state)
    };
    earlier.iter().rev().any(visits)
}

fn last_verdict(earlier: &[Case], case: &Case, said: Outcome) -> bool {
    let last = earlier.last().and_then(|case| case.said);
    said.verdict != case.right.verdict && last.is_some_and(|last| last.verdict == said.verdict)
}
