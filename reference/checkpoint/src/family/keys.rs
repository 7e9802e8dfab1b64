//! Readers of the config keys that several families have.

use samebits_decoder::ops::mlp::Gelu;
use samebits_decoder::{Activation, Config};
use serde_json::{Value, json};

use super::{Family, rope};
use crate::error::Problem::{self, Unsupported};
use crate::json::Json;

/// §X3: the sizes and RoPE, under Llama's keys but for the two that are given.
pub fn sizes(
    json: &Json,
    family: &Family,
    config: &mut Config,
    [intermediate, eps]: [&str; 2],
) -> Result<(), Problem> {
    config.hidden = json.size("/hidden_size")?;
    config.intermediate = json.size(intermediate)?;
    config.layers = json.size("/num_hidden_layers")?;
    config.heads = json.size("/num_attention_heads")?;
    config.kv_heads = json.optional_size("/num_key_value_heads")?.unwrap_or(config.heads);
    config.vocab = json.size("/vocab_size")?;
    config.context = json.optional_size("/max_position_embeddings")?.unwrap_or(family.context);
    // §2.3: read as f64, and rounded once.
    config.eps = json.number(eps)?.unwrap_or(family.eps) as f32;
    set_head_dim(config, json.optional_size("/head_dim")?.or(family.head_dim));
    rope::read(json, family, config)
}

/// §X11: the usual size is no extension.
pub fn set_head_dim(config: &mut Config, head_dim: Option<usize>) {
    config.extensions.head_dim =
        head_dim.filter(|dim| dim.saturating_mul(config.heads) != config.hidden);
}

/// §10: for the families that have only this activation. Swish is another name for it.
pub fn insist_on_silu(json: &Json, _: &mut Config) -> Result<(), Problem> {
    insist_on_silu_in(json, "/hidden_act")
}

pub fn insist_on_silu_in(json: &Json, key: &str) -> Result<(), Problem> {
    match json.at(key) == Some(&json!("swish")) {
        true => Ok(()),
        false => json.insist(key, &json!("silu")),
    }
}

/// §X30: the GELU that `key` names. The default is the one with tanh.
pub fn gelu(json: &Json, key: &str) -> Result<Activation, Problem> {
    match json.get(key, "a string", Value::as_str)? {
        None | Some("gelu_new" | "gelu_pytorch_tanh") => {
            Ok(Activation::Gelu(Gelu { is_tanh: true }))
        }
        Some("gelu") => Ok(Activation::Gelu(Gelu { is_tanh: false })),
        Some(other) => Err(Unsupported(format!("{} = {other:?}", &key[1..]))),
    }
}

/// The layers, without the last of each `period`.
pub fn all_but_every(period: usize, layers: usize) -> Vec<usize> {
    (0..layers).filter(|layer| !(layer + 1).is_multiple_of(period)).collect()
}

/// The layers whose entry in the list `key` is `marked`, if there is such a list.
pub fn listed(
    json: &Json,
    key: &str,
    layers: usize,
    (marked, unmarked): (Value, &[Value]),
) -> Result<Option<Vec<usize>>, Problem> {
    let Some(list) = json.get(key, "a list", Value::as_array)? else { return Ok(None) };
    if list.len() < layers {
        let (key, len) = (&key[1..], list.len());
        return Err(Problem::Invalid(format!("{key} has {len} entries for {layers} layers")));
    }
    match list.iter().find(|entry| **entry != marked && !unmarked.contains(entry)) {
        Some(other) => Err(Unsupported(format!("{other} in {}", &key[1..]))),
        None => Ok(Some((0..layers).filter(|&layer| list[layer] == marked).collect())),
    }
}
