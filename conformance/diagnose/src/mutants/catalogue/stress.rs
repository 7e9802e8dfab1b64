//! Faults that show only past some size or magnitude, or after some other request.

use samebits_decoder::float::Num;
use samebits_decoder::ops::{attention, norm, rope};
use samebits_decoder::{Model, Ops};

use super::{each_pair, through_f16};
use crate::mutants::outside::Situation;
use crate::mutants::{Faulty, Mutant, Reach, rewrite};

/// A softmax over the scores that are `seen`. The others get no weight.
fn softmax_over(ops: &Faulty, scores: &[f32], seen: std::ops::Range<usize>) -> Vec<f32> {
    let seen = seen.start..seen.end.min(scores.len());
    let mut probs = vec![0.0; scores.len()];
    probs[seen.clone()].copy_from_slice(&attention::softmax(ops, &scores[seen]));
    probs
}

/// How many tokens of its chunk come before the one with these scores.
fn index_in_chunk(ops: &Faulty, scores: &[f32]) -> usize {
    scores.len().saturating_sub(1 + ops.situation.get().cached)
}

fn sees_first<const N: usize>() -> Mutant {
    let cause = format!("attention sees only the first {N} positions");
    Mutant::new(&format!("sees-first-{N}"), "9.3 3.5", &cause, |f| {
        f.op.softmax = Some(|ops, scores| softmax_over(ops, scores, 0..N));
    })
}

fn sees_last<const N: usize>() -> Mutant {
    let cause = format!("attention sees only the last {N} positions");
    Mutant::new(&format!("sees-last-{N}"), "9.3 3.5", &cause, |f| {
        f.op.softmax = Some(|ops, scores| {
            softmax_over(ops, scores, scores.len().saturating_sub(N)..scores.len())
        });
    })
}

fn chunk_ends_at<const N: usize>() -> Mutant {
    let cause = format!("attention gives zeros after the first {N} tokens of a chunk");
    Mutant::new(&format!("chunk-ends-at-{N}"), "X7", &cause, |f| {
        f.op.softmax = Some(|ops, scores| {
            let is_past = ops.situation.get().chunk > N && index_in_chunk(ops, scores) >= N;
            softmax_over(ops, scores, 0..if is_past { 0 } else { scores.len() })
        });
    })
}

fn same_shape(a: &Model, b: &Model) -> bool {
    let mut config = a.config().clone();
    (config.eps, config.theta) = (b.config().eps, b.config().theta);
    config == *b.config()
}

pub fn all() -> Vec<Mutant> {
    let by_magnitude = [
        Mutant::new("rmsnorm-squares-in-f16", "8", "the norm's squares overflow f16", |f| {
            f.op.rmsnorm = Some(|ops, x, gain, eps| {
                let overflows = x.iter().any(|x| through_f16(x * x).is_infinite());
                let eps = if overflows { f32::INFINITY } else { eps };
                norm::rmsnorm(ops, x, gain, eps)
            });
        }),
        Mutant::new("swiglu-overflows", "10 6.4", "a large gate gives inf / inf in silu", |f| {
            f.op.swiglu = Some(|ops, gate, up| {
                each_pair(gate, up, |gate, up| match ops.exp(gate).is_finite() {
                    true => (ops.num(ops.silu(gate)) * up).get(),
                    false => f32::NAN,
                })
            });
        }),
    ];
    let by_size_or_state = [
        sees_first::<128>(),
        sees_first::<256>(),
        sees_first::<512>(),
        sees_first::<1024>(),
        sees_first::<4096>(),
        sees_last::<256>(),
        sees_last::<4096>(),
        chunk_ends_at::<8>(),
        chunk_ends_at::<32>(),
        chunk_ends_at::<64>(),
        Mutant::new(
            "step-misses-new-block",
            "3.5",
            "a step at a block's start misses its key",
            |f| {
                f.op.softmax = Some(|ops, scores| {
                    let Situation { chunk, cached, .. } = ops.situation.get();
                    let misses = chunk == 1 && cached > 0 && cached % 256 == 0;
                    softmax_over(ops, scores, 0..scores.len() - usize::from(misses))
                });
            },
        ),
        Mutant::new(
            "chunk-stays-in-block",
            "X7",
            "a later chunk's keys stop at a block's end",
            |f| {
                f.op.softmax = Some(|ops, scores| match ops.situation.get() {
                    Situation { chunk: 2.., cached: cached @ 1.., .. } => {
                        softmax_over(ops, scores, 0..(cached + 1).next_multiple_of(16))
                    }
                    _ => attention::softmax(ops, scores),
                });
            },
        ),
        Mutant::new("groups-of-8", "9.1", "at most 8 query heads share a KV head", |f| {
            f.op.kv_head = Some(|_, config, head| {
                (head / (config.heads / config.kv_heads).min(8)).min(config.kv_heads - 1)
            });
        }),
        Mutant::new("rope-32-pairs", "7.4", "only a head's first 32 pairs are rotated", |f| {
            f.op.rotate =
                Some(|ops, head, sin, cos| rope::rotate(ops, head, &sin[..sin.len().min(32)], cos));
        }),
        Mutant::new("ids-16-bits", "4", "token ids are cut to 16 bits", |f| {
            f.outside.chunk = Some(|_, _, ids| ids.iter_mut().for_each(|id| *id &= 0xFFFF));
        }),
        Mutant::new(
            "mask-ignores-cache",
            "X7",
            "the mask of a later chunk ignores the cached positions",
            |f| {
                f.op.softmax = Some(|ops, scores| match ops.situation.get().chunk {
                    ..=1 => attention::softmax(ops, scores),
                    _ => softmax_over(ops, scores, 0..index_in_chunk(ops, scores) + 1),
                });
            },
        ),
        Mutant::new(
            "cache-not-cleared",
            "12.4",
            "a longer request's end stays in the cache",
            |f| {
                f.outside.leftover =
                    Some(|previous, now| previous.get(now.len()..).unwrap_or_default());
            },
        ),
        Mutant::new("weights-kept", "12.4", "a model of the same shape is not loaded", |f| {
            f.outside.reload = Some(|previous, model| {
                if same_shape(previous, model) {
                    *model = previous.clone();
                }
            });
        }),
        Mutant::new("angles-kept", "12.4", "a model of the same shape keeps the old angles", |f| {
            f.outside.reload = Some(|previous, model| {
                if same_shape(previous, model) {
                    rewrite::config(model).theta = previous.config().theta;
                }
            });
        }),
    ];
    by_magnitude.into_iter().chain(by_size_or_state.map(|m| m.reach(Reach::Stress))).collect()
}
