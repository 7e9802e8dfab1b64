//! Measuring the noise of a case: our pass, run several times as honest engines would run it.

use rayon::iter::{IntoParallelRefMutIterator, ParallelIterator};
use samebits_decoder::ops::rope;
use samebits_decoder::{Cache, Model, Place, Stage, interpret};
use samebits_protocol::Precision;

use crate::records::Records;
use crate::rounding::{Format, Rounding};

/// Small records need many runs to show their noise. A large model's are large, and cost more.
const RUNS: u64 = 32;
const RUNS_OF_A_LARGE_MODEL: u64 = 8;
const LARGE_MODEL_WEIGHTS: usize = 10_000_000;

/// A model as engines of some precision hold it.
pub struct RoundedModel {
    model: Model,
    pub(crate) format: Format,
}

impl RoundedModel {
    /// Rounds the weights that `precision` cannot hold.
    pub fn new(model: &Model, precision: Precision) -> RoundedModel {
        let format = Format::of(precision);
        RoundedModel { model: format.load(model), format }
    }
}

struct Run {
    ops: Rounding,
    inv_freq: Vec<f32>,
    cache: Cache,
}

/// The runs, which advance together through one sequence.
pub struct Noise<'a> {
    model: &'a Model,
    runs: Vec<Run>,
}

impl<'a> Noise<'a> {
    pub fn new(RoundedModel { model, format }: &'a RoundedModel) -> Noise<'a> {
        let config = model.config();
        let weights = config.layers * config.hidden * (config.q_dim() + config.intermediate) * 3;
        let count = if weights > LARGE_MODEL_WEIGHTS { RUNS_OF_A_LARGE_MODEL } else { RUNS };
        let run = |seed| {
            let ops = Rounding { format: *format, seed };
            Run { ops, inv_freq: rope::frequencies(&ops, config), cache: Cache::default() }
        };
        Noise { model, runs: (1..=count).map(run).collect() }
    }

    /// Feeds one token, and returns what each run has at the places of `theirs` in this position.
    /// From there a run goes on with the decoder's values, so its noise is that of one stretch.
    pub fn step(&mut self, token: u32, theirs: &Records) -> Vec<Records> {
        let (model, position) = (self.model, self.runs[0].cache.positions());
        // Of the last layer, later positions need only the keys and the values.
        let nodes = model.graph().nodes();
        let last_cached = nodes.iter().filter_map(|node| Some(node.cached_input()?.0)).max();
        let last_needed = nodes[last_cached.unwrap_or(0)].place(position);
        let last_shown = theirs.range(..=Place::new(position, 0, Stage::Logits)).next_back();
        let end = last_shown.map_or(last_needed, |(&place, _)| place.max(last_needed));

        let step = |Run { ops, inv_freq, cache }: &mut Run| {
            let mut results = Records::new();
            interpret(ops, model, inv_freq, cache, token, &mut |node, _, op| {
                let place = node.place(position);
                if place > end {
                    return Vec::new();
                }
                let blurred = |values: &[f32]| values.iter().map(|&x| ops.blur(x)).collect();
                let ours = blurred(&op());
                let Some(shown) = theirs.get(&place) else { return ours };
                results.insert(place, ours);
                // A decoder may show a stage before it is rounded, or use it before it is.
                blurred(shown)
            });
            results
        };
        // Keys and values alone are less work than waking another thread.
        match end == last_needed && model.config().layers == 1 {
            true => self.runs.iter_mut().map(step).collect(),
            false => self.runs.par_iter_mut().map(step).collect(),
        }
    }
}
