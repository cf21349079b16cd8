//! A piece of the input, with the answers to the cases that were found in it.

use std::io;

use fearless_simd::Level;

use super::finder::{FoundCase, ROW};
use super::lanes::solve_block;
use crate::StepLimit;

/// Enough to finish nearly any case that starts in a block.
const OVERLAP: usize = 2048;

const PAGE: usize = 4096;

pub(super) struct Block {
    room: Vec<u8>,
    /// Where in the room the text starts.
    start: usize,
    pub length: usize,
    /// How many bytes of the next block follow this one's own.
    overlap: usize,
    pub solved: Vec<FoundCase>,
}

impl Block {
    pub fn new(size: usize) -> Self {
        let room = vec![0; PAGE + size + OVERLAP + ROW];
        Self { room, start: 0, length: 0, overlap: 0, solved: Vec::new() }
    }

    pub fn text(&self) -> &[u8] {
        &self.room[self.start..][..self.length]
    }

    /// Calls `read` once, so as never to wait for more input than there is.
    pub fn fill(&mut self, mut read: impl FnMut(&mut [u8]) -> io::Result<usize>) -> io::Result<()> {
        self.fill_from(0, |buffer| {
            let size = buffer.len() - OVERLAP;
            read(&mut buffer[..size])
        })
    }

    /// Reads from `offset` in a file, and a little of the next block too, so that no case is lost
    /// between the two.
    pub fn fill_from(
        &mut self,
        offset: u64,
        mut read: impl FnMut(&mut [u8]) -> io::Result<usize>,
    ) -> io::Result<()> {
        // Some processors copy several times faster between equal places in two pages.
        self.start = (offset as usize).wrapping_sub(self.room.as_ptr().addr()) % PAGE;
        let size = self.room.len() - PAGE - OVERLAP - ROW;
        let read = loop {
            match read(&mut self.room[self.start..][..size + OVERLAP]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => break read,
            }
        };
        let total = *read.as_ref().unwrap_or(&0);
        (self.length, self.overlap) = (total.min(size), total.saturating_sub(size));
        self.solved.clear();
        read.map(drop)
    }

    pub fn solve(&mut self, level: Level, limit: StepLimit) {
        let bytes = &self.room[self.start..][..self.length + self.overlap + ROW];
        solve_block(level, limit, bytes, &mut self.solved);
    }
}
