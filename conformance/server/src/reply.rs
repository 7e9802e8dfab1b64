//! From the steps of a request's choices to OpenAI's JSON, whole or as a stream of events.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::UNIX_EPOCH;

use serde_json::{Value, json};

use crate::job::{Job, Step};
use crate::model::Model;
use crate::prompt::Prompt;
use crate::token_json::{Entry, TokenWriter};

#[derive(Clone, Copy, PartialEq)]
pub enum Endpoint {
    Completions,
    Chat,
}

/// How the client wants its reply written.
#[derive(Clone, Copy)]
pub struct Style {
    pub endpoint: Endpoint,
    pub choices_per_prompt: usize,
    pub streams: bool,
    pub streams_usage: bool,
    pub gives_logprobs: bool,
    pub gives_ids: bool,
    pub names_tokens_by_id: bool,
}

struct Choice {
    prompt: Arc<Prompt>,
    has_begun: bool,
    /// Unless the reply streams, its steps wait here for its end.
    steps: Vec<Step>,
    /// Then they are written out, since JSON takes far less memory as text than as a tree.
    written: String,
}

#[derive(Default)]
struct Usage {
    prompt: usize,
    cached: usize,
    completion: usize,
}

/// A reply that is being written.
pub struct Reply {
    model: Arc<Model>,
    style: Style,
    /// What every message begins with.
    head: Value,
    choices: Vec<Choice>,
    unfinished: usize,
    usage: Usage,
}

pub fn event(message: &Value) -> String {
    format!("data: {message}\n\n")
}

impl Reply {
    pub fn new(model: Arc<Model>, style: Style, jobs: &[Job]) -> Reply {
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
        let choices = Vec::from_iter(jobs.iter().map(|job| Choice {
            prompt: Arc::clone(&job.prompt),
            has_begun: false,
            steps: Vec::new(),
            written: String::new(),
        }));
        Reply { model, style, head, choices, unfinished: jobs.len(), usage: Usage::default() }
    }

    /// The events for one step of a stream.
    pub fn events(&mut self, step: &Step) -> String {
        let mut message = self.head.clone();
        let choice = self.write(step.choice, std::slice::from_ref(step), &mut message);
        message["choices"] = vec![choice].into();
        let mut events = event(&message);
        if self.is_complete() {
            let mut last = self.head.clone();
            (last["choices"], last["usage"]) = (json!([]), self.usage());
            events.extend(self.style.streams_usage.then(|| event(&last)));
            events += "data: [DONE]\n\n";
        }
        events
    }

    /// Takes in one step of a reply that does not stream.
    pub fn add(&mut self, step: Step) {
        let (index, is_last) = (step.choice, step.end.is_some());
        self.choices[index].steps.push(step);
        if is_last {
            let (steps, mut head) =
                (std::mem::take(&mut self.choices[index].steps), self.head.take());
            self.choices[index].written = self.write(index, &steps, &mut head).to_string();
            self.head = head;
        }
    }

    pub fn is_complete(&self) -> bool {
        self.unfinished == 0
    }

    /// The JSON of all that was [added](Self::add).
    pub fn whole(mut self) -> String {
        self.head["usage"] = self.usage();
        let mut text = String::from(r#"{"choices":["#);
        for (index, choice) in self.choices.into_iter().enumerate() {
            text.extend((index > 0).then_some(','));
            text += &choice.written;
        }
        text + "]," + self.head.to_string().trim_start_matches('{')
    }

    /// The entry of `choices` for a choice's next steps. What belongs beside them goes in `message`.
    fn write(&mut self, index: usize, steps: &[Step], message: &mut Value) -> Value {
        let is_first = !std::mem::replace(&mut self.choices[index].has_begun, true);
        self.count(index, steps);
        let (prompt, end) =
            (&self.choices[index].prompt, steps.last().and_then(|it| it.end.as_ref()));
        let echoed = prompt.echo.as_ref().filter(|_| is_first).map(|echo| &*echo.text);
        let text: String = echoed.into_iter().chain(steps.iter().map(|step| &*step.text)).collect();
        let mut choice = json!({"index": index, "finish_reason": end.map(|end| end.reason)});
        choice["logprobs"] =
            self.style.gives_logprobs.then(|| self.logprobs(prompt, is_first, steps)).into();
        match self.style.endpoint {
            Endpoint::Completions => choice["text"] = text.into(),
            Endpoint::Chat if !is_first => choice["delta"] = json!({"content": text}),
            Endpoint::Chat => {
                let key = if self.style.streams { "delta" } else { "message" };
                choice[key] = json!({"role": "assistant", "content": text});
            }
        }
        if self.style.gives_ids {
            choice["token_ids"] = steps.iter().flat_map(|it| &it.token).map(|it| it.id).collect();
            // vLLM has them in these two places.
            let holder =
                if self.style.endpoint == Endpoint::Chat { &mut *message } else { &mut choice };
            holder["prompt_token_ids"] = json!(is_first.then_some(&prompt.ids));
        }
        if let Some(receipt) = end.and_then(|end| end.receipt.as_deref()) {
            choice["receipt"] = receipt.into();
            if self.choices.len() == 1 {
                message["receipt"] = receipt.into();
            }
        }
        choice
    }

    fn count(&mut self, index: usize, steps: &[Step]) {
        self.usage.completion += steps.iter().flat_map(|step| &step.token).count();
        if let Some(end) = steps.last().and_then(|step| step.end.as_ref()) {
            self.unfinished -= 1;
            // A prompt counts once, however many choices it has.
            if index.is_multiple_of(self.style.choices_per_prompt) {
                self.usage.prompt += self.choices[index].prompt.ids.len();
                self.usage.cached += end.cached_tokens;
            }
        }
    }

    fn usage(&self) -> Value {
        let Usage { prompt, cached, completion } = self.usage;
        json!({
            "prompt_tokens": prompt,
            "completion_tokens": completion,
            "total_tokens": prompt + completion,
            "prompt_tokens_details": {"cached_tokens": cached},
        })
    }

    fn logprobs(&self, prompt: &Prompt, is_first: bool, steps: &[Step]) -> Value {
        let mut entries = Vec::new();
        if let Some(echo) = prompt.echo.as_ref().filter(|_| is_first) {
            let scores = steps.iter().flat_map(|step| &step.prompt_scores).map(Some);
            let tokens = prompt.ids.iter().zip(&echo.offsets).zip([None].into_iter().chain(scores));
            entries.extend(tokens.map(|((&id, &offset), score)| Entry { id, offset, score }));
        }
        let start = prompt.echo.as_ref().map_or(0, |echo| echo.characters);
        entries.extend(steps.iter().flat_map(|step| &step.token).map(|token| Entry {
            id: token.id,
            offset: start + token.offset,
            score: token.score.as_ref(),
        }));
        let tokenizer = self.model.tokenizer.as_ref();
        let writer = TokenWriter { tokenizer, names_by_id: self.style.names_tokens_by_id };
        match self.style.endpoint {
            Endpoint::Completions => writer.for_completion(&entries),
            Endpoint::Chat => writer.for_chat(&entries),
        }
    }
}
