//! Decoding with drafts beside plain decoding, on replies to fixed prompts.

use std::collections::HashSet;
use std::time::Instant;

use indexmap::IndexMap;
use samebits_checkpoint::{Chat, Checkpoint};
use samebits_decoder::{Decoded, Decoding, Engine, FileHashes, decode};
use samebits_fast::speculate;
use serde::Serialize;
use serde_json::json;

use super::Error;

const MOST_TOKENS: usize = 160;
/// So many tokens in a row, which the reply has had before, count as a loop.
const LOOP: usize = 12;

/// The best speeds on one prompt, in tokens a second from the reply's first token to its last.
#[derive(Clone, Debug, Serialize)]
pub struct Reply {
    /// The kind of prompt.
    pub name: String,
    /// The prompt, in the model's chat template.
    pub prompt_token_ids: Vec<u32>,
    /// The length of the reply.
    pub tokens: usize,
    /// The share of it that only repeats its earlier text, and so flatters any drafting.
    pub looping: f64,
    /// Without drafts.
    pub plain: f64,
    /// With drafts from the text so far.
    pub from_context: f64,
    /// With those of the draft model too, if there is one.
    pub with_model: Option<f64>,
    #[serde(skip)]
    decoding: Decoding,
}

/// The replies that are to be timed.
pub fn replies(checkpoint: &Checkpoint, chat: &Chat) -> Result<Vec<Reply>, Error> {
    let prompts: IndexMap<String, String> =
        serde_json::from_str(include_str!("prompts.json")).expect("a test reads them");
    let tokenizer = checkpoint.tokenizer()?;
    let mut decoding = Decoding::greedy(MOST_TOKENS);
    decoding.stop = checkpoint.stop_tokens()?;
    let reply = |(name, prompt): (String, String)| {
        let text = chat(&[json!({"role": "user", "content": prompt})], &serde_json::Map::new())?;
        Ok(Reply {
            name,
            prompt_token_ids: tokenizer.encode(&text)?,
            tokens: 0,
            looping: 0.0,
            plain: 0.0,
            from_context: 0.0,
            with_model: None,
            decoding: decoding.clone(),
        })
    };
    prompts.into_iter().map(reply).collect()
}

/// A decode with its speed. `run` shows each token to the function that it is given.
pub fn timed_decode(
    run: impl FnOnce(&mut dyn FnMut(u32)) -> Result<Decoded, samebits_decoder::Error>,
) -> Result<(Decoded, f64), Error> {
    let mut first = None;
    let decoded = run(&mut |_| _ = first.get_or_insert_with(Instant::now))?;
    let seconds = first.map_or(f64::NAN, |first| first.elapsed().as_secs_f64());
    let speed = decoded.tokens.len().saturating_sub(1) as f64 / seconds;
    Ok((decoded, speed))
}

impl Reply {
    /// Decodes it once in each way.
    pub(super) fn measure(
        &mut self,
        engine: &mut dyn Engine,
        draft: Option<&mut dyn Engine>,
        files: &FileHashes,
    ) -> Result<(), Error> {
        let (prompt, decoding) = (&self.prompt_token_ids, &self.decoding);
        let (plain, speed) =
            timed_decode(|see| decode(engine, files, prompt, decoding, &mut (), see))?;
        let mut drafted = |draft: Option<&mut dyn Engine>| {
            let (decoded, speed) =
                timed_decode(|see| speculate(engine, draft, files, prompt, decoding, see))?;
            (decoded == plain).then_some(speed).ok_or(Error::DraftsChanged)
        };
        self.plain = self.plain.max(speed);
        self.from_context = self.from_context.max(drafted(None)?);
        if draft.is_some() {
            self.with_model = Some(drafted(draft)?.max(self.with_model.unwrap_or(0.0)));
        }
        let mut seen = HashSet::new();
        let repeats = plain.tokens.windows(LOOP).filter(|run| !seen.insert(*run)).count();
        (self.tokens, self.looping) =
            (plain.tokens.len(), repeats as f64 / plain.tokens.len() as f64);
        Ok(())
    }
}
