//! Where reading files differs between operating systems.

use std::fs::File;
use std::io;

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
