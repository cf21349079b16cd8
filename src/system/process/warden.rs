//! The warden's side: runs each program that it is asked to, and watches it.

use std::fs::{self, File};
use std::io::{self, BufRead, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::confinement::{self, MOST_PROCESSES};
use super::system::{self, Processes};
use super::{INTERRUPTED, Launch, Order, Receipt, Usage};
use crate::diagnose::judge::{End, Excess, IDLE_LIMITS, OUTPUT_LIMIT, Run};
use crate::text::Text;

/// How often the use of time and memory is looked at.
const LOOK_EVERY: Duration = Duration::from_millis(10);

/// How long a pipe may stay open once the program is gone. Only a process that could not be killed
/// holds it that long.
const PIPE_GRACE: Duration = Duration::from_millis(500);

/// Answers requests until standard input closes.
pub(super) fn serve() -> io::Result<()> {
    let mut family = Processes::new()?;
    let (sender, requests) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut pipe = io::stdin().lock();
        while next_request(&mut pipe).is_some_and(|request| sender.send(request).is_ok()) {}
        INTERRUPTED.store(true, Ordering::Relaxed);
    })?;
    let mut out = io::BufWriter::new(io::stdout().lock());
    for (request, input) in requests {
        let ran = input.and_then(|input| run(&mut family, &request, input));
        let (reply, outputs) = ran
            .unwrap_or_else(|error| (Receipt::Broken(Text::from(&error)), Box::new(io::empty())));
        writeln!(out, "{}", serde_json::to_string(&reply)?)?;
        io::copy(&mut { outputs }, &mut out)?;
        out.flush()?;
    }
    Ok(())
}

/// The input goes into a file, which cannot block us as a pipe would if the program wrote first.
fn next_request(pipe: &mut impl BufRead) -> Option<(Order, io::Result<File>)> {
    let request: Order = serde_json::from_str(&pipe.lines().next()?.ok()?).ok()?;
    let mut input = pipe.take(request.input_length);
    let file = tempfile::tempfile().and_then(|mut file| {
        io::copy(&mut input, &mut file)?;
        file.rewind().map(|()| file)
    });
    io::copy(&mut input, &mut io::sink()).ok()?;
    Some((request, file))
}

fn run(
    family: &mut Processes,
    request: &Order,
    input: File,
) -> io::Result<(Receipt, Box<dyn Read>)> {
    let mut stdout = tempfile::tempfile()?;
    let started = Instant::now();
    let mut running = match family.spawn(&request.launch, command(&request.launch, input)) {
        Ok(child) => Running { family, child },
        Err(error) => return Ok((Receipt::NotStarted(Text::from(&error)), Box::new(io::empty()))),
    };
    let mut pipe = running.child.stdout.take().expect("it is piped").take(OUTPUT_LIMIT as u64 + 1);
    let mut file = stdout.try_clone()?;
    let printed = in_background(move || io::copy(&mut pipe, &mut file))?;
    let (pipe, kept) =
        (running.child.stderr.take().expect("it is piped"), request.launch.stderr_kept);
    let stderr = in_background(move || tail(pipe, kept))?;

    let mut watch =
        Monitor { request, usage: None, idle: Duration::ZERO, length: None, is_overfull: false };
    let status = watch.until_the_end(&mut running, &printed)?;
    let elapsed = started.elapsed();
    drop(running);
    if let Some(folder) = request.launch.confined_to()
        && confinement::is_overfull(folder)
    {
        watch.is_overfull = true;
        // The next run in this folder must not be blamed for it.
        fs::remove_dir_all(folder).and_then(|()| fs::create_dir(folder))?;
    }

    if let Ok(length) = printed.recv_timeout(PIPE_GRACE) {
        watch.length = Some(length?);
    }
    let stderr = stderr.recv_timeout(PIPE_GRACE).unwrap_or_default();
    let (cpu, memory) = watch.usage.map(|usage| (usage.cpu, usage.memory)).unzip();
    let end = match (watch.passed_limit(), status) {
        (Some(end), _) => end,
        _ if cpu.is_none() && elapsed > request.time_limit => End::TimedOut,
        (_, Some(status)) if let Some(crash) = system::crash(status) => End::Crashed(crash),
        (_, Some(status)) if status.success() => End::Finished(exit_code(status)),
        (_, Some(status)) => End::Failed(exit_code(status)),
        (_, None) => return Err(io::ErrorKind::Interrupted.into()),
    };
    // A judge does not read the answers of a program that ends too late.
    let length =
        if end == End::TimedOut && status.is_some() { 0 } else { stdout.metadata()?.len() };
    stdout.rewind()?;
    let run = Run { end, elapsed, idle: watch.idle, cpu, memory, ..Run::default() };
    let reply = Receipt::Ran { run, lengths: [length, stderr.len() as u64] };
    Ok((reply, Box::new(stdout.take(length).chain(io::Cursor::new(stderr)))))
}

fn exit_code(status: ExitStatus) -> crate::diagnose::judge::Exit {
    let code = status.code().unwrap_or_default();
    Text::by(|locale| locale.pick(status.to_string(), format!("返回值为 {code}"))).into()
}

fn command(launch: &Launch, input: File) -> Command {
    let mut command = Command::new(&launch.command[0]);
    if let Some(folder) = launch.confined_to() {
        command.env_clear().envs(confinement::environment()).env("HOME", folder);
    }
    command.args(&launch.command[1..]).envs(launch.environment.iter().cloned());
    command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
    if let Some(folder) = &launch.folder {
        command.current_dir(folder);
    }
    command
}

/// What is known of a run so far.
struct Monitor<'a> {
    request: &'a Order,
    usage: Option<Usage>,
    /// How long none of its threads ran or was ready to. A busy machine adds nothing to this.
    idle: Duration,
    /// Of its output, once that has closed or passed the limit.
    length: Option<u64>,
    is_overfull: bool,
}

impl Monitor<'_> {
    /// `None` if the program has to be stopped.
    fn until_the_end(
        &mut self,
        running: &mut Running,
        printed: &Receiver<io::Result<u64>>,
    ) -> io::Result<Option<ExitStatus>> {
        let (mut looked, mut nap) = (Instant::now(), Duration::from_micros(20));
        while self.passed_limit().is_none() && !INTERRUPTED.load(Ordering::Relaxed) {
            if let Some((status, usage)) = running.family.try_wait(&mut running.child)? {
                self.add(usage);
                return Ok(Some(status));
            }
            if looked.elapsed() >= LOOK_EVERY {
                let (usage, is_busy) = running.family.look();
                self.add(usage);
                self.is_overfull =
                    self.request.launch.confined_to().is_some_and(confinement::is_overfull);
                let since = std::mem::replace(&mut looked, Instant::now());
                self.idle += if is_busy { Duration::ZERO } else { looked - since };
            }
            // Output nearly always closes just as the program ends, which makes a prompt alarm.
            match printed.recv_timeout(LOOK_EVERY) {
                Ok(length) => self.length = Some(length?),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    thread::sleep(nap);
                    nap = LOOK_EVERY.min(nap * 3 / 2);
                }
            }
        }
        Ok(None)
    }

    fn add(&mut self, usage: Option<Usage>) {
        self.usage = self.usage.into_iter().chain(usage).reduce(Usage::max);
    }

    fn passed_limit(&self) -> Option<End> {
        let (Order { launch, time_limit, .. }, usage) =
            (self.request, self.usage.unwrap_or_default());
        match () {
            () if usage.processes > MOST_PROCESSES && launch.confined_to().is_some() => {
                Some(End::Stopped(Excess::Processes(MOST_PROCESSES)))
            }
            () if self.is_overfull => Some(End::Stopped(confinement::OVERFULL)),
            () if usage.memory > launch.memory_limit => Some(End::OutOfMemory(launch.memory_limit)),
            () if self.length > Some(OUTPUT_LIMIT as u64) => Some(End::Flooded),
            () if usage.cpu > *time_limit || self.idle > IDLE_LIMITS * *time_limit => {
                Some(End::TimedOut)
            }
            () => None,
        }
    }
}

/// Kills a program's processes however the run ends.
struct Running<'a> {
    family: &'a mut Processes,
    child: Child,
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.family.kill(&mut self.child);
    }
}

fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<Receiver<T>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(work()).ok())?;
    Ok(receiver)
}

/// At least the last `kept` bytes of a stream.
fn tail(mut pipe: impl Read, kept: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    while (&mut pipe).take(kept as u64).read_to_end(&mut bytes).is_ok_and(|length| length == kept) {
        bytes.drain(..bytes.len() - kept);
    }
    bytes
}
