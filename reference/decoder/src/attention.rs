//! §9: attention over the cached positions.

use crate::float::Num;
use crate::{Config, Ops, Stage};

/// §3.5: one layer's rotated keys and its values, as `[kv_head][position][head_dim]`.
#[derive(Clone, Debug, Default)]
pub struct LayerCache {
    /// The keys of each KV head.
    pub keys: Vec<Vec<f32>>,
    /// The values of each KV head.
    pub values: Vec<Vec<f32>>,
}

impl LayerCache {
    /// Appends one position. §X15: one that leaves the window is forgotten.
    pub fn push(&mut self, config: &Config, layer: usize, k: &[f32], v: &[f32]) {
        for (heads, new) in [(&mut self.keys, k), (&mut self.values, v)] {
            heads.resize(config.kv_heads, Vec::new());
            for (head, new) in heads.iter_mut().zip(new.chunks(config.head_dim())) {
                head.extend_from_slice(new);
                head.drain(
                    ..head.len().saturating_sub(config.window(layer).saturating_mul(new.len())),
                );
            }
        }
    }
}

/// A [`Tap`](crate::Tap) at one layer and position.
pub type StageTap<'a> = dyn FnMut(Stage, &dyn Fn() -> Vec<f32>) -> Vec<f32> + 'a;

/// §9.1: neighbouring query heads share a KV head.
pub fn kv_head(config: &Config, head: usize) -> usize {
    head / (config.heads / config.kv_heads)
}

/// §9.2: one query head against each key. The dot is scaled, not the query.
pub fn scores(ops: &impl Ops, q: &[f32], keys: &[f32]) -> Vec<f32> {
    let scale = ops.rsqrt(q.len() as f32);
    keys.chunks(q.len().max(1)).map(|k| (ops.num(ops.dot(q, k)) * scale).get()).collect()
}

/// §9.3: each score less the maximum, through `exp`.
pub fn exponentials(ops: &impl Ops, scores: &[f32]) -> Vec<f32> {
    let max = scores.iter().fold(f32::NEG_INFINITY, |max, &s| if s > max { s } else { max });
    scores.iter().map(|&s| ops.exp((ops.num(s) - max).get())).collect()
}

/// §9.3: a true division for each weight.
pub fn softmax(ops: &impl Ops, scores: &[f32]) -> Vec<f32> {
    let exps = exponentials(ops, scores);
    let total = ops.sum(exps.iter().map(|&e| ops.num(e)));
    exps.iter().map(|&e| (ops.num(e) / total).get()).collect()
}

/// §9.4: a dot over the positions for each dimension, all advancing together.
pub fn mix(ops: &impl Ops, probs: &[f32], values: &[f32]) -> Vec<f32> {
    let mut out = vec![0.0; values.len() / probs.len().max(1)];
    for (&p, v) in probs.iter().zip(values.chunks(out.len().max(1))) {
        for (acc, &v) in out.iter_mut().zip(v) {
            *acc = (ops.num(*acc) + (ops.num(p) * v)).get();
        }
    }
    out
}

/// §9.2 to §9.4 for every query head.
pub fn attend(
    ops: &impl Ops,
    config: &Config,
    q: &[f32],
    cache: &LayerCache,
    stage: &mut StageTap,
) -> Vec<f32> {
    let per_head = |all: &[f32]| all.len() / config.heads;
    let kv_heads = || (0..config.heads).map(|head| ops.kv_head(config, head));

    let scores = stage(Stage::Scores, &|| {
        let heads = q.chunks(config.head_dim()).zip(kv_heads());
        heads.flat_map(|(q, kv)| ops.scores(q, &cache.keys[kv])).collect()
    });
    let probs = stage(Stage::Probs, &|| {
        scores.chunks(per_head(&scores)).flat_map(|s| ops.softmax(s)).collect()
    });
    stage(Stage::AttnOut, &|| {
        let heads = probs.chunks(per_head(&probs)).zip(kv_heads());
        heads.flat_map(|(p, kv)| ops.mix(p, &cache.values[kv])).collect()
    })
}
