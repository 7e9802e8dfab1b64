//! Sharing work among threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The result of `work` for each number below `count`, in order, from up to `jobs` threads.
///
/// The caller's thread works with `mine`. Each other has a state from `theirs`, which never leaves
/// it: a decoder need not be `Send`.
pub fn share_out<S, T: Send>(
    count: usize,
    jobs: usize,
    (mine, theirs): (&mut S, impl Fn() -> S + Sync),
    work: impl Fn(&mut S, usize) -> T + Sync,
) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let job = |state: &mut S| -> Vec<(usize, T)> {
        let claim = || Some(next.fetch_add(1, Relaxed)).filter(|&index| index < count);
        std::iter::from_fn(claim).map(|index| (index, work(state, index))).collect()
    };
    let mut results = std::thread::scope(|scope| {
        let others: Vec<_> =
            (1..jobs.min(count)).map(|_| scope.spawn(|| job(&mut theirs()))).collect();
        let mut results = job(mine);
        for other in others {
            results.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// The same for work without a state.
pub fn in_parallel<T: Send>(count: usize, jobs: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    share_out(count, jobs, (&mut (), || ()), |(), index| work(index))
}
