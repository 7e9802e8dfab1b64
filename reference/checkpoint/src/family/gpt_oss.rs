//! §X45: gpt-oss.

use samebits_decoder::ops::mlp::ClampedGlu;
use samebits_decoder::{Activation, Config, Stretch, Weighting, Yarn};
use serde_json::json;

use super::rope::yarn_gain;
use super::{Family, Has, LLAMA, Windows, experts};
use crate::error::Problem;
use crate::json::Json;
use crate::piece::{Piece, Wanted};

pub const GPT_OSS: Family = Family {
    name: "gpt_oss",
    constants,
    pieces,
    qkv_bias: Has::Unless("/attention_bias"),
    o_bias: Has::Unless("/attention_bias"),
    mlp_bias: Has::Always,
    windows: Windows::AllButEvery(|_| Ok(2)),
    context: 131_072,
    takes_mxfp4: true,
    head_dim: Some(64),
    window: Some(128),
    eps: 1e-5,
    theta: 150_000.0,
    ..LLAMA
};

pub const GLU: ClampedGlu = ClampedGlu { limit: 7.0, slope: 1.702 };
const YARN: Yarn =
    Yarn { factor: 32.0, original: 4096.0, beta_fast: 32.0, beta_slow: 1.0, truncates: false };

fn constants(json: &Json, config: &mut Config) -> Result<(), Problem> {
    config.extensions.experts = Some(experts::read(json, config, Weighting::AmongChosen)?);
    let more = &mut config.extensions;
    more.sinks = true;
    more.activation = Activation::Clamped(ClampedGlu {
        limit: json.float("/swiglu_limit")?.unwrap_or(GLU.limit),
        slope: json.float("/swiglu_alpha")?.unwrap_or(GLU.slope),
    });
    let old = json.at("/rope_scaling").filter(|it| **it != json!({}));
    if old.or(json.at("/rope_parameters")).is_none() {
        (more.stretch, more.rope_gain) =
            (Some(Stretch::Yarn(YARN)), Some(yarn_gain(YARN.factor, 1.0)));
    }
    Ok(())
}

fn pieces(wanted: &Wanted) -> Vec<Piece> {
    let (name, first) = match wanted.tensor {
        "mlp.experts.gate_proj" => ("gate_up_proj", Some(0)),
        "mlp.experts.up_proj" => ("gate_up_proj", Some(1)),
        "mlp.experts.down_proj" => ("down_proj", None),
        _ => return vec![wanted.as_named()],
    };
    let name = format!("model.layers.{}.mlp.experts.{name}", wanted.layer.unwrap_or(0));
    let mut piece = wanted.as_named();
    if let Some(first) = first {
        piece = piece.every(first, 1, 2);
    }
    let blocks = format!("{name}_blocks");
    vec![match wanted.part {
        "bias" => Piece { tensor: format!("{name}_bias"), ..piece },
        _ if wanted.is_stored(&blocks) => Piece { tensor: blocks, ..piece },
        _ => Piece { tensor: name, ..piece }.transposed(),
    }]
}
