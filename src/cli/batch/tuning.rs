//! The knobs that tests turn.

use fearless_simd::Level;

/// Bounds the memory, since each thread adds a block.
const MOST_THREADS: usize = 16;

/// Small enough to stay in a core's own cache from reading to playing.
const BLOCK_SIZE: usize = 1 << 18;

#[derive(Clone, Copy)]
pub(crate) struct Tuning {
    pub(super) level: Level,
    pub(super) threads: usize,
    pub(super) block_size: usize,
    /// Threads start after this many bytes, so that a small input does not pay for them.
    pub(super) threads_after: u64,
}

impl Default for Tuning {
    fn default() -> Self {
        let threads = crate::suite::parallel::cores().min(MOST_THREADS);
        Self { level: Level::new(), threads, block_size: BLOCK_SIZE, threads_after: 1 << 17 }
    }
}
