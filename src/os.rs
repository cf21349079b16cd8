//! All that differs between operating systems.

use std::fs::File;
use std::io;
use std::process::Command;

use process_wrap::std::{ChildWrapper, CommandWrap};

/// Standard input as a file, with no buffer in between.
pub(crate) fn stdin_file() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}

/// Reads at a given place, as many threads can at once.
pub(crate) fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    #[cfg(unix)]
    return std::os::unix::fs::FileExt::read_at(file, buffer, offset);
    #[cfg(windows)]
    return std::os::windows::fs::FileExt::seek_read(file, buffer, offset);
}

/// Asks for a pipe to hold more, so that its two ends wake each other less often.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub(crate) fn widen_pipe(pipe: &File) {
    #[cfg(target_os = "linux")]
    nix::fcntl::fcntl(pipe, nix::fcntl::FcntlArg::F_SETPIPE_SZ(1 << 20)).ok();
}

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
