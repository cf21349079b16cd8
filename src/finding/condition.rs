//! Findings that say when a solution fails.

use super::Strength::{Isolated, Supporting};
use super::{Event, Part, Told};
use crate::Maze;
use crate::format::{amount, grouped};
use crate::judge::Grade;

/// Something that every failing maze has.
#[derive(Clone, Copy)]
pub(crate) struct Condition {
    pub when: When,
    /// How it fails, and the part that is blamed for that.
    pub grade: Grade,
    pub part: Part,
    /// How many mazes fail, of those that have the condition.
    pub failing: usize,
    pub of: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum When {
    Event(Event),
    FromSize(usize),
    /// The same, for a size at which an array that is a place or two short gives out.
    FullSize(usize),
}

impl Condition {
    pub(super) fn told(&self) -> Told {
        let fails = match self.grade {
            Grade::TimeLimit => "runs out of time",
            Grade::MemoryLimit => "runs out of memory",
            Grade::OutputLimit => "prints without end",
            Grade::RuntimeError => "crashes",
            _ => "goes wrong",
        };
        let (code, when) = match self.when {
            When::Event(event) => ("only-when", format!("when {event}")),
            When::FromSize(size) | When::FullSize(size) => match size {
                Maze::CONTEST_SIZE => ("only-from-size", format!("at N = {size}")),
                _ => ("only-from-size", format!("from N = {size}")),
            },
        };
        let (failing, mazes) = (grouped(self.failing), amount(self.of, "such maze"));
        let condition = format!("It {fails} only {when}: on {failing} of {mazes}");
        if !matches!(self.when, When::FullSize(_)) {
            return Told::new(code, self.part, Supporting, condition);
        }
        Told::new("full-size-only", Part::Memory, Isolated, "It fails only on the largest mazes".into())
            .then("Look for an array or a buffer that is too small. A row needs room for 30 marks, a line end and a 0.".into())
            .shown_by(format!("{condition}."))
    }
}
