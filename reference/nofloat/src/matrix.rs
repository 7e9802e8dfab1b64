//! §X19: matrices of Q16.16 numbers.

use crate::{Error, ensure};

/// Q16.16 values, row by row. Where it holds samples, each is a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matrix {
    pub(crate) cols: usize,
    pub(crate) values: Vec<i32>,
}

impl Matrix {
    /// One or more rows of `cols` values each.
    pub fn new(cols: usize, values: Vec<i32>) -> Result<Matrix, Error> {
        let fits = !values.is_empty() && values.len().is_multiple_of(cols);
        ensure(fits, "a matrix's values must make whole rows, and at least one")?;
        Ok(Matrix { cols, values })
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.values.len() / self.cols
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Every value.
    pub fn values(&self) -> &[i32] {
        &self.values
    }

    pub(crate) fn each_row(&self) -> std::slice::Chunks<'_, i32> {
        self.values.chunks(self.cols)
    }

    pub(crate) fn transposed(&self) -> Matrix {
        Matrix { cols: self.rows(), values: crate::kernel::transposed(&self.values, self.cols) }
    }

    /// A bound on every magnitude, at most twice the greatest.
    pub(crate) fn bound(&self) -> u64 {
        self.values.iter().fold(0, |bits, value| bits | (value ^ value >> 31)) as u64 + 1
    }
}
