//! Puts tests to a solution, and keeps the evidence.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use super::{Choice, End, Evidence, Grade, IDLE_LIMITS, RunError, Runner, Trial};
use crate::Test;
use crate::diagnose::thresholds::{LEAST_SEARCH_TIME, PATIENCE, SLOW_START, START_LIMITS};
use crate::problem::format::CLOSING_LINE;

pub type RunResult<T> = Result<T, RunError>;

/// What a solution does with an input that has no case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    Quick,
    /// It takes this long, which is much of the limit.
    Slow(Duration),
    Fails(Grade),
}

pub(crate) struct Examiner<'a> {
    pub runner: &'a mut dyn Runner,
    pub time_limit: Duration,
    pub evidence: Evidence,
    /// Whether it ran out of time with no case to solve.
    pub never_ends: bool,
    /// The grade and the output that each input first gave. Input and output are hashed.
    results: HashMap<u64, (Grade, u64)>,
    /// The longest run that ended by itself.
    slowest: Option<Duration>,
    start_time: Duration,
}

impl<'a> Examiner<'a> {
    pub fn new(runner: &'a mut dyn Runner, time_limit: Duration) -> Self {
        Self {
            runner,
            time_limit,
            evidence: Evidence::default(),
            results: HashMap::new(),
            never_ends: false,
            slowest: None,
            start_time: Duration::ZERO,
        }
    }

    /// Runs the solution on an input with no case.
    pub fn start(&mut self) -> RunResult<Start> {
        self.runner.progress(&text!("starting", "正在启动"));
        let run = self.runner.run(CLOSING_LINE, START_LIMITS * self.time_limit)?;
        self.never_ends = run.end == End::TimedOut;
        self.start_time = run.time().max(run.idle);
        let is_slow = run.time().max(run.idle / IDLE_LIMITS) > self.time_limit / 2;
        Ok(match run.end {
            End::Finished(_) if is_slow => Start::Slow(self.start_time),
            End::Finished(_) => Start::Quick,
            _ => Start::Fails(Trial::new(Test::new(Vec::new()), run).grade),
        })
    }

    /// A slow start is to blame only if it comes again, and the test ends once it is allowed for.
    pub fn start_to_blame(&mut self, failure: &Trial) -> RunResult<Start> {
        if failure.grade == Grade::TimeLimit
            && let slow @ Start::Slow(time) = self.start()?
            && self.runner.run(failure.test.input(), self.time_limit + 2 * time)?.end
                != End::TimedOut
        {
            return Ok(slow);
        }
        Ok(Start::Quick)
    }

    pub fn trial(&mut self, test: Test, choice: Choice) -> RunResult<Trial> {
        self.trial_within(test, choice, self.time_limit)
    }

    /// Does not wait out the whole limit for a run that is far slower than any that has ended. Such
    /// a run almost surely hangs, but only [`Self::trial`] can give the verdict.
    pub fn hasty_trial(&mut self, test: Test, choice: Choice) -> RunResult<Trial> {
        let patience = self.slowest.map_or(self.time_limit / 4, |slowest| PATIENCE * slowest);
        self.trial_within(test, choice, patience.clamp(self.time_limit / 20, self.time_limit))
    }

    /// Waits only for a run that takes next to none of the limit.
    pub fn quick_trial(&mut self, test: Test) -> RunResult<Trial> {
        let limit = 2 * self.start_time + self.time_limit / 20;
        self.trial_within(test, Choice::Aimed, limit.min(self.time_limit / 3))
    }

    /// Runs the tests in order, up to the first that the solution does not finish. Most solutions
    /// that are judged are right, so nothing is remembered yet.
    pub fn trials(&mut self, tests: &[Test]) -> RunResult<Vec<Trial>> {
        let (inputs, mut trials) =
            (Vec::from_iter(tests.iter().map(Test::input)), Vec::<Trial>::new());
        while let Some(next) = tests.get(trials.len())
            && trials.last().is_none_or(|last| last.grade.is_finished())
        {
            let done = trials.len();
            self.runner.progress(&text!(
                "test {} of {}: {}",
                "测试点 {}/{}：{}",
                done + 1,
                tests.len(),
                next.name()
            ));
            let runs = self.runner.run_some(&inputs[done..], self.time_limit)?;
            trials.extend(
                tests[done..].iter().zip(runs).map(|(test, run)| Trial::new(test.clone(), run)),
            );
        }
        Ok(trials)
    }

    /// When to stop a search that is worth `share` of the time limit.
    pub fn deadline(&self, share: f64) -> Duration {
        let is_slow = self.start_time >= SLOW_START;
        let unit = self.time_limit.max(LEAST_SEARCH_TIME[usize::from(is_slow)]);
        self.runner.clock() + unit.mul_f64(share)
    }

    pub fn is_past(&self, deadline: Duration) -> bool {
        self.runner.clock() > deadline
    }

    fn trial_within(&mut self, test: Test, choice: Choice, limit: Duration) -> RunResult<Trial> {
        let run = self.runner.run(test.input(), limit)?;
        let trial = Trial::new(test, run);
        self.remember(&trial, choice);
        Ok(trial)
    }

    pub fn remember(&mut self, trial: &Trial, choice: Choice) {
        self.evidence.add(trial, choice);
        if trial.grade >= Grade::TimeLimit {
            // Whether a run keeps within a limit depends on the machine too.
            return;
        }
        self.slowest = self.slowest.max(Some(trial.run.time().max(trial.run.idle)));
        // How much a crashed program gets to print is a matter of timing.
        let output = trial.grade.is_finished().then_some(&trial.run.stdout);
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let result = (trial.grade, hasher.hash_one(output));
        let first = *self.results.entry(hasher.hash_one(trial.test.input())).or_insert(result);
        self.evidence.is_flaky |= first != result;
    }
}
