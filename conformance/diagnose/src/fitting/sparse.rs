//! A probe's matrices are nearly all zeros, and a search runs thousands of passes over them.

use std::collections::HashMap;

use samebits_decoder::ops::{Args, Matrix, reduce};
use samebits_decoder::{Model, Op};

use crate::rounding::Rounding;

/// A matrix is kept as a list if at most one weight in so many is not zero. Below that, the list is
/// quicker than a vectorised dot.
const SPARSE: usize = 16;

/// A weight that is not zero, with its row and its column.
type Entry = (usize, usize, f32);

pub struct SparseModel {
    pub model: Model,
    /// By the address of the weights.
    lists: HashMap<usize, Vec<Entry>>,
}

fn entries(matrix: &Matrix) -> Option<(usize, Vec<Entry>)> {
    let (bits, cols) = (matrix.bf16()?, matrix.cols());
    let entry = |(at, &bits): (usize, &u16)| (at / cols, at % cols, reduce::widen(bits));
    let mut nonzero = bits.iter().enumerate().filter(|(_, bits)| **bits != 0).map(entry);
    let listed = nonzero.by_ref().take(bits.len() / SPARSE).collect();
    nonzero.next().is_none().then_some((bits.as_ptr().addr(), listed))
}

impl SparseModel {
    pub fn new(model: Model) -> SparseModel {
        let matrices = model.graph().nodes().iter().filter_map(|node| model.matrix(node));
        SparseModel { lists: matrices.filter_map(entries).collect(), model }
    }

    /// If the op is a matvec by one of those: its result, and how many products that took.
    pub fn project(&self, ops: Rounding, op: Op, args: &Args) -> Option<(Vec<f32>, usize)> {
        let matrix = args.matrix.filter(|_| matches!(op, Op::Matvec(_)))?;
        let (list, x) =
            (self.lists.get(&matrix.bf16()?.as_ptr().addr())?, ops.input(args.inputs[0]));
        // Zero times an infinity is not zero.
        let mut out =
            vec![if x.iter().all(|x| x.is_finite()) { 0.0 } else { f32::NAN }; matrix.rows()];
        for &(row, col, weight) in list {
            out[row] += weight * ops.error_of_scale(|| Some(weight)) * x[col];
        }
        let biased = out.iter_mut().zip(args.vector.unwrap_or_default());
        biased.for_each(|(x, &bias)| *x = ops.blur(*x) + ops.blur(bias));
        Some((out, list.len()))
    }
}
