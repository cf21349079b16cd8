//! What the exceptions of all languages have in common.

use regex::Captures;

use crate::diagnose::finding::{CodeFault, Finding};
use crate::rules::Part;

/// `input_signs` are signs that it comes from reading what is not there, or not a number.
pub(super) fn exception(words: &str, input_signs: &[&str], line: Option<usize>) -> Finding {
    let name = words.split(':').next().unwrap_or(words).into();
    let has = |signs: &[&str]| signs.iter().any(|sign| words.contains(sign));
    let part = match () {
        () if has(input_signs) => Part::Input,
        () if has(&[
            "IndexError",
            "OutOfBounds",
            "out of bounds",
            "Recursion",
            "StackOverflow",
        ]) =>
        {
            Part::Memory
        }
        () => Part::Crash,
    };
    Finding { line, ..CodeFault::Exception { name, words: words.into(), part }.into() }
}

/// The line of a frame that has a place and a line, unless that place is in a library.
pub(crate) fn own_line(frame: &Captures, libraries: &[&str]) -> Option<usize> {
    frame[2].parse().ok().filter(|_| !libraries.iter().any(|library| frame[1].contains(library)))
}
