//! Solving for what a decoder did on a small case, with no list of faults (`docs/findings.md`).
//!
//! The case's own config keys, tensors, tokens and terms are changed in turn, until our pass gives the
//! decoder's logits.

mod config;
mod guess;
mod layout;
mod sample;
mod stages;
mod terms;
mod tokens;
mod weights;

pub use sample::Sample;
use serde::Serialize;
pub use weights::{kind_of, label, values};

/// Something that a decoder did, beside what it should have done.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ReadBack {
    /// What it is about: `config`, `tokens`, `weights`, `terms`, `keys`, `positions`, `values` or `stages`.
    pub topic: &'static str,
    /// What the decoder did.
    pub found: String,
    /// What it should have done.
    pub expected: String,
}

/// A change to the config, the tokens or the weights that gives the logits of all these samples, and does
/// not spoil those that are `right`.
pub fn as_if(samples: &[Sample], right: &[Sample]) -> Option<ReadBack> {
    let first = samples.first()?;
    let lists = [config::guesses, tokens::guesses, weights::guesses, layout::guesses];
    guess::simplest(samples, right, lists.iter().flat_map(|list| list(first)).collect())
}

/// How much each term counts in the logits of these samples, which are of one model.
pub fn terms(samples: &[Sample]) -> Option<ReadBack> {
    stages::position(samples)
        .or_else(|| stages::ranges(samples))
        .or_else(|| terms::regression(samples))
        .or_else(|| stages::rows(samples))
}
