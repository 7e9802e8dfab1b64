//! Projections, for any number of simulated engines at once. They share the reading of the weights.

use std::borrow::Cow;
use std::ops::Range;

use rayon::prelude::*;
use samebits_decoder::Spec;
use samebits_decoder::ops::{Linear, reduce};
use samebits_fast::{Isa, LaneBatch};
use samebits_protocol::Integers;

use super::Rounding;

/// An input is sparse if at most one value in so many is not zero, as in a probe.
const SPARSE: usize = 8;
/// Weights in a task. They stay in the last cache, and are worth handing to another thread.
const WEIGHTS_IN_A_TASK: usize = 1 << 19;

/// What each engine gets for these `rows` from its own input.
pub fn project_together(
    linear: &Linear,
    rows: Range<usize>,
    inputs: &[(Rounding, &[f32])],
) -> Vec<Vec<f32>> {
    let taken = Vec::from_iter(inputs.iter().map(|&(ops, x)| ops.taken_by(linear, x)));
    let sparse = Vec::from_iter(taken.iter().map(|x| sparse_dots(linear, rows.clone(), x)));
    let dense = taken.iter().zip(&sparse).filter(|(_, dots)| dots.is_none());
    let dense = Vec::from_iter(dense.map(|(x, _)| &x[..]));
    let (dots, mut columns) = (dense_dots(linear, rows.clone(), &dense), 0..);
    let finished = |(sparse, &(ops, _)): (Option<Vec<f32>>, &(Rounding, _))| {
        let mut own = sparse.unwrap_or_else(|| {
            let column = columns.next().unwrap_or(0);
            dots.chunks_exact(dense.len()).map(|row| row[column]).collect()
        });
        ops.finish(linear, rows.clone(), &mut own);
        own
    };
    sparse.into_iter().zip(inputs).map(finished).collect()
}

fn sparse_dots(linear: &Linear, rows: Range<usize>, x: &[f32]) -> Option<Vec<f32>> {
    let is_sparse = x.iter().filter(|&&it| it != 0.0).count() * SPARSE < x.len();
    let bits = linear.weight.bf16().filter(|_| is_sparse)?;
    let used = Vec::from_iter((0..x.len()).filter(|&col| x[col] != 0.0));
    let dot = |bits: &[u16]| used.iter().map(|&col| reduce::widen(bits[col]) * x[col]).sum();
    Some(bits[rows.start * x.len()..rows.end * x.len()].chunks(x.len()).map(dot).collect())
}

/// `[row][input]`
fn dense_dots(linear: &Linear, rows: Range<usize>, inputs: &[&[f32]]) -> Vec<f32> {
    let (isa, cols, mut dots) =
        (Isa::default(), linear.weight.cols(), vec![0.0; rows.len() * inputs.len()]);
    let height = WEIGHTS_IN_A_TASK.div_ceil(cols).next_multiple_of(32);
    let of_bf16 = linear.weight.bf16().map(|bits| (bits, LaneBatch::new(isa, inputs)));
    let task = |(index, out): (usize, &mut [f32])| {
        let first = rows.start + index * height;
        let rows = first..rows.end.min(first + height);
        match &of_bf16 {
            Some((bits, batch)) => batch.dots(&bits[first * cols..rows.end * cols], out),
            None => {
                let widened = Vec::from_iter(rows.map(|row| linear.weight.row(&Spec, row)));
                isa.dots_in_lanes(&widened.concat(), inputs, out);
            }
        }
    };
    match inputs.len() {
        0 => {}
        _ if rows.len() <= height => task((0, &mut dots)),
        count => dots.par_chunks_mut(height * count).enumerate().for_each(task),
    }
    dots
}

impl Rounding {
    /// The input as it meets the weights.
    fn taken_by<'x>(self, linear: &Linear, x: &'x [f32]) -> Cow<'x, [f32]> {
        let (x, (block, _)) = (self.input(x), linear.weight.encoding().block());
        match self.format.quantises && block > 1 {
            true => self.quantise(&x, Integers::new(8, block)).collect(),
            false => x,
        }
    }

    /// Adds the errors of the rows' scales, and the bias.
    pub(super) fn finish(self, linear: &Linear, rows: Range<usize>, dots: &mut [f32]) {
        if self.format.own.weights.is_some() {
            for (dot, row) in dots.iter_mut().zip(rows.clone()) {
                let weight = || linear.weight.row(&Spec, row).into_iter().find(|&it| it != 0.0);
                *dot *= self.error_of_scale(weight);
            }
        }
        if let Some(bias) = linear.bias {
            for (dot, &bias) in dots.iter_mut().zip(&bias[rows]) {
                *dot = self.blur(*dot) + self.blur(bias);
            }
        }
    }
}
