//! §X36: ways to misread quantised blocks.

use samebits_decoder::ops::Encoding::{self, *};
use samebits_decoder::ops::blocks::dequantise;

use super::kind::{FaultKind, Topic};
use crate::edit::{BlockReader, Change};

pub fn all() -> Vec<FaultKind> {
    let everywhere = [samebits_checkpoint::stages()];
    let topic = Topic::new("blocks", "X36", &everywhere);
    let misread = |name, words: &str, read: BlockReader| {
        topic.fixed(words, [Change::Blocks(read)]).named(name)
    };
    vec![
        misread("nibbles-as-neighbours", "a block's byte is read as two neighbours", neighbours),
        misread("block-minimum-dropped", "a block's minimum is left out", without_minimum),
        misread("block-high-bits-dropped", "a block's high bits are left out", without_high_bits),
        misread("mxfp4-doubled", "MXFP4's weights are twice what they should be", doubled),
    ]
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
