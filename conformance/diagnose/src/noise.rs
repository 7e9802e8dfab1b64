//! Measuring the noise of a case: our pass, run several times as honest engines would run it.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use rayon::iter::{IntoParallelRefMutIterator, ParallelIterator};
use samebits_decoder::ops::{Frequencies, State};
use samebits_decoder::{Cache, Model, Place, Slot, Stage, Step, interpret};
use samebits_protocol::{Precision, Quantisation};

use crate::records::{Records, needed};
use crate::rounding::{Format, Rounding};
use crate::ties::{Decision, Guide, Routing, Turn, rewind, routed_step};

/// Small records need many runs to show their noise. A large model's are large, and cost more.
const RUNS: u64 = 32;
const RUNS_OF_A_LARGE_MODEL: u64 = 8;
const LARGE_MODEL_WEIGHTS: usize = 10_000_000;
/// At a near-tie whose outcome the decoder does not show, one run in so many goes the other way.
const CONTRARY: u64 = 8;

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
    pub fn new(model: &Model, precision: Precision, own: Quantisation) -> RoundedModel {
        RoundedModel::in_format(model, Format::of(precision).with(own))
    }

    pub(crate) fn in_format(model: &Model, format: Format) -> RoundedModel {
        let unrounded = model.config().extensions.experts.is_some().then(|| model.clone());
        RoundedModel { model: format.load(model), unrounded, format, set: 0 }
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

struct Run {
    ops: Rounding,
    frequencies: Frequencies,
    cache: Cache,
    /// The results that depend on the token alone, by the token and the node.
    of_token: HashMap<(u32, Slot), Vec<f32>>,
}

/// The runs, which advance together through one sequence.
pub struct Noise<'a> {
    model: &'a Model,
    runs: Vec<Run>,
    guide: Option<Guide<'a>>,
    /// The nodes before this one depend on the token alone.
    before_positions: Slot,
}

impl<'a> Noise<'a> {
    pub fn new(RoundedModel { model, unrounded, format, set }: &'a RoundedModel) -> Noise<'a> {
        let config = model.config();
        let weights = config.layers * config.hidden * (config.q_dim() + config.intermediate) * 3;
        let count = if weights > LARGE_MODEL_WEIGHTS { RUNS_OF_A_LARGE_MODEL } else { RUNS };
        let run = |index| {
            let ops = Rounding { format: *format, seed: set * count + index };
            Run {
                ops,
                frequencies: Frequencies::new(&ops, config),
                cache: Cache::new(model.graph()),
                of_token: HashMap::new(),
            }
        };
        let nodes = model.graph().nodes().iter();
        let before_positions = nodes
            .take_while(|node| !node.op.reads_position() && node.op.state() == State::None)
            // A near-tie may go another way at each position.
            .take_while(|node| node.stage != Stage::Route)
            .count();
        let guide = unrounded.as_ref().map(Guide::new);
        Noise { model, runs: (1..=count).map(run).collect(), guide, before_positions }
    }

    /// The experts that the decoder has been seen to choose at near-ties.
    pub fn routing(&self) -> Option<&Routing> {
        self.guide.as_ref().map(|guide| &guide.routing)
    }

    /// The latest logits, once they depend on such a choice.
    pub fn rerouted_logits(&self) -> Option<&[f32]> {
        self.guide.as_ref().filter(|guide| !guide.routing.is_empty()).map(Guide::logits)
    }

    /// Feeds one token, and returns what each run has at the places of `theirs` in this position.
    /// From there a run goes on with the decoder's values, so its noise is that of one stretch.
    pub fn step(&mut self, token: u32, theirs: &Records) -> Vec<Records> {
        let position = self.runs[0].cache.positions();
        let here = Place::new(position, 0, Stage::Embed)..=Place::new(position, 0, Stage::Logits);
        let theirs = &theirs.range(here).map(|(&place, values)| (place, values.clone())).collect();
        let turn = Turn { token, position, theirs, needed: &needed(self.model, position, theirs) };

        let plain = self.guide.as_mut().map(|guide| guide.start(turn)).unwrap_or_default();
        let (results, logits) = self.run(turn, &plain);
        let Some(guide) = &mut self.guide else { return results };
        let decisions = guide.settle(turn, &logits, self.runs[0].ops.format);
        match decisions.values().all(|decision| matches!(decision, Decision::Clear(_))) {
            true => results,
            false => self.run(turn, &decisions).0,
        }
    }

    /// Each run's records, and the logits at each of its routers.
    fn run(
        &mut self,
        Turn { token, position, theirs, needed }: Turn,
        decisions: &BTreeMap<Slot, Decision>,
    ) -> (Vec<Records>, Vec<BTreeMap<Slot, Vec<f32>>>) {
        let (model, shows_nothing) = (self.model, theirs.is_empty());
        let step = |Run { ops, frequencies, cache, of_token }: &mut Run| {
            let (mut results, mut logits) = (Records::new(), BTreeMap::new());
            rewind(cache, position);
            interpret(ops, (model, frequencies), cache, &[token], &mut |step: &Step| {
                let (place, slot) = (step.place(), step.slot);
                let blurred = |values: &[f32]| values.iter().map(|&x| ops.blur(x)).collect();
                if !needed[slot] {
                    return Vec::new();
                } else if shows_nothing && slot < self.before_positions {
                    return of_token
                        .entry((token, slot))
                        .or_insert_with(|| blurred(&step.run(ops)))
                        .clone();
                }
                let decision = decisions.get(&slot);
                logits.extend(decision.map(|_| (slot, step.args().inputs[0].to_vec())));
                let chosen = match decision {
                    Some(Decision::Clear(chosen) | Decision::Settled(chosen)) => Some(chosen),
                    Some(Decision::Unseen(rival))
                        if (ops.seed + position as u64).is_multiple_of(CONTRARY) =>
                    {
                        Some(rival)
                    }
                    _ => None,
                };
                let ours = blurred(&routed_step(ops, step, chosen));
                let Some(shown) = theirs.get(&place) else { return ours };
                results.insert(place, ours);
                // A decoder may show a stage before it is rounded, or use it before it is.
                blurred(shown)
            });
            (results, logits)
        };
        // Keys and values alone are less work than waking another thread.
        match shows_nothing && model.config().layers == 1 {
            true => self.runs.iter_mut().map(step).unzip(),
            false => self.runs.par_iter_mut().map(step).unzip(),
        }
    }
}
