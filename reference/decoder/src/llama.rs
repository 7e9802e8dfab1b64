//! CIS-2's own family, as a list of nodes.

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
    Builder::pre_norm(config, |b, normed| {
        let [q, k, v] = b.normed_qkv(normed);
        b.attention(q, k, v)
    })
}
