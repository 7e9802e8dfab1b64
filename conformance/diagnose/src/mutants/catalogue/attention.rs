//! Faults in the last bits of §9.2 to §9.4.

use samebits_decoder::Ops;
use samebits_decoder::float::Num;
use samebits_decoder::ops::attention;

use super::each;
use crate::edit::Arithmetic;
use crate::mutants::{Faulty, Mutant, Reach};

fn dots(ops: &Faulty, q: &[f32], keys: &[f32]) -> Vec<f32> {
    keys.chunks(q.len()).map(|k| ops.dot(q, k)).collect()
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
    mutants! {
        "scale-before-dot" "9.2 1.5" "q is scaled before the dot":
            op.scores = Some(|ops, q, keys| {
                let scale = ops.rsqrt(q.len() as f32);
                dots(ops, &each(q, |q| (ops.num(q) * scale).get()), keys)
            });
        "scale-by-division" "9.2" "scores are divided by sqrt(head_dim)":
            op.scores =
                Some(|ops, q, keys| divided(ops, &dots(ops, q, keys), (q.len() as f32).sqrt()));
        "softmax-reciprocal" "9.3 1.6" "softmax multiplies by 1 / sum"
        .reach(Reach::Instance("reciprocal")):
            op.softmax = Some(|ops, scores| {
                attention::softmax(&ops.with(|f| f.mode.reciprocal = true), scores)
            });
        "softmax-online" "9.3 9.4" "online softmax, as in flash attention":
            fused_attention = Some(online_softmax);
        "softmax-divides-last" "9.4 9.3" "the division by the sum comes after the mix":
            fused_attention = Some(|ops, scores, values| {
                let exps = attention::exponentials(ops, scores);
                divided(ops, &ops.unfused_mix(&exps, values), ops.total(&exps))
            });
        "mix-skips-small-weights" "9.4" "weights below 1e-6 are skipped":
            op.mix = Some(|ops, probs, values| {
                ops.mix_by_dots(&each(probs, |p| if p < 1e-6 { 0.0 } else { p }), values)
            });
    }
}
