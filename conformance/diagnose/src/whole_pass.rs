//! Judging logits and chosen tokens by the noise of a whole pass.

use samebits_decoder::{Ops, Place, Spec, Stage};
use samebits_protocol::Precision;

use crate::deviation::{Judgement, RecordNoise, Tally, WIDER_IF_UNSTABLE, times};
use crate::noise::{Noise, RoundedModel};
use crate::records::Records;
use crate::rounding::Format;

/// How far a chosen token's logit may lie below the best, in units of the noise between the two.
const GAP: f64 = 5.0;
/// Tokens show nothing if random ones would pass more often than this.
const CHANCE: f64 = 0.01;

/// Takes the expected logits at a place, and the runs' records.
type See<'a> = dyn FnMut(Place, &[f32], &[Records]) + 'a;

/// How far rounding alone moves the logits of a pass.
pub trait PassNoise {
    fn format(&self) -> Format;

    /// Shows `see` each of the expected logits, with those of the runs. At a router's near-tie, the
    /// expected ones may follow the decoder's, which have the same places.
    fn measure(&self, tokens: &[u32], expected_and_found: [&Records; 2], see: &mut See);
}

impl PassNoise for RoundedModel {
    fn format(&self) -> Format {
        self.format
    }

    fn measure(&self, tokens: &[u32], [ours, theirs]: [&Records; 2], see: &mut See) {
        let unseen = Records::new();
        for (model, positions) in self.by_length(tokens.len()) {
            let mut noise = Noise::new(&model);
            for (position, &token) in tokens[..positions.end].iter().enumerate() {
                let is_own = positions.contains(&position);
                let runs = noise.step(token, if is_own { theirs } else { &unseen });
                let place = Place::new(position, 0, Stage::Logits);
                if let Some(logits) = ours.get(&place).filter(|_| is_own) {
                    see(place, noise.rerouted_logits().unwrap_or(logits), &runs);
                }
            }
        }
    }
}

/// The logits of one pass, as another reference gave them when it ran in some precision.
pub struct NarrowRuns {
    /// Each has every place that is to be judged.
    pub runs: Vec<Records>,
    pub precision: Precision,
}

impl PassNoise for NarrowRuns {
    fn format(&self) -> Format {
        Format::of(self.precision)
    }

    fn measure(&self, _: &[u32], [expected, _]: [&Records; 2], see: &mut See) {
        expected.iter().for_each(|(&place, logits)| see(place, logits, &self.runs));
    }
}

impl dyn PassNoise + '_ {
    /// Judges a decoder's logits for `tokens`. Both sides have the same places and lengths.
    pub fn judge_logits(&self, tokens: &[u32], ours: &Records, theirs: &Records) -> Judgement {
        let mut tally = Tally::default();
        if ours != theirs {
            self.measure(tokens, [ours, theirs], &mut |place, ours, runs| {
                tally.add(place, (ours, &theirs[&place]), runs, self.format());
            });
        }
        tally.finish(Stage::Logits)
    }

    /// The logits of each run, as honest decoders would give them.
    pub fn runs(&self, tokens: &[u32], ours: &Records) -> Vec<Records> {
        let mut all: Vec<Records> = Vec::new();
        self.measure(tokens, [ours, ours], &mut |place, _, runs| {
            all.resize(runs.len(), Records::new());
            for (kept, run) in all.iter_mut().zip(runs) {
                kept.insert(place, run[&place].clone());
            }
        });
        all
    }

    /// Judges each of some other `runs` as if it were a decoder's logits.
    pub fn judge_runs(&self, tokens: &[u32], ours: &Records, others: &[Records]) -> Vec<Judgement> {
        let mut tallies = Vec::from_iter(others.iter().map(|_| Tally::default()));
        self.measure(tokens, [ours, ours], &mut |place, ours, runs| {
            for (tally, other) in tallies.iter_mut().zip(others) {
                tally.add(place, (ours, &other[&place]), runs, self.format());
            }
        });
        tallies.into_iter().map(|it| it.finish(Stage::Logits)).collect()
    }

    /// Judges the tokens that a decoder has `chosen`, one for each of our logits. `tokens` has the
    /// decoder's own earlier choices, so that one flipped near-tie does not spoil the rest. The choices
    /// are ranked by `scores`, which are `ours` or another build's logits.
    pub fn judge_tokens(
        &self,
        tokens: &[u32],
        [ours, scores]: [&Records; 2],
        chosen: &[u32],
    ) -> Judgement {
        let mut judgement = Judgement::default();
        if scores.values().map(|logits| Spec.argmax(logits) as u32).eq(chosen.iter().copied()) {
            return judgement;
        }
        let (mut steps, mut chance) = (chosen.iter().enumerate(), 1.0);
        let (mut instability, mut unjudged) = (None, None);
        // A token says nothing of how a router's near-tie went.
        let unseen = ours.iter().map(|(&place, _)| (place, Vec::new())).collect();
        self.measure(tokens, [ours, &unseen], &mut |place, logits, runs| {
            let Some((step, &token)) = steps.next() else { return };
            let scores = &scores[&place];
            let best = Spec.argmax(scores);
            let Some(noise) = RecordNoise::new(place, logits, runs, self.format()) else {
                if token as usize != best {
                    unjudged.get_or_insert(format!("the model overflows in this precision, at {place}"));
                }
                return;
            };
            instability = instability.take().or(noise.instability(place));
            let gap = |token: usize| f64::from(scores[best]) - f64::from(scores[token]);
            let best_noise = noise.of_element(best);
            let distance = |token| times(gap(token), best_noise.hypot(noise.of_element(token)));
            judgement.weigh(distance(token as usize), GAP, || {
                let gap = gap(token as usize);
                format!("generated[{step}]: the logit of token {token} is {gap:.1e} below that of {best}")
            });
            let passing = (0..logits.len()).filter(|&token| distance(token) <= GAP).count();
            chance *= passing as f64 / logits.len() as f64;
        });
        judgement.too_noisy = (chance > CHANCE)
            .then(|| format!("random tokens would pass {:.0}% of the time", 100.0 * chance))
            .or(unjudged);
        if instability.is_some() && judgement.share > 1.0 {
            (judgement.share, judgement.too_noisy) =
                (judgement.share / WIDER_IF_UNSTABLE, instability);
        }
        judgement
    }
}
