//! Measuring the noise of a case: our pass, run several times as honest engines would run it.

use std::collections::BTreeMap;
use std::ops::Range;

use rayon::prelude::*;
use samebits_decoder::{Model, Place, Slot, Stage};
use samebits_protocol::{Precision, Quantisation};

use crate::lockstep::{Lockstep, Outcome, Run};
use crate::records::{Records, needed};
use crate::rounding::{Format, Rounding};
use crate::ties::{Decision, Guide, Routing, Turn, rewind};

/// Small records need many runs to show their noise. A large model's are large, and cost more.
const RUNS: usize = 32;
const RUNS_OF_A_LARGE_MODEL: usize = 8;
const LARGE_MODEL_WEIGHTS: usize = 10_000_000;

/// A model as engines of some precision hold it.
pub struct RoundedModel {
    model: Model,
    /// For a model with experts, the weights as they were.
    unrounded: Option<Model>,
    pub(crate) format: Format,
    /// Which set of runs is simulated. The bounds come from set 0.
    pub set: u64,
}

impl RoundedModel {
    /// Rounds the weights that `precision` cannot hold. If the engine quantises them, they must be two-valued.
    pub fn new(model: Model, precision: Precision, own: Quantisation) -> RoundedModel {
        RoundedModel::in_format(model, Format::of(precision).with(own))
    }

    pub(crate) fn in_format(model: Model, format: Format) -> RoundedModel {
        let unrounded = model.config().extensions.experts.is_some().then(|| model.clone());
        RoundedModel { model: format.load(model), unrounded, format, set: 0 }
    }

    pub fn is_large(&self) -> bool {
        self.model.config().rough_size() > LARGE_MODEL_WEIGHTS
    }

    /// How many engines are simulated.
    pub(crate) fn runs(&self) -> usize {
        if self.is_large() { RUNS_OF_A_LARGE_MODEL } else { RUNS }
    }

    /// Whether some of the runs may settle a verdict. With experts, it takes them all to say which
    /// nearly tie. In a tiny random model, often just one of them shows that a case is too noisy.
    pub(crate) fn may_stop_early(&self) -> bool {
        self.is_large() && self.unrounded.is_none()
    }

    /// §X35: the model with each list of factors, and the positions whose logits come from that list.
    pub(crate) fn by_length(&self, positions: usize) -> Vec<(RoundedModel, Range<usize>)> {
        let switch = self.model.config().rope_switch().unwrap_or(0).min(positions);
        let part = |range: Range<usize>| {
            let fixed = |model: &Model| model.with_factors_of(range.end);
            let (model, unrounded) = (fixed(&self.model), self.unrounded.as_ref().map(fixed));
            (RoundedModel { model, unrounded, ..*self }, range)
        };
        [0..switch, switch..positions].into_iter().filter(|it| !it.is_empty()).map(part).collect()
    }
}

/// Some of the runs, which advance together through one sequence.
pub struct Noise<'a> {
    rounded: &'a RoundedModel,
    lockstep: Lockstep<'a>,
    runs: Vec<Run>,
    guide: Option<Guide<'a>>,
}

impl<'a> Noise<'a> {
    pub fn new(rounded: &'a RoundedModel, runs: Range<usize>) -> Noise<'a> {
        let RoundedModel { model, unrounded, format, set } = rounded;
        let seeds = runs.map(|index| set * rounded.runs() as u64 + index as u64 + 1);
        let runs = seeds.map(|seed| Run::new(Rounding { format: *format, seed }, model)).collect();
        Noise {
            rounded,
            lockstep: Lockstep::new(model, rounded.is_large()),
            runs,
            guide: unrounded.as_ref().map(Guide::new),
        }
    }

    /// How many tokens to feed at once, if the records of the `most` may be held.
    pub fn chunk_len(&self, most: usize) -> usize {
        if self.guide.is_some() { 1 } else { most }
    }

    /// The experts that the decoder has been seen to choose at near-ties.
    pub fn routing(&self) -> Option<&Routing> {
        self.guide.as_ref().map(|guide| &guide.routing)
    }

    /// The latest logits, once they depend on such a choice.
    pub fn rerouted_logits(&self) -> Option<&[f32]> {
        self.guide.as_ref().filter(|guide| !guide.routing.is_empty()).map(Guide::logits)
    }

    /// Feeds a chunk, and returns for each of its positions what each run has at the places of `theirs`.
    /// From there a run goes on with the decoder's values, so its noise is that of one stretch.
    pub fn feed(&mut self, tokens: &[u32], theirs: &Records) -> Vec<Vec<Records>> {
        let (model, start) = (&self.rounded.model, self.runs[0].cache.positions());
        let shown = Vec::from_iter((start..start + tokens.len()).map(|position| {
            let [first, last] = [Stage::Embed, Stage::Logits].map(|it| Place::new(position, 0, it));
            let own = theirs.range(first..=last).map(|(&place, values)| (place, values.clone()));
            let own = Records::from_iter(own);
            (needed(model, position, &own), own)
        }));
        let mut turns = Vec::new();
        for ((position, &token), (needed, theirs)) in (start..).zip(tokens).zip(&shown) {
            turns.push(Turn { token, position, theirs, needed });
        }

        let plain = self.guide.as_mut().map(|guide| guide.start(turns[0])).unwrap_or_default();
        let mut outcomes = self.advance(&turns, &plain);
        if let Some(guide) = &mut self.guide {
            let logits = outcomes.iter_mut().map(|it| std::mem::take(&mut it.router_logits));
            let decisions = guide.settle(turns[0], &Vec::from_iter(logits), self.rounded.format);
            if !decisions.values().all(|decision| matches!(decision, Decision::Clear(_))) {
                outcomes = self.advance(&turns, &decisions);
            }
        }
        let mut runs = Vec::from_iter(outcomes.into_iter().map(|it| it.records.into_iter()));
        tokens.iter().map(|_| runs.iter_mut().filter_map(Iterator::next).collect()).collect()
    }

    /// A large model's runs are one batch. Of a tiny one's, each thread takes an equal share.
    fn advance(&mut self, turns: &[Turn], decisions: &BTreeMap<Slot, Decision>) -> Vec<Outcome> {
        if self.guide.is_some() {
            self.runs.iter_mut().for_each(|run| rewind(&mut run.cache, turns[0].position));
        }
        let batches = if self.rounded.is_large() { 1 } else { rayon::current_num_threads() };
        let share = self.runs.len().div_ceil(batches);
        let advance = |runs: &mut [Run]| self.lockstep.advance(runs, turns, decisions);
        self.runs.par_chunks_mut(share).flat_map_iter(advance).collect()
    }
}

#[test]
fn neither_the_other_runs_nor_the_chunks_change_a_run() {
    use samebits_decoder::ops::Matrix;
    use samebits_decoder::{Config, Error, Graph, Tensor, Weight, llama};

    let mut config = Config::default();
    (config.hidden, config.intermediate, config.layers, config.vocab) = (20, 35, 2, 9);
    (config.heads, config.kv_heads, config.context, config.eps, config.theta) =
        (2, 1, 9, 1e-5, 1e4);
    let tensor = |weight: &Weight| -> Result<Tensor, Error> {
        let &[rows, cols] = &weight.shape[..] else {
            return Ok(Tensor::Vector(vec![1.0; weight.shape[0]].into()));
        };
        let bits = (0..rows * cols).map(|i| 0x3E00 | (i * 0x8025) as u16 & 0x80FF);
        Matrix::from_bf16(cols, bits.collect()).map(Tensor::Matrix)
    };
    let model = Model::load(Graph::new(config, llama).unwrap(), tensor).unwrap();
    let rounded = RoundedModel::new(model, Precision::Bf16, Quantisation::NONE);
    let shown = Records::from([2, 4].map(|at| (Place::new(at, 0, Stage::Logits), vec![0.0; 9])));
    let tokens = [1, 1, 2, 1, 3];

    let together = Noise::new(&rounded, 0..8).feed(&tokens, &shown);
    assert_ne!(together[4][0], together[4][1]);
    for run in 0..8 {
        let mut alone = Noise::new(&rounded, run..run + 1);
        for (token, all) in tokens.chunks(1).zip(&together) {
            assert_eq!(alone.feed(token, &shown)[0][0], all[run]);
        }
    }
}
