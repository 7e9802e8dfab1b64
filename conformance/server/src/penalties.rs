//! Penalties on tokens that have already occurred (`spec/serving.md`).

use std::collections::BTreeMap;

use samebits_decoder::float::{Flushed, Num};

use crate::refusal::{Refusal, require};

/// OpenAI's bound on the two that are subtracted.
const MAX_SUBTRACTED: f32 = 2.0;

#[derive(Clone, Copy)]
pub struct Penalties {
    repetition: f32,
    frequency: f32,
    presence: f32,
}

impl Penalties {
    /// `None` if they change nothing.
    pub fn new(repetition: f32, frequency: f32, presence: f32) -> Result<Option<Self>, Refusal> {
        let is_positive = repetition > 0.0 && repetition.is_normal();
        require(is_positive, "`repetition_penalty` must be finite and above 0")?;
        for (name, value) in [("frequency_penalty", frequency), ("presence_penalty", presence)] {
            let why = format!("`{name}` must be from -{MAX_SUBTRACTED} to {MAX_SUBTRACTED}");
            require(value.abs() <= MAX_SUBTRACTED, why)?;
        }
        let is_neutral = repetition == 1.0 && frequency == 0.0 && presence == 0.0;
        Ok((!is_neutral).then_some(Penalties { repetition, frequency, presence }))
    }

    fn apply(self, logit: f32, times_generated: u32) -> f32 {
        let logit = Flushed::new(logit);
        let scaled =
            if logit.get() < 0.0 { logit * self.repetition } else { logit / self.repetition };
        match times_generated {
            0 => scaled.get(),
            times => (scaled - Flushed::new(self.frequency) * times as f32 - self.presence).get(),
        }
    }
}

/// The penalties of one choice, with the tokens that they fall on.
pub struct Penaliser {
    penalties: Penalties,
    /// How often each was generated. That is 0 for a token that is only in the prompt.
    occurred: BTreeMap<u32, u32>,
}

impl Penaliser {
    pub fn new(penalties: Penalties, prompt: &[u32]) -> Penaliser {
        Penaliser { penalties, occurred: prompt.iter().map(|&token| (token, 0)).collect() }
    }

    pub fn count(&mut self, generated: u32) {
        *self.occurred.entry(generated).or_default() += 1;
    }

    pub fn penalised(&self, logits: &[f32]) -> Vec<f32> {
        let mut logits = logits.to_vec();
        for (&token, &times) in &self.occurred {
            if let Some(logit) = logits.get_mut(token as usize) {
                *logit = self.penalties.apply(*logit, times);
            }
        }
        logits
    }
}
