//! What is wrong with a loop test, once the moves are known to be right.

use std::collections::{BTreeSet, HashMap, HashSet};

use itertools::Itertools;

use crate::diagnose::finding::{Finding, Loop};
use crate::diagnose::judge::{Answer, states};
use crate::diagnose::thresholds::{LOOPS_FOR_A_LIKENESS, LOOPS_FOR_IGNORED_FIELDS};
use crate::problem::chase::State;
use crate::problem::outcome::Repeat;
use crate::{Chase, Rules, Verdict};

/// `example` is the answer that the report shows, and `rules` are the solution's, if known.
pub(super) fn findings(
    answers: &[Answer],
    example: Option<Answer>,
    rules: Option<&Rules>,
) -> Vec<Finding> {
    let false_loops: Vec<&Answer> = answers.iter().filter(|answer| is_false_loop(answer)).collect();
    let example = example.filter(is_false_loop);
    let kinds = match rules {
        Some(rules) => vec![example.and_then(|at| confusion(&at, rules.ending(at.maze).repeat?))],
        None => {
            let first_visit = first_visit(&false_loops);
            let confused = example.filter(|_| first_visit.is_none()).and_then(|example| {
                let first = lookalike(answers, &false_loops, &path(&example))?;
                confusion(&example, Repeat { first, again: example.said.step })
            });
            let cause = first_visit.or_else(|| ignored_fields(answers, &false_loops));
            let shown =
                example.and_then(|example| Some((example.said.step, path(&example).pop()?)));
            let count = (cause.is_none() && !false_loops.is_empty())
                .then_some(Loop::False { count: false_loops.len(), shown });
            vec![cause, confused.or(count), missed_lengths(answers), late_loops(answers)]
        }
    };
    kinds.into_iter().flatten().map(Finding::from).collect()
}

fn is_false_loop(answer: &Answer) -> bool {
    let is_early =
        answer.said.step < answer.right.step || answer.right.verdict != Verdict::Impossible;
    answer.said.verdict == Verdict::Impossible && answer.said.step <= answer.right.step && is_early
}

/// The true states up to the step that the solution named.
fn path(answer: &Answer) -> Vec<State> {
    states(answer.maze).take(1 + answer.said.step.min(answer.right.step) as usize).collect()
}

fn true_repeat(answer: &Answer) -> Option<Repeat> {
    Chase::new(answer.maze).finish().repeat
}

/// Names two different states that are taken for one.
fn confusion(answer: &Answer, Repeat { first, again }: Repeat) -> Option<Loop> {
    let [then, now] = [first, again].map(|time| states(answer.maze).nth(time as usize));
    let (then, now) = then.zip(now).filter(|(then, now)| then != now)?;
    Some(Loop::Confuses { then: (first, then), now: (again, now) })
}

fn first_visit(false_loops: &[&Answer]) -> Option<Loop> {
    let names_it = |answer: &&Answer| {
        true_repeat(answer).is_some_and(|repeat| repeat.first == answer.said.step)
    };
    let holds = false_loops.len() >= LOOPS_FOR_A_LIKENESS && false_loops.iter().all(names_it);
    holds.then_some(Loop::PrintsFirstVisit)
}

/// The earlier time that the last of `own` is taken for. A key that is a sum collides whenever two
/// states are a certain way apart; so that gap recurs in false loops, and is never played past.
fn lookalike(answers: &[Answer], false_loops: &[&Answer], own: &[State]) -> Option<u64> {
    let gaps = |path: &[State]| -> Vec<(u64, [i32; 4])> {
        let (now, earlier) =
            (path[path.len() - 1].coordinates(), (path.len() - 1) % 4..path.len() - 1);
        let gap = |then: [i32; 4]| [0, 1, 2, 3].map(|at| now[at] - then[at]);
        earlier.step_by(4).map(|time| (time as u64, gap(path[time].coordinates()))).collect()
    };
    let mut support: HashMap<[i32; 4], HashSet<State>> =
        gaps(own).into_iter().map(|(_, gap)| (gap, HashSet::new())).collect();
    for path in false_loops.iter().map(|answer| path(answer)) {
        for (_, gap) in gaps(&path) {
            support.entry(gap).and_modify(|states| states.extend(path.last()));
        }
    }
    let mut suspects = gaps(own);
    suspects.retain(|(_, gap)| support[gap].len() >= LOOPS_FOR_A_LIKENESS);
    for answer in answers {
        if suspects.is_empty() {
            break;
        }
        let path = path(answer);
        for passed in (1..path.len()).flat_map(|end| gaps(&path[..end])) {
            suspects.retain(|&(_, gap)| gap != passed.1);
        }
    }
    suspects.into_iter().max_by_key(|(_, gap)| support[gap].len()).map(|(time, _)| time)
}

/// The one or two fields that may differ: each false loop is a repeat of the rest.
fn ignored_fields(answers: &[Answer], false_loops: &[&Answer]) -> Option<Loop> {
    let mut masks = [1, 2]
        .into_iter()
        .flat_map(|count| (1u8..32).filter(move |mask| mask.count_ones() == count));
    let key = |state: &State, ignored: u8| {
        let [a, b, c, d] = state.coordinates();
        let fields = [a, b, c, d, state.phase.into()];
        [0, 1, 2, 3, 4].map(|at| if ignored >> at & 1 == 1 { 0 } else { fields[at] })
    };
    let ends_in_repeat = |answer: &Answer, ignored: u8| {
        let path = path(answer);
        let (now, earlier) = path.split_last().expect("there is a time 0");
        earlier.iter().any(|then| key(then, ignored) == key(now, ignored))
    };
    let ignored =
        masks.find(|&ignored| false_loops.iter().all(|answer| ends_in_repeat(answer, ignored)))?;
    let passes_one = |answer: &Answer| {
        !path(answer).iter().dropping_back(1).map(|state| key(state, ignored)).all_unique()
    };
    (false_loops.len() >= LOOPS_FOR_IGNORED_FIELDS).then(|| Loop::Ignores {
        fields: (0..5).filter(|at| ignored >> at & 1 == 1).collect(),
        count: false_loops.len(),
        always: !answers.iter().any(passes_one),
    })
}

/// The lengths of the loops that it ends with something other than "Impossible".
fn missed_lengths(answers: &[Answer]) -> Option<Loop> {
    let loops = answers.iter().filter(|answer| answer.right.verdict == Verdict::Impossible);
    let (found, missed): (Vec<&Answer>, Vec<_>) =
        loops.partition(|answer| answer.said.verdict == Verdict::Impossible);
    let lengths = |answers: &[&Answer]| -> BTreeSet<u64> {
        answers.iter().filter_map(|answer| Some(true_repeat(answer)?.length())).collect()
    };
    (!missed.is_empty()).then(|| Loop::Misses {
        count: missed.len(),
        of: found.len() + missed.len(),
        lengths: Vec::from_iter(lengths(&missed)),
        longest_found: lengths(&found).pop_last(),
    })
}

fn late_loops(answers: &[Answer]) -> Option<Loop> {
    let is_loop =
        |answer: &&Answer| [answer.right.verdict, answer.said.verdict] == [Verdict::Impossible; 2];
    let delays = answers
        .iter()
        .filter(is_loop)
        .filter_map(|answer| answer.said.step.checked_sub(answer.right.step));
    let delays: Vec<u64> = delays.filter(|&delay| delay > 0).collect();
    let (&least, &most) = (delays.iter().min()?, delays.iter().max()?);
    Some(Loop::Late { count: delays.len(), least, most })
}
