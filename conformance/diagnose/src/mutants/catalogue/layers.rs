//! Faults in the last bits of a projection, a norm or the activation, and in argmax.

use samebits_decoder::Ops;
use samebits_decoder::float::Num;
use samebits_decoder::ops::{head, norm, reduce};

use super::{each, each_pair, through_bf16};
use crate::mutants::{Mutant, Reach};

pub fn all() -> Vec<Mutant> {
    mutants! {
        "activations-bf16" "5.2" "the input of each projection is rounded to bf16":
            op.row =
                Some(|ops, linear, row, x| reduce::row(ops, linear, row, &each(x, through_bf16)));
        "rmsnorm-gain-first" "8 1.5" "x * (inv * gain), not (x * inv) * gain":
            op.rmsnorm = Some(|ops, x, gain, eps| {
                let inv = ops.rsqrt((norm::mean_square(ops, x) + eps).get());
                each_pair(x, gain, |x, gain| (ops.num(x) * (ops.num(inv) * gain)).get())
            });
        "rmsnorm-scale-last" "8 1.5" "(x * gain) * inv, not (x * inv) * gain":
            op.rmsnorm = Some(|ops, x, gain, eps| {
                let inv = ops.rsqrt((norm::mean_square(ops, x) + eps).get());
                each_pair(x, gain, |x, gain| ((ops.num(x) * gain) * inv).get())
            });
        "rmsnorm-divides" "8" "x is divided by the root, not multiplied by rsqrt":
            op.rmsnorm = Some(|ops, x, gain, eps| {
                let root = (norm::mean_square(ops, x) + eps).sqrt();
                each_pair(x, gain, |x, gain| ((ops.num(x) / root) * gain).get())
            });
        "rmsnorm-mean-reciprocal" "8 1.6" "the mean is sum * (1 / n)"
        .reach(Reach::Instance("reciprocal")):
            op.rmsnorm = Some(|ops, x, gain, eps| {
                norm::rmsnorm(&ops.with(|f| f.mode.reciprocal = true), x, gain, eps)
            });
        "swiglu-product-first" "10 1.5" "(gate * up) / (1 + exp(-gate))":
            op.swiglu = Some(|ops, gate, up| {
                each_pair(gate, up, |gate, up| {
                    ((ops.num(gate) * up) / (ops.num(1.0) + ops.exp(-gate))).get()
                })
            });
        "argmax-last-tie" "11.2" "argmax takes the last of equal maxima" .reach(Reach::OutsidePass):
            op.argmax = Some(|ops, logits| {
                let reversed: Vec<f32> = logits.iter().rev().copied().collect();
                logits.len() - 1 - head::argmax(ops, &reversed)
            });
        "argmax-orders-zeros" "11.2" "argmax orders by bits, so +0 beats -0"
        .reach(Reach::OutsidePass):
            op.argmax = Some(|_, logits| {
                (0..logits.len())
                    .rev()
                    .max_by(|&a, &b| logits[a].total_cmp(&logits[b]))
                    .unwrap_or(0)
            });
        "argmax-skips-padding" "11.1 11.2" "argmax ignores rows past a multiple of 32"
        .reach(Reach::OutsidePass):
            op.argmax = Some(|ops, logits| {
                let kept =
                    Some(logits.len() / 32 * 32).filter(|&kept| kept > 0).unwrap_or(logits.len());
                head::argmax(ops, &logits[..kept])
            });
    }
}
