//! How much of a difference rounding explains. The noise is measured around our engine's results.

use samebits_decoder::Stage;
use samebits_decoder::float::canonical_bits;
use samebits_diagnose::{Judgement, Records, Verdict};
use samebits_protocol::Generate;

use super::Standard;
use crate::run::observe::Script;
use crate::run::session::{Session, Stop};
use crate::run::stages::Observed;
use crate::vectors::Prepared;

/// So many more sets of runs look for an outlier that the first one missed.
const MORE_SETS: u64 = 8;

impl Standard {
    /// The share of a difference that is one engine's noise.
    fn share_of_one(self) -> f32 {
        if self == (Standard::Peer { rounds_alike: true }) { 0.5f32.sqrt() } else { 1.0 }
    }
}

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

/// The worst of several judgements. Each comes with the words that say which it was.
pub fn worst(judged: impl IntoIterator<Item = (String, Judgement)>) -> Judgement {
    let mut all = Judgement::default();
    for (which, one) in judged {
        all.too_noisy = all.too_noisy.or(one.too_noisy);
        all.hides = all.hides.max(one.hides);
        if one.share > all.share {
            (all.share, all.worst) = (one.share, which + &one.worst);
        }
    }
    all
}

impl<'a> Script<'a> {
    /// The pass that gives the logits from which a decoder chose these tokens.
    pub fn behind(model: &'a Prepared, request: &Generate, tokens: &[u32]) -> Result<Self, Stop> {
        let script = Script::new(model, request.prompt.clone(), tokens)
            .filter(|_| tokens.len() == request.tokens);
        let script = script.ok_or_else(|| {
            Stop::fail(format!("{} tokens were generated, not {}", tokens.len(), request.tokens))
        })?;
        let vocab = model.vocab().unwrap_or(0);
        match tokens.iter().find(|&&it| it as usize >= vocab) {
            Some(token) => Err(Stop::fail(format!(
                "generated: token {token} is not among the model's {vocab}"
            ))),
            None => Ok(script),
        }
    }
}

impl Session<'_> {
    pub fn our_logits(&mut self, script: &Script) -> Result<Records, Stop> {
        script.logits(&mut *self.local).map_err(Stop::not_run)
    }

    /// Each op must be within its bound, on the inputs that the decoder gave it.
    pub fn rounding_of_stages(
        &mut self,
        script: &Script,
        stages: &[Stage],
    ) -> Result<Judgement, Stop> {
        let diagnosis = Observed::ask(self, script, stages, true)?.examine(self, script)?;
        let too_noisy = diagnosis.too_noisy().map(String::from);
        let mut judgement = Judgement { too_noisy, ..Judgement::default() };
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
    pub(super) fn rounding_of_logits(
        &mut self,
        script: &Script,
        [expected, found]: [&Records; 2],
        standard: Standard,
    ) -> Result<Option<Judgement>, Stop> {
        let (tokens, is_server) = (script.chunks.concat(), self.hello.server.is_some());
        Ok(Some(match standard {
            Standard::Bits => return Ok(None),
            Standard::Ours if is_server => {
                self.noise(script)?.judge_logprobs(&tokens, expected, found)
            }
            Standard::Ours => self.noise(script)?.judge_logits(&tokens, expected, found),
            // Their difference is laid on our own logits.
            Standard::Peer { .. } => {
                let ours = self.our_logits(script)?;
                let mut moved = ours.clone();
                for (place, values) in &mut moved {
                    let all = values.iter_mut().zip(expected[place].iter().zip(&found[place]));
                    let differing =
                        all.filter(|(_, (a, b))| canonical_bits(**a) != canonical_bits(**b));
                    differing
                        .for_each(|(value, (a, b))| *value += standard.share_of_one() * (b - a));
                }
                self.noise(script)?.judge_logits(&tokens, &ours, &moved)
            }
        }))
    }

    /// The same for a decoder's logits against ours, even where they are the same.
    pub fn rounding_against_ours(
        &mut self,
        script: &Script,
        theirs: &Records,
    ) -> Result<Judgement, Stop> {
        let mut ours = self.our_logits(script)?;
        ours.retain(|place, _| theirs.contains_key(place));
        Ok(self.rounding_of_logits(script, [&ours, theirs], Standard::Ours)?.unwrap_or_default())
    }

    /// The shares of the bound of many more honest runs. Rounding can make another key or expert win,
    /// too seldom for the usual runs to show it.
    pub fn shares_of_more_runs(&mut self, script: &Script) -> Result<Vec<f64>, Stop> {
        let (tokens, ours, mut runs) = (script.chunks.concat(), self.our_logits(script)?, vec![]);
        for set in 1..=MORE_SETS {
            runs.extend(self.set_of_runs(script, set)?.runs(&tokens, &ours));
        }
        let judged = self.noise(script)?.judge_runs(&tokens, &ours, &runs);
        Ok(judged.iter().map(|it| it.share).collect())
    }

    /// Each token's logit must be within the noise of the best, after the decoder's own earlier tokens.
    /// The logits are ours, unless a peer's are given.
    pub fn rounding_of_tokens(
        &mut self,
        script: &Script,
        tokens: &[u32],
        (logits, standard): (Option<&Records>, Standard),
    ) -> Result<Judgement, Stop> {
        let ours = self.our_logits(script)?;
        let noise = self.noise(script)?;
        let mut judgement =
            noise.judge_tokens(&script.chunks.concat(), [&ours, logits.unwrap_or(&ours)], tokens);
        judgement.share *= f64::from(standard.share_of_one());
        Ok(judgement)
    }
}
