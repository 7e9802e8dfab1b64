//! Judging a decoder that is not meant to be exact, against our engine run here.

use samebits_diagnose::{Judgement, Records, Verdict};
use samebits_protocol::Generate;

use super::observe::Script;
use super::session::{Session, Stop};
use super::stages::Observed;
use crate::vectors::Prepared;

/// Turns a judgement into the case's outcome.
pub fn conclude(session: &mut Session, judgement: Judgement) -> Result<(), Stop> {
    session.share_of_bound = Some(judgement.share.min(f64::MAX));
    session.hides = judgement.hides;
    match (judgement.verdict(), judgement.too_noisy) {
        (Verdict::Wrong, _) => Err(Stop::fail(judgement.worst)),
        (_, Some(why)) => {
            session.too_noisy = true;
            Err(Stop::not_run(why))
        }
        (_, None) => Ok(()),
    }
}

/// The worst of several judgements. `which` gives the words that say which it was.
pub fn worst(
    judged: impl IntoIterator<Item = Judgement>,
    which: impl Fn(usize) -> String,
) -> Judgement {
    let mut all = Judgement::default();
    for (index, one) in judged.into_iter().enumerate() {
        all.too_noisy = all.too_noisy.or(one.too_noisy);
        all.hides = all.hides.max(one.hides);
        if one.share > all.share {
            (all.share, all.worst) = (one.share, which(index) + &one.worst);
        }
    }
    all
}

/// Each op must be within its bound, on the inputs that the decoder gave it.
pub fn stages(session: &mut Session, script: &Script) -> Result<Judgement, Stop> {
    let stages = session.declared_stages();
    let diagnosis = Observed::ask(session, script, &stages, true)?.examine(session, script)?;
    let mut judgement = Judgement::default();
    judgement.too_noisy = diagnosis.too_noisy().map(String::from);
    for finding in &diagnosis.findings {
        // The first wrong op is the one to mend first.
        if judgement.share <= 1.0 {
            judgement.worst =
                format!("{} is wrong: {}", finding.op, finding.example().unwrap_or_default());
        }
        judgement.share = judgement.share.max(finding.share_of_bound);
    }
    Ok(judgement)
}

/// The logits, or a server's log-probabilities, must be within the noise of a whole pass.
pub fn logits(session: &mut Session, script: &Script, theirs: &Records) -> Result<Judgement, Stop> {
    let ours = script.logits(&mut *session.local).map_err(Stop::not_run)?;
    logits_beside(session, script, &ours, theirs)
}

/// The same, where our own logits are at hand.
pub fn logits_beside(
    session: &mut Session,
    script: &Script,
    ours: &Records,
    theirs: &Records,
) -> Result<Judgement, Stop> {
    let (is_server, model) = (session.hello.server.is_some(), session.rounded(script.model)?);
    Ok(match is_server {
        true => model.judge_logprobs(&script.chunks.concat(), ours, theirs),
        false => model.judge_logits(&script.chunks.concat(), ours, theirs),
    })
}

/// The pass that gives the logits from which a decoder chose these tokens.
pub fn pass_behind<'a>(
    model: &'a Prepared,
    request: &Generate,
    tokens: &[u32],
) -> Result<Script<'a>, Stop> {
    let script = Script::new(model, request.prompt.clone(), tokens)
        .filter(|_| tokens.len() == request.tokens);
    let script = script.ok_or_else(|| {
        Stop::fail(format!("{} tokens were generated, not {}", tokens.len(), request.tokens))
    })?;
    let admitted = script.graph.config().admit(tokens, 0);
    admitted.map(|()| script).map_err(|error| Stop::fail(format!("generated: {error}")))
}

/// Each token's logit must be within the noise of the best, after the decoder's own earlier tokens.
/// The logits are ours, unless others are given.
pub fn generated(
    session: &mut Session,
    script: &Script,
    tokens: &[u32],
    logits: Option<&Records>,
) -> Result<Judgement, Stop> {
    let ours = script.logits(&mut *session.local).map_err(Stop::not_run)?;
    let model = session.rounded(script.model)?;
    Ok(model.judge_tokens(&script.chunks.concat(), [&ours, logits.unwrap_or(&ours)], tokens))
}
