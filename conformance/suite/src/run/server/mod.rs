//! The cases for a running server (`docs/servers.md`).
//!
//! Each changes one condition, and compares the replies with and without it. A difference is put down
//! to that condition only if the plain request still gets its old reply afterwards.
//! The cases of `--model` compare its replies with our engine's.

mod alone;
mod cache;
mod continuation;
mod control;
mod defaults;
mod draws;
mod forecast;
mod overlap;
mod questions;
mod records;
mod reference;
mod sampler;
mod scoring;
mod shrink;
mod stop;
mod template;
mod together;
mod visit;

pub use forecast::Forecast;
use samebits_diagnose::Cause;
use visit::{Difference, Halt, Visit};

use super::judge::Mismatch;
use super::session::{Session, Stop};
use crate::report::ServerFinding;
use crate::vectors::Trial;
use crate::{CaseResult, Explanation};

pub fn judge(session: &mut Session, trial: &Trial) -> Result<(), Stop> {
    let used = |session: &Session| session.decoder.tokens_used().map(|used| used.total());
    let before = used(session);
    let result = Visit::begin(session).and_then(|mut visit| run(&mut visit, trial));
    session.of_server.tokens =
        used(session).zip(before).map(|(now, before)| now.saturating_sub(before));
    result
}

fn run(visit: &mut Visit, trial: &Trial) -> Result<(), Stop> {
    let needs_template = match trial {
        Trial::Template { .. } | Trial::Stop { .. } => true,
        _ => trial.model().is_some() && visit.prompts.server.only_chats,
    };
    if needs_template && let Some(Err(why)) = &visit.session.suite.chat {
        return Err(Stop::not_run(why));
    }
    // Tokens that are spent on half a case show nothing.
    let needed = forecast::of_trial(trial, &visit.prompts);
    let used = visit.session.decoder.tokens_used().unwrap_or_default();
    if let Some(why) = used.lacks_room("it takes about", needed) {
        return Err(Stop::not_run(why));
    }
    let result = match *trial {
        Trial::Repeat => alone::repeat(visit),
        Trial::History => alone::history(visit),
        Trial::Stream => alone::stream(visit),
        Trial::Cache { shared } => cache::judge(visit, shared),
        Trial::Lengths { prompt_tokens } => alone::lengths(visit, prompt_tokens),
        Trial::Load { concurrency } => together::load(visit, concurrency),
        Trial::Chunks { prompt_tokens } => together::chunks(visit, prompt_tokens),
        Trial::Seed { concurrency } => together::seed(visit, concurrency),
        Trial::Reference { ref model } => reference::judge(visit, model),
        Trial::Template { ref model } => template::judge(visit, model),
        Trial::Stop { ref model } => stop::judge(visit, model),
        Trial::Defaults { ref model } => defaults::judge(visit, model),
    };
    match result {
        Ok(mut evidence) => {
            if trial.model().is_none() {
                control::require_dependence(visit)?;
                evidence.extend(visit.has_only_texts().then_some("; only tokens were compared"));
            }
            visit.session.of_server.evidence = Some(evidence);
            Ok(())
        }
        Err(Halt::Stop(stop)) => Err(stop),
        Err(Halt::Differs(difference)) => {
            let Difference { example, finding, .. } = controlled(visit, *difference);
            let ServerFinding { level, estimate, .. } =
                std::mem::take(&mut visit.session.of_server);
            visit.session.of_server = ServerFinding { level, estimate, ..finding };
            Err(Stop::fail(example))
        }
    }
}

/// The same difference, with a plainer trigger if its control shows one.
fn controlled(visit: &mut Visit, difference: Difference) -> Difference {
    let Some((request, earlier)) = &difference.control else { return difference };
    // Without a salt, the first may find the cache in any state.
    let first = visit.ask(request).map_err(Halt::from);
    let trigger = match first.and_then(|_| alone::steady_reply(visit, request)) {
        Err(Halt::Differs(_)) => alone::UNSTEADY,
        Ok(now) if Mismatch::between(earlier, &now).is_some() => alone::HISTORY,
        _ => return difference,
    };
    Difference::new(trigger, difference.example)
}

/// The failed cases, by their triggers.
pub fn explanations(failed: &[&CaseResult]) -> Vec<Explanation> {
    let mut found: Vec<Explanation> = Vec::new();
    for &result in failed {
        let Some(trigger) = &result.of_server.trigger else { continue };
        let what = result.case.name.split('/').nth(1).unwrap_or_default();
        let new = Explanation::new(what, &[result], None, Some(Cause::new(trigger, &[])));
        match found.iter_mut().find(|old| old.cause == new.cause) {
            Some(old) => old.absorb(new),
            None => found.push(new),
        }
    }
    found
}
