//! §10, §X30 and §X45: the activations of the feed-forward block.

use super::bounds::abs;
use super::{Args, Bounds, InputErrors, Operation, Ops};
use crate::float::Num;

/// §10: `silu(gate) * up`, element by element.
pub fn swiglu(ops: &impl Ops, gate: &[f32], up: &[f32]) -> Vec<f32> {
    gate.iter().zip(up).map(|(&gate, &up)| (ops.num(ops.silu(gate)) * up).get()).collect()
}

/// [`swiglu`] of its two inputs, `gate` and `up`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swiglu;

impl Operation for Swiglu {
    const NAME: &str = "swiglu";
    const CLAUSE: &str = "10";

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        ops.swiglu(args.input(0), args.input(1))
    }

    /// A sigmoid near 0 may have no relative accuracy: `exp` overflows early in f16, and
    /// `(1 + tanh) / 2` cancels. So the sigmoid may also be off by one rounding of 1.
    fn bound(&self, bounds: Bounds, args: &Args, _: &InputErrors, out: &[f32]) -> Vec<f64> {
        let pairs = args.input(0).iter().zip(args.input(1));
        let sigmoid = pairs.map(|(&gate, &up)| bounds.unit * abs(gate) * abs(up));
        let relative = bounds.relative(8.0, out);
        relative.into_iter().zip(sigmoid).map(|(bound, more)| bound + more).collect()
    }
}

/// A GELU of its first input, times its second if it has one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gelu {
    /// Whether it is the approximation by tanh.
    pub is_tanh: bool,
}

impl Operation for Gelu {
    const NAME: &str = "gelu";
    const CLAUSE: &str = "X30";

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        let element = |(i, &x): (usize, &f32)| {
            let gelu = if self.is_tanh { ops.gelu_tanh(x) } else { ops.gelu_erf(x) };
            args.input(1).get(i).map_or(gelu, |&up| (ops.num(gelu) * up).get())
        };
        args.input(0).iter().enumerate().map(element).collect()
    }

    /// `1 + tanh` and `1 + erf` cancel, and vectorised kernels approximate erf. So each may be off by
    /// some roundings of 1.
    fn bound(&self, bounds: Bounds, args: &Args, _: &InputErrors, out: &[f32]) -> Vec<f64> {
        let element = |(i, (&x, bound)): (usize, (&f32, f64))| {
            bound + bounds.of(4.0, 1.0, abs(x) * args.input(1).get(i).map_or(1.0, |&up| abs(up)))
        };
        args.input(0).iter().zip(bounds.relative(8.0, out)).enumerate().map(element).collect()
    }
}

/// §X45: the gate is clamped from above, and `up` from both sides.
pub fn clamped_glu(ops: &impl Ops, gate: &[f32], up: &[f32], limit: f32, slope: f32) -> Vec<f32> {
    let at_most = |x: f32| if x > limit { limit } else { x };
    let element = |(&gate, &up): (&f32, &f32)| {
        let (gate, up) = (ops.num(at_most(gate)), ops.num(-at_most(-at_most(up))));
        ((gate / (ops.num(1.0) + ops.exp(-(gate * slope).get()))) * (up + 1.0)).get()
    };
    gate.iter().zip(up).map(element).collect()
}

/// [`clamped_glu`] of its two inputs, `gate` and `up`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClampedGlu {
    /// Where the inputs are clamped.
    pub limit: f32,
    /// What the sigmoid's argument is multiplied by.
    pub slope: f32,
}

impl Operation for ClampedGlu {
    const NAME: &str = "clamped_glu";
    const CLAUSE: &str = "X45";

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        ops.clamped_glu(args.input(0), args.input(1), self.limit, self.slope)
    }

    /// As for [`Swiglu`], with room for a rounded slope and a rounded limit.
    fn bound(&self, bounds: Bounds, args: &Args, _: &InputErrors, out: &[f32]) -> Vec<f64> {
        let element = |((&gate, &up), bound): ((&f32, &f32), f64)| {
            let up = abs(up).min(self.limit.into()) + 1.0;
            bound + bounds.of(1.0, 1.0, abs(gate.min(self.limit)) * up)
        };
        let inputs = args.input(0).iter().zip(args.input(1));
        inputs.zip(bounds.relative(8.0, out)).map(element).collect()
    }
}
