//! Judges a program that is ready to run: a user's command, or what a source was built into.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use crate::Test;
use crate::diagnose::{self, Plan, Report};
use crate::finding::Note;
use crate::judge::{End, Grade, Run, RunError, Runner};
use crate::process::{self, Launch, MB, Warden};
use crate::source::last_words;
use crate::text::Text;

/// The contest's limit, in MB.
pub(crate) const CONTEST_MEMORY: u64 = 64;

/// The limit in our statement and packages.
pub(crate) const OUR_MEMORY: u64 = crate::package::Limits::DEFAULT.megabytes;

/// The stack that the contest's judge gives, and the one that many others do.
pub(crate) const STACK: u64 = 64 * MB;
const USUAL_STACK: u64 = 8 * MB;

pub(crate) type Progress<'a> = &'a mut dyn FnMut(&Text);

/// `memory_limit` is in MB.
pub(crate) fn check(
    words: &[OsString],
    plan: &Plan,
    memory_limit: Option<u64>,
    progress: Progress,
) -> Result<Report, RunError> {
    let mut launch =
        Launch { stack: process::stack_limit().map(|own| own.max(STACK)), ..Launch::new(words) };
    launch.memory_limit = memory_limit.map_or(launch.memory_limit, |limit| limit * MB);
    let warden = &mut Warden::start()?;
    let roomy = Launch { memory_limit: OUR_MEMORY * MB, ..launch.clone() };
    let mut report = Program::new(warden, launch, &|_| (), progress).judged(plan, true)?;
    note_our_memory(&mut report, warden, &roomy, plan)?;
    let used = report.memory.unwrap_or(0).div_ceil(MB);
    if memory_limit.is_none() && used > CONTEST_MEMORY && report.grade != Grade::MemoryLimit {
        report.notes.push(Note::OverContestMemory { used, allowed: CONTEST_MEMORY });
    }
    Ok(report)
}

/// After an MLE: whether the limit that we print for students would do. `roomy` has that limit.
pub(crate) fn note_our_memory(
    report: &mut Report,
    warden: &mut Warden,
    roomy: &Launch,
    plan: &Plan,
) -> Result<(), RunError> {
    if let Some(diagnosis) = &report.diagnosis
        && report.grade == Grade::MemoryLimit
        && plan.memory_limit < OUR_MEMORY
        && let Run { end: End::Finished(_), .. } =
            warden.run(roomy, diagnosis.trial().test.input(), plan.time_limit)?
    {
        report.notes.push(Note::FitsOurMemory { allowed: OUR_MEMORY });
    }
    Ok(())
}

pub(crate) struct Program<'a> {
    warden: &'a mut Warden,
    launch: Launch,
    /// Puts each run as its source's author would see it.
    amend: &'a dyn Fn(&mut Run),
    progress: Progress<'a>,
    created: Instant,
    /// Whether a shell has told it that there is no command `pause`.
    has_paused: bool,
}

impl<'a> Program<'a> {
    pub fn new(
        warden: &'a mut Warden,
        launch: Launch,
        amend: &'a dyn Fn(&mut Run),
        progress: Progress<'a>,
    ) -> Self {
        Self { warden, launch, amend, progress, created: Instant::now(), has_paused: false }
    }

    pub fn judged(&mut self, plan: &Plan, may_need_stack: bool) -> Result<Report, RunError> {
        let mut report = diagnose::solution(self, plan, last_words::cause)?;
        report.notes.extend(self.has_paused.then_some(Note::StartsCommand { line: None }));
        if may_need_stack && report.grade <= Grade::Presentation && self.needs_large_stack(plan)? {
            report.notes.push(Note::LargeStack { usual: USUAL_STACK / MB, given: STACK / MB });
        }
        Ok(report)
    }

    fn needs_large_stack(&mut self, plan: &Plan) -> Result<bool, RunError> {
        let largest = plan.tests.iter().flat_map(Test::mazes).max_by_key(|maze| maze.size());
        let input = crate::format::input_text(&Vec::from_iter(largest.cloned()));
        let mut finishes = |stack: u64| {
            let launch = Launch { stack: Some(stack), ..self.launch.clone() };
            let end = self.warden.run(&launch, &input, plan.time_limit)?.end;
            Ok::<_, RunError>(!matches!(end, End::Crashed(_) | End::Failed(_)))
        };
        Ok(!finishes(USUAL_STACK)? && finishes(STACK)?)
    }
}

impl Runner for Program<'_> {
    fn run(&mut self, input: &str, time_limit: Duration) -> Result<Run, RunError> {
        let mut run = self.warden.run(&self.launch, input, time_limit)?;
        let has = |words: &[u8]| memchr::memmem::find(&run.stderr, words).is_some();
        self.has_paused |= has(b"pause: not found") || has(b"pause: command not found");
        (self.amend)(&mut run);
        Ok(run)
    }

    fn clock(&self) -> Duration {
        self.created.elapsed()
    }

    fn progress(&mut self, stage: &Text) {
        (self.progress)(stage);
    }
}
