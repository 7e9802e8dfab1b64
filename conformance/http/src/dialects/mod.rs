//! The APIs of the servers: telling them apart, writing a request, and reading a reply.

mod replies;
mod requests;

use std::sync::atomic::Ordering::Relaxed;

use samebits_protocol::completion::{Completed, Completion, Prompt, ServerAbilities};
use samebits_protocol::{Answer, Failure, Precision};
use serde_json::Value;

use crate::Settings;
use crate::client::{Client, parse};
use crate::server_kind::{Dialect, NAMES};
pub use replies::{lacks_steps, overruns};
pub use requests::{SAMPLER, remove};

/// What OpenAI's chats, vLLM and Ollama give. The others give any number, and this many show all of
/// a probe.
pub const USUAL_TOP: usize = 20;
const UNCAPPED_TOP: usize = 256;
const MLX_LM_TOP: usize = 11;
/// mlx-lm's name for the model that it was started on. It lists others too, and would load them.
const MLX_LM_MODEL: &str = "default_model";

/// It does not tell its `--batch-size`. This is the greatest that it chooses by itself.
const LLAMA_SERVER_CHUNK: u64 = 2048;
/// The same for vLLM's `--max-num-batched-tokens`.
pub const VLLM_CHUNK: u64 = 16384;

/// What a server says of itself.
pub struct Identity {
    pub dialect: Dialect,
    /// The program, with its version.
    pub program: String,
    pub model: String,
    /// What it computes in, unless it was told otherwise.
    pub precision: Precision,
    /// As far as its dialect says.
    pub abilities: ServerAbilities,
}

/// Whether some dialect would take this reply. For the fuzzer.
pub fn accepts(reply: &str) -> bool {
    let lines = Vec::from_iter(reply.lines().map(|line| (std::time::Instant::now(), line.into())));
    let reads = |dialect: Dialect| {
        [(false, 20), (true, 20), (false, 0), (true, 0)].map(|(streams, top)| {
            let request = Completion { streams, ..Completion::cold(Prompt::Ids(vec![1]), 64, top) };
            dialect.read(&lines, &request, &Settings::default(), &mut Completed::default()).is_ok()
        })
    };
    NAMES.map(|(_, dialect)| reads(dialect)).as_flattened().contains(&true)
}

fn choose_model<'a>(list: &'a Value, settings: &Settings) -> Answer<(String, &'a Value)> {
    let cards = list["data"].as_array().map_or(&[][..], Vec::as_slice);
    let names = Vec::from_iter(cards.iter().filter_map(|card| card["id"].as_str()));
    match (settings.model_name.as_deref(), &names[..]) {
        // A server may know a model by more names than it lists.
        (Some(name), _) => {
            let card = cards.iter().find(|card| card["id"] == name);
            Ok((name.into(), card.unwrap_or(&list["data"][0])))
        }
        (None, [only]) => Ok((only.to_string(), &cards[0])),
        (None, []) => Err(Failure::Error(
            "/v1/models lists no model; if this is an inference server, name one with --served-model".into(),
        )),
        (None, _) => Err(Failure::Error(format!(
            "the server has {} models; choose one with --served-model: {:.300}",
            names.len(),
            settings.without_key(&names.join(", "))
        ))),
    }
}

/// The list of models. A server that has none may still take a model's name.
fn models(client: &Client) -> Answer<Value> {
    match client.get("/v1/models") {
        Ok(text) => Ok(parse(&text).unwrap_or_default()),
        Err(Failure::Refused(_)) => Ok(Value::Null),
        Err(other) => Err(other),
    }
}

/// It names no owner, and no version. But it alone answers with a list when asked for a model that
/// it lacks, or with nothing if there is no Hugging Face cache.
fn is_mlx_lm(client: &Client) -> bool {
    let is_list = |text: String| {
        text.is_empty()
            || parse(&text).is_ok_and(|list| {
                list["object"] == "list" && list["data"].is_array() && !text.contains("owned_by")
            })
    };
    client.get("/v1/models/samebits-none").is_ok_and(is_list)
}

/// Fails while a server starts. `client` then tells whether it said that it is loading.
pub fn require_ready(client: &Client) -> Answer<()> {
    models(client)?;
    // A server may list its model before it has loaded it. mlx-lm's 503 is for good.
    match client.get("/health") {
        Err(loading) if client.is_loading.load(Relaxed) && !is_mlx_lm(client) => {
            client.is_loading.store(true, Relaxed);
            Err(loading)
        }
        _ => Ok(()),
    }
}

fn dialect_of(client: &Client, owner: Option<&str>) -> Dialect {
    match owner {
        Some("llamacpp") => Dialect::LlamaServer,
        Some("vllm" | "samebits") => Dialect::Vllm,
        Some("sglang") => Dialect::Sglang,
        // It imitates Ollama's pages too, but without log-probabilities.
        Some("koboldcpp") => Dialect::OpenAi,
        // Ollama's owners are the models' own.
        _ if client.optional_json("/api/version")["version"].is_string() => Dialect::Ollama,
        None if is_mlx_lm(client) => Dialect::MlxLm,
        _ => Dialect::OpenAi,
    }
}

pub fn identify(client: &Client) -> Answer<Identity> {
    let (list, settings) = (models(client)?, &client.settings);
    let chosen = choose_model(&list, settings);
    let card = chosen.as_ref().map_or(&list["data"][0], |chosen| chosen.1);
    let (page, owner) = (|path| client.optional_json(path), card["owned_by"].as_str());
    let dialect = settings.dialect.unwrap_or_else(|| dialect_of(client, owner));
    let model = match (dialect, &settings.model_name) {
        (Dialect::MlxLm, None) => MLX_LM_MODEL.into(),
        _ => chosen?.0,
    };
    let (program, version, precision, usual_chunk) = match dialect {
        Dialect::LlamaServer => {
            ("llama-server", page("/props"), Precision::Q8, Some(LLAMA_SERVER_CHUNK))
        }
        Dialect::Vllm if owner == Some("samebits") => {
            ("samebits", page("/version"), Precision::Fp32, None)
        }
        Dialect::Vllm => ("vLLM", page("/version"), Precision::Bf16, Some(VLLM_CHUNK)),
        Dialect::Sglang => ("SGLang", page("/server_info"), Precision::Bf16, None),
        Dialect::Ollama => ("Ollama", page("/api/version"), Precision::Q8, None),
        Dialect::MlxLm => ("mlx-lm's server", Value::Null, Precision::Bf16, None),
        _ => ("an OpenAI-style server", Value::Null, Precision::Bf16, None),
    };
    let chunk = version["chunked_prefill_size"].as_u64().or(usual_chunk);
    let context = card["max_model_len"].as_u64();
    let context = context.or(version["default_generation_settings"]["n_ctx"].as_u64());
    let number = version["version"].as_str().or(version["build_info"].as_str());
    let has_extensions = matches!(dialect, Dialect::LlamaServer | Dialect::Vllm | Dialect::Sglang);
    let abilities = ServerAbilities {
        top_logprobs: match dialect {
            Dialect::LlamaServer | Dialect::Sglang => UNCAPPED_TOP,
            Dialect::MlxLm => MLX_LM_TOP,
            _ => USUAL_TOP,
        },
        takes_text: true,
        takes_ids: !matches!(dialect, Dialect::Ollama | Dialect::MlxLm),
        only_chats: false,
        refuses_seed: false,
        gives_ids: has_extensions || dialect == Dialect::MlxLm,
        can_be_cold: has_extensions,
        context: context.map(|it| it as usize).filter(|&it| it > 0),
        chunk_tokens: settings.chunk_tokens.or(chunk.map(|it| it as usize).filter(|&it| it > 0)),
    };
    let program = number
        .map_or(program.into(), |number| format!("{program} {:.40}", settings.without_key(number)));
    Ok(Identity { dialect, program, model, precision, abilities })
}

/// vLLM's count of the tokens that it has taken from its cache. It says so in a reply only if it was
/// started with a flag.
pub fn vllm_cache_hits(client: &Client) -> Option<usize> {
    let page = client.get("/metrics").ok()?;
    let series = page.lines().filter(|line| line.starts_with("vllm:prefix_cache_hits_total"));
    let counts = series.filter_map(|line| line.rsplit(' ').next()?.parse::<f64>().ok());
    counts.reduce(|sum, count| sum + count).map(|sum| sum as usize)
}
