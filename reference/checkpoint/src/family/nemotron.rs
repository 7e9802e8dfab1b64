//! §X59: Nemotron-H, in which a layer is one block: Mamba-2, attention, or a feed-forward block.

use samebits_decoder::Stage::*;
use samebits_decoder::ops::recurrence::StateHeads;
use samebits_decoder::ops::wiring::Add;
use samebits_decoder::{Activation, Builder, Config, Experts, Node, Recurrence, Slot, own_stages};
use serde_json::{Value, json};

use super::experts::{self, IN_MLP};
use super::keys::{insist_on_silu_in, set_head_dim};
use super::recurrent::{self, SCAN_STAGES};
use super::{Family, Has, UNBIASED};
use crate::error::Problem::{self, Unsupported};
use crate::json::Json;
use crate::piece::{Piece, Wanted};

pub const NEMOTRON_H: Family = Family {
    name: "nemotron_h",
    nodes,
    stages: &[SCAN_STAGES, INWARD_STAGES, OUTWARD_STAGES],
    layer_types: &["linear_attention", "mamba", "mlp", "moe"],
    sizes,
    constants,
    pieces,
    mlp_bias: Has::If("/mlp_bias"),
    context: 4096,
    eps: 1e-5,
    defaults: r#"{"num_key_value_heads": 8, "n_groups": 8, "conv_kernel": 4, "use_conv_bias": true,
        "num_experts_per_tok": 2}"#,
    ..UNBIASED
};

own_stages!(INWARD_STAGES, after Route, "X59": EXPERT_IN = "expert_in");
own_stages!(OUTWARD_STAGES, after MoeOut, "X59": MOE_WIDENED = "moe_widened");

// Its own constants.
/// The layers that are a feed-forward block, with or without experts.
pub const FEEDING: &str = "feeding_layers";
/// The width that the experts work in, if it is not the hidden size.
pub const LATENT_WIDTH: &str = "latent_width";

fn nodes(config: &Config) -> Vec<Node> {
    Builder::model(config, |b, x| {
        if config.extensions.own[FEEDING].contains(&b.layer()) {
            return b.feeding(x, |b, x| match config.extensions.own[LATENT_WIDTH].first() {
                Some(&width) => narrowed(b, config, x, width),
                None => b.feed_forward(x),
            });
        }
        b.mixing(x, |b, x| match recurrent::in_layer(config, b.layer()) {
            Some(sizes) => recurrent::mamba(b, x, sizes, config.eps),
            None => {
                let [q, k, v] = b.qkv(x);
                b.attention(q, k, v)
            }
        })
    })
}

fn narrowed(b: &mut Builder, config: &Config, x: Slot, width: usize) -> Slot {
    let Some(experts) = config.experts_in(b.layer()) else { return b.feed_forward(x) };
    let (shared, route) = (b.mlp(x, experts.shared), b.route(x, experts));
    let bias = config.extensions.mlp_bias;
    let narrow = b.project(EXPERT_IN, x, "mlp.fc1_latent_proj", width, bias);
    let routed = b.experts(narrow, route, experts, None);
    let wide = b.project(MOE_WIDENED, routed, "mlp.fc2_latent_proj", config.hidden, bias);
    b.op(MoeSum, Add, &[wide, shared])
}

/// A letter for each layer, as in `hybrid_override_pattern`.
fn pattern(json: &Json) -> Result<Vec<u8>, Problem> {
    let letter = |kind: &Value| match kind.as_str() {
        Some("linear_attention" | "mamba") => Ok(b'M'),
        Some("full_attention" | "attention") => Ok(b'*'),
        Some("mlp") => Ok(b'-'),
        Some("moe") => Ok(b'E'),
        _ => Err(Unsupported(format!("{kind} in layers_block_type"))),
    };
    let list = |key| json.get(key, "a list", Value::as_array);
    if let Some(kinds) = list("/layers_block_type")?.or(list("/layer_types")?) {
        return kinds.iter().map(letter).collect();
    }
    let letters = json.require("/hybrid_override_pattern", "a string", Value::as_str)?;
    match letters.chars().find(|it| !"M*-E".contains(*it)) {
        Some(other) => Err(Unsupported(format!("{other:?} in hybrid_override_pattern"))),
        None => Ok(letters.into()),
    }
}

fn sizes(json: &Json, family: &Family, config: &mut Config) -> Result<(), Problem> {
    (config.hidden, config.vocab) = (json.size("/hidden_size")?, json.size("/vocab_size")?);
    (config.intermediate, config.layers) = (json.size("/intermediate_size")?, pattern(json)?.len());
    config.heads = json.size("/num_attention_heads")?;
    config.kv_heads = json.optional_size("/num_key_value_heads")?.unwrap_or(config.heads);
    config.context = json.optional_size("/max_position_embeddings")?.unwrap_or(family.context);
    config.eps = json.number("/layer_norm_epsilon")?.unwrap_or(family.eps) as f32;
    set_head_dim(config, Some(json.optional_size("/head_dim")?.unwrap_or(128)));
    (config.theta, config.extensions.rotary_dim) = (family.theta as f32, Some(0));
    Ok(())
}

fn constants(json: &Json, config: &mut Config) -> Result<(), Problem> {
    let pattern = pattern(json)?;
    let layers = |letters: &[u8]| {
        Vec::from_iter((0..pattern.len()).filter(|&layer| letters.contains(&pattern[layer])))
    };
    // The older name of a key wins.
    let key = |older: &'static str, newer| if json.at(older).is_some() { older } else { newer };
    let heads = StateHeads {
        count: json.size("/mamba_num_heads")?,
        groups: json.size(key("/mamba_n_groups", "/n_groups"))?,
        key_dim: json.size("/ssm_state_size")?,
        value_dim: json.size("/mamba_head_dim")?,
        take_turns: false,
    };
    let more = &mut config.extensions;
    more.recurrence = Some(Recurrence {
        layers: layers(b"M"),
        taps: json.size(key("/mamba_d_conv", "/conv_kernel"))?,
        conv_bias: json.flag(key("/mamba_conv_bias", "/use_conv_bias"))? == Some(true),
        projection_bias: json.flag("/use_bias")? == Some(true),
        heads: Some(heads),
        step_limits: recurrent::step_limits(json, key("/mamba_dt_limit", "/time_step_limit"))?,
    });
    more.activation = Activation::SquaredRelu;
    let latent = Vec::from_iter(json.optional_size("/moe_latent_size")?);
    more.own.extend([(FEEDING, layers(b"-E")), (LATENT_WIDTH, latent)]);
    // It is one letter from `n_groups`, and must not be taken for a slip where there are no experts.
    json.at("/n_group");
    if pattern.contains(&b'E') {
        let shared = json.size("/moe_shared_expert_intermediate_size")?;
        more.experts =
            Some(Experts { shared, dense: layers(b"M*-"), ..experts::by_sigmoids(json)? });
    }
    json.insist("/mlp_hidden_act", &json!("relu2"))?;
    insist_on_silu_in(json, "/mamba_hidden_act")
}

fn pieces(wanted: &Wanted) -> Vec<Piece> {
    let named = |name: &str| wanted.renamed(&format!("mixer.{name}"));
    let mut pieces = match wanted.tensor.split_once('.') {
        Some(("model", "embed_tokens")) => vec![wanted.renamed("model.embeddings")],
        Some(("model", _)) => vec![wanted.renamed("model.norm_f")],
        Some(("mamba", name)) => vec![recurrent::piece(wanted, name, named)],
        Some(("mlp", _)) => {
            experts::Layout { block: "mixer", of_mlx: ["", "fc1", "fc2"], ..IN_MLP }.pieces(wanted)
        }
        Some((_, name)) => vec![named(name)],
        None if wanted.layer.is_some() => vec![wanted.renamed("norm")],
        None => vec![wanted.as_named()],
    };
    // transformers calls the body `model`, and the published checkpoints call it `backbone`.
    for piece in pieces.iter_mut().filter(|_| wanted.is_unwritten()) {
        piece.tensor = piece.tensor.replacen("model.", "backbone.", 1);
    }
    pieces
}
