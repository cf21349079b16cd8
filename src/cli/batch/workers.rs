//! Threads that read and solve blocks ahead of the reader, who gets them back in order.
//!
//! A fixed number of blocks goes round, which bounds the memory. The threads are never joined: one
//! may be waiting on a pipe for input that no longer matters.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard};
use std::{mem, thread};

use super::block::Block;
use super::source::Feed;
use super::tuning::Tuning;
use crate::StepLimit;
use crate::system::os;

/// Blocks beyond one for each thread, so that none has to wait for the reader.
const SPARE_BLOCKS: usize = 4;

/// A block with its place in the input, and how its read went.
type Filled = (u64, (Block, io::Result<()>));

pub(super) struct Workers {
    shared: Arc<Shared>,
    emptied: Sender<Block>,
    filled: Receiver<Filled>,
    /// Blocks that were ready before their turn.
    early: BTreeMap<u64, (Block, io::Result<()>)>,
    next: u64,
    has_ended: bool,
}

struct Shared {
    queue: Mutex<Queue>,
    /// A file and where the workers start in it, if all can read their own parts of it at once.
    file: Option<(File, u64)>,
    tuning: Tuning,
    limit: StepLimit,
}

/// What the threads take turns at.
struct Queue {
    emptied: Receiver<Block>,
    next: u64,
    source: Option<Feed>,
}

impl Workers {
    /// Takes the source, unless it needs a thread and none will start.
    pub fn start(
        source: &mut Option<Feed>,
        read_so_far: u64,
        tuning: Tuning,
        limit: StepLimit,
    ) -> Option<Self> {
        let ((emptied, to_fill), (done, filled)) = (channel(), channel());
        let queue = Mutex::new(Queue { emptied: to_fill, next: 0, source: None });
        let file = source.as_mut()?.file.take().map(|(file, start)| (file, start + read_so_far));
        let shared = Arc::new(Shared { queue, file, tuning, limit });
        let spawn = |_: &usize| {
            let (shared, done) = (Arc::clone(&shared), done.clone());
            thread::Builder::new().spawn(move || shared.work(&done)).is_ok()
        };
        // The threads wait for this lock, and so for the source.
        let mut queue = shared.queue.lock().expect("no holder panics");
        let reader_helps = usize::from(shared.file.is_some());
        if reader_helps + (reader_helps..tuning.threads).filter(spawn).count() == 0 {
            return None;
        }
        queue.source = source.take();
        drop(queue);
        for _ in 0..tuning.threads + SPARE_BLOCKS {
            emptied.send(Block::new(tuning.block_size)).ok();
        }
        Some(Self { shared, emptied, filled, early: BTreeMap::new(), next: 0, has_ended: false })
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
            let filled = self.filled.try_recv().ok().or_else(|| self.shared.help());
            let (number, filled) =
                filled.or_else(|| self.filled.recv().ok()).expect("a thread has the block");
            self.early.insert(number, filled);
        };
        self.next += 1;
        // A file's first short block is its last: text that is appended later would leave a gap.
        self.has_ended = self.shared.file.is_some() && next.length < self.shared.tuning.block_size;
        self.emptied.send(mem::replace(block, next)).ok();
        read
    }
}

impl Shared {
    /// Returns once the reader has gone.
    fn work(&self, done: &Sender<Filled>) -> Option<()> {
        loop {
            let turn = self.queue.lock().ok()?;
            let block = turn.emptied.recv().ok()?;
            done.send(self.fill(block, turn)).ok()?;
        }
    }

    /// The reader fills a block rather than sleep. Not from a pipe, though: it might wait there
    /// while answers are ready.
    fn help(&self) -> Option<Filled> {
        let turn = self.file.as_ref().and_then(|_| self.queue.try_lock().ok())?;
        let block = turn.emptied.try_recv().ok()?;
        Some(self.fill(block, turn))
    }

    fn fill(&self, mut block: Block, mut turn: MutexGuard<Queue>) -> Filled {
        let number = turn.next;
        turn.next += 1;
        let read = if let Some((file, start)) = &self.file {
            drop(turn);
            let offset = start + number * self.tuning.block_size as u64;
            block.fill_from(offset, |buffer| read_fully_at(file, buffer, offset))
        } else {
            let stream = &mut turn.source.as_mut().expect("it is there before any block").stream;
            let read = block.fill(|buffer| stream.read(buffer));
            drop(turn);
            read
        };
        block.solve(self.tuning.level, self.limit);
        (number, (block, read))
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
