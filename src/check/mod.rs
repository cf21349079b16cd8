//! Judges a solution, shrinks an input that it fails, and names its mistake.

mod compare;
mod diagnose;
mod exhibit;
pub(crate) mod json;
mod judge;
mod run;
pub(crate) mod save;
mod shrink;
pub(crate) mod text;

use std::io;
use std::time::Duration;

pub(crate) use compare::Grade;
use compare::Trial;
use judge::Judge;
pub(crate) use run::{OUTPUT_LIMIT, Solution};
use shrink::Shrunk;

use crate::trace::{Parting, Trace};
use crate::{Maze, Rules, SuiteError, Test};

/// Why a solution got no grade.
#[derive(Debug, thiserror::Error)]
pub(crate) enum CheckError {
    #[error(transparent)]
    Start(io::Error),
    #[error("cannot run the tests: {0}")]
    Io(#[from] io::Error),
    #[error("cannot build the tests: {0}; try another --seed")]
    Suite(#[from] SuiteError),
    #[error("interrupted")]
    Interrupted,
}

pub(crate) struct Report {
    pub grade: Grade,
    /// How many tests were run, and the cases in them.
    tests: usize,
    cases: usize,
    slowest: Duration,
    time_limit: Duration,
    pub rejection: Option<Rejection>,
}

pub(crate) struct Rejection {
    /// The tests that earned the grade.
    failed: Vec<String>,
    smallest: Shrunk,
    is_flaky: bool,
    /// The smallest rule sets that give every answer that the solution gave.
    diagnoses: Vec<Rules>,
    /// How many different mazes it answered.
    evidence: usize,
}

/// Grades the solution on `own_test`, or else on the suite.
pub(crate) fn check(
    solution: &Solution,
    own_test: Option<Test>,
    seed: u64,
    progress: &mut dyn FnMut(&str),
) -> Result<Report, CheckError> {
    let mut judge = Judge::new(solution, progress);
    let has_own_test = own_test.is_some();
    let graded =
        judge.trials(own_test.map_or_else(|| crate::suite(seed), |test| Ok(vec![test]))?)?;
    let grade = graded.iter().map(|trial| trial.grade).max().unwrap_or(Grade::Accepted);
    let mut report = Report {
        grade,
        tests: graded.len(),
        cases: graded.iter().map(|trial| trial.test.mazes().len()).sum(),
        slowest: graded.iter().map(|trial| trial.elapsed).max().unwrap_or_default(),
        time_limit: solution.time_limit,
        rejection: None,
    };
    if grade == Grade::Accepted {
        return Ok(report);
    }

    // A few wrong answers fit some misreading by chance, so only the whole suite can name one.
    let is_wrong = grade == Grade::WrongAnswer;
    let extra =
        if has_own_test && is_wrong { judge.trials(crate::suite(seed)?)? } else { Vec::new() };
    let has_grade = |trial: &&Trial| trial.grade == grade;
    let failures: Vec<&Trial> = graded.iter().chain(&extra).filter(has_grade).collect();
    let smallest = shrink::shrink(&mut judge, &failures, seed)?;
    let can_diagnose =
        is_wrong && judge.is_coherent && extra.iter().all(|trial| trial.grade.is_finished());
    report.rejection = Some(Rejection {
        failed: graded.iter().filter(has_grade).map(|trial| trial.test.name().into()).collect(),
        smallest,
        is_flaky: judge.is_flaky,
        diagnoses: if can_diagnose { diagnose::diagnose(&judge.answers) } else { Vec::new() },
        evidence: judge.answers.len(),
    });
    Ok(report)
}

impl Rejection {
    /// The rules to replay the failure by.
    fn rules(&self) -> Rules {
        self.diagnoses.first().cloned().unwrap_or_default()
    }

    /// The case of the smallest input that goes wrong; the last, if that is not known.
    fn maze(&self) -> &Maze {
        let trial = &self.smallest.trial;
        &trial.test.mazes()[trial.wrong_cases().next().unwrap_or(trial.test.mazes().len() - 1)]
    }

    fn parting(&self) -> Option<Parting> {
        Trace::new(self.maze(), &self.rules()).parting()
    }

    /// A command that shows the chase, unless the input is too long for a command line.
    fn replay(&self) -> Option<String> {
        let words: Vec<&str> = self.smallest.trial.test.input().split_whitespace().collect();
        let rules =
            self.diagnoses.first().map_or(String::new(), |rules| format!(" --rules {rules}"));
        Some(format!("echo {} | fairytale trace{rules}", words.join(" ")))
            .filter(|command| command.len() < 2000)
    }
}

#[cfg(test)]
mod tests {
    use super::run::{End, Run};
    use super::*;

    /// No two smallest sets in the catalogue tie on the suite, so the report is made by hand.
    #[test]
    fn a_tie_lists_each_set_and_establishes_what_they_share() {
        let stdout = b"Case 1:\nNot sure.\n\n".to_vec();
        let run = Run {
            end: End::Exited(Default::default()),
            elapsed: Duration::ZERO,
            stdout,
            stderr: vec![],
        };
        let trial = Trial::new(Test::new("tie".into(), vec!["EW/WN".parse().unwrap()]), run);
        let sets = ["manhattan,no-loop-check", "must-move,no-loop-check"];
        let rejection = Some(Rejection {
            failed: vec!["tie".into()],
            smallest: Shrunk {
                trial,
                needs_earlier_case: false,
                needs_blank_line: false,
                ran_out_of_time: false,
            },
            is_flaky: false,
            diagnoses: sets.map(|names| names.parse().unwrap()).into(),
            evidence: 1,
        });
        let (slowest, time_limit) = Default::default();
        let report = Report {
            grade: Grade::WrongAnswer,
            tests: 1,
            cases: 1,
            slowest,
            time_limit,
            rejection,
        };
        assert!(
            text::describe(&report)
                .contains("  - manhattan + no-loop-check\n  - must-move + no-loop-check\n")
        );
        assert!(json::describe(&report).contains(r#""misreadings":["no-loop-check"]"#));
    }
}
