//! §X17: the parameters of sampling.

use crate::Error;

/// §X17: how to draw a token.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sampling {
    /// What the logits are divided by.
    pub temperature: f32,
    /// Keep only this many tokens; 0 keeps all.
    pub top_k: u32,
    /// Then keep only as many as it takes to reach this share of the weight.
    pub top_p: f32,
    /// Fixes every draw.
    pub seed: u64,
}

impl Sampling {
    /// The temperature must be positive, and `top_p` above 0 and at most 1.
    pub fn new(temperature: f32, top_k: u32, top_p: f32, seed: u64) -> Result<Sampling, Error> {
        if !(temperature > 0.0 && temperature.is_normal()) {
            return Err(Error::Sampling("the temperature must be finite and above 0"));
        } else if !(top_p > 0.0 && top_p <= 1.0 && top_p.is_normal()) {
            return Err(Error::Sampling("top-p must be above 0 and at most 1"));
        }
        Ok(Sampling { temperature, top_k, top_p, seed })
    }

    /// From a user's options. Any of them turns sampling on, and a temperature of 0 turns it off.
    pub fn from_options(
        temperature: Option<f32>,
        top_k: Option<u32>,
        top_p: Option<f32>,
        seed: Option<u64>,
    ) -> Result<Option<Sampling>, Error> {
        let wanted = temperature.is_some() || top_k.is_some() || top_p.is_some() || seed.is_some();
        let new = || {
            let (top_k, top_p) = (top_k.unwrap_or(0), top_p.unwrap_or(1.0));
            Sampling::new(temperature.unwrap_or(1.0), top_k, top_p, seed.unwrap_or(0))
        };
        (wanted && temperature != Some(0.0)).then(new).transpose()
    }
}
