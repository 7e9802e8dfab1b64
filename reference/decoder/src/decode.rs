//! §3.4: the decoding loop.

use crate::digest::{Witness, argmax_digest};
use crate::{Digest, Engine, Error, FileHashes, Observer, Ops, Sampling, Spec};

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
    #[doc(hidden)]
    pub fn choose(&self, ops: &impl Ops, logits: &[f32], step: usize) -> Option<u32> {
        let choice = || match &self.sampling {
            Some(sampling) => ops.sample(logits, sampling, step as u64),
            None => ops.argmax(logits),
        };
        (!logits.iter().fold(false, |nan, logit| nan | logit.is_nan())).then(|| choice() as u32)
    }

    /// Whether the decode ends after these tokens.
    #[doc(hidden)]
    pub fn is_over(&self, generated: &[u32]) -> bool {
        generated.len() >= self.tokens
            || generated.last().is_some_and(|last| self.stop.contains(last))
    }
}

/// The result of [`decode`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decoded {
    /// The generated tokens.
    pub tokens: Vec<u32>,
    /// §12.1: covers the model's files, the prompt, and every logit of every step.
    pub witness: Digest,
    /// §12.2: covers the token ids.
    pub argmax: Digest,
}

/// §3.4: generates tokens, and shows `step` the logits and the choice of each.
#[doc(hidden)]
pub fn generate(
    engine: &mut dyn Engine,
    ops: &impl Ops,
    prompt: &[u32],
    decoding: &Decoding,
    observer: &mut dyn Observer,
    mut step: impl FnMut(&[f32], u32),
) -> Result<Vec<u32>, Error> {
    engine.config().admit_decode(prompt, decoding.tokens)?;
    engine.reset();

    let mut tokens = Vec::with_capacity(decoding.tokens.min(1 << 16));
    while !decoding.is_over(&tokens) {
        let input = tokens.last().map_or(prompt, std::slice::from_ref);
        let logits = engine.feed(input, observer)?;
        let position = prompt.len() + tokens.len() - 1;
        let token =
            decoding.choose(ops, logits, tokens.len()).ok_or(Error::NanLogit { position })?;
        step(logits, token);
        tokens.push(token);
    }
    Ok(tokens)
}

/// §3.4 and §12: generates tokens and their digests. `on_token` sees each as it is chosen.
pub fn decode(
    engine: &mut dyn Engine,
    files: &FileHashes,
    prompt: &[u32],
    decoding: &Decoding,
    observer: &mut dyn Observer,
    mut on_token: impl FnMut(u32),
) -> Result<Decoded, Error> {
    let mut witness = Witness::new(files, engine.inv_freq(), prompt, decoding);
    let tokens = generate(engine, &Spec, prompt, decoding, observer, |logits, token| {
        witness.step(logits, token);
        on_token(token);
    })?;
    Ok(Decoded { witness: witness.finish(), argmax: argmax_digest(prompt, &tokens), tokens })
}
