//! The problem's text formats: input read forgivingly or strictly, and input written.

mod answer;
pub mod decode;
mod error;
mod heading;
mod reader;
mod scanner;
mod strict;

pub use answer::answers_text;
pub use answer::{ANSWER_OPENING, answer_closing};
pub use error::Excerpt;
pub use error::{FormatError, ReadError, Warning};
pub use reader::{Cases, Reader};
pub use strict::validate;

use crate::problem::maze::Maze;

/// The line that closes an input.
pub(crate) const CLOSING_LINE: &str = "0\n";

/// One case in the contest's format.
pub(crate) fn case_text(maze: &Maze) -> String {
    let mut text = format!("{}\n", maze.size()).into_bytes();
    text.reserve(maze.marks().len() + maze.size());
    for row in maze.marks().chunks(maze.size()) {
        text.extend(row.iter().map(|mark| mark.letter() as u8));
        text.push(b'\n');
    }
    String::from_utf8(text).expect("it is ASCII")
}

/// A whole input in the contest's format.
pub(crate) fn input_text(mazes: &[Maze]) -> String {
    mazes.iter().map(case_text).collect::<String>() + CLOSING_LINE
}
