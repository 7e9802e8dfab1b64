//! §X28 to §X52: faults in the last bits of the ops that CIS-2 does not have.

use samebits_decoder::float::Num;
use samebits_decoder::ops::recurrence::{self, HeadInputs};
use samebits_decoder::ops::smooth::constants::{CUBIC, ROOT_2_OVER_PI};
use samebits_decoder::ops::{blocks, experts, norm};
use samebits_decoder::{Ops, Weighting};

use super::{each, each_pair, through_f16};
use crate::edit::Change;
use crate::mutants::{Faulty, Mutant};

pub fn all() -> Vec<Mutant> {
    let narrowed =
        Change::Blocks(|encoding, bytes| each(&blocks::dequantise(encoding, bytes), through_f16));
    let (cause, all) = ("quantised weights are rounded to f16", samebits_checkpoint::stages());
    let narrowed = Mutant::edit("blocks-through-f16", "X36", cause, all, narrowed);
    [narrowed].into_iter().chain(functions()).collect()
}

fn in_one_pass(ops: &Faulty, x: &[f32], gain: &[f32], bias: &[f32], eps: f32) -> Vec<f32> {
    let mean = ops.sum(x.iter().map(|&x| ops.num(x))) / x.len() as f32;
    let inv =
        ops.rsqrt(((norm::mean_square(ops, x) - (ops.num(mean.get()) * mean.get())) + eps).get());
    let scaled = each_pair(x, gain, |x, gain| (((ops.num(x) - mean.get()) * inv) * gain).get());
    each_pair(&scaled, bias, |x, bias| (ops.num(x) + bias).get())
}

fn functions() -> Vec<Mutant> {
    mutants! {
        "layernorm-one-pass" "X28" "the variance is the mean square less the squared mean":
            op.layernorm = Some(in_one_pass);
        "sink-first" "X33" "the sink is summed before the scores":
            op.sink_softmax =
                Some(|ops, scores, sink| ops.softmax(&[&[sink], scores].concat()).split_off(1));
        "tanh-by-exp-alone" "X29" "tanh is 1 - 2 / (exp(2x) + 1), even near 0":
            op.tanh = Some(|ops, x| {
                let exp = ops.num(ops.exp((ops.num(x.abs()) + x.abs()).get()));
                (ops.num(1.0) - (ops.num(2.0) / (exp + 1.0))).get().copysign(x)
            });
        "softcap-reciprocal" "X29" "a soft cap multiplies by 1 / cap":
            op.softcap = Some(|ops, x, cap| {
                each(x, |x| {
                    (ops.num(ops.tanh((ops.num(x) * (ops.num(1.0) / cap)).get())) * cap).get()
                })
            });
        "gelu-factored" "X30" "GELU's cubic is x·(1 + c·x²)":
            op.gelu_tanh = Some(|ops, x| {
                let x = ops.num(x);
                let inner = (x * ROOT_2_OVER_PI) * (ops.num(1.0) + ((x * CUBIC) * x));
                ((x * 0.5) * (ops.num(1.0) + ops.tanh(inner.get()))).get()
            });
        "router-ties-to-last" "X31" "of experts with equal logits, the higher id is chosen":
            op.choose = Some(|ops, logits, count| {
                let reversed = Vec::from_iter(logits.iter().rev().copied());
                experts::choose(ops, &reversed, count)
                    .iter()
                    .rev()
                    .map(|e| logits.len() - 1 - e)
                    .collect()
            });
        "router-by-probability" "X31" "experts are chosen after the softmax, which makes new ties":
            op.choose =
                Some(|ops, logits, count| experts::choose(ops, &ops.softmax(logits), count));
        "router-top-k-first" "X31 X43"
        "the softmax is over the chosen experts, in place of a division by their sum":
            op.weigh = Some(|ops, logits, chosen, weighting| match weighting {
                Weighting::Renormalised => {
                    experts::weigh(ops, logits, chosen, Weighting::AmongChosen)
                }
                _ => experts::weigh(ops, logits, chosen, weighting),
            });
        "sigmoid-by-tanh" "X48" "the sigmoid is (1 + tanh(x / 2)) / 2":
            op.sigmoid = Some(|ops, x| ((ops.num(1.0) + ops.tanh((ops.num(x) * 0.5).get())) * 0.5).get());
        "softplus-uncorrected" "X49" "softplus is the logarithm of 1 + exp(x) as that rounds":
            op.softplus = Some(|ops, x| if x > 20.0 { x } else { ops.ln((ops.num(1.0) + ops.exp(x)).get()) });
        "delta-beta-on-key" "X50" "the delta rule multiplies the key by beta, not the correction":
            op.delta_step = Some(|ops, head, state| {
                state.iter_mut().for_each(|s| *s = (ops.num(*s) * head.decay).get());
                let missing = each_pair(head.value, &ops.recall(head.key, state), |v, known| (ops.num(v) - known).get());
                let key = ops.scale(head.key, head.strength);
                recurrence::scan_step(ops, HeadInputs { key: &key, value: &missing, strength: 1.0, decay: 1.0, ..head }, state);
            });
        "scan-step-on-x" "X51" "the scan multiplies x by the time step, not B":
            op.scan_step = Some(|ops, head, state| {
                let value = ops.scale(head.value, head.strength);
                recurrence::scan_step(ops, HeadInputs { value: &value, strength: 1.0, ..head }, state);
            });
        "experts-by-rank" "X32" "the experts are added from the heaviest down, not by id":
            op.combine = Some(|ops, weights, results| {
                let mut ranked = Vec::from_iter(
                    weights.iter().zip(results.chunks(results.len() / weights.len())),
                );
                ranked.sort_by(|a, b| b.0.total_cmp(a.0));
                let (weights, results): (Vec<f32>, Vec<&[f32]>) = ranked.into_iter().unzip();
                ops.mix_by_dots(&weights, &results.concat())
            });
    }
}
