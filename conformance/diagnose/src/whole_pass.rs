//! Judging logits and chosen tokens by the noise of a whole pass.

use std::collections::BTreeMap;
use std::ops::Range;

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
/// Positions that the runs take as one batch.
const CHUNK: usize = 32;

/// Takes the expected logits at a place, and the runs' records.
type See<'a> = dyn FnMut(Place, &[f32], Vec<Records>) + 'a;

/// How far rounding alone moves the logits of a pass.
pub trait PassNoise {
    fn format(&self) -> Format;

    /// How many runs there are.
    fn count(&self) -> usize;

    /// So many are worth judging by, before the rest are made.
    fn first_round(&self) -> usize {
        self.count()
    }

    /// Shows `see` each of the expected logits, with those of these `runs`. At a router's near-tie, the
    /// expected ones may follow the decoder's, which have the same places.
    fn measure(
        &self,
        runs: Range<usize>,
        tokens: &[u32],
        expected_and_found: [&Records; 2],
        see: &mut See,
    );
}

impl PassNoise for RoundedModel {
    fn format(&self) -> Format {
        self.format
    }

    fn count(&self) -> usize {
        self.runs()
    }

    fn first_round(&self) -> usize {
        if self.may_stop_early() { 2 } else { self.runs() }
    }

    fn measure(
        &self,
        runs: Range<usize>,
        tokens: &[u32],
        [ours, theirs]: [&Records; 2],
        see: &mut See,
    ) {
        for (model, positions) in self.by_length(tokens.len()) {
            let (mut noise, unseen) = (Noise::new(&model, runs.clone()), Records::new());
            let len = noise.chunk_len(CHUNK);
            tokens[..positions.start].chunks(len).for_each(|it| _ = noise.feed(it, &unseen));
            for (chunk, first) in tokens[positions.clone()].chunks(len).zip(positions.step_by(len))
            {
                for (runs, position) in noise.feed(chunk, theirs).into_iter().zip(first..) {
                    let place = Place::new(position, 0, Stage::Logits);
                    if let Some(logits) = ours.get(&place) {
                        see(place, noise.rerouted_logits().unwrap_or(logits), runs);
                    }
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

    fn count(&self) -> usize {
        self.runs.len()
    }

    fn measure(&self, runs: Range<usize>, _: &[u32], [expected, _]: [&Records; 2], see: &mut See) {
        for (&place, logits) in expected {
            let here = |run: &Records| Records::from([(place, run[&place].clone())]);
            see(place, logits, self.runs[runs.clone()].iter().map(here).collect());
        }
    }
}

impl dyn PassNoise + '_ {
    /// Judges a decoder's logits for `tokens`. Both sides have the same places and lengths.
    ///
    /// The runs are made in rounds, until those that are left could no longer make the logits fail.
    pub fn judge_logits(&self, tokens: &[u32], ours: &Records, theirs: &Records) -> Judgement {
        if ours == theirs {
            return Tally::default().finish(Stage::Logits);
        }
        let (mut round, mut earlier) = (0..self.first_round(), BTreeMap::<_, Vec<_>>::new());
        loop {
            let mut tally = Tally::default();
            self.measure(round.clone(), tokens, [ours, theirs], &mut |place, ours, runs| {
                let mut all = earlier.remove(&place).unwrap_or_default();
                all.extend(runs);
                tally.add(place, (ours, &theirs[&place]), &all, self.format());
                earlier.extend((round.end < self.count()).then_some((place, all)));
            });
            let (enough, judgement) = tally.finish_early(Stage::Logits, self.count());
            if round.end == self.count() || enough <= round.end as f64 {
                return judgement;
            }
            // A share tends to fall as the runs grow in number.
            let next = Some(2 * round.end).filter(|&runs| enough <= 1.5 * runs as f64);
            round = round.end..next.unwrap_or(self.count()).min(self.count());
        }
    }

    /// The logits of each run, as honest decoders would give them.
    pub fn runs(&self, tokens: &[u32], ours: &Records) -> Vec<Records> {
        let mut all: Vec<Records> = Vec::new();
        self.measure(0..self.count(), tokens, [ours, ours], &mut |_, _, runs| {
            all.resize(runs.len(), Records::new());
            all.iter_mut().zip(runs).for_each(|(kept, run)| kept.extend(run));
        });
        all
    }

    /// Judges each of some other `runs` as if it were a decoder's logits.
    pub fn judge_runs(&self, tokens: &[u32], ours: &Records, others: &[Records]) -> Vec<Judgement> {
        let mut tallies = Vec::from_iter(others.iter().map(|_| Tally::default()));
        self.measure(0..self.count(), tokens, [ours, ours], &mut |place, ours, runs| {
            for (tally, other) in tallies.iter_mut().zip(others) {
                tally.add(place, (ours, &other[&place]), &runs, self.format());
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
        self.measure(0..self.count(), tokens, [ours, &unseen], &mut |place, logits, runs| {
            let Some((step, &token)) = steps.next() else { return };
            let scores = &scores[&place];
            let best = Spec.argmax(scores);
            let Some(noise) = RecordNoise::new(place, logits, &runs, self.format()) else {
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

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::rounding::Rounding;

    /// Runs that may be made in rounds, with the number that were.
    struct InRounds(NarrowRuns, Cell<usize>);

    impl PassNoise for InRounds {
        fn format(&self) -> Format {
            self.0.format()
        }

        fn count(&self) -> usize {
            self.0.count()
        }

        fn first_round(&self) -> usize {
            2
        }

        fn measure(&self, runs: Range<usize>, tokens: &[u32], sides: [&Records; 2], see: &mut See) {
            self.1.set(self.1.get() + runs.len());
            self.0.measure(runs, tokens, sides, see);
        }
    }

    fn logits(seed: u64, error: f64) -> Records {
        let moved = |x: f32| x + (Rounding { format: Format::BF16, seed }.error(x) * error) as f32;
        let record = |at| Vec::from_iter((0..500).map(|i| moved(((i + at) as f32).sin())));
        (0..20).map(|at| (Place::new(at, 0, Stage::Logits), record(at))).collect()
    }

    /// Whether it passes, whether it is too noisy, and the runs that this took.
    fn judge(errors_of_runs: [f64; 8], error: f64) -> (bool, bool, usize) {
        let runs = (1..).zip(errors_of_runs).map(|(seed, error)| logits(seed, error)).collect();
        let noise = InRounds(NarrowRuns { runs, precision: Precision::Bf16 }, Cell::new(0));
        let [early, full] = [&noise as &dyn PassNoise, &noise.0].map(|noise| {
            let judged = noise.judge_logits(&[], &logits(0, 0.0), &logits(99, error));
            (judged.share <= 1.0, judged.too_noisy.is_some())
        });
        assert_eq!(early, full);
        (early.0, early.1, noise.1.get())
    }

    #[test]
    fn runs_are_left_out_only_where_they_could_not_make_the_logits_fail() {
        assert_eq!(judge([0.03; 8], 0.03), (true, false, 2));
        assert_eq!(judge([0.03; 8], 0.055), (true, false, 4));
        assert_eq!(judge([0.03; 8], 0.08), (true, false, 8));
        assert_eq!(judge([0.03; 8], 0.1), (false, false, 8));
        // By the first two alone, it would pass.
        assert_eq!(
            judge([0.04, 0.04, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01], 0.08),
            (false, false, 8)
        );
        // By the first two alone, it would not be too noisy.
        assert_eq!(judge([0.2, 0.2, 0.2, 0.2, 0.2, 0.2, 0.2, 0.9], 0.1), (true, true, 8));
    }
}
