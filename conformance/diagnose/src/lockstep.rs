//! Several simulated engines, taken through some positions node by node, so that each projection is
//! one batch for them all.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use rayon::prelude::*;
use samebits_decoder::batch::last_readers;
use samebits_decoder::ops::{Frequencies, Linear, State};
use samebits_decoder::{Cache, Interpreter, Model, Op, Slot, Stage, Step};

use crate::quick::parts_of;
use crate::records::Records;
use crate::rounding::{Rounding, project_together};
use crate::ties::{Decision, Turn, routed_step};

/// The results that depend on the token alone, by the token and the node.
type ByToken = HashMap<(u32, Slot), Vec<f32>>;

/// One simulated engine.
pub struct Run {
    ops: Rounding,
    frequencies: Frequencies,
    pub cache: Cache,
    of_token: ByToken,
}

impl Run {
    pub fn new(ops: Rounding, model: &Model) -> Run {
        let (frequencies, cache) =
            (Frequencies::new(&ops, model.config()), Cache::new(model.graph()));
        Run { ops, frequencies, cache, of_token: HashMap::new() }
    }
}

/// What one run has at some positions.
#[derive(Default)]
pub struct Outcome {
    /// For each position, its results at the places that the decoder shows.
    pub records: Vec<Records>,
    /// The logits at each router that there is a decision for.
    pub router_logits: BTreeMap<Slot, Vec<f32>>,
}

/// A run within some positions.
type Underway<'a> = (Rounding, Interpreter<'a>, &'a mut ByToken, Outcome);

/// What all runs of one model have in common.
pub struct Lockstep<'a> {
    model: &'a Model,
    last_readers: Vec<Slot>,
    /// The nodes before this one depend on the token alone.
    before_positions: Slot,
    /// Whether one node is enough work for several threads.
    shares_each_node: bool,
}

impl<'a> Lockstep<'a> {
    pub fn new(model: &'a Model, shares_each_node: bool) -> Lockstep<'a> {
        let nodes = model.graph().nodes();
        let before_positions = (nodes.iter())
            .take_while(|node| !node.op.reads_position() && node.op.state() == State::None)
            // A near-tie may go another way at each position.
            .take_while(|node| node.stage != Stage::Route)
            .count();
        Lockstep { model, last_readers: last_readers(nodes), before_positions, shares_each_node }
    }

    /// `turns` are of the runs' next positions. There is only one if there are `decisions`.
    pub fn advance(
        &self,
        runs: &mut [Run],
        turns: &[Turn],
        decisions: &BTreeMap<Slot, Decision>,
    ) -> Vec<Outcome> {
        let tokens = Vec::from_iter(turns.iter().map(|turn| turn.token));
        let turn_of = |step: &Step| &turns[step.position - turns[0].position];
        let is_of_token =
            |step: &Step| step.slot < self.before_positions && turn_of(step).theirs.is_empty();
        let mut passes =
            Vec::from_iter(runs.iter_mut().map(|Run { ops, frequencies, cache, of_token }| {
                let outcome =
                    Outcome { records: vec![Records::new(); turns.len()], ..Outcome::default() };
                (
                    *ops,
                    Interpreter::new((self.model, frequencies), cache, &tokens),
                    of_token,
                    outcome,
                )
            }));

        for (slot, node) in self.model.graph().nodes().iter().enumerate() {
            let shown =
                Vec::from_iter(turns.iter().map(|it| it.theirs.get(&node.place(it.position))));
            let mut projected = Vec::new();
            let is_projection = matches!(node.op, Op::Matvec(_) | Op::ExpertMatvec(_));
            if is_projection {
                let steps = passes.iter().flat_map(|(ops, pass, of_token, _)| {
                    pass.next_steps().map(|step| {
                        let is_known =
                            is_of_token(&step) && of_token.contains_key(&(step.token, slot));
                        (turn_of(&step).needed[slot] && !is_known).then_some((*ops, step))
                    })
                });
                projected = project(&Vec::from_iter(steps));
            }
            projected.resize(passes.len() * turns.len(), Vec::new());
            let decision = decisions.get(&slot);
            let advance =
                |((ops, pass, of_token, outcome), projected): (&mut Underway, &mut [Vec<f32>])| {
                    pass.advance(ops, &mut |step: &Step| {
                        let index = step.position - turns[0].position;
                        let projected =
                            is_projection.then(|| std::mem::take(&mut projected[index]));
                        let chosen = decision.and_then(|it| it.in_run(ops.seed, step.position));
                        let ours = || {
                            ops.blurred(projected.unwrap_or_else(|| routed_step(ops, step, chosen)))
                        };
                        if !turns[index].needed[slot] {
                            return Vec::new();
                        } else if is_of_token(step) {
                            return of_token.entry((step.token, slot)).or_insert_with(ours).clone();
                        }
                        outcome
                            .router_logits
                            .extend(decision.map(|_| (slot, step.args().inputs[0].into())));
                        let Some(shown) = shown[index] else { return ours() };
                        outcome.records[index].insert(step.place(), ours());
                        // A decoder may show a stage before it is rounded, or use it before it is.
                        ops.blurred(shown.clone())
                    });
                    let is_done = |&&input: &&Slot| self.last_readers[input] == slot;
                    node.inputs.iter().filter(is_done).for_each(|&input| pass.forget(input));
                };
            match self.shares_each_node {
                true => passes
                    .par_iter_mut()
                    .zip(projected.par_chunks_mut(turns.len()))
                    .for_each(advance),
                false => passes.iter_mut().zip(projected.chunks_mut(turns.len())).for_each(advance),
            }
        }
        passes.into_iter().map(|(.., outcome)| outcome).collect()
    }
}

/// The result of each of these steps, which are all of one projection. Those that meet the same expert
/// are one batch.
fn project(steps: &[Option<(Rounding, Step)>]) -> Vec<Vec<f32>> {
    let (mut parts, mut linear) = (Vec::<(Range<usize>, usize, (Rounding, &[f32]))>::new(), None);
    for (index, (ops, step)) in steps.iter().enumerate().filter_map(|(i, it)| Some((i, (*it)?))) {
        let args = step.args();
        linear = args.matrix.map(|weight| Linear { weight, bias: args.vector });
        parts.extend(
            parts_of(step.node.op, &args).into_iter().map(|(rows, x)| (rows, index, (ops, x))),
        );
    }
    // A result has its experts in ascending order.
    parts.sort_by_key(|(rows, ..)| rows.start);
    let mut results = vec![Vec::new(); steps.len()];
    for (batch, linear) in parts.chunk_by(|a, b| a.0 == b.0).zip(linear.iter().cycle()) {
        let inputs = Vec::from_iter(batch.iter().map(|part| part.2));
        for (part, dots) in batch.iter().zip(project_together(linear, batch[0].0.clone(), &inputs))
        {
            match &mut results[part.1] {
                result if result.is_empty() => *result = dots,
                result => result.extend(dots),
            }
        }
    }
    results
}
