//! Faults in §9.1 to §9.4, and in the cache that they read.

use samebits_decoder::Ops;
use samebits_decoder::Place;
use samebits_decoder::Stage::{KProj, KRope, QProj, QRope, VProj};
use samebits_decoder::float::Num;
use samebits_decoder::ops::attention;

use super::{each, through_bf16, through_f16};
use crate::mutants::rewrite::drop_biases;
use crate::mutants::{Faulty, Mutant, Reach};

fn dots(ops: &Faulty, q: &[f32], keys: &[f32]) -> Vec<f32> {
    keys.chunks(q.len()).map(|k| ops.dot(q, k)).collect()
}

fn total(ops: &Faulty, terms: &[f32]) -> f32 {
    ops.sum(terms.iter().map(|&term| ops.num(term))).get()
}

fn divided(ops: &Faulty, values: &[f32], by: f32) -> Vec<f32> {
    each(values, |value| (ops.num(value) / by).get())
}

fn online_softmax(ops: &Faulty, scores: &[f32], values: &[f32]) -> Vec<f32> {
    let mut out = vec![0.0; values.len() / scores.len()];
    let (mut max, mut sum) = (f32::NEG_INFINITY, 0.0);
    for (&score, value) in scores.iter().zip(values.chunks(out.len())) {
        let new_max = max.max(score);
        let [shrink, weight] = [max, score].map(|s| ops.exp((ops.num(s) - new_max).get()));
        let update = |acc: f32, v: f32| ((ops.num(acc) * shrink) + (ops.num(weight) * v)).get();
        out.iter_mut().zip(value).for_each(|(acc, &v)| *acc = update(*acc, v));
        (max, sum) = (new_max, update(sum, 1.0));
    }
    divided(ops, &out, sum)
}

pub fn all() -> Vec<Mutant> {
    vec![
        Mutant::new("cache-f16", "3.5", "the KV cache holds f16", |f| {
            f.op.scores = Some(|ops, q, keys| attention::scores(ops, q, &each(keys, through_f16)));
            f.op.mix =
                Some(|ops, probs, values| ops.mix_by_dots(probs, &each(values, through_f16)));
        }),
        Mutant::new("cache-bf16", "3.5", "the KV cache holds bf16", |f| {
            f.op.scores = Some(|ops, q, keys| attention::scores(ops, q, &each(keys, through_bf16)));
            f.op.mix =
                Some(|ops, probs, values| ops.mix_by_dots(probs, &each(values, through_bf16)));
        }),
        Mutant::new("gqa-tiled", "9.1", "query head h reads KV head h mod kv_heads", |f| {
            f.op.kv_head = Some(|_, config, head| head % config.kv_heads);
        }),
        Mutant::new("gqa-wrong-divisor", "9.1", "query head h reads KV head h / kv_heads", |f| {
            f.op.kv_head = Some(|_, config, head| head / config.kv_heads % config.kv_heads);
        }),
        Mutant::new("bias-dropped", "9.1", "the bias is not added", |f| {
            f.transforms.push(|model| drop_biases(model, &[QProj, KProj, VProj]));
        }),
        Mutant::new("bias-after-rope", "9.1", "the bias is added after the rotation", |f| {
            f.transforms.push(|model| drop_biases(model, &[QProj, KProj]));
            f.op.stage = Some(|ops, place, values| {
                let projection = match place.stage() {
                    QRope => QProj,
                    KRope => KProj,
                    _ => return values,
                };
                let place = Place::new(0, place.layer().unwrap_or(0), projection);
                let bias = ops.original.as_ref().and_then(|it| it.vector(it.graph().node(place)?));
                bias.map(|bias| ops.residual(&values, bias)).unwrap_or(values)
            });
        }),
        Mutant::new("scale-before-dot", "9.2 1.5", "q is scaled before the dot", |f| {
            f.op.scores = Some(|ops, q, keys| {
                let scale = ops.rsqrt(q.len() as f32);
                dots(ops, &each(q, |q| (ops.num(q) * scale).get()), keys)
            });
        }),
        Mutant::new("scale-by-division", "9.2", "scores are divided by sqrt(head_dim)", |f| {
            f.op.scores =
                Some(|ops, q, keys| divided(ops, &dots(ops, q, keys), (q.len() as f32).sqrt()));
        }),
        Mutant::new("scale-missing", "9.2", "scores are not scaled", |f| f.op.scores = Some(dots)),
        Mutant::new("softmax-reciprocal", "9.3 1.6", "softmax multiplies by 1 / sum", |f| {
            f.op.softmax = Some(|ops, scores| {
                attention::softmax(&ops.with(|f| f.mode.reciprocal = true), scores)
            });
        })
        .reach(Reach::Instance("reciprocal")),
        Mutant::new("softmax-no-max", "9.3", "softmax does not subtract the maximum", |f| {
            f.op.softmax = Some(|ops, scores| {
                let exps = each(scores, |score| ops.exp(score));
                divided(ops, &exps, total(ops, &exps))
            });
        }),
        Mutant::new("softmax-online", "9.3 9.4", "online softmax, as in flash attention", |f| {
            f.fused_attention = Some(online_softmax);
        }),
        Mutant::new(
            "softmax-divides-last",
            "9.4 9.3",
            "the division by the sum comes after the mix",
            |f| {
                f.fused_attention = Some(|ops, scores, values| {
                    let exps = attention::exponentials(ops, scores);
                    divided(ops, &ops.unfused_mix(&exps, values), total(ops, &exps))
                });
            },
        ),
        Mutant::new("mix-skips-small-weights", "9.4", "weights below 1e-6 are skipped", |f| {
            f.op.mix = Some(|ops, probs, values| {
                ops.mix_by_dots(&each(probs, |p| if p < 1e-6 { 0.0 } else { p }), values)
            });
        }),
    ]
}
