//! Ways to misread quantised blocks (§X36), for both the mutants and the fitted faults.

use samebits_decoder::ops::Encoding::{self, *};
use samebits_decoder::ops::blocks::dequantise;

/// From some blocks to their weights.
pub type Reading = fn(Encoding, &[u8]) -> Vec<f32>;

/// Each with its mutant's name, and its cause.
pub const MISREADINGS: [(&str, &str, Reading); 4] = [
    ("nibbles-as-neighbours", "a byte of a block is read as two neighbouring weights", neighbours),
    ("block-minimum-dropped", "a block's minimum is left out", |encoding, bytes| {
        let at = match encoding {
            Q2_K => 82..84,
            Q4_1 | Q5_1 | Q4_K | Q5_K => 2..4,
            _ => 0..0,
        };
        edited(encoding, bytes, |block| block[at.clone()].fill(0))
    }),
    (
        "block-high-bits-dropped",
        "the bits that a block keeps apart are left out",
        |encoding, bytes| {
            let at = match encoding {
                Q5_0 => 2..6,
                Q5_1 => 4..8,
                Q3_K => 0..32,
                Q5_K => 16..48,
                Q6_K => 128..192,
                _ => 0..0,
            };
            edited(encoding, bytes, |block| block[at.clone()].fill(0))
        },
    ),
    ("mxfp4-doubled", "MXFP4's weights are twice what they should be", |encoding, bytes| {
        let factor = if encoding == MXFP4 { 2.0 } else { 1.0 };
        dequantise(encoding, bytes).into_iter().map(|weight| weight * factor).collect()
    }),
];

fn edited(encoding: Encoding, bytes: &[u8], edit: impl Fn(&mut [u8])) -> Vec<f32> {
    let mut bytes = bytes.to_vec();
    bytes.chunks_mut(encoding.block().1).for_each(edit);
    dequantise(encoding, &bytes)
}

fn neighbours(encoding: Encoding, bytes: &[u8]) -> Vec<f32> {
    let weights = dequantise(encoding, bytes);
    if !matches!(encoding, Q4_0 | Q4_1 | Q5_0 | Q5_1 | MXFP4) {
        return weights;
    }
    (0..weights.len()).map(|i| weights[i - i % 32 + i % 32 / 2 + i % 2 * 16]).collect()
}
