//! A request in each dialect. Every setting of the sampler is spelt out, since servers take their
//! defaults from the model.

use samebits_protocol::completion::{Completion, Prompt};
use serde_json::{Value, json};

use super::Dialect;

impl Dialect {
    /// The path to post to, and the body.
    pub fn write(self, model: &str, request: &Completion) -> (&'static str, Value) {
        let Completion { prompt, tokens, top_logprobs, seed, streams, ignores_end, .. } = request;
        let (temperature, seed) = (f64::from(u8::from(seed.is_some())), seed.unwrap_or(0));
        let salt = format!("samebits-{:016x}", request.salt);
        match self {
            Dialect::LlamaServer => (
                "/completion",
                json!({
                    "model": model, "prompt": prompt, "n_predict": tokens, "stream": streams,
                    "n_probs": top_logprobs, "post_sampling_probs": false,
                    "temperature": temperature, "seed": seed, "top_k": 0, "top_p": 1, "min_p": 0,
                    "repeat_penalty": 1, "ignore_eos": ignores_end, "cache_prompt": request.is_warm,
                }),
            ),
            Dialect::Sglang => (
                "/generate",
                json!({
                    (if let Prompt::Ids(_) = prompt { "input_ids" } else { "text" }): prompt,
                    "stream": streams, "return_logprob": true, "top_logprobs_num": top_logprobs,
                    "cache_salt": salt,
                    "sampling_params": {
                        "max_new_tokens": tokens, "temperature": temperature, "sampling_seed": seed,
                        "top_k": -1, "top_p": 1, "repetition_penalty": 1, "ignore_eos": ignores_end,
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
                    },
                }),
            ),
            Dialect::OpenAi | Dialect::Vllm => {
                let mut body = json!({
                    "model": model, "prompt": prompt, "max_tokens": tokens, "stream": streams,
                    "logprobs": top_logprobs, "temperature": temperature, "seed": seed, "top_p": 1,
                });
                if self == Dialect::Vllm {
                    (body["top_k"], body["repetition_penalty"]) = (json!(-1), json!(1));
                    (body["cache_salt"], body["ignore_eos"]) = (json!(salt), json!(ignores_end));
                    body["return_tokens_as_token_ids"] = true.into();
                }
                ("/v1/completions", body)
            }
        }
    }
}
