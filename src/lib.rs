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

mod chase;
mod diagnose;
#[cfg(feature = "cli")]
mod files;
mod format;
mod maze;
mod outcome;
mod parallel;
mod part;
mod repeat;
mod rules;
mod suite;
mod trace;
mod trial;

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
pub mod check;
#[doc(hidden)]
pub mod generate;
#[doc(hidden)]
pub mod report;

#[cfg(feature = "cli")]
mod batch;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod os;
#[cfg(feature = "cli")]
mod package;
#[cfg(feature = "cli")]
mod process;
#[cfg(feature = "cli")]
mod submission;
