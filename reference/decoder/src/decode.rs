//! §3.4: greedy decoding.

use crate::digest::{Hasher, argmax_digest, witness_header};
use crate::{Digest, Engine, Error, FileHashes, Observer, Ops, Spec};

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

/// §3.4: generates exactly `count` tokens, and shows `step` the logits and the choice of each.
pub fn greedy(
    engine: &mut dyn Engine,
    ops: &impl Ops,
    prompt: &[u32],
    count: usize,
    observer: &mut dyn Observer,
    mut step: impl FnMut(&[f32], u32),
) -> Result<Vec<u32>, Error> {
    engine.config().admit_decode(prompt, count)?;
    engine.reset();

    let mut tokens = Vec::new();
    while tokens.len() < count {
        let input = tokens.last().map_or(prompt, std::slice::from_ref);
        let logits = engine.feed(input, observer)?;
        if logits.iter().fold(false, |nan, logit| nan | logit.is_nan()) {
            return Err(Error::NanLogit { position: prompt.len() + tokens.len() - 1 });
        }
        let token = ops.argmax(logits) as u32;
        step(logits, token);
        tokens.push(token);
    }
    Ok(tokens)
}

/// §3.4 and §12: generates `count` tokens and their digests. `on_token` sees each as it is chosen.
pub fn decode(
    engine: &mut dyn Engine,
    files: &FileHashes,
    prompt: &[u32],
    count: usize,
    observer: &mut dyn Observer,
    mut on_token: impl FnMut(u32),
) -> Result<Decoded, Error> {
    let mut witness = Hasher::default();
    for digest in witness_header(files, engine.inv_freq()) {
        witness.bytes(&digest.0);
    }
    witness.ids(prompt);
    let tokens = greedy(engine, &Spec, prompt, count, observer, |logits, token| {
        witness.floats(logits).ids(&[token]);
        on_token(token);
    })?;
    Ok(Decoded { witness: witness.finish(), argmax: argmax_digest(prompt, &tokens), tokens })
}
