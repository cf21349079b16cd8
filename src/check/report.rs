//! The verdict on a solution, and all that was found out about it.

use std::time::Duration;

use super::{End, Fault, Finding, Grade};
use crate::Rules;
use crate::diagnose::{CRASHES, Diagnosis, Failure};
use crate::part::Part;
use crate::trace::{Parting, Trace};
use crate::trial::Trial;

/// The verdict on a solution, and all that was found out about it.
pub struct Report {
    /// The verdict.
    pub grade: Grade,
    /// What would fail elsewhere, though it passed here.
    pub notes: Vec<String>,
    /// The most CPU time that one test took, where that is known.
    pub cpu: Option<Duration>,
    /// The most bytes of memory that one test took, where that is known.
    pub memory: Option<u64>,
    /// How many tests were run, and the cases in them.
    pub(crate) tests: usize,
    pub(crate) cases: usize,
    /// The longest wall time; `None` if nothing was run.
    pub(crate) slowest: Option<Duration>,
    pub(crate) compiler_errors: Option<String>,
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

impl Report {
    pub(super) fn new(graded: &[Trial]) -> Self {
        let runs = || graded.iter().map(|trial| &trial.run).filter(|run| run.end != End::Unseen);
        let grade = graded.iter().map(|trial| trial.grade).max().unwrap_or(Grade::Accepted);
        let is_lenient =
            grade == Grade::Presentation && graded.iter().all(Trial::differs_only_at_the_end);
        let note = "Only the white space at the very end is wrong, and many judges accept that.";
        Self {
            grade,
            notes: Vec::from_iter(is_lenient.then(|| note.into())),
            cpu: runs().filter_map(|run| run.cpu).max(),
            memory: runs().filter_map(|run| run.memory).max(),
            tests: graded.len(),
            cases: graded.iter().map(|trial| trial.right().len()).sum(),
            slowest: runs().map(|run| run.elapsed).max(),
            compiler_errors: None,
            rejection: None,
        }
    }

    /// For a source that does not build, with what the compiler said.
    pub fn compile_error(errors: String) -> Self {
        Self { grade: Grade::CompileError, compiler_errors: Some(errors), ..Self::new(&[]) }
    }

    /// The smallest input that it was seen to fail.
    pub fn failing_input(&self) -> Option<&str> {
        Some(self.rejection.as_ref()?.failure.trial.test.input())
    }

    /// Whether it failed, and gave no right answer to any case of a test.
    pub fn has_answered_nothing(&self) -> bool {
        self.rejection.as_ref().is_some_and(|rejection| !rejection.diagnosis.has_right_answer)
    }

    /// The standard error of a solution that fails whatever its input.
    pub fn last_words_at_start(&self) -> Option<&[u8]> {
        let failure = &self.rejection.as_ref()?.failure;
        failure.blames_no_input().then_some(&failure.trial.run.stderr)
    }

    /// Adds a finding that explains the others.
    pub fn put_first(&mut self, finding: Finding) {
        if let Some(rejection) = &mut self.rejection {
            rejection.diagnosis.findings.insert(0, finding);
        }
    }

    /// Adds what sanitizers found: as findings on a rejection, and else as notes.
    pub fn add_faults(&mut self, faults: Vec<Fault>) {
        let Some(first) = faults.first() else { return };
        let Some(Rejection { diagnosis, .. }) = &mut self.rejection else {
            let note = |finding: &Finding| {
                format!("{} It passed here, but may fail elsewhere.", finding.told())
            };
            self.notes.extend(faults.iter().map(|fault| note(&fault.finding)));
            return;
        };
        // A fault that does no harm here must not hide the mistake that does.
        let is_cause = diagnosis.findings[0].part == Part::Memory
            && (self.grade == Grade::RuntimeError
                || (first.is_out_of_bounds && self.grade != Grade::MemoryLimit));
        let at = if is_cause { 0 } else { diagnosis.after_the_cause() };
        diagnosis.findings.retain(|finding| finding.brief != CRASHES);
        diagnosis.findings.splice(at..at, faults.into_iter().map(|fault| fault.finding));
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
    pub fn replay(&self, program: &str, most: usize) -> Option<String> {
        let words: Vec<&str> =
            self.failure.trial.test.input().split_whitespace().take(most).collect();
        let rules = self.rules().map_or(String::new(), |rules| match rules.slips() {
            // PowerShell takes a bare comma for a list.
            [_, _, ..] if cfg!(windows) => format!(" --rules \"{rules}\""),
            _ => format!(" --rules {rules}"),
        });
        Some(format!("echo {} | {program} trace{rules}", words.join(" ")))
            .filter(|command| command.len() <= most)
    }
}
