//! What many cores could give, projected from the work that does not divide among them.
//!
//! A pass is a series of jobs. Each is timed on one thread, and taken to last as long as the greatest
//! share of its tasks, plus the wait for the threads. What lies between the jobs is serial. Memory is
//! taken to keep up.

use std::time::{Duration, Instant};

use samebits_fast::Fast;
use serde::Serialize;

use super::Error;

/// The numbers of threads that are projected.
pub const PROJECTED_THREADS: [usize; 4] = [16, 32, 64, 128];

/// A projection, and not a measurement.
#[derive(Clone, Debug, Serialize)]
pub struct Projection {
    /// A permanent key.
    pub name: &'static str,
    /// The share of one thread's time that is not divided at all.
    pub serial_share: f64,
    /// How often the threads wait for one another, for each token.
    pub waits_per_token: f64,
    /// The speed over that of one thread, for each of [`PROJECTED_THREADS`]. The first figure holds if
    /// each further thread adds the wait for one, and the second if they are all waited for at once.
    pub speed_ups: Vec<[f64; 2]>,
}

/// The time of `jobs` on so many threads, without the waits. Each has its number of tasks, and its time
/// on one thread.
fn shared_time(jobs: &[(usize, Duration)], threads: usize) -> f64 {
    let time = |&(tasks, time): &(usize, Duration)| {
        time.as_secs_f64() * tasks.div_ceil(threads) as f64 / tasks as f64
    };
    jobs.iter().map(time).sum()
}

/// `work` takes so many `tokens`.
pub fn project(
    fast: &mut Fast,
    (name, tokens): (&'static str, usize),
    wait: Duration,
    work: impl Fn(&mut Fast) -> Result<(), Error>,
) -> Result<Projection, Error> {
    let mut projection =
        Projection { name, serial_share: 1.0, waits_per_token: 0.0, speed_ups: Vec::new() };
    // The first time pays for the buffers.
    work(fast)?;
    for threads in PROJECTED_THREADS {
        let mut done = Ok(Duration::ZERO);
        let mut jobs = fast.time_jobs(threads, |fast| {
            let start = Instant::now();
            done = work(fast).map(|()| start.elapsed());
        });
        jobs.retain(|&(tasks, _)| tasks > 1);
        let whole = done?.as_secs_f64();
        let serial = whole - shared_time(&jobs, 1);
        let waits = [jobs.iter().map(|job| job.0.min(threads) - 1).sum(), jobs.len()];
        let time =
            |waits: usize| serial + shared_time(&jobs, threads) + wait.as_secs_f64() * waits as f64;
        projection.speed_ups.push(waits.map(|waits| whole / time(waits)));
        projection.serial_share = projection.serial_share.min(serial / whole);
        projection.waits_per_token = jobs.len() as f64 / tokens as f64;
    }
    Ok(projection)
}

#[test]
fn a_job_lasts_as_long_as_its_greatest_share() {
    let seconds = Duration::from_secs;
    let jobs = [(32, seconds(32)), (17, seconds(17)), (2, seconds(6))];
    assert_eq!(shared_time(&jobs, 16), 2.0 + 2.0 + 3.0);
    assert_eq!(shared_time(&jobs, 1), 55.0);
}
