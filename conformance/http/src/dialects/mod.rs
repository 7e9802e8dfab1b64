//! The APIs of the servers: telling them apart, writing a request, and reading a reply.

mod replies;
mod requests;

use samebits_protocol::completion::ServerAbilities;
use samebits_protocol::{Answer, Failure, Precision};
use serde_json::Value;

use crate::client::Client;

/// What OpenAI's chats, vLLM and Ollama give. The others give any number, and this many show all of
/// a probe.
pub const USUAL_TOP: usize = 20;
const UNCAPPED_TOP: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialect {
    LlamaServer,
    /// Our own server speaks it too.
    Vllm,
    Sglang,
    Ollama,
    OpenAi,
}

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
    use Dialect::*;
    let lines = Vec::from_iter(reply.lines().map(|line| (std::time::Instant::now(), line.into())));
    let reads =
        |dialect: Dialect| [false, true].map(|streams| dialect.read(&lines, streams).is_ok());
    [LlamaServer, Vllm, Sglang, Ollama, OpenAi].map(reads).as_flattened().contains(&true)
}

fn choose_model<'a>(list: &'a Value, wanted: Option<&str>) -> Answer<(String, &'a Value)> {
    let cards = list["data"].as_array().map_or(&[][..], Vec::as_slice);
    let names = Vec::from_iter(cards.iter().filter_map(|card| card["id"].as_str()));
    match (wanted, &names[..]) {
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
            names.join(", ")
        ))),
    }
}

/// The list of models. A server that has none may still take a model's name.
pub fn models(client: &Client) -> Answer<Value> {
    match client.get("/v1/models") {
        Ok(text) => Ok(serde_json::from_str(&text).unwrap_or_default()),
        Err(Failure::Refused(_)) => Ok(Value::Null),
        Err(other) => Err(other),
    }
}

pub fn identify(client: &Client, wanted: Option<&str>) -> Answer<Identity> {
    let list = models(client)?;
    let (model, card) = choose_model(&list, wanted)?;
    let page = |path| client.optional_json(path);
    let (dialect, program, version, precision) = match card["owned_by"].as_str() {
        Some("llamacpp") => (Dialect::LlamaServer, "llama-server", page("/props"), Precision::Q8),
        Some("vllm") => (Dialect::Vllm, "vLLM", page("/version"), Precision::Bf16),
        Some("samebits") => (Dialect::Vllm, "samebits", page("/version"), Precision::Fp32),
        Some("sglang") => (Dialect::Sglang, "SGLang", page("/server_info"), Precision::Bf16),
        // Ollama's owners are the models' own.
        _ => match page("/api/version") {
            about if about["version"].is_string() => {
                (Dialect::Ollama, "Ollama", about, Precision::Q8)
            }
            _ => (Dialect::OpenAi, "an OpenAI-style server", Value::Null, Precision::Bf16),
        },
    };
    let context = card["max_model_len"].as_u64();
    let context = context.or(version["default_generation_settings"]["n_ctx"].as_u64());
    let number = version["version"].as_str().or(version["build_info"].as_str());
    let has_extensions = !matches!(dialect, Dialect::Ollama | Dialect::OpenAi);
    let abilities = ServerAbilities {
        top_logprobs: match dialect {
            Dialect::LlamaServer | Dialect::Sglang => UNCAPPED_TOP,
            _ => USUAL_TOP,
        },
        takes_text: true,
        takes_ids: dialect != Dialect::Ollama,
        gives_ids: has_extensions,
        can_be_cold: has_extensions,
        context: context.map(|it| it as usize).filter(|&it| it > 0),
    };
    let program = number.map_or(program.into(), |number| format!("{program} {number:.40}"));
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
