//! §2.5: a matrix of weights.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::{Encoding, Ops, Spec};
use crate::Error;

/// §2.5: weights, row-major `[out, in]`. Clones share the data.
#[derive(Clone, Debug)]
pub struct Matrix {
    rows: usize,
    cols: usize,
    elements: Elements,
    /// §X66: the group of each column. Without them, neighbours share one.
    groups: Option<Arc<[u16]>>,
    /// How many rows share each list of those.
    run: usize,
}

#[derive(Clone, Debug)]
enum Elements {
    Bf16(Arc<Vec<u16>>),
    F32(Arc<Vec<f32>>),
    Blocks(Encoding, Arc<Vec<u8>>),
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

    /// §X36: rows of `cols` weights each, as a file stores them. A row must be whole blocks.
    pub fn from_bytes(cols: usize, encoding: Encoding, bytes: Vec<u8>) -> Result<Matrix, Error> {
        let len = bytes.len() / encoding.block().1 * encoding.block().0;
        if encoding.bytes(cols).is_none_or(|row| !bytes.len().is_multiple_of(row)) {
            return Err(Error::Shape { cols, len });
        }
        match encoding {
            Encoding::BF16 => Matrix::from_bf16(
                cols,
                bytes.as_chunks().0.iter().map(|&b| u16::from_le_bytes(b)).collect(),
            ),
            Encoding::F32 => Matrix::from_f32(cols, Spec.dequantise(encoding, &bytes)),
            _ => Matrix::new(cols, len, Elements::Blocks(encoding, bytes.into())),
        }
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
            true => Ok(Matrix { rows: len / cols, cols, elements, groups: None, run: len / cols }),
            false => Err(Error::Shape { cols, len }),
        }
    }

    /// §X66: the same scaled codes, where each column says which group it is in. `None` unless each names
    /// one that the rows have. An empty list changes nothing. With several lists end to end, each is for
    /// an equal share of the rows.
    pub fn in_groups(self, groups: &[u16]) -> Option<Matrix> {
        let Encoding::Scaled(scheme) = self.encoding() else {
            return groups.is_empty().then_some(self);
        };
        let lists = (groups.len() / self.cols).max(1);
        let fits = groups.len().is_multiple_of(self.cols)
            && self.rows.is_multiple_of(lists)
            && groups.iter().all(|&it| usize::from(it) < scheme.groups());
        let is_usual = groups.iter().zip(0..).all(|(&it, col)| u32::from(it) == col / scheme.group);
        let run = (self.rows / lists).max(1);
        fits.then(|| Matrix { groups: (!is_usual).then(|| groups.into()), run, ..self })
    }

    /// §X66: the group of each column, or nothing if neighbours share one.
    pub fn groups(&self) -> &[u16] {
        self.groups.as_deref().unwrap_or_default()
    }

    /// The part of [`groups`](Self::groups) that is for this row.
    pub fn groups_at(&self, row: usize) -> Range<usize> {
        let len = self.groups().len().min(self.cols);
        row / self.run * len..(row / self.run + 1) * len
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
        let Elements::Bf16(bits) = &self.elements else { return None };
        Some(&bits[..self.rows * self.cols])
    }

    /// How its weights are stored.
    pub fn encoding(&self) -> Encoding {
        match self.elements {
            Elements::Bf16(_) => Encoding::BF16,
            Elements::F32(_) => Encoding::F32,
            Elements::Blocks(encoding, _) => encoding,
        }
    }

    fn row_len(&self) -> usize {
        self.encoding().bytes(self.cols).unwrap_or(0)
    }

    /// One row, as a file stores it. It panics if there is no such row.
    pub fn row_bytes(&self, row: usize) -> Cow<'_, [u8]> {
        let range = row * self.cols..(row + 1) * self.cols;
        match &self.elements {
            Elements::Bf16(bits) => bits[range].iter().flat_map(|x| x.to_le_bytes()).collect(),
            Elements::F32(values) => values[range].iter().flat_map(|x| x.to_le_bytes()).collect(),
            Elements::Blocks(_, bytes) => bytes[row * self.row_len()..][..self.row_len()].into(),
        }
    }

    /// Keeps only the first `rows`, and frees the rest unless a clone holds them.
    pub fn truncate(&mut self, rows: usize) {
        fn shrink<T>(elements: &mut Arc<Vec<T>>, len: usize) {
            if let Some(elements) = Arc::get_mut(elements) {
                elements.truncate(len);
                elements.shrink_to_fit();
            }
        }
        self.rows = self.rows.min(rows);
        let (weights, bytes) = (self.rows * self.cols, self.rows * self.row_len());
        match &mut self.elements {
            Elements::Bf16(bits) => shrink(bits, weights),
            Elements::F32(values) => shrink(values, weights),
            Elements::Blocks(_, blocks) => shrink(blocks, bytes),
        }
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
            Elements::Blocks(Encoding::Scaled(scheme), _) => {
                scheme.dequantise(&self.row_bytes(row), &self.groups()[self.groups_at(row)])
            }
            Elements::Blocks(encoding, _) => ops.dequantise(*encoding, &self.row_bytes(row)),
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
