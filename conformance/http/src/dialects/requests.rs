//! A request in each dialect. Every setting of the sampler is spelt out, since servers take their
//! defaults from the model.

use samebits_protocol::completion::{Completion, Prompt};
use serde_json::{Value, json};

use super::Dialect;

/// At this, all tokens are about as likely.
const EVEN_TEMPERATURE: f64 = 1e9;

impl Dialect {
    /// Makes a request that was written for Ollama or mlx-lm draw any tokens. Both give the
    /// log-probabilities from before the temperature.
    pub fn draw_evenly(self, body: &mut Value) {
        let settings = if self == Dialect::Ollama { &mut body["options"] } else { body };
        settings["temperature"] = json!(EVEN_TEMPERATURE);
    }

    /// The path to post to, and the body.
    pub fn write(self, model: &str, request: &Completion) -> (&'static str, Value) {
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
            Dialect::OpenAi | Dialect::StrictOpenAi | Dialect::Vllm => {
                let mut body = json!({
                    "model": model, "prompt": prompt, "max_tokens": tokens, "stream": streams,
                    "logprobs": top_logprobs, "temperature": temperature, "seed": seed, "top_p": 1,
                    "presence_penalty": 0, "frequency_penalty": 0,
                });
                if self != Dialect::StrictOpenAi {
                    (body["min_p"], body["repetition_penalty"]) = (json!(0), json!(1));
                }
                if self == Dialect::OpenAi {
                    body["repeat_penalty"] = json!(1);
                }
                if self == Dialect::Vllm {
                    body["top_k"] = json!(-1);
                    (body["cache_salt"], body["ignore_eos"]) = (json!(salt), json!(ignores_end));
                    body["return_tokens_as_token_ids"] = true.into();
                    if *streams {
                        body["stream_options"] = json!({"include_usage": true});
                    }
                }
                ("/v1/completions", body)
            }
        }
    }
}
