//! §X40 and §X41: Gemma 2 and 3.

use samebits_decoder::Stage::*;
use samebits_decoder::{Builder, Config, Node, Ops, Spec};
use serde_json::{Value, json};

use super::keys::gelu;
use super::{Family, Has, LLAMA, Windows, rope};
use crate::error::Problem;
use crate::json::Json;
use crate::piece::{Form, Piece};

pub const GEMMA2: Family = Family {
    name: "gemma2",
    nodes,
    constants: gemma2,
    pieces: |wanted| {
        let form = if wanted.tensor.ends_with("norm") { Form::LessOne } else { Form::Itself };
        vec![Piece { form, ..wanted.as_named() }]
    },
    mlp_bias: Has::Never,
    windows: Windows::AllButEvery(|_| Ok(2)),
    context: 8192,
    head_dim: Some(256),
    tied: true,
    ..LLAMA
};

pub const GEMMA3: Family = Family {
    name: "gemma3_text",
    constants: gemma3,
    qk_norm: true,
    windows: Windows::AllButEvery(period),
    context: 131_072,
    has_local_rope: true,
    theta: 1_000_000.0,
    // The multimodal checkpoints leave these out.
    defaults: r#"{"num_attention_heads": 8, "num_key_value_heads": 4, "vocab_size": 262208}"#,
    ..GEMMA2
};

fn nodes(config: &Config) -> Vec<Node> {
    Builder::model(config, |b, x| {
        let normed = b.norm(Ln1, x, "input_layernorm", config.hidden);
        let [q, k, v] = b.normed_qkv(normed);
        let attended = b.attention(q, k, v);
        let normed = b.norm(PostAttnNorm, attended, "post_attention_layernorm", config.hidden);
        let x = b.residual(ResidAttn, x, normed);

        let normed = b.norm(Ln2, x, "pre_feedforward_layernorm", config.hidden);
        let fed = b.feed_forward(normed);
        let normed = b.norm(PostMlpNorm, fed, "post_feedforward_layernorm", config.hidden);
        b.residual(ResidMlp, x, normed)
    })
}

/// Scales the embedding by √hidden, and the scores by 1/√`scalar`.
pub fn set_scales(config: &mut Config, scalar: f32) {
    config.extensions.embed_scale = Some((config.hidden as f32).sqrt());
    config.extensions.score_scale =
        (scalar != config.head_dim() as f32).then(|| Spec.rsqrt(scalar));
}

fn both(json: &Json, config: &mut Config) -> Result<(), Problem> {
    set_scales(config, json.float("/query_pre_attn_scalar")?.unwrap_or(256.0));
    config.extensions.activation = gelu(json, "/hidden_activation")?;
    json.insist("/use_bidirectional_attention", &json!(false))
}

fn gemma2(json: &Json, config: &mut Config) -> Result<(), Problem> {
    // Here null differs from absent.
    let cap = |key, default| {
        Ok::<_, Problem>(json.float(key)?.or(json.root.pointer(key).is_none().then_some(default)))
    };
    config.extensions.score_cap = cap("/attn_logit_softcapping", 50.0)?;
    config.extensions.logit_cap = cap("/final_logit_softcapping", 30.0)?;
    both(json, config)
}

fn period(json: &Json) -> Result<usize, Problem> {
    // transformers saves this beside `layer_types`, and never reads it.
    json.at("/_sliding_window_pattern");
    Ok(json.optional_size("/sliding_window_pattern")?.unwrap_or(6))
}

fn gemma3(json: &Json, config: &mut Config) -> Result<(), Problem> {
    let theta = rope::local_theta(json)?.or(json.float("/rope_local_base_freq")?);
    let more = &mut config.extensions;
    more.local_theta = (!more.windowed.is_empty()).then_some(theta.unwrap_or(10_000.0));
    more.logit_cap = json.float("/final_logit_softcapping")?;
    json.insist("/attn_logit_softcapping", &Value::Null)?;
    both(json, config)
}
