//! What a source has to pass before it is called fixed.

use std::hash::{BuildHasher, RandomState};

use std::sync::{Mutex, OnceLock};

use itertools::Itertools;

use super::Job;
use crate::diagnose::finding::Finding;
use crate::diagnose::judge::{Grade, Trial};
use crate::source::{Built, Code, Sanitized, Trouble, sanitizer_faults, sanitizers_work};
use crate::suite::MAX_CASES;
use crate::suite::parallel::{cores, side_by_side, until};
use crate::suite::search::Random;
use crate::system::process::Warden;
use crate::{Maze, Test};

/// New mazes for a program that is built, and for one that a slower machine runs.
const NEW_MAZES: [usize; 2] = [20_000, 2_000];

/// A test that a source fails, and what the sanitizers said there.
pub(super) struct Refutation {
    pub test: Test,
    pub faults: Vec<Finding>,
}

#[derive(Default)]
pub(super) struct Prover {
    /// A suite from another seed, and new mazes. No change was chosen with these in view.
    unseen: OnceLock<Vec<Test>>,
    /// What refuted one change tends to refute the next.
    traps: Mutex<Vec<Test>>,
}

pub(super) fn new_mazes(code: &Code) -> usize {
    NEW_MAZES[usize::from(code.language.time_factor() > 1)]
}

impl Prover {
    /// `built` is the source as `check` builds it. `None` is a proof.
    pub fn refute(
        &self,
        job: &Job,
        code: &Code,
        built: &Built,
    ) -> Result<Option<Refutation>, Trouble> {
        let (launch, limit) = (built.launch(Some(job.plan.memory_limit)), job.time_limit());
        let judge = |warden: &mut Warden, test: &Test| {
            let grade = Trial::new(test.clone(), warden.run(&launch, test.input(), limit)?).grade;
            Ok((grade != Grade::Accepted).then(Vec::new))
        };
        let known = [&self.traps.lock().expect("no holder panics")[..], job.plan.tests].concat();
        let mut refutation = first_failure(job, &known, judge)?;
        if refutation.is_none() {
            let mut tasks = side_by_side(2, cores(), |task| match task {
                0 => Sanitized::build(&mut job.last_warden()?, code),
                _ => {
                    self.unseen.get_or_init(|| unseen(new_mazes(code)));
                    Ok(None)
                }
            });
            if let Some((_folder, launch)) = tasks.swap_remove(0)? {
                refutation = first_failure(job, &known, |warden, test| {
                    let run = warden.run(&launch, test.input(), 10 * limit)?;
                    let faults = sanitizer_faults(&String::from_utf8_lossy(&run.stderr));
                    // Another answer from another build means that it depends on luck.
                    let is_accepted = Trial::new(test.clone(), run).grade == Grade::Accepted;
                    let fails =
                        !faults.is_empty() || !is_accepted && sanitizers_work(code.language)?;
                    Ok(fails.then_some(faults))
                })?;
            }
        }
        if refutation.is_none() {
            refutation = first_failure(job, self.unseen.get().expect("it was just made"), judge)?;
        }
        self.traps
            .lock()
            .expect("no holder panics")
            .splice(..0, refutation.iter().map(|found| found.test.clone()));
        Ok(refutation)
    }
}

/// Runs the tests on every core until one fails.
fn first_failure(
    job: &Job,
    tests: &[Test],
    fails: impl Fn(&mut Warden, &Test) -> Result<Option<Vec<Finding>>, Trouble> + Sync,
) -> Result<Option<Refutation>, Trouble> {
    let wardens: Vec<Warden> = (0..cores()).map(|_| job.last_warden()).try_collect()?;
    let refute = |warden: &mut Warden, at: usize| {
        Ok(fails(warden, &tests[at])?.map(|faults| Refutation { test: tests[at].clone(), faults }))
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
