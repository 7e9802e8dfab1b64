//! §X64: checkpoints that also take pictures or sound. On text, only their language model runs.

use serde_json::Value;

use crate::error::Problem;
use crate::json::Json;

/// The `model_type` of each, that of its language model unless that says otherwise, and whether it is tied.
const WRAPPERS: [(&str, &str, bool); 9] = [
    ("gemma3", "gemma3_text", true),
    ("gemma4", "gemma4_text", true),
    ("mistral3", "mistral", true),
    ("qwen2_vl", "qwen2_vl_text", false),
    ("qwen2_5_vl", "qwen2_5_vl_text", false),
    ("qwen3_vl", "qwen3_vl_text", false),
    ("qwen3_vl_moe", "qwen3_vl_moe_text", false),
    ("qwen3_5", "qwen3_5_text", false),
    ("qwen3_5_moe", "qwen3_5_moe_text", false),
];

/// Where the whole model has one of these, it holds for the language model too.
const INHERITED: [&str; 6] = [
    "tie_word_embeddings",
    "eos_token_id",
    "quantization_config",
    "quantization",
    "transformers_weights",
    "configuration_files",
];

/// The modules that only pictures and sound go through.
const UNUSED: [&str; 7] = [
    "visual.",
    "vision_tower.",
    "multi_modal_projector.",
    "audio_tower.",
    "embed_vision.",
    "embed_audio.",
    "vision_embedder.",
];

pub fn names() -> impl Iterator<Item = &'static str> {
    WRAPPERS.iter().map(|it| it.0)
}

/// The config of the language model, if `json` is that of such a checkpoint.
pub fn text_config(json: &Json) -> Result<Option<Json>, Problem> {
    let name = json.require("/model_type", "a string", Value::as_str)?;
    let Some(&(_, text_type, tied)) = WRAPPERS.iter().find(|it| it.0 == name) else {
        return Ok(None);
    };
    // The older Qwen-VLs have the language model's keys at the top.
    let nested = json.get("/text_config", "an object", Value::as_object)?;
    let mut keys = nested.or(json.root.as_object()).cloned().unwrap_or_default();
    if keys.get("model_type").is_none_or(|it| it == name) {
        keys.insert("model_type".into(), text_type.into());
    }
    for key in INHERITED {
        keys.extend(json.at(&format!("/{key}")).map(|value| (key.into(), value.clone())));
    }
    keys.entry(INHERITED[0]).or_insert(tied.into());
    Ok(Some(Json::of(keys.into())))
}

/// A tensor's name within the language model. `None` for one that text never reaches.
pub fn in_language_model(name: &str) -> Option<String> {
    let module = name.strip_prefix("model.").unwrap_or(name);
    if UNUSED.iter().any(|it| module.starts_with(it)) {
        return None;
    }
    Some(match module.strip_prefix("language_model.") {
        Some(own) if own.starts_with("model.") || own.starts_with("lm_head.") => own.into(),
        Some(own) => format!("model.{own}"),
        None => name.into(),
    })
}

/// The name under which a tensor of a language model of this `family` is published.
pub fn in_whole_model(family: &str, name: &str) -> String {
    match (family, name.strip_prefix("model.")) {
        ("gemma3_text" | "mistral" | "ministral3", _) => format!("language_model.{name}"),
        (_, Some(own)) => format!("model.language_model.{own}"),
        (_, None) => name.into(),
    }
}
