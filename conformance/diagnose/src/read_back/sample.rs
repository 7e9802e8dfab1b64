//! The last logits of one request, and how far a changed pass is from them.

use samebits_decoder::ops::Frequencies;
use samebits_decoder::{Cache, Model, Place, Stage, Step, interpret};
use serde_json::Value;

use crate::Records;
use crate::deviation::root_mean_square;
use crate::records::needed;
use crate::rounding::Rounding;

/// A fit in f32 gets no nearer than this, however finely the decoder rounds.
const LEAST_TOLERANCE: f64 = 1e-4;
/// A change must cut the error by this factor. Less could be chance.
const DECISIVE: f64 = 3.0;

/// What a decoder answered to one request.
#[derive(Clone)]
pub struct Sample {
    /// The model.
    pub model: Model,
    /// Its `config.json`.
    pub config: Value,
    /// The usual keys that this lacks.
    pub absent: Vec<String>,
    /// The request.
    pub chunks: Vec<Vec<u32>>,
    /// The tokens of each earlier request, and of each other sequence in the batch.
    pub others: Vec<Vec<u32>>,
    /// The decoder's logits for the last token.
    pub logits: Vec<f32>,
    /// Whether those are a server's greatest log-probabilities.
    pub are_logprobs: bool,
    /// The error that rounding explains, as a share of the logits' spread.
    pub tolerance: f64,
}

/// May change a node's result.
pub type Change<'a> = dyn Fn(&Step, Vec<f32>) -> Vec<f32> + 'a;

/// The last token's logits.
pub fn run(model: &Model, tokens: &[u32], change: &Change) -> Vec<f32> {
    let fixed = model.config().rope_switch().map(|_| model.with_factors_of(tokens.len()));
    let (model, last, ops) = (fixed.as_ref().unwrap_or(model), tokens.len() - 1, Rounding::QUIET);
    let logits = Records::from([(Place::new(last, 0, Stage::Logits), Vec::new())]);
    let needed = [&Records::new(), &logits].map(|shown| needed(model, last, shown));
    let mut tap = |step: &Step| match needed[usize::from(step.position == last)][step.slot] {
        true => change(step, step.run(&ops)),
        false => Vec::new(),
    };
    let program = (model, &Frequencies::new(&ops, model.config()));
    interpret(&ops, program, &mut Cache::new(model.graph()), tokens, &mut tap)
}

impl Sample {
    pub(super) fn tokens(&self) -> Vec<u32> {
        self.chunks.concat()
    }

    /// The logits of another model for the same tokens.
    pub(super) fn logits_of(&self, model: &Model) -> Vec<f32> {
        run(model, &self.tokens(), &|_, values| values)
    }

    /// About how many multiplications a pass takes.
    pub(super) fn work(&self) -> usize {
        let weights = self.model.graph().weights().map(|it| it.shape.iter().product::<usize>());
        weights.sum::<usize>() * self.tokens().len().div_ceil(4)
    }

    /// How far each of `ours` is from the decoder's, as a share of the spread of those.
    pub(super) fn residuals(&self, ours: &[f32]) -> Vec<f64> {
        let pairs = ours.iter().zip(&self.logits);
        let shown = pairs.filter(|(_, theirs)| !self.are_logprobs || **theirs > f32::NEG_INFINITY);
        let (ours, theirs): (Vec<f64>, Vec<f64>) =
            shown.map(|(&a, &b)| (f64::from(a), f64::from(b))).unzip();
        let mean = |all: &[f64]| all.iter().sum::<f64>() / all.len() as f64;
        let (centre, offset) = (mean(&theirs), mean(&ours) - mean(&theirs));
        let offset = if self.are_logprobs { offset } else { 0.0 };
        let spread = root_mean_square(theirs.iter().map(|x| x - centre)).max(1e-30);
        ours.iter().zip(&theirs).map(|(a, b)| (a - b - offset) / spread).collect()
    }

    pub(super) fn error(&self, ours: &[f32]) -> f64 {
        let error = root_mean_square(self.residuals(ours).into_iter());
        if error.is_nan() { f64::INFINITY } else { error }
    }

    /// The greatest error of a change that counts as explaining this sample.
    pub(super) fn allowance(&self) -> f64 {
        let plain = self.error(&self.logits_of(&self.model));
        self.tolerance.max(LEAST_TOLERANCE).min(plain / DECISIVE)
    }

    pub(super) fn is_no_worse_with(&self, ours: &[f32]) -> bool {
        let plain = self.error(&self.logits_of(&self.model));
        self.error(ours) <= (DECISIVE * plain).max(self.tolerance).max(LEAST_TOLERANCE)
    }

    /// Whether its logits are far enough from ours for a change to be told from rounding.
    pub fn is_telling(&self) -> bool {
        self.error(&self.logits_of(&self.model)) > self.tolerance
    }
}
