//! §4 and §5: widening, sums and matrix products.

use crate::float::Num;
use crate::{Linear, Ops};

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
    linear.bias.as_ref().map_or(dot, |bias| (ops.num(dot) + bias[row]).get())
}

/// §5.2: rows are independent.
pub fn project(ops: &impl Ops, linear: &Linear, x: &[f32]) -> Vec<f32> {
    (0..linear.weight.rows()).map(|row| ops.row(linear, row, x)).collect()
}

/// §9.5, §10: adds a block's output to the residual stream.
pub fn residual(ops: &impl Ops, stream: &[f32], block: &[f32]) -> Vec<f32> {
    stream.iter().zip(block).map(|(&x, &y)| (ops.num(x) + y).get()).collect()
}
