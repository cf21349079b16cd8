//! Judges a solution, shrinks an input that it fails, and gathers the evidence for a diagnosis.
//!
//! Nothing here starts a process or reads a clock: a [`Runner`] does.

mod judge;
mod language;
mod probe;
mod report;
mod saved;
mod shrink;
#[cfg(test)]
mod tests;

use std::time::Duration;

use judge::Judge;
pub use language::{Allowance, Language};
pub(crate) use report::Rejection;
pub use report::Report;
pub use saved::saved_output;

use crate::Test;
pub use crate::diagnose::Finding;
pub use crate::diagnose::last_words::{Fault, sanitizer_faults};
use crate::diagnose::{Choice, Failure, Fits, Start, diagnose};
use crate::generate::Random;
pub use crate::part::Part;
pub use crate::suite::{DEFAULT_SEED, whole_suite};
pub use crate::trial::Grade;
use crate::trial::Trial;
pub use crate::trial::runner::{End, IDLE_LIMITS, OUTPUT_LIMIT, Run, RunError, Runner};

/// How a solution is to be judged.
pub struct Plan<'a> {
    /// The tests that give the verdict. There is at least one, and each has a case.
    pub tests: &'a [Test],
    /// Tests that are run only to explain a wrong answer.
    pub further_tests: &'a [Test],
    /// The CPU time for one run.
    pub time_limit: Duration,
    /// Picks the mazes that are tried after a failure.
    pub seed: u64,
}

/// Grades a solution, and explains a rejection.
///
/// # Errors
///
/// If the runner fails.
pub fn solution(runner: &mut dyn Runner, plan: &Plan) -> Result<Report, RunError> {
    let mut judge = Judge::new(runner, plan.time_limit);
    // This also spares the tests a first start that is slower than the rest.
    let mut start = judge.start()?;
    let graded = judge.trials(plan.tests)?;
    let mut report = Report::new(&graded);
    let grade = report.grade;
    if grade == Grade::Accepted {
        return Ok(report);
    }

    let is_wrong = grade == Grade::WrongAnswer;
    let further = if is_wrong { judge.trials(plan.further_tests)? } else { Vec::new() };
    graded.iter().chain(&further).for_each(|trial| judge.remember(trial, Choice::Blind));
    let has_grade = |trial: &&Trial| trial.grade == grade;
    let failures: Vec<&Trial> = graded.iter().chain(&further).filter(has_grade).collect();
    let mut random = Random::new(plan.seed, u64::MAX);
    if let Start::Slow(_) = start {
        start = judge.start_to_blame(failures[0])?;
    }
    let failure = match start {
        // Any input would do, so a smaller one says nothing.
        Start::Slow(_) => Failure::new(failures[0].clone()),
        _ => shrink::shrink(&mut judge, &failures, &mut random)?,
    };
    // A solution that has passed a test can start, whatever it makes of an empty input.
    let failure = Failure {
        start: if graded.len() == 1 || matches!(start, Start::Slow(_)) {
            start
        } else {
            Start::Quick
        },
        ..failure
    };

    let mut fits = Fits::default();
    if !grade.is_finished() && failure.start == Start::Quick {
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
