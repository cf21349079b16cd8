//! All that differs between operating systems.

use std::io;
use std::process::Command;

use process_wrap::std::{ChildWrapper, CommandWrap};

/// Starts `command` so that killing it also kills the processes that it starts.
pub(crate) fn spawn_group(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}

pub(crate) use strays::Strays;

/// A process can leave its group. Linux can hand such strays to us when their parents end.
#[cfg(target_os = "linux")]
mod strays {
    use std::fs;

    use nix::sys::signal::{Signal, kill};
    use nix::sys::wait::{Id, WaitPidFlag, waitid, waitpid};
    use nix::unistd::Pid;

    pub(crate) struct Strays {
        /// Children that the shell left us, as for `<(...)`. They are not the solution's.
        inherited: Vec<Pid>,
    }

    impl Strays {
        pub fn adopt() -> Self {
            nix::sys::prctl::set_child_subreaper(true).ok();
            Self { inherited: children() }
        }

        pub fn kill(&self) {
            loop {
                let mut strays = children();
                strays.retain(|&pid| {
                    !self.inherited.contains(&pid) && kill(pid, Signal::SIGKILL).is_ok()
                });
                // The children of each one that ends become ours in turn.
                if strays.into_iter().filter(|&pid| waitpid(pid, None).is_ok()).count() == 0 {
                    return;
                }
            }
        }
    }

    fn children() -> Vec<Pid> {
        let peek = WaitPidFlag::WEXITED | WaitPidFlag::WNOHANG | WaitPidFlag::WNOWAIT;
        if waitid(Id::All, peek) == Err(nix::Error::ECHILD) {
            return Vec::new();
        }
        let child = |entry: fs::DirEntry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?);
            // Only a parent may wait for a process.
            (waitid(Id::Pid(pid), peek) != Err(nix::Error::ECHILD)).then_some(pid)
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }
}

#[cfg(not(target_os = "linux"))]
mod strays {
    pub(crate) struct Strays;

    impl Strays {
        pub fn adopt() -> Self {
            Self
        }

        pub fn kill(&self) {}
    }
}
