//! §X3 and the extensions: reading `config.json`.

pub(crate) mod layers;
pub(crate) mod multimodal;

use std::path::Path;

use samebits_decoder::{Config, Graph};
use serde_json::{Value, json};

use crate::error::Problem::{self, Invalid};
use crate::family::{self, Family, Has, Windows};
use crate::files::WEIGHTS_FILE;
use crate::json::Json;
use crate::quantised::Method;

const MAX_LAYERS: usize = 4096;
const MAX_EXPERTS: usize = 4096;

/// What a `config.json` says.
pub(crate) struct Settings {
    pub graph: Graph,
    pub end_of_text: Vec<u32>,
    pub family: &'static Family,
    pub method: Method,
    /// §X64: whether the graph is only the language model of a larger one.
    pub is_multimodal: bool,
}

/// §X3: the model that the contents of a `config.json` describe. Errors name `path`.
pub fn parse_config(json: &[u8], path: &Path) -> Result<Graph, crate::Error> {
    Ok(parse(json).map_err(|problem| problem.in_file(path))?.graph)
}

pub(crate) fn parse(bytes: &[u8]) -> Result<Settings, Problem> {
    let whole = Json::parse(bytes)?;
    let text = multimodal::text_config(&whole)?;
    let (is_multimodal, mut json) = (text.is_some(), text.unwrap_or(whole));
    let name = json.require("/model_type", "a string", Value::as_str)?;
    let names = family::names().chain(multimodal::names());
    let family = Family::of_model_type(name)
        .ok_or_else(|| Problem::none_of(format!("model_type {name:?}"), names))?;
    json.defaults = Json::parse(family.defaults.as_bytes())?.root;
    let has = |has| match has {
        Has::If(key) => Ok(json.flag(key)?.unwrap_or(false)),
        Has::Unless(key) => Ok(json.flag(key)?.unwrap_or(true)),
        _ => Ok::<_, Problem>(matches!(has, Has::Always)),
    };
    let mut config = Config::default();
    (family.sizes)(&json, family, &mut config)?;
    config.qkv_bias = has(family.qkv_bias)?;
    config.tied = json.flag("/tie_word_embeddings")?.unwrap_or(family.tied);
    within_limits(&config)?;

    let (layers, extensions) = (config.layers, &mut config.extensions);
    (extensions.o_bias, extensions.mlp_bias) = (has(family.o_bias)?, has(family.mlp_bias)?);
    extensions.qk_norm = family.qk_norm;
    if family.skips_rope {
        extensions.unrotated = layers::unrotated(&json, layers)?;
    }
    layers::windows(&json, family, layers, extensions)?;
    (family.constants)(&json, &mut config)?;
    within_limits(&config)?;
    // Before the end-of-text id, which changes no maths, and has many look-alikes.
    json.refuse_misspellings()?;
    refuse_other_models(&json)?;
    let method = Method::read(&json, family.takes_mxfp4)?;
    // Llama's mask ignores the key, but transformers' cache then keeps only a window.
    let is_short = |window: &Value| window.as_u64().is_some_and(|n| n < config.context as u64);
    if matches!(family.windows, Windows::Unknown)
        && json.at("/layer_types").is_none()
        && json.at("/sliding_window").is_some_and(is_short)
    {
        json.insist("/sliding_window", &Value::Null)?;
    }
    let graph = Graph::new(config, family.nodes)?;
    // A model runs without it.
    let end_of_text = end_of_text(&json).unwrap_or_default();
    Ok(Settings { graph, end_of_text, family, method, is_multimodal })
}

/// Something is made for each layer and each expert before any tensor is looked at.
pub(crate) fn within_limits(config: &Config) -> Result<(), Problem> {
    match &config.extensions.experts {
        _ if config.layers > MAX_LAYERS => {
            Err(Invalid(format!("num_hidden_layers is above the limit of {MAX_LAYERS}")))
        }
        Some(experts) if experts.count > MAX_EXPERTS => {
            Err(Invalid(format!("the number of experts is above the limit of {MAX_EXPERTS}")))
        }
        _ => Ok(()),
    }
}

/// §X18: `eos_token_id` is one id or several.
pub(crate) fn end_of_text(json: &Json) -> Result<Vec<u32>, Problem> {
    let ids = |value: &Value| {
        let all = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        // A negative id is a way to write that there is none.
        let real = all.iter().filter(|id| id.as_i64().is_none_or(|id| id >= 0));
        real.map(|id| u32::try_from(id.as_u64()?).ok()).collect()
    };
    Ok(json.get("/eos_token_id", "a token id, or a list of them", ids)?.unwrap_or_default())
}

/// §X4: keys with which transformers, in any family, takes other files or masks.
fn refuse_other_models(json: &Json) -> Result<(), Problem> {
    const ABSENT: [&str; 7] = [
        "/attention_chunk_size",
        "/kv_sharing_modes",
        "/per_layer_config",
        "/configuration_files",
        "/text_config",
        "/decoder",
        "/generator",
    ];
    for key in
        ABSENT.into_iter().filter(|key| !json.was_asked(key) && json.at(key) != Some(&json!({})))
    {
        json.insist(key, &Value::Null)?;
    }
    json.insist("/transformers_weights", &json!(WEIGHTS_FILE))?;
    json.insist("/is_causal", &json!(true))
}
