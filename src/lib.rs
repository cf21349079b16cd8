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

// Each folder uses only those before it: docs/development.md has the map. The hidden ones are
// public for this project's own front ends, and are no part of the library's interface.
#[doc(hidden)]
#[macro_use]
pub mod text;

#[doc(hidden)]
pub mod problem;

#[doc(hidden)]
pub mod rules;

#[doc(hidden)]
pub mod suite;

#[doc(hidden)]
pub mod diagnose;

#[cfg(feature = "cli")]
mod system;

#[cfg(feature = "cli")]
mod source;

#[cfg(feature = "cli")]
mod repair;

#[cfg(feature = "cli")]
mod coach;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use problem::chase::{Chase, Drift, Turn, Walk};
pub use problem::format::{FormatError, ReadError, Reader, Warning, validate};
pub use problem::maze::{Cell, Direction, Maze, MazeError};
pub use problem::outcome::{Outcome, StepLimit, Verdict};
pub use rules::{Misreading, Rules, RulesError};
pub use suite::{SuiteError, Test, suite};
