//! Runs C and C++ under the address and undefined-behaviour sanitizers, beside the real check.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::Trouble;
use super::build::{Built, LONG_STDERR};
use super::code::Code;
use super::last_words::sanitizer_faults;
use crate::Test;
use crate::diagnose::finding::Finding;
use crate::diagnose::judge::{End, Grade, RunError};
use crate::diagnose::{Plan, Report};
use crate::source::limits::STACK;
use crate::suite::MAX_CASES;
use crate::system::process::{Launch, Warden};

/// A start under the sanitizers costs more than a hundred cases, so a sample of all the tests is
/// run as this many inputs.
const SAMPLE_INPUTS: usize = 3;

const FLAGS: [&str; 6] = [
    "-O0",
    "-g1",
    "-fsanitize=address,undefined",
    "-fsanitize-recover=address",
    "-fno-omit-frame-pointer",
    "-D_GLIBCXX_ASSERTIONS",
];

const ENVIRONMENT: [(&str, &str); 2] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:halt_on_error=0:handle_abort=1:handle_sigill=1:print_legend=0",
    ),
    ("UBSAN_OPTIONS", "halt_on_error=0"),
];

pub(crate) struct Sanitized {
    warden: Warden,
    launch: Launch,
    faults: Vec<Finding>,
    _folder: Built,
}

impl Sanitized {
    /// The build, and how to run it. `None` if the language or the compiler has no sanitizers.
    pub fn build(warden: &mut Warden, code: &Code) -> Result<Option<(Built, Launch)>, Trouble> {
        let built =
            code.language.has_sanitizers.then(|| Built::new(warden, code, &FLAGS)).transpose()?;
        Ok(built.filter(|built| built.errors.is_none()).map(|built| {
            let mut launch =
                Launch { stack: Some(4 * STACK), stderr_kept: LONG_STDERR, ..built.launch(None) };
            launch.environment.extend(ENVIRONMENT.map(|(name, value)| (name.into(), value.into())));
            (built, launch)
        }))
    }

    /// Builds the source and runs a sample of the tests, until one shows a fault. `None` if the
    /// compiler has no sanitizers, or the work has become needless.
    pub fn new(code: &Code, plan: &Plan, is_needless: Arc<AtomicBool>) -> Option<Self> {
        let mut warden = Warden::start().ok()?.unless(is_needless);
        let (built, launch) = Self::build(&mut warden, code).ok()??;

        let mazes = || plan.tests.iter().flat_map(Test::mazes);
        let every = mazes().count().div_ceil(SAMPLE_INPUTS * MAX_CASES);
        let mut faults = Vec::new();
        for sample in Vec::from_iter(mazes().step_by(every).cloned()).chunks(MAX_CASES) {
            let run = warden
                .run(&launch, &crate::problem::format::input_text(sample), 2 * plan.time_limit)
                .ok()?;
            faults = sanitizer_faults(&String::from_utf8_lossy(&run.stderr));
            if !faults.is_empty() || !matches!(run.end, End::Finished(_)) {
                break;
            }
        }
        Some(Self { warden, launch, faults, _folder: built })
    }

    /// A fault on the failing input is the likelier cause, so it takes the place of the others.
    pub fn add_to(mut self, report: &mut Report, plan: &Plan) -> Result<(), RunError> {
        if let Some(diagnosis) = &report.diagnosis {
            let limit = plan.time_limit / if report.grade == Grade::TimeLimit { 4 } else { 1 };
            let run = self.warden.run(&self.launch, diagnosis.trial().test.input(), limit)?;
            let faults = sanitizer_faults(&String::from_utf8_lossy(&run.stderr));
            if !faults.is_empty() {
                self.faults = faults;
            }
        }
        self.faults.into_iter().for_each(|fault| report.add(fault));
        Ok(())
    }
}
