//! Measuring and limiting a program on Linux.

use std::fs;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::{Id, WaitPidFlag, waitid, waitpid};
use nix::unistd::{Pid, SysconfVar, sysconf};

use super::confinement::MOST_PROCESSES;
pub(crate) use super::sandbox::unconfined;
pub(super) use super::signalled as crash;
use super::{Launch, Usage, sandbox};

/// The machine's memory, in bytes.
pub(super) fn memory() -> Option<u64> {
    nix::sys::sysinfo::sysinfo().ok().map(|info| info.ram_total())
}

/// The stack that a program gets unless it is told otherwise. `None` if that cannot be changed.
pub(crate) fn stack_limit() -> Option<u64> {
    getrlimit(Resource::RLIMIT_STACK).ok().map(|(soft, _)| soft)
}

/// Every process that this one starts, and theirs.
pub(super) struct Processes;

impl Processes {
    pub fn new() -> io::Result<Self> {
        // A process can leave its group. Linux can hand such strays to us when their parents end.
        nix::sys::prctl::set_child_subreaper(true).ok();
        Ok(Self)
    }

    pub fn spawn(&mut self, launch: &Launch, mut command: Command) -> io::Result<Child> {
        // The child inherits these from us.
        let set = |resource: Resource, limit: u64| {
            getrlimit(resource).and_then(|(_, hard)| setrlimit(resource, limit.min(hard), hard))
        };
        set(Resource::RLIMIT_CORE, 0)?;
        if let Some(stack) = launch.stack {
            set(Resource::RLIMIT_STACK, stack)?;
        }
        if let Some(folder) = launch.confined_to() {
            let readable = Vec::from_iter(launch.readable.iter().flatten().map(Path::new));
            sandbox::confine(&mut command, folder, &readable)?;
        }
        command.process_group(0).spawn()
    }

    /// The program's status and what it used, once it has ended.
    pub fn try_wait(
        &mut self,
        child: &mut Child,
    ) -> io::Result<Option<(ExitStatus, Option<Usage>)>> {
        Ok(wait4::try_wait4_pid(child.id())?.map(|wait4::ResUse { status, rusage }| {
            (
                status,
                Some(Usage {
                    cpu: rusage.utime + rusage.stime,
                    memory: rusage.maxrss,
                    processes: 1,
                }),
            )
        }))
    }

    /// What they are using now, and whether any of them runs or is ready to.
    pub fn look(&mut self) -> (Option<Usage>, bool) {
        let setting = |name: SysconfVar, usual: u64| {
            sysconf(name).ok().flatten().map_or(usual, |value| value as u64)
        };
        let (mut ticks, mut pages, mut is_busy) = (0, 0, false);
        let family = descendants();
        for &pid in &family {
            let fields = stat(format!("/proc/{pid}/stat"));
            let number =
                |at: usize| fields.get(at).and_then(|field| field.parse::<u64>().ok()).unwrap_or(0);
            // Its own time and that of the children that it has waited for; then its resident pages.
            ticks += (11..=14).map(number).sum::<u64>();
            pages += number(21);
            is_busy = is_busy
                || threads(pid).any(|thread| {
                    stat(thread.join("stat")).first().is_some_and(|state| state == "R")
                });
        }
        let cpu = Duration::from_millis(1000 * ticks / setting(SysconfVar::CLK_TCK, 100));
        let memory = pages * setting(SysconfVar::PAGE_SIZE, 4096);
        (Some(Usage { cpu, memory, processes: family.len() }), is_busy)
    }

    pub fn kill(&mut self, child: &mut Child) {
        // This fails if there is nothing left to kill.
        killpg(Pid::from_raw(child.id().cast_signed()), Signal::SIGKILL).ok();
        kill_strays();
    }
}

fn kill_strays() {
    let peek = WaitPidFlag::WEXITED | WaitPidFlag::WNOHANG | WaitPidFlag::WNOWAIT;
    while waitid(Id::All, peek) != Err(nix::Error::ECHILD) {
        let mut strays: Vec<Pid> = descendants().into_iter().map(Pid::from_raw).collect();
        strays.retain(|&pid| kill(pid, Signal::SIGKILL).is_ok());
        // The children of each one that ends become ours in turn.
        if strays.into_iter().filter(|&pid| waitpid(pid, None).is_ok()).count() == 0 {
            return;
        }
    }
}

/// Parents come before their children. The list may end early, since it could grow as it is read.
fn descendants() -> Vec<i32> {
    let mut family = vec![std::process::id() as i32];
    // Not every kernel lists a thread's children. Then every process is asked for its parent.
    let parents: Option<Vec<(i32, i32)>> = (!Path::new("/proc/thread-self/children").exists())
        .then(|| {
            let link = |entry: fs::DirEntry| {
                let pid = entry.file_name().to_str()?.parse().ok()?;
                Some((pid, stat(entry.path().join("stat")).get(1)?.parse().ok()?))
            };
            fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(link).collect()
        });
    let mut next = 0;
    while let Some(&parent) = family.get(next).filter(|_| next <= 2 * MOST_PROCESSES) {
        match &parents {
            Some(links) => {
                family.extend(links.iter().filter(|link| link.1 == parent).map(|link| link.0))
            }
            None => {
                for list in threads(parent)
                    .filter_map(|thread| fs::read_to_string(thread.join("children")).ok())
                {
                    family
                        .extend(list.split_whitespace().filter_map(|pid| pid.parse::<i32>().ok()));
                }
            }
        }
        next += 1;
    }
    family.split_off(1)
}

fn threads(pid: i32) -> impl Iterator<Item = std::path::PathBuf> {
    fs::read_dir(format!("/proc/{pid}/task"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
}

/// The fields that follow the name, which may itself hold anything. None if the process is gone.
fn stat(path: impl AsRef<Path>) -> Vec<String> {
    let bytes = fs::read(path).unwrap_or_default();
    let fields = bytes.rsplit(|&byte| byte == b')').next().unwrap_or_default();
    String::from_utf8_lossy(fields).split_whitespace().map(String::from).collect()
}
