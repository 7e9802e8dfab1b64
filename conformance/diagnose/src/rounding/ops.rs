//! Each op, with an error wherever real engines round inside it.

use std::ops::Range;

use samebits_decoder::float::{Flushed, Num};
use samebits_decoder::ops::recurrence::{self, HeadInputs};
use samebits_decoder::ops::{Linear, attention, norm, rope};
use samebits_decoder::{Ops, Spec};
use samebits_fast::Isa;
use samebits_protocol::Quantisation;

use super::{Format, Rounding, project_together};

/// A chunked scan sums the logarithms of about so many decays in f32, and then takes differences.
const SCANNED: f64 = 64.0;

/// Each of `out` is the weighted sum of its column.
#[inline(always)]
fn add_in_f64(weights: &[f32], rows: &[f32], out: &mut [f32]) {
    /// `N` columns at a time, with their sums in registers. Returns the first that is left.
    #[inline(always)]
    fn columns<const N: usize>(
        weights: &[f32],
        rows: &[f32],
        out: &mut [f32],
        mut first: usize,
    ) -> usize {
        while first + N <= out.len() {
            let mut sums = [0.0; N];
            for (&weight, row) in weights.iter().zip(rows.chunks_exact(out.len())) {
                for (sum, &value) in sums.iter_mut().zip(&row[first..first + N]) {
                    *sum += f64::from(weight) * f64::from(value);
                }
            }
            out[first..first + N].iter_mut().zip(sums).for_each(|(out, sum)| *out = sum as f32);
            first += N;
        }
        first
    }
    let first = columns::<32>(weights, rows, out, 0);
    let first = columns::<8>(weights, rows, out, first);
    let first = columns::<2>(weights, rows, out, first);
    columns::<1>(weights, rows, out, first);
}

impl Rounding {
    /// Whole heads, each with its halves turned by these angles.
    fn rotated(self, heads: &[f32], sin: &[f32], cos: &[f32]) -> Vec<f32> {
        let pairs = sin.len();
        if pairs == 0 {
            return heads.into();
        }
        let times = |table: &[f32]| {
            self.blurred(Isa::default().products(heads, &table.repeat(heads.len() / pairs)))
        };
        let (mut out, sines) = (times(cos), times(sin));
        for (out, sines) in out.chunks_exact_mut(2 * pairs).zip(sines.chunks_exact(2 * pairs)) {
            let (first, second) = out.split_at_mut(pairs);
            first.iter_mut().zip(&sines[pairs..]).for_each(|(a, b)| *a -= b);
            second.iter_mut().zip(&sines[..pairs]).for_each(|(b, a)| *b += a);
        }
        out
    }
}

impl Ops for Rounding {
    type Num = Flushed;

    fn num(&self, x: f32) -> Flushed {
        Flushed::new(x)
    }

    fn sum(&self, terms: impl Iterator<Item = Flushed>) -> Flushed {
        self.num(terms.map(|term| f64::from(term.get())).sum::<f64>() as f32)
    }

    fn dot(&self, a: &[f32], b: &[f32]) -> f32 {
        let (len, mut dot) = (a.len().min(b.len()), [0.0]);
        Isa::default().dots_in_lanes(&a[..len], &[&b[..len]], &mut dot);
        dot[0]
    }

    /// A convolution takes its channels one by one.
    fn row(&self, linear: &Linear, row: usize, x: &[f32]) -> f32 {
        let mut dot = [self.dot(&linear.weight.row(self, row), x)];
        self.finish(linear, row..row + 1, &mut dot);
        dot[0]
    }

    fn project_rows(&self, linear: &Linear, rows: Range<usize>, x: &[f32]) -> Vec<f32> {
        project_together(linear, rows, &[(*self, x)]).swap_remove(0)
    }

    fn residual(&self, stream: &[f32], block: &[f32]) -> Vec<f32> {
        Isa::default().residual(stream, block)
    }

    fn rsqrt(&self, x: f32) -> f32 {
        self.blur(Spec.rsqrt(x))
    }

    fn rmsnorm(&self, x: &[f32], gain: &[f32], eps: f32) -> Vec<f32> {
        let scale = self.rsqrt((norm::mean_square(self, x) + eps).get());
        let mut out = self.blurred(Isa::default().scale(x, scale));
        Isa::default().vectorise(
            #[inline(always)]
            || {
                for (out, &gain) in out.iter_mut().zip(gain) {
                    *out *= self.format.nearest(gain);
                }
            },
        );
        out
    }

    /// Frequencies and angles are f32 in every precision: 16 bits cannot count positions.
    fn inv_freq(&self, head_dim: usize, theta: f32) -> Vec<f32> {
        let moved = |f: f32| Format::F32.shifted(f, self.error(f) * rope::frequency_roundings(f));
        Spec.inv_freq(head_dim, theta).into_iter().map(moved).collect()
    }

    fn sin_cos(&self, x: f32) -> (f32, f32) {
        let (sin, cos) = Spec.sin_cos(x);
        (self.blur(sin), self.blur(cos))
    }

    fn rope(&self, heads: &[f32], inv_freq: &[f32], position: usize) -> Vec<f32> {
        let table = self.blurred(Isa::default().rope_table(inv_freq, position));
        let (sin, cos) = table.split_at(inv_freq.len());
        let (whole, rest) = heads.split_at(heads.len() - heads.len() % (2 * sin.len()).max(1));
        let mut out = self.rotated(whole, sin, cos);
        out.extend(rest);
        out
    }

    fn rotate(&self, head: &mut [f32], sin: &[f32], cos: &[f32]) {
        head.copy_from_slice(&self.rotated(head, sin, cos));
    }

    fn scores(&self, q: &[f32], keys: &[f32]) -> Vec<f32> {
        let (scale, mut dots) = (self.rsqrt(q.len() as f32), vec![0.0; keys.len() / q.len()]);
        Isa::default().dots_in_lanes(&self.cached(keys, q.len()), &[q], &mut dots);
        self.blur_all(&mut dots);
        dots.iter_mut().for_each(|dot| *dot *= scale);
        dots
    }

    fn softmax(&self, scores: &[f32]) -> Vec<f32> {
        let mut exps = Isa::default().exponentials(scores);
        let total = self.blur(self.sum(exps.iter().map(|&exp| self.num(exp))).get());
        self.blur_all(&mut exps);
        exps.iter_mut().for_each(|exp| *exp /= total);
        exps
    }

    fn mix(&self, probs: &[f32], values: &[f32]) -> Vec<f32> {
        let mut sums = vec![0.0; values.len() / probs.len()];
        let values = self.cached(values, sums.len());
        Isa::default().vectorise(
            #[inline(always)]
            || add_in_f64(probs, &values, &mut sums),
        );
        sums
    }

    fn silu(&self, x: f32) -> f32 {
        self.blur(Spec.silu(x))
    }

    fn swiglu(&self, gate: &[f32], up: &[f32]) -> Vec<f32> {
        let isa = Isa::default();
        isa.products(&self.blurred(isa.swiglu(gate, &vec![1.0; gate.len()])), up)
    }

    fn scale(&self, x: &[f32], factor: f32) -> Vec<f32> {
        self.blurred(Isa::default().scale(&self.blurred(x.into()), self.blur(factor)))
    }

    fn layernorm(&self, x: &[f32], gain: &[f32], bias: &[f32], eps: f32) -> Vec<f32> {
        let mean = self.blur((self.sum(x.iter().map(|&x| self.num(x))) / x.len() as f32).get());
        let scaled =
            self.rmsnorm(&Vec::from_iter(x.iter().map(|&x| self.blur(x - mean))), gain, eps);
        scaled.iter().zip(bias).map(|(&x, &bias)| self.blur(x) + self.blur(bias)).collect()
    }

    fn tanh(&self, x: f32) -> f32 {
        self.saturating(Spec.tanh(self.blur(x)))
    }

    fn erf(&self, x: f32) -> f32 {
        self.saturating(Spec.erf(self.blur(x)))
    }

    fn sink_softmax(&self, scores: &[f32], sink: f32) -> Vec<f32> {
        let (sink, max) = (self.blur(sink), scores.iter().copied().fold(sink, f32::max));
        let shifted = Vec::from_iter(scores.iter().map(|&score| self.blur(score - max)));
        attention::sink_softmax(self, &shifted, self.blur(sink - max))
    }

    fn clamped_glu(&self, gate: &[f32], up: &[f32], limit: f32, slope: f32) -> Vec<f32> {
        let element = |(&gate, &up): (&f32, &f32)| {
            let (gate, up) = (gate.min(self.blur(limit)), up.clamp(-limit, limit));
            let sigmoid = 1.0 / (1.0 + Spec.exp(-self.product(gate, self.blur(slope))));
            self.product(gate, self.blur(sigmoid)) * self.blur(up + 1.0)
        };
        gate.iter().zip(up).map(element).collect()
    }

    fn sigmoid(&self, x: f32) -> f32 {
        self.saturating(Spec.sigmoid(x))
    }

    /// Many engines round `1 + e^x` to f32, which costs a small result most of its digits.
    fn softplus(&self, x: f32) -> f32 {
        let exact = Spec.softplus(self.blur(x));
        self.blur(exact) + self.error(x) as f32 * f32::EPSILON.min(2.0 * exact)
    }

    fn decay(&self, step: f32, rate: f32) -> f32 {
        let exponent = self.product(step, self.blur(rate));
        Spec.exp(-Format::F32.shifted(exponent, SCANNED * self.error(exponent)))
    }

    fn l2norm(&self, x: &[f32], eps: f32) -> Vec<f32> {
        let scale = self.rsqrt(self.blur(self.dot(x, x)) + eps);
        x.iter().map(|&x| self.product(x, scale)).collect()
    }

    /// A state is never in a quantised cache.
    fn recall(&self, key: &[f32], state: &[f32]) -> Vec<f32> {
        let whole = Rounding { format: self.format.with(Quantisation::NONE), ..*self };
        self.blurred(whole.mix(key, state))
    }

    /// Some engines keep the state in the type of their activations.
    fn delta_step(&self, head: HeadInputs, state: &mut [f32]) {
        recurrence::delta_step(self, head, state);
        self.blur_all(state);
    }

    fn scan_step(&self, head: HeadInputs, state: &mut [f32]) {
        recurrence::scan_step(self, head, state);
        self.blur_all(state);
    }

    fn combine(&self, weights: &[f32], results: &[f32]) -> Vec<f32> {
        let mut sums = vec![0.0; results.len() / weights.len()];
        for (&weight, result) in weights.iter().zip(results.chunks(sums.len())) {
            let terms = sums.iter_mut().zip(result);
            terms.for_each(|(sum, &y)| *sum = self.blur(*sum) + self.product(weight, y));
        }
        sums
    }
}

#[test]
fn one_row_has_the_errors_of_a_whole_projection() {
    let weight = samebits_decoder::ops::Matrix::narrowest(2, &[1.0, 2.0, 3.0, 4.0]).unwrap();
    let (linear, x) = (Linear { weight: &weight, bias: Some(&[0.3, 0.7]) }, [0.1, 0.9]);
    let ops = Rounding { format: Format::BF16, seed: 1 };
    assert_eq!(ops.project(&linear, &x), [0, 1].map(|row| ops.row(&linear, row, &x)));
    assert_ne!(ops.project(&linear, &x), Rounding::QUIET.project(&linear, &x));
}
