//! A request in each dialect. Every setting of the sampler is spelt out, since servers take their
//! defaults from the model. An `endpoint` then takes out what is not wanted.

use samebits_protocol::completion::{Completion, Prompt};
use serde_json::{Value, json};

use super::Dialect;

/// At this, all tokens are about as likely.
const EVEN_TEMPERATURE: f64 = 1e9;

/// The fields that change which tokens are drawn, in any dialect.
pub const SAMPLER: [&str; 14] = [
    "temperature",
    "top_k",
    "top_p",
    "min_p",
    "typical_p",
    "top_n_sigma",
    "xtc_probability",
    "mirostat",
    "repeat_penalty",
    "repetition_penalty",
    "presence_penalty",
    "frequency_penalty",
    "dry_multiplier",
    "dynatemp_range",
];

/// Takes these fields out of a body, wherever its dialect has them.
pub fn remove(body: &mut Value, fields: &[&str]) {
    for place in ["", "/options", "/sampling_params"] {
        if let Some(Value::Object(object)) = body.pointer_mut(place) {
            object.retain(|name, _| !fields.contains(&name.as_str()));
        }
    }
}

impl Dialect {
    /// Makes a request that was written for Ollama or mlx-lm draw any tokens. Both give the
    /// log-probabilities from before the temperature.
    pub fn draw_evenly(self, body: &mut Value) {
        let settings = if self == Dialect::Ollama { &mut body["options"] } else { body };
        settings["temperature"] = json!(EVEN_TEMPERATURE);
    }

    /// The path to post to, and the body.
    pub fn write(self, model: &str, request: &Completion) -> (&'static str, Value) {
        let (path, mut body) = match request.prompt {
            Prompt::Chat(_) => self.write_chat(model, request),
            _ => self.write_completion(model, request),
        };
        if request.top_logprobs == 0 {
            let logprobs =
                ["logprobs", "top_logprobs", "n_probs", "return_logprob", "top_logprobs_num"];
            remove(&mut body, &logprobs);
        }
        (path, body)
    }

    /// A server's endpoint for chats takes the same settings as its other one.
    fn write_chat(self, model: &str, request: &Completion) -> (&'static str, Value) {
        // SGLang's has vLLM's names for them.
        let like = if self == Dialect::Sglang { Dialect::Vllm } else { self };
        let mut body = like.write_completion(model, request).1;
        remove(&mut body, &["prompt", "raw", "n_predict", "n_probs", "return_tokens"]);
        body["messages"] = json!(request.prompt);
        (body["logprobs"], body["top_logprobs"]) = (json!(true), json!(request.top_logprobs));
        if self == Dialect::Ollama {
            return ("/api/chat", body);
        } else if self == Dialect::Sglang {
            body["extra_key"] = body["cache_salt"].clone();
            remove(&mut body, &["return_tokens_as_token_ids"]);
        }
        body["max_tokens"] = json!(request.tokens);
        if request.streams {
            body["stream_options"] = json!({"include_usage": true});
        }
        ("/v1/chat/completions", body)
    }

    fn write_completion(self, model: &str, request: &Completion) -> (&'static str, Value) {
        let Completion { prompt, tokens, top_logprobs, seed, streams, ignores_end, .. } = request;
        let temperature = f64::from(u8::from(seed.is_some()));
        // A greedy reply does not depend on it, and a cache of whole replies never sees it twice.
        let seed = seed.unwrap_or((Completion::new_salt() >> 34) as u32);
        let salt = format!("samebits-{:016x}", request.salt);
        match self {
            Dialect::LlamaServer => (
                "/completion",
                json!({
                    "model": model, "prompt": prompt, "n_predict": tokens, "stream": streams,
                    "n_probs": top_logprobs, "post_sampling_probs": false,
                    "temperature": temperature, "seed": seed, "top_k": 0, "top_p": 1, "min_p": 0,
                    "typical_p": 1, "top_n_sigma": -1, "xtc_probability": 0, "mirostat": 0,
                    "repeat_penalty": 1, "presence_penalty": 0, "frequency_penalty": 0,
                    "dry_multiplier": 0, "dynatemp_range": 0, "return_tokens": true,
                    "ignore_eos": ignores_end, "cache_prompt": request.is_warm,
                }),
            ),
            Dialect::Sglang => (
                "/generate",
                json!({
                    (if let Prompt::Ids(_) = prompt { "input_ids" } else { "text" }): prompt,
                    "stream": streams, "return_logprob": true, "top_logprobs_num": top_logprobs,
                    // Older versions know only the second.
                    "cache_salt": salt, "extra_key": salt,
                    "sampling_params": {
                        "max_new_tokens": tokens, "temperature": temperature, "sampling_seed": seed,
                        "top_k": -1, "top_p": 1, "min_p": 0, "repetition_penalty": 1,
                        "presence_penalty": 0, "frequency_penalty": 0, "ignore_eos": ignores_end,
                    },
                }),
            ),
            Dialect::Ollama => (
                "/api/generate",
                json!({
                    "model": model, "prompt": prompt, "raw": true, "stream": streams,
                    "logprobs": true, "top_logprobs": top_logprobs,
                    // Otherwise it cuts a long prompt without a word.
                    "truncate": false, "shift": false,
                    "options": {
                        "num_predict": tokens, "temperature": temperature, "seed": seed,
                        "top_k": 0, "top_p": 1, "min_p": 0, "repeat_penalty": 1,
                        "presence_penalty": 0, "frequency_penalty": 0,
                    },
                }),
            ),
            Dialect::MlxLm => (
                "/v1/completions",
                json!({
                    "model": model, "prompt": prompt, "max_tokens": tokens, "stream": streams,
                    "logprobs": true, "top_logprobs": top_logprobs, "temperature": temperature,
                    // With a seed, a request would leave the batches that most requests are in.
                    "seed": request.seed,
                    "top_k": 0, "top_p": 1, "min_p": 0,
                }),
            ),
            Dialect::OpenAi | Dialect::OpenAiChat | Dialect::Vllm => {
                let mut body = json!({
                    "model": model, "prompt": prompt, "max_tokens": tokens, "stream": streams,
                    "logprobs": top_logprobs, "temperature": temperature, "seed": seed, "top_p": 1,
                    "presence_penalty": 0, "frequency_penalty": 0, "min_p": 0, "repetition_penalty": 1,
                });
                if *streams {
                    body["stream_options"] = json!({"include_usage": true});
                }
                if self == Dialect::Vllm {
                    body["top_k"] = json!(-1);
                    (body["cache_salt"], body["ignore_eos"]) = (json!(salt), json!(ignores_end));
                    body["return_tokens_as_token_ids"] = true.into();
                } else {
                    body["repeat_penalty"] = json!(1);
                }
                ("/v1/completions", body)
            }
        }
    }
}
