//! §X36 and §X65 to §X69: ways to misread quantised weights.

use samebits_decoder::Spec;
use samebits_decoder::ops::Encoding::{self, *};
use samebits_decoder::ops::Matrix;
use samebits_decoder::ops::blocks::dequantise;
use samebits_decoder::ops::scaled::{Code, Scheme, Zero};

use super::kind::{FaultKind, Topic};
use crate::edit::{BlockReader, Change, set_matrix};

pub fn all() -> Vec<FaultKind> {
    let everywhere = [samebits_checkpoint::stages()];
    let topic = Topic::new("blocks", "X36", &everywhere);
    let misread = |name, words: &str, read: BlockReader| {
        topic.fixed(words, [Change::Blocks(read)]).named(name)
    };
    // Each gives a misread matrix, if the matrix is of its format.
    let of_scaled = |name,
                     clause: &'static str,
                     words: &str,
                     read: fn(&Matrix, Scheme) -> Option<Matrix>| {
        let change = set_matrix(move |matrix, _| match matrix.encoding() {
            Scaled(scheme) => read(matrix, scheme),
            _ => None,
        });
        Topic { clause: &clause[..3], ..topic }.fixed(words, [change]).named(name).clauses(clause)
    };
    vec![
        of_scaled(
            "fp8-as-fnuz",
            "X65",
            "FP8's exponent has a bias of 8, so the weights are halved",
            |matrix, it| {
                (it.code == Code::Float8)
                    .then(|| in_rows(matrix, |row| row.iter_mut().for_each(|x| *x /= 2.0)))?
            },
        ),
        of_scaled(
            "gptq-zeros-as-stored",
            "X66",
            "GPTQ's zero points are used as they are stored, 1 too small",
            |matrix, it| {
                let Code::Integer(bits, Zero::StoredLessOne) = it.code else { return None };
                let scheme = Scaled(Scheme { code: Code::Integer(bits, Zero::Stored), ..it });
                let bytes = (0..matrix.rows()).flat_map(|row| matrix.row_bytes(row).into_owned());
                Matrix::from_bytes(matrix.cols(), scheme, bytes.collect())
                    .ok()?
                    .in_groups(matrix.groups())
            },
        ),
        of_scaled(
            "nibbles-swapped",
            "X67 X68",
            "the two codes of a byte are swapped",
            |matrix, it| {
                (it.code.bits() == 4)
                    .then(|| in_rows(matrix, |row| row.chunks_mut(2).for_each(<[f32]>::reverse)))?
            },
        ),
        misread("iq4-as-q4", "IQ4_NL's codes are taken for evenly spaced levels", evenly_spaced)
            .clauses("X69"),
        misread("nibbles-as-neighbours", "a block's byte is read as two neighbours", neighbours),
        misread("block-minimum-dropped", "a block's minimum is left out", without_minimum),
        misread("block-high-bits-dropped", "a block's high bits are left out", without_high_bits),
        misread("mxfp4-doubled", "MXFP4's weights are twice what they should be", doubled),
    ]
}

fn in_rows(matrix: &Matrix, change: fn(&mut [f32])) -> Option<Matrix> {
    let mut all = Vec::from_iter((0..matrix.rows()).flat_map(|row| matrix.row(&Spec, row)));
    all.chunks_mut(matrix.cols()).for_each(change);
    Matrix::from_f32(matrix.cols(), all).ok()
}

fn evenly_spaced(encoding: Encoding, bytes: &[u8]) -> Vec<f32> {
    match encoding {
        IQ4_NL => dequantise(Q4_0, bytes).into_iter().map(|it| 16.0 * it).collect(),
        _ => dequantise(encoding, bytes),
    }
}

fn without_minimum(encoding: Encoding, bytes: &[u8]) -> Vec<f32> {
    let at = match encoding {
        Q2_K => 82..84,
        Q4_1 | Q5_1 | Q4_K | Q5_K => 2..4,
        _ => 0..0,
    };
    zeroed(encoding, bytes, at)
}

fn without_high_bits(encoding: Encoding, bytes: &[u8]) -> Vec<f32> {
    let at = match encoding {
        Q5_0 => 2..6,
        Q5_1 => 4..8,
        Q3_K => 0..32,
        Q5_K => 16..48,
        Q6_K => 128..192,
        _ => 0..0,
    };
    zeroed(encoding, bytes, at)
}

fn doubled(encoding: Encoding, bytes: &[u8]) -> Vec<f32> {
    let factor = if encoding == MXFP4 { 2.0 } else { 1.0 };
    dequantise(encoding, bytes).into_iter().map(|weight| weight * factor).collect()
}

fn zeroed(encoding: Encoding, bytes: &[u8], at: std::ops::Range<usize>) -> Vec<f32> {
    let mut bytes = bytes.to_vec();
    bytes.chunks_mut(encoding.block().1).for_each(|block| block[at.clone()].fill(0));
    dequantise(encoding, &bytes)
}

fn neighbours(encoding: Encoding, bytes: &[u8]) -> Vec<f32> {
    let weights = dequantise(encoding, bytes);
    if !matches!(encoding, Q4_0 | Q4_1 | Q5_0 | Q5_1 | MXFP4) {
        return weights;
    }
    (0..weights.len()).map(|i| weights[i - i % 32 + i % 32 / 2 + i % 2 * 16]).collect()
}
