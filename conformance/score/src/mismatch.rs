//! The figures by which reinforcement learning compares two engines' log-probabilities.

use serde::Serialize;
use serde::ser::SerializeMap;

/// Sums over the tokens that two engines both scored.
#[derive(Clone, Debug, Default)]
pub struct Mismatch {
    pub tokens: usize,
    sums: [f64; 3],
    /// The greatest difference of two log-probabilities.
    pub greatest: f64,
}

impl Mismatch {
    /// NeMo RL's limit for [`multiplicative_error`](Self::multiplicative_error).
    pub const USUAL_LIMIT: f64 = 1.05;

    /// `drew` is from the engine that drew the token.
    pub(crate) fn add(&mut self, drew: f64, other: f64) {
        let difference = other - drew;
        if difference.is_finite() {
            let terms = [
                difference.abs().exp(),
                difference.exp_m1() - difference,
                (other.exp() - drew.exp()).abs(),
            ];
            self.sums = std::array::from_fn(|index| self.sums[index] + terms[index]);
            (self.tokens, self.greatest) = (self.tokens + 1, self.greatest.max(difference.abs()));
        }
    }

    /// The mean of exp(|difference|).
    pub fn multiplicative_error(&self) -> f64 {
        self.sums[0] / self.tokens as f64
    }

    /// The estimator k3 of the KL divergence.
    pub fn kl(&self) -> f64 {
        self.sums[1] / self.tokens as f64
    }

    /// The mean difference of the probabilities themselves.
    pub fn probability_difference(&self) -> f64 {
        self.sums[2] / self.tokens as f64
    }
}

impl Serialize for Mismatch {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("tokens", &self.tokens)?;
        map.serialize_entry("token_mult_prob_error", &self.multiplicative_error())?;
        map.serialize_entry("kl_k3", &self.kl())?;
        map.serialize_entry("probs_diff_mean", &self.probability_difference())?;
        map.serialize_entry("logprobs_diff_max", &self.greatest)?;
        map.end()
    }
}
