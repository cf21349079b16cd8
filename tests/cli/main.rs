//! The command, through the real binary.

mod solve;
mod support;
mod usage;
