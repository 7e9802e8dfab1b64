//! §7: rotary position embeddings.

use std::ops::Range;

use super::bounds::{abs, error_at};
use super::{Args, Bounds, InputErrors, Operation, Ops};
use crate::RopeScaling;
use crate::float::Num;

/// §7.1: one frequency for each pair of a head's dimensions.
pub fn inv_freq(ops: &impl Ops, head_dim: usize, theta: f32) -> Vec<f32> {
    let ln_theta = ops.ln(theta);
    let exponent = |i: usize| (ops.num((2 * i) as f32) / head_dim as f32) * ln_theta;
    (0..head_dim / 2).map(|i| ops.exp(-exponent(i).get())).collect()
}

/// §X14: slow frequencies are divided by the factor, fast ones kept, and those between blended.
pub fn scaled(ops: &impl Ops, inv_freq: f32, scaling: &RopeScaling) -> f32 {
    let RopeScaling { factor, low, high, original } = *scaling;
    let (freq, original) = (ops.num(inv_freq), ops.num(original));
    let wavelength = ops.num(std::f32::consts::TAU) / freq;
    if wavelength.get() < (original / high).get() {
        return inv_freq;
    } else if wavelength.get() > (original / low).get() {
        return (freq / factor).get();
    }
    let smooth = ((original / wavelength) - low) / (ops.num(high) - low);
    ((((ops.num(1.0) - smooth) * freq) / factor) + (smooth * freq)).get()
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
    rotate_heads(ops, heads, 2 * inv_freq.len(), &sin, &cos)
}

/// §X39: the dimensions of a head that lie beyond the table are copied.
fn rotate_heads(
    ops: &impl Ops,
    heads: &[f32],
    head_dim: usize,
    sin: &[f32],
    cos: &[f32],
) -> Vec<f32> {
    let mut out = heads.to_vec();
    for head in out.chunks_exact_mut(head_dim.max(1)) {
        ops.rotate(&mut head[..2 * sin.len()], sin, cos);
    }
    out
}

/// How many roundings' worth of error a frequency may have. It is the exp of a rounded logarithm,
/// so the error grows with that logarithm.
pub fn frequency_roundings(inv_freq: f32) -> f64 {
    4.0 + 3.0 * abs(inv_freq).ln().abs()
}

/// The error bound of a sine or a cosine of the table, times `size`.
pub fn table_bound(bounds: Bounds, position: usize, inv_freq: f32, size: f64) -> f64 {
    bounds.of(8.0 + position as f64 * abs(inv_freq) * frequency_roundings(inv_freq), 3.0, size)
}

/// Rotates each head of its input by the position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rope {
    /// The size of a head.
    pub head_dim: usize,
    /// §X16, §X39: how many of a head's pairs turn. With none, it copies its input.
    pub pairs: usize,
    /// §X41: where its frequencies start among the model's.
    pub first: usize,
    /// §X34: what the sines and the cosines are multiplied by.
    pub gain: Option<f32>,
}

impl Rope {
    /// Which of the model's frequencies it uses.
    pub fn frequencies(&self) -> Range<usize> {
        self.first..self.first + self.pairs
    }
}

impl Operation for Rope {
    const NAME: &str = "rope";
    const CLAUSE: &str = "7.4";
    const CARRIES_ERRORS: bool = true;
    const IN_ATTENTION: bool = true;
    const READS_POSITION: bool = true;

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        let (heads, head_dim) = (args.input(0), self.head_dim);
        let inv_freq = &args.inv_freq[self.frequencies()];
        if self.gain.is_none() && 2 * self.pairs == head_dim {
            return ops.rope(heads, inv_freq, args.position);
        }
        let (sin, cos) = table(ops, inv_freq, args.position);
        let [sin, cos] = [sin, cos].map(|x| self.gain.map(|gain| ops.scale(&x, gain)).unwrap_or(x));
        rotate_heads(ops, heads, head_dim, &sin, &cos)
    }

    fn bound(&self, bounds: Bounds, args: &Args, errors: &InputErrors, _: &[f32]) -> Vec<f64> {
        let (heads, inv_freq) = (args.input(0), &args.inv_freq[self.frequencies()]);
        let (half, gain) = (inv_freq.len(), self.gain.map_or(1.0, abs));
        let element = |i: usize| {
            let dim = i % self.head_dim;
            if dim >= 2 * half {
                return bounds.of(0.0, 1.0, abs(heads[i])) + error_at(errors.input(0), i);
            }
            let first = i - dim + dim % half;
            let size = abs(heads[first]) + abs(heads[first + half]);
            let own = table_bound(bounds, args.position, inv_freq[dim % half], size);
            gain * (own
                + error_at(errors.input(0), first)
                + error_at(errors.input(0), first + half))
        };
        (0..heads.len()).map(element).collect()
    }
}
