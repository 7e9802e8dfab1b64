//! Judging a decoder that is not meant to be exact, against our engine run here.

use std::collections::BTreeMap;

use samebits_decoder::{Place, Stage};
use samebits_diagnose::{Verdict, judge_op, within_whole_pass_bound};
use samebits_dump::relative_l2;
use samebits_protocol::{Decoder, Generate, Op};

use super::explain::diagnose_script;
use super::judge::{Session, Stop};
use super::observe::Script;
use crate::vectors::Prepared;

pub fn accepts_op(session: &Session, op: &Op, ours: &[f32], theirs: &[f32]) -> bool {
    judge_op(op, ours, theirs, session.hello.precision) != Verdict::Wrong
}

fn step_logits(
    script: &Script,
    decoder: &mut dyn Decoder,
) -> Result<BTreeMap<Place, Vec<f32>>, Stop> {
    let mut logits = BTreeMap::new();
    script.forward(decoder, &[], &mut |place, values| _ = logits.insert(place, values.to_vec()))?;
    Ok(logits)
}

/// With stages, each op must be within its bound. Without, the logits must be within that of a
/// whole pass.
pub fn forward(session: &mut Session, script: &Script, stages: &[Stage]) -> Result<(), Stop> {
    if !stages.is_empty() {
        let findings = diagnose_script(session, script, true)?.findings;
        return match findings.iter().find(|finding| finding.verdict == Verdict::Wrong) {
            Some(wrong) => {
                let first = wrong.first.as_ref().map(ToString::to_string).unwrap_or_default();
                Err(Stop::fail(format!("{} is wrong: {first}", wrong.op)))
            }
            None => Ok(()),
        };
    }
    let (theirs, precision) =
        (step_logits(script, &mut *session.decoder)?, session.hello.precision);
    for (place, ours) in step_logits(script, &mut *session.local)? {
        if !within_whole_pass_bound(&ours, &theirs[&place], precision) {
            let error = relative_l2(&ours, &theirs[&place]);
            return Err(Stop::fail(format!(
                "{place} has a relative error of {error:.1e}, too much for {precision}"
            )));
        }
    }
    Ok(())
}

/// Each token must be one that rounding could have made the argmax, after the decoder's own earlier
/// ones.
pub fn generated(
    session: &mut Session,
    model: &Prepared,
    request: &Generate,
    tokens: &[u32],
) -> Result<(), Stop> {
    let script = Script::new(model, request.prompt.clone(), tokens)
        .filter(|_| tokens.len() == request.tokens);
    let script = script.ok_or_else(|| {
        Stop::fail(format!("{} tokens were generated, not {}", tokens.len(), request.tokens))
    })?;
    for (step, (ours, &token)) in
        step_logits(&script, &mut *session.local)?.values().zip(tokens).enumerate()
    {
        let mut nearest = ours.clone();
        let raised = nearest
            .get_mut(token as usize)
            .map(|logit| *logit = ours.iter().copied().fold(*logit, f32::max));
        if raised.is_none() || !within_whole_pass_bound(ours, &nearest, session.hello.precision) {
            return Err(Stop::fail(format!(
                "generated[{step}]: token {token} is not near the maximum"
            )));
        }
    }
    Ok(())
}
