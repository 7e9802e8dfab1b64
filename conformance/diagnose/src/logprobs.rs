//! Judging a server, which shows only its greatest log-probabilities.
//!
//! A record of those has a value for each token, which is -inf where the server gave none.

use samebits_decoder::{Place, Stage};
use samebits_protocol::Precision;

use crate::deviation::{Judgement, Tally};
use crate::records::Records;
use crate::rounding::{Format, Rounding};
use crate::whole_pass::PassNoise;

/// Some servers take the logarithm of an f32 probability, which has no digits left below this.
const LEAST: f32 = -80.0;

/// The tokens whose log-probabilities are known.
pub fn given(logprobs: &[f32]) -> impl Iterator<Item = usize> {
    (0..logprobs.len()).filter(|&token| logprobs[token] > LEAST || logprobs[token].is_nan())
}

/// The distance between the values that a softmax in f32 can give near this one. Its exponentials
/// and its logarithm each round.
pub fn grain(logprob: f32) -> f64 {
    Format::of(Precision::Fp32).spacing(logprob.abs().max(1.0))
}

fn log_of_sum(logits: &[f32]) -> f64 {
    let greatest = f64::from(logits.iter().copied().fold(f32::NEG_INFINITY, f32::max));
    greatest + logits.iter().map(|&logit| (f64::from(logit) - greatest).exp()).sum::<f64>().ln()
}

/// Logits that have the server's log-probabilities where it gave them, and are `ours` elsewhere.
pub fn as_logits(ours: &Records, logprobs: &Records) -> Records {
    let record = |(place, logprobs): (&Place, &Vec<f32>)| {
        let mut logits = ours.get(place)?.clone();
        let offset = log_of_sum(&logits);
        given(logprobs)
            .for_each(|token| logits[token] = (f64::from(logprobs[token]) + offset) as f32);
        Some((*place, logits))
    };
    logprobs.iter().filter_map(record).collect()
}

/// The log-probabilities of `tokens`, as an honest server with these logits would give them.
fn shown(logits: &[f32], tokens: &[usize], rounding: Rounding) -> Vec<f32> {
    // A plain f32 sum over a large vocabulary loses its small terms, in every record alike.
    let lost = rounding.error(1.0) * logits.len() as f64 / f64::from(1 << 25);
    let offset = log_of_sum(logits) + lost;
    let logprob = |&token: &usize| {
        let exact = (f64::from(logits[token]) - offset) as f32;
        exact + (rounding.error(exact) * grain(exact)) as f32
    };
    tokens.iter().map(logprob).collect()
}

impl dyn PassNoise + '_ {
    /// Judges a server's log-probabilities for `tokens` against our logits at the same places.
    pub fn judge_logprobs(&self, tokens: &[u32], ours: &Records, logprobs: &Records) -> Judgement {
        let mut tally = Tally::default();
        let sides = [ours, &as_logits(ours, logprobs)];
        self.measure(0..self.count(), tokens, sides, &mut |place, logits, runs| {
            let all = &logprobs[&place];
            let mut tokens: Vec<usize> = given(all).collect();
            let mut theirs: Vec<f32> = tokens.iter().map(|&token| all[token]).collect();
            // A token that it leaves out is no likelier than any that it shows, which may be false
            // of our best such token.
            let least =
                all.iter().copied().filter(|&it| it > f32::NEG_INFINITY).fold(0.0, f32::min);
            let left_out = (0..all.len()).filter(|&token| all[token] <= LEAST);
            let rival = left_out.max_by(|&a, &b| logits[a].total_cmp(&logits[b]));
            let least = least.max(LEAST);
            if let Some(rival) =
                rival.filter(|&it| shown(logits, &[it], Rounding::QUIET)[0] > least)
            {
                tokens.push(rival);
                theirs.push(least);
            }
            let run = |(seed, run): (u64, &Records)| {
                let rounding = Rounding { format: self.format(), seed };
                Records::from([(place, shown(&run[&place], &tokens, rounding))])
            };
            let runs: Vec<Records> = (1..).zip(&runs).map(run).collect();
            let ours = shown(logits, &tokens, Rounding::QUIET);
            tally.add_logprobs((place, logits), &tokens, (&ours, &theirs), &runs, self.format());
        });
        tally.finish(Stage::Logits)
    }
}
