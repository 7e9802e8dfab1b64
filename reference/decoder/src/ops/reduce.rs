//! §4 and §5: widening, sums and matrix products.

use std::ops::Range;

use super::bounds::{abs, error_at};
pub use super::narrow::widen;
use super::{Args, Bounds, InputErrors, Linear, Operation, Ops, Shape};
use crate::float::Num;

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
    ops.project_rows(linear, 0..linear.weight.rows(), x)
}

/// §X32: some of those rows.
pub fn project_rows(ops: &impl Ops, linear: &Linear, rows: Range<usize>, x: &[f32]) -> Vec<f32> {
    rows.map(|row| ops.row(linear, row, x)).collect()
}

/// §9.5, §10: adds a block's output to the residual stream.
pub fn residual(ops: &impl Ops, stream: &[f32], block: &[f32]) -> Vec<f32> {
    stream.iter().zip(block).map(|(&x, &y)| (ops.num(x) + y).get()).collect()
}

/// §X42: each value times a constant.
pub fn scale(ops: &impl Ops, x: &[f32], factor: f32) -> Vec<f32> {
    x.iter().map(|&x| (ops.num(x) * factor).get()).collect()
}

/// The token's row of the node's matrix.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Embed {
    /// §X40, §X42: what the row is multiplied by.
    pub scale: Option<f32>,
}

impl Operation for Embed {
    const NAME: &str = "embed";
    const CLAUSE: &str = "4";

    fn shape(&self, _: &[Shape], matrix: &[usize]) -> Shape {
        Shape::fixed(matrix.last().copied().unwrap_or(0))
    }

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        let row = args.matrix.map_or(Vec::new(), |table| table.row(ops, args.token as usize));
        self.scale.map(|scale| ops.scale(&row, scale)).unwrap_or(row)
    }

    fn bound(&self, bounds: Bounds, _: &Args, _: &InputErrors, out: &[f32]) -> Vec<f64> {
        bounds.relative(0.0, out)
    }
}

/// Its input, plus the position's row of the node's matrix.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AddPosition;

impl Operation for AddPosition {
    const NAME: &str = "position";
    const CLAUSE: &str = "X38";

    fn reads_position(&self) -> bool {
        true
    }

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        let row = args.matrix.map_or(Vec::new(), |table| table.row(ops, args.position));
        ops.residual(args.input(0), &row)
    }

    fn bound(&self, bounds: Bounds, args: &Args, _: &InputErrors, out: &[f32]) -> Vec<f64> {
        let element = |(&x, &out): (&f32, &f32)| bounds.of(1.0, 2.0, abs(x) + abs(out));
        args.input(0).iter().zip(out).map(element).collect()
    }
}

/// The node's matrix times its input, plus its vector if it has one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Matvec;

impl Operation for Matvec {
    const NAME: &str = "matvec";
    const CLAUSE: &str = "5.2";

    fn shape(&self, _: &[Shape], matrix: &[usize]) -> Shape {
        Shape::fixed(matrix.first().copied().unwrap_or(0))
    }

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        let project = |weight| ops.project(&Linear { weight, bias: args.vector }, args.input(0));
        args.matrix.map_or(Vec::new(), project)
    }

    fn bound(&self, bounds: Bounds, args: &Args, _: &InputErrors, _: &[f32]) -> Vec<f64> {
        let Some(weight) = args.matrix else { return Vec::new() };
        bounds.rows(&Linear { weight, bias: args.vector }, 0..weight.rows(), args.input(0))
    }
}

/// The sum of its two inputs: the residual stream, and a block's output.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Residual {
    /// §X42: what the block's output is multiplied by first.
    pub scale: Option<f32>,
}

impl Operation for Residual {
    const NAME: &str = "residual";
    const CLAUSE: &str = "9.5";
    const CARRIES_ERRORS: bool = true;

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        let scaled = self.scale.map(|scale| ops.scale(args.input(1), scale));
        ops.residual(args.input(0), scaled.as_deref().unwrap_or(args.input(1)))
    }

    fn bound(&self, bounds: Bounds, args: &Args, errors: &InputErrors, _: &[f32]) -> Vec<f64> {
        let scale = self.scale.map_or(1.0, abs);
        let element = |(i, (&a, &b))| {
            let arrived = error_at(errors.input(0), i) + scale * error_at(errors.input(1), i);
            let scaling = self.scale.map_or(0.0, |_| bounds.of(1.0, 2.0, scale * abs(b)));
            bounds.of(1.0, 1.0, abs(a) + scale * abs(b)) + scaling + arrived
        };
        args.input(0).iter().zip(args.input(1)).enumerate().map(element).collect()
    }
}
