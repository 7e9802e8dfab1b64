//! `forward` requests as a vector gives them: the runner's own tokens, cut into chunks.

use samebits_files::yaml::{Budget, from_value};
use serde::{Deserialize, Serialize};
use serde_yaml::Value;

use super::Detours;
use super::random::Random;

pub const MAX_TOKENS: usize = 1 << 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    model: String,
    chunks: Vec<String>,
    detours: Option<Detours>,
}

#[derive(Debug, Serialize)]
pub struct Request {
    pub model: String,
    /// `None` stands for a random id.
    chunks: Vec<Vec<Option<u32>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detours: Option<Detours>,
}

impl Request {
    pub fn parse_all(list: Value, budget: &Budget) -> Result<Vec<Request>, String> {
        let entries: Vec<Entry> = from_value(list)?;
        if entries.is_empty() || entries.iter().any(|entry| entry.chunks.is_empty()) {
            return Err("`requests` and each one's `chunks` must not be empty".into());
        }
        let parse = |Entry { model, chunks, detours }| {
            if let Some(Detours { tokens, .. }) = detours {
                if chunks.len() < 2 || !(1..=MAX_TOKENS).contains(&tokens) {
                    return Err(format!(
                        "`detours` need a second chunk, and 1 to {MAX_TOKENS} tokens"
                    ));
                }
                budget.spend(tokens.saturating_mul(chunks.len() * size_of::<u32>()))?;
            }
            let chunks = chunks.iter().map(|chunk: &String| parse_chunk(chunk, budget));
            Ok(Request { model, detours, chunks: chunks.collect::<Result<_, String>>()? })
        };
        entries.into_iter().map(parse).collect()
    }

    /// The same chunks, to another model.
    pub fn to(&self, model: String) -> Request {
        Request { model, chunks: self.chunks.clone(), detours: self.detours }
    }

    /// The requests of one vector draw the same random ids, as prompts with a common start have.
    pub fn chunks(&self, seed: &str, vocab: usize) -> Vec<Vec<u32>> {
        let mut random = Random::new(seed);
        let mut id = |id: &Option<u32>| id.unwrap_or_else(|| random.below(vocab as u32));
        self.chunks.iter().map(|chunk| chunk.iter().map(&mut id).collect()).collect()
    }
}

/// Reads `7 0*120 ? ?*4`.
fn parse_chunk(text: &str, budget: &Budget) -> Result<Vec<Option<u32>>, String> {
    let mut ids = Vec::new();
    for word in text.split_whitespace() {
        let unknown = |_| format!("{word:?} is not an id or ?, with perhaps *count after it");
        let (id, count) = word.split_once('*').unwrap_or((word, "1"));
        let id = (id != "?").then(|| id.parse().map_err(unknown)).transpose()?;
        let count: usize = count.parse().map_err(unknown)?;
        if ids.len().saturating_add(count) > MAX_TOKENS {
            return Err(format!("more than {MAX_TOKENS} tokens"));
        }
        budget.spend(count * size_of_val(&id))?;
        ids.extend(std::iter::repeat_n(id, count));
    }
    if ids.is_empty() { Err("a chunk has no tokens".into()) } else { Ok(ids) }
}
