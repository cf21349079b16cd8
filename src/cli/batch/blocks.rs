//! The input as a series of blocks whose cases are already solved.

use std::io::{self, BufRead, Read};

use super::block::Block;
use super::finder::FoundCase;
use super::source::Feed;
use super::tuning::Tuning;
use super::workers::Workers;
use crate::StepLimit;

/// The most that the reader reads at once itself. A whole block would hold up the threads' start.
const OWN_READ: u64 = 1 << 16;

pub(super) struct Blocks<'a> {
    block: Block,
    /// How far the block has been read, in bytes and in solved cases.
    at: usize,
    next_solved: usize,
    /// The source, until the workers take it over.
    source: Option<Feed>,
    workers: Option<Workers>,
    read_so_far: u64,
    tuning: Tuning,
    limit: Option<StepLimit>,
    before_waiting: &'a dyn Fn() -> io::Result<()>,
}

impl<'a> Blocks<'a> {
    /// With no `limit` to solve by, this is no more than a buffer.
    pub fn new(
        source: Feed,
        tuning: Tuning,
        limit: Option<StepLimit>,
        before_waiting: &'a dyn Fn() -> io::Result<()>,
    ) -> Self {
        let block = Block::new(tuning.block_size);
        Self {
            block,
            at: 0,
            next_solved: 0,
            source: Some(source),
            workers: None,
            read_so_far: 0,
            tuning,
            limit,
            before_waiting,
        }
    }

    /// Consumes the solved cases that follow one another from exactly here.
    pub fn take_solved(&mut self) -> &[FoundCase] {
        let solved = &self.block.solved;
        let passed =
            solved[self.next_solved..].iter().take_while(|case| (case.start as usize) < self.at);
        let first = self.next_solved + passed.count();
        self.next_solved = first;
        while let Some(case) =
            solved.get(self.next_solved).filter(|case| case.start as usize == self.at)
        {
            self.at = case.end();
            self.next_solved += 1;
        }
        &solved[first..self.next_solved]
    }

    #[cold]
    fn advance(&mut self) -> io::Result<()> {
        (self.before_waiting)()?;
        if let Some(limit) = self.limit
            && self.read_so_far >= self.tuning.threads_after
            && self.workers.is_none()
        {
            self.workers = Workers::start(&mut self.source, self.read_so_far, self.tuning, limit);
        }
        // Solved cases may have reached into the overlap.
        (self.at, self.next_solved) = (self.at - self.block.length, 0);
        match (&mut self.source, &mut self.workers) {
            (Some(source), _) => {
                self.block.fill(|buffer| source.stream.by_ref().take(OWN_READ).read(buffer))?;
                self.read_so_far += self.block.length as u64;
                if let Some(limit) = self.limit {
                    self.block.solve(self.tuning.level, limit);
                }
                Ok(())
            }
            (None, workers) => {
                workers.as_mut().expect("they have the source").exchange(&mut self.block)
            }
        }
    }
}

impl BufRead for Blocks<'_> {
    #[inline]
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.at >= self.block.length {
            self.advance()?;
            if self.block.length == 0 {
                return Ok(&[]);
            }
        }
        Ok(&self.block.text()[self.at..])
    }

    fn consume(&mut self, amount: usize) {
        self.at += amount;
    }
}

impl Read for Blocks<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}
