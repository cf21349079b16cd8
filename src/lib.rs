//! The reference for the contest problem "Fairy tale".
//!
//! Saya chases a treasure through a square maze of arrows that turn at every step. A case ends
//! when she catches it, when the chase repeats itself, or at step 100.
//!
//! ```
//! use fairytale::{Chase, Maze};
//!
//! let maze: Maze = "EWSSE/NNENN/EENNE/SWSEW/NSNSW".parse()?;
//! assert_eq!(Chase::new(&maze).outcome().to_string(), "Get the treasure! At step 12.");
//! # Ok::<(), fairytale::MazeError>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | make or parse a maze | [`Maze`] |
//! | step through a chase, or get its [`Outcome`] | [`Chase`] |
//! | read a stream of cases | [`Reader`], or [`validate`] for the strict format |
//! | answer as a mistaken solution would | [`Rules`], [`Misreading`] |
//! | get tests that wrong solutions fail | [`suite()`] |
//!
//! The default feature `cli` builds the `fairytale` command. Turn it off for the library alone.

// Some of the portable code serves only the command. The default build still finds what is unused.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// It comes first, for its macro.
#[doc(hidden)]
#[macro_use]
pub mod text;

mod chase;
mod finding;
mod format;
mod judge;
mod maze;
mod outcome;
mod parallel;
mod repeat;
mod rules;
mod suite;
mod thresholds;
mod trace;

pub use chase::{Chase, Drift, Turn, Walk};
pub use format::{FormatError, ReadError, Reader, Warning, validate};
pub use maze::{Cell, Direction, Maze, MazeError};
pub use outcome::{Outcome, StepLimit, Verdict};
pub use rules::{Misreading, Rules, RulesError};
pub use suite::{SuiteError, Test, suite};

// What follows serves this project's own front ends, and is no part of the library's interface.
#[doc(hidden)]
pub use format::answers_text;
#[doc(hidden)]
pub use suite::{DEFAULT_SEED, whole_suite};
#[doc(hidden)]
pub mod diagnose;
#[doc(hidden)]
pub mod generate;
#[doc(hidden)]
pub mod report;

#[cfg(feature = "cli")]
mod batch;
#[cfg(feature = "cli")]
mod class;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod files;
#[cfg(feature = "cli")]
mod os;
#[cfg(feature = "cli")]
mod package;
#[cfg(feature = "cli")]
mod process;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
mod repair;
#[cfg(feature = "cli")]
mod source;
