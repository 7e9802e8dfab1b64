//! §X29, §X30 and §X45 without branches. As in `elementwise`, the reference does a row again if
//! flushing might have mattered.

use samebits_decoder::float::Num;
use samebits_decoder::ops::smooth::constants::*;
use samebits_decoder::{Ops, Spec};

use crate::elementwise::{exp, tiny};
use crate::isa::per_isa;

/// Not zero, and so small that its cube could underflow.
#[inline(always)]
pub fn small(x: f32) -> bool {
    x.abs().to_bits().wrapping_sub(1) < 1e-10f32.to_bits()
}

#[inline(always)]
fn horner<const N: usize>(c: [f32; N], x: f32) -> f32 {
    c[1..].iter().fold(c[0], |p, c| (p * x) + c)
}

/// §X29, for an `x` that is not [`small`].
#[inline(always)]
pub fn tanh(x: f32) -> f32 {
    let a = x.abs();
    let near = ((horner(TANH_P, a * a) * (a * a)) * a) + a;
    let far = 1.0 - (2.0 / (exp(a + a) + 1.0));
    (if a < 0.625 { near } else { far }).copysign(x)
}

/// §X30, for an `x` that is not [`small`].
#[inline(always)]
pub fn erf(x: f32) -> f32 {
    let a = x.abs();
    let (near, far) = (horner(ERF_P, a * a) * a, 1.0 - exp(horner(ERF_Q, a - 1.0)));
    let far = if a >= 4.0 { 1.0 } else { far };
    (if a < 1.0 { near } else { far }).copysign(x)
}

per_isa! {
    /// §X29, in place.
    pub fn softcap(values: &mut [f32], cap: f32) = |_| {
        let is_suspect = |any, &x: &f32| any | small(x) | small(x / cap);
        if values.iter().fold(small(cap), is_suspect) {
            return values.copy_from_slice(&Spec.softcap(values, cap));
        }
        for x in values {
            *x = tanh(*x / cap) * cap;
        }
    }
}

per_isa! {
    /// §X30. `up` may be empty.
    pub fn gelu(is_tanh: bool, gate: &[f32], up: &[f32], out: &mut [f32]) = |_| {
        if gate.iter().fold(false, |any, &x| any | small(x)) {
            for (out, &x) in out.iter_mut().zip(gate) {
                *out = if is_tanh { Spec.gelu_tanh(x) } else { Spec.gelu_erf(x) };
            }
        } else if is_tanh {
            for (out, &x) in out.iter_mut().zip(gate) {
                *out = (x * 0.5) * (1.0 + tanh((x + (((x * x) * x) * CUBIC)) * ROOT_2_OVER_PI));
            }
        } else {
            for (out, &x) in out.iter_mut().zip(gate) {
                *out = (x * 0.5) * (1.0 + erf(x * ROOT_HALF));
            }
        }
        for (out, &up) in out.iter_mut().zip(up) {
            *out = (Spec.num(*out) * up).get();
        }
    }
}

per_isa! {
    /// §X45
    pub fn clamped_glu(gate: &[f32], up: &[f32], limit: f32, slope: f32, out: &mut [f32]) = |_| {
        let at_most = |x: f32| if x > limit { limit } else { x };
        let mut suspect = false;
        for ((out, &gate), &up) in out.iter_mut().zip(gate).zip(up) {
            let gate = at_most(gate);
            let gated = gate / (1.0 + exp(-(gate * slope)));
            *out = gated * (-at_most(-at_most(up)) + 1.0);
            suspect |= tiny(gate) | tiny(gated) | tiny(*out);
        }
        if suspect {
            out.copy_from_slice(&Spec.clamped_glu(gate, up, limit, slope));
        }
    }
}

#[test]
fn each_kernel_equals_the_reference_on_a_sample() {
    use samebits_decoder::float::canonical_bits;

    let all: Vec<f32> = (0..=u32::MAX).step_by(4099).map(f32::from_bits).collect();
    let bits = |values: &[f32]| values.iter().copied().map(canonical_bits).collect::<Vec<_>>();
    for (isa, x) in crate::Isa::available().into_iter().cycle().zip(all.chunks(37)) {
        let mut out = x.to_vec();
        softcap(isa, &mut out, 30.0);
        assert_eq!(bits(&out), bits(&Spec.softcap(x, 30.0)), "at {x:?}");
        clamped_glu(isa, x, x, 7.0, 1.702, &mut out);
        assert_eq!(bits(&out), bits(&Spec.clamped_glu(x, x, 7.0, 1.702)), "at {x:?}");
        gelu(isa, true, x, &[], &mut out);
        assert_eq!(bits(&out), bits(&Vec::from_iter(x.iter().map(|&x| Spec.gelu_tanh(x)))));
        gelu(isa, false, x, &[], &mut out);
        assert_eq!(bits(&out), bits(&Vec::from_iter(x.iter().map(|&x| Spec.gelu_erf(x)))));
    }
}
