//! Sizes of weights that are out of the ordinary.

use super::Recipe;
use super::weights::{MEAN_OF_EMBEDDINGS, kind};

/// Kinds of tensor, each with a power of two. A second one may undo the first, so that only what lies
/// between them is out of the ordinary.
pub type Magnitude = &'static [(&'static str, i32)];

pub const IN_ATTENTION: &[Magnitude] = &[
    &[(V, 18), (O, -18)],
    &[(V, -26), (O, 26)],
    &[(Q, 2)],
    &[(Q, 6)],
    &[(Q, 9), (K, 9)],
    &[(Q, -12), (K, -12)],
    &[(Q, -17), (K, 17)],
    &[(Q, 17), (K, -17)],
    &[("self_attn.sinks", 2)],
];
pub const ELSEWHERE: &[Magnitude] = &[
    &[(EMBED, -6), (O, -6), (DOWN, -6)],
    &[(EMBED, -10), (O, -10), (DOWN, -10)],
    &[(EMBED, 4)],
    &[(MEAN_OF_EMBEDDINGS, 4)],
    &[(EMBED, 12), (O, 9), (DOWN, 9)],
    &[(EMBED, 22), (O, 19), (DOWN, 19)],
    &[(O, 4)],
    &[(O, 18)],
    &[(DOWN, 18)],
    &[(GATE, 3), (UP, 3), (DOWN, -6)],
    &[(GATE, 7), (DOWN, -7)],
    &[(GATE, 9), (UP, 9), (DOWN, -18)],
    &[("mlp.router.weight", 3)],
    &[("lm_head.weight", 5)],
    &[("model.norm.weight", 17)],
];
/// A family is dealt those whose first kind it has.
const IN_SOME_FAMILIES: &[Magnitude] = &[
    &[("linear_attn.rate.gain", -5)],
    &[("linear_attn.rate.gain", 5)],
    &[("linear_attn.dt.bias", 2), ("linear_attn.rate.gain", 8)],
    &[("linear_attn.in_proj_a.weight", 5)],
    &[("linear_attn.in_proj_b.weight", 3)],
    &[("linear_attn.in_proj_qkv.weight", -9), ("linear_attn.out_proj.weight", 2)],
    &[("mamba.rate.gain", -5)],
    &[("mamba.rate.gain", 5)],
    &[("mamba.skip.weight", -8)],
    &[("mamba.dt.bias", 2), ("mamba.skip.weight", -14), ("mamba.out_proj.weight", 3)],
    &[("mamba.in_proj.weight", 3)],
    &[("self_attn.kv_a_proj.weight", -8)],
    &[("self_attn.kv_a_proj.weight", -4), ("self_attn.q_a_proj.weight", -8)],
    &[("mlp.choice.bias", 3)],
];
/// Attention over many keys averages to nearly nothing, unless it is sharp and loud.
pub const FOR_MANY_KEYS: Magnitude = &[(Q, 1), (O, 2)];
const EMBED: &str = "model.embed_tokens.weight";
const Q: &str = "self_attn.q_proj.weight";
const K: &str = "self_attn.k_proj.weight";
const V: &str = "self_attn.v_proj.weight";
const O: &str = "self_attn.o_proj.weight";
const GATE: &str = "mlp.gate_proj.weight";
const UP: &str = "mlp.up_proj.weight";
const DOWN: &str = "mlp.down_proj.weight";

impl Recipe {
    /// Those that only some families can have, and it can.
    pub(super) fn own_magnitudes(&self) -> Vec<Magnitude> {
        let graph = self.graph();
        let kinds = Vec::from_iter(graph.iter().flat_map(|it| it.weights()).map(kind));
        IN_SOME_FAMILIES
            .iter()
            .copied()
            .filter(|it| kinds.iter().any(|kind| kind == it[0].0))
            .collect()
    }
}
