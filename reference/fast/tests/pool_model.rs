//! The thread pool under loom, which tries the interleavings of its threads and the values that
//! each atomic load may see. It fails on a data race, and on a thread that waits for ever.
#![allow(unsafe_code)]

#[allow(dead_code)]
#[path = "../src/pool.rs"]
mod pool;

mod sync {
    pub use loom::cell::UnsafeCell;
    pub use loom::hint::spin_loop;
    pub use loom::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
    pub use loom::thread;

    // A worker sleeps as soon as it finds nothing to do, so that every run has to wake it.
    pub const SPINS: u32 = 1;
    pub const SPINS_AND_YIELDS: u32 = 1;
}

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use loom::cell::Cell;
use pool::Pool;

/// Plain memory, on which loom reports any two accesses that the pool does not put in order.
struct Counts([Cell<u32>; 3]);

// SAFETY: each task touches its own count, and loom checks that no two accesses race.
unsafe impl Sync for Counts {}

impl Counts {
    fn new() -> Counts {
        Counts([0; 3].map(Cell::new))
    }

    fn add(&self, task: usize, amount: u32) {
        self.0[task].set(self.0[task].get() + amount);
    }

    fn all(&self) -> [u32; 3] {
        self.0.each_ref().map(Cell::get)
    }
}

/// Tries every schedule in which running threads are interrupted at most this often.
fn explore(preemptions: usize, test: fn()) {
    let mut model = loom::model::Builder::new();
    model.preemption_bound = Some(preemptions);
    model.check(test);
}

#[test]
fn every_task_runs_once_per_job() {
    explore(3, || {
        let (mut pool, counts) = (Pool::new(2), Counts::new());
        pool.run(3, |task| counts.add(task, 1));
        assert_eq!(counts.all(), [1; 3]);
        pool.run(2, |task| counts.add(task, 10));
        assert_eq!(counts.all(), [11, 11, 1]);
    });
}

#[test]
fn two_workers_steal_from_each_other() {
    explore(2, || {
        let (mut pool, counts) = (Pool::new(3), Counts::new());
        pool.run(3, |task| counts.add(task, 1));
        assert_eq!(counts.all(), [1; 3]);
    });
}

#[test]
fn a_panic_reaches_the_caller_and_the_pool_goes_on() {
    explore(2, || {
        let (mut pool, counts) = (Pool::new(2), Counts::new());
        let job = |task| {
            if task == 1 {
                resume_unwind(Box::new(()))
            }
        };
        assert!(catch_unwind(AssertUnwindSafe(|| pool.run(2, job))).is_err());
        pool.run(3, |task| counts.add(task, 1));
        assert_eq!(counts.all(), [1; 3]);
    });
}
