//! §X46, §X48 and §X50: the small ops between the products of the later families.

use samebits_decoder::float::Num;
use samebits_decoder::{Ops, Spec};

use crate::elementwise::{exp_all, tiny};
use crate::flushing::{flushed, plus, times};
use crate::isa::per_isa;

/// `x / (1 + e^-gate)`. A quotient that could underflow is left to the reference.
#[inline(always)]
fn over_one_plus_exp(gate: &[f32], x: impl Fn(f32) -> f32, out: &mut [f32]) -> bool {
    out.copy_from_slice(gate);
    exp_all(out, |gate| -gate);
    let mut is_suspect = false;
    for (out, &gate) in out.iter_mut().zip(gate) {
        *out = x(gate) / (1.0 + *out);
        is_suspect |= tiny(gate) | tiny(*out);
    }
    !is_suspect
}

per_isa! {
    /// §6.4
    pub fn silu(x: &[f32], out: &mut [f32]) = |_| {
        if !over_one_plus_exp(x, |x| x, out) {
            out.iter_mut().zip(x).for_each(|(out, &x)| *out = Spec.silu(x));
        }
    }
}

per_isa! {
    /// §X48. `gated` may be empty, and `gate` may be one value for all of it.
    pub fn sigmoid(gate: &[f32], gated: &[f32], out: &mut [f32]) = |_| {
        if let [only] = gate {
            out.fill(Spec.sigmoid(*only));
        } else if !over_one_plus_exp(gate, |_| 1.0, out) {
            out.iter_mut().zip(gate).for_each(|(out, &x)| *out = Spec.sigmoid(x));
        }
        out.iter_mut().zip(gated).for_each(|(out, &x)| *out = times(flushed(x), *out));
    }
}

per_isa! {
    /// §X48
    pub fn squared_relu(x: &[f32], out: &mut [f32]) = |_| {
        for (out, &x) in out.iter_mut().zip(x) {
            *out = if x < 0.0 { 0.0 } else { times(flushed(x), flushed(x)) };
        }
    }
}

per_isa! {
    /// §X46
    pub fn product(a: &[f32], b: &[f32], out: &mut [f32]) = |_| {
        for ((out, &a), &b) in out.iter_mut().zip(a).zip(b) {
            *out = times(flushed(a), flushed(b));
        }
    }
}

per_isa! {
    /// §X50, for the heads of one token. Several sums advance together, since each waits on itself.
    pub fn l2norm(x: &[f32], width: usize, eps: f32, out: &mut [f32]) = |_| {
        const HEADS: usize = 8;
        for (out, &x) in out.iter_mut().zip(x) {
            *out = times(flushed(x), flushed(x));
        }
        for (x, out) in x.chunks(HEADS * width).zip(out.chunks_mut(HEADS * width)) {
            let count = x.len() / width;
            let squares: [_; HEADS] = std::array::from_fn(|h| &out[h % count * width..][..width]);
            // No square is negative or subnormal, so no sum is subnormal.
            let add = |sums: [f32; HEADS], i: usize| std::array::from_fn(|h| sums[h] + squares[h][i]);
            let sums = (0..width).fold([0.0; HEADS], add);
            for ((x, out), sum) in x.chunks(width).zip(out.chunks_mut(width)).zip(sums) {
                let inv = Spec.num(Spec.rsqrt(plus(sum, flushed(eps)))).get();
                out.iter_mut().zip(x).for_each(|(out, &x)| *out = times(flushed(x), inv));
            }
        }
    }
}
