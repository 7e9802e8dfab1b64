//! §X47 and §X61: LFM2, most of whose layers have a gated convolution in place of attention.

use samebits_decoder::Stage::*;
use samebits_decoder::ops::sigmoid_route::Sigmoids;
use samebits_decoder::ops::wiring::Multiply;
use samebits_decoder::{Builder, Config, Experts, Node, Recurrence, Routing, Slot, own_stages};
use serde_json::{Value, json};

use super::experts::{IN_MLP, Layout, NUMBERED};
use super::keys::listed;
use super::{Family, UNBIASED, keys, recurrent};
use crate::error::Problem;
use crate::json::Json;
use crate::piece::{Piece, Wanted};

pub const LFM2: Family = Family {
    name: "lfm2",
    nodes,
    stages: &[STAGES],
    layer_types: &["conv"],
    sizes,
    constants,
    pieces,
    qk_norm: true,
    context: 128_000,
    eps: 1e-5,
    theta: 1_000_000.0,
    tied: true,
    ..UNBIASED
};

pub const LFM2_MOE: Family = Family {
    name: "lfm2_moe",
    sizes: |json, family, config| {
        keys::sizes(json, family, config, ["/intermediate_size", "/norm_eps"])
    },
    constants: with_experts,
    defaults: r#"{"num_key_value_heads": 8, "num_dense_layers": 2, "num_experts_per_tok": 4,
        "use_expert_bias": true, "norm_topk_prob": true}"#,
    ..LFM2
};

own_stages!(STAGES, after Ln1, "X47":
    CONV_IN = "conv_in", CONV_B = "conv_b", CONV_C = "conv_c", CONV_X = "conv_x",
    CONV_BX = "conv_bx", CONV = "conv", CONV_GATED = "conv_gated", CONV_OUT = "conv_out",
);

fn nodes(config: &Config) -> Vec<Node> {
    Builder::pre_norm(config, |b, x| {
        match config.extensions.recurrence.as_ref().filter(|it| it.layers.contains(&b.layer())) {
            Some(sizes) => convolution(b, sizes, x),
            None => {
                let [q, k, v] = b.normed_qkv(x);
                b.attention(q, k, v)
            }
        }
    })
}

fn convolution(b: &mut Builder, sizes: &Recurrence, normed: Slot) -> Slot {
    let (channels, bias) = (b.width(normed), sizes.projection_bias);
    let all = b.project(CONV_IN, normed, "conv.in_proj", channels.saturating_mul(3), bias);
    let [gate_b, gate_c, x] = b.split([CONV_B, CONV_C, CONV_X].map(|it| (it, channels)), all);
    let bx = b.op(CONV_BX, Multiply, &[gate_b, x]);
    let convolved = b.convolve(CONV, bx, "conv.conv", sizes);
    let gated = b.op(CONV_GATED, Multiply, &[gate_c, convolved]);
    b.project(CONV_OUT, gated, "conv.out_proj", channels, bias)
}

fn sizes(json: &Json, family: &Family, config: &mut Config) -> Result<(), Problem> {
    let width =
        if json.at("/block_ff_dim").is_some() { "/block_ff_dim" } else { "/intermediate_size" };
    keys::sizes(json, family, config, [width, "/norm_eps"])?;
    // transformers has 8 for this, where other families have as many as query heads.
    config.kv_heads = json.optional_size("/num_key_value_heads")?.unwrap_or(8);
    let factor = json.number("/block_ffn_dim_multiplier")?;
    let multiple = json.optional_size("/block_multiple_of")?.unwrap_or(256);
    if json.flag("/block_auto_adjust_ff_dim")? != Some(false) {
        config.intermediate = config.intermediate * 2 / 3;
        // Here null differs from absent.
        if json.root.get("block_ffn_dim_multiplier") != Some(&Value::Null) {
            let scaled = (factor.unwrap_or(1.0) * config.intermediate as f64) as usize;
            config.intermediate = scaled.div_ceil(multiple).saturating_mul(multiple);
        }
    }
    Ok(())
}

fn constants(json: &Json, config: &mut Config) -> Result<(), Problem> {
    config.tied = json.flag("/tie_embedding")?.unwrap_or(config.tied);
    let numbers = |list: &Value| list.as_array()?.iter().map(Value::as_u64).collect();
    let attending: Option<Vec<u64>> = json.get("/full_attn_idxs", "a list of layers", numbers)?;
    let lacks_attention =
        |layer: &usize| attending.iter().any(|all| !all.contains(&(*layer as u64)));
    let by_type =
        listed(json, "/layer_types", config.layers, (json!("conv"), &[json!("full_attention")]))?;
    let layers = by_type.unwrap_or_else(|| (0..config.layers).filter(lacks_attention).collect());
    let plain = Recurrence::new(layers, json.optional_size("/conv_L_cache")?.unwrap_or(3));
    let bias = json.flag("/conv_bias")? == Some(true);
    config.extensions.recurrence =
        Some(Recurrence { conv_bias: bias, projection_bias: bias, ..plain });
    Ok(())
}

/// §X61: what this router adds to the sum of the chosen weights.
pub const FLOOR: f32 = 1e-6;

fn with_experts(json: &Json, config: &mut Config) -> Result<(), Problem> {
    let floor = (json.flag("/norm_topk_prob")? == Some(true)).then_some(FLOOR);
    let scale = json.float("/routed_scaling_factor")?.unwrap_or(1.0);
    let rule = Sigmoids { groups: 1, kept_groups: 1, floor, scale };
    let routing =
        Routing::Sigmoid { rule, is_biased: json.flag("/use_expert_bias")? == Some(true) };
    let (count, chosen) = (json.size("/num_experts")?, json.size("/num_experts_per_tok")?);
    let experts = Experts::new(count, chosen, json.size("/moe_intermediate_size")?, routing);
    let dense = json.optional_count("/num_dense_layers")?.unwrap_or(0).min(config.layers);
    config.extensions.experts = Some(Experts { dense: (0..dense).collect(), ..experts });
    constants(json, config)
}

fn pieces(wanted: &Wanted) -> Vec<Piece> {
    vec![wanted.renamed(match wanted.tensor {
        "model.norm" => "model.embedding_norm",
        "input_layernorm" => "operator_norm",
        "post_attention_layernorm" => "ffn_norm",
        "self_attn.q_norm" => "self_attn.q_layernorm",
        "self_attn.k_norm" => "self_attn.k_layernorm",
        "self_attn.o_proj" => "self_attn.out_proj",
        "conv.conv" => return vec![recurrent::piece(wanted, "conv", |_| wanted.as_named())],
        _ => {
            let layout =
                Layout { block: "feed_forward", choice: "expert_bias", names: NUMBERED, ..IN_MLP };
            return layout.pieces(wanted);
        }
    })]
}
