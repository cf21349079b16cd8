//! Where files and signals differ between operating systems.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Component, Path, Prefix};

/// Standard input as a file, with no buffer in between.
pub(crate) fn stdin_file() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}

/// A decoder waits for three bytes to see a byte-order mark, and someone may type only `0` and
/// Enter. So a terminal is given such a mark.
pub(crate) fn without_delay(file: File) -> impl Read {
    let mark = if file.is_terminal() { "\u{feff}" } else { "" };
    mark.as_bytes().chain(file)
}

/// Whether it is a file on a disk, which can be read at any place.
pub(crate) fn is_on_disk(file: &File) -> bool {
    #[cfg(unix)]
    return file.metadata().is_ok_and(|metadata| metadata.is_file());
    // There, `is_file` holds for a pipe too.
    #[cfg(windows)]
    return winapi_util::file::typ(file).is_ok_and(|kind| kind.is_disk());
}

/// Whether it is a name such as `NUL` on Windows, where a device is in no folder.
pub(crate) fn is_device(path: &Path) -> bool {
    let first = std::path::absolute(path).ok();
    let first = first.as_ref().and_then(|path| path.components().next());
    matches!(first, Some(Component::Prefix(prefix)) if matches!(prefix.kind(), Prefix::DeviceNS(_)))
}

/// Whether this process does not ignore `signal`. Only Linux tells that without `unsafe`.
#[cfg(unix)]
pub(crate) fn is_known_to_heed(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    ignored.is_some_and(|mask| mask >> (signal - 1) & 1 == 0)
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
