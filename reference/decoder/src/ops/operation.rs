//! What an op must say about itself, and what it is given.

use super::{Bounds, Matrix, Ops};
use crate::Config;

/// Everything about one kind of node.
pub trait Operation {
    /// Its name in a diagnosis.
    const NAME: &str;
    /// The clause that defines it.
    const CLAUSE: &str;
    /// Whether [`bound`](Self::bound) allows for errors in the inputs. If it does, its result can be
    /// judged even when a decoder does not show the optional stage before it.
    const CARRIES_ERRORS: bool = false;
    /// Whether it is a step of attention.
    const IN_ATTENTION: bool = false;

    /// For an op that reads its second input at earlier positions too: at how many, at most.
    fn window(&self) -> Option<usize> {
        None
    }

    /// The shape of its result. The default is that of its first input.
    fn shape(&self, _config: &Config, inputs: &[Shape], _matrix_rows: usize) -> Shape {
        inputs.first().copied().unwrap_or(Shape::fixed(0))
    }

    /// Its result. It may panic if the arguments do not have the shapes that a graph would give.
    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32>;

    /// How far rounding alone can move each element of `out`, the spec's result.
    fn bound(&self, bounds: Bounds, args: &Args, errors: &InputErrors, out: &[f32]) -> Vec<f64>;
}

/// How many values a result has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub(super) width: usize,
    /// There are `width` values for each position so far, up to this many.
    pub(super) window: usize,
}

impl Shape {
    pub(super) fn fixed(width: usize) -> Shape {
        Shape { width, window: 1 }
    }

    /// The number of values at a position. Only the scores and their weights grow with it.
    pub fn len_at(self, position: usize) -> usize {
        self.width.saturating_mul(self.window.min(position.saturating_add(1)))
    }
}

/// What an op reads for one token.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Args<'a> {
    /// The model's sizes.
    pub config: &'a Config,
    /// §7.1: the frequencies.
    pub inv_freq: &'a [f32],
    /// The token.
    pub token: u32,
    /// Its position.
    pub position: usize,
    /// The results of the node's inputs at this position.
    pub inputs: Vec<&'a [f32]>,
    /// For an op with a [window](Operation::window): [`History::visible`] of its second input.
    pub cached: Vec<&'a [f32]>,
    /// The node's matrix.
    pub matrix: Option<&'a Matrix>,
    /// The node's gain or bias.
    pub vector: Option<&'a [f32]>,
    /// The bias of a node that has a gain too.
    pub second_vector: Option<&'a [f32]>,
}

impl<'a> Args<'a> {
    /// These inputs at position 0, with no weights.
    pub fn new(config: &'a Config, inputs: Vec<&'a [f32]>) -> Args<'a> {
        let (inv_freq, token, position, cached, matrix, vector, second_vector) = Default::default();
        Args { config, inv_freq, token, position, inputs, cached, matrix, vector, second_vector }
    }

    pub(super) fn input(&self, index: usize) -> &'a [f32] {
        self.inputs.get(index).copied().unwrap_or_default()
    }

    pub(super) fn cached(&self, kv_head: usize) -> &'a [f32] {
        self.cached.get(kv_head).copied().unwrap_or_default()
    }
}

/// How far a decoder's own inputs to an op might be from those in [`Args`], element by element.
/// A list that is empty or absent means that they are the same.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct InputErrors<'a> {
    /// Laid out like [`Args::inputs`].
    pub inputs: Vec<&'a [f64]>,
    /// Laid out like [`Args::cached`].
    pub cached: Vec<&'a [f64]>,
}

impl<'a> InputErrors<'a> {
    pub(super) fn input(&self, index: usize) -> &'a [f64] {
        self.inputs.get(index).copied().unwrap_or_default()
    }
}

/// §3.5: the keys, or the values, of every position so far, as `[kv_head][position][head_dim]`.
#[derive(Clone, Debug, Default)]
pub struct History<T = f32>(Vec<Vec<T>>);

impl<T: Clone> History<T> {
    /// Appends one position.
    pub fn push(&mut self, config: &Config, values: &[T]) {
        self.0.resize(config.kv_heads, Vec::new());
        for (head, new) in self.0.iter_mut().zip(values.chunks(config.head_dim().max(1))) {
            head.extend_from_slice(new);
        }
    }

    pub(crate) fn truncate(&mut self, config: &Config, positions: usize) {
        self.0.iter_mut().for_each(|head| head.truncate(positions * config.head_dim()));
    }

    /// §X15: each KV head's last `window` positions.
    pub fn visible(&self, config: &Config, window: usize) -> Vec<&[T]> {
        let len = window.saturating_mul(config.head_dim());
        self.0.iter().map(|head| &head[head.len().saturating_sub(len)..]).collect()
    }
}
