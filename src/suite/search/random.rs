//! Random choices that are the same for a seed on every machine.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::problem::maze::{Direction, Maze};

/// Only the generator's raw words are promised to stay the same between its versions, so all
/// choices are derived from them here.
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// Each `stream` of a seed is independent of the others, so jobs can run in any order.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(stream);
        Self(generator)
    }

    /// A number in `0..bound`. Bounds here are small, so the bias is negligible.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub(crate) fn mark(&mut self) -> Direction {
        Direction::ALL[self.below(4)]
    }

    pub(crate) fn maze(&mut self, size: usize) -> Maze {
        Maze::from_fn(size, |_| self.mark())
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
