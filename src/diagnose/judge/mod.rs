//! Puts tests to a solution, grades its runs, and shrinks an input that it fails.
//!
//! Nothing here starts a process or reads a clock: a [`Runner`] does.

mod evidence;
mod examiner;
mod grade;
mod reading;
mod runner;
mod shrink;
mod trial;

pub(crate) use evidence::{Answer, Case, Choice, Evidence, Record, Steady, states};
pub(crate) use examiner::{Examiner, RunResult, Start};
pub use grade::Grade;
pub(crate) use reading::{Misprint, Reading};
pub use runner::{End, Excess, Exit, IDLE_LIMITS, OUTPUT_LIMIT, Run, RunError, Runner};
pub(crate) use shrink::{Counterexample, shrink};
pub(crate) use trial::Trial;
