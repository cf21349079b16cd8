//! Shares jobs out among threads.

use std::num::NonZero;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// The result of `job` for each number below `count`, in order.
pub(crate) fn side_by_side<T: Send + Sync>(
    count: usize,
    threads: usize,
    job: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    let (results, next) =
        (Vec::from_iter((0..count).map(|_| OnceLock::new())), AtomicUsize::new(0));
    let work = || loop {
        let at = next.fetch_add(1, Ordering::Relaxed);
        let Some(result) = results.get(at) else { break };
        result.get_or_init(|| job(at));
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(count) {
            // If no more threads can start, this one does their share.
            thread::Builder::new().spawn_scoped(scope, work).ok();
        }
        work();
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}
