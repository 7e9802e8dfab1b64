//! §X34 and §X35: RoPE's frequencies, stretched for a longer context.

use super::Ops;
use crate::float::Num;
use crate::{Stretch, Yarn};

/// §X34: the fast frequencies are kept, the slow ones divided, and those between blended.
pub fn yarn(ops: &impl Ops, inv_freq: &[f32], theta: f32, yarn: &Yarn) -> Vec<f32> {
    let (width, ln_theta) = ((2 * inv_freq.len()) as f32, ops.num(ops.ln(theta)));
    // The pair that turns so many times in the original context.
    let pair = |turns: f32| {
        let ratio = ops.num(yarn.original) / (ops.num(turns) * std::f32::consts::TAU);
        ((ops.num(width) * ops.ln(ratio.get())) / (ln_theta + ln_theta)).get()
    };
    let (low, high) = match (pair(yarn.beta_fast), pair(yarn.beta_slow)) {
        (low, high) if yarn.truncates => (low.floor(), high.ceil()),
        bounds => bounds,
    };
    let (low, high) = (low.max(0.0), high.min(width - 1.0));
    let high = if low == high { ops.num(high) + 0.001 } else { ops.num(high) };
    let blend = |(i, &freq): (usize, &f32)| {
        let ramp = ((ops.num(i as f32) - low) / (high - low)).get().clamp(0.0, 1.0);
        (((ops.num(freq) / yarn.factor) * ramp) + (ops.num(freq) * (ops.num(1.0) - ramp))).get()
    };
    inv_freq.iter().enumerate().map(blend).collect()
}

impl Stretch {
    /// The frequencies of §7.1 for this `theta`, stretched.
    pub fn apply(&self, ops: &impl Ops, inv_freq: &[f32], theta: f32) -> Vec<f32> {
        let divided = |(&freq, &divisor): (&f32, &f32)| (ops.num(freq) / divisor).get();
        match self {
            Stretch::Yarn(yarn) => ops.yarn(inv_freq, theta, yarn),
            Stretch::Linear(factor) => {
                inv_freq.iter().map(|freq| divided((freq, factor))).collect()
            }
            Stretch::Divisors(divisors) | Stretch::Long { long: divisors, .. } => {
                inv_freq.iter().zip(divisors).map(divided).collect()
            }
        }
    }
}
