//! What a source has to pass before it is called fixed.

use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use itertools::Itertools;

use super::job::{Job, Judged};
use super::thresholds::{NEW_MAZES, SANITIZER_SLOWDOWN};
use crate::diagnose::finding::{Finding, Pitfall};
use crate::diagnose::judge::{Grade, Trial};
use crate::source::{Built, Code, Sanitized, sanitizer_faults, sanitizers_work, suspects};
use crate::suite::MAX_CASES;
use crate::suite::parallel::{cores, side_by_side, until};
use crate::suite::search::Random;
use crate::system::process::Warden;
use crate::{Maze, Test};

pub(super) enum Proof {
    Holds,
    /// It does not build as a judge builds it, or passes only by luck.
    Unsound,
    /// A test that it fails, and what the sanitizers said there.
    Refuted(Test, Vec<Finding>),
}

pub(super) struct Prover {
    /// A suite from another seed, and new mazes. No change was chosen with these in view.
    unseen: Arc<OnceLock<Vec<Test>>>,
}

pub(super) fn new_mazes(code: &Code) -> usize {
    NEW_MAZES[usize::from(code.language.time_factor() > 1)]
}

impl Prover {
    /// The new tests are made meanwhile, on a thread that nothing has to wait for at Ctrl-C.
    pub fn new(code: &Code) -> Self {
        let (tests, count) = (Arc::<OnceLock<_>>::default(), new_mazes(code));
        let own = Arc::clone(&tests);
        if thread::Builder::new().spawn(move || own.set(unseen(count)).is_ok()).is_err() {
            tests.get_or_init(|| unseen(count));
        }
        Self { unseen: tests }
    }

    /// `traps` have refuted other patches, and so come first.
    pub fn proof(&self, job: &Job, code: &Code, traps: &[Test]) -> Judged<Proof> {
        let mut builds = side_by_side(2, cores(), |task| match task {
            0 => Built::for_verdict(&mut job.warden()?, code).map(|built| {
                let launch = built.launch(Some(job.plan.memory_limit));
                Some((built, launch))
            }),
            _ => Sanitized::build(&mut job.warden()?, code),
        });
        let (sanitized, plain) = (builds.remove(1)?, builds.remove(0)?);
        let (built, launch) = plain.expect("it is set");
        let unset_before = unset(&job.code, &job.report.warnings);
        if built.errors.is_some() || unset(code, &built.said) > unset_before {
            return Ok(Proof::Unsound);
        }
        let limit = job.time_limit();
        let judge = |warden: &mut Warden, test: &Test| {
            let grade = Trial::new(test.clone(), warden.run(&launch, test.input(), limit)?).grade;
            Ok((grade != Grade::Accepted).then(Vec::new))
        };
        let known = [traps, job.plan.tests].concat();
        let mut refutation = first_failure(job, &known, judge)?;
        if let (None, Some((_folder, launch))) = (&refutation, sanitized) {
            refutation = first_failure(job, &known, |warden, test| {
                let run = warden.run(&launch, test.input(), SANITIZER_SLOWDOWN * limit)?;
                let faults = sanitizer_faults(&String::from_utf8_lossy(&run.stderr));
                // Another answer from another build means that it depends on luck.
                let is_accepted = Trial::new(test.clone(), run).grade == Grade::Accepted;
                let fails = !faults.is_empty() || !is_accepted && sanitizers_work(code.language)?;
                Ok(fails.then_some(faults))
            })?;
        }
        while refutation.is_none() {
            job.in_time()?;
            match self.unseen.get() {
                Some(tests) => return Ok(first_failure(job, tests, judge)?.unwrap_or(Proof::Holds)),
                None => thread::sleep(Duration::from_millis(10)),
            }
        }
        Ok(refutation.expect("the loop has ended"))
    }
}

/// A value that is no longer set may pass every test here, and none elsewhere.
fn unset(code: &Code, warnings: &str) -> usize {
    let all = suspects(code, warnings).into_iter();
    all.filter(|suspect| matches!(suspect.pitfall, Pitfall::Unset(_) | Pitfall::NoReturn)).count()
}

/// Runs the tests on every core until one fails.
fn first_failure(
    job: &Job,
    tests: &[Test],
    fails: impl Fn(&mut Warden, &Test) -> Judged<Option<Vec<Finding>>> + Sync,
) -> Judged<Option<Proof>> {
    let wardens: Vec<Warden> = (0..cores()).map(|_| job.warden()).try_collect()?;
    let refute = |warden: &mut Warden, at: usize| {
        Ok(fails(warden, &tests[at])?.map(|faults| Proof::Refuted(tests[at].clone(), faults)))
    };
    let results = until(tests.len(), wardens, refute, |result| !matches!(result, Ok(None)));
    results.into_iter().find_map(Result::transpose).transpose()
}

fn unseen(count: usize) -> Vec<Test> {
    let seeds = RandomState::new();
    let suite = (0u64..).find_map(|attempt| crate::suite(seeds.hash_one(attempt)).ok());
    let mut random = Random::new(seeds.hash_one("mazes"), 0);
    let test = |_| {
        Test::new((0..MAX_CASES).map(|case| random.maze(1 + case % Maze::CONTEST_SIZE)).collect())
    };
    suite.into_iter().flatten().chain((0..count / MAX_CASES).map(test)).collect()
}
