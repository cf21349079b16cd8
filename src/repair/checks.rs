//! The checks of a run. Each is about one sort of step, case or line, and passes if all of them are right.
//!
//! Each is blind to the mistakes that later ones see: the moves are read from the log, and the answers
//! with no regard to spelling. So a change that fixes one of several mistakes makes a check pass.

use std::cmp::Ordering;

use itertools::Itertools;

use super::effect::Effect;
use super::thresholds::FAR;
use super::trace::{Played, Trace};
use crate::diagnose::sentence;
use crate::problem::chase::squared_distance;
use crate::problem::format::answers_text;
use crate::problem::outcome::CONTEST_STEPS;
use crate::{Cell, Drift, Outcome, Verdict};

/// A stage says little until those before it pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Start,
    Drift,
    Walk,
    Answers,
    Form,
}

/// With the number of its checks.
pub(super) const STAGES: [(Stage, usize); 5] =
    [(Stage::Start, 1), (Stage::Drift, 6), (Stage::Walk, 5), (Stage::Answers, 7), (Stage::Form, 5)];

/// A number in one stands for a direction, or for a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Check {
    Start,
    /// While the marks are as they were read.
    Drift,
    TurnedDrift,
    Edge(u8),
    Walk,
    Tie,
    Stay,
    FarWalk,
    HerEdge,
    Finishes,
    Ends(u8),
    EndsAtTheLimit(u8),
    SizeOne,
    Heading,
    Sentence(u8),
    Layout,
}

impl Check {
    pub fn stage(self) -> Stage {
        let firsts = [Self::Drift, Self::Walk, Self::Finishes, Self::Heading];
        STAGES[firsts.iter().filter(|&&first| first <= self).count()].0
    }
}

/// A check, a case, and what is wrong there if anything is.
pub(super) type Sample = (Check, usize, Option<Effect>);

fn is_at_an_edge(drift: Drift, size: usize) -> bool {
    drift.to.depth(drift.mark, size) == 0
}

pub(super) fn of_moves(trace: &Trace) -> Vec<Sample> {
    let start =
        |&(case, is_right): &(_, bool)| (Check::Start, case, (!is_right).then_some(Effect::Start));
    let mut all = trace.starts.iter().map(start).collect_vec();
    let is_still = trace.steps.iter().all(|step| step.treasure == step.right.treasure_drift.from);
    let of_walks = of_walks(&trace.steps);
    for step @ &Played { case, size, right, .. } in &trace.steps {
        let (drift, side) = (right.treasure_drift, right.treasure_drift.mark);
        let (check, effect) = match (is_at_an_edge(drift, size), step.treasure.is_inside(size)) {
            (true, true) => (Check::Edge(side as u8), Effect::Edge(side)),
            (true, false) => (Check::Edge(side as u8), Effect::LeavesTheMaze(side)),
            _ if is_still => (Check::Drift, Effect::NoDrift),
            _ if right.time % 4 == 0 => (Check::Drift, Effect::WrongDrift),
            _ => (Check::TurnedDrift, Effect::Turning),
        };
        all.push((check, case, (!step.is_treasure_right()).then_some(effect)));
        let (check, effect) = match squared_distance(right.drift.to, drift.from) {
            _ if is_at_an_edge(right.drift, size) => (Check::HerEdge, Effect::HerDrift),
            0 => (Check::Stay, Effect::NeverStays),
            FAR.. => (Check::FarWalk, Effect::FarWalk),
            _ if right.walk.tie => (Check::Tie, Effect::Tie),
            _ => (Check::Walk, of_walks),
        };
        all.push((check, case, (!step.is_saya_right()).then_some(effect)));
    }
    all
}

/// What the wrong walks have in common.
fn of_walks(steps: &[Played]) -> Effect {
    let plain =
        steps.iter().filter(|at| !is_at_an_edge(at.right.drift, at.size) && !at.right.walk.tie);
    let gaps = |from: Cell, to: Cell| [to.row - from.row, to.column - from.column];
    let walks = plain.map(|step| {
        [step.saya, step.right.treasure_drift.from].map(|to| gaps(step.right.drift.to, to))
    });
    let walks = walks.filter(|[_, aim]| *aim != [0, 0]).collect_vec();
    let closes_first = |axis: usize| {
        let mut open = walks.iter().filter(|[_, aim]| aim[axis] != 0);
        open.all(|[own, aim]| (own[axis], own[1 - axis]) == (aim[axis].signum(), 0))
    };
    match walks.iter().map(|[[down, across], _]| down.abs() + across.abs()).max() {
        Some(0) => Effect::NoWalk,
        Some(2..) => Effect::LongWalk,
        _ if closes_first(1) => Effect::ColumnsFirst,
        _ if closes_first(0) => Effect::RowsFirst,
        _ => Effect::NotNearest,
    }
}

/// `cut` is the effect of a missing answer. With no log, the answers have to tell of the moves too.
pub(super) fn of_answers(
    said: &[Option<Outcome>],
    right: &[Outcome],
    cut: Effect,
    is_logged: bool,
) -> Vec<Sample> {
    let is_owed = |case: &usize| right[*case].verdict != Verdict::NotSure || cut == Effect::Crash;
    let missing = said.iter().positions(Option::is_none).find(is_owed);
    let catches = said.iter().zip(right).filter_map(|(said, right)| {
        Some(said.filter(|said| said.verdict == Verdict::Caught)?.step.cmp(&right.step))
    });
    let wanders = !is_logged
        && [Ordering::Less, Ordering::Greater].iter().all(|order| catches.clone().contains(order));
    let sample = |case: usize| {
        let check = match right[case] {
            Outcome { step: 0, .. } => Check::SizeOne,
            Outcome { step: CONTEST_STEPS, verdict } => Check::EndsAtTheLimit(verdict as u8),
            Outcome { verdict, .. } => Check::Ends(verdict as u8),
        };
        let effect = match said[case] {
            Some(said) if [right[case], right[case].verdict.at(UNTOLD)].contains(&said) => None,
            _ if wanders => Some(Effect::OtherChase),
            None => Some(missing.map_or(Effect::NoGivingUp, |_| cut)),
            Some(said) => Some(of_an_answer(said, right[case])),
        };
        (check, case, effect)
    };
    // The shortest chases are right too often by chance.
    let cases = (0..right.len()).sorted_by_key(|&case| right[case].step.abs_diff(7));
    let finishes = (Check::Finishes, missing.unwrap_or(0), missing.map(|_| cut));
    cases.map(sample).chain([finishes]).collect()
}

pub(super) fn of_form(text: &str) -> Vec<Sample> {
    let is_heading = |line: &&str| line.to_lowercase().contains("case");
    let heading = |(case, line): (usize, &str)| {
        (Check::Heading, case, (line != format!("Case {}:", case + 1)).then_some(Effect::Heading))
    };
    let headings = text.lines().filter(is_heading).pad_using(1, |_| "");
    let mut all = headings.enumerate().map(heading).collect_vec();
    for (case, (line, said)) in (0..).zip(text.lines().filter_map(|at| Some((at, answer(at)?)))) {
        let effect = (line != said.to_string()).then_some(Effect::Sentence(said.verdict));
        all.push((Check::Sentence(said.verdict as u8), case, effect));
    }
    let sort = |line: &str| (line.is_empty(), answer(line).is_some(), is_heading(&line));
    let wanted = answers_text(text.lines().filter_map(answer));
    let mut lines = text.split('\n').map(sort).zip_longest(wanted.split('\n').map(sort));
    let first = lines.position(|pair| pair.both().is_none_or(|(own, right)| own != right));
    all.push((Check::Layout, first.unwrap_or(0) / 3, first.map(|_| Effect::Layout)));
    all
}

fn of_an_answer(said: Outcome, right: Outcome) -> Effect {
    use Verdict::*;
    match (said.verdict, right.verdict) {
        _ if right.step == 0 => Effect::SizeOne,
        (_, NotSure) if said.step > CONTEST_STEPS => Effect::PastTheLimit,
        (NotSure, verdict) if right.step == CONTEST_STEPS => Effect::LastStep(verdict),
        (own, verdict) if own == verdict && said.step.abs_diff(right.step) == 1 => {
            Effect::OffByOne(verdict, said.step > right.step)
        }
        (Caught, _) if said.step < right.step => Effect::FalseCatch,
        (Impossible, _) if said.step < right.step => Effect::FalseLoop,
        (_, NotSure) => Effect::NoGivingUp,
        (NotSure, Caught) if right.step > CONTEST_STEPS / 2 => Effect::GivesUpEarly,
        (_, Impossible) => Effect::MissedLoop,
        _ => Effect::MissedCatch,
    }
}

/// The step of a sentence that has no number.
const UNTOLD: u64 = u64::MAX;

/// What a line is meant to say, however it is spelled.
fn answer(line: &str) -> Option<Outcome> {
    let verdict = sentence::meant(line).next()?;
    let number = line.rsplit(|c: char| !c.is_ascii_digit()).find(|word| !word.is_empty());
    let step = number.map_or(UNTOLD, |number| number.parse().unwrap_or(UNTOLD - 1));
    Some(verdict.at(if verdict == Verdict::NotSure { CONTEST_STEPS } else { step }))
}

/// For each case. Headings matter only if the number of answers is wrong.
pub(super) fn answers(text: &str, cases: usize) -> Vec<Option<Outcome>> {
    let text = text.to_lowercase();
    let of_a_case = |text: &str| {
        let text = text.trim_start_matches(|c: char| !c.is_alphabetic());
        Vec::from_iter(text.lines().filter_map(answer))
    };
    let parts = Vec::from_iter(text.split("case").map(of_a_case));
    match parts.concat() {
        all if all.len() == cases => all.into_iter().map(Some).collect(),
        _ if parts.len() > cases + 1 => vec![None; cases],
        _ => (1..=cases).map(|at| parts.get(at)?.iter().copied().exactly_one().ok()).collect(),
    }
}
