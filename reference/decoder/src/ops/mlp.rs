//! §10: the gated feed-forward block.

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
