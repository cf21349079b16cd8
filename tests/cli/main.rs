//! The command, through the real binary.

mod generate;
mod solve;
mod support;
mod trace;
mod usage;
