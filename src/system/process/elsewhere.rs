//! Other Unix systems, on which only wall time is measured, and nothing is confined.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;

pub(super) use super::signalled as crash;
use super::{Gap, Launch, Usage};

pub(super) fn memory() -> Option<u64> {
    None
}

pub(crate) fn stack_limit() -> Option<u64> {
    None
}

pub(crate) fn unconfined() -> Option<Gap> {
    Some(Gap::Everything)
}

/// A program and its process group.
pub(super) struct Processes;

impl Processes {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn spawn(&mut self, _: &Launch, mut command: Command) -> io::Result<Child> {
        command.process_group(0).spawn()
    }

    pub fn try_wait(
        &mut self,
        child: &mut Child,
    ) -> io::Result<Option<(ExitStatus, Option<Usage>)>> {
        Ok(child.try_wait()?.map(|status| (status, None)))
    }

    pub fn look(&mut self) -> (Option<Usage>, bool) {
        (None, false)
    }

    pub fn kill(&mut self, child: &mut Child) {
        killpg(Pid::from_raw(child.id().cast_signed()), Signal::SIGKILL).ok();
        child.kill().and_then(|()| child.wait()).ok();
    }
}
