//! Under what condition does a solution fail?
//!
//! A condition is something that every failing maze has. Long chases have nearly everything, and
//! fail more often too. So a condition is stated only if it is very unlikely that mazes picked at
//! random, with chases as long as the failing ones, would all have it. One that most
//! mazes have also needs the few without it to be of a kind that shows the fault.

use std::collections::BTreeMap;

use crate::diagnose::finding::{self, Event, Finding, When};
use crate::diagnose::judge::{Answer, Choice, Evidence, Grade, Misprint, Record};
use crate::diagnose::thresholds::{
    COMMON_EVENT, EVENT_SURPRISE, LEAST_TELLING_SIZE, LESS_PLAIN_EVENT, NEARLY_FULL_SIZE,
    SIZE_SURPRISE,
};
use crate::rules::Part;
use crate::{Maze, Outcome};

#[derive(Clone, Copy)]
pub(super) struct Sample<'a> {
    maze: &'a Maze,
    right: Outcome,
    fails: bool,
    choice: Choice,
}

/// The event and the size that set the failing mazes apart, where chance cannot explain that.
pub(super) struct Conditions {
    event: Option<Correlation<Event>>,
    size: Option<Correlation<usize>>,
    grade: Grade,
    part: Part,
}

#[derive(Clone, Copy)]
struct Correlation<T> {
    what: T,
    /// How many mazes fail, and how many have the condition.
    counts: [usize; 2],
    /// In bits.
    surprise: f64,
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

impl Conditions {
    /// Of a failure with this grade, for which `part` is blamed.
    pub fn of(samples: &[Sample], grade: Grade, part: Part) -> Self {
        let best = best_event(samples);
        let event = best.filter(|best| {
            let is_common = best.counts[1] as f64 > COMMON_EVENT * samples.len() as f64;
            best.surprise >= EVENT_SURPRISE && (!is_common || others_could_fail(samples, best.what))
        });
        Self { event, size: size(samples, best.map(|best| best.what)), grade, part }
    }

    pub fn about(self, part: Part) -> Self {
        Self { part, ..self }
    }

    /// Large mazes have most events, so a size may be all that there is to an event.
    pub fn best(&self) -> Option<Finding> {
        let is_best =
            |event: &Correlation<_>| self.size.is_none_or(|size| event.surprise > size.surprise);
        self.finding(self.event.filter(is_best), When::Event).or_else(|| self.size())
    }

    pub fn size(&self) -> Option<Finding> {
        self.finding(self.size, When::FromSize)
    }

    pub fn full_size(&self) -> Option<Finding> {
        self.finding(self.size.filter(|size| size.what >= NEARLY_FULL_SIZE), When::FullSize)
    }

    fn finding<T>(
        &self,
        condition: Option<Correlation<T>>,
        when: fn(T) -> When,
    ) -> Option<Finding> {
        let Correlation { what, counts: [failing, of], .. } = condition?;
        let (grade, part) = (self.grade, self.part);
        Some(finding::Condition { when: when(what), grade, part, failing, of }.into())
    }
}

/// The least size that fails, if the smaller ones had a fair chance to.
fn size(samples: &[Sample], event: Option<Event>) -> Option<Correlation<usize>> {
    let sizes = samples.iter().filter(|sample| sample.fails).map(|sample| sample.maze.size());
    let least = sizes.min().filter(|&least| least >= LEAST_TELLING_SIZE)?;
    let among =
        |samples: &[Sample]| Correlation::new(least, samples, |sample| sample.maze.size() >= least);
    let mut condition = among(samples);
    // It may take an event as well, such as reaching the last row, that small mazes pass all the time.
    if let Some(event) = event {
        let alike: Vec<Sample> =
            samples.iter().copied().filter(|sample| sample.has(event)).collect();
        condition.surprise = condition.surprise.max(among(&alike).surprise);
    }
    (condition.surprise >= SIZE_SURPRISE).then_some(condition)
}

fn best_event(samples: &[Sample]) -> Option<Correlation<Event>> {
    let mut failing: Vec<&Sample> = samples.iter().filter(|sample| sample.fails).collect();
    failing.sort_by_key(|sample| sample.right.step);
    let is_shared =
        |&event: &Event| !failing.is_empty() && failing.iter().all(|sample| sample.has(event));
    let shared = Event::all().into_iter().filter(is_shared);
    let conditions =
        shared.map(|event| Correlation::new(event, samples, |sample| sample.has(event)));
    // A later event is less plain, and has to do clearly better.
    conditions.reduce(
        |best, next| if next.surprise > LESS_PLAIN_EVENT * best.surprise { next } else { best },
    )
}

/// Whether the mazes without the event would mostly fail if they had it, to go by those that are
/// as large and as long.
fn others_could_fail(samples: &[Sample], event: Event) -> bool {
    // For each kind of maze: how many fail, have the event, and do not have it.
    let mut kinds = BTreeMap::<_, [f64; 3]>::new();
    for sample in samples.iter().filter(|sample| sample.choice == Choice::Blind) {
        let step = sample.right.step;
        // In a short chase, each step more gives a fault far more room.
        let counts = kinds.entry((sample.maze.size().ilog2(), step.min(8), (step + 1).ilog2()));
        let counts = counts.or_default();
        counts[0] += f64::from(sample.fails);
        counts[if sample.has(event) { 1 } else { 2 }] += 1.0;
    }
    let surplus = |[failing, with, without]: [f64; 3]| without * (failing / with.max(1.0) - 0.5);
    kinds.into_values().map(surplus).sum::<f64>() >= 0.0
}

impl Sample<'_> {
    fn has(&self, event: Event) -> bool {
        event.time(self.maze, self.right).is_some()
    }
}

impl<T> Correlation<T> {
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
        Self { what, counts: [counts[0], counts[1]], surprise: bits.sum() }
    }
}
