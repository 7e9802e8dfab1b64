//! §3.4: the decoding loop.

use crate::witness::{WitnessHasher, argmax_digest};
use crate::{Decoding, Digest, Engine, Error, FileHashes, Observer, Ops};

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

impl Decoded {
    /// For a decode that was run step by step, with each step shown to `witness`.
    #[doc(hidden)]
    pub fn new(prompt: &[u32], tokens: Vec<u32>, witness: &WitnessHasher) -> Decoded {
        Decoded { witness: witness.finish(), argmax: argmax_digest(prompt, &tokens), tokens }
    }
}

/// §3.4: generates tokens without digests. It chooses them with `ops`, and shows `step` the
/// logits and the choice of each.
pub fn generate(
    engine: &mut dyn Engine,
    ops: &impl Ops,
    prompt: &[u32],
    decoding: &Decoding,
    observer: &mut dyn Observer,
    step: impl FnMut(&[f32], u32),
) -> Result<Vec<u32>, Error> {
    let choose = |decoding: &Decoding, logits: &[f32], step| decoding.choose(ops, logits, step);
    generate_with(engine, choose, prompt, decoding, observer, step)
}

fn generate_with(
    engine: &mut dyn Engine,
    choose: impl Fn(&Decoding, &[f32], usize) -> Option<u32>,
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
        let token = choose(decoding, logits, tokens.len()).ok_or(Error::NanLogit { position })?;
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
    decode_with(engine, files, prompt, decoding, observer, &mut on_token)
}

/// Not generic, so that it is optimised with this crate and not with its caller.
fn decode_with(
    engine: &mut dyn Engine,
    files: &FileHashes,
    prompt: &[u32],
    decoding: &Decoding,
    observer: &mut dyn Observer,
    on_token: &mut dyn FnMut(u32),
) -> Result<Decoded, Error> {
    let mut witness = WitnessHasher::new(files, engine.inv_freq(), prompt, decoding);
    let choose = engine.chooser();
    let tokens = generate_with(engine, choose, prompt, decoding, observer, |logits, token| {
        witness.step(logits, token);
        on_token(token);
    })?;
    Ok(Decoded::new(prompt, tokens, &witness))
}
