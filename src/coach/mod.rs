//! A coach's work: packages out, a class in, and its table and sheet out.

pub(crate) mod class;
pub(crate) mod package;
mod report;
