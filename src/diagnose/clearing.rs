//! When it is safe to say that the moves are right.
//!
//! Right answers clear the moves only as far as they try them. A solution that gives up at step 5
//! has never been seen to aim from far away, however many of its catches are true.

use std::cmp::Reverse;

use crate::diagnose::finding::{ChaseFault, Finding};
use crate::diagnose::judge::Answer;
use crate::diagnose::thresholds::{REFUTATIONS_FOR_CLEARING, RIGHT_FOR_CLEARING};
use crate::rules::{Mistake, Motion, Part, Variant};
use crate::{StepLimit, Verdict};

/// Says so if no finding blames them, and the endings that the first one leaves alone would have
/// shown every mistake in the moves that we know of.
pub(super) fn cleared(answers: &[Answer], findings: &[Finding]) -> Option<Finding> {
    let part =
        findings.first().filter(|_| findings.iter().all(|at| at.part() != Part::Moves))?.part();
    let verdict = match part {
        Part::Loop | Part::Limit => Verdict::Caught,
        Part::Catch => Verdict::Impossible,
        _ => return None,
    };
    let said = answers.iter().filter(|answer| answer.said.verdict == verdict);
    let mut agreeing = Vec::from_iter(said.clone().filter(|answer| !answer.is_wrong()));
    agreeing.sort_by_key(|answer| Reverse(answer.right.step));
    let cleared =
        ChaseFault::MovesAreRight { part, verdict, said: said.count(), agreeing: agreeing.len() };
    let is_ample = agreeing.len() >= RIGHT_FOR_CLEARING;
    let mut all = Vec::from_iter(answers);
    // Some ways to move are no mistake: an order of ties that starts with W and E, say.
    let is_ruled_out = |variant| refute(&mut agreeing, variant) || !refute(&mut all, variant);
    (is_ample && wrong_motions().all(is_ruled_out)).then(|| cleared.into())
}

fn wrong_motions() -> impl Iterator<Item = Variant> {
    // What lies outside the maze has a say only with a second mistake.
    Mistake::all().map(|mistake| mistake.applied_to(Variant::STATEMENT)).filter(|variant| {
        variant.motion != Motion::STATEMENT && variant.motion.marks.outside.is_none()
    })
}

/// An answer that refutes one variant tends to refute the next, so it moves to the front.
fn refute(answers: &mut [&Answer], variant: Variant) -> bool {
    (0..REFUTATIONS_FOR_CLEARING).all(|found| {
        let clash = answers[found..].iter().position(|answer| {
            variant.play(answer.maze, StepLimit::CONTEST).outcome != answer.right
        });
        clash.inspect(|&clash| answers[found..=found + clash].rotate_right(1)).is_some()
    })
}
