//! §X37: a model's weights, laid out as llama.cpp's converter would.

use std::collections::BTreeMap;

use samebits_decoder::ops::recurrence::StateHeads;
use samebits_decoder::ops::{Encoding, Matrix};
use samebits_decoder::{Error, Model, Tensor};

use super::architecture::{Architecture, Block};
use crate::assemble::{join, widened};
use crate::piece::Wanted;

/// By name, with their shapes. A vector is one row.
pub fn tensors(
    architecture: &Architecture,
    model: &Model,
) -> Result<BTreeMap<String, (Vec<usize>, Matrix)>, Error> {
    let config = model.config();
    let heads = config.extensions.recurrence.as_ref().and_then(|it| it.heads);
    let heads = heads
        .filter(|it| architecture.block == Block::DeltaNet { take_turns: true } && !it.take_turns);
    // Each weight as a matrix, in which a vector's elements are rows.
    let mut parts = BTreeMap::<String, Vec<_>>::new();
    for weight in model.graph().weights() {
        let wanted = Wanted::new(config, weight, None);
        let piece = architecture.piece(&wanted);
        let mut matrix = match model.tensor(weight) {
            Some(Tensor::Matrix(matrix)) => matrix.clone(),
            Some(Tensor::Vector(vector)) => {
                Matrix::from_f32(1, vector.iter().map(|&it| piece.form.written(it)).collect())?
            }
            None => continue,
        };
        if let Some((heads, name)) = heads.zip(wanted.tensor.strip_prefix("linear_attn.")) {
            matrix = taking_turns(heads, name, matrix)?;
        }
        parts.entry(piece.tensor.clone()).or_default().push((piece, matrix));
    }
    // llama.cpp never ties these.
    if config.tied && matches!(architecture.name, "olmo2" | "gpt-oss") {
        parts.insert("output.weight".into(), parts["token_embd.weight"].clone());
    }
    let mut tensors = BTreeMap::new();
    for (name, parts) in parts {
        let mut rows = BTreeMap::new();
        for (piece, matrix) in &parts {
            rows.extend(piece.row_indices().into_iter().zip((0..).map(|row| (matrix, row))));
        }
        let (piece, mut matrix) = (&parts[0].0, join(&Vec::from_iter(rows.into_values()))?);
        let shape = piece.stored_shape();
        let cols = shape[shape.len() - 1];
        // ggml adds these, or routes or convolves by them, so it wants them in f32. The last is one
        // that llama-quantize would not widen with the rest.
        let is_wide =
            ["position_embd", "ffn_gate_inp", "conv1d", "conv.conv", "per_layer_model_proj"]
                .iter()
                .any(|it| name.contains(it));
        if piece.is_transposed {
            let mut all = vec![0.0; matrix.rows() * matrix.cols()];
            let values = widened(&matrix).into_iter().enumerate();
            values.for_each(|(at, x)| all[piece.index(at / piece.cols(), at % piece.cols())] = x);
            matrix = Matrix::narrowest(cols, &all)?;
        } else if !piece.is_matrix || is_wide || matches!(matrix.encoding(), Encoding::Scaled(_)) {
            matrix = Matrix::from_f32(cols, widened(&matrix))?;
        }
        tensors.insert(name, (shape, matrix));
    }
    Ok(tensors)
}

/// A tensor of the gated DeltaNet, with the heads in the order in which they take the keys in turn.
fn taking_turns(heads: StateHeads, name: &str, matrix: Matrix) -> Result<Matrix, Error> {
    // The heads come last.
    let source = |len: usize, at: usize| {
        let unit = if len == heads.count { 1 } else { heads.value_dim };
        let Some(within) = (at + heads.count * unit).checked_sub(len) else { return at };
        let head = within / unit;
        let old = head % heads.groups * (heads.count / heads.groups) + head / heads.groups;
        at - head * unit + old * unit
    };
    let (rows, cols) = (matrix.rows(), matrix.cols());
    match name {
        "norm" => Ok(matrix),
        "out_proj" => {
            let all = widened(&matrix);
            let moved = (0..all.len()).map(|at| all[at - at % cols + source(cols, at % cols)]);
            Matrix::narrowest(cols, &Vec::from_iter(moved))
        }
        _ => join(&Vec::from_iter((0..rows).map(|row| (&matrix, source(rows, row))))),
    }
}
