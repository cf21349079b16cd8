//! The input as a series of blocks whose tidy cases are already solved.

use std::fs::File;
use std::io::{self, BufRead, Read};

use fearless_simd::Level;

use super::Tuning;
use super::lanes::{WINDOW, solve_block};
use super::tidy::Tidy;
use super::workers::Workers;
use crate::format::decode::Decoded;

/// The most that the reader reads at once itself. A whole block would hold up the threads' start.
const OWN_READ: u64 = 1 << 16;

pub(crate) struct Source {
    pub(super) stream: Decoded<Box<dyn Read + Send>>,
    /// A second handle on what the stream reads, where there is one.
    pub(super) file: Option<File>,
}

impl From<File> for Source {
    fn from(file: File) -> Self {
        Self { file: file.try_clone().ok(), stream: Decoded::new(Box::new(file)) }
    }
}

/// Enough to finish any tidy case that starts in a block.
const OVERLAP: usize = 1024;

pub(super) struct Block {
    bytes: Vec<u8>,
    pub length: usize,
    /// How many bytes of the next block follow this one's own.
    overlap: usize,
    pub solved: Vec<Tidy>,
}

impl Block {
    pub fn new(size: usize) -> Self {
        Self { bytes: vec![0; size + OVERLAP + WINDOW], length: 0, overlap: 0, solved: Vec::new() }
    }

    /// Calls `read` once, so as never to wait for more input than there is.
    pub fn fill(&mut self, mut read: impl FnMut(&mut [u8]) -> io::Result<usize>) -> io::Result<()> {
        self.fill_with_overlap(|buffer| {
            let size = buffer.len() - OVERLAP;
            read(&mut buffer[..size])
        })
    }

    /// Reads a little of the next block too, so that no tidy case is lost between the two.
    pub fn fill_with_overlap(
        &mut self,
        mut read: impl FnMut(&mut [u8]) -> io::Result<usize>,
    ) -> io::Result<()> {
        let size = self.bytes.len() - OVERLAP - WINDOW;
        let read = loop {
            match read(&mut self.bytes[..size + OVERLAP]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => break read,
            }
        };
        let total = *read.as_ref().unwrap_or(&0);
        (self.length, self.overlap) = (total.min(size), total.saturating_sub(size));
        self.solved.clear();
        read.map(drop)
    }

    pub fn solve(&mut self, level: Level) {
        solve_block(level, &self.bytes, self.length + self.overlap, &mut self.solved);
    }
}

pub(super) struct Blocks<'a> {
    block: Block,
    /// How far the block has been read, in bytes and in solved cases.
    at: usize,
    next_solved: usize,
    /// The source, until the workers take it over.
    source: Option<Source>,
    workers: Option<Workers>,
    read_so_far: u64,
    tuning: Tuning,
    solves: bool,
    before_waiting: &'a dyn Fn() -> io::Result<()>,
}

impl<'a> Blocks<'a> {
    /// Unless it `solves`, this is no more than a buffer.
    pub fn new(
        source: Source,
        tuning: Tuning,
        solves: bool,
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
            solves,
            before_waiting,
        }
    }

    /// Consumes the solved cases that follow one another from exactly here.
    pub fn take_solved(&mut self) -> &[Tidy] {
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
        if self.solves && self.read_so_far >= self.tuning.threads_after && self.workers.is_none() {
            self.workers = Workers::start(&mut self.source, self.tuning);
        }
        // Solved cases may have reached into the overlap.
        (self.at, self.next_solved) = (self.at - self.block.length, 0);
        match (&mut self.source, &mut self.workers) {
            (Some(source), _) => {
                self.block.fill(|buffer| source.stream.by_ref().take(OWN_READ).read(buffer))?;
                self.read_so_far += self.block.length as u64;
                if self.solves {
                    self.block.solve(self.tuning.level);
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
        Ok(&self.block.bytes[self.at..self.block.length])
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
