//! Log-probabilities with the same bits on every machine (`spec/serving.md`).

use crate::float::Num;
use crate::{Ops, Spec};

/// The log-probabilities of one step's logits.
pub struct Logprobs<'a> {
    logits: &'a [f32],
    greatest: f32,
    log_of_sum: f32,
}

impl<'a> Logprobs<'a> {
    /// The sum is in f64, since f32 would lose most terms of a large vocabulary.
    pub fn new(logits: &'a [f32]) -> Logprobs<'a> {
        let greatest = logits.get(Spec.argmax(logits)).copied().unwrap_or(0.0);
        let weights = logits.iter().map(|&logit| Spec.exp((Spec.num(logit) - greatest).get()));
        let sum = weights.fold(0.0, |sum, weight| sum + f64::from(weight));
        Logprobs { logits, greatest, log_of_sum: Spec.ln(sum as f32) }
    }

    /// `None` for a token outside the vocabulary.
    pub fn of(&self, token: u32) -> Option<f32> {
        let logit = Spec.num(*self.logits.get(token as usize)?);
        Some((logit - self.greatest - self.log_of_sum).get())
    }

    /// The likeliest tokens, best first. Of equals, the lower id comes first.
    pub fn top(&self, count: usize) -> Vec<(u32, f32)> {
        let mut best: Vec<(u32, f32)> = Vec::with_capacity(count + 1);
        for (token, &logit) in (0..).zip(self.logits) {
            if best.len() < count || best.last().is_some_and(|last| logit > last.1) {
                best.insert(best.partition_point(|other| other.1 >= logit), (token, logit));
                best.truncate(count);
            }
        }
        best.into_iter().filter_map(|(token, _)| Some((token, self.of(token)?))).collect()
    }
}

#[test]
fn they_are_the_logarithms_of_the_softmax() {
    let logits = [1.0, 3.0, -2.0, 3.0, 0.5];
    let sum: f64 = logits.iter().map(|&logit| f64::from(logit).exp()).sum();
    let top = Logprobs::new(&logits).top(3);
    assert_eq!(Vec::from_iter(top.iter().map(|it| it.0)), [1, 3, 0]);
    for (token, logprob) in top {
        assert!((f64::from(logprob - logits[token as usize]) + sum.ln()).abs() < 1e-6);
    }
}
