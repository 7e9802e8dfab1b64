//! Running cases against a decoder.

mod against;
mod case;
pub(crate) mod computed;
mod control;
mod explain;
mod factors;
mod fingerprint;
mod format;
mod fuzz;
mod hangs;
mod integers;
mod invariance;
pub(crate) mod jobs;
mod judge;
mod known;
mod log;
pub(crate) mod observe;
mod options;
mod prompts;
pub(crate) mod question;
mod runner;
mod served;
mod server;
mod session;
mod shrink;
mod stages;
mod sums;
mod twins;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

pub(crate) use explain::explain;
pub use fingerprint::fingerprint;
pub use fuzz::{FuzzPlan, fuzz};
use hangs::Hangs;
pub use known::KnownFailures;
pub use log::{LogReport, score_log};
pub use options::{Options, Progress};
use runner::Runner;
use samebits_protocol::Decoder;
pub use server::Forecast;
pub(crate) use session::Session;

use crate::selection::LeftOut;
use crate::{Case, CaseResult, Error, Outcome, Report, Suite};

/// Starts a decoder.
pub(crate) type Factory<'a> = dyn Fn() -> Box<dyn Decoder> + 'a;

type SharedFactory<'a> = dyn Fn() -> Box<dyn Decoder> + Sync + 'a;

/// What one job may take: its threads with their heaps, our engine with the case's model, and the
/// records that it judges.
fn job_bytes(suite: &Suite, case: &Case, options: &Options) -> usize {
    match case.vector.input.models().all(|model| suite.models.is_tiny(model)) {
        true => 384 << 20,
        // Every stage of a long decode.
        false if case.opt_in && options.approximate => 2560 << 20,
        false => 1280 << 20,
    }
}

/// Runs the selected cases. `decoder` is called once for each job, on that job's thread.
pub fn check(
    suite: &Suite,
    decoder: &(dyn Fn() -> Box<dyn Decoder> + Sync),
    options: &Options,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report, Error> {
    run(suite, (None, decoder), options, progress)
}

/// Holds `decoder` to the answers of `against`, and neither to the spec's.
pub fn check_against(
    suite: &Suite,
    [against, decoder]: [&SharedFactory; 2],
    options: &Options,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report, Error> {
    run(suite, (Some(against), decoder), &Options { strict: true, ..options.clone() }, progress)
}

fn run(
    suite: &Suite,
    (against, decoder): (Option<&SharedFactory>, &SharedFactory),
    options: &Options,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report, Error> {
    let start = Instant::now();
    let cases = suite.cases();
    let left_out = options.selection.left_out(suite, &cases)?;
    let selected: Vec<&Case> = cases
        .iter()
        .zip(&left_out)
        .filter(|(_, why)| why.is_none())
        .map(|(case, _)| case)
        .collect();

    let bytes = selected.iter().map(|case| job_bytes(suite, case, options)).max().unwrap_or(1);
    let wanted = options.jobs.min(selected.len());
    let jobs = jobs::fitting_in_memory(wanted, bytes);
    if jobs < wanted {
        let warning = format!("the memory limit leaves room for {jobs} of the {wanted} jobs");
        progress(Progress { warning: Some(&warning), ..Progress::new(0, selected.len(), "") });
    }

    let hangs = Mutex::new(Hangs::default());
    let hangs = || hangs.lock().unwrap_or_else(PoisonError::into_inner);
    let going = || !options.cancel.load(Relaxed);
    let run = |runner: &mut Runner, index: usize| {
        let case = going().then_some(selected[index])?;
        let now = Progress::new(index, selected.len(), &case.name);
        progress(now);
        if let Some(why) = hangs().give_up_on(case) {
            return Some(CaseResult::new(case, Outcome::NotRun, &why));
        }
        let result = match runner {
            Runner::One(session) => session.run(case),
            Runner::Two(builds) => builds.run(case),
        };
        // A time-out that the user has listed must not cost the cases after it.
        if result.outcome != Outcome::TimedOut || !options.known_failures.lists(case) {
            hangs().note(&result);
        }
        if result.outcome == Outcome::TimedOut {
            progress(Progress {
                warning: Some(&format!("{}: {}", case.name, result.message)),
                ..now
            });
        }
        // An interruption kills the decoder, which is not its fault.
        Some(result).filter(|_| going())
    };

    let of_builds = options.of_builds();
    let against = || against.map(|it| it as &Factory);
    let recognised = Arc::default();
    let runner = || {
        let mut runner = Runner::new(suite, (against(), decoder), [options, &of_builds]);
        if let Runner::One(session) = &mut runner {
            session.recognised = Arc::clone(&recognised);
        }
        runner
    };
    let mut first = runner();
    let greeting = first.greet()?;
    let finished = match greeting {
        Ok(_) => jobs::share_out(selected.len(), jobs, (&mut first, runner), run),
        Err(_) => Vec::new(),
    };
    let stopped = if greeting.is_ok() { "the run was interrupted" } else { "the handshake failed" };
    let mut finished = finished.into_iter();
    let result = |(case, why): (&Case, Option<LeftOut>)| match why {
        Some(why) => CaseResult::left_out(case, why),
        None => finished
            .next()
            .flatten()
            .unwrap_or_else(|| CaseResult::new(case, Outcome::NotRun, stopped)),
    };
    let mut results: Vec<CaseResult> = cases.iter().zip(left_out).map(result).collect();
    against::discount_canned(&mut results);
    let stale = options.known_failures.apply(&mut results);

    let greeting = greeting.map(|hello| first.as_seen(hello));
    let mut report = Report::new(suite, options.demands(), greeting, results, stale);
    let diagnoses = !options.skip_diagnosis && going() && report.decoder.is_some();
    match &mut first {
        Runner::Two(builds) => {
            report.compare(builds.hellos.clone(), options.demands());
            let bench = diagnoses.then(|| first.bench(against(), decoder));
            explain::explain_builds(bench, &mut report, progress);
        }
        Runner::One(session) if diagnoses => explain(session, decoder, &mut report, progress),
        Runner::One(_) => {}
    }
    if let Runner::One(session) = &first {
        report.tokens = session.decoder.tokens_used();
    }
    report.seconds = start.elapsed().as_secs_f64();
    Ok(report)
}
