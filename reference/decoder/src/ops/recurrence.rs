//! §X50 and §X51: layers that keep a matrix for each head, in place of a history.
//!
//! A head's state has a row for each dimension of a key, and a column for each dimension of a value.

use super::bounds::{abs, error_at};
use super::{Args, Bounds, InputErrors, Matrix, Operation, Ops, Shape, State, attention};
use crate::float::Num;

/// The heads of one recurrence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateHeads {
    /// How many there are. Each has values, and a state.
    pub count: usize,
    /// How many keys and queries they share.
    pub groups: usize,
    /// The size of a key, and of a query.
    pub key_dim: usize,
    /// The size of a value.
    pub value_dim: usize,
    /// §X37: whether the heads take the keys in turn. Otherwise neighbours share one.
    pub take_turns: bool,
}

/// What one head reads of one token.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct HeadInputs<'a> {
    pub query: &'a [f32],
    pub key: &'a [f32],
    pub value: &'a [f32],
    /// How strongly the token is written: the delta rule's `beta`, or the scan's step.
    pub strength: f32,
    pub decay: f32,
}

impl StateHeads {
    /// The length of all keys together.
    pub fn keys(self) -> usize {
        self.groups.saturating_mul(self.key_dim)
    }

    /// The length of all values together.
    pub fn values(self) -> usize {
        self.count.saturating_mul(self.value_dim)
    }

    /// A head's part of the five inputs of a recurrence, which are in the order of [`HeadInputs`].
    #[inline]
    pub fn inputs<'a>(self, head: usize, input: impl Fn(usize) -> &'a [f32]) -> HeadInputs<'a> {
        let sharing = self.count / self.groups;
        let group = if self.take_turns { head % self.groups } else { head / sharing };
        let [query, key] = [0, 1].map(|it| &input(it)[group * self.key_dim..][..self.key_dim]);
        let value = &input(2)[head * self.value_dim..][..self.value_dim];
        HeadInputs { query, key, value, strength: input(3)[head], decay: input(4)[head] }
    }

    fn each<'a>(self, args: &'a Args) -> impl Iterator<Item = HeadInputs<'a>> {
        (0..self.count).map(move |head| self.inputs(head, |index| args.input(index)))
    }

    fn state_len(self) -> usize {
        self.key_dim.saturating_mul(self.value_dim)
    }

    /// One head, from lists that have a row for each token.
    fn of_lists<'a>(lists: &[&'a [f32]]) -> Option<(StateHeads, Args<'a>)> {
        let &[query, key, value, strength, decay] = lists.first_chunk()?;
        let tokens = decay.len();
        let [key_dim, value_dim] = [key, value].map(|all| all.len() / tokens);
        let rows = [key_dim, key_dim, value_dim, 1].map(|width| width * tokens);
        let heads = StateHeads { count: 1, groups: 1, key_dim, value_dim, take_turns: false };
        let fits = [query, key, value, strength].map(<[f32]>::len) == rows;
        let args = Args { position: tokens - 1, ..Args::new(lists[..5].into()) };
        (fits && heads.state_len() <= 1 << 20).then_some((heads, args))
    }

    fn recall(self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        let heads = self.each(args).zip(args.state.chunks(self.state_len()));
        heads.flat_map(|(head, state)| ops.recall(head.query, state)).collect()
    }

    /// For each column of the state: the greatest length that it can have, and then that of its error.
    /// `growth` is the most that a token can lengthen what was there, before the decay.
    fn carry_errors(
        self,
        bounds: Bounds,
        args: &Args,
        growth: impl Fn(&HeadInputs) -> f64,
        errors: &mut Vec<f64>,
    ) {
        errors.resize(2 * self.values(), 0.0);
        let (sizes, errors) = errors.split_at_mut(self.values());
        let columns = sizes.chunks_mut(self.value_dim).zip(errors.chunks_mut(self.value_dim));
        for (head, (sizes, errors)) in self.each(args).zip(columns) {
            let (kept, written) = (abs(head.decay) * growth(&head), length(head.key));
            for ((size, error), &value) in sizes.iter_mut().zip(errors).zip(head.value) {
                *size = *size * kept + abs(head.strength) * written * abs(value);
                *error = *error * kept + bounds.of(self.key_dim as f64 + 8.0, 4.0, *size);
            }
        }
    }

    fn bound(self, bounds: Bounds, args: &Args, errors: &InputErrors) -> Vec<f64> {
        let queries = Vec::from_iter(self.each(args).map(|head| length(head.query)));
        let column = |index: usize| {
            let [size, error] = [0, self.values()].map(|at| error_at(errors.state, at + index));
            let own = bounds.of(self.key_dim as f64 + 2.0, 3.0, size);
            queries[index / self.value_dim] * (error + own) + bounds.of(1.0, 1.0, 0.0)
        };
        (0..self.values()).map(column).collect()
    }
}

fn length(x: &[f32]) -> f64 {
    x.iter().map(|&x| abs(x).powi(2)).sum::<f64>().sqrt()
}

/// §X50: a dot over the rows of a state for each column, as in §9.4.
pub fn recall(ops: &impl Ops, key: &[f32], state: &[f32]) -> Vec<f32> {
    attention::mix(ops, key, state)
}

/// §X50: the state decays, and is then corrected by what it fails to recall of the value.
pub fn delta_step(ops: &impl Ops, head: HeadInputs, state: &mut [f32]) {
    state.iter_mut().for_each(|s| *s = (ops.num(*s) * head.decay).get());
    let missing = head.value.iter().zip(ops.recall(head.key, state));
    let delta = Vec::from_iter(missing.map(|(&v, known)| (ops.num(v) - known) * head.strength));
    for (row, &k) in state.chunks_mut(delta.len()).zip(head.key) {
        row.iter_mut().zip(&delta).for_each(|(s, &d)| *s = (ops.num(*s) + (d * k)).get());
    }
}

/// Takes each token in by [`delta_step`], and recalls by the query. Its inputs are those of
/// [`HeadInputs`], for all heads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DeltaRule {
    /// Those of its inputs.
    pub heads: StateHeads,
}

impl Operation for DeltaRule {
    const NAME: &str = "delta_rule";
    const CLAUSE: &str = "X50";
    const LISTS: &[&str] = &["q", "k", "v", "beta", "decay"];

    fn from_lists<'a>(lists: &[&'a [f32]], _: &mut Option<Matrix>) -> Option<(Self, Args<'a>)> {
        StateHeads::of_lists(lists).map(|(heads, args)| (DeltaRule { heads }, args))
    }

    fn state(&self) -> State {
        State::Carried(self.heads.state_len().saturating_mul(self.heads.count))
    }

    fn carry(&self, ops: &impl Ops, args: &Args, state: &mut [f32]) {
        let heads = self.heads.each(args).zip(state.chunks_mut(self.heads.state_len()));
        heads.for_each(|(head, state)| ops.delta_step(head, state));
    }

    /// The correction only shortens a column, unless the key is long.
    fn carry_errors(&self, bounds: Bounds, args: &Args, errors: &mut Vec<f64>) {
        let along_key = |it: &HeadInputs| 1.0 - f64::from(it.strength) * length(it.key).powi(2);
        self.heads.carry_errors(bounds, args, |it| along_key(it).abs().max(1.0), errors);
    }

    fn shape(&self, _: &[Shape], _: &[usize]) -> Shape {
        Shape::fixed(self.heads.values())
    }

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        self.heads.recall(ops, args)
    }

    fn bound(&self, bounds: Bounds, args: &Args, errors: &InputErrors, _: &[f32]) -> Vec<f64> {
        self.heads.bound(bounds, args, errors)
    }
}

/// §X51: the state decays, and the value is added along the key.
pub fn scan_step(ops: &impl Ops, head: HeadInputs, state: &mut [f32]) {
    for (row, &key) in state.chunks_mut(head.value.len()).zip(head.key) {
        let written = ops.num(head.strength) * key;
        for (s, &x) in row.iter_mut().zip(head.value) {
            *s = ((ops.num(*s) * head.decay) + (written * x)).get();
        }
    }
}

/// Takes each token in by [`scan_step`], recalls by the query, and adds the value times the head's
/// entry in the node's vector. Its inputs are those of [`HeadInputs`], for all heads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scan {
    /// Those of its inputs.
    pub heads: StateHeads,
}

impl Scan {
    /// Each value, with the factor by which it passes the state.
    fn skipping<'a>(&self, args: &Args<'a>) -> impl Iterator<Item = (f32, f32)> {
        let (factors, dim) = (args.vector.unwrap_or_default(), self.heads.value_dim);
        let values = args.input(2).iter().enumerate();
        values.map(move |(i, &x)| (x, factors.get(i / dim).copied().unwrap_or(0.0)))
    }
}

impl Operation for Scan {
    const NAME: &str = "scan";
    const CLAUSE: &str = "X51";
    const LISTS: &[&str] = &["c", "b", "x", "step", "decay", "d"];

    fn from_lists<'a>(lists: &[&'a [f32]], _: &mut Option<Matrix>) -> Option<(Self, Args<'a>)> {
        let (heads, args) = StateHeads::of_lists(lists)?;
        let skip = lists.get(5).filter(|it| it.len() == 1)?;
        Some((Scan { heads }, Args { vector: Some(skip), ..args }))
    }

    fn state(&self) -> State {
        State::Carried(self.heads.state_len().saturating_mul(self.heads.count))
    }

    fn carry(&self, ops: &impl Ops, args: &Args, state: &mut [f32]) {
        let heads = self.heads.each(args).zip(state.chunks_mut(self.heads.state_len()));
        heads.for_each(|(head, state)| ops.scan_step(head, state));
    }

    fn carry_errors(&self, bounds: Bounds, args: &Args, errors: &mut Vec<f64>) {
        self.heads.carry_errors(bounds, args, |_| 1.0, errors);
    }

    fn shape(&self, _: &[Shape], _: &[usize]) -> Shape {
        Shape::fixed(self.heads.values())
    }

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        let terms = self.heads.recall(ops, args).into_iter().zip(self.skipping(args));
        terms.map(|(y, (x, factor))| (ops.num(y) + (ops.num(x) * factor)).get()).collect()
    }

    fn bound(&self, bounds: Bounds, args: &Args, errors: &InputErrors, _: &[f32]) -> Vec<f64> {
        let terms = self.heads.bound(bounds, args, errors).into_iter().zip(self.skipping(args));
        terms
            .map(|(bound, (x, factor))| bound + bounds.of(2.0, 3.0, abs(x) * abs(factor)))
            .collect()
    }
}
