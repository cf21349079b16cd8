//! Runs a solution once, in bounded time and memory, and leaves none of its processes behind.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::ChildWrapper;

use crate::check::{End, OUTPUT_LIMIT, Run, RunError, Runner};
use crate::os::{self, Strays};

/// Enough for the log of a few long chases.
const STDERR_TAIL: usize = 1 << 16;

/// How long a pipe may stay open once the solution is gone. Only a process that could not be
/// killed holds it that long.
const PIPE_GRACE: Duration = Duration::from_millis(500);

pub(crate) struct Solution<'a> {
    program: OsString,
    arguments: Vec<OsString>,
    interrupted: &'a AtomicBool,
    progress: &'a mut dyn FnMut(&str),
    created: Instant,
    strays: Strays,
}

impl<'a> Solution<'a> {
    /// Once `interrupted` is set, the run in progress is killed and fails.
    pub fn new(
        program: OsString,
        arguments: Vec<OsString>,
        interrupted: &'a AtomicBool,
        progress: &'a mut dyn FnMut(&str),
    ) -> Self {
        Self {
            program,
            arguments,
            interrupted,
            progress,
            created: Instant::now(),
            strays: Strays::adopt(),
        }
    }
}

impl Runner for Solution<'_> {
    fn clock(&self) -> Duration {
        self.created.elapsed()
    }

    fn progress(&mut self, stage: &str) {
        (self.progress)(stage);
    }

    fn run(&mut self, input: &str, time_limit: Duration) -> Result<Run, RunError> {
        // A file cannot block us as a pipe would if the solution wrote before it read.
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let child = os::spawn_group(command).map_err(RunError::Start)?;
        let started = Instant::now();
        let mut running = Running { child, strays: &self.strays };

        let stdout =
            Drain::start(running.child.stdout().take(), |kept| kept.len() <= OUTPUT_LIMIT)?;
        let stderr = Drain::start(running.child.stderr().take(), |kept| {
            kept.drain(..kept.len().saturating_sub(STDERR_TAIL));
            true
        })?;
        let end = loop {
            // The group's own wait would also wait for children that the solution left behind.
            let status = running.child.inner_mut().try_wait()?;
            match status {
                _ if self.interrupted.load(Ordering::Relaxed) => {
                    return Err(RunError::Interrupted);
                }
                Some(status) if status.success() => break End::Finished(status.to_string()),
                Some(status) if status.code().is_some() => break End::Failed(status.to_string()),
                Some(status) => break End::Crashed(status.to_string()),
                None if stdout.kept().len() > OUTPUT_LIMIT => break End::Flooded,
                None if started.elapsed() > time_limit => break End::TimedOut,
                None => nap(started),
            }
        };
        let elapsed = started.elapsed();
        drop(running);

        let (stdout, stderr) = (stdout.finish(), stderr.finish());
        let end = if stdout.len() > OUTPUT_LIMIT { End::Flooded } else { end };
        Ok(Run { end, elapsed, stdout, stderr })
    }
}

/// Sleeps for a small part of the time waited so far.
fn nap(since: Instant) {
    thread::sleep(
        (since.elapsed() / 16).clamp(Duration::from_micros(50), Duration::from_millis(5)),
    );
}

/// Kills a solution's processes however the run ends.
struct Running<'a> {
    child: Box<dyn ChildWrapper>,
    strays: &'a Strays,
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        // Each fails if there is nothing left to kill. The second reaches a leader that left its group.
        self.child.start_kill().ok();
        self.child.inner_mut().kill().ok();
        self.strays.kill();
    }
}

/// Empties a pipe on a thread of its own.
struct Drain {
    kept: Arc<Mutex<Vec<u8>>>,
    thread: JoinHandle<()>,
}

impl Drain {
    /// After each read, `go_on` may trim what is kept, and says whether to read more.
    fn start(
        pipe: Option<impl Read + Send + 'static>,
        go_on: fn(&mut Vec<u8>) -> bool,
    ) -> io::Result<Self> {
        let mut pipe = pipe.expect("the stream is piped");
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&kept);
        let thread = thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            loop {
                let length = match pipe.read(&mut buffer) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    Ok(0) | Err(_) => return,
                    Ok(length) => length,
                };
                let mut kept = shared.lock().expect("no holder panics");
                kept.extend_from_slice(&buffer[..length]);
                if !go_on(&mut kept) {
                    return;
                }
            }
        })?;
        Ok(Self { kept, thread })
    }

    fn kept(&self) -> MutexGuard<'_, Vec<u8>> {
        self.kept.lock().expect("no holder panics")
    }

    fn finish(self) -> Vec<u8> {
        let since = Instant::now();
        while !self.thread.is_finished() && since.elapsed() < PIPE_GRACE {
            nap(since);
        }
        std::mem::take(&mut self.kept())
    }
}
