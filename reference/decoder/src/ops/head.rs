//! §11: from logits to a token.

use super::Ops;
use crate::float::Num;

/// §11.2: the first maximum. §1.3: a subnormal compares as zero.
pub fn argmax(ops: &impl Ops, logits: &[f32]) -> usize {
    let mut best = (0, f32::NEG_INFINITY);
    for (index, &logit) in logits.iter().enumerate() {
        let logit = ops.num(logit).get();
        if logit > best.1 {
            best = (index, logit);
        }
    }
    best.0
}
