//! Which part of the chase is at fault, from the answers alone.
//!
//! A wrong move sends the chase somewhere else, so catches and loops both come at random steps. If
//! either kind keeps to the true chase, the moves are right, and the test for the other is wrong.

use crate::finding::{self, Blame, Finding, Part};
use crate::judge::Answer;
use crate::outcome::CONTEST_STEPS;
use crate::rules::Variant;
use crate::thresholds::{NEAR_THE_LIMIT, RIGHT_FOR_CLEARING, WRONG_FOR_A_PART};
use crate::{Chase, Outcome, StepLimit, Verdict};

/// The part at fault comes first. There is none if no answer is wrong.
pub(super) fn findings(answers: &[Answer]) -> Vec<Finding> {
    let wrong = answers.iter().filter(|answer| answer.is_wrong());
    let (single, wrong): (Vec<&Answer>, Vec<_>) = wrong.partition(|answer| answer.maze.size() == 1);
    let (late, wrong): (Vec<&Answer>, Vec<_>) =
        wrong.iter().partition(|answer| answer.right.step.min(answer.said.step) >= NEAR_THE_LIMIT);

    let mut findings = Vec::new();
    if !wrong.is_empty() {
        let blamed =
            finding::Chase::Blamed { blame: main_fault(answers, &wrong), wrong: wrong.len() };
        findings.push(Finding::from(blamed));
        let part = findings[0].part();
        findings.extend(cleared(answers, part).filter(|_| wrong.len() >= WRONG_FOR_A_PART));
        if part != Part::Loop {
            return findings;
        }
    }
    // A loop test that is wrong elsewhere is wrong near the limit too.
    if !late.is_empty()
        && (wrong.is_empty()
            || !late
                .iter()
                .all(|answer| keeps_catches(answer) && answer.said.step <= CONTEST_STEPS))
    {
        let shorter = answers
            .iter()
            .filter(|answer| answer.right.step < NEAR_THE_LIMIT && !answer.is_wrong());
        findings.push(
            finding::Chase::NearTheLimit { wrong: late.len(), shorter: shorter.count() }.into(),
        );
    }
    findings.extend((!single.is_empty()).then(|| finding::Chase::SizeOne.into()));
    findings
}

fn main_fault(answers: &[Answer], wrong: &[&Answer]) -> Blame {
    let all = |holds: fn(&Answer) -> bool| wrong.iter().all(|answer| holds(answer));
    let is_ample = agreeing(answers, Verdict::Impossible).min(wrong.len()) >= RIGHT_FOR_CLEARING;
    if all(keeps_catches) {
        Blame::LoopTest
    } else if all(|answer| answer.said.verdict == Verdict::NotSure) {
        Blame::GivesUp(wrong.iter().map(|answer| answer.right.step).min().unwrap_or(0))
    } else if all(|Answer { said, right, .. }| {
        said.verdict == Verdict::Caught && said.step < right.step
    }) {
        Blame::EarlyCatch
    } else if all(keeps_loops) && (is_ample || all(misses_a_catch)) {
        Blame::CatchTest
    } else {
        Blame::Moves(answers.iter().filter(|answer| answer.is_wrong()).count())
    }
}

/// Says that the moves are right, if the fault is in `part` and enough other endings agree.
pub(super) fn cleared(answers: &[Answer], part: Part) -> Option<Finding> {
    let verdict = match part {
        Part::Loop | Part::Limit => Verdict::Caught,
        Part::Catch => Verdict::Impossible,
        _ => return None,
    };
    let agreeing = agreeing(answers, verdict);
    let said = answers.iter().filter(|answer| answer.said.verdict == verdict).count();
    let cleared = finding::Chase::MovesAreRight { part, verdict, said, agreeing };
    (agreeing >= RIGHT_FOR_CLEARING).then(|| cleared.into())
}

fn agreeing(answers: &[Answer], verdict: Verdict) -> usize {
    answers.iter().filter(|answer| answer.said.verdict == verdict && !answer.is_wrong()).count()
}

/// It reports no false catch, and does not play past a true one.
fn keeps_catches(answer: &Answer) -> bool {
    let Answer { maze, right, said, .. } = *answer;
    match (said.verdict, right.verdict) {
        // It finds the loop, and only calls it by the wrong name.
        (Verdict::Caught, Verdict::Impossible) => said.step == right.step,
        (Verdict::Caught, _) => said == Chase::with_limit(maze, StepLimit::Unlimited).outcome(),
        // A false loop may be reported one step late.
        (Verdict::Impossible, Verdict::Caught) => said.step <= right.step + 1,
        (Verdict::NotSure, Verdict::Caught) => false,
        _ => true,
    }
}

/// It reports no false loop, and does not play past a true one.
fn keeps_loops(answer: &Answer) -> bool {
    let repeat = played_from(answer, u64::MAX);
    answer.said == repeat
        || (answer.said.verdict == Verdict::Caught && answer.said.step <= repeat.step)
}

/// It plays past a catch, and then ends as the true moves do.
fn misses_a_catch(answer: &Answer) -> bool {
    answer.right.verdict == Verdict::Caught && answer.said == played_from(answer, answer.said.step)
}

/// The ending by the true moves, if no catch counts before `time`.
fn played_from(answer: &Answer, time: u64) -> Outcome {
    let mut variant = Variant::STATEMENT;
    variant.ending.catch.from = time;
    variant.play(answer.maze, StepLimit::CONTEST).outcome
}
