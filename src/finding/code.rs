//! Findings that come with a line of the source: a sanitizer's, an exception, or a habit.

use super::Strength::{InSource, Incidental, Observed};
use super::{Part, Told};
use crate::format::{clipped, cut_at_space, visible};

/// Each text is in the words of a sanitizer, a program or its source. An exception `is_misread` if
/// it comes from reading what is not there, or not a number.
#[derive(Clone)]
pub(crate) enum Code {
    BadIndex(String),
    BadContainerIndex,
    BadAccess { is_write: bool, name: String },
    OutOfStack,
    Undefined(String),
    Exception { name: String, words: String, is_misread: bool },
    UsesFile { name: String, writes: bool, can_guard: bool },
}

pub(super) const STACK_ADVICE: &str = "Look for endless recursion, or a huge local array.";

impl Code {
    pub fn is_from_a_sanitizer(&self) -> bool {
        !matches!(self, Self::Exception { .. } | Self::UsesFile { .. })
    }

    pub(super) fn told(&self) -> Told {
        let fault = |code, point: &str| Told::new(code, Part::Memory, Incidental, point.into());
        let because =
            |code, point, cause: String| fault(code, point).in_full(format!("{point}: {cause}."));
        let out_of_bounds = |cause| because("out-of-bounds", "It goes out of bounds", cause);
        match self {
            Self::BadIndex(words) => out_of_bounds(quoted(words)),
            Self::BadContainerIndex => {
                out_of_bounds("an index lies outside a vector or a string".into())
            }
            Self::BadAccess { is_write, name } => {
                let access = if *is_write { "a write" } else { "a read" };
                out_of_bounds(format!("{access}, which the sanitizer calls {}", quoted(name)))
            }
            Self::OutOfStack => {
                fault("out-of-stack", "It runs out of stack").then(STACK_ADVICE.into())
            }
            Self::Undefined(words) => {
                because("undefined-behaviour", "It has undefined behaviour", quoted(words))
            }
            Self::Exception { name, words, is_misread } => {
                let part = if *is_misread { Part::Input } else { Part::Memory };
                Told::new("exception", part, Observed, format!("It stops with {}", quoted(name)))
                    .in_full(format!("It stops with `{}`.", quoted(words)))
            }
            Self::UsesFile { name, writes, can_guard } => {
                let (code, part, verb) = match writes {
                    true => ("writes-a-file", Part::Output, "writes"),
                    false => ("reads-a-file", Part::Input, "reads"),
                };
                let name = clipped(&visible(name.as_bytes()), 40);
                let or = if *can_guard { ", or put it under #ifndef ONLINE_JUDGE" } else { "" };
                Told::new(code, part, InSource, format!("It {verb} a file")).in_full(format!(
                    "It {verb} the file {name}, but a judge uses standard input and output. Take that line out{or}."
                ))
            }
        }
    }
}

fn quoted(words: &str) -> String {
    cut_at_space(&visible(words.trim().as_bytes()), 110)
}
