//! Under what condition does a solution fail?
//!
//! A condition is something that every failing maze has. Long chases have nearly everything, and
//! fail more often too. So a condition is stated only if it is very unlikely that mazes picked at
//! random, with chases as long as the failing ones, would all have it.

use std::collections::BTreeMap;

use super::event::Event;
use super::evidence::{Answer, Choice, Evidence, Record};
use crate::format::{amount, grouped};
use crate::trial::{Grade, Misprint};
use crate::{Maze, Outcome};

/// The least surprise, in bits, at which a condition is stated. Over a hundred events are tried.
const EVENT_SURPRISE: f64 = 18.0;
const SIZE_SURPRISE: f64 = 12.0;

/// Smaller mazes leave out too many events for their size to mean anything.
const LEAST_TELLING_SIZE: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Sample<'a> {
    maze: &'a Maze,
    right: Outcome,
    fails: bool,
    choice: Choice,
}

pub(super) struct Condition<T> {
    pub what: T,
    /// How many mazes fail, how many have the condition, and how many do not.
    counts: [usize; 3],
    /// In bits.
    pub surprise: f64,
}

pub(super) fn wrong_answers<'a>(answers: &[Answer<'a>]) -> Vec<Sample<'a>> {
    let sample = |answer: &Answer<'a>| {
        let Answer { maze, right, choice, .. } = *answer;
        Sample { maze, right, fails: answer.is_wrong(), choice }
    };
    answers.iter().map(sample).collect()
}

/// Each maze that it answered, wherever in a run.
pub(super) fn ever_wrong(evidence: &Evidence) -> Vec<Sample<'_>> {
    sampled(evidence, |run, at| Some(run.cases[at].said? != run.cases[at].right))
}

/// For a solution that crashes, hangs or misprints: each maze that is known to pass or to fail.
pub(super) fn mishaps(evidence: &Evidence, grade: Grade) -> Vec<Sample<'_>> {
    sampled(evidence, |run, at| match run.misprint {
        _ if !run.grade.is_finished() => {
            (run.grade == grade && run.cases.len() == 1).then_some(true)
        }
        _ if !grade.is_finished() => Some(false),
        Some((missing, Misprint::Ended)) if at + 1 >= missing => {
            // A large maze that is misread may show only as the next case goes missing.
            let pair = missing.saturating_sub(1)..=missing;
            (pair.max_by_key(|&at| run.cases[at].maze.size()) == Some(at)).then_some(true)
        }
        Some((case, _)) if at == case => Some(true),
        _ => (at < run.answered).then(|| run.cases[at].said.is_none()),
    })
}

/// A maze fails if it does so in any run.
fn sampled(evidence: &Evidence, fails: impl Fn(&Record, usize) -> Option<bool>) -> Vec<Sample<'_>> {
    let mut samples = BTreeMap::new();
    for run in &evidence.runs {
        for (at, case) in run.cases.iter().enumerate() {
            let Some(fails) = fails(run, at) else { continue };
            let sample = Sample { maze: &case.maze, right: case.right, fails, choice: run.choice };
            samples.entry(&*case.maze).or_insert(sample).fails |= fails;
        }
    }
    samples.into_values().collect()
}

/// The event that best sets the failing mazes apart.
pub(super) fn event(samples: &[Sample]) -> Option<Condition<Event>> {
    best_event(samples).filter(|best| best.surprise >= EVENT_SURPRISE)
}

/// The least size that fails, if the smaller ones had a fair chance to.
pub(super) fn size(samples: &[Sample]) -> Option<Condition<usize>> {
    let sizes = samples.iter().filter(|sample| sample.fails).map(|sample| sample.maze.size());
    let least = sizes.min().filter(|&least| least >= LEAST_TELLING_SIZE)?;
    let among =
        |samples: &[Sample]| Condition::new(least, samples, |sample| sample.maze.size() >= least);
    let mut condition = among(samples);
    // It may take an event as well, such as reaching the last row, that small mazes pass all the time.
    if let Some(event) = best_event(samples) {
        let alike: Vec<Sample> =
            samples.iter().copied().filter(|sample| sample.has(event.what)).collect();
        condition.surprise = condition.surprise.max(among(&alike).surprise);
    }
    (condition.surprise >= SIZE_SURPRISE).then_some(condition)
}

fn best_event(samples: &[Sample]) -> Option<Condition<Event>> {
    let mut failing: Vec<&Sample> = samples.iter().filter(|sample| sample.fails).collect();
    failing.sort_by_key(|sample| sample.right.step);
    let is_shared =
        |&event: &Event| !failing.is_empty() && failing.iter().all(|sample| sample.has(event));
    let shared = Event::all().into_iter().filter(is_shared);
    let conditions = shared.map(|event| Condition::new(event, samples, |sample| sample.has(event)));
    // A later event is less plain, and has to do clearly better.
    conditions.reduce(|best, next| if next.surprise > 1.05 * best.surprise { next } else { best })
}

impl Sample<'_> {
    fn has(&self, event: Event) -> bool {
        event.time(self.maze, self.right).is_some()
    }
}

impl<T> Condition<T> {
    fn new(what: T, samples: &[Sample], holds: impl Fn(&Sample) -> bool) -> Self {
        // For chases of about one length: how many fail, have the condition, and do not have it.
        let mut by_length = [[0; 3]; 8];
        let mut counts = [0; 3];
        for sample in samples {
            let holds = holds(sample);
            let length = (sample.right.step + 1).ilog2() as usize;
            for (at, is_so) in [sample.fails, holds, !holds].into_iter().enumerate() {
                counts[at] += usize::from(is_so);
                // Failures that were made from another failure tell nothing new.
                let is_new = sample.choice == Choice::Blind || !holds;
                by_length[length][at] += u32::from(is_so && is_new);
            }
        }
        let bits = by_length.into_iter().filter(|&[failing, ..]| failing > 0).map(|counts| {
            let [failing, with, without] = counts.map(f64::from);
            // Drawn without replacement, so that a few passing mazes cannot count many times over.
            (0..counts[0])
                .map(f64::from)
                .map(|drawn| ((with + without - drawn) / (with.max(failing) - drawn)).log2())
                .sum::<f64>()
        });
        Self { what, counts, surprise: bits.sum() }
    }

    fn counted(&self) -> String {
        let [failing, with, without] = self.counts;
        format!(
            "on {} of {}, and on none of the other {}",
            grouped(failing),
            amount(with, "such maze"),
            grouped(without)
        )
    }
}

impl Condition<Event> {
    /// `fails` says how, such as "It goes wrong".
    pub fn told(&self, fails: &str) -> String {
        format!("{fails} only when {}: {}.", self.what, self.counted())
    }
}

impl Condition<usize> {
    pub fn told(&self, fails: &str) -> String {
        let from = if self.what == Maze::CONTEST_SIZE { "at" } else { "from" };
        format!("{fails} only {from} N = {}: {}.", self.what, self.counted())
    }

    /// Only the largest sizes fail, as when an array is a place or two short.
    pub fn is_full_size(&self) -> bool {
        self.what + 2 >= Maze::CONTEST_SIZE
    }
}
