//! The interpreter: it runs a model's nodes in order, on some tokens.

use crate::ops::{Args, Frequencies, History, State};
use crate::{Cache, Model, Node, Ops, Place, Slot};

/// The results so far. A node that is run has a row for each token.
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
    /// The token there.
    pub token: u32,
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
    let mut pass = Interpreter::new((model, frequencies), cache, tokens);
    model.graph().nodes().iter().for_each(|_| pass.advance(ops, tap));
    pass.results.rows.pop().unwrap_or_default()
}

/// [`interpret`], a node at a time.
#[doc(hidden)]
pub struct Interpreter<'a> {
    model: &'a Model,
    frequencies: &'a Frequencies,
    cache: &'a mut Cache,
    tokens: &'a [u32],
    start: usize,
    results: Results,
}

impl<'a> Interpreter<'a> {
    pub fn new(
        (model, frequencies): (&'a Model, &'a Frequencies),
        cache: &'a mut Cache,
        tokens: &'a [u32],
    ) -> Self {
        let start = cache.positions();
        cache.count(tokens.len());
        let nodes = model.graph().nodes().len();
        let results =
            Results { first_row: Vec::with_capacity(nodes), rows: Vec::with_capacity(nodes) };
        Interpreter { model, frequencies, cache, tokens, start, results }
    }

    fn step(&self, slot: Slot, index: usize) -> Step<'_> {
        let Interpreter { model, frequencies, cache, results, .. } = self;
        let (node, position) = (&model.graph().nodes()[slot], self.start + index);
        Step {
            model,
            frequencies,
            slot,
            node,
            position,
            token: self.tokens[index],
            index,
            results,
            cache,
        }
    }

    /// Those of the next node, which must keep no state.
    pub fn next_steps(&self) -> impl Iterator<Item = Step<'_>> {
        (0..self.tokens.len()).map(|index| self.step(self.results.first_row.len(), index))
    }

    /// Runs the next node.
    pub fn advance(&mut self, ops: &impl Ops, tap: &mut dyn Tap) {
        let (model, slot) = (self.model, self.results.first_row.len());
        let node = &model.graph().nodes()[slot];
        self.results.first_row.push((!tap.skips(slot)).then_some(self.results.rows.len()));
        if self.results.first_row[slot].is_none() {
            return;
        }
        for &input in node.remembered_inputs() {
            for index in 0..self.tokens.len() {
                self.cache.remember(slot, node.op, self.results.get(input, index));
            }
        }
        let carries = matches!(node.op.state(), State::Carried(_));
        for (index, &token) in self.tokens.iter().enumerate() {
            let inputs = node.inputs.iter().map(|&input| self.results.get(input, index));
            if carries && inputs.clone().all(|x| !x.is_empty()) {
                let mut args = model.args(node, inputs.collect());
                (args.token, args.position) = (token, self.start + index);
                args.matrix = model.matrix(node);
                self.cache.carry(ops, slot, node.op, &args);
            }
            let row = tap.result(&self.step(slot, index));
            self.results.rows.push(row);
        }
    }

    /// Frees the results of a node that no later one reads.
    pub fn forget(&mut self, slot: Slot) {
        if let Some(first) = self.results.first_row[slot] {
            self.results.rows[first..first + self.tokens.len()].fill(Vec::new());
        }
    }
}
