//! Running cases against a decoder.

mod approximate;
mod explain;
mod invariance;
mod jobs;
mod judge;
mod known;
pub(crate) mod observe;
mod selection;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

pub(crate) use explain::explain;
pub use jobs::in_parallel;
pub(crate) use judge::Session;
pub use known::KnownFailures;
use samebits_protocol::{Decoder, Failure};
pub(crate) use selection::OTHER_SHARD;
pub use selection::{Selection, Shard};

use crate::{Case, CaseResult, Error, Level, Outcome, Report, Suite};

/// How to run. The default is every case that is not opt-in, bit for bit.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Which cases.
    pub selection: Selection,
    /// Levels that must be reached.
    pub require: Vec<Level>,
    /// Whether an optional case can fail the run.
    pub strict: bool,
    /// Accept differences that rounding explains. This is not conformance.
    pub approximate: bool,
    /// Leave failures undiagnosed.
    pub skip_diagnosis: bool,
    /// Cases that are expected to go wrong.
    pub known_failures: KnownFailures,
    /// For each request. `None` allows 30 s, and more for a large model.
    pub timeout: Option<Duration>,
    /// How many decoders to run at once; 0 counts as 1.
    pub jobs: usize,
    /// Once set, the remaining cases are not run.
    pub cancel: Arc<AtomicBool>,
}

/// Where a run has got to.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// Steps finished.
    pub done: usize,
    /// Steps in all.
    pub total: usize,
    /// The step that is starting.
    pub now: &'a str,
    /// Something that should not wait for the report.
    pub warning: Option<&'a str>,
}

impl<'a> Progress<'a> {
    /// `done` of `total` steps, with `now` starting.
    #[doc(hidden)]
    pub fn new(done: usize, total: usize, now: &'a str) -> Self {
        Progress { done, total, now, warning: None }
    }
}

/// Runs the selected cases. `decoder` is called once for each job, on that job's thread.
pub fn check(
    suite: &Suite,
    decoder: &(dyn Fn() -> Box<dyn Decoder> + Sync),
    options: &Options,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report, Error> {
    let start = Instant::now();
    let cases = suite.cases();
    let left_out = options.selection.left_out(&cases)?;
    let selected: Vec<&Case> = cases
        .iter()
        .zip(&left_out)
        .filter(|(_, why)| why.is_none())
        .map(|(case, _)| case)
        .collect();

    let going = || !options.cancel.load(Relaxed);
    let run = |session: &mut Session, index: usize| {
        let case = going().then_some(selected[index])?;
        let now = Progress::new(index, selected.len(), &case.name);
        progress(now);
        let result = session.run(case);
        if result.outcome == Outcome::TimedOut {
            // At half a minute each, the report may be hours away.
            progress(Progress {
                warning: Some(&format!("{}: {}", case.name, result.message)),
                ..now
            });
        }
        // An interruption kills the decoder, which is not its fault.
        Some(result).filter(|_| going())
    };

    let session = || Session::new(suite, options, decoder());
    let mut first = session();
    let greeting = first.greet();
    if let Err(Failure::Error(cannot_start)) = &greeting {
        return Err(Error::Unavailable(cannot_start.clone()));
    }
    let finished = match greeting {
        Ok(_) => jobs::share_out(selected.len(), options.jobs, (&mut first, session), run),
        Err(_) => Vec::new(),
    };
    let stopped = if greeting.is_ok() { "the run was interrupted" } else { "the handshake failed" };
    let mut finished = finished.into_iter();
    let result = |(case, why): (&Case, Option<&str>)| match why {
        Some(why) => CaseResult::left_out(case, why),
        None => finished
            .next()
            .flatten()
            .unwrap_or_else(|| CaseResult::new(case, Outcome::NotRun, stopped)),
    };
    let mut results: Vec<CaseResult> = cases.iter().zip(left_out).map(result).collect();
    let stale = options.known_failures.apply(&mut results);

    let mut report = Report::new(
        suite,
        options,
        greeting.map_err(|failure| (failure, first.decoder.take_log())),
        results,
        stale,
    );
    if !options.skip_diagnosis && going() {
        explain(&mut first, &mut report, progress);
    }
    report.seconds = start.elapsed().as_secs_f64();
    Ok(report)
}
