//! The arithmetic, with a module for each chapter of the spec.
//!
//! Each function is written over [`Ops`], so that any one of them can be replaced. An op that a
//! [`Node`](crate::Node) can name is an [`Operation`], defined beside its arithmetic.

pub mod attention;
pub mod blocks;
mod bounds;
pub mod conv;
pub mod decay;
pub mod experts;
pub mod frequencies;
pub mod functions;
pub mod gates;
pub mod head;
mod matrix;
pub mod mlp;
mod narrow;
pub mod norm;
mod op;
mod operation;
pub mod recurrence;
pub mod reduce;
pub mod rope;
pub mod sample;
pub mod scaled;
pub mod sigmoid_route;
pub mod smooth;
pub mod wiring;

pub use blocks::Encoding;
pub use bounds::Bounds;
pub use frequencies::{Frequencies, Table};
pub use matrix::{Linear, Matrix};
pub use op::Op;
pub use operation::{Args, History, InputErrors, Operation, Shape, State};

use std::ops::Range;

use self::experts::Weighting;
use crate::float::{Flushed, Num};
use crate::{Place, Sampling};

/// Declares each op with the function that defines it as its default.
macro_rules! defaults {
    ($($module:ident::$name:ident($($arg:ident: $type:ty),*) $(-> $result:ty)?;)*) => {$(
        #[doc = concat!("The default is [`", stringify!($module), "::", stringify!($name), "`].")]
        fn $name(&self, $($arg: $type),*) $(-> $result)? {
            $module::$name(self, $($arg),*)
        }
    )*};
}

/// Every operation of the pass. The defaults are the spec, and they call one another through this
/// trait: override `sum`, and every dot, norm and softmax follows.
pub trait Ops: Sized {
    /// The number type of intermediate results.
    type Num: Num;

    /// Loads an operand.
    fn num(&self, x: f32) -> Self::Num;

    /// §4: a bf16 as an f32.
    #[inline(always)]
    fn widen(&self, bits: u16) -> f32 {
        reduce::widen(bits)
    }

    /// §X36: the weights in some whole blocks.
    fn dequantise(&self, encoding: Encoding, bytes: &[u8]) -> Vec<f32> {
        blocks::dequantise(encoding, bytes)
    }

    /// The result of an op that is asked for alone, outside any model.
    fn alone(&self, op: Op, args: Args) -> Vec<f32> {
        op.run(self, &args)
    }

    /// Stores a finished stage. The spec changes nothing.
    fn stage(&self, _place: Place, values: Vec<f32>) -> Vec<f32> {
        values
    }

    defaults! {
        reduce::sum(terms: impl Iterator<Item = Self::Num>) -> Self::Num;
        reduce::dot(a: &[f32], b: &[f32]) -> f32;
        reduce::row(linear: &Linear, row: usize, x: &[f32]) -> f32;
        reduce::project(linear: &Linear, x: &[f32]) -> Vec<f32>;
        reduce::project_rows(linear: &Linear, rows: Range<usize>, x: &[f32]) -> Vec<f32>;
        reduce::residual(stream: &[f32], block: &[f32]) -> Vec<f32>;
        reduce::scale(x: &[f32], factor: f32) -> Vec<f32>;
        functions::rsqrt(x: f32) -> f32;
        functions::exp(x: f32) -> f32;
        functions::exp_reduce(x: f32) -> (f32, f32);
        functions::sin_cos(x: f32) -> (f32, f32);
        functions::angle_reduce(x: f32) -> (u8, f32);
        functions::silu(x: f32) -> f32;
        functions::ln(x: f32) -> f32;
        smooth::tanh(x: f32) -> f32;
        smooth::erf(x: f32) -> f32;
        smooth::gelu_tanh(x: f32) -> f32;
        smooth::gelu_erf(x: f32) -> f32;
        smooth::softcap(x: &[f32], cap: f32) -> Vec<f32>;
        frequencies::frequencies(table: &Table) -> Vec<f32>;
        rope::inv_freq(head_dim: usize, theta: f32) -> Vec<f32>;
        rope::angle(position: usize, inv_freq: f32) -> f32;
        rope::rotate(head: &mut [f32], sin: &[f32], cos: &[f32]);
        rope::rope(heads: &[f32], inv_freq: &[f32], position: usize) -> Vec<f32>;
        norm::rmsnorm(x: &[f32], gain: &[f32], eps: f32) -> Vec<f32>;
        norm::layernorm(x: &[f32], gain: &[f32], bias: &[f32], eps: f32) -> Vec<f32>;
        attention::scores(q: &[f32], keys: &[f32]) -> Vec<f32>;
        attention::softmax(scores: &[f32]) -> Vec<f32>;
        attention::sink_softmax(scores: &[f32], sink: f32) -> Vec<f32>;
        attention::mix(probs: &[f32], values: &[f32]) -> Vec<f32>;
        mlp::swiglu(gate: &[f32], up: &[f32]) -> Vec<f32>;
        mlp::clamped_glu(gate: &[f32], up: &[f32], limit: f32, slope: f32) -> Vec<f32>;
        experts::choose(logits: &[f32], count: usize) -> Vec<usize>;
        experts::weigh(logits: &[f32], chosen: &[usize], weighting: Weighting) -> Vec<f32>;
        experts::combine(weights: &[f32], results: &[f32]) -> Vec<f32>;
        gates::sigmoid(x: f32) -> f32;
        decay::softplus(x: f32) -> f32;
        decay::decay(step: f32, rate: f32) -> f32;
        norm::l2norm(x: &[f32], eps: f32) -> Vec<f32>;
        recurrence::recall(key: &[f32], state: &[f32]) -> Vec<f32>;
        recurrence::delta_step(head: recurrence::HeadInputs, state: &mut [f32]);
        recurrence::scan_step(head: recurrence::HeadInputs, state: &mut [f32]);
        head::argmax(logits: &[f32]) -> usize;
        sample::sample(logits: &[f32], sampling: &Sampling, step: u64) -> usize;
    }
}

/// The ops exactly as specified.
///
/// ```
/// use samebits_decoder::{Ops, Spec};
///
/// // §5.1: the order of a sum is part of its result.
/// assert_eq!(Spec.dot(&[16_777_216.0, 1.0, 1.0, -16_777_216.0], &[1.0; 4]), 0.0);
/// // §1.3: subnormal results are zero.
/// assert_eq!(Spec.dot(&[f32::MIN_POSITIVE], &[0.5]), 0.0);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Spec;

impl Ops for Spec {
    type Num = Flushed;

    #[inline(always)]
    fn num(&self, x: f32) -> Flushed {
        Flushed::new(x)
    }
}
