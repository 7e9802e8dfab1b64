//! Faults in the extensions (`spec/extensions.md`).

use samebits_checkpoint::INDEX_FILE;
use samebits_decoder::Stage::*;
use samebits_decoder::float::Num;
use samebits_decoder::ops::attention::{Mix, Scores};
use samebits_decoder::ops::sample::{self, candidates, draw, nucleus, random};
use samebits_decoder::ops::{Matrix, rope};
use samebits_decoder::{Model, Op, Ops, RopeScaling, Sampling, Spec};

use super::{each, through_bf16};
use crate::mutants::rewrite::{bypass, drop_biases, each_op, swap_weights};
use crate::mutants::{Mutant, Reach};

fn as_bf16(matrix: &Matrix) -> Matrix {
    let rounded =
        || (0..matrix.rows()).flat_map(|row| each(&matrix.row(&Spec, row), through_bf16)).collect();
    let converted =
        matrix.bf16().is_none().then(|| Matrix::from_f32(matrix.cols(), rounded()).ok());
    converted.flatten().unwrap_or_else(|| matrix.clone())
}

fn changed(sampling: &Sampling, change: impl FnOnce(&mut Sampling)) -> Sampling {
    let mut sampling = *sampling;
    change(&mut sampling);
    sampling
}

fn change_windows(model: &mut Model, change: fn(usize) -> usize) {
    each_op(model, |op| {
        if let Op::Scores(Scores { window, .. }) | Op::Mix(Mix { window }) = op {
            *window = change(*window);
        }
    });
}

fn change_rotation(model: &mut Model, change: fn(bool) -> bool) {
    each_op(model, |op| {
        if let Op::Rope(rope) = op {
            rope.rotates = change(rope.rotates);
        }
    });
}

pub fn all() -> Vec<Mutant> {
    let in_the_pass = [
        Mutant::new("weights-as-bf16", "X9", "f16 and f32 weights are rounded to bf16", |f| {
            f.transforms.push(|model| *model = model.map(as_bf16));
        }),
        Mutant::new("more-biases-dropped", "X12", "only q, k and v get their biases", |f| {
            f.transforms.push(|model| drop_biases(model, &[OProj, GateProj, UpProj, DownProj]));
        }),
        Mutant::new("qk-gains-swapped", "X13", "q_norm and k_norm have each other's gains", |f| {
            f.transforms.push(|model| swap_weights(model, [QNorm, KNorm]));
        }),
        Mutant::new("llama3-scaling-unused", "X14", "rope_scaling is read but not used", |f| {
            f.op.scaled = Some(|_, inv_freq, _| inv_freq);
        }),
        Mutant::new(
            "llama3-scaling-uniform",
            "X14",
            "every frequency is divided by the factor",
            |f| {
                f.op.scaled =
                    Some(|ops, inv_freq, scaling| (ops.num(inv_freq) / scaling.factor).get());
            },
        ),
        Mutant::new("llama3-factor-8", "X14", "the factor is 8, whatever the config says", |f| {
            f.op.scaled = Some(|ops, inv_freq, scaling| {
                rope::scaled(ops, inv_freq, &RopeScaling { factor: 8.0, ..*scaling })
            });
        }),
        Mutant::new("rope-in-every-layer", "X16", "no_rope_layers is ignored", |f| {
            f.transforms.push(|model| change_rotation(model, |_| true));
        }),
        Mutant::new(
            "post-gains-swapped",
            "X27",
            "a layer's two norms have each other's gains",
            |f| {
                f.transforms.push(|model| swap_weights(model, [PostAttnNorm, PostMlpNorm]));
            },
        ),
    ];
    let outside = [
        Mutant::new(
            "shards-globbed",
            "X10",
            "a file that the index does not name is read too",
            |f| {
                f.outside.file = Some((INDEX_FILE, |index| {
                    index["weight_map"]["model.norm.weight"] = "stray.safetensors".into()
                }));
            },
        ),
        Mutant::new(
            "head-dim-ignored",
            "X11",
            "the head size is taken to be hidden / heads",
            |f| {
                f.outside.file = Some((samebits_checkpoint::CONFIG_FILE, |config| {
                    config["head_dim"] = ().into()
                }));
            },
        ),
        Mutant::new("qk-norm-skipped", "X13", "q and k are not normalised", |f| {
            f.transforms.push(|model| bypass(model, &[QNorm, KNorm]));
        }),
        Mutant::new("window-off-by-one", "X15", "a key is visible when k >= q - window", |f| {
            f.transforms.push(|model| change_windows(model, |window| window.saturating_add(1)));
        }),
        Mutant::new("window-ignored", "X15", "every layer sees every position", |f| {
            f.transforms.push(|model| change_windows(model, |_| usize::MAX));
        }),
        Mutant::new(
            "window-switch-ignored",
            "X3 X15",
            "sliding_window applies though it is switched off",
            |f| {
                f.outside.file = Some((samebits_checkpoint::CONFIG_FILE, |config| {
                    if config["use_sliding_window"] == false {
                        (config["use_sliding_window"], config["max_window_layers"]) =
                            (true.into(), 0.into());
                    }
                }));
            },
        ),
        Mutant::new(
            "no-rope-inverted",
            "X16",
            "1 in no_rope_layers is taken to mean no RoPE",
            |f| {
                f.transforms.push(|model| {
                    if !model.config().extensions.unrotated.is_empty() {
                        change_rotation(model, |rotates| !rotates);
                    }
                });
            },
        ),
        Mutant::new("sample-counter-from-1", "X17", "the generator's steps count from 1", |f| {
            f.op.sample =
                Some(|ops, logits, sampling, step| sample::sample(ops, logits, sampling, step + 1));
        }),
        Mutant::new("sample-seed-32-bits", "X17", "the seed is cut to 32 bits", |f| {
            f.op.sample = Some(|ops, logits, sampling, step| {
                sample::sample(ops, logits, &changed(sampling, |s| s.seed &= 0xFFFF_FFFF), step)
            });
        }),
        Mutant::new(
            "sample-ties-to-last",
            "X17",
            "of equal logits, the higher id comes first",
            |f| {
                f.op.sample = Some(|ops, logits, sampling, step| {
                    let reversed: Vec<f32> = logits.iter().rev().copied().collect();
                    logits.len() - 1 - sample::sample(ops, &reversed, sampling, step)
                });
            },
        ),
        Mutant::new(
            "sample-in-id-order",
            "X17",
            "the draw walks the tokens by id, not by rank",
            |f| {
                f.op.sample = Some(|ops, logits, sampling, step| {
                    let mut kept =
                        nucleus(&candidates(ops, logits, sampling), sampling.top_p).to_vec();
                    kept.sort_unstable();
                    draw(&kept, random(sampling.seed, step))
                });
            },
        ),
        Mutant::new(
            "top-p-before-top-k",
            "X17",
            "top-p is measured against all tokens, before top-k",
            |f| {
                f.op.sample = Some(|ops, logits, sampling, step| {
                    let all = candidates(ops, logits, &changed(sampling, |s| s.top_k = 0));
                    let kept = nucleus(&all, sampling.top_p)
                        .len()
                        .min(candidates(ops, logits, sampling).len());
                    draw(&all[..kept], random(sampling.seed, step))
                });
            },
        ),
        Mutant::new("top-p-drops-last", "X17", "the token that reaches top-p is dropped", |f| {
            f.op.sample = Some(|ops, logits, sampling, step| {
                let all = candidates(ops, logits, sampling);
                let kept = nucleus(&all, sampling.top_p).len() - usize::from(sampling.top_p < 1.0);
                draw(&all[..kept.max(1)], random(sampling.seed, step))
            });
        }),
        Mutant::new(
            "witness-no-sampling",
            "X17 12.1",
            "the witness lacks the sampling parameters",
            |f| {
                f.outside.transcript = Some(|transcript| transcript.decoding.sampling = None);
            },
        ),
        Mutant::new(
            "stop-first-id-only",
            "X18",
            "only the first of the stop tokens stops the decode",
            |f| {
                f.outside.decoding = Some(|decoding| decoding.stop.truncate(1));
            },
        ),
        Mutant::new(
            "stop-token-dropped",
            "X18",
            "the token that stops the decode is left out",
            |f| {
                f.outside.transcript = Some(|transcript| {
                    transcript.steps.pop_if(|(_, token)| transcript.decoding.stop.contains(token));
                });
            },
        ),
    ];
    in_the_pass.into_iter().chain(outside.map(|mutant| mutant.reach(Reach::OutsidePass))).collect()
}
