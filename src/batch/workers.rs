//! Threads that read and solve blocks ahead of the reader, who gets them back in order.
//!
//! A fixed number of blocks goes round, which bounds the memory. The threads are never joined: one
//! may be waiting on a pipe for input that no longer matters.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::{mem, thread};

use super::Tuning;
use super::blocks::{Block, Source};
use crate::os;

/// Blocks beyond one for each thread, so that none has to wait for the reader.
pub(super) const SPARE_BLOCKS: usize = 2;

type Filled = (Block, io::Result<()>);

pub(super) struct Workers {
    emptied: Sender<Block>,
    filled: Receiver<(u64, Filled)>,
    /// Blocks that were ready before their turn.
    early: BTreeMap<u64, Filled>,
    next: u64,
    /// A file's first short block is its last: text that is appended later would leave a gap.
    full_length: Option<usize>,
    has_ended: bool,
}

/// What the threads take turns at.
struct Queue {
    emptied: Receiver<Block>,
    next: u64,
    source: Option<Source>,
}

impl Workers {
    /// Takes the source, unless no thread will start.
    pub fn start(source: &mut Option<Source>, tuning: Tuning) -> Option<Self> {
        let file = Arc::new(plain_file(source.as_ref()?));
        let ((emptied, to_fill), (done, filled)) = (channel(), channel());
        let queue = Arc::new(Mutex::new(Queue { emptied: to_fill, next: 0, source: None }));
        let spawn = |_: &usize| {
            let (queue, file, done) = (Arc::clone(&queue), Arc::clone(&file), done.clone());
            thread::Builder::new()
                .spawn(move || work(&queue, file.as_ref().as_ref(), &done, tuning))
                .is_ok()
        };
        // The threads wait for this lock, and so for the source.
        let mut waiting = queue.lock().expect("no holder panics");
        let started = (0..tuning.threads).filter(spawn).count();
        if started == 0 {
            return None;
        }
        waiting.source = source.take();
        for _ in 0..started + SPARE_BLOCKS {
            emptied.send(Block::new(tuning.block_size)).ok();
        }
        let full_length = file.is_some().then_some(tuning.block_size);
        Some(Self {
            emptied,
            filled,
            early: BTreeMap::new(),
            next: 0,
            full_length,
            has_ended: false,
        })
    }

    /// Takes a block that has been read, and puts the next in its place.
    pub fn exchange(&mut self, block: &mut Block) -> io::Result<()> {
        if self.has_ended {
            return block.fill(|_| Ok(0));
        }
        let (next, read) = loop {
            if let Some(filled) = self.early.remove(&self.next) {
                break filled;
            }
            let (number, filled) = self.filled.recv().expect("the threads outlive the reader");
            self.early.insert(number, filled);
        };
        self.next += 1;
        self.has_ended = self.full_length.is_some_and(|full| next.length < full);
        self.emptied.send(mem::replace(block, next)).ok();
        read
    }
}

/// The file and the place reached in it, if all threads can read their own parts of it at once.
fn plain_file(source: &Source) -> Option<(File, u64)> {
    let mut file = source.file.as_ref()?.try_clone().ok()?;
    if !file.metadata().ok()?.is_file() {
        os::widen_pipe(&file);
        return None;
    }
    let position = file.stream_position().ok()?;
    source.stream.is_untouched().then_some((file, position))
}

/// Returns once the reader has gone.
fn work(
    queue: &Mutex<Queue>,
    file: Option<&(File, u64)>,
    done: &Sender<(u64, Filled)>,
    tuning: Tuning,
) -> Option<()> {
    loop {
        let mut turn = queue.lock().ok()?;
        let mut block = turn.emptied.recv().ok()?;
        let number = turn.next;
        turn.next += 1;
        let read = if let Some((file, start)) = file {
            drop(turn);
            block.fill(|buffer| {
                read_fully_at(file, buffer, start + number * tuning.block_size as u64)
            })
        } else {
            let stream = &mut turn.source.as_mut()?.stream;
            let read = block.fill(|buffer| stream.read(buffer));
            drop(turn);
            read
        };
        block.solve(tuning.level);
        done.send((number, (block, read))).ok()?;
    }
}

fn read_fully_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    let mut length = 0;
    while length < buffer.len() {
        match os::read_at(file, &mut buffer[length..], offset + length as u64)? {
            0 => break,
            more => length += more,
        }
    }
    Ok(length)
}
