//! Measuring the noise of a case: our pass, run several times as honest engines would run it.

use std::collections::HashMap;

use rayon::iter::{IntoParallelRefMutIterator, ParallelIterator};
use samebits_decoder::ops::rope;
use samebits_decoder::{Cache, Model, Slot, interpret};
use samebits_protocol::Precision;

use crate::records::{Records, needed};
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
    /// The results that depend on the token alone, by the token and the node.
    of_token: HashMap<(u32, Slot), Vec<f32>>,
}

/// The runs, which advance together through one sequence.
pub struct Noise<'a> {
    model: &'a Model,
    runs: Vec<Run>,
    /// The nodes before this one do not know their position.
    before_positions: Slot,
}

impl<'a> Noise<'a> {
    pub fn new(RoundedModel { model, format }: &'a RoundedModel) -> Noise<'a> {
        let config = model.config();
        let weights = config.layers * config.hidden * (config.q_dim() + config.intermediate) * 3;
        let count = if weights > LARGE_MODEL_WEIGHTS { RUNS_OF_A_LARGE_MODEL } else { RUNS };
        let run = |seed| {
            let ops = Rounding { format: *format, seed };
            Run {
                ops,
                inv_freq: rope::frequencies(&ops, config),
                cache: Cache::default(),
                of_token: HashMap::new(),
            }
        };
        let nodes = model.graph().nodes().iter();
        let before_positions = nodes.take_while(|node| !node.op.in_attention()).count();
        Noise { model, runs: (1..=count).map(run).collect(), before_positions }
    }

    /// Feeds one token, and returns what each run has at the places of `theirs` in this position.
    /// From there a run goes on with the decoder's values, so its noise is that of one stretch.
    pub fn step(&mut self, token: u32, theirs: &Records) -> Vec<Records> {
        let (model, position) = (self.model, self.runs[0].cache.positions());
        let needed = needed(model, position, theirs);
        let shows_nothing =
            model.graph().nodes().iter().all(|it| !theirs.contains_key(&it.place(position)));

        let step = |Run { ops, inv_freq, cache, of_token }: &mut Run| {
            let (mut results, mut slots) = (Records::new(), 0..);
            interpret(ops, model, inv_freq, cache, token, &mut |node, _, op| {
                let (place, slot) = (node.place(position), slots.next().unwrap_or(0));
                let blurred = |values: &[f32]| values.iter().map(|&x| ops.blur(x)).collect();
                if !needed[slot] {
                    return Vec::new();
                } else if shows_nothing && slot < self.before_positions {
                    return of_token.entry((token, slot)).or_insert_with(|| blurred(&op())).clone();
                }
                let ours = blurred(&op());
                let Some(shown) = theirs.get(&place) else { return ours };
                results.insert(place, ours);
                // A decoder may show a stage before it is rounded, or use it before it is.
                blurred(shown)
            });
            results
        };
        // Keys and values alone are less work than waking another thread.
        match shows_nothing && model.config().layers == 1 {
            true => self.runs.iter_mut().map(step).collect(),
            false => self.runs.par_iter_mut().map(step).collect(),
        }
    }
}
