//! From the body of a request to a job.

use hyper::StatusCode;
use samebits_decoder::Sampling;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::job::Job;
use crate::model::Model;
use crate::refusal::Refusal;
use crate::reply::{Endpoint, Style};

const MAX_TOP_LOGPROBS: usize = 20;
const MAX_STOP_STRINGS: usize = 16;
/// For a stop string, and a salt.
const MAX_SHORT_TEXT_BYTES: usize = 256;
/// OpenAI's default for completions. A chat goes on to the end of the context.
const DEFAULT_TOKENS: usize = 16;
/// These change no reply.
const IGNORED: [&str; 7] = [
    "user",
    "metadata",
    "store",
    "service_tier",
    "safety_identifier",
    "prompt_cache_key",
    "parallel_tool_calls",
];

#[derive(Deserialize)]
struct Body {
    model: Option<String>,
    prompt: Option<Value>,
    messages: Option<Vec<Map<String, Value>>>,
    max_tokens: Option<usize>,
    max_completion_tokens: Option<usize>,
    temperature: Option<f32>,
    top_k: Option<i32>,
    top_p: Option<f32>,
    seed: Option<serde_json::Number>,
    stop: Option<Value>,
    /// A count for a completion, and a flag for a chat.
    logprobs: Option<Value>,
    top_logprobs: Option<usize>,
    stream: Option<bool>,
    stream_options: Option<StreamOptions>,
    // These have vLLM's names.
    add_special_tokens: Option<bool>,
    ignore_eos: Option<bool>,
    cache_salt: Option<String>,
    return_token_ids: Option<bool>,
    return_tokens_as_token_ids: Option<bool>,
    receipt: Option<bool>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

#[derive(Deserialize)]
struct StreamOptions {
    include_usage: Option<bool>,
}

/// Whether a field that we do not implement asks for nothing but what we do anyway.
fn is_harmless(name: &str, value: &Value) -> bool {
    match name {
        _ if value.is_null() || IGNORED.contains(&name) => true,
        "n" | "best_of" | "repetition_penalty" => value.as_f64() == Some(1.0),
        "frequency_penalty" | "presence_penalty" | "min_p" => value.as_f64() == Some(0.0),
        "echo" => value == false,
        "logit_bias" => *value == json!({}),
        "tools" => *value == json!([]),
        "tool_choice" => value == "none",
        "response_format" => value["type"] == "text",
        _ => false,
    }
}

fn require(holds: bool, otherwise: impl ToString) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::invalid(otherwise)) }
}

/// Whether either endpoint would take this body. For the fuzzer.
pub fn accepts(model: &Model, body: &[u8]) -> bool {
    [Endpoint::Completions, Endpoint::Chat].iter().any(|&it| parse(model, it, body).is_ok())
}

pub fn parse(model: &Model, endpoint: Endpoint, body: &[u8]) -> Result<(Job, Style), Refusal> {
    let json: Map<String, Value> = serde_json::from_slice(body)
        .map_err(|error| Refusal::invalid(format!("the body is not a JSON object: {error}")))?;
    let body: Body = serde_path_to_error::deserialize(json).map_err(Refusal::invalid)?;
    if let Some((name, _)) = body.others.iter().find(|(name, value)| !is_harmless(name, value)) {
        let why = "is not implemented, and ignoring it could change the reply; leave it out";
        return Err(Refusal::invalid(format!("`{name:.100}` {why}")));
    } else if let Some(name) = body.model.as_ref().filter(|name| **name != model.name) {
        let why = format!("this server has the model {:?}, and not {name:.100}", model.name);
        return Err(Refusal::new(StatusCode::NOT_FOUND, why).coded("model_not_found"));
    }

    let (prompt, prompt_text) = body.prompt(model, endpoint)?;
    let to_the_end = (model.config.context + 1).saturating_sub(prompt.len()).max(1);
    let max_tokens = body.max_completion_tokens.or(body.max_tokens).unwrap_or(match endpoint {
        Endpoint::Completions => DEFAULT_TOKENS.min(to_the_end),
        Endpoint::Chat => to_the_end,
    });
    require(max_tokens > 0, "`max_tokens` must be at least 1")?;
    model.config.admit_decode(&prompt, max_tokens)?;
    let job = Job {
        prompt,
        prompt_text,
        continues_prompt: endpoint == Endpoint::Completions,
        max_tokens,
        sampling: body.sampling()?,
        ignores_end_tokens: body.ignore_eos == Some(true),
        stop_strings: body.stop_strings(model)?,
        top_logprobs: body.top_logprobs(endpoint)?,
        cache_salt: body.cache_salt.unwrap_or_default(),
        wants_receipt: body.receipt == Some(true),
    };
    let too_long = format!("`cache_salt` may have at most {MAX_SHORT_TEXT_BYTES} bytes");
    require(job.cache_salt.len() <= MAX_SHORT_TEXT_BYTES, too_long)?;
    let style = Style {
        endpoint,
        streams: body.stream == Some(true),
        streams_usage: body.stream_options.is_some_and(|it| it.include_usage == Some(true)),
        gives_ids: body.return_token_ids == Some(true),
        names_tokens_by_id: body.return_tokens_as_token_ids == Some(true),
    };
    Ok((job, style))
}

/// A message whose content is one text, as templates expect it.
fn plain_message(message: &Map<String, Value>) -> Result<Value, Refusal> {
    let mut message = Value::from(message.clone());
    if let Some(parts) = message["content"].as_array() {
        let texts: Option<Vec<&str>> = parts.iter().map(|part| part["text"].as_str()).collect();
        message["content"] = texts.map(|texts| texts.join("\n")).into();
    }
    let is_text = message["role"].is_string() && message["content"].is_string();
    require(is_text, "each message needs a `role`, and a `content` that is text").map(|()| message)
}

impl Body {
    fn prompt(
        &self,
        model: &Model,
        endpoint: Endpoint,
    ) -> Result<(Vec<u32>, Option<String>), Refusal> {
        let text = match (endpoint, &self.prompt, self.messages.as_deref()) {
            (Endpoint::Completions, Some(prompt), None) => {
                let only = match prompt.as_array().map(Vec::as_slice) {
                    Some([only]) if !only.is_number() => only,
                    _ => prompt,
                };
                let Some(text) = only.as_str() else {
                    let why = "`prompt` must be one text, or one list of token ids";
                    return Ok((Vec::deserialize(only).map_err(|_| Refusal::invalid(why))?, None));
                };
                text.into()
            }
            (Endpoint::Chat, None, Some(messages @ [_, ..])) => {
                let messages: Vec<_> =
                    messages.iter().map(plain_message).collect::<Result<_, _>>()?;
                let none = "this model has no chat template that can be used; try /v1/completions";
                model.chat.as_ref().ok_or(Refusal::invalid(none))?(&messages, &Map::new())?
            }
            (Endpoint::Completions, ..) => {
                Err(Refusal::invalid("give `prompt`, and no `messages`"))?
            }
            (Endpoint::Chat, ..) => Err(Refusal::invalid("give some `messages`, and no `prompt`"))?,
        };
        let none = "this model has no tokenizer; give `prompt` as a list of token ids";
        let (tokenizer, context) =
            (model.tokenizer.as_ref().ok_or(Refusal::invalid(none))?, model.config.context);
        // A chat's template has written its own.
        let adds_special = self.add_special_tokens.unwrap_or(endpoint == Endpoint::Completions);
        let ids =
            model.encoder.encode(tokenizer, &text, adds_special, context)?.ok_or_else(|| {
                let why = format!("the prompt has far more tokens than the context of {context}");
                Refusal::invalid(why).coded("context_length_exceeded")
            })?;
        let text =
            Some(text).filter(|text| self.receipt == Some(true) && tokenizer.gives(text, &ids));
        Ok((ids, text))
    }

    fn sampling(&self) -> Result<Option<Sampling>, Refusal> {
        let seed = self
            .seed
            .as_ref()
            .map_or(Some(0), |seed| seed.as_u64().or(seed.as_i64().map(i64::cast_unsigned)));
        let seed = seed.ok_or(Refusal::invalid("`seed` must be a whole number of 64 bits"))?;
        // vLLM's clients send -1 for no limit.
        let top_k = u32::try_from(self.top_k.unwrap_or(0)).unwrap_or(0);
        match self.temperature.unwrap_or(1.0) {
            0.0 => Ok(None),
            above => Ok(Some(Sampling::new(above, top_k, self.top_p.unwrap_or(1.0), seed)?)),
        }
    }

    fn stop_strings(&self, model: &Model) -> Result<Vec<String>, Refusal> {
        let stops = match &self.stop {
            None => return Ok(Vec::new()),
            Some(Value::String(only)) => Some(vec![only.clone()]),
            Some(list) => Vec::<String>::deserialize(list).ok(),
        };
        let fits = |stop: &String| (1..=MAX_SHORT_TEXT_BYTES).contains(&stop.len());
        let stops = stops.filter(|all| all.len() <= MAX_STOP_STRINGS && all.iter().all(fits));
        let stops = stops.ok_or(Refusal::invalid(format!(
            "`stop` takes up to {MAX_STOP_STRINGS} texts, each of 1 to {MAX_SHORT_TEXT_BYTES} bytes"
        )))?;
        let can_match = stops.is_empty() || model.tokenizer.is_some();
        require(can_match, "this model has no tokenizer; leave out `stop`").map(|()| stops)
    }

    fn top_logprobs(&self, endpoint: Endpoint) -> Result<Option<usize>, Refusal> {
        let count = match (endpoint, &self.logprobs, self.top_logprobs) {
            (_, None | Some(Value::Bool(false)), None | Some(0)) => return Ok(None),
            (Endpoint::Completions, Some(count), None) => usize::deserialize(count).ok(),
            (Endpoint::Chat, Some(Value::Bool(true)), count) => Some(count.unwrap_or(0)),
            _ => None,
        };
        let how = match endpoint {
            Endpoint::Completions => "give `logprobs` alone, as a count",
            Endpoint::Chat => "set `logprobs` to true, and `top_logprobs` to a count",
        };
        let refusal = Refusal::invalid(format!("{how} from 0 to {MAX_TOP_LOGPROBS}"));
        count.filter(|&count| count <= MAX_TOP_LOGPROBS).map(Some).ok_or(refusal)
    }
}
