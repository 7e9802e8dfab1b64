//! §X29 and §X30: tanh and erf, and the caps and GELUs that are made of them.

use super::Ops;
use super::functions::horner;
use crate::float::Num;

/// The constants of §X29 and §X30. The polynomials are minimax fits, highest power first.
#[allow(missing_docs)]
pub mod constants {
    use crate::ops::functions::constants::floats;

    pub const TANH_P: [f32; 5] =
        floats([0xBBBB5563, 0x3CA92B48, 0xBD5C221F, 0x3E0883B4, 0xBEAAAA9A]);
    pub const ERF_P: [f32; 7] = floats([
        0x38A571EE, 0xBA5242CC, 0x3BAA0CF5, 0xBCDBFDDA, 0x3DE71690, 0xBEC0939F, 0x3F906EBA,
    ]);
    pub const ERF_Q: [f32; 7] = floats([
        0x392EC7E5, 0xBAE6C194, 0x3C20BD17, 0xBD29D08F, 0xBF57D735, 0xC028E4D2, 0xBFECBFE0,
    ]);
    pub const ROOT_HALF: f32 = f32::from_bits(0x3F3504F3);
    pub const ROOT_2_OVER_PI: f32 = f32::from_bits(0x3F4C422A);
    pub const CUBIC: f32 = f32::from_bits(0x3D372713);
}
use constants::*;

/// §X29: the hyperbolic tangent.
pub fn tanh(ops: &impl Ops, x: f32) -> f32 {
    let a = ops.num(x.abs());
    let size = if a.get() < 0.625 {
        ((horner(ops, TANH_P, a * a) * (a * a)) * a) + a
    } else {
        ops.num(1.0) - (ops.num(2.0) / (ops.num(ops.exp((a + a).get())) + 1.0))
    };
    size.get().copysign(x)
}

/// §X29: divide, take the tanh, and multiply.
pub fn softcap(ops: &impl Ops, x: &[f32], cap: f32) -> Vec<f32> {
    x.iter().map(|&x| (ops.num(ops.tanh((ops.num(x) / cap).get())) * cap).get()).collect()
}

/// §X30: the error function.
pub fn erf(ops: &impl Ops, x: f32) -> f32 {
    let a = ops.num(x.abs());
    let size = match a.get() {
        ..1.0 => horner(ops, ERF_P, a * a) * a,
        4.0.. => ops.num(1.0),
        _ => ops.num(1.0) - ops.exp(horner(ops, ERF_Q, a - 1.0).get()),
    };
    size.get().copysign(x)
}

/// §X30: GELU as it is defined.
pub fn gelu_erf(ops: &impl Ops, x: f32) -> f32 {
    let x = ops.num(x);
    ((x * 0.5) * (ops.num(1.0) + ops.erf((x * ROOT_HALF).get()))).get()
}

/// §X30: GELU's approximation by tanh.
pub fn gelu_tanh(ops: &impl Ops, x: f32) -> f32 {
    let x = ops.num(x);
    let inner = (x + (((x * x) * x) * CUBIC)) * ROOT_2_OVER_PI;
    ((x * 0.5) * (ops.num(1.0) + ops.tanh(inner.get()))).get()
}

#[cfg(test)]
mod tests {
    use crate::{Ops, Spec};

    /// By Simpson's rule, which shares nothing with the polynomials.
    fn true_erf(x: f64) -> f64 {
        let (steps, height) = (400, |t: f64| (-t * t).exp());
        let strip = |i: i32| {
            let [a, b] = [i, i + 1].map(|i| x * f64::from(i) / f64::from(steps));
            (b - a) / 6.0 * (height(a) + 4.0 * height((a + b) / 2.0) + height(b))
        };
        std::f64::consts::FRAC_2_SQRT_PI * (0..steps).map(strip).sum::<f64>()
    }

    #[test]
    fn tanh_and_erf_are_within_three_units_in_the_last_place() {
        for x in (0x3000_0000..0x4120_0000).step_by(20_011).map(f32::from_bits) {
            let wide = f64::from(x);
            for (ours, truth) in [(Spec.tanh(x), wide.tanh()), (Spec.erf(x), true_erf(wide))] {
                assert!(ours.to_bits().abs_diff((truth as f32).to_bits()) <= 3, "at {x}");
            }
            assert_eq!((Spec.tanh(-x), Spec.erf(-x)), (-Spec.tanh(x), -Spec.erf(x)));
        }
    }
}
