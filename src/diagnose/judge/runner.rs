//! What checking needs from the world outside: a way to run the solution, and a clock.

use std::io;
use std::time::Duration;

use crate::text::Text;

/// A solution that prints more than this is stopped.
pub const OUTPUT_LIMIT: usize = 8 << 20;

/// A solution may sleep or wait for this many time limits.
pub const IDLE_LIMITS: u32 = 2;

/// Runs one solution.
pub trait Runner {
    /// Gives the solution `input`, and waits for it to end or to pass a limit. `time_limit` is CPU
    /// time.
    ///
    /// # Errors
    ///
    /// If there is no run to judge. The check then ends.
    fn run(&mut self, input: &str, time_limit: Duration) -> Result<Run, RunError>;

    /// Runs some of the `inputs`, from the first, and at least that one. Only the last run that it
    /// gives may have ended badly.
    ///
    /// # Errors
    ///
    /// As for [`Self::run`].
    fn run_some(&mut self, inputs: &[&str], time_limit: Duration) -> Result<Vec<Run>, RunError> {
        Ok(vec![self.run(inputs[0], time_limit)?])
    }

    /// Is told the verdict, before the search for its cause.
    fn graded(&mut self, _grade: super::Grade) {}

    /// The time since some fixed moment. It bounds how long a check looks for evidence.
    fn clock(&self) -> Duration;

    /// Is told what the check is doing.
    fn progress(&mut self, _stage: &Text) {}
}

/// What a solution did with one input.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct Run {
    /// How it ended.
    pub end: End,
    /// The wall time that it took.
    pub elapsed: Duration,
    /// How much of that it slept or waited, other than for a processor.
    pub idle: Duration,
    /// Its CPU time, if known.
    pub cpu: Option<Duration>,
    /// The most bytes of memory that it held, if known.
    pub memory: Option<u64>,
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// The end of its standard error.
    pub stderr: Vec<u8>,
}

impl Run {
    /// The time that counts against the limit.
    pub(crate) fn time(&self) -> Duration {
        self.cpu.unwrap_or(self.elapsed)
    }
}

/// How a program left by itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Exit {
    /// As the system puts it, such as `exit status: 3`.
    pub words: Text,
    /// Whether the system blames its stack.
    pub is_out_of_stack: bool,
}

impl From<Text> for Exit {
    fn from(words: Text) -> Self {
        Self { words, is_out_of_stack: false }
    }
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum End {
    /// Only the output is known.
    #[default]
    Unseen,
    /// It ended with success.
    Finished(Exit),
    /// It chose an exit code other than 0.
    Failed(Exit),
    /// The system ended it.
    Crashed(Exit),
    /// It was stopped at the time limit.
    TimedOut,
    /// It needed more than this many bytes of memory.
    OutOfMemory(u64),
    /// It was stopped at the [`OUTPUT_LIMIT`].
    Flooded,
    /// It was stopped for what it took of the machine.
    Stopped(Excess),
}

/// What a confined solution had too much of, with the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Excess {
    /// Processes at once.
    Processes(usize),
    /// Files in its folder, or their size.
    Files {
        /// How many it may hold.
        count: usize,
        /// Their size in all.
        megabytes: u64,
    },
}

/// Why there is no run to judge.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    /// The solution cannot be started.
    #[error("{}", Text::from(.0))]
    Start(io::Error),
    /// Something else failed.
    #[error("{}", text!("cannot run the tests: {}", "无法运行测试：{}", Text::from(.0)))]
    Io(#[from] io::Error),
    /// The user gave up.
    #[error("{}", text!("interrupted", "已中断"))]
    Interrupted,
}

impl std::fmt::Display for Exit {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.words.fmt(f)
    }
}
