//! §2.5: a matrix of weights.

use std::sync::Arc;

use super::Ops;
use crate::Error;

/// §2.5: weights, row-major `[out, in]`. Clones share the data.
#[derive(Clone, Debug)]
pub struct Matrix {
    rows: usize,
    cols: usize,
    elements: Elements,
}

#[derive(Clone, Debug)]
enum Elements {
    Bf16(Arc<Vec<u16>>),
    F32(Arc<Vec<f32>>),
}

impl Matrix {
    /// Rows of `cols` bf16 bit patterns each.
    pub fn from_bf16(cols: usize, bits: Vec<u16>) -> Result<Matrix, Error> {
        Matrix::new(cols, bits.len(), Elements::Bf16(bits.into()))
    }

    /// §X9: rows of `cols` floats each.
    pub fn from_f32(cols: usize, values: Vec<f32>) -> Result<Matrix, Error> {
        Matrix::new(cols, values.len(), Elements::F32(values.into()))
    }

    /// Rows of `cols` floats each, held as bf16 if that loses nothing.
    pub fn narrowest(cols: usize, values: &[f32]) -> Result<Matrix, Error> {
        match values.iter().all(|value| value.to_bits() as u16 == 0) {
            true => Matrix::from_bf16(
                cols,
                values.iter().map(|value| (value.to_bits() >> 16) as u16).collect(),
            ),
            false => Matrix::from_f32(cols, values.into()),
        }
    }

    fn new(cols: usize, len: usize, elements: Elements) -> Result<Matrix, Error> {
        match len > 0 && len.is_multiple_of(cols) {
            true => Ok(Matrix { rows: len / cols, cols, elements }),
            false => Err(Error::Shape { cols, len }),
        }
    }

    /// The number of outputs.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of inputs.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Every element's bits, if they are bf16.
    pub fn bf16(&self) -> Option<&[u16]> {
        if let Elements::Bf16(bits) = &self.elements { Some(bits) } else { None }
    }

    /// §4: one row, widened by `ops`. A row that does not exist is empty.
    pub fn row(&self, ops: &impl Ops, row: usize) -> Vec<f32> {
        if row >= self.rows {
            return Vec::new();
        }
        let range = row * self.cols..(row + 1) * self.cols;
        match &self.elements {
            Elements::Bf16(bits) => bits[range].iter().map(|&bits| ops.widen(bits)).collect(),
            Elements::F32(values) => values[range].into(),
        }
    }
}

/// The weights of a projection. `M` is the engine's form of a matrix.
#[derive(Debug)]
pub struct Linear<'a, M = Matrix> {
    /// `[out, in]`.
    pub weight: &'a M,
    /// `[out]`.
    pub bias: Option<&'a [f32]>,
}
