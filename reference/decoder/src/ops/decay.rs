//! §X49: how long a token's step is, and how much of a state outlasts it.

use super::bounds::abs;
use super::{Args, Bounds, InputErrors, Matrix, Operation, Ops};
use crate::float::Num;

/// §X49: `ln(1 + e^x)`. The quotient undoes the rounding of that sum, which would lose a small `e^x`.
pub fn softplus(ops: &impl Ops, x: f32) -> f32 {
    if x > 20.0 {
        return x;
    }
    let exp = ops.num(ops.exp(x));
    match (exp + 1.0).get() {
        1.0 => exp.get(),
        sum => (ops.num(ops.ln(sum)) * (exp / (ops.num(sum) - 1.0))).get(),
    }
}

/// The [`softplus`] of each value plus its bias, which is the node's vector.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimeStep {
    /// The least and the greatest that a result may be.
    pub limits: [f32; 2],
}

impl TimeStep {
    /// Every result lies within these anyway.
    pub const UNLIMITED: [f32; 2] = [0.0, f32::INFINITY];

    /// One result.
    pub fn of(self, ops: &impl Ops, x: f32, bias: f32) -> f32 {
        let ([least, most], step) = (self.limits, ops.softplus((ops.num(x) + bias).get()));
        let step = if step < least { least } else { step };
        if step > most { most } else { step }
    }
}

impl Operation for TimeStep {
    const NAME: &str = "time_step";
    const CLAUSE: &str = "X49";
    const LISTS: &[&str] = &["x", "bias", "limits"];

    fn from_lists<'a>(lists: &[&'a [f32]], _: &mut Option<Matrix>) -> Option<(Self, Args<'a>)> {
        let &[x, bias, &[least, most]] = lists else { return None };
        let args = Args { vector: Some(bias), ..Args::new(vec![x]) };
        (x.len() == bias.len()).then_some((TimeStep { limits: [least, most] }, args))
    }

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        args.with_vector().map(|(x, bias)| self.of(ops, x, bias)).collect()
    }

    /// The slope is below 1 and below the result. An engine that rounds `1 + e^x` loses a rounding of 1.
    fn bound(&self, bounds: Bounds, args: &Args, _: &InputErrors, out: &[f32]) -> Vec<f64> {
        let element = |((x, bias), &out): ((f32, f32), &f32)| {
            let of_sum = bounds.of(1.0, 2.0, abs(x) + abs(bias)) * abs(out).min(1.0);
            of_sum + bounds.of(8.0, 3.0, abs(out)) + bounds.of(1.0, 0.0, 1.0)
        };
        args.with_vector().zip(out).map(element).collect()
    }
}

/// §X49: the share of a state that outlasts a step.
pub fn decay(ops: &impl Ops, step: f32, rate: f32) -> f32 {
    ops.exp(-(ops.num(step) * rate).get())
}

/// The [`decay`] of each head. Its input has their steps, and the node's vector their rates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decay;

impl Operation for Decay {
    const NAME: &str = "decay";
    const CLAUSE: &str = "X49";
    const LISTS: &[&str] = &["step", "rate"];

    fn from_lists<'a>(lists: &[&'a [f32]], _: &mut Option<Matrix>) -> Option<(Self, Args<'a>)> {
        let &[step, rate] = lists else { return None };
        let args = Args { vector: Some(rate), ..Args::new(vec![step]) };
        (step.len() == rate.len()).then_some((Decay, args))
    }

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        args.with_vector().map(|(step, rate)| ops.decay(step, rate)).collect()
    }

    /// The rate is the `exp` of a stored value, which may have been rounded.
    fn bound(&self, bounds: Bounds, args: &Args, _: &InputErrors, out: &[f32]) -> Vec<f64> {
        let element = |((step, rate), &out): ((f32, f32), &f32)| {
            let roundings = 3.0 + abs(rate).max(f64::MIN_POSITIVE).ln().abs();
            let moved = bounds.of(6.0, roundings, abs(step) * abs(rate)).min(88.0).exp_m1();
            bounds.of(4.0, 2.0, abs(out)) + moved * abs(out)
        };
        args.with_vector().zip(out).map(element).collect()
    }
}
