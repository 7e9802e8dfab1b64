//! What an op must say about itself, and what it is given.

use std::ops::Range;

use super::{Bounds, Matrix, Ops};

/// Everything about one kind of node.
pub trait Operation: Sized {
    /// Its name in a diagnosis.
    const NAME: &str;
    /// The clause that defines it.
    const CLAUSE: &str;
    /// Whether [`bound`](Self::bound) allows for errors in the inputs. If it does, its result can be
    /// judged even when a decoder does not show the optional stage before it.
    const CARRIES_ERRORS: bool = false;
    /// Whether it is a step of attention.
    const IN_ATTENTION: bool = false;
    /// The names of the lists in a request for this op alone (`spec/protocol.md`). Without any, the
    /// protocol has a request of its own making, or none.
    const LISTS: &[&str] = &[];

    /// The op and its arguments, from those lists. `None` if their lengths do not fit together.
    /// A matrix is kept in `_matrix`. If the arguments lack a carried state, each input has a row for
    /// every token up to their position.
    fn from_lists<'a>(
        _lists: &[&'a [f32]],
        _matrix: &'a mut Option<Matrix>,
    ) -> Option<(Self, Args<'a>)> {
        None
    }

    /// Whether it reads [`Args::position`].
    fn reads_position(&self) -> bool {
        false
    }

    /// What it keeps from one token to the next.
    fn state(&self) -> State {
        State::None
    }

    /// Takes a token into a [carried](State::Carried) state, which [`run`](Self::run) then reads.
    fn carry(&self, _ops: &impl Ops, _args: &Args, _state: &mut [f32]) {}

    /// After each token, keeps account of how far rounding can have moved that state. What it writes
    /// comes back as [`InputErrors::state`].
    fn carry_errors(&self, _bounds: Bounds, _args: &Args, _errors: &mut Vec<f64>) {}

    /// The shape of its result, from those of its inputs and its first weight. The default is that of
    /// its first input.
    fn shape(&self, inputs: &[Shape], _weight: &[usize]) -> Shape {
        inputs.first().copied().unwrap_or(Shape::fixed(0))
    }

    /// Its result. It may panic if the arguments do not have the shapes that a graph would give.
    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32>;

    /// How far rounding alone can move each element of `out`, the spec's result.
    fn bound(&self, bounds: Bounds, args: &Args, errors: &InputErrors, out: &[f32]) -> Vec<f64>;
}

/// What an op keeps from one token to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// Nothing.
    None,
    /// §3.5: its second input at every position. To go back, a history is cut short.
    History {
        /// How that input is cut into heads.
        heads: Heads,
        /// §X15: the most positions that the op reads.
        window: usize,
    },
    /// So many values, which start at zero and which each token overwrites. To go back, they must
    /// have been saved.
    Carried(usize),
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

    /// The most positions that it has values for.
    pub fn window(self) -> usize {
        self.window
    }

    /// The number of values at a position. Only the scores and their weights grow with it.
    pub fn len_at(self, position: usize) -> usize {
        self.width.saturating_mul(self.window.min(position.saturating_add(1)))
    }
}

/// What an op reads for one token.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Args<'a> {
    /// §7.1: the frequencies.
    pub inv_freq: &'a [f32],
    /// The token.
    pub token: u32,
    /// Its position.
    pub position: usize,
    /// The results of the node's inputs at this position.
    pub inputs: Vec<&'a [f32]>,
    /// For an op with a [history](State::History): each KV head at the positions that it reads.
    pub cached: Vec<&'a [f32]>,
    /// For an op with a [carried](State::Carried) state: that state, with this token taken in.
    pub state: &'a [f32],
    /// The node's matrix.
    pub matrix: Option<&'a Matrix>,
    /// The node's gain or bias.
    pub vector: Option<&'a [f32]>,
    /// The bias of a node that has a gain too.
    pub second_vector: Option<&'a [f32]>,
}

impl<'a> Args<'a> {
    /// These inputs at position 0, with no weights.
    pub fn new(inputs: Vec<&'a [f32]>) -> Args<'a> {
        Args { inputs, ..Args::default() }
    }

    pub(super) fn input(&self, index: usize) -> &'a [f32] {
        self.inputs.get(index).copied().unwrap_or_default()
    }

    /// Each value of the first input, with that of the node's vector.
    pub(super) fn with_vector(&self) -> impl Iterator<Item = (f32, f32)> {
        self.input(0).iter().copied().zip(self.vector.unwrap_or_default().iter().copied())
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
    /// As [`Operation::carry_errors`] left it.
    pub state: &'a [f64],
}

impl<'a> InputErrors<'a> {
    pub(super) fn input(&self, index: usize) -> &'a [f64] {
        self.inputs.get(index).copied().unwrap_or_default()
    }
}

/// §3.5: the keys, or the values, of every position so far, as `[kv_head][position][head_dim]`.
#[derive(Clone, Debug, Default)]
pub struct History<T = f32> {
    heads: Vec<Vec<T>>,
    head_dim: usize,
}

impl<T: Clone> History<T> {
    /// Appends one position.
    pub fn push(&mut self, heads: Heads, values: &[T]) {
        self.heads.resize(heads.kv, Vec::new());
        self.head_dim = heads.dim;
        for (head, new) in self.heads.iter_mut().zip(values.chunks(heads.dim.max(1))) {
            head.extend_from_slice(new);
        }
    }

    pub(crate) fn truncate(&mut self, positions: usize) {
        self.heads.iter_mut().for_each(|head| head.truncate(positions * self.head_dim));
    }

    /// Each KV head at those of the `positions` that it has.
    pub fn at(&self, positions: Range<usize>) -> Vec<&[T]> {
        let [start, end] = [positions.start, positions.end].map(|at| at * self.head_dim);
        self.heads.iter().map(|head| head.get(start..end.min(head.len())).unwrap_or(&[])).collect()
    }
}

/// The heads of one attention.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heads {
    /// How many query heads there are.
    pub query: usize,
    /// How many KV heads they share.
    pub kv: usize,
    /// The size of each.
    pub dim: usize,
}
