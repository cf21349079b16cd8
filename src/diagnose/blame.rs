//! Which parts of the chase are at fault, from the answers alone.
//!
//! A solution may have several faults, so the wrong answers are peeled off in layers. Those that a
//! missing loop test or a low limit explains go first. For the rest: a wrong move sends the chase
//! somewhere else, so catches and loops both come at random steps. If either kind keeps to the true
//! chase, it is a test that is wrong.

use std::collections::{HashMap, HashSet};

use crate::diagnose::finding::{Blame, ChaseFault, Event, Finding};
use crate::diagnose::judge::{Answer, states};
use crate::diagnose::thresholds::{
    FATAL_EVENT, LONG_ENOUGH_TO_LOOP, NEAR_THE_LIMIT, RIGHT_FOR_CLEARING, WRONG_FOR_A_PART,
};
use crate::problem::outcome::CONTEST_STEPS;
use crate::rules::Variant;
use crate::{Chase, Outcome, StepLimit, Verdict};

/// A finding, and the wrong answers that show it.
pub(super) type Fault<'a> = (Finding, Vec<Answer<'a>>);

/// The surest comes first. There is none if no answer is wrong.
pub(super) fn faults<'a>(answers: &[Answer<'a>]) -> Vec<Fault<'a>> {
    let (mut rest, mut faults) = (answers.to_vec(), Vec::new());
    let mut peel = |holds: &dyn Fn(&Answer) -> bool| {
        Vec::from_iter(rest.extract_if(.., |answer| answer.is_wrong() && holds(answer)))
    };
    let is_loopless = never_says_impossible(answers);
    let missed = peel(&|answer| is_loopless && is_missed_loop(answer));
    let single = peel(&|answer| answer.maze.size() == 1);
    let late = peel(&|answer| answer.right.step.min(answer.said.step) >= NEAR_THE_LIMIT);
    let reach = reach(answers);
    let given_up = peel(&|Answer { maze, right, said, .. }| {
        let is_beyond = reach.get(&maze.size()).is_none_or(|&most| right.step > most);
        said.verdict == Verdict::NotSure && is_beyond
    });
    let wrong = Vec::from_iter(rest.iter().copied().filter(Answer::is_wrong));

    let mut add = |kind: ChaseFault, shown_by: Vec<Answer<'a>>| {
        faults.extend((!shown_by.is_empty()).then(|| (kind.into(), shown_by)));
    };
    add(ChaseFault::NeverImpossible { loops: missed.len() }, missed);
    let (blame, wrong) = match given_up.iter().map(|answer| answer.right.step).min() {
        // Where it never ends a chase, any of the tests could be at fault, or the start.
        Some(_) if wrong.is_empty() && reach.values().all(|&most| most == 0) => {
            (Blame::Endless, given_up)
        }
        Some(step) if wrong.is_empty() && !given_up.iter().all(is_missed_loop) => {
            (Blame::GivesUp(step), given_up)
        }
        _ if wrong.is_empty() => (Blame::LoopTest, given_up),
        _ => main_fault(&rest, wrong),
    };
    let is_all = !wrong.is_empty() && !matches!(blame, Blame::LoopTest);
    // A loop test that is wrong elsewhere is wrong near the limit too.
    let follows = (is_loopless || !wrong.is_empty())
        && late.iter().all(|answer| keeps_catches(answer) && answer.said.step <= CONTEST_STEPS);
    let least_size = wrong.iter().map(|answer| answer.maze.size()).min().unwrap_or(0);
    add(ChaseFault::Blamed { blame, wrong: wrong.len(), least_size }, wrong);
    if !is_all {
        let shorter = rest.iter().filter(|at| at.right.step < NEAR_THE_LIMIT && !at.is_wrong());
        let near = ChaseFault::NearTheLimit { wrong: late.len(), shorter: shorter.count() };
        add(near, if follows { Vec::new() } else { late });
        add(ChaseFault::SizeOne, single);
    }
    faults
}

/// Not once, though it plays long enough to see a loop.
fn never_says_impossible(answers: &[Answer]) -> bool {
    let said = |verdict| answers.iter().filter(move |answer| answer.said.verdict == verdict);
    let longest = said(Verdict::Caught).map(|answer| answer.said.step).max().unwrap_or(0);
    let missed = answers.iter().filter(|at| is_missed_loop(at) && at.right.step < longest);
    said(Verdict::Impossible).next().is_none()
        && longest >= LONG_ENOUGH_TO_LOOP
        && missed.count() >= WRONG_FOR_A_PART
}

fn is_missed_loop(answer: &Answer) -> bool {
    (answer.right.verdict, answer.said.verdict) == (Verdict::Impossible, Verdict::NotSure)
}

/// For each size, the last step at which it is seen to end a chase. A limit may depend on the size.
fn reach(answers: &[Answer]) -> HashMap<usize, u64> {
    let mut reach = HashMap::new();
    for answer in answers.iter().filter(|answer| answer.said.verdict != Verdict::NotSure) {
        let most = reach.entry(answer.maze.size()).or_insert(0);
        *most = answer.said.step.min(answer.right.step).max(*most);
    }
    reach
}

/// With those of the `wrong` answers that no other part would explain.
fn main_fault<'a>(answers: &[Answer], wrong: Vec<Answer<'a>>) -> (Blame, Vec<Answer<'a>>) {
    let telling = Vec::from_iter(wrong.iter().copied().filter(|answer| !keeps_catches(answer)));
    let is_early = |Answer { said, right, .. }: &Answer| {
        said.verdict == Verdict::Caught && said.step < right.step
    };
    let loops = answers.iter().filter(|at| at.said.verdict == Verdict::Impossible).count();
    let keeps_every_loop = wrong.iter().all(keeps_loops)
        && (loops.min(wrong.len()) >= RIGHT_FOR_CLEARING || wrong.iter().all(misses_a_catch));
    match () {
        () if telling.is_empty() => (Blame::LoopTest, wrong),
        () if telling.iter().all(is_early) => (Blame::EarlyCatch, telling),
        () if has_fatal_move(answers, &telling) => (Blame::Moves(wrong.len()), telling),
        () if keeps_every_loop || catches_follow_the_true_chase(answers) => {
            (Blame::CatchTest, telling)
        }
        () => (Blame::Moves(wrong.len()), telling),
    }
}

/// Whether there is a move that the `wrong` chases often have, and right ones hardly ever. After a
/// treasure has left the maze, say, no false ending gives that away.
fn has_fatal_move(answers: &[Answer], wrong: &[Answer]) -> bool {
    let is_ended = |answer: &Answer| !answer.is_wrong() && answer.said.verdict != Verdict::NotSure;
    let right = Vec::from_iter(answers.iter().copied().filter(is_ended));
    let longest = right.iter().map(|answer| answer.right.step).max().unwrap_or(0);
    let alike = Vec::from_iter(wrong.iter().copied().filter(|at| at.right.step <= longest));
    let share = |answers: &[Answer], event: Event| {
        let some = answers.iter().step_by(1 + answers.len() / (10 * RIGHT_FOR_CLEARING));
        let with = some.clone().filter(|answer| event.time(answer.maze, answer.right).is_some());
        with.count() as f64 / some.count().max(1) as f64
    };
    let mut stops = Event::all().into_iter().filter(|event| event.is_at_an_edge());
    right.len() >= RIGHT_FOR_CLEARING
        && stops.any(|stop| {
            share(&alike, stop) > FATAL_EVENT[0] && share(&right, stop) < FATAL_EVENT[1]
        })
}

/// Whether the gap between the two in the true chase decides when it reports a catch: it stops at
/// few gaps that it also plays past. It may print a step or two more or less.
fn catches_follow_the_true_chase(answers: &[Answer]) -> bool {
    let is_catch = |answer: &&Answer| {
        // It may call a loop a catch as well.
        let is_loop = answer.said.step == played_from(answer, u64::MAX).step;
        answer.said.verdict == Verdict::Caught && answer.maze.size() > 1 && !is_loop
    };
    let catches =
        Vec::from_iter(answers.iter().filter(is_catch).filter(|at| at.said.step < NEAR_THE_LIMIT));
    let follows = |shift: i64| {
        let (mut stopped, mut passed) = (Vec::new(), HashSet::new());
        for answer in &catches {
            let steps = answer.said.step.saturating_add_signed(shift) as usize;
            let gaps = states(answer.maze).take(1 + steps).map(|state| {
                let [row, column, other_row, other_column] = state.coordinates();
                [row - other_row, column - other_column]
            });
            let mut gaps = Vec::from_iter(gaps);
            stopped.extend(gaps.pop());
            passed.extend(gaps);
        }
        stopped.iter().all(|&gap| gap == [0, 0] || !passed.contains(&gap))
    };
    catches.len() >= RIGHT_FOR_CLEARING && (-2..=2).any(follows)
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
