//! Runs programs in bounded time and memory, and leaves none of their processes behind.
//!
//! The work is done by a *warden*: a second copy of this program, which takes requests through a
//! pipe. A process of its own has three uses. A child's peak memory starts at its parent's, and the
//! warden stays small. Limits and orphans belong to a whole process, so solutions that are judged
//! side by side do not mix. And however this process ends, the warden sees it and cleans up.

mod confinement;
#[cfg(windows)]
mod integrity;
#[cfg(target_os = "linux")]
mod sandbox;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "elsewhere.rs")]
mod system;
mod warden;

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitCode, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, RwLock};
use std::thread;
use std::time::{Duration, Instant};

pub(crate) use confinement::{Gap, SEARCH_PATHS, installation};
use serde::{Deserialize, Serialize};
pub(crate) use system::{stack_limit, unconfined};

use crate::diagnose::judge::{Run, RunError};
use crate::text::Text;

pub(crate) const MB: u64 = 1 << 20;

/// The first and only argument of a warden.
const WARDEN_FLAG: &str = "--serve-as-warden";

/// Is set for a program whose shell is this one. See [`Launch::with_no_shell`].
const SHELL_VARIABLE: &str = "FAIRYTALE_AS_SHELL";

/// Call this first. If this process was started to help another, it does that and gives its exit code.
pub(crate) fn serve_if_asked() -> Option<ExitCode> {
    if let Some(complaint) = as_shell() {
        writeln!(io::stderr(), "{complaint}").ok();
        return Some(ExitCode::FAILURE);
    }
    #[cfg(windows)]
    if let Some(code) = integrity::start() {
        return Some(code);
    }
    let is_warden = std::env::args_os().nth(1).is_some_and(|first| first == WARDEN_FLAG);
    is_warden.then(|| warden::serve().map_or(ExitCode::from(2), |()| ExitCode::SUCCESS))
}

/// What a judge's shell would say, if this process was started in the place of `cmd /c COMMAND`.
fn as_shell() -> Option<String> {
    std::env::var_os(SHELL_VARIABLE)?;
    let command = std::env::args_os().skip_while(|word| !word.eq_ignore_ascii_case("/c")).nth(1)?;
    Some(format!("{}: not found", command.to_string_lossy().to_lowercase()))
}

/// Once this is set, every run in progress is killed and fails.
pub(crate) static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Each run holds this for as long as its processes may live.
static RUNS: RwLock<()> = RwLock::new(());

/// Ends every run, and returns once their processes are gone. No other starts afterwards.
pub(crate) fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
    drop(RUNS.write());
}

/// How to start a program.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Launch {
    pub command: Vec<OsString>,
    pub environment: Vec<(String, OsString)>,
    /// Where it runs, if not here.
    pub folder: Option<OsString>,
    /// If it is confined to that folder: what it may read as well, beside the system's files.
    pub readable: Option<Vec<OsString>>,
    /// In bytes, as are the next two.
    pub memory_limit: u64,
    pub stack: Option<u64>,
    pub stderr_kept: usize,
}

impl Launch {
    /// With no limit but the one that protects the machine.
    pub fn new(command: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self {
            command: command.into_iter().map(Into::into).collect(),
            environment: Vec::new(),
            folder: None,
            readable: None,
            memory_limit: system::memory().map_or(u64::MAX, |memory| memory / 2).min(2048 * MB),
            stack: None,
            // Enough for the log of a few long chases.
            stderr_kept: 1 << 16,
        }
    }

    /// On Windows, `system("pause")` would print into the answers. A judge has no such command, so
    /// this program stands in for cmd, and says that.
    pub fn with_no_shell(mut self) -> Self {
        if let Some(own) = std::env::current_exe().ok().filter(|_| cfg!(windows)) {
            self.environment
                .extend([("COMSPEC".into(), own.into()), (SHELL_VARIABLE.into(), "1".into())]);
        }
        self
    }

    pub fn within(self, folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into().into_os_string();
        let mut environment = self.environment;
        environment.extend(["TMPDIR", "TMP", "TEMP"].map(|name| (name.into(), folder.clone())));
        Self { folder: Some(folder), environment, ..self }
    }

    /// The folder that it is confined to.
    fn confined_to(&self) -> Option<&Path> {
        self.readable.as_ref().and(self.folder.as_ref()).map(Path::new)
    }
}

/// A line of JSON, and then the input.
#[derive(Serialize, Deserialize)]
struct Order {
    launch: Launch,
    time_limit: Duration,
    input_length: u64,
}

/// A line of JSON, and then both outputs.
#[derive(Serialize, Deserialize)]
enum Receipt {
    Ran { run: Run, lengths: [u64; 2] },
    NotStarted(Text),
    Broken(Text),
}

pub(crate) struct Warden {
    process: Child,
    replies: Receiver<Result<Run, RunError>>,
    deadline: Option<Instant>,
    is_needless: Arc<AtomicBool>,
}

impl Warden {
    pub fn start() -> Result<Self, RunError> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(WARDEN_FLAG).stdin(Stdio::piped()).stdout(Stdio::piped());
        // Ctrl-C must not end it before it has cleaned up.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, 0x200);
        let mut process = command.spawn()?;
        let mut pipe = BufReader::new(process.stdout.take().expect("it is piped"));
        let (sender, replies) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            while pipe.fill_buf().is_ok_and(|bytes| !bytes.is_empty())
                && sender.send(reply(&mut pipe)).is_ok()
            {}
        })?;
        Ok(Self { process, replies, deadline: None, is_needless: Arc::default() })
    }

    /// At the deadline, its runs end as they do at Ctrl-C.
    pub fn until(mut self, deadline: Instant) -> Self {
        self.deadline = Some(deadline);
        self
    }

    /// The same, once this is set.
    pub fn unless(mut self, is_needless: Arc<AtomicBool>) -> Self {
        self.is_needless = is_needless;
        self
    }

    fn is_interrupted(&self) -> bool {
        INTERRUPTED.load(Ordering::Relaxed)
            || self.is_needless.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|end| end < Instant::now())
    }

    /// `time_limit` is CPU time. However the run ends, its processes are gone when this returns:
    /// a folder cannot be removed while something still writes in it.
    pub fn run(
        &mut self,
        launch: &Launch,
        input: &str,
        time_limit: Duration,
    ) -> Result<Run, RunError> {
        let _running = RUNS.read();
        if self.is_interrupted() {
            return Err(RunError::Interrupted);
        }
        let request =
            Order { launch: launch.clone(), time_limit, input_length: input.len() as u64 };
        let line = serde_json::to_string(&request).expect("the request is plain data") + "\n";
        let pipe = self.process.stdin.as_mut().expect("it is piped");
        pipe.write_all(line.as_bytes()).and_then(|()| pipe.write_all(input.as_bytes()))?;
        while !self.is_interrupted() {
            match self.replies.recv_timeout(Duration::from_millis(10)) {
                Ok(reply) => return reply,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(io::Error::other(text!(
                        "the process that watches the solution has ended",
                        "监视程序运行的进程意外结束了"
                    ))
                    .into());
                }
            }
        }
        self.stop();
        Err(RunError::Interrupted)
    }

    /// Waiting closes the warden's input first, which tells it to kill its program and end.
    fn stop(&mut self) {
        self.process.wait().ok();
    }
}

impl Drop for Warden {
    fn drop(&mut self) {
        self.stop();
    }
}

fn reply(pipe: &mut impl BufRead) -> Result<Run, RunError> {
    let mut line = String::new();
    pipe.read_line(&mut line)?;
    match serde_json::from_str(&line).map_err(io::Error::from)? {
        Receipt::NotStarted(cause) => Err(RunError::Start(io::Error::other(cause))),
        Receipt::Broken(cause) => Err(io::Error::other(cause).into()),
        Receipt::Ran { mut run, lengths } => {
            pipe.take(lengths[0]).read_to_end(&mut run.stdout)?;
            pipe.take(lengths[1]).read_to_end(&mut run.stderr)?;
            Ok(run)
        }
    }
}

/// The signal that ended a program, if one did.
#[cfg(unix)]
fn signalled(status: std::process::ExitStatus) -> Option<crate::diagnose::judge::Exit> {
    let signal = std::os::unix::process::ExitStatusExt::signal(&status)?;
    let name = nix::sys::signal::Signal::try_from(signal).map_or("?", |signal| signal.as_str());
    Some(
        Text::by(|locale| locale.pick(status.to_string(), format!("收到信号 {signal}（{name}）")))
            .into(),
    )
}

/// What all the processes of a run are using, or have used.
#[derive(Clone, Copy, Default)]
struct Usage {
    cpu: Duration,
    memory: u64,
    processes: usize,
}

impl Usage {
    fn max(self, other: Self) -> Self {
        Self {
            cpu: self.cpu.max(other.cpu),
            memory: self.memory.max(other.memory),
            processes: self.processes.max(other.processes),
        }
    }
}
