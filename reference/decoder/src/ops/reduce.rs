//! §4 and §5: widening, sums and matrix products.

use super::bounds::{abs, error_at};
use super::{Args, Bounds, InputErrors, Linear, Operation, Ops, Shape, Spec};
use crate::Config;
use crate::float::Num;

/// §4: a bf16 is the top half of an f32.
#[inline(always)]
pub fn widen(bits: u16) -> f32 {
    f32::from_bits(u32::from(bits) << 16)
}

/// §5.3: one accumulator, from +0, in ascending order.
#[inline(always)]
pub fn sum<O: Ops>(ops: &O, terms: impl Iterator<Item = O::Num>) -> O::Num {
    terms.fold(ops.num(0.0), |acc, term| acc + term)
}

/// §5.1: the sum of the rounded products.
pub fn dot(ops: &impl Ops, a: &[f32], b: &[f32]) -> f32 {
    ops.sum(a.iter().zip(b).map(|(&a, &b)| ops.num(a) * b)).get()
}

/// §5.2: one row of a matvec is a dot. §9.1: its bias, if any, is added afterwards.
pub fn row(ops: &impl Ops, linear: &Linear, row: usize, x: &[f32]) -> f32 {
    let dot = ops.dot(&linear.weight.row(ops, row), x);
    linear.bias.map_or(dot, |bias| (ops.num(dot) + bias[row]).get())
}

/// §5.2: rows are independent.
pub fn project(ops: &impl Ops, linear: &Linear, x: &[f32]) -> Vec<f32> {
    (0..linear.weight.rows()).map(|row| ops.row(linear, row, x)).collect()
}

/// §9.5, §10: adds a block's output to the residual stream.
pub fn residual(ops: &impl Ops, stream: &[f32], block: &[f32]) -> Vec<f32> {
    stream.iter().zip(block).map(|(&x, &y)| (ops.num(x) + y).get()).collect()
}

/// The token's row of the node's matrix.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Embed;

impl Operation for Embed {
    const NAME: &str = "embed";
    const CLAUSE: &str = "4";

    fn shape(&self, config: &Config, _: &[Shape], _: usize) -> Shape {
        Shape::fixed(config.hidden)
    }

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        args.matrix.map_or(Vec::new(), |table| table.row(ops, args.token as usize))
    }

    fn bound(&self, bounds: Bounds, _: &Args, _: &InputErrors, out: &[f32]) -> Vec<f64> {
        bounds.relative(0.0, out)
    }
}

/// The node's matrix times its input, plus its vector if it has one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Matvec;

impl Operation for Matvec {
    const NAME: &str = "matvec";
    const CLAUSE: &str = "5.2";

    fn shape(&self, _: &Config, _: &[Shape], matrix_rows: usize) -> Shape {
        Shape::fixed(matrix_rows)
    }

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        let project = |weight| ops.project(&Linear { weight, bias: args.vector }, args.input(0));
        args.matrix.map_or(Vec::new(), project)
    }

    fn bound(&self, bounds: Bounds, args: &Args, _: &InputErrors, _: &[f32]) -> Vec<f64> {
        let Some(matrix) = args.matrix else { return Vec::new() };
        let bias = |row: usize| args.vector.map_or(0.0, |bias| bias[row]);
        let row = |row| bounds.dot(matrix.row(&Spec, row), args.input(0), bias(row));
        (0..matrix.rows()).map(row).collect()
    }
}

/// The sum of its two inputs: the residual stream, and a block's output.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Residual;

impl Operation for Residual {
    const NAME: &str = "residual";
    const CLAUSE: &str = "9.5";
    const CARRIES_ERRORS: bool = true;

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        ops.residual(args.input(0), args.input(1))
    }

    fn bound(&self, bounds: Bounds, args: &Args, errors: &InputErrors, _: &[f32]) -> Vec<f64> {
        let element = |(i, (&a, &b))| {
            let arrived = error_at(errors.input(0), i) + error_at(errors.input(1), i);
            bounds.of(1.0, 1.0, abs(a) + abs(b)) + arrived
        };
        args.input(0).iter().zip(args.input(1)).enumerate().map(element).collect()
    }
}
