//! Decoding with drafts: guessed tokens go through the model in one batch with the latest token.
//!
//! §X7 gives each position the same logits in a batch as alone, and §X17 draws by the number of the
//! step. So each token is chosen just as in plain decoding, and a draft only decides how many of a
//! batch's logits are of use.

use samebits_decoder::witness::WitnessHasher;
use samebits_decoder::{
    Config, Decoded, Decoding, Engine, Error, FileHashes, Observer, Ops, Place, Stage,
};

use crate::Isa;
use crate::draft::Drafter;

/// Gives the result of [`decode`](samebits_decoder::decode) in fewer passes, by guessing tokens
/// from the text so far and with a `draft` model, if there is one. `engine` must be able to
/// [save](Engine::save) and [truncate](Engine::truncate). The draft model should be much smaller, with the same tokenizer.
///
/// ```
/// use samebits_decoder::{Decoded, Decoding, Error, FileHashes};
/// use samebits_fast::{Fast, speculate};
///
/// fn go_on(engine: &mut Fast, files: &FileHashes, prompt: &[u32]) -> Result<Decoded, Error> {
///     speculate(engine, None, files, prompt, &Decoding::greedy(64), &mut |token| print!("{token} "))
/// }
/// ```
pub fn speculate(
    engine: &mut dyn Engine,
    draft: Option<&mut dyn Engine>,
    files: &FileHashes,
    prompt: &[u32],
    decoding: &Decoding,
    on_token: &mut dyn FnMut(u32),
) -> Result<Decoded, Error> {
    let mut witness = WitnessHasher::new(files, engine.inv_freq(), prompt, decoding);
    let mut drafter = Drafter::new(draft, prompt.len(), decoding);
    let draft = |text: &[u32]| drafter.draft(text);
    let tokens =
        generate_drafted(engine, &Isa::default(), prompt, decoding, draft, |logits, token| {
            witness.step(logits, token);
            on_token(token);
        })?;
    Ok(Decoded::new(prompt, tokens, &witness))
}

/// [`generate`](samebits_decoder::generate), with whatever `draft` guesses will follow the text so far.
#[doc(hidden)]
pub fn generate_drafted(
    engine: &mut dyn Engine,
    ops: &impl Ops,
    prompt: &[u32],
    decoding: &Decoding,
    mut draft: impl FnMut(&[u32]) -> Vec<u32>,
    mut step: impl FnMut(&[f32], u32),
) -> Result<Vec<u32>, Error> {
    engine.config().admit_decode(prompt, decoding.tokens)?;
    engine.reset();

    let mut text = prompt.to_vec();
    let mut choose = |text: &mut Vec<u32>, logits: &[f32]| {
        let token = decoding.choose(ops, logits, text.len() - prompt.len());
        let token = token.ok_or(Error::NanLogit { position: text.len() - 1 })?;
        step(logits, token);
        text.push(token);
        Ok::<_, Error>(())
    };
    let is_over = |text: &[u32]| decoding.is_over(&text[prompt.len()..]);
    if !is_over(&text) {
        choose(&mut text, engine.feed(prompt, &mut ())?)?;
    }
    while !is_over(&text) {
        let (fed, left) = (text.len() - 1, decoding.tokens - (text.len() - prompt.len()));
        let chunk = drafted_chunk(engine.config(), &text, draft(&text), left);
        if chunk.len() == 1 {
            choose(&mut text, engine.feed(&chunk, &mut ())?)?;
            continue;
        }
        engine.save(0, &Vec::from_iter(fed + 1..fed + chunk.len()));
        let (mut status, mut rows) = (Ok(()), 0);
        let see = |logits: &[f32]| {
            rows += 1;
            let follows_the_text = text[fed..] == chunk[..rows];
            if follows_the_text && !is_over(&text) {
                status = choose(&mut text, logits);
            }
        };
        engine.feed(&chunk, &mut EachLogits(see))?;
        status?;
        engine.truncate(0, text.len() - 1)?;
    }
    Ok(text.split_off(prompt.len()))
}

/// The latest token of `text`, with as many of the `guesses` as may follow it in one chunk. No more than
/// `left` tokens are to come.
pub fn drafted_chunk(config: &Config, text: &[u32], guesses: Vec<u32>, left: usize) -> Vec<u32> {
    let fed = text.len() - 1;
    let guesses = guesses.into_iter().take_while(|&id| (id as usize) < config.vocab);
    [text[fed]].into_iter().chain(guesses).take(left.min(config.longest_chunk(fed))).collect()
}

/// An observer of the logits alone.
pub struct EachLogits<F>(pub F);

impl<F: FnMut(&[f32])> Observer for EachLogits<F> {
    fn wants(&self, stage: Stage) -> bool {
        stage == Stage::Logits
    }

    fn see(&mut self, _: Place, logits: &[f32]) {
        (self.0)(logits);
    }
}
