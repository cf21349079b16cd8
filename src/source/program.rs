//! Judges a program that is ready to run: a user's command, or what a source was built into.

use std::ffi::OsString;

use std::time::{Duration, Instant};

use crate::Test;
use crate::diagnose::finding::Note;
use crate::diagnose::judge::{End, Grade, Run, RunError, Runner};
use crate::diagnose::{self, Plan, Report};
use crate::source::last_words;
use crate::source::limits::{CONTEST_MEMORY, OUR_MEMORY, STACK, USUAL_STACK};
use crate::suite::parallel::until;
use crate::system::process::{self, Launch, MB, Warden};
use crate::text::Text;

/// After this long, tests that run side by side pause for a report of progress.
const ROUND: Duration = Duration::from_secs(1);

pub(crate) type OnProgress<'a> = &'a mut dyn FnMut(&Text);

/// `memory_limit` is in MB.
pub(crate) fn check(
    words: &[OsString],
    plan: &Plan,
    memory_limit: Option<u64>,
    progress: OnProgress,
) -> Result<Report, RunError> {
    let mut launch =
        Launch { stack: process::stack_limit().map(|own| own.max(STACK)), ..Launch::new(words) };
    if let [program] = words
        && program.as_encoded_bytes().to_ascii_lowercase().ends_with(b".exe")
    {
        launch = launch.with_no_shell();
    }
    launch.memory_limit = memory_limit.map_or(launch.memory_limit, |limit| limit * MB);
    let warden = &mut Warden::start()?;
    let roomy = Launch { memory_limit: OUR_MEMORY * MB, ..launch.clone() };
    // A command runs in the user's folder, where two runs could meet in one file.
    let mut report = Program::new(warden, vec![launch], &|_| (), progress).judged(plan, true)?;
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

pub(crate) fn with_verdict(grade: Grade, stage: &Text) -> Text {
    text!("{}: {stage}", "{}：{stage}", grade.names().0)
}

pub(crate) struct Program<'a> {
    warden: &'a mut Warden,
    /// One for each test that may run at once. The first is for all else too.
    launches: Vec<Launch>,
    /// The wardens of the others, once they are needed.
    helpers: Vec<Warden>,
    grade: Option<Grade>,
    /// Puts each run as its source's author would see it.
    amend: &'a dyn Fn(&mut Run),
    progress: OnProgress<'a>,
    created: Instant,
    /// Whether a shell has told it that there is no command `pause`.
    has_paused: bool,
}

impl<'a> Program<'a> {
    pub fn new(
        warden: &'a mut Warden,
        launches: Vec<Launch>,
        amend: &'a dyn Fn(&mut Run),
        progress: OnProgress<'a>,
    ) -> Self {
        Self {
            warden,
            launches,
            helpers: Vec::new(),
            grade: None,
            amend,
            progress,
            created: Instant::now(),
            has_paused: false,
        }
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
        let input = crate::problem::format::input_text(&Vec::from_iter(largest.cloned()));
        let mut finishes = |stack: u64| {
            let launch = Launch { stack: Some(stack), ..self.launches[0].clone() };
            let end = self.warden.run(&launch, &input, plan.time_limit)?.end;
            Ok::<_, RunError>(!matches!(end, End::Crashed(_) | End::Failed(_)))
        };
        Ok(!finishes(USUAL_STACK)? && finishes(STACK)?)
    }

    fn seen(&mut self, mut run: Run) -> Run {
        let has = |words: &[u8]| memchr::memmem::find(&run.stderr, words).is_some();
        self.has_paused |= has(b"pause: not found") || has(b"pause: command not found");
        (self.amend)(&mut run);
        run
    }

    /// Each lane takes the next input, until a run ends badly or the round is over.
    fn round(&mut self, inputs: &[&str], time_limit: Duration) -> Result<Vec<Run>, RunError> {
        while self.helpers.len() + 1 < self.launches.len() {
            self.helpers.push(Warden::start()?);
        }
        let lanes = [&mut *self.warden].into_iter().chain(&mut self.helpers).zip(&self.launches);
        let started = Instant::now();
        let runs = until(
            inputs.len(),
            lanes,
            |(warden, launch), at| warden.run(launch, inputs[at], time_limit),
            |run| {
                !matches!(run, Ok(Run { end: End::Finished(_), .. })) || started.elapsed() > ROUND
            },
        );
        runs.into_iter().collect()
    }
}

impl Runner for Program<'_> {
    fn run(&mut self, input: &str, time_limit: Duration) -> Result<Run, RunError> {
        let run = self.warden.run(&self.launches[0], input, time_limit)?;
        Ok(self.seen(run))
    }

    fn run_some(&mut self, inputs: &[&str], time_limit: Duration) -> Result<Vec<Run>, RunError> {
        if self.launches.len() == 1 || inputs.len() == 1 {
            return Ok(vec![self.run(inputs[0], time_limit)?]);
        }
        let mut runs = self.round(inputs, time_limit)?;
        if let Some(bad) = runs.iter().position(|run| !matches!(run.end, End::Finished(_))) {
            runs.truncate(bad + 1);
            if runs[bad].end == End::TimedOut {
                // Two runs on one physical core slow each other, and that must not cost a verdict.
                self.launches.truncate(1);
                runs[bad] = self.warden.run(&self.launches[0], inputs[bad], time_limit)?;
            }
        }
        Ok(runs.into_iter().map(|run| self.seen(run)).collect())
    }

    fn graded(&mut self, grade: Grade) {
        self.grade = Some(grade);
    }

    fn clock(&self) -> Duration {
        self.created.elapsed()
    }

    fn progress(&mut self, stage: &Text) {
        (self.progress)(&self.grade.map_or(stage.clone(), |grade| with_verdict(grade, stage)));
    }
}
