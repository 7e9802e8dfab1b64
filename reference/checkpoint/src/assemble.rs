//! Making a weight from its pieces.

use std::collections::HashMap;

use samebits_decoder::ops::Matrix;
use samebits_decoder::{Error, Spec, Tensor};

use crate::piece::{Piece, Rows};

pub(crate) fn widened(matrix: &Matrix) -> Vec<f32> {
    (0..matrix.rows()).flat_map(|row| matrix.row(&Spec, row)).collect()
}

/// `held` must have every tensor that the pieces name, in the shape that they give it.
pub(crate) fn assemble(pieces: &[Piece], held: &HashMap<String, Matrix>) -> Result<Tensor, Error> {
    if !pieces[0].is_matrix {
        let elements = |piece: &Piece| {
            let (all, form) = (widened(&held[&piece.tensor]), piece.form);
            piece.row_indices().into_iter().map(move |at| form.read(all[at]))
        };
        return Ok(Tensor::Vector(pieces.iter().flat_map(elements).collect()));
    }
    let tensors: Vec<Matrix> =
        pieces.iter().map(|it| upright(it, held)).collect::<Result<_, _>>()?;
    if let ([piece], [tensor]) = (pieces, &tensors[..])
        && piece.rows == Rows::All
    {
        return Ok(Tensor::Matrix(tensor.clone()));
    }
    let rows = pieces.iter().zip(&tensors);
    let rows: Vec<_> = rows
        .flat_map(|(piece, it)| piece.row_indices().into_iter().map(move |row| (it, row)))
        .collect();
    join(&rows).map(Tensor::Matrix)
}

/// Rows of one length as a matrix. They are widened only if their types or their groups differ.
pub(crate) fn join(rows: &[(&Matrix, usize)]) -> Result<Matrix, Error> {
    let (cols, encoding) = (rows[0].0.cols(), rows[0].0.encoding());
    let (groups, mut matrices) = (rows[0].0.groups(), rows.chunk_by(|a, b| std::ptr::eq(a.0, b.0)));
    if matrices.any(|run| (run[0].0.encoding(), run[0].0.groups()) != (encoding, groups)) {
        return Matrix::from_f32(
            cols,
            rows.iter().flat_map(|(it, row)| it.row(&Spec, *row)).collect(),
        );
    }
    let mut bytes = Vec::with_capacity(rows.len() * encoding.bytes(cols).unwrap_or(0));
    rows.iter().for_each(|(matrix, row)| bytes.extend_from_slice(&matrix.row_bytes(*row)));
    let len = rows.len() * cols;
    Matrix::from_bytes(cols, encoding, bytes)?.in_groups(groups).ok_or(Error::Shape { cols, len })
}

/// The piece's whole tensor, with a row for each output.
fn upright(piece: &Piece, held: &HashMap<String, Matrix>) -> Result<Matrix, Error> {
    fn turned<T: Copy>(piece: &Piece, all: &[T]) -> Vec<T> {
        (0..all.len()).map(|at| all[piece.index(at / piece.cols(), at % piece.cols())]).collect()
    }
    match &held[&piece.tensor] {
        matrix if !piece.is_transposed && matrix.cols() == piece.cols() => Ok(matrix.clone()),
        matrix => match matrix.bf16() {
            Some(bits) => Matrix::from_bf16(piece.cols(), turned(piece, bits)),
            None => Matrix::from_f32(piece.cols(), turned(piece, &widened(matrix))),
        },
    }
}
