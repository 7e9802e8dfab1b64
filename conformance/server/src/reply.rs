//! From a job's steps to OpenAI's JSON, whole or as a stream of events.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::UNIX_EPOCH;

use serde_json::{Map, Value, json};

use crate::job::{End, Step};
use crate::model::Model;

/// JSON has no infinity, so OpenAI writes this.
const IMPOSSIBLE: f32 = -9999.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Endpoint {
    Completions,
    Chat,
}

/// How the client wants its reply written.
#[derive(Clone, Copy)]
pub struct Style {
    pub endpoint: Endpoint,
    pub streams: bool,
    pub streams_usage: bool,
    pub gives_ids: bool,
    pub names_tokens_by_id: bool,
}

/// A reply that is being written.
pub struct Reply {
    model: Arc<Model>,
    style: Style,
    prompt: Vec<u32>,
    /// What every message begins with.
    head: Value,
    // What has been written so far.
    tokens: usize,
    characters: usize,
}

pub fn event(message: &Value) -> String {
    format!("data: {message}\n\n")
}

/// The f32 is widened, so that a reader who narrows it gets its very bits.
fn number(logprob: f32) -> Value {
    f64::from(if logprob.is_finite() { logprob } else { IMPOSSIBLE }).into()
}

impl Reply {
    pub fn new(model: Arc<Model>, style: Style, prompt: Vec<u32>) -> Reply {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let (prefix, object) = match style.endpoint {
            Endpoint::Completions => ("cmpl", "text_completion"),
            Endpoint::Chat if style.streams => ("chatcmpl", "chat.completion.chunk"),
            Endpoint::Chat => ("chatcmpl", "chat.completion"),
        };
        let created = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let head = json!({
            "id": format!("{prefix}-{created:x}-{}", COUNT.fetch_add(1, Relaxed)),
            "object": object,
            "created": created,
            "model": model.name,
            "system_fingerprint": format!("samebits-{:.16}", model.files.weights),
        });
        Reply { model, style, prompt, head, tokens: 0, characters: 0 }
    }

    /// The events for one step of a stream.
    pub fn events(&mut self, step: &Step) -> String {
        let mut events = event(&self.message(std::slice::from_ref(step)));
        if let Some(end) = &step.end {
            let mut last = self.head.clone();
            (last["choices"], last["usage"]) = (json!([]), self.usage(end));
            events.extend(self.style.streams_usage.then(|| event(&last)));
            events += "data: [DONE]\n\n";
        }
        events
    }

    /// The message for the next steps: all of them, unless it streams.
    pub fn message(&mut self, steps: &[Step]) -> Value {
        let (is_first, end) = (self.tokens == 0, steps.last().and_then(|step| step.end.as_ref()));
        let text: String = steps.iter().map(|step| &*step.text).collect();
        let mut choice = json!({
            "index": 0, "logprobs": self.logprobs(steps), "finish_reason": end.map(|end| end.reason),
        });
        self.tokens += steps.len();
        match self.style.endpoint {
            Endpoint::Completions => choice["text"] = text.into(),
            Endpoint::Chat if !is_first => choice["delta"] = json!({"content": text}),
            Endpoint::Chat => {
                let key = if self.style.streams { "delta" } else { "message" };
                choice[key] = json!({"role": "assistant", "content": text});
            }
        }
        let mut message = self.head.clone();
        if self.style.gives_ids {
            choice["token_ids"] = steps.iter().map(|step| step.token).collect();
            // vLLM has them in these two places.
            let holder =
                if self.style.endpoint == Endpoint::Chat { &mut message } else { &mut choice };
            holder["prompt_token_ids"] = json!(is_first.then_some(&self.prompt));
        }
        message["choices"] = json!([choice]);
        if let Some(end) = end.filter(|_| !self.style.streams) {
            message["usage"] = self.usage(end);
        }
        if let Some(receipt) = end.and_then(|end| end.receipt.as_deref()) {
            message["receipt"] = receipt.into();
        }
        message
    }

    fn usage(&self, end: &End) -> Value {
        json!({
            "prompt_tokens": self.prompt.len(),
            "completion_tokens": self.tokens,
            "total_tokens": self.prompt.len() + self.tokens,
            "prompt_tokens_details": {"cached_tokens": end.cached_tokens},
        })
    }

    fn bytes(&self, token: u32) -> Option<Vec<u8>> {
        self.model.tokenizer.as_ref().map(|tokenizer| tokenizer.bytes_of(token))
    }

    fn name(&self, token: u32) -> String {
        let bytes = self.bytes(token).filter(|it| !it.is_empty() && !self.style.names_tokens_by_id);
        match bytes.map(String::from_utf8) {
            Some(Ok(text)) => text,
            Some(Err(part)) => format!("bytes:{}", part.as_bytes().escape_ascii()),
            None => format!("token_id:{token}"),
        }
    }

    fn logprobs(&mut self, steps: &[Step]) -> Option<Value> {
        let chosen = steps.iter().map(|step| Some((step.token, step.logprob?)));
        let chosen: Vec<(u32, f32)> = chosen.collect::<Option<_>>()?;
        if self.style.endpoint == Endpoint::Chat {
            let entry = |&(token, logprob): &(u32, f32)| json!({"token": self.name(token), "logprob": number(logprob), "bytes": self.bytes(token)});
            let mut content: Vec<Value> = chosen.iter().map(entry).collect();
            for (own, step) in content.iter_mut().zip(steps) {
                own["top_logprobs"] = step.top.iter().map(entry).collect();
            }
            return Some(json!({"content": content}));
        }
        let offset = |step: &Step| {
            let start = self.characters;
            self.characters += step.text.chars().count();
            start
        };
        let offsets: Vec<usize> = steps.iter().map(offset).collect();
        let top = |(step, chosen): (&Step, &(u32, f32))| {
            let mut top = Map::new();
            for &(token, logprob) in step.top.iter().chain([chosen]) {
                top.entry(self.name(token)).or_insert(number(logprob));
            }
            top
        };
        Some(json!({
            "tokens": Vec::from_iter(chosen.iter().map(|it| self.name(it.0))),
            "token_logprobs": Vec::from_iter(chosen.iter().map(|it| number(it.1))),
            "top_logprobs": Vec::from_iter(steps.iter().zip(&chosen).map(top)),
            "text_offset": offsets,
        }))
    }
}
