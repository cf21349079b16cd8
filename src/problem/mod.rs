//! The problem itself: mazes, the chase, and the text of inputs and answers.

pub(crate) mod chase;
pub mod format;
pub(crate) mod maze;
pub(crate) mod outcome;
mod repeat;
