//! §X48: small ops that go element by element.

use super::bounds::{abs, error_at};
use super::{Args, Bounds, InputErrors, Matrix, Operation, Ops, Shape};
use crate::float::Num;

/// §X48: a true division.
pub fn sigmoid(ops: &impl Ops, x: f32) -> f32 {
    (ops.num(1.0) / (ops.num(1.0) + ops.exp(-x))).get()
}

/// The sigmoid of its first input, times its second if it has one. A single value gates them all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sigmoid;

impl Operation for Sigmoid {
    const NAME: &str = "sigmoid";
    const CLAUSE: &str = "X48";
    const LISTS: &[&str] = &["x"];

    fn from_lists<'a>(lists: &[&'a [f32]], _: &mut Option<Matrix>) -> Option<(Self, Args<'a>)> {
        Some((Sigmoid, Args::new(lists.into())))
    }

    fn shape(&self, inputs: &[Shape], _: &[usize]) -> Shape {
        inputs.last().copied().unwrap_or(Shape::fixed(0))
    }

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        let gates = Vec::from_iter(args.input(0).iter().map(|&x| ops.sigmoid(x)));
        let Some(gated) = args.inputs.get(1) else { return gates };
        gated
            .iter()
            .zip(gates.iter().cycle())
            .map(|(&x, &gate)| (ops.num(x) * gate).get())
            .collect()
    }

    /// As in a SwiGLU, the sigmoid may also be off by one rounding of 1.
    fn bound(&self, bounds: Bounds, args: &Args, _: &InputErrors, out: &[f32]) -> Vec<f64> {
        let gated = |i: usize| args.input(1).get(i).map_or(1.0, |&x| abs(x));
        let own = bounds.relative(8.0, out).into_iter().enumerate();
        own.map(|(i, own)| own + bounds.unit * gated(i)).collect()
    }
}

/// §6.4 on each value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Silu;

impl Operation for Silu {
    const NAME: &str = "silu";
    const CLAUSE: &str = "6.4";

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        args.input(0).iter().map(|&x| ops.silu(x)).collect()
    }

    fn bound(&self, bounds: Bounds, args: &Args, _: &InputErrors, out: &[f32]) -> Vec<f64> {
        let own = bounds.relative(8.0, out).into_iter().zip(args.input(0));
        own.map(|(own, &x)| own + bounds.unit * abs(x)).collect()
    }
}

/// §X48: a NaN stays one.
#[inline(always)]
pub fn squared_relu(ops: &impl Ops, x: f32) -> f32 {
    if x < 0.0 { 0.0 } else { (ops.num(x) * x).get() }
}

/// [`squared_relu`] of each value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SquaredRelu;

impl Operation for SquaredRelu {
    const NAME: &str = "squared_relu";
    const CLAUSE: &str = "X48";
    const LISTS: &[&str] = &["x"];

    fn from_lists<'a>(lists: &[&'a [f32]], _: &mut Option<Matrix>) -> Option<(Self, Args<'a>)> {
        Some((SquaredRelu, Args::new(lists.into())))
    }

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        args.input(0).iter().map(|&x| squared_relu(ops, x)).collect()
    }

    fn bound(&self, bounds: Bounds, _: &Args, _: &InputErrors, out: &[f32]) -> Vec<f64> {
        bounds.relative(1.0, out)
    }
}

/// Its input, times one factor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    /// A constant.
    By(f32),
    /// The one value of the node's vector.
    Learned,
    /// §X63: 1 in the first `period` positions, and then more in each.
    Growing {
        /// What the logarithm of the period's number is multiplied by.
        beta: f32,
        /// A number of positions.
        period: usize,
    },
}

impl Scale {
    /// The factor at a position, given the node's vector.
    pub fn factor(self, ops: &impl Ops, position: usize, vector: Option<&[f32]>) -> f32 {
        match self {
            Scale::By(factor) => factor,
            Scale::Learned => vector.and_then(<[f32]>::first).copied().unwrap_or(1.0),
            Scale::Growing { beta, period } => {
                let number = (1 + position / period.max(1)) as f32;
                (ops.num(1.0) + (ops.num(beta) * ops.ln(number))).get()
            }
        }
    }
}

impl Operation for Scale {
    const NAME: &str = "scale";
    const CLAUSE: &str = "X48";
    const CARRIES_ERRORS: bool = true;

    fn reads_position(&self) -> bool {
        matches!(self, Scale::Growing { .. })
    }

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        ops.scale(args.input(0), self.factor(ops, args.position, args.vector))
    }

    fn bound(&self, bounds: Bounds, args: &Args, errors: &InputErrors, out: &[f32]) -> Vec<f64> {
        let factor = abs(self.factor(&super::Spec, args.position, args.vector));
        let own = bounds.relative(6.0, out).into_iter().enumerate();
        own.map(|(i, own)| own + factor * error_at(errors.input(0), i)).collect()
    }
}
