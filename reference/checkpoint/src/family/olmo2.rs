//! §X27: OLMo 2.

use samebits_decoder::Stage::*;
use samebits_decoder::{Builder, Config, Node};

use super::{Family, Has, LLAMA};

pub const OLMO2: Family = Family { name: "olmo2", nodes, mlp_bias: Has::Never, eps: 1e-5, ..LLAMA };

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
