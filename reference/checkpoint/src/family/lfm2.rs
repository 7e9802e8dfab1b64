//! §X47: LFM2, most of whose layers have a gated convolution in place of attention.

use samebits_decoder::Stage::*;
use samebits_decoder::ops::conv::ShortConv;
use samebits_decoder::ops::wiring::Multiply;
use samebits_decoder::{Builder, Config, Node, Slot, own_stages};
use serde_json::{Value, json};

use super::keys::listed;
use super::{Family, UNBIASED, keys};
use crate::error::Problem;
use crate::json::Json;
use crate::piece::{Piece, Wanted};

pub const LFM2: Family = Family {
    name: "lfm2",
    nodes,
    stages: STAGES,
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

own_stages!(STAGES, after Ln1, "X47":
    CONV_IN = "conv_in", CONV_B = "conv_b", CONV_C = "conv_c", CONV_X = "conv_x",
    CONV_BX = "conv_bx", CONV = "conv", CONV_GATED = "conv_gated", CONV_OUT = "conv_out",
);

// Its own constants.
const CONV_LAYERS: &str = "conv_layers";
const TAPS: &str = "conv_taps";
const HAS_BIASES: &str = "conv_has_biases";

fn nodes(config: &Config) -> Vec<Node> {
    Builder::model(config, |b, x| {
        let normed = b.norm(Ln1, x, "input_layernorm", config.hidden);
        let mixed = if config.extensions.own[CONV_LAYERS].contains(&b.layer()) {
            convolution(b, config, normed)
        } else {
            let [q, k, v] = b.qkv(normed);
            let q = b.norm(QNorm, q, "self_attn.q_norm", config.head_dim());
            let k = b.norm(KNorm, k, "self_attn.k_norm", config.head_dim());
            b.attention(q, k, v)
        };
        let x = b.residual(ResidAttn, x, mixed);

        let normed = b.norm(Ln2, x, "post_attention_layernorm", config.hidden);
        let fed = b.feed_forward(normed);
        b.residual(ResidMlp, x, fed)
    })
}

fn convolution(b: &mut Builder, config: &Config, normed: Slot) -> Slot {
    let (channels, own) = (config.hidden, &config.extensions.own);
    let (taps, bias) = (own[TAPS][0], own[HAS_BIASES] == [1]);
    let all = b.project(CONV_IN, normed, "conv.in_proj", channels.saturating_mul(3), bias);
    let [gate_b, gate_c, x] = b.split([CONV_B, CONV_C, CONV_X], all);
    let bx = b.node(CONV_BX, Multiply, &[gate_b, x], Vec::new());
    let mut weights = vec![b.weight("conv.conv", "weight", &[channels, taps])];
    weights.extend(bias.then(|| b.weight("conv.conv", "bias", &[channels])));
    let convolved = b.node(CONV, ShortConv { channels, taps }, &[bx], weights);
    let gated = b.node(CONV_GATED, Multiply, &[gate_c, convolved], Vec::new());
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
    config.extensions.own.extend([
        (
            CONV_LAYERS,
            by_type.unwrap_or_else(|| (0..config.layers).filter(lacks_attention).collect()),
        ),
        (TAPS, vec![json.optional_size("/conv_L_cache")?.unwrap_or(3)]),
        (HAS_BIASES, vec![usize::from(json.flag("/conv_bias")? == Some(true))]),
    ]);
    Ok(())
}

fn pieces(wanted: &Wanted) -> Vec<Piece> {
    let mut piece = wanted.renamed(match wanted.tensor {
        "model.norm" => "model.embedding_norm",
        "input_layernorm" => "operator_norm",
        "post_attention_layernorm" => "ffn_norm",
        "self_attn.q_norm" => "self_attn.q_layernorm",
        "self_attn.k_norm" => "self_attn.k_layernorm",
        "self_attn.o_proj" => "self_attn.out_proj",
        "mlp.gate_proj" => "feed_forward.w1",
        "mlp.up_proj" => "feed_forward.w3",
        "mlp.down_proj" => "feed_forward.w2",
        other => other,
    });
    // A convolution's weights have a dimension for its inputs, of which each channel has one.
    if (wanted.tensor, wanted.part) == ("conv.conv", "weight") {
        piece.shape.insert(1, 1);
    }
    vec![piece]
}
