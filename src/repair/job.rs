//! What every stage of the work needs to know.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::thresholds::{MOST_UNCALLED, SLACK, SLOWDOWN, TIME_FOR_A_BYTE};
use crate::Test;
use crate::diagnose::finding::Note;
use crate::diagnose::judge::RunError;
use crate::diagnose::{Plan, Report};
use crate::source::quick::{Bench, Seen, Version, Workshop};
use crate::source::{Code, Trouble};
use crate::system::process::{INTERRUPTED, Warden};

/// What comes of building or running.
pub(crate) type Judged<T> = Result<T, Trouble>;

pub(super) struct Job<'a> {
    /// The source as it was given, with plain line ends.
    pub code: Code,
    pub report: &'a Report,
    pub plan: &'a Plan<'a>,
    deadline: Instant,
    workshop: Workshop,
}

impl<'a> Job<'a> {
    pub fn new(code: Code, report: &'a Report, plan: &'a Plan, deadline: Instant) -> Judged<Self> {
        let other = report.notes.iter().find_map(|note| match note {
            Note::OtherStandard { taken, .. } => Some(*taken),
            _ => None,
        });
        let standards = other.map_or_else(|| code.usual_standards(), Ok)?;
        let time_limit = plan.time_limit * code.language.time_factor();
        let workshop = Workshop::new(standards, plan.memory_limit, time_limit);
        Ok(Self { code, report, plan, deadline, workshop })
    }

    pub fn warden(&self) -> Judged<Warden> {
        Ok(Warden::start()?.until(self.deadline))
    }

    pub fn bench(&self, code: &Code, versions: &[&Version]) -> Judged<Option<Bench>> {
        Bench::new(&self.workshop, &mut self.warden()?, code, versions)
    }

    /// For work that starts no program, and so would not notice the deadline or Ctrl-C.
    pub fn in_time(&self) -> Judged<()> {
        let is_over = INTERRUPTED.load(Ordering::Relaxed) || self.deadline < Instant::now();
        if is_over { Err(RunError::Interrupted.into()) } else { Ok(()) }
    }

    pub fn time_limit(&self) -> Duration {
        self.workshop.time_limit
    }

    /// The input that `check` shows.
    pub fn shown(&self) -> Option<Test> {
        self.report.diagnosis.as_ref().map(|diagnosis| diagnosis.trial().test.clone())
    }
}

/// How long a changed source may take on an input, given this run of the source itself.
pub(super) fn time_for(test: &Test, seen: &Seen) -> Duration {
    let guess = TIME_FOR_A_BYTE * test.input().len() as u32;
    SLOWDOWN * seen.printed.as_ref().map_or(guess, |_| seen.time) + SLACK
}

/// Without the functions that never run, unless there are so few that one may lack its call.
pub(super) fn running(code: Code) -> Code {
    let unreached = Vec::from_iter(code.unreached().into_iter().map(|function| function.span()));
    if unreached.len() > MOST_UNCALLED { code.ignoring(unreached) } else { code }
}
