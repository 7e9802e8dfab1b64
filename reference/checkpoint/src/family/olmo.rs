//! §X27 and §X62: OLMo 2 and 3.

use samebits_decoder::Stage::*;
use samebits_decoder::{Builder, Config, Node};

use super::keys::insist_on_silu;
use super::{Family, Has, LLAMA, Windows, rope};
use crate::error::Problem::{self, Unsupported};
use crate::json::Json;

pub const OLMO2: Family = Family { name: "olmo2", nodes, mlp_bias: Has::Never, eps: 1e-5, ..LLAMA };

pub const OLMO3: Family = Family {
    name: "olmo3",
    constants,
    windows: Windows::AllButEvery(|_| Ok(4)),
    has_local_rope: true,
    theta: THETA as f64,
    ..OLMO2
};

const THETA: f32 = 500_000.0;

fn constants(json: &Json, config: &mut Config) -> Result<(), Problem> {
    let theta = rope::local_theta(json)?;
    if config.extensions.windowed.is_empty() {
        return insist_on_silu(json, config);
    } else if theta.is_none() && config.theta != THETA {
        // transformers would give them the default, and other engines the other layers' theta.
        return Err(Unsupported("a rope_theta that is not given for sliding_attention too".into()));
    }
    config.extensions.local_theta = theta.or(Some(THETA));
    insist_on_silu(json, config)
}

fn nodes(config: &Config) -> Vec<Node> {
    Builder::model(config, |b, x| {
        let [q, k, v] = b.qkv(x);
        let q = b.norm(QNorm, q, "self_attn.q_norm", config.q_dim());
        let k = b.norm(KNorm, k, "self_attn.k_norm", config.kv_dim());
        let attended = b.attention(q, k, v);
        let normed = b.norm(PostAttnNorm, attended, "post_attention_layernorm", config.hidden);
        let x = b.residual(ResidAttn, x, normed);

        let fed = b.feed_forward(x);
        let normed = b.norm(PostMlpNorm, fed, "post_feedforward_layernorm", config.hidden);
        b.residual(ResidMlp, x, normed)
    })
}
