//! Faults in the extensions, §X9 to §X18.

use std::mem::swap;

use samebits_checkpoint::INDEX_FILE;
use samebits_decoder::float::Num;
use samebits_decoder::sample::{self, candidates, draw, nucleus, random};
use samebits_decoder::{Matrix, Ops, RopeScaling, Sampling, Spec, rope};

use super::{each, through_bf16};
use crate::{Mutant, Reach};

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

pub fn all() -> Vec<Mutant> {
    let in_the_pass = [
        Mutant::new("weights-as-bf16", "X9", "f16 and f32 weights are rounded to bf16", |f| {
            f.transforms.push(|model| *model = model.map(as_bf16));
        }),
        Mutant::new("more-biases-dropped", "X12", "only q, k and v get their biases", |f| {
            f.transforms.push(|model| {
                let others = model
                    .layers
                    .iter_mut()
                    .flat_map(|l| [&mut l.o, &mut l.gate, &mut l.up, &mut l.down]);
                others.for_each(|linear| linear.bias = None);
            });
        }),
        Mutant::new("qk-gains-swapped", "X13", "q_norm and k_norm have each other's gains", |f| {
            f.transforms.push(|model| {
                model.layers.iter_mut().flat_map(|l| &mut l.qk_norm).for_each(|[q, k]| swap(q, k))
            });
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
            f.transforms.push(|model| model.config.extensions.unrotated.clear());
        }),
    ];
    let around = [
        Mutant::new(
            "shards-globbed",
            "X10",
            "a file that the index does not name is read too",
            |f| {
                f.around.file = Some((INDEX_FILE, |index| {
                    index["weight_map"]["model.norm.weight"] = "stray.safetensors".into()
                }));
            },
        ),
        Mutant::new(
            "head-dim-ignored",
            "X11",
            "the head size is taken to be hidden / heads",
            |f| {
                f.around.file = Some((samebits_checkpoint::CONFIG_FILE, |config| {
                    config["head_dim"] = ().into()
                }));
            },
        ),
        Mutant::new("qk-norm-skipped", "X13", "q and k are not normalised", |f| {
            f.transforms
                .push(|model| model.layers.iter_mut().for_each(|layer| layer.qk_norm = None));
        }),
        Mutant::new("window-off-by-one", "X15", "a key is visible when k >= q - window", |f| {
            f.transforms.push(|model| model.config.extensions.window += 1);
        }),
        Mutant::new("window-ignored", "X15", "every layer sees every position", |f| {
            f.transforms.push(|model| model.config.extensions.windowed.clear());
        }),
        Mutant::new(
            "window-switch-ignored",
            "X3 X15",
            "sliding_window applies though it is switched off",
            |f| {
                f.around.file = Some((samebits_checkpoint::CONFIG_FILE, |config| {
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
                    if !model.config.extensions.unrotated.is_empty() {
                        model.config.extensions.unrotated =
                            (0..model.config.layers).filter(|&n| model.config.rotates(n)).collect();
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
                f.around.transcript = Some(|transcript| transcript.decoding.sampling = None);
            },
        ),
        Mutant::new(
            "stop-first-id-only",
            "X18",
            "only the first of the stop tokens stops the decode",
            |f| {
                f.around.decoding = Some(|decoding| decoding.stop.truncate(1));
            },
        ),
        Mutant::new(
            "stop-token-dropped",
            "X18",
            "the token that stops the decode is left out",
            |f| {
                f.around.transcript = Some(|transcript| {
                    transcript.steps.pop_if(|(_, token)| transcript.decoding.stop.contains(token));
                });
            },
        ),
    ];
    in_the_pass.into_iter().chain(around.map(|mutant| mutant.reach(Reach::Around))).collect()
}
