//! Solves a stream of cases about as fast as it can be read.
//!
//! The input is read in blocks, on all cores once it proves large. Whoever reads a block looks in
//! it for cases that are written in a usual way ([`finder`]), and plays them 32 at a time, one to a
//! vector lane ([`lanes`]).
//!
//! That is only a guess at how the text divides into cases, made without knowing what came before.
//! The plain reader still walks the whole input and has the last word. When it is about to read a
//! size just where a solved case starts, it takes that answer and skips the text:
//!
//! ```text
//! 2↵EW↵WN↵  1↵E↵   2↵e e↵e e↵  1↵N↵   2↵EE↵EX↵
//! taken     taken  plain       taken  plain, and an error
//! ```
//!
//! So every warning and error comes from the plain reader, and is the same either way. A found case
//! costs well under a tenth of a plain one; `docs/performance.md` has the figures.

mod block;
mod blocks;
mod finder;
mod lanes;
mod printer;
mod source;
#[cfg(test)]
mod tests;
mod tuning;
mod workers;

use std::cell::RefCell;
use std::io::{self, Write};

use blocks::Blocks;
pub(crate) use printer::AnswerFormat;
use printer::Printer;
pub(crate) use source::Feed;
pub(crate) use tuning::Tuning;

use crate::problem::format::Cases;
use crate::{Maze, ReadError, Rules, Warning};

/// Why not every case was answered. The answers before it are written.
#[derive(Debug)]
pub(crate) enum Stop {
    Read(ReadError),
    Write(io::Error),
    /// The rules have no answer for a maze of this case's size.
    TooLarge {
        case: u64,
        size: usize,
    },
}

pub(crate) struct Solver<'a> {
    pub rules: &'a Rules,
    pub format: AnswerFormat,
    pub stop_at_zero: bool,
    pub tuning: Tuning,
}

impl Solver<'_> {
    pub fn solve(
        &self,
        source: Feed,
        out: &mut dyn Write,
        mut warn: impl FnMut(Warning),
    ) -> Result<(), Stop> {
        let printer = RefCell::new(Printer::new(self.format, self.rules.limit(), out));
        let flush = || printer.borrow_mut().flush();
        let limit = self.rules.is_statement().then_some(self.rules.limit());
        let mut cases =
            Cases::new(Blocks::new(source, self.tuning, limit, &flush), self.stop_at_zero);
        let read = loop {
            let maze = match take_solved(&mut cases, &printer) {
                Ok(true) => continue,
                Ok(false) => cases.next(),
                Err(error) => Some(Err(error.into())),
            };
            for warning in cases.take_warnings() {
                flush().ok();
                warn(warning);
            }
            match maze {
                Some(Ok(maze)) if let Err(stop) = self.answer(&maze, &mut printer.borrow_mut()) => {
                    break Err(stop);
                }
                Some(Ok(_)) => {}
                Some(Err(error)) => break Err(Stop::Read(error)),
                None => break Ok(()),
            }
        };
        // A failed write also fails the next read, and is the true cause.
        printer.borrow_mut().finish().map_err(Stop::Write).and(read)
    }

    fn answer(&self, maze: &Maze, printer: &mut Printer) -> Result<(), Stop> {
        if maze.size() > self.rules.max_size() {
            return Err(Stop::TooLarge { case: printer.next_case(), size: maze.size() });
        }
        printer.print(maze.size(), self.rules.outcome(maze));
        Ok(())
    }
}

/// Prints the solved cases that start where the reader stands, and says whether there were any.
fn take_solved(cases: &mut Cases<Blocks>, printer: &RefCell<Printer>) -> io::Result<bool> {
    let Some(blocks) = cases.source_at_size()? else { return Ok(false) };
    let solved = blocks.take_solved();
    printer.borrow_mut().print_solved(solved);
    let (count, lines) =
        (solved.len() as u64, solved.iter().map(|case| u64::from(case.lines)).sum());
    if count > 0 {
        cases.pass(count, lines);
    }
    Ok(count > 0)
}
