//! The ops between the products, as loops that the optimiser vectorises.
//!
//! IEEE arithmetic and flushed arithmetic agree unless an operand or a result is [`tiny`]. So the
//! hot loops use plain floats and watch for that; if it happens, the reference does the row again.

use std::array::from_fn;
use std::ops::Range;

use samebits_decoder::float::Num;
use samebits_decoder::ops::functions::constants::{C1, C2, EXP_P, LOG2E};
use samebits_decoder::ops::norm::mean_square;
use samebits_decoder::ops::rope::{Pairing, Rope};
use samebits_decoder::{Ops, Spec};

use crate::flushing::{flushed, plus, times};
use crate::isa::per_isa;
use crate::magnitude::LeastMagnitude;

// Each sum waits on its own last step, so those of several rows advance together.
pub const SOFTMAX_ROWS: usize = 4;
pub const NORMED_ROWS: usize = 4;

/// Not zero, and at most 2^-126 in magnitude.
#[inline(always)]
pub fn tiny(x: f32) -> bool {
    x.abs().to_bits().wrapping_sub(1) < f32::MIN_POSITIVE.to_bits()
}

/// §6.2 without branches. Flushing never decides its result: whatever underflows on the way is
/// lost anyway in the final `+ 1.0`.
#[inline(always)]
pub fn exp(x: f32) -> f32 {
    let (k, r) = exp_reduce(x);
    exp_scale(x, k, exp_near_zero(r))
}

#[inline(always)]
fn exp_reduce(x: f32) -> (f32, f32) {
    let k = ((x * LOG2E) + 0.5).floor();
    (k, (x - (k * C1)) - (k * C2))
}

#[inline(always)]
fn exp_near_zero(r: f32) -> f32 {
    let p = EXP_P[1..].iter().fold(EXP_P[0], |p, c| (p * r) + c);
    ((p * (r * r)) + r) + 1.0
}

#[inline(always)]
fn exp_scale(x: f32, k: f32, y: f32) -> f32 {
    // Adding 1.5 * 2^23 leaves a small whole number in the low bits.
    const TO_INTEGER: f32 = 12_582_912.0;

    let scaled = y.to_bits().wrapping_add((k + TO_INTEGER).to_bits() << 23);
    // Between the guards, the exponent field can fall to 0, but cannot reach 255.
    let underflows = (x < -88.0) | ((scaled as i32) < f32::MIN_POSITIVE.to_bits() as i32);
    let finite = if underflows { 0.0 } else { f32::from_bits(scaled) };
    if x <= 88.0 { finite } else { x + f32::INFINITY }
}

/// [`exp`] of `argument` of each value, in place. One loop would wait on its own long chain of steps, so
/// each part has a loop of its own.
#[inline(always)]
pub fn exp_all(values: &mut [f32], argument: impl Fn(f32) -> f32) {
    const RUN: usize = 256;
    let (mut ks, mut ys) = ([0.0; RUN], [0.0; RUN]);
    for run in values.chunks_mut(RUN) {
        for ((x, k), y) in run.iter_mut().zip(&mut ks).zip(&mut ys) {
            *x = argument(*x);
            (*k, *y) = exp_reduce(*x);
        }
        ys[..run.len()].iter_mut().for_each(|y| *y = exp_near_zero(*y));
        for ((x, &k), &y) in run.iter_mut().zip(&ks).zip(&ys) {
            *x = exp_scale(*x, k, y);
        }
    }
}

per_isa! {
    /// §10
    pub fn swiglu(gate: &[f32], up: &[f32], out: &mut [f32]) = |_| {
        out.copy_from_slice(gate);
        exp_all(out, |gate| -gate);
        let mut suspect = false;
        for ((out, &gate), &up) in out.iter_mut().zip(gate).zip(up) {
            let silu = gate / (1.0 + *out);
            *out = silu * up;
            suspect |= tiny(gate) | tiny(up) | tiny(silu) | tiny(*out);
        }
        if suspect {
            out.copy_from_slice(&Spec.swiglu(gate, up));
        }
    }
}

/// Returns that greatest value, which may be the `sink`.
#[inline(always)]
fn exp_below_the_greatest(scores: &mut [f32], sink: Option<f32>) -> f32 {
    // Floats order like these integers. A NaN may win, but makes every weight NaN anyway.
    let key = |bits: i32| bits ^ ((bits >> 31) & i32::MAX);
    let least = sink.map_or(i32::MIN, |sink| key(sink.to_bits() as i32));
    let max = scores.iter().map(|s| key(s.to_bits() as i32)).fold(least, i32::max);
    let max = f32::from_bits(key(max) as u32);
    // A difference that flushing could change is so small that its `exp` is 1.
    exp_all(scores, |score| score - max);
    max
}

per_isa! {
    pub fn exponentials(scores: &mut [f32]) = |_| {
        exp_below_the_greatest(scores, None);
    }
}

per_isa! {
    /// §9.3 in place, for up to [`SOFTMAX_ROWS`] rows, each with its visible part and its sink
    /// (§X33). Hidden scores get a weight of zero.
    pub fn softmax(rows: &mut [f32], visible: &[(Range<usize>, Option<f32>)]) = |_| {
        let (len, mut sunk) = (rows.len() / visible.len(), [0.0; SOFTMAX_ROWS]);
        for ((row, (visible, sink)), sunk) in rows.chunks_mut(len).zip(visible).zip(&mut sunk) {
            row[..visible.start].fill(0.0);
            row[visible.end..].fill(0.0);
            let max = exp_below_the_greatest(&mut row[visible.clone()], *sink);
            *sunk = sink.map_or(0.0, |sink| exp(sink - max));
        }

        // No term is negative or subnormal, so the zeros change nothing and no partial sum is subnormal.
        let terms: [_; SOFTMAX_ROWS] = from_fn(|r| &rows[r % visible.len() * len..][..len]);
        let add = |totals: [f32; SOFTMAX_ROWS], i: usize| from_fn(|r| totals[r] + terms[r][i]);
        let totals = (0..len).fold([0.0; SOFTMAX_ROWS], add);

        for (r, (row, (visible, _))) in rows.chunks_mut(len).zip(visible).enumerate() {
            let (row, total) = (&mut row[visible.clone()], totals[r] + sunk[r]);
            if LeastMagnitude::of(row.iter().copied()).never_flushes(LeastMagnitude::of([1.0 / total])) {
                row.iter_mut().for_each(|e| *e /= total);
            } else {
                row.iter_mut().for_each(|e| *e = (Spec.num(*e) / total).get());
            }
        }
    }
}

per_isa! {
    /// §8 for each stretch of `width`, with the stretches of `gains` in turn.
    pub fn rmsnorm(x: &[f32], width: usize, gains: &[f32], eps: f32, out: &mut [f32]) = |_| {
        let mut gains = gains.chunks(width).cycle();
        for (x, out) in x.chunks(NORMED_ROWS * width).zip(out.chunks_mut(NORMED_ROWS * width)) {
            let rows: [_; NORMED_ROWS] = from_fn(|r| &x[r * width % x.len()..][..width]);
            let add = |sums: [f32; NORMED_ROWS], i: usize| from_fn(|r| sums[r] + (rows[r][i] * rows[r][i]));
            let squares = match x.len() == width {
                true => [x.iter().fold(0.0, |sum, x| sum + (x * x)); NORMED_ROWS],
                false => (0..width).fold([0.0; NORMED_ROWS], add),
            };
            for (((out, x), squares), gain) in out.chunks_mut(width).zip(rows).zip(squares).zip(&mut gains) {
                let least = LeastMagnitude::of(x.iter().copied());
                let inv = Spec.rsqrt(((Spec.num(squares) / width as f32) + eps).get());
                let mut suspect = !least.never_flushes(least);
                for ((out, &x), &gain) in out.iter_mut().zip(x).zip(gain) {
                    *out = (x * inv) * gain;
                    suspect |= tiny(gain) | tiny(x * inv) | tiny(*out);
                }
                if suspect {
                    out.copy_from_slice(&Spec.rmsnorm(x, gain, eps));
                }
            }
        }
    }
}

per_isa! {
    /// §X28
    pub fn layernorm(x: &[f32], gain: &[f32], bias: &[f32], eps: f32, out: &mut [f32]) = |_| {
        let mean = (Spec.sum(x.iter().map(|&x| Spec.num(x))) / x.len() as f32).get();
        for (out, &x) in out.iter_mut().zip(x) {
            *out = sum_of(x, -mean);
        }
        let inv = Spec.rsqrt((mean_square(&Spec, out) + eps).get());
        for ((out, &gain), &bias) in out.iter_mut().zip(gain).zip(bias) {
            *out = sum_of(((Spec.num(*out) * inv) * gain).get(), bias);
        }
    }
}

#[inline(always)]
fn sum_of(x: f32, y: f32) -> f32 {
    plus(flushed(x), flushed(y))
}

per_isa! {
    /// §9.5, §10: adds `stream` to a block's output, in place.
    pub fn add(stream: &[f32], block: &mut [f32]) = |_| {
        for (y, &x) in block.iter_mut().zip(stream) {
            *y = sum_of(x, *y);
        }
    }
}

per_isa! {
    /// §9.2 and §X42, in place.
    pub fn multiply(values: &mut [f32], factor: f32) = |_| {
        if LeastMagnitude::of(values.iter().copied()).never_flushes(LeastMagnitude::of([factor])) {
            values.iter_mut().for_each(|x| *x *= factor);
        } else {
            values.iter_mut().for_each(|x| *x = (Spec.num(*x) * factor).get());
        }
    }
}

per_isa! {
    /// §X42, in place.
    pub fn divide(values: &mut [f32], divisor: f32) = |_| {
        for x in values {
            *x = (Spec.num(*x) / divisor).get();
        }
    }
}

per_isa! {
    /// §7.4 for every head in `x`. `out` starts as a copy of it.
    pub fn rope(rope: Rope, x: &[f32], out: &mut [f32], sin: &[f32], cos: &[f32]) = |_| {
        let turn = |[a, b]: [f32; 2], sin: f32, cos: f32| {
            let [a, b, sin, cos] = [a, b, sin, cos].map(flushed);
            (plus(times(a, cos), times(-b, sin)), plus(times(b, cos), times(a, sin)))
        };
        let [[start, other], [first, second]] = rope.places(0);
        for (x, out) in x.chunks_exact(rope.head_dim).zip(out.chunks_exact_mut(rope.head_dim)) {
            let (firsts, seconds) = out.split_at_mut(second);
            let pairs = firsts[first..].iter_mut().zip(seconds).zip(sin.iter().zip(cos));
            if rope.pairing == Pairing::LastNeighbours {
                for (((a, b), (&sin, &cos)), &read) in pairs.zip(x[start..].as_chunks().0) {
                    (*a, *b) = turn(read, sin, cos);
                }
            } else {
                for (((a, b), (&sin, &cos)), read) in pairs.zip(x[start..].iter().zip(&x[other..])) {
                    (*a, *b) = turn([*read.0, *read.1], sin, cos);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use samebits_decoder::float::canonical_bits;

    use super::*;

    fn exp_agrees(step: usize) {
        for x in (0..=u32::MAX).step_by(step).map(f32::from_bits) {
            assert_eq!(
                canonical_bits(exp(x)),
                canonical_bits(Spec.exp(x)),
                "at {:08X}",
                x.to_bits()
            );
        }
    }

    #[test]
    fn exp_equals_the_reference_on_a_sample() {
        exp_agrees(1021);
    }

    #[test]
    #[ignore = "takes minutes"]
    fn exp_equals_the_reference_everywhere() {
        exp_agrees(1);
    }
}
