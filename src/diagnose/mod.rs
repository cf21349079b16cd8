//! Judges a solution, and finds out what is wrong with it. Each file is one kind of reasoning.
//!
//! A finding says only what the evidence shows: a wrong hint costs a contestant more than none.

mod between;
mod blame;
mod clearing;
mod condition;
mod explain;
pub mod finding;
mod fit;
mod form;
pub mod judge;
pub mod log;
mod loops;
mod mix_up;
mod probe;
pub mod report;
mod rivals;
mod saved;
pub mod sentence;
#[cfg(test)]
mod tests;
pub mod thresholds;
mod unfinished;

use std::time::Duration;

pub(crate) use explain::Diagnosis;
use fit::Fits;
pub use report::Report;
pub use saved::saved_output;

use crate::Test;
use crate::diagnose::finding::{Finding, Note};
use crate::diagnose::judge::{
    Choice, Counterexample, Examiner, Grade, RunError, Runner, Start, Trial, shrink,
};
use crate::suite::search::Random;

/// Reads the cause of a crash from standard error.
type LastWords = fn(&str) -> Option<Finding>;

/// How a solution is to be judged.
pub struct Plan<'a> {
    /// The tests that give the verdict. There is at least one, and each has a case.
    pub tests: &'a [Test],
    /// Tests that are run only to explain a wrong answer.
    pub further_tests: &'a [Test],
    /// The CPU time for one run.
    pub time_limit: Duration,
    /// The memory for one run of a source, in MB.
    pub memory_limit: u64,
    /// Picks the mazes that are tried after a failure.
    pub seed: u64,
}

/// Grades a solution, and explains a rejection.
pub fn solution(
    runner: &mut dyn Runner,
    plan: &Plan,
    last_words: LastWords,
) -> Result<Report, RunError> {
    let mut examiner = Examiner::new(runner, plan.time_limit);
    // This also spares the tests a first start that is slower than the rest.
    let mut start = examiner.start()?;
    let graded = examiner.trials(plan.tests)?;
    let mut report = Report::new(&graded);
    let grade = report.grade;
    examiner.runner.graded(grade);
    if grade == Grade::Accepted {
        // A single input of the user's says nothing about 100 cases.
        if plan.further_tests.is_empty() {
            report
                .notes
                .extend(probe::many_cases(&mut examiner, plan.tests)?.map(Note::FailsAtCase));
        }
        return Ok(report);
    }

    let is_wrong = grade == Grade::WrongAnswer;
    let further = if is_wrong { examiner.trials(plan.further_tests)? } else { Vec::new() };
    graded.iter().chain(&further).for_each(|trial| examiner.remember(trial, Choice::Blind));
    let has_grade = |trial: &&Trial| trial.grade == grade;
    let failures: Vec<&Trial> = graded.iter().chain(&further).filter(has_grade).collect();
    let mut random = Random::new(plan.seed, u64::MAX);
    if let Start::Slow(_) = start {
        start = examiner.start_to_blame(failures[0])?;
    }
    let mut example = match start {
        // Any input would do, so a smaller one says nothing.
        Start::Slow(_) => Counterexample::new(failures[0].clone()),
        _ => shrink(&mut examiner, &failures, &mut random)?,
    };
    // A solution that has passed a test can start, whatever it makes of an empty input.
    if graded.len() == 1 || matches!(start, Start::Slow(_)) {
        example.start = start;
    }

    let mut fits = Fits::default();
    if !grade.is_finished() && example.start == Start::Quick {
        probe::survey(&mut examiner, &example.trial, &mut random)?;
    } else if is_wrong && examiner.evidence.is_legible() && !examiner.evidence.is_flaky {
        fits = probe::question(&mut examiner, &mut random)?;
    }
    if !further.iter().all(|trial| trial.grade.is_finished()) {
        // Rules cannot stand for a solution that crashes on some mazes.
        fits = Fits::default();
    }
    if example.trial.symptom() == (Grade::WrongAnswer, None) {
        probe::show_the_first(&mut examiner, &fits, &mut example)?;
    }
    example.trial = example.trial.decoded();
    report.diagnosis =
        Some(Diagnosis::new(&examiner.evidence, example, fits, plan.time_limit, last_words));
    Ok(report)
}
