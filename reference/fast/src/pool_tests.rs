//! The pool on real threads. `tests/pool_model.rs` tries every interleaving of a few.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::pool::Pool;

#[test]
fn every_task_runs_once_per_job() {
    let mut pool = Pool::new(5);
    let mut counts = vec![0.0; 37];
    for _ in 0..2000 {
        pool.for_rows(&mut counts, 1, |_, count| count[0] += 1.0);
    }
    assert_eq!(counts, [2000.0; 37]);
}

#[test]
fn a_panic_reaches_the_caller_and_the_pool_goes_on() {
    let mut pool = Pool::new(3);
    let job = AssertUnwindSafe(|| pool.run(8, |task| assert_ne!(task, 6)));
    assert!(catch_unwind(job).is_err());
    let mut rows = [0.0; 4];
    pool.for_rows(&mut rows, 1, |row, out| out[0] = row as f32);
    assert_eq!(rows, [0.0, 1.0, 2.0, 3.0]);
}
