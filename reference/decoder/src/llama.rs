//! CIS-2's own family, as a list of nodes.

use crate::Stage::*;
use crate::{Builder, Config, Node};

/// §8 to §11, with the extensions that `config` turns on. Most other families are this too.
///
/// ```
/// use samebits_decoder::{Config, Graph, llama};
///
/// let mut config = Config::default();
/// (config.hidden, config.intermediate, config.layers, config.vocab) = (8, 16, 1, 10);
/// (config.heads, config.kv_heads, config.context, config.theta) = (2, 1, 32, 1e4);
/// let graph = Graph::new(config, llama)?;
/// let k = &graph.nodes()[3];
/// assert_eq!((k.stage.name(), k.op.name()), ("k_proj", "matvec"));
/// assert_eq!(k.weights[0].name, "model.layers.0.self_attn.k_proj.weight");
/// assert_eq!(k.weights[0].shape, [4, 8]);
/// # Ok::<(), samebits_decoder::Error>(())
/// ```
pub fn llama(config: &Config) -> Vec<Node> {
    Builder::model(config, |b, x| {
        let normed = b.norm(Ln1, x, "input_layernorm", config.hidden);
        let [mut q, mut k, v] = b.qkv(normed);
        // §X13
        if config.extensions.qk_norm {
            q = b.norm(QNorm, q, "self_attn.q_norm", config.head_dim());
            k = b.norm(KNorm, k, "self_attn.k_norm", config.head_dim());
        }
        let attended = b.attention(q, k, v);
        let x = b.residual(ResidAttn, x, attended);

        let normed = b.norm(Ln2, x, "post_attention_layernorm", config.hidden);
        let fed = b.feed_forward(normed);
        b.residual(ResidMlp, x, fed)
    })
}
