//! §X23: softmax cross-entropy, in whole numbers.

use crate::ONE;
use crate::rules::{Rules, divide};

/// ln 2, in units of 2^-32.
const LN_2: i128 = 0xB172_17F8;

/// log2 of `sum / 2^32`, which is at least 1, in units of 2^-24. Each squaring gives one bit.
fn log2(sum: u128) -> i128 {
    let whole = sum.ilog2();
    let (mut mantissa, mut log) = ((sum << 62) >> whole, i128::from(whole) - 32);
    for _ in 0..24 {
        mantissa = (mantissa * mantissa) >> 62;
        let bit = (mantissa >> 63) as u32;
        (mantissa, log) = (mantissa >> bit, 2 * log + i128::from(bit));
    }
    log
}

/// One sample's loss, and its slope by each logit, in units of 2^-16.
pub fn cross_entropy(rules: impl Rules, logits: &[i32], label: usize) -> (i128, Vec<i128>) {
    let max = logits.iter().copied().max().unwrap_or(0);
    let exps: Vec<i128> =
        logits.iter().map(|&logit| rules.exp_of_minus(max.abs_diff(logit)).into()).collect();
    let sum: i128 = exps.iter().sum();
    let loss = divide(log2(sum as u128) * LN_2, 1 << 40) + i128::from(max.abs_diff(logits[label]));
    let mut slopes: Vec<i128> = exps.iter().map(|exp| divide(exp << 16, sum)).collect();
    slopes[label] -= i128::from(ONE);
    (loss, slopes)
}
