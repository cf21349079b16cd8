//! The command, through the real binary.

mod check;
#[cfg(target_os = "linux")]
mod class;
#[cfg(target_os = "linux")]
mod compilers;
#[cfg(target_os = "linux")]
mod confinement;
#[path = "../fixtures/english.rs"]
mod english;
#[cfg(target_os = "linux")]
mod faults;
#[cfg(target_os = "linux")]
mod files;
#[cfg(target_os = "linux")]
mod fix;
mod generate;
#[cfg(unix)]
mod language;
#[cfg(target_os = "linux")]
mod limits;
mod package;
#[cfg(target_os = "linux")]
mod pitfalls;
mod saved;
mod solve;
#[cfg(target_os = "linux")]
mod sources;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
mod trace;
#[cfg(target_os = "linux")]
mod unruly;
mod usage;
