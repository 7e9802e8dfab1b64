//! §X38: GPT-2.

use samebits_decoder::Stage::*;
use samebits_decoder::{Builder, Config, Node};
use serde_json::json;

use super::keys::gelu;
use super::{Family, Has, LLAMA};
use crate::error::Problem;
use crate::json::Json;
use crate::piece::{Piece, Wanted};

pub const GPT2: Family = Family {
    name: "gpt2",
    nodes,
    sizes,
    constants,
    pieces,
    qkv_bias: Has::Always,
    o_bias: Has::Always,
    mlp_bias: Has::Always,
    eps: 1e-5,
    tied: true,
    ..LLAMA
};

fn nodes(config: &Config) -> Vec<Node> {
    let (mut b, x) = Builder::embed(config);
    let x = b.add_position(x, "model.embed_positions");
    let x = b.layers(x, |b, x| {
        let normed = b.layer_norm(Ln1, x, "input_layernorm");
        let [q, k, v] = b.qkv(normed);
        let attended = b.attention(q, k, v);
        let x = b.residual(ResidAttn, x, attended);

        let normed = b.layer_norm(Ln2, x, "post_attention_layernorm");
        let up = b.project(UpProj, normed, "mlp.up_proj", config.intermediate, true);
        let act = b.activate(MlpAct, &[up]);
        let down = b.project(DownProj, act, "mlp.down_proj", config.hidden, true);
        b.residual(ResidMlp, x, down)
    });
    let normed = b.layer_norm(FinalNorm, x, "model.norm");
    b.head(normed)
}

fn sizes(json: &Json, family: &Family, config: &mut Config) -> Result<(), Problem> {
    // transformers would let Llama's name for a size overrule this family's.
    let size = |key, alias| {
        let size = json.size(key)?;
        json.insist(alias, &json!(size)).map(|()| size)
    };
    config.hidden = size("/n_embd", "/hidden_size")?;
    config.layers = size("/n_layer", "/num_hidden_layers")?;
    config.heads = size("/n_head", "/num_attention_heads")?;
    config.context = size("/n_positions", "/max_position_embeddings")?;
    config.intermediate =
        json.optional_size("/n_inner")?.unwrap_or(config.hidden.saturating_mul(4));
    (config.kv_heads, config.vocab) = (config.heads, json.size("/vocab_size")?);
    config.eps = json.float("/layer_norm_epsilon")?.unwrap_or(family.eps as f32);
    (config.theta, config.extensions.rotary_dim) = (family.theta as f32, Some(0));
    Ok(())
}

fn constants(json: &Json, config: &mut Config) -> Result<(), Problem> {
    config.extensions.activation = gelu(json, "/activation_function")?;
    config.extensions.score_scale =
        (json.flag("/scale_attn_weights")? == Some(false)).then_some(1.0);
    json.insist("/scale_attn_by_inverse_layer_idx", &json!(false))?;
    json.insist("/add_cross_attention", &json!(false))
}

fn pieces(wanted: &Wanted) -> Vec<Piece> {
    // The first checkpoints were saved without the head, and so without this.
    let model = if wanted.is_stored("wte.weight") { "" } else { "transformer." };
    let named = |name: &str| match wanted.layer {
        Some(layer) => wanted.whole(format!("{model}h.{layer}.{name}")),
        None => wanted.whole(format!("{model}{name}")),
    };
    vec![match wanted.tensor {
        "model.embed_tokens" => named("wte"),
        "model.embed_positions" => named("wpe"),
        "model.norm" => named("ln_f"),
        "input_layernorm" => named("ln_1"),
        "post_attention_layernorm" => named("ln_2"),
        "self_attn.o_proj" => named("attn.c_proj").transposed(),
        "mlp.up_proj" => named("mlp.c_fc").transposed(),
        "mlp.down_proj" => named("mlp.c_proj").transposed(),
        "lm_head" => wanted.as_named(),
        _ => wanted.of_fused(named("attn.c_attn")).transposed(),
    }]
}
