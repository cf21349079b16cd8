//! Shares jobs out among threads.

use std::num::NonZero;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// The result of `job` for each number below `count`, in order.
pub(crate) fn side_by_side<T: Send>(
    count: usize,
    threads: usize,
    job: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    until(count, 0..threads.max(1), |_, at| job(at), |_| false)
}

/// The same with a thread for each of the `workers`, but no job starts after a result that `is_last`.
pub(crate) fn until<W: Send, T: Send>(
    count: usize,
    workers: impl IntoIterator<Item = W>,
    job: impl Fn(&mut W, usize) -> T + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Vec<T> {
    let (results, next) = (Mutex::new(Vec::new()), AtomicUsize::new(0));
    let work = &|mut worker: W| {
        while let at = next.fetch_add(1, Ordering::Relaxed)
            && at < count
        {
            let result = job(&mut worker, at);
            if is_last(&result) {
                next.store(count, Ordering::Relaxed);
            }
            results.lock().expect("no holder panics").push((at, result));
        }
    };
    thread::scope(|scope| {
        let mut workers = workers.into_iter().take(count);
        let own = workers.next();
        for worker in workers {
            // If no more threads can start, this one does their share.
            thread::Builder::new().spawn_scoped(scope, move || work(worker)).ok();
        }
        own.into_iter().for_each(work);
    });
    let mut results = results.into_inner().expect("no holder panics");
    results.sort_unstable_by_key(|&(at, _)| at);
    results.into_iter().map(|(_, result)| result).collect()
}
