//! Tokens and their log-probabilities, in the two forms of OpenAI's API.

use samebits_checkpoint::Tokenizer;
use serde_json::{Map, Value, json};

use crate::job::Score;

/// JSON has no infinity, so OpenAI writes this.
const IMPOSSIBLE: f32 = -9999.0;

/// A token of a choice's text.
pub struct Entry<'a> {
    pub id: u32,
    pub offset: usize,
    /// The first token of a prompt has none, since nothing predicts it.
    pub score: Option<&'a Score>,
}

/// The f32 is widened, so that a reader who narrows it gets its very bits.
fn number(logprob: f32) -> Value {
    f64::from(if logprob.is_finite() { logprob } else { IMPOSSIBLE }).into()
}

pub struct TokenWriter<'a> {
    pub tokenizer: Option<&'a Tokenizer>,
    pub names_by_id: bool,
}

impl TokenWriter<'_> {
    fn bytes(&self, token: u32) -> Option<Vec<u8>> {
        self.tokenizer.map(|tokenizer| tokenizer.bytes_of(token))
    }

    fn name(&self, token: u32) -> String {
        let bytes = self.bytes(token).filter(|it| !it.is_empty() && !self.names_by_id);
        match bytes.map(String::from_utf8) {
            Some(Ok(text)) => text,
            Some(Err(part)) => format!("bytes:{}", part.as_bytes().escape_ascii()),
            None => format!("token_id:{token}"),
        }
    }

    pub fn for_chat(&self, entries: &[Entry]) -> Value {
        let described = |&(token, logprob): &(u32, f32)| {
            let (name, bytes) = (self.name(token), self.bytes(token));
            json!({"token": name, "logprob": number(logprob), "bytes": bytes})
        };
        let with_top = |entry: &Entry| {
            let score = entry.score?;
            let mut own = described(&(entry.id, score.logprob));
            own["top_logprobs"] = score.top.iter().map(described).collect();
            Some(own)
        };
        json!({"content": entries.iter().map(with_top).collect::<Value>()})
    }

    pub fn for_completion(&self, entries: &[Entry]) -> Value {
        let top = |entry: &Entry| {
            let (score, mut top) = (entry.score?, Map::new());
            for &(token, logprob) in score.top.iter().chain([&(entry.id, score.logprob)]) {
                top.entry(self.name(token)).or_insert(number(logprob));
            }
            Some(top)
        };
        let own = |entry: &Entry| entry.score.map(|score| number(score.logprob));
        // `json!` would copy each list.
        Value::from_iter([
            ("tokens", Value::from_iter(entries.iter().map(|entry| self.name(entry.id)))),
            ("token_logprobs", entries.iter().map(own).collect()),
            ("top_logprobs", entries.iter().map(top).collect()),
            ("text_offset", entries.iter().map(|entry| entry.offset).collect()),
        ])
    }
}
