//! The command, through the real binary.

mod check;
mod generate;
mod package;
mod saved;
mod solve;
mod support;
mod trace;
#[cfg(target_os = "linux")]
mod unruly;
mod usage;
