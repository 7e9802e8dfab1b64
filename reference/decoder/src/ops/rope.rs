//! §7: rotary position embeddings.

use std::ops::Range;

use super::bounds::{abs, error_at};
use super::{Args, Bounds, InputErrors, Operation, Ops};
use crate::float::Num;

/// §7.1: one frequency for each pair of a head's dimensions.
pub fn inv_freq(ops: &impl Ops, head_dim: usize, theta: f32) -> Vec<f32> {
    let ln_theta = ops.ln(theta);
    let exponent = |i: usize| (ops.num((2 * i) as f32) / head_dim as f32) * ln_theta;
    (0..head_dim / 2).map(|i| ops.exp(-exponent(i).get())).collect()
}

/// §X14: the parameters of Llama 3's scaling.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RopeScaling {
    /// What the slowest frequencies are divided by.
    pub factor: f32,
    /// `low_freq_factor`.
    pub low: f32,
    /// `high_freq_factor`.
    pub high: f32,
    /// `original_max_position_embeddings`.
    pub original: f32,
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
    let ((sin, cos), mut out) = (table(ops, inv_freq, position), heads.to_vec());
    out.chunks_exact_mut((2 * sin.len()).max(1)).for_each(|head| ops.rotate(head, &sin, &cos));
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

/// Which dimensions of a head make the pairs that turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pairing {
    /// §7.4, §X39: the first dimensions, the first half of them with the second.
    #[default]
    Halves,
    /// §X54: the same among the last dimensions.
    LastHalves,
    /// §X54: neighbours among the last dimensions. They come out as halves.
    LastNeighbours,
    /// §X56: the first dimensions of each half of the head.
    AcrossHead,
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
    /// Where the pairs lie.
    pub pairing: Pairing,
}

impl Rope {
    /// §7.4 on the whole of each head.
    pub fn plain(head_dim: usize) -> Rope {
        Rope { head_dim, pairs: head_dim / 2, first: 0, gain: None, pairing: Pairing::Halves }
    }

    /// The two dimensions that a pair is read from, and the two that it is written to.
    #[inline]
    pub fn places(&self, pair: usize) -> [[usize; 2]; 2] {
        let last = self.head_dim - 2 * self.pairs;
        let halves = |start: usize| [start + pair, start + pair + self.pairs];
        match self.pairing {
            Pairing::Halves => [halves(0); 2],
            Pairing::LastHalves => [halves(last); 2],
            Pairing::LastNeighbours => [[last + 2 * pair, last + 2 * pair + 1], halves(last)],
            Pairing::AcrossHead => [[pair, pair + self.head_dim / 2]; 2],
        }
    }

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

    fn reads_position(&self) -> bool {
        true
    }

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        let (heads, head_dim) = (args.input(0), self.head_dim);
        let inv_freq = &args.inv_freq[self.frequencies()];
        if *self == (Rope { first: self.first, ..Rope::plain(head_dim) }) {
            return ops.rope(heads, inv_freq, args.position);
        }
        let (sin, cos) = table(ops, inv_freq, args.position);
        let [sin, cos] = [sin, cos].map(|x| self.gain.map(|gain| ops.scale(&x, gain)).unwrap_or(x));
        // §X39: the other dimensions are copied.
        let mut out = heads.to_vec();
        for head in out.chunks_exact_mut(head_dim.max(1)) {
            let dims = |way: usize| {
                (0..2 * self.pairs).map(move |i| self.places(i % self.pairs)[way][i / self.pairs])
            };
            let mut turning = Vec::from_iter(dims(0).map(|dim| head[dim]));
            ops.rotate(&mut turning, &sin, &cos);
            dims(1).zip(turning).for_each(|(dim, x)| head[dim] = x);
        }
        out
    }

    fn bound(&self, bounds: Bounds, args: &Args, errors: &InputErrors, _: &[f32]) -> Vec<f64> {
        let (heads, inv_freq) = (args.input(0), &args.inv_freq[self.frequencies()]);
        let arrived = |i: usize| error_at(errors.input(0), i);
        let copied = |i: usize| bounds.of(0.0, 1.0, abs(heads[i])) + arrived(i);
        let mut all = Vec::from_iter((0..heads.len()).map(copied));
        for start in (0..heads.len()).step_by(self.head_dim) {
            for (pair, &freq) in inv_freq.iter().enumerate() {
                let [[a, b], written] = self.places(pair).map(|dims| dims.map(|dim| start + dim));
                let own = table_bound(bounds, args.position, freq, abs(heads[a]) + abs(heads[b]));
                let bound = self.gain.map_or(1.0, abs) * (own + arrived(a) + arrived(b));
                written.into_iter().for_each(|dim| all[dim] = bound);
            }
        }
        all
    }
}
