//! Judges a solution, shrinks an input that it fails, and gathers the evidence for a diagnosis.
//!
//! Nothing here starts a process or reads a clock: a [`Runner`] does.

mod judge;
mod language;
mod probe;
mod saved;
mod shrink;
#[cfg(test)]
mod tests;

use std::time::Duration;

use judge::Judge;
pub use language::Language;
pub use saved::saved_output;

use crate::diagnose::{Diagnosis, Failure, Fits, diagnose};
use crate::generate::Random;
pub use crate::suite::{DEFAULT_SEED, whole_suite};
use crate::trace::{Parting, Trace};
pub use crate::trial::Grade;
use crate::trial::Trial;
pub use crate::trial::runner::{End, OUTPUT_LIMIT, Run, RunError, Runner};
use crate::{Rules, Test};

/// How a solution is to be judged.
pub struct Plan {
    /// The tests that give the verdict. There is at least one, and each has a case.
    pub tests: Vec<Test>,
    /// Tests that are run only to explain a wrong answer.
    pub further_tests: Vec<Test>,
    /// For one run.
    pub time_limit: Duration,
    /// Picks the mazes that are tried after a failure.
    pub seed: u64,
}

/// The verdict on a solution, and all that was found out about it.
pub struct Report {
    /// The verdict.
    pub grade: Grade,
    /// How many tests were run, and the cases in them.
    pub(crate) tests: usize,
    pub(crate) cases: usize,
    /// `None` for a saved output.
    pub(crate) slowest: Option<Duration>,
    pub(crate) rejection: Option<Rejection>,
}

pub(crate) struct Rejection {
    /// The tests that earned the grade.
    pub failed: Vec<String>,
    pub failure: Failure,
    /// The number of the failing case in a saved output.
    pub case: Option<usize>,
    pub is_flaky: bool,
    pub diagnosis: Diagnosis,
}

/// Grades a solution, and explains a rejection.
///
/// # Errors
///
/// If the runner fails.
pub fn solution(runner: &mut dyn Runner, plan: &Plan) -> Result<Report, RunError> {
    let mut judge = Judge::new(runner, plan.time_limit);
    let graded = judge.trials(plan.tests.clone())?;
    let mut report = Report::new(&graded);
    let grade = report.grade;
    if grade == Grade::Accepted {
        return Ok(report);
    }

    let is_wrong = grade == Grade::WrongAnswer;
    let further = if is_wrong { judge.trials(plan.further_tests.clone())? } else { Vec::new() };
    let has_grade = |trial: &&Trial| trial.grade == grade;
    let failures: Vec<&Trial> = graded.iter().chain(&further).filter(has_grade).collect();
    let mut random = Random::new(plan.seed, u64::MAX);
    let failure = shrink::shrink(&mut judge, &failures, &mut random)?;

    let mut fits = Fits::default();
    if !grade.is_finished() {
        probe::survey(&mut judge, &failure.trial, &mut random)?;
    } else if is_wrong && judge.evidence.is_legible() && !judge.evidence.is_flaky {
        fits = probe::question(&mut judge, &mut random)?;
    }
    if !further.iter().all(|trial| trial.grade.is_finished()) {
        // Rules cannot stand for a solution that crashes on some mazes.
        fits = Fits::default();
    }
    report.rejection = Some(Rejection {
        failed: graded.iter().filter(has_grade).map(|trial| trial.test.name().into()).collect(),
        diagnosis: diagnose(&judge.evidence, &failure, fits, plan.time_limit),
        failure,
        case: None,
        is_flaky: judge.evidence.is_flaky,
    });
    Ok(report)
}

impl Report {
    fn new(graded: &[Trial]) -> Self {
        let runs = graded.iter().map(|trial| &trial.run).filter(|run| run.end != End::Unseen);
        Self {
            grade: graded.iter().map(|trial| trial.grade).max().unwrap_or(Grade::Accepted),
            tests: graded.len(),
            cases: graded.iter().map(|trial| trial.right.len()).sum(),
            slowest: runs.map(|run| run.elapsed).max(),
            rejection: None,
        }
    }
}

impl Rejection {
    /// Rules that give every answer of the solution.
    pub fn rules(&self) -> Option<&Rules> {
        self.diagnosis.fits.all.first()
    }

    pub fn parting(&self) -> Option<Parting> {
        Trace::new(self.failure.trial.maze(), self.rules()?).parting()
    }

    /// A command that shows the chase, unless it would be longer than `most` bytes.
    pub fn replay(&self, most: usize) -> Option<String> {
        let words: Vec<&str> =
            self.failure.trial.test.input().split_whitespace().take(most).collect();
        let rules = self.rules().map_or(String::new(), |rules| format!(" --rules {rules}"));
        Some(format!("echo {} | fairytale trace{rules}", words.join(" ")))
            .filter(|command| command.len() <= most)
    }
}
