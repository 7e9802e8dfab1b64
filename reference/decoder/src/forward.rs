//! §8 to §11: CIS-2's forward pass for one token, written out to be read beside the spec.
//!
//! The engines run the same pass from the list of nodes in `llama.rs`. This copy shares none of
//! that wiring, and the test in `forward/tests.rs` holds the interpreter to it at every stage.

mod tests;

use std::collections::HashMap;

use crate::Stage::{self, *};
use crate::ops::{Linear, Matrix};
use crate::{Config, Ops, Place, Spec};

/// §2.5: the tensors, by name.
#[derive(Default)]
struct Weights {
    matrices: HashMap<String, Matrix>,
    vectors: HashMap<String, Vec<f32>>,
}

impl Weights {
    fn gain(&self, name: &str) -> &[f32] {
        &self.vectors[&format!("{name}.weight")]
    }

    fn linear(&self, name: &str) -> Linear<'_> {
        let bias = self.vectors.get(&format!("{name}.bias")).map(Vec::as_slice);
        Linear { weight: &self.matrices[&format!("{name}.weight")], bias }
    }
}

/// §3.5: one KV head's rotated keys and its values, each as `[position][head_dim]`.
#[derive(Clone, Default)]
struct KvHead {
    keys: Vec<f32>,
    values: Vec<f32>,
}

/// Feeds `token` at `position`, and returns its logits. `cache` is `[layer][kv_head]`, and `record`
/// sees each stage.
fn forward(
    (config, weights): (&Config, &Weights),
    cache: &mut [Vec<KvHead>],
    (token, position): (u32, usize),
    record: &mut dyn FnMut(Place, &[f32]),
) -> Vec<f32> {
    let (head_dim, eps) = (config.hidden / config.heads, config.eps);
    let inv_freq = Spec.inv_freq(head_dim, config.theta);
    let mut stage_in = |layer: usize, stage: Stage, values: Vec<f32>| {
        record(Place::new(position, layer, stage), &values);
        values
    };

    // §4: the token's row starts the residual stream, [hidden].
    let embeddings = weights.linear("model.embed_tokens");
    let mut x = stage_in(0, Embed, embeddings.weight.row(&Spec, token as usize));

    for (n, kv_heads) in cache.iter_mut().enumerate() {
        let mut stage = |stage, values| stage_in(n, stage, values);
        let gain = |name| weights.gain(&format!("model.layers.{n}.{name}"));
        let linear = |name| weights.linear(&format!("model.layers.{n}.{name}"));

        // §9.1: q is [heads, head_dim]; k and v are [kv_heads, head_dim].
        let normed = stage(Ln1, Spec.rmsnorm(&x, gain("input_layernorm"), eps));
        let q = stage(QProj, Spec.project(&linear("self_attn.q_proj"), &normed));
        let k = stage(KProj, Spec.project(&linear("self_attn.k_proj"), &normed));
        let v = stage(VProj, Spec.project(&linear("self_attn.v_proj"), &normed));

        // §7.4: q and k turn with the position. §3.5: k and v join the cache.
        let q = stage(QRope, Spec.rope(&q, &inv_freq, position));
        let k = stage(KRope, Spec.rope(&k, &inv_freq, position));
        for (head, (k, v)) in kv_heads.iter_mut().zip(k.chunks(head_dim).zip(v.chunks(head_dim))) {
            head.keys.extend(k);
            head.values.extend(v);
        }

        // §9.2 to §9.4: each query head attends to this position and those before it.
        let (mut scores, mut probs, mut attended) = (Vec::new(), Vec::new(), Vec::new());
        for (head, q) in q.chunks(head_dim).enumerate() {
            let KvHead { keys, values } = &kv_heads[head / (config.heads / config.kv_heads)];
            let s = Spec.scores(q, keys);
            let p = Spec.softmax(&s);
            attended.extend(Spec.mix(&p, values));
            scores.extend(s);
            probs.extend(p);
        }
        stage(Scores, scores);
        stage(Probs, probs);
        let attended = stage(AttnOut, attended);

        // §9.5
        let o = stage(OProj, Spec.project(&linear("self_attn.o_proj"), &attended));
        x = stage(ResidAttn, Spec.residual(&x, &o));

        // §10: gate, up and act are [intermediate].
        let normed = stage(Ln2, Spec.rmsnorm(&x, gain("post_attention_layernorm"), eps));
        let gate = stage(GateProj, Spec.project(&linear("mlp.gate_proj"), &normed));
        let up = stage(UpProj, Spec.project(&linear("mlp.up_proj"), &normed));
        let act = stage(MlpAct, Spec.swiglu(&gate, &up));
        let down = stage(DownProj, Spec.project(&linear("mlp.down_proj"), &act));
        x = stage(ResidMlp, Spec.residual(&x, &down));
    }

    // §11.1: logits are [vocab].
    let normed = stage_in(0, FinalNorm, Spec.rmsnorm(&x, weights.gain("model.norm"), eps));
    let head = if config.tied { embeddings } else { weights.linear("lm_head") };
    stage_in(0, Logits, Spec.project(&head, &normed))
}
