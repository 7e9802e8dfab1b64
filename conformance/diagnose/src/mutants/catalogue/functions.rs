//! Faults in chapters 6 and 7.
//!
//! A "maths library" here is the f64 function, narrowed: what a good f32 library nearly always
//! gives.

use samebits_decoder::Ops;
use samebits_decoder::float::Num;
use samebits_decoder::ops::functions::constants::{C1, C2, EXP_P, H, LOG2E};
use samebits_decoder::ops::{functions, rope};

use crate::mutants::{Faulty, Mutant};

fn wide(ops: &Faulty, x: f32, f: fn(f64) -> f64) -> f32 {
    ops.num(f(ops.num(x).get().into()) as f32).get()
}

/// §6.3 of CIS-2 v0.2: Taylor series, after a reduction by whole turns.
fn sin_cos_of_v0_2(ops: &Faulty, x: f32) -> (f32, f32) {
    const TURN: [u32; 2] = [0x40C90FDA, 0x347FF14D];
    const SIN: [u32; 11] = [
        0x1EB8DC77, 0xA317A4DA, 0x274A963A, 0xAB573FA0, 0x2F30922E, 0xB2D7322C, 0x3638EF1E,
        0xB9500D01, 0x3C088888, 0xBE2AAAAB, 0x3F800000,
    ];
    const COS: [u32; 11] = [
        0x20F2A15F, 0xA53413C5, 0x29573F9E, 0xAD49CBAA, 0x310F76C9, 0xB493F27E, 0x37D00D02,
        0xBAB60B62, 0x3D2AAAAC, 0xBF000000, 0x3F800000,
    ];
    let [high, low] = TURN.map(f32::from_bits);
    let turns = ops.num((ops.num(x) / high).get().round());
    let r = (ops.num(x) - turns * high) - turns * low;
    let series = |terms: [u32; 11]| functions::horner(ops, terms.map(f32::from_bits), r * r);
    ((series(SIN) * r).get(), series(COS).get())
}

/// `x` as `m * 2^e`, with `m` from 0.5 up to 1.
fn split(x: f32) -> (i32, f32) {
    ((x.to_bits() >> 23) as i32 - 126, f32::from_bits(x.to_bits() & 0x007F_FFFF | 126 << 23))
}

fn reduce_by_one_constant(ops: &Faulty, x: f32) -> (f32, f32) {
    let k = functions::exp_reduce(ops, x).0;
    (k, (ops.num(x) - (ops.num(k) * (C1 + C2))).get())
}

/// Its bits differ from one make of CPU to another, so it explains a decoder that ran on this one.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
fn estimate_rsqrt(x: f32) -> f32 {
    use std::arch::x86_64::{_mm_cvtss_f32, _mm_rsqrt_ss, _mm_set_ss};
    // SAFETY: every x86-64 CPU has SSE.
    unsafe { _mm_cvtss_f32(_mm_rsqrt_ss(_mm_set_ss(x))) }
}

/// Twelve good bits, as x86's estimate has.
#[cfg(not(target_arch = "x86_64"))]
fn estimate_rsqrt(x: f32) -> f32 {
    f32::from_bits((1.0 / x.sqrt()).to_bits() & !0xFFF)
}

pub fn all() -> Vec<Mutant> {
    mutants! {
        "rsqrt-f64" "6.1" "rsqrt is computed in f64, and rounded once":
            op.rsqrt = Some(|ops, x| wide(ops, x, |x| 1.0 / x.sqrt()));
        "rsqrt-of-reciprocal" "6.1" "rsqrt is sqrt(1 / x)":
            op.rsqrt = Some(|ops, x| (ops.num(1.0) / x).sqrt().get());
        "rsqrt-estimate" "1.6 6.1"
        "rsqrt is the CPU's estimate and a Newton step, as by -ffast-math":
            op.rsqrt = Some(|ops, x| {
                let y = ops.num(estimate_rsqrt(x));
                ((((y * x) * y) - 3.0) * (y * -0.5)).get()
            });
        "exp-reassociated" "1.5 6.2" "exp is reassociated, as by -ffast-math":
            op.exp = Some(|ops, x| {
                if x.is_nan() || x.abs() > 88.0 {
                    return functions::exp(ops, x);
                }
                let (k, r) = reduce_by_one_constant(ops, x);
                let r = ops.num(r);
                functions::times_power_of_two(
                    ((functions::horner(ops, EXP_P, r) * (r * r)) + (r + 1.0)).get(),
                    k,
                )
            });
        "exp-libm" "6.2" "exp comes from the maths library":
            op.exp = Some(|ops, x| wide(ops, x, f64::exp));
        "exp-unguarded" "6.2" "exp lacks its guards at ±88":
            op.exp = Some(|ops, x| {
                let (k, r) = ops.exp_reduce(x);
                functions::exp_reduced(ops, k, r)
            });
        "exp-guards-include-88" "6.2" "the guards of exp include ±88 itself":
            op.exp = Some(|ops, x| functions::exp(ops, if x.abs() == 88.0 { x * 2.0 } else { x }));
        "exp-one-ln2" "6.2 1.5" "exp reduces its argument by one constant, C1 + C2":
            op.exp_reduce = Some(reduce_by_one_constant);
        "exp-ties-to-even" "6.2" "exp rounds k to nearest even, not by floor(+ 0.5)":
            op.exp_reduce = Some(|ops, x| {
                let k = ops.num((ops.num(x) * LOG2E).get().round_ties_even());
                (k.get(), ((ops.num(x) - (k * C1)) - (k * C2)).get())
            });
        "sincos-libm" "6.3" "sin and cos come from the maths library":
            op.sin_cos = Some(|ops, x| (wide(ops, x, f64::sin), wide(ops, x, f64::cos)));
        "sincos-v0.2" "6.3" "sin and cos are those of CIS-2 v0.2's RoPE table":
            op.sin_cos = Some(sin_cos_of_v0_2);
        "sincos-reduced-in-f32" "6.3" "the angle is reduced in f32":
            op.angle_reduce = Some(|ops, x| {
                let k = (ops.num(x) / H as f32).get().round();
                (k.rem_euclid(4.0) as u8, (ops.num(x) - (ops.num(k) * H as f32)).get())
            });
        "sincos-negative-quadrant" "6.3" "the quadrant is |k| mod 4":
            op.angle_reduce = Some(|ops, x| {
                (functions::angle_reduce(ops, x.abs()).0, functions::angle_reduce(ops, x).1)
            });
        "silu-times-sigmoid" "6.4 1.6" "silu is x * (1 / (1 + exp(-x)))":
            op.silu =
                Some(|ops, x| (ops.num(x) * (ops.num(1.0) / (ops.num(1.0) + ops.exp(-x)))).get());
        "silu-f64" "6.4" "silu is computed in f64":
            op.silu = Some(|ops, x| wide(ops, x, |x| x / (1.0 + (-x).exp())));
        "ln-libm" "6.5" "ln comes from the maths library":
            op.ln = Some(|ops, x| wide(ops, x, f64::ln));
        "ln-no-mantissa-step" "6.5" "ln lacks its step for m < SQRTHF":
            op.ln = Some(|ops, x| match x.is_normal() && x > 0.0 {
                true => functions::ln_reduced(ops, split(x).0, split(x).1 - 1.0),
                false => functions::ln(ops, x),
            });
        "ln-infinity-unguarded" "X8" "ln takes +inf for 2^128":
            op.ln = Some(|ops, x| match x {
                f32::INFINITY => functions::ln_reduced(ops, 128, 0.0),
                _ => functions::ln(ops, x),
            });
        "inv-freq-pow" "7.1" "frequencies are 1 / pow(theta, 2i / head_dim)":
            op.inv_freq = Some(|_, dim, theta| {
                let power =
                    |i| f64::from(theta).powf(f64::from((2 * i) as f32 / dim as f32)) as f32;
                (0..dim / 2).map(|i| 1.0 / power(i)).collect()
            });
        "inv-freq-f64" "7.1" "frequencies are computed in f64, as by constant folding":
            op.inv_freq = Some(|_, dim, theta| {
                (0..dim / 2)
                    .map(|i| f64::from(theta).powf(-((2 * i) as f64) / dim as f64) as f32)
                    .collect()
            });
        "position-16-bits" "7.3" "positions wrap at 65,536":
            op.angle = Some(|ops, position, freq| rope::angle(ops, position % (1 << 16), freq));
        "rope-skips-position-0" "7.4" "position 0 is copied, not rotated":
            op.rope = Some(|ops, heads, inv_freq, position| match position {
                0 => heads.into(),
                _ => rope::rope(ops, heads, inv_freq, position),
            });
    }
}
