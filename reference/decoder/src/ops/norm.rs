//! §8: RMS normalisation.

use super::{Args, Bounds, InputErrors, Operation, Ops};
use crate::float::Num;

/// §8: the mean of the squares.
pub fn mean_square<O: Ops>(ops: &O, x: &[f32]) -> O::Num {
    ops.sum(x.iter().map(|&x| ops.num(x) * x)) / x.len() as f32
}

/// §8: scale first, then apply the gain.
pub fn rmsnorm(ops: &impl Ops, x: &[f32], gain: &[f32], eps: f32) -> Vec<f32> {
    let inv = ops.rsqrt((mean_square(ops, x) + eps).get());
    x.iter().zip(gain).map(|(&x, &gain)| ((ops.num(x) * inv) * gain).get()).collect()
}

/// Normalises each stretch of its input that is as long as the node's vector, which is the gain.
/// That is the whole input in §8, and one head in §X13.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RmsNorm {
    /// What is added to the mean square.
    pub eps: f32,
}

impl Operation for RmsNorm {
    const NAME: &str = "rmsnorm";
    const CLAUSE: &str = "8";

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        let gain = args.vector.unwrap_or_default();
        let stretches = args.input(0).chunks(gain.len().max(1));
        stretches.flat_map(|x| ops.rmsnorm(x, gain, self.eps)).collect()
    }

    /// The sum of squares has a rounding for each element, and the root halves that error.
    fn bound(&self, bounds: Bounds, args: &Args, _: &InputErrors, out: &[f32]) -> Vec<f64> {
        bounds.relative(args.vector.map_or(0, <[f32]>::len) as f64 / 2.0 + 8.0, out)
    }
}
