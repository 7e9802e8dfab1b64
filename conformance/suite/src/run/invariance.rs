//! §X7 and §12.4: a decoder against its own first answer.

use samebits_diagnose::{Judgement, Records};
use samebits_dump::variety;
use samebits_protocol::Capability;

use super::control;
use super::judge::{self, Disagreement, Standard};
use super::observe::Script;
use super::question::repeats;
use super::session::{Session, Stop};
use crate::vectors::{Prepared, Vary};

/// Shows `see` each sequence that must repeat an earlier answer: how it was asked, and both answers.
fn each_repeat(
    session: &mut Session,
    (vary, model, ids): (Vary, &Prepared, &[u32]),
    mut see: impl FnMut(&mut Session, String, &Script, [&Records; 2]) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let mut firsts = Vec::new();
    for (question, how) in repeats(vary, model, ids)? {
        let answer = session.ask(&question)?;
        let Some(how) = how else {
            firsts.extend_from_slice(answer.logits());
            continue;
        };
        for (index, (script, again)) in question.scripts().iter().zip(answer.logits()).enumerate() {
            let is_blank = |all: &Vec<f32>| control::has_lost_most(variety(all), all.len());
            if again.iter().any(|(place, it)| is_blank(it) && is_blank(&firsts[index][place])) {
                return Err(Stop::not_run(control::BLANK));
            }
            let how = if question.scripts().len() > 1 {
                format!("as sequence {index} of a batch, against alone")
            } else {
                how.clone()
            };
            see(session, format!("{how}: "), script, [&firsts[index], again])?;
        }
    }
    Ok(())
}

pub fn judge(session: &mut Session, vary: Vary, model: &Prepared, ids: &[u32]) -> Result<(), Stop> {
    let declares = |capability| session.hello.capabilities.contains(&capability);
    let is_inexact = declares(Capability::Batch) && !declares(Capability::InvariantBatch);
    if matches!(vary, Vary::Batch) && is_inexact && session.options.approximate {
        let judged = batch_within_rounding(session, model, ids)?;
        judge::conclude(session, judge::worst(judged))?;
    } else {
        session.require(match vary {
            Vary::Repeat => Capability::InvariantRepeat,
            Vary::Threads => Capability::InvariantThreads,
            Vary::Chunks => Capability::InvariantChunks,
            Vary::Batch => Capability::InvariantBatch,
        })?;
        each_repeat(session, (vary, model, ids), |session, how, script, both| {
            let differs = session.compare_logits(script, both, Standard::Bits)?;
            differs.map_or(Ok(()), |it| Err(Stop::fail(how + &it.difference.example)))
        })?;
    }
    if ids.len() < 2 && matches!(vary, Vary::Chunks | Vary::Batch) {
        return Err(Stop::not_run("a single token makes neither chunks nor a batch"));
    }
    control::require_dependence(session, model, ids[0])
}

/// Holds each sequence of a batch to the decoder's own answer for it alone, within the noise.
fn batch_within_rounding(
    session: &mut Session,
    model: &Prepared,
    ids: &[u32],
) -> Result<Vec<(String, Judgement)>, Stop> {
    let mut all = Vec::new();
    each_repeat(session, (Vary::Batch, model, ids), |session, how, script, both| {
        let differs =
            session.compare_logits(script, both, Standard::Peer { rounds_alike: true })?;
        all.push((how, differs.map(Disagreement::judgement).unwrap_or_default()));
        Ok(())
    })?;
    Ok(all)
}
