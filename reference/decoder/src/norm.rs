//! §8: RMS normalisation.

use crate::Ops;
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

/// §X13: each head by itself, with the same gain.
pub fn each_head(ops: &impl Ops, heads: &[f32], gain: &[f32], eps: f32) -> Vec<f32> {
    heads.chunks(gain.len().max(1)).flat_map(|head| ops.rmsnorm(head, gain, eps)).collect()
}
