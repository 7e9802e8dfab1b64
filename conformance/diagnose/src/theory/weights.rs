//! A model's matrices, ready for thousands of passes.

use samebits_decoder::ops::{Linear, Matrix, reduce};
use samebits_decoder::{Model, Ops, Slot};

use crate::misread::Reading;
use crate::rounding::Rounding;

/// A matrix is kept as a list if at most one weight in so many is not zero, as in a probe.
const SPARSE: usize = 16;

/// A weight that is not zero, with its row and its column.
type Entry = (usize, usize, f32);

pub struct Weights {
    pub model: Model,
    /// For each node.
    sparse: Vec<Option<Vec<Entry>>>,
}

fn entries(matrix: &Matrix) -> Option<Vec<Entry>> {
    let (bits, cols) = (matrix.bf16()?, matrix.cols());
    let entry = |(at, &bits): (usize, &u16)| (at / cols, at % cols, reduce::widen(bits));
    let mut nonzero = bits.iter().enumerate().filter(|(_, bits)| **bits != 0).map(entry);
    let listed = nonzero.by_ref().take(bits.len() / SPARSE).collect();
    nonzero.next().is_none().then_some(listed)
}

impl Weights {
    pub fn new(model: Model) -> Weights {
        let nodes = model.graph().nodes().iter();
        Weights { sparse: nodes.map(|node| entries(model.matrix(node)?)).collect(), model }
    }

    pub fn matrix(&self, slot: Slot) -> Option<&Matrix> {
        self.model.matrix(&self.model.graph().nodes()[slot])
    }

    /// A node's matrix as `reading` has it, if it is quantised.
    pub fn misread(&self, slot: Slot, reading: Reading) -> Option<Matrix> {
        let matrix = self.matrix(slot).filter(|matrix| matrix.encoding().is_quantised())?;
        let rows =
            (0..matrix.rows()).flat_map(|row| reading(matrix.encoding(), &matrix.row_bytes(row)));
        Matrix::from_f32(matrix.cols(), rows.collect()).ok()
    }

    pub fn vector(&self, slot: Slot) -> Option<&[f32]> {
        self.model.vector(&self.model.graph().nodes()[slot])
    }

    /// About how many multiplications a node's matrix takes.
    pub fn work(&self, slot: Slot) -> usize {
        let dense = || self.matrix(slot).map_or(0, |matrix| matrix.rows() * matrix.cols());
        self.sparse[slot].as_ref().map_or_else(dense, Vec::len)
    }

    /// The product of a node's matrix and `x`, with no bias.
    pub fn project(&self, ops: Rounding, slot: Slot, x: &[f32]) -> Vec<f32> {
        let Some(weight) = self.matrix(slot) else { return Vec::new() };
        match &self.sparse[slot] {
            // Zero times an infinity is not zero.
            Some(entries) if x.iter().all(|x| x.is_finite()) => {
                let mut out = vec![0.0; weight.rows()];
                entries.iter().for_each(|&(row, col, weight)| out[row] += weight * x[col]);
                out
            }
            Some(_) => vec![f32::NAN; weight.rows()],
            None => ops.project(&Linear { weight, bias: None }, x),
        }
    }

    /// The same, if the matrix's weights are read column by column.
    pub fn project_transposed(&self, ops: Rounding, slot: Slot, x: &[f32]) -> Vec<f32> {
        let Some(matrix) = self.matrix(slot) else { return Vec::new() };
        let mut out = vec![0.0; matrix.rows()];
        let weights = (0..matrix.rows()).flat_map(|row| matrix.row(&ops, row));
        for (at, weight) in weights.enumerate() {
            out[at % matrix.rows()] += weight * x[at / matrix.rows()];
        }
        out
    }
}
