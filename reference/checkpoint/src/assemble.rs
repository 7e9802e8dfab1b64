//! Making a weight from its pieces.

use std::collections::HashMap;

use samebits_decoder::ops::Matrix;
use samebits_decoder::{Error, Spec, Tensor};

use crate::piece::{Piece, Rows};
use crate::quantised;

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

/// Rows of one length as a matrix. They are widened only if their types differ, or their groups
/// change at uneven steps.
pub(crate) fn join(rows: &[(&Matrix, usize)]) -> Result<Matrix, Error> {
    let (cols, encoding) = (rows[0].0.cols(), rows[0].0.encoding());
    let runs = Vec::from_iter(rows.chunk_by(|a, b| std::ptr::eq(a.0, b.0)));
    let lists = Vec::from_iter(runs.iter().map(|run| run[0].0.groups()));
    let is_shared = lists.iter().all(|list| *list == lists[0] && list.len() <= cols);
    // §X66: each expert may have an order of its own.
    let is_even =
        runs.iter().zip(&lists).all(|(run, it)| (run.len(), it.len()) == (runs[0].len(), cols));
    if runs.iter().any(|run| run[0].0.encoding() != encoding) || !(is_shared || is_even) {
        return Matrix::from_f32(
            cols,
            rows.iter().flat_map(|(it, row)| it.row(&Spec, *row)).collect(),
        );
    }
    let mut bytes = Vec::with_capacity(rows.len() * encoding.bytes(cols).unwrap_or(0));
    rows.iter().for_each(|(matrix, row)| bytes.extend_from_slice(&matrix.row_bytes(*row)));
    let (len, groups) =
        (rows.len() * cols, lists[..if is_shared { 1 } else { lists.len() }].concat());
    Matrix::from_bytes(cols, encoding, bytes)?.in_groups(&groups).ok_or(Error::Shape { cols, len })
}

/// The piece's whole tensor, with a row for each output.
fn upright(piece: &Piece, held: &HashMap<String, Matrix>) -> Result<Matrix, Error> {
    fn turned<T: Copy>(piece: &Piece, all: &[T]) -> Vec<T> {
        (0..all.len()).map(|at| all[piece.index(at / piece.cols(), at % piece.cols())]).collect()
    }
    match &held[&piece.tensor] {
        matrix if !piece.is_transposed && matrix.cols() == piece.cols() => Ok(matrix.clone()),
        matrix => {
            let is_stack =
                piece.is_transposed && piece.stored_shape().last() == Some(&matrix.cols());
            let scaled = is_stack.then(|| quantised::turned(matrix, piece.cols())).flatten();
            match (scaled, matrix.bf16()) {
                (Some(scaled), _) => Ok(scaled),
                (_, Some(bits)) => Matrix::from_bf16(piece.cols(), turned(piece, bits)),
                _ => Matrix::from_f32(piece.cols(), turned(piece, &widened(matrix))),
            }
        }
    }
}
