//! Sharing work among threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::Builder;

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
        // The work of a thread that cannot be started falls to the rest.
        let start = |_| Builder::new().spawn_scoped(scope, || job(&mut theirs())).ok();
        let others: Vec<_> = (1..jobs.min(count)).map_while(start).collect();
        let mut results = job(mine);
        for other in others {
            results.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// How many of `jobs` fit under the limits on this process's memory, if each takes `bytes`. An
/// allocation that fails later on would abort the run. Memory that is only reserved costs nothing.
pub fn fitting_in_memory(jobs: usize, bytes: usize) -> usize {
    let reserve = |_| {
        let mut memory = Vec::<u8>::new();
        memory.try_reserve_exact(bytes).ok().map(|()| std::hint::black_box(memory))
    };
    (0..jobs).map_while(reserve).collect::<Vec<_>>().len().max(1)
}
