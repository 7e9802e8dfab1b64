//! §7: rotary position embeddings.

use crate::Ops;
use crate::float::Num;

/// §7.1: one frequency for each pair of a head's dimensions.
pub fn inv_freq(ops: &impl Ops, head_dim: usize, theta: f32) -> Vec<f32> {
    let ln_theta = ops.ln(theta);
    let exponent = |i: usize| (ops.num((2 * i) as f32) / head_dim as f32) * ln_theta;
    (0..head_dim / 2).map(|i| ops.exp(-exponent(i).get())).collect()
}

/// §7.3: the angle of one frequency at one position.
pub fn angle(ops: &impl Ops, position: usize, inv_freq: f32) -> f32 {
    (ops.num(position as f32) * inv_freq).get()
}

/// §7.3: the sines and the cosines of one position.
pub fn table(ops: &impl Ops, inv_freq: &[f32], position: usize) -> (Vec<f32>, Vec<f32>) {
    inv_freq.iter().map(|&freq| ops.sin_cos(ops.angle(position, freq))).unzip()
}

/// §7.4: turns dimension `i` of one head with dimension `i + half`.
pub fn rotate(ops: &impl Ops, head: &mut [f32], sin: &[f32], cos: &[f32]) {
    let (first, second) = head.split_at_mut(head.len() / 2);
    for ((first, second), (&sin, &cos)) in first.iter_mut().zip(second).zip(sin.iter().zip(cos)) {
        let (a, b) = (ops.num(*first), ops.num(*second));
        *first = ((a * cos) + ((-b) * sin)).get();
        *second = ((b * cos) + (a * sin)).get();
    }
}

/// §7.4: rotates every head in `heads`.
pub fn rope(ops: &impl Ops, heads: &[f32], inv_freq: &[f32], position: usize) -> Vec<f32> {
    let (sin, cos) = table(ops, inv_freq, position);
    let mut out = heads.to_vec();
    for head in out.chunks_exact_mut((2 * inv_freq.len()).max(1)) {
        ops.rotate(head, &sin, &cos);
    }
    out
}
