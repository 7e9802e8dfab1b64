//! What some records would be, if some candidates were their causes.

use std::cell::Cell;

use samebits_decoder::ops::{Args, Frequencies, Table};
use samebits_decoder::{Cache, Op, Ops, Slot, Step, Tap, interpret};

use super::candidate::CandidateCause;
use super::observed::ObservedPass;
use super::sparse::SparseModel;
use crate::demand::Demand;
use crate::edit::{Arithmetic, Edits};
use crate::rounding::Rounding;
use crate::ties::routed;

// What else an op costs, in the multiplications of a matvec.
const WORK_OF_AN_ELEMENT: usize = 8;
const WORK_OF_A_STEP: usize = 1000;

pub struct Prediction<'a> {
    pass: &'a ObservedPass<'a>,
    edits: Edits,
    ops: Rounding,
    weights: &'a SparseModel,
    /// For each node, whether its readers get what they would with no edit and no noise.
    is_plain: Vec<bool>,
    /// About how many multiplications it has done.
    pub work: Cell<usize>,
}

impl<'a> Prediction<'a> {
    pub fn new(pass: &'a ObservedPass<'a>, causes: &[CandidateCause], ops: Rounding) -> Self {
        let edits =
            Edits::new(causes.iter().map(CandidateCause::edit).collect(), pass.shows_scores);
        let (weights, is_plain, work) = (pass.weights(ops.seed != 0), Vec::new(), Cell::new(0));
        let mut it = Prediction { pass, edits, ops, weights, is_plain, work };
        for (slot, &is_shown) in pass.is_shown.iter().enumerate() {
            it.is_plain.push(ops.seed == 0 && (is_shown || !it.reaches(slot)));
        }
        it
    }

    /// Whether the edits have a say in what a node computes.
    pub fn reaches(&self, slot: Slot) -> bool {
        let (pass, node) = (self.pass, &self.pass.nodes()[slot]);
        self.edits.list.iter().any(|edit| edit.reaches(node, pass.config()))
            || node.inputs.iter().any(|&input| !self.is_plain[input])
    }

    /// The results of these nodes at these positions. Each is computed from the decoder's own values,
    /// where it showed them.
    pub fn of(&mut self, targets: &[(Slot, usize)]) -> Vec<Vec<f32>> {
        let pass = self.pass;
        let rewired = self.edits.rewire(&self.weights.model);
        let model = rewired.as_ref().unwrap_or(&self.weights.model);
        let sees_ahead = self.edits.has_mask();
        let demand = Demand::new(
            &[model.graph().nodes(), pass.nodes()][..1 + usize::from(rewired.is_some())],
            targets.iter().copied(),
            |position| if sees_ahead { pass.chunk(position).end } else { position + 1 },
            |slot, at| {
                pass.has(slot, at) || (self.is_plain[slot] && pass.plain(slot, at).get().is_some())
            },
        );
        let noisy = (self.ops.seed != 0).then(|| Frequencies::new(&self.ops, model.config()));
        let program = (model, noisy.as_ref().unwrap_or(&pass.frequencies));
        let mut tap = Demanded {
            prediction: self,
            demand: &demand,
            targets,
            results: vec![Vec::new(); targets.len()],
        };
        let tokens = &pass.records.tokens[..demand.positions()];
        interpret(&self.ops, program, &mut Cache::new(model.graph()), tokens, &mut tap);
        tap.results
    }
}

/// Computes only what the targets depend on.
struct Demanded<'a> {
    prediction: &'a Prediction<'a>,
    demand: &'a Demand,
    targets: &'a [(Slot, usize)],
    results: Vec<Vec<f32>>,
}

impl Tap for Demanded<'_> {
    fn skips(&self, slot: Slot) -> bool {
        self.demand.skips(slot)
    }

    fn result(&mut self, step: &Step) -> Vec<f32> {
        let (it, pass) = (self.prediction, self.prediction.pass);
        let (need, mut values) = (self.demand.of(step.slot, step.position), Vec::new());
        if need.is_computed() {
            values = it.ops.blurred(it.edits.run(it, step, &pass.files, pass.chunk(step.position)));
        }
        if need.is_target {
            let own = self.targets.iter().zip(&mut self.results);
            own.filter(|(at, _)| **at == (step.slot, step.position))
                .for_each(|(_, it)| it.clone_from(&values));
        }
        let read = || match need.is_given {
            // A decoder may show a stage before it is rounded, or use it before it is.
            true => {
                it.ops.blurred(pass.records.get(step.place()).ok().flatten().unwrap_or_default())
            }
            false => values,
        };
        match need.is_read {
            true if it.is_plain[step.slot] => {
                pass.plain(step.slot, step.position).get_or_init(read).clone()
            }
            true => read(),
            false => Vec::new(),
        }
    }
}

impl Arithmetic for Prediction<'_> {
    fn run(&self, op: Op, args: &Args, step: Option<&Step>) -> Vec<f32> {
        let (out, work) = self.weights.project(self.ops, op, args).unwrap_or_else(|| {
            let is_route = |_: &&Step| matches!(op, Op::Route(_) | Op::SigmoidRoute(_));
            let tied = step.filter(is_route).and_then(|it| self.pass.routing().get(&it.place()));
            let out = routed(&self.ops, op, args, tied).unwrap_or_else(|| op.run(&self.ops, args));
            let cols = args.matrix.filter(|_| !args.inputs.is_empty()).map_or(0, |it| it.cols());
            let cached =
                args.cached.first().map_or(0, |head| head.len()) * self.pass.config().heads;
            let work = out.len() * cols + cached;
            (out, work)
        });
        self.work.update(|sum| sum + work + WORK_OF_AN_ELEMENT * out.len() + WORK_OF_A_STEP);
        out
    }

    fn frequencies_of(&self, table: &Table) -> Vec<f32> {
        self.ops.frequencies(table)
    }

    fn total(&self, terms: &[f32]) -> f32 {
        terms.iter().map(|&term| f64::from(term)).sum::<f64>() as f32
    }

    fn noise(&self) -> Rounding {
        self.ops
    }
}
