//! Making a weight from its pieces.

use std::collections::HashMap;

use samebits_decoder::float::Num;
use samebits_decoder::ops::{Encoding, Matrix};
use samebits_decoder::{Error, Ops, Spec, Tensor};

use crate::piece::{Piece, Rows};

/// The contents of a stored tensor.
pub(crate) enum Data {
    Weights(Matrix),
    Bytes(Vec<u8>),
}

impl Data {
    pub fn widened(&self) -> Vec<f32> {
        let Data::Weights(matrix) = self else { return Vec::new() };
        (0..matrix.rows()).flat_map(|row| matrix.row(&Spec, row)).collect()
    }
}

/// `held` must have every tensor that the pieces name, in the shape that they give it.
pub(crate) fn assemble(pieces: &[Piece], held: &HashMap<String, Data>) -> Result<Tensor, Error> {
    if !pieces[0].is_matrix {
        let elements = |piece: &Piece| {
            let (all, adds_one) = (held[&piece.tensor].widened(), piece.adds_one);
            let element =
                move |at: usize| if adds_one { (Spec.num(1.0) + all[at]).get() } else { all[at] };
            piece.row_indices().into_iter().map(element)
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

/// Rows of one length as a matrix. They are widened only if their types differ.
pub(crate) fn join(rows: &[(&Matrix, usize)]) -> Result<Matrix, Error> {
    let (cols, encoding) = (rows[0].0.cols(), rows[0].0.encoding());
    if rows.iter().any(|(matrix, _)| matrix.encoding() != encoding) {
        return Matrix::from_f32(
            cols,
            rows.iter().flat_map(|(it, row)| it.row(&Spec, *row)).collect(),
        );
    }
    let mut bytes = Vec::with_capacity(rows.len() * encoding.bytes(cols).unwrap_or(0));
    rows.iter().for_each(|(matrix, row)| bytes.extend_from_slice(&matrix.row_bytes(*row)));
    Matrix::from_bytes(cols, encoding, bytes)
}

/// The piece's whole tensor, with a row for each output.
fn upright(piece: &Piece, held: &HashMap<String, Data>) -> Result<Matrix, Error> {
    fn turned<T: Copy>(piece: &Piece, all: &[T]) -> Vec<T> {
        (0..all.len()).map(|at| all[piece.index(at / piece.cols(), at % piece.cols())]).collect()
    }
    match (&held[&piece.tensor], piece.scales.as_ref().map(|name| &held[name])) {
        (Data::Bytes(codes), Some(Data::Bytes(scales))) => {
            let blocks = codes.as_chunks().0.iter().zip(scales).flat_map(mxfp4_block);
            Matrix::from_bytes(piece.cols(), Encoding::MXFP4, blocks.collect())
        }
        (Data::Weights(matrix), _) if !piece.is_transposed => Ok(matrix.clone()),
        (Data::Weights(matrix), _) if matrix.bf16().is_some() => {
            Matrix::from_bf16(piece.cols(), turned(piece, matrix.bf16().unwrap_or_default()))
        }
        (data, _) => Matrix::from_f32(piece.cols(), turned(piece, &data.widened())),
    }
}

/// §X45: safetensors has neighbours in a byte, where §X36 has weights that are 16 apart.
fn mxfp4_block((pairs, &scale): (&[u8; 16], &u8)) -> [u8; 17] {
    let code = |i: usize| pairs[i / 2] >> (i % 2 * 4) & 15;
    std::array::from_fn(|at| if at == 0 { scale } else { code(at - 1) | code(at + 15) << 4 })
}
