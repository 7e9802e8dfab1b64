//! §3.4: how many tokens to generate, and how to choose each.

use crate::{Ops, Sampling};

/// How many tokens to generate, and how.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decoding {
    /// The number of tokens, unless one of `stop` comes first.
    pub tokens: usize,
    /// §X17; `None` is greedy.
    pub sampling: Option<Sampling>,
    /// §X18: tokens that end the decode.
    pub stop: Vec<u32>,
}

impl Decoding {
    /// §3.4: CIS-2's decode of exactly this many tokens.
    pub fn greedy(tokens: usize) -> Decoding {
        Decoding { tokens, sampling: None, stop: Vec::new() }
    }

    /// The token of one step, or `None` if a logit is NaN (§X2).
    pub fn choose(&self, ops: &impl Ops, logits: &[f32], step: usize) -> Option<u32> {
        let choice = || match &self.sampling {
            Some(sampling) => ops.sample(logits, sampling, step as u64),
            None => ops.argmax(logits),
        };
        (!has_nan(logits)).then(|| choice() as u32)
    }

    /// §X18: whether the decode ends after these tokens.
    pub fn is_over(&self, generated: &[u32]) -> bool {
        generated.len() >= self.tokens
            || generated.last().is_some_and(|last| self.stop.contains(last))
    }
}

#[inline(never)]
fn has_nan(logits: &[f32]) -> bool {
    logits.iter().fold(false, |nan, logit| nan | logit.is_nan())
}
