//! Systems on which only wall time is measured, and nothing is confined.

use std::io;
use std::process::ExitStatus;

use process_wrap::std::ChildWrapper;

use super::{Launch, Usage};

pub(super) fn memory() -> Option<u64> {
    None
}

pub(crate) fn stack_limit() -> Option<u64> {
    None
}

pub(crate) fn unconfined() -> Option<&'static str> {
    Some("write to your files, use the network and take any amount of memory")
}

pub(super) fn limited<T>(_: &Launch, spawn: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    spawn()
}

pub(super) fn try_wait(
    child: &mut dyn ChildWrapper,
) -> io::Result<Option<(ExitStatus, Option<Usage>)>> {
    // The group's own wait would also wait for children that the program left behind.
    Ok(child.inner_mut().try_wait()?.map(|status| (status, None)))
}

pub(super) fn look() -> (Option<Usage>, bool) {
    (None, false)
}

pub(super) fn adopt_strays() {}

pub(super) fn kill_strays() {}
