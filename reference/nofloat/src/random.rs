//! §X25: seeded weights and orders.

use sha2::{Digest, Sha256};

use crate::rules::Rules;

/// Number `index` of the stream that `purpose` and `round` name.
fn number(seed: u64, purpose: &[u8], round: u64, index: usize) -> u64 {
    let words = [seed, round, index as u64].map(u64::to_le_bytes);
    let hash = Sha256::new_with_prefix(purpose).chain_update(words.as_flattened()).finalize();
    hash[..8].iter().rfold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// A layer's `[inputs, outputs]` weights, uniform within sqrt(6 / inputs).
pub fn weights(rules: impl Rules, seed: u64, layer: usize, inputs: u32, outputs: u32) -> Vec<i32> {
    let limit = ((6 << 32) / u64::from(inputs.max(1))).isqrt() as u32;
    let draw = |index| rules.below(number(seed, b"weights", layer as u64, index), 2 * limit + 1);
    (0..inputs as usize * outputs as usize).map(|index| draw(index) as i32 - limit as i32).collect()
}

/// The order of `count` samples in one epoch.
pub fn order(rules: impl Rules, seed: u64, epoch: u64, count: u32) -> Vec<u32> {
    let mut order: Vec<u32> = (0..count).collect();
    for last in (1..order.len()).rev() {
        order
            .swap(last, rules.below(number(seed, b"order", epoch, last), last as u32 + 1) as usize);
    }
    order
}
