//! §X3 and the extensions: reading `config.json`.

use std::path::Path;

use samebits_decoder::{Config, Extensions, Graph, RopeScaling};
use serde_json::{Value, json};

use crate::error::Problem::{self, Invalid, Unsupported};
use crate::family::{FAMILIES, Family, Has, Windows};
use crate::files::WEIGHTS_FILE;
use crate::json::Json;

const MAX_LAYERS: usize = 4096;

/// What a `config.json` says.
pub(crate) struct Settings {
    pub graph: Graph,
    pub end_of_text: Vec<u32>,
    pub family: &'static Family,
}

/// §X3: the model that the contents of a `config.json` describe. Errors name `path`.
pub fn parse_config(json: &[u8], path: &Path) -> Result<Graph, crate::Error> {
    Ok(parse(json).map_err(|problem| problem.in_file(path))?.graph)
}

pub(crate) fn parse(bytes: &[u8]) -> Result<Settings, Problem> {
    let json = Json::parse(bytes)?;
    let name = json.require("/model_type", "a string", Value::as_str)?;
    let family = FAMILIES.iter().find(|family| family.name == name);
    let family = family.ok_or_else(|| Unsupported(format!("model_type {name:?}")))?;

    // As in transformers, the old key wins over the new one.
    let is_set = |key: &&str| json.at(key).is_some_and(|value| *value != json!({}));
    let rope = ["/rope_scaling"].into_iter().find(is_set).unwrap_or("/rope_parameters");
    json.get(rope, "an object", Value::as_object)?;
    // Swish is another name for SiLU.
    if json.at("/hidden_act") != Some(&json!("swish")) {
        json.insist("/hidden_act", &json!("silu"))?;
    }
    json.insist("/rope_interleaved", &json!(false))?;
    json.insist("/partial_rotary_factor", &json!(1))?;
    json.insist(&format!("{rope}/partial_rotary_factor"), &json!(1))?;
    json.insist("/quantization_config", &Value::Null)?;

    let has = |has| match has {
        Has::If(key) => Ok(json.flag(key)?.unwrap_or(false)),
        _ => Ok::<_, Problem>(matches!(has, Has::Always)),
    };
    let mut config = Config::default();
    config.hidden = json.size("/hidden_size")?;
    config.intermediate = json.size("/intermediate_size")?;
    config.layers = json.size("/num_hidden_layers")?;
    config.heads = json.size("/num_attention_heads")?;
    config.kv_heads = json.optional_size("/num_key_value_heads")?.unwrap_or(config.heads);
    config.vocab = json.size("/vocab_size")?;
    config.context = json.size("/max_position_embeddings")?;
    // §2.3: read as f64, and rounded once.
    config.eps = json.number("/rms_norm_eps")?.unwrap_or(family.eps) as f32;
    let theta = json.number(&format!("{rope}/rope_theta"))?.or(json.number("/rope_theta")?);
    config.theta = theta.unwrap_or(family.theta) as f32;
    config.qkv_bias = has(family.qkv_bias)?;
    config.tied = json.flag("/tie_word_embeddings")?.unwrap_or(family.tied);
    if config.layers > MAX_LAYERS {
        return Err(Invalid(format!("num_hidden_layers is above the limit of {MAX_LAYERS}")));
    }

    let head_dim = json.optional_size("/head_dim")?.or(family.head_dim);
    let extensions = &mut config.extensions;
    extensions.head_dim = head_dim.filter(|dim| dim.saturating_mul(config.heads) != config.hidden);
    (extensions.o_bias, extensions.mlp_bias) = (has(family.o_bias)?, has(family.mlp_bias)?);
    extensions.qk_norm = family.qk_norm;
    extensions.rope_scaling = rope_scaling(&json, rope, config.context)?;
    if family.skips_rope {
        extensions.unrotated = unrotated(&json, config.layers)?;
    }
    windows(&json, family, config.layers, extensions)?;
    // Before the end-of-text id, which changes no maths, and has many look-alikes.
    json.refuse_misspellings()?;
    refuse_other_models(&json, rope)?;
    // Llama's mask ignores the key, but transformers' cache then keeps only a window.
    let is_short = |window: &Value| window.as_u64().is_some_and(|n| n < config.context as u64);
    if family.windows == Windows::Unknown
        && json.at("/layer_types").is_none()
        && json.at("/sliding_window").is_some_and(is_short)
    {
        json.insist("/sliding_window", &Value::Null)?;
    }
    let graph = Graph::new(config, family.nodes)?;
    // A model runs without it.
    let end_of_text = end_of_text(&json).unwrap_or_default();
    Ok(Settings { graph, end_of_text, family })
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

/// §X4: keys with which transformers, in any family, takes other code, files or masks.
fn refuse_other_models(json: &Json, rope: &str) -> Result<(), Problem> {
    const ABSENT: [&str; 10] = [
        "/attention_chunk_size",
        "/kv_sharing_modes",
        "/per_layer_config",
        "/configuration_files",
        "/text_config",
        "/decoder",
        "/generator",
        "/auto_map/AutoConfig",
        "/auto_map/AutoModel",
        "/auto_map/AutoModelForCausalLM",
    ];
    for key in ABSENT.into_iter().filter(|key| json.at(key) != Some(&json!({}))) {
        json.insist(key, &Value::Null)?;
    }
    json.insist("/transformers_weights", &json!(WEIGHTS_FILE))?;
    json.insist("/is_causal", &json!(true))?;
    let parameters = json.get(rope, "an object", Value::as_object)?;
    match parameters.into_iter().flatten().find(|(_, value)| value.is_object()) {
        Some((kind, _)) => {
            Err(Unsupported(format!("{}/{kind}, RoPE by type of layer,", &rope[1..])))
        }
        None => Ok(()),
    }
}

/// §X14
fn rope_scaling(json: &Json, rope: &str, context: usize) -> Result<Option<RopeScaling>, Problem> {
    const ORIGINAL: &str = "original_max_position_embeddings";
    let key = |name: &str| format!("{rope}/{name}");
    let number =
        |name| Ok::<_, Problem>(json.require(&key(name), "a number", Value::as_f64)? as f32);
    let kind = ["rope_type", "type"].map(key).into_iter().find(|key| json.at(key).is_some());
    match kind {
        Some(kind) if json.at(&kind) == Some(&json!("llama3")) => {
            // Unlike theta, this one is taken from the top first.
            let original = json.number(&format!("/{ORIGINAL}"))?.or(json.number(&key(ORIGINAL))?);
            Ok(Some(RopeScaling {
                factor: number("factor")?,
                low: number("low_freq_factor")?,
                high: number("high_freq_factor")?,
                original: original.unwrap_or(context as f64) as f32,
            }))
        }
        Some(kind) => json.insist(&kind, &json!("default")).map(|()| None),
        None => json.insist(&key("factor"), &json!(1)).map(|()| None),
    }
}

/// The layers whose entry in the list `key` is `marked`, if there is such a list.
fn listed(
    json: &Json,
    key: &str,
    layers: usize,
    (marked, unmarked): (Value, &[Value]),
) -> Result<Option<Vec<usize>>, Problem> {
    let Some(list) = json.get(key, "a list", Value::as_array)? else { return Ok(None) };
    if list.len() < layers {
        return Err(Invalid(format!(
            "{} has {} entries for {layers} layers",
            &key[1..],
            list.len()
        )));
    }
    match list.iter().find(|entry| **entry != marked && !unmarked.contains(entry)) {
        Some(other) => Err(Unsupported(format!("{other} in {}", &key[1..]))),
        None => Ok(Some((0..layers).filter(|&layer| list[layer] == marked).collect())),
    }
}

/// §X16. In `no_rope_layers`, 1 means that the layer does use RoPE.
fn unrotated(json: &Json, layers: usize) -> Result<Vec<usize>, Problem> {
    let interval = json.optional_size("/no_rope_layer_interval")?.unwrap_or(4);
    let regular = || (0..layers).filter(|layer| (layer + 1).is_multiple_of(interval)).collect();
    Ok(listed(json, "/no_rope_layers", layers, (json!(0), &[json!(1)]))?.unwrap_or_else(regular))
}

/// §X15
fn windows(
    json: &Json,
    family: &Family,
    layers: usize,
    extensions: &mut Extensions,
) -> Result<(), Problem> {
    let size = match json.root.get("sliding_window") {
        Some(_) => json.optional_count("/sliding_window")?,
        None => family.window,
    };
    let switched_on =
        family.windows == Windows::All || json.flag("/use_sliding_window")? == Some(true);
    let size = size.filter(|_| switched_on);
    let by_family: Vec<usize> = match family.windows {
        Windows::Unknown => {
            json.insist("/use_sliding_window", &json!(false)).map(|()| Vec::new())?
        }
        _ if size.is_none() => Vec::new(),
        Windows::All => (0..layers).collect(),
        Windows::Upper => {
            (json.optional_count("/max_window_layers")?.unwrap_or(28)..layers).collect()
        }
        Windows::Unrotated => extensions.unrotated.clone(),
    };
    extensions.windowed = match listed(
        json,
        "/layer_types",
        layers,
        (json!("sliding_attention"), &[json!("full_attention"), json!("attention")]),
    )? {
        Some(listed)
            if listed != by_family && matches!(family.windows, Windows::Unknown | Windows::All) =>
        {
            return Err(Unsupported(format!("this layer_types in a {} model", family.name)));
        }
        listed => listed.unwrap_or(by_family),
    };
    extensions.window = size.filter(|_| !extensions.windowed.is_empty()).unwrap_or(0);
    Ok(())
}
