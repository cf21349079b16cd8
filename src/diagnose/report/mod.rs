//! The verdict on a solution, and all that was found out about it.

pub mod exhibit;
mod hints;
mod json;
mod page;
mod text;

use std::time::Duration;

pub use hints::Hints;
pub use text::{Saving, Wording};

use itertools::Itertools;

use super::Diagnosis;
use crate::Rules;
use crate::diagnose::finding::{Finding, Kind, Note, ranked};
use crate::diagnose::judge::{End, Grade, Trial};

use crate::rules::trace::{Parting, Trace};
use crate::text::Text;

/// The verdict on a solution, and all that was found out about it.
pub struct Report {
    /// The verdict.
    pub grade: Grade,
    pub(crate) notes: Vec<Note>,
    /// The most that one test took, where that is known. Memory is in bytes.
    pub(crate) cpu: Option<Duration>,
    pub(crate) memory: Option<u64>,
    /// How many tests were run, and the cases in them.
    pub(crate) tests: usize,
    pub(crate) cases: usize,
    /// How many of those tests it passed.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) passed: usize,
    /// The tests that earned a rejection.
    pub(crate) failed: Vec<Text>,
    /// The number of the failing case in a saved output.
    pub(crate) case: Option<usize>,
    /// The longest wall time; `None` if nothing was run.
    pub(crate) slowest: Option<Duration>,
    pub(crate) compiler_errors: Option<Text>,
    /// What the compiler said of a source that it built.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) warnings: String,
    pub(crate) diagnosis: Option<Diagnosis>,
    /// The text of the source, to quote from.
    pub(crate) source: String,
}

impl Report {
    pub(super) fn new(graded: &[Trial]) -> Self {
        let runs = || graded.iter().map(|trial| &trial.run).filter(|run| run.end != End::Unseen);
        let grade = graded.iter().map(|trial| trial.grade).max().unwrap_or(Grade::Accepted);
        let is_lenient =
            grade == Grade::Presentation && graded.iter().all(Trial::differs_only_at_the_end);
        let failed = graded.iter().filter(|trial| trial.grade == grade);
        Self {
            grade,
            notes: Vec::from_iter(is_lenient.then_some(Note::LenientJudges)),
            cpu: runs().filter_map(|run| run.cpu).max(),
            memory: runs().filter_map(|run| run.memory).max(),
            tests: graded.len(),
            passed: graded.iter().filter(|trial| trial.grade == Grade::Accepted).count(),
            cases: graded.iter().map(|trial| trial.right().len()).sum(),
            failed: failed.map(|trial| trial.test.name.clone()).collect(),
            case: None,
            slowest: runs().map(|run| run.elapsed).max(),
            compiler_errors: None,
            warnings: String::new(),
            diagnosis: None,
            source: String::new(),
        }
    }

    /// For a source that does not build, with what the compiler said.
    pub fn compile_error(errors: Text) -> Self {
        Self { grade: Grade::CompileError, compiler_errors: Some(errors), ..Self::new(&[]) }
    }

    /// Whether it got any case right.
    pub fn has_right_answer(&self) -> bool {
        self.diagnosis
            .as_ref()
            .map_or(self.grade == Grade::Accepted, |found| found.has_right_answer)
    }

    /// The most useful first.
    pub(crate) fn findings(&self) -> Vec<&Finding> {
        ranked(self.diagnosis.as_ref().map_or(&[], |diagnosis| &diagnosis.findings), self.grade)
    }

    /// Why there is no verdict for people, if a saved file is at fault and not the program.
    pub(crate) fn refusal(&self) -> Option<Text> {
        let first = &self.findings().first()?.kind;
        matches!(first, Kind::Saved(saved) if !saved.earns_a_verdict())
            .then(|| text!("This file cannot be judged", "这个文件无法评测"))
    }

    /// Whether one input shows the failure. It does not if a saved file is wrong as a whole.
    pub(crate) fn has_exhibit(&self) -> bool {
        self.findings().first().is_some_and(|first| !matches!(first.kind, Kind::Saved(_)))
    }

    /// Lets the advice take into account what the source has.
    pub fn read(&mut self, source: &str, has_loop_test: bool) {
        self.source = source.into();
        let findings = self.diagnosis.iter_mut().flat_map(|diagnosis| &mut diagnosis.findings);
        findings.for_each(|finding| finding.has_loop_test = Some(has_loop_test));
    }

    /// Adds a finding to a rejection. For an accepted solution it is only a note.
    pub fn add(&mut self, finding: Finding) {
        match &mut self.diagnosis {
            Some(diagnosis) => diagnosis.findings.push(finding),
            None => self.notes.push(Note::Harmless(finding)),
        }
    }
}

impl Diagnosis {
    /// The run that shows the failure.
    pub fn trial(&self) -> &Trial {
        &self.example.trial
    }

    /// Rules that give every answer of the solution.
    pub fn rules(&self) -> Option<&Rules> {
        self.fits.all.first()
    }

    pub fn parting(&self) -> Option<Parting> {
        Trace::new(self.trial().maze(), self.rules()?).parting()
    }

    /// A command that shows the chase by `rules`, unless it would be longer than `most` bytes.
    pub fn replay(&self, program: &str, rules: Option<&Rules>, most: usize) -> Option<String> {
        let input = self.trial().test.input().split_whitespace().take(most).join(" ");
        let rules = rules.map_or(String::new(), |rules| match rules.mistakes() {
            // PowerShell takes a bare comma for a list.
            [_, _, ..] if cfg!(windows) => format!(" --rules \"{rules}\""),
            _ => format!(" --rules {rules}"),
        });
        Some(format!("echo {input} | {program} trace{rules}"))
            .filter(|command| command.len() <= most)
    }
}

pub(crate) fn megabytes(bytes: u64) -> u64 {
    bytes.div_ceil(1 << 20)
}
