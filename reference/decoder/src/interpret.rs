//! The interpreter: it runs a model's nodes in order, on some tokens.

use crate::ops::{Args, Frequencies, History, State};
use crate::{Cache, Model, Node, Ops, Place, Slot};

/// The results so far. A node that is run has a row for each token.
#[derive(Default)]
struct Results {
    first_row: Vec<Option<usize>>,
    rows: Vec<Vec<f32>>,
}

impl Results {
    fn get(&self, slot: Slot, index: usize) -> &[f32] {
        self.first_row[slot].map_or(&[], |first| &self.rows[first + index])
    }
}

/// One node at one position, when all that it reads is known.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    /// The model.
    pub model: &'a Model,
    /// Its frequencies.
    pub frequencies: &'a Frequencies,
    /// The index of the node.
    pub slot: Slot,
    /// The node.
    pub node: &'a Node,
    /// The position.
    pub position: usize,
    token: u32,
    /// Of the token, among those that are run together.
    index: usize,
    results: &'a Results,
    cache: &'a Cache,
}

impl<'a> Step<'a> {
    /// The name of its result.
    pub fn place(&self) -> Place {
        self.node.place(self.position)
    }

    /// Its result.
    pub fn run(&self, ops: &impl Ops) -> Vec<f32> {
        self.node.op.run(ops, &self.args())
    }

    /// What the node's op reads.
    pub fn args(&self) -> Args<'a> {
        let inputs = self.node.inputs.iter().map(|&input| self.results.get(input, self.index));
        let mut args = self.model.args(self.node, inputs.collect());
        (args.inv_freq, args.matrix) = (&self.frequencies.values, self.model.matrix(self.node));
        (args.token, args.position) = (self.token, self.position);
        self.cache.with_state(self.slot, self.node.op, args)
    }

    /// The node's whole history, with all the tokens that are run together.
    pub fn history(&self) -> &'a History {
        self.cache.history(self.slot)
    }
}

/// Stands between the interpreter and each node. A closure from a [`Step`] to its values is one.
pub trait Tap {
    /// The values with which the pass goes on. So a tap may watch them, change them, or supply its
    /// own. For a result that nothing will need, it may return none.
    fn result(&mut self, step: &Step) -> Vec<f32>;

    /// Whether nothing will need a node's results or its state.
    fn skips(&self, _slot: Slot) -> bool {
        false
    }
}

impl<F: FnMut(&Step) -> Vec<f32>> Tap for F {
    fn result(&mut self, step: &Step) -> Vec<f32> {
        self(step)
    }
}

/// Feeds `tokens` at the next positions, and returns the logits of the last. Each node runs on all of
/// them before the next one does. The caller must have checked them with
/// [`Config::admit`](crate::Config::admit).
pub fn interpret(
    ops: &impl Ops,
    (model, frequencies): (&Model, &Frequencies),
    cache: &mut Cache,
    tokens: &[u32],
    tap: &mut dyn Tap,
) -> Vec<f32> {
    let (start, mut results) = (cache.positions(), Results::default());
    cache.count(tokens.len());
    for (slot, node) in model.graph().nodes().iter().enumerate() {
        results.first_row.push((!tap.skips(slot)).then_some(results.rows.len()));
        if results.first_row[slot].is_none() {
            continue;
        }
        for &input in node.remembered_inputs() {
            (0..tokens.len()).for_each(|i| cache.remember(slot, node.op, results.get(input, i)));
        }
        for (index, &token) in tokens.iter().enumerate() {
            let (position, inputs) = (start + index, node.inputs.iter());
            let inputs = inputs.map(|&input| results.get(input, index));
            if matches!(node.op.state(), State::Carried(_)) && inputs.clone().all(|x| !x.is_empty())
            {
                let mut args = model.args(node, inputs.collect());
                (args.token, args.position, args.matrix) = (token, position, model.matrix(node));
                cache.carry(ops, slot, node.op, &args);
            }
            let step = Step {
                model,
                frequencies,
                slot,
                node,
                position,
                token,
                index,
                results: &results,
                cache,
            };
            let row = tap.result(&step);
            results.rows.push(row);
        }
    }
    results.rows.pop().unwrap_or_default()
}
