//! Which part of the chase is at fault, from the answers alone.
//!
//! A wrong move sends the chase somewhere else, so catches and loops both come at random steps. If
//! either kind keeps to the true chase, the moves are right, and the test for the other is wrong.

use super::Finding;
use super::evidence::Answer;
use crate::format::{amount, grouped};
use crate::outcome::CONTEST_STEPS;
use crate::part::Part;
use crate::rules::Variant;
use crate::{Chase, Outcome, StepLimit, Verdict};

/// A chase that lasts this long is at the mercy of the limit.
pub(super) const NEAR_THE_LIMIT: u64 = CONTEST_STEPS - 4;

/// Fewer wrong answers than this may all fit a part by chance.
const ENOUGH_WRONG: usize = 6;

/// Fewer right endings than this do not clear the moves.
const ENOUGH_RIGHT: usize = 30;

/// The part at fault comes first. There is at least one wrong answer.
pub(super) fn findings(answers: &[Answer]) -> Vec<Finding> {
    let finding = |part: Part, text: String| {
        Finding::new(part, text).briefly(match part {
            Part::Moves => "Its moves are wrong",
            Part::Catch => "Its catch test is wrong",
            Part::Loop => "Its loop test is wrong",
            _ => "Its step limit is wrong",
        })
    };
    let wrong = answers.iter().filter(|answer| answer.is_wrong());
    let (single, wrong): (Vec<&Answer>, Vec<_>) = wrong.partition(|answer| answer.maze.size() == 1);
    let (late, wrong): (Vec<&Answer>, Vec<_>) =
        wrong.iter().partition(|answer| answer.right.step.min(answer.said.step) >= NEAR_THE_LIMIT);

    let mut findings = Vec::new();
    if !wrong.is_empty() {
        let (part, text) = main_fault(answers, &wrong);
        let doubt = format!(
            " This is not certain: it rests on only {}.",
            amount(wrong.len(), "wrong answer")
        );
        let is_sure = wrong.len() >= ENOUGH_WRONG;
        let cleared =
            cleared(answers, part).filter(|_| is_sure).map_or(String::new(), |text| text + " ");
        findings.push(finding(part, cleared + &text + if is_sure { "" } else { &doubt }));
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
        let text = format!(
            "It gets {} wrong that last to about step 100, and {} right. Look at your step limit.",
            amount(late.len(), "chase"),
            amount(shorter.count(), "shorter one"),
        );
        findings.push(finding(Part::Limit, text));
    }
    if !single.is_empty() {
        let only = if findings.is_empty() { "Only" } else { "Also," };
        let text = format!(
            "{only} N = 1 is wrong. Both start on one cell, and that is a catch at step 0."
        );
        findings.push(finding(Part::Catch, text));
    }
    findings
}

fn main_fault(answers: &[Answer], wrong: &[&Answer]) -> (Part, String) {
    let count = amount(wrong.len(), "chase");
    let all = |holds: fn(&Answer) -> bool| wrong.iter().all(|answer| holds(answer));
    let has_loops = agreeing(answers, Verdict::Impossible) >= ENOUGH_RIGHT;
    if all(keeps_catches) {
        (Part::Loop, "Look at your loop test.".into())
    } else if all(|answer| answer.said.verdict == Verdict::NotSure) {
        let shortest = wrong.iter().map(|answer| answer.right.step).min().unwrap_or(0);
        let text = format!(
            "It says \"Not sure.\" for {count} that end in time, one at step {shortest}. Look at your step limit."
        );
        (Part::Limit, text)
    } else if all(|answer| {
        answer.said.verdict == Verdict::Caught && answer.said.step < answer.right.step
    }) {
        (
            Part::Catch,
            format!(
                "Each wrong answer is a catch that comes too early, in {count}. Look at your catch test."
            ),
        )
    } else if all(keeps_loops) && (has_loops && wrong.len() >= ENOUGH_RIGHT || all(misses_a_catch))
    {
        (Part::Catch, format!("It is wrong about the catch in {count}. Look at your catch test."))
    } else {
        let count = amount(answers.iter().filter(|answer| answer.is_wrong()).count(), "chase");
        let text = format!(
            "In {count}, its answers do not fit the true moves. Look at how you start, drift, walk and turn the marks."
        );
        (Part::Moves, text)
    }
}

/// Says that the moves are right, if the fault is in `part` and enough other endings agree.
pub(super) fn cleared(answers: &[Answer], part: Part) -> Option<String> {
    let (verdict, endings) = match part {
        Part::Loop | Part::Limit => (Verdict::Caught, "catches"),
        Part::Catch => (Verdict::Impossible, "loops"),
        _ => return None,
    };
    let agreeing = agreeing(answers, verdict);
    let said = answers.iter().filter(|answer| answer.said.verdict == verdict).count();
    let all = if agreeing == said { "all " } else { "" };
    (agreeing >= ENOUGH_RIGHT)
        .then(|| format!("Your moves are right: {all}{} {endings} agree.", grouped(agreeing)))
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
