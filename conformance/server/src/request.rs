//! From the body of a request to a job for each of its choices.

use std::sync::Arc;

use hyper::StatusCode;
use samebits_decoder::Sampling;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::job::{Job, Settings};
use crate::model::Model;
use crate::penalties::Penalties;
use crate::prompt::{Prompt, PromptReader, listed};
use crate::refusal::{Refusal, require};
use crate::reply::{Endpoint, Style};

const MAX_TOP_LOGPROBS: usize = 20;
/// OpenAI's limit.
const MAX_N: usize = 128;
const MAX_CHOICES: usize = 1024;
const MAX_TOKENS_IN_ALL: usize = 1 << 20;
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
    n: Option<usize>,
    frequency_penalty: Option<f32>,
    presence_penalty: Option<f32>,
    echo: Option<bool>,
    stop: Option<Value>,
    /// A count for a completion, and a flag for a chat.
    logprobs: Option<Value>,
    top_logprobs: Option<usize>,
    stream: Option<bool>,
    stream_options: Option<StreamOptions>,
    // These have vLLM's names.
    add_special_tokens: Option<bool>,
    chat_template_kwargs: Option<Map<String, Value>>,
    repetition_penalty: Option<f32>,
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
        "best_of" => value.as_f64() == Some(1.0),
        "min_p" => value.as_f64() == Some(0.0),
        "logit_bias" => *value == json!({}),
        "tools" => *value == json!([]),
        "tool_choice" => value == "none",
        "response_format" => value["type"] == "text",
        _ => false,
    }
}

/// Whether either endpoint would take this body. For the fuzzer.
pub fn accepts(model: &Model, body: &[u8]) -> bool {
    [Endpoint::Completions, Endpoint::Chat].iter().any(|&it| parse(model, it, body).is_ok())
}

pub fn parse(model: &Model, endpoint: Endpoint, body: &[u8]) -> Result<(Vec<Job>, Style), Refusal> {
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

    let (settings, sampling) = (Arc::new(body.settings(model, endpoint)?), body.sampling()?);
    let n = body.n.unwrap_or(1);
    require((1..=MAX_N).contains(&n), format!("`n` must be from 1 to {MAX_N}"))?;
    let mut jobs = Vec::new();
    for (prompt, max_tokens) in body.prompts(model, endpoint, n)? {
        let prompt = Arc::new(prompt);
        for draw in 0..n as u64 {
            let mut sampling = sampling;
            sampling.iter_mut().for_each(|it| it.seed = it.seed.wrapping_add(draw));
            let (prompt, settings) = (Arc::clone(&prompt), Arc::clone(&settings));
            jobs.push(Job { choice: jobs.len(), prompt, max_tokens, sampling, settings });
        }
    }
    require_a_bounded_reply(&jobs)?;
    let style = Style {
        endpoint,
        choices_per_prompt: n,
        streams: body.stream == Some(true),
        streams_usage: body.stream_options.is_some_and(|it| it.include_usage == Some(true)),
        gives_logprobs: settings.top_logprobs.is_some(),
        gives_ids: body.return_token_ids == Some(true),
        names_tokens_by_id: body.return_tokens_as_token_ids == Some(true),
    };
    Ok((jobs, style))
}

/// A reply waits in memory for its client. The context bounds one choice, and this bounds several.
fn require_a_bounded_reply(jobs: &[Job]) -> Result<(), Refusal> {
    let size = |job: &Job| {
        let (prompt, top) = (job.prompt.ids.len(), job.settings.top_logprobs.unwrap_or(0));
        let scored = job.max_tokens + if job.scores_prompt() { prompt } else { 0 };
        prompt + job.max_tokens + scored * top
    };
    let size: usize = jobs.iter().map(size).sum();
    let why = format!(
        "the choices could hold {size} tokens, with their prompts and likeliest tokens, and the \
         limit is {MAX_TOKENS_IN_ALL}; send fewer prompts, or lower `n`, `max_tokens` or `logprobs`"
    );
    require(jobs.len() == 1 || size <= MAX_TOKENS_IN_ALL, why)
}

impl Body {
    fn settings(&self, model: &Model, endpoint: Endpoint) -> Result<Settings, Refusal> {
        let penalties = Penalties::new(
            self.repetition_penalty.unwrap_or(1.0),
            self.frequency_penalty.unwrap_or(0.0),
            self.presence_penalty.unwrap_or(0.0),
        )?;
        let wants_receipt = self.receipt == Some(true);
        let why = "a receipt cannot record a penalty; leave out `receipt`, or the penalties";
        require(!wants_receipt || penalties.is_none(), why)?;
        let cache_salt = self.cache_salt.clone().unwrap_or_default();
        let too_long = format!("`cache_salt` may have at most {MAX_SHORT_TEXT_BYTES} bytes");
        require(cache_salt.len() <= MAX_SHORT_TEXT_BYTES, too_long)?;
        Ok(Settings {
            continues_prompt: endpoint == Endpoint::Completions,
            penalties,
            ignores_end_tokens: self.ignore_eos == Some(true),
            stop_strings: self.stop_strings(model)?,
            top_logprobs: self.top_logprobs(endpoint)?,
            cache_salt,
            wants_receipt,
        })
    }

    /// Each prompt, with the most tokens to generate for it.
    fn prompts(
        &self,
        model: &Model,
        endpoint: Endpoint,
        n: usize,
    ) -> Result<Vec<(Prompt, usize)>, Refusal> {
        let reader = PromptReader {
            model,
            // A chat's template has written its own.
            adds_special_tokens: self.add_special_tokens.unwrap_or(endpoint != Endpoint::Chat),
            echoes: self.echo == Some(true),
            wants_receipt: self.receipt == Some(true),
        };
        let given = self.max_completion_tokens.or(self.max_tokens);
        if given == Some(0) {
            require(reader.echoes, "`max_tokens` must be at least 1, unless `echo` is true")?;
            let why =
                "a receipt covers generated tokens; leave out `receipt`, or raise `max_tokens`";
            require(!reader.wants_receipt, why)?;
        }
        let with_length = |prompt: Prompt| {
            let to_the_end = (model.config.context + 1).saturating_sub(prompt.ids.len()).max(1);
            let max_tokens = given.unwrap_or(match endpoint {
                Endpoint::Completions => DEFAULT_TOKENS.min(to_the_end),
                Endpoint::Chat => to_the_end,
            });
            model.config.admit_decode(&prompt.ids, max_tokens)?;
            Ok((prompt, max_tokens))
        };
        let no_variables = Map::new();
        let variables = self.chat_template_kwargs.as_ref().unwrap_or(&no_variables);
        match (endpoint, &self.prompt, self.messages.as_deref()) {
            (Endpoint::Completions, Some(field), None) => {
                require(variables.is_empty(), "`chat_template_kwargs` is only for chats")?;
                let list = listed(field);
                let why = format!("the prompts times `n` may be at most {MAX_CHOICES}; send fewer");
                require(list.len() * n <= MAX_CHOICES, why)?;
                let read = |(index, given)| match reader.read(given).and_then(with_length) {
                    Err(why) if list.len() > 1 => Err(why.about(&format!("prompt[{index}]"))),
                    result => result,
                };
                list.iter().enumerate().map(read).collect()
            }
            (Endpoint::Chat, None, Some(messages @ [_, ..])) => {
                require(!reader.echoes, "`echo` is only for /v1/completions")?;
                Ok(vec![with_length(reader.read_chat(messages, variables)?)?])
            }
            (Endpoint::Completions, ..) => {
                Err(Refusal::invalid("give `prompt`, and no `messages`"))
            }
            (Endpoint::Chat, ..) => Err(Refusal::invalid("give some `messages`, and no `prompt`")),
        }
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
