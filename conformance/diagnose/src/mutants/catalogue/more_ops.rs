//! §X28 to §X36: faults in the ops that CIS-2 does not have.

use samebits_decoder::float::Num;
use samebits_decoder::ops::smooth::constants::{CUBIC, ROOT_2_OVER_PI};
use samebits_decoder::ops::{blocks, experts, frequencies, mlp, norm, smooth};
use samebits_decoder::{Ops, Weighting, Yarn};

use super::{each, each_pair, through_f16};
use crate::misread::MISREADINGS;
use crate::mutants::{Faulty, Mutant};

pub fn all() -> Vec<Mutant> {
    [layer_norms(), functions(), routers(), attention(), quantised()]
        .into_iter()
        .flatten()
        .collect()
}

fn mean(ops: &Faulty, x: &[f32]) -> f32 {
    (ops.sum(x.iter().map(|&x| ops.num(x))) / x.len() as f32).get()
}

/// LayerNorm with a variance of one's own.
fn with_variance(
    ops: &Faulty,
    [x, gain, bias]: [&[f32]; 3],
    mean: f32,
    variance_and_eps: f32,
) -> Vec<f32> {
    let inv = ops.rsqrt(variance_and_eps);
    let scaled = each_pair(x, gain, |x, gain| (((ops.num(x) - mean) * inv) * gain).get());
    each_pair(&scaled, bias, |x, bias| (ops.num(x) + bias).get())
}

fn layer_norms() -> Vec<Mutant> {
    vec![
        Mutant::new("layernorm-uncentred", "X28", "LayerNorm does not subtract the mean", |f| {
            f.op.layernorm = Some(|ops, x, gain, bias, eps| {
                with_variance(ops, [x, gain, bias], 0.0, (norm::mean_square(ops, x) + eps).get())
            });
        }),
        Mutant::new("layernorm-bias-dropped", "X28", "LayerNorm's bias is missing", |f| {
            f.op.layernorm = Some(|ops, x, gain, _, eps| {
                norm::layernorm(ops, x, gain, &vec![-0.0; x.len()], eps)
            });
        }),
        Mutant::new(
            "layernorm-one-pass",
            "X28",
            "the variance is the mean square less the squared mean",
            |f| {
                f.op.layernorm = Some(|ops, x, gain, bias, eps| {
                    let mean = mean(ops, x);
                    let variance = norm::mean_square(ops, x) - (ops.num(mean) * mean);
                    with_variance(ops, [x, gain, bias], mean, (variance + eps).get())
                });
            },
        ),
        Mutant::new(
            "layernorm-sample-variance",
            "X28",
            "LayerNorm's variance is divided by n - 1",
            |f| {
                f.op.layernorm = Some(|ops, x, gain, bias, eps| {
                    let mean = mean(ops, x);
                    let squares =
                        ops.sum(x.iter().map(|&x| (ops.num(x) - mean) * (ops.num(x) - mean)));
                    with_variance(
                        ops,
                        [x, gain, bias],
                        mean,
                        ((squares / (x.len() - 1) as f32) + eps).get(),
                    )
                });
            },
        ),
    ]
}

fn functions() -> Vec<Mutant> {
    vec![
        Mutant::new(
            "tanh-by-exp-alone",
            "X29",
            "tanh is 1 - 2 / (exp(2x) + 1), even near 0",
            |f| {
                f.op.tanh = Some(|ops, x| {
                    let exp = ops.num(ops.exp((ops.num(x.abs()) + x.abs()).get()));
                    (ops.num(1.0) - (ops.num(2.0) / (exp + 1.0))).get().copysign(x)
                });
            },
        ),
        Mutant::new("softcaps-missing", "X29", "the soft caps are missing", |f| {
            f.op.softcap = Some(|_, x, _| x.into());
        }),
        Mutant::new("softcap-reciprocal", "X29", "a soft cap multiplies by 1 / cap", |f| {
            f.op.softcap = Some(|ops, x, cap| {
                each(x, |x| {
                    (ops.num(ops.tanh((ops.num(x) * (ops.num(1.0) / cap)).get())) * cap).get()
                })
            });
        }),
        Mutant::new(
            "gelu-erf-for-tanh",
            "X30",
            "GELU is computed with erf, where the config asks for tanh",
            |f| {
                f.op.gelu_tanh = Some(smooth::gelu_erf);
            },
        ),
        Mutant::new(
            "gelu-tanh-for-erf",
            "X30",
            "GELU is computed with tanh, where the config asks for erf",
            |f| {
                f.op.gelu_erf = Some(smooth::gelu_tanh);
            },
        ),
        Mutant::new("gelu-factored", "X30", "GELU's cubic is x·(1 + c·x²)", |f| {
            f.op.gelu_tanh = Some(|ops, x| {
                let x = ops.num(x);
                let inner = (x * ROOT_2_OVER_PI) * (ops.num(1.0) + ((x * CUBIC) * x));
                ((x * 0.5) * (ops.num(1.0) + ops.tanh(inner.get()))).get()
            });
        }),
        Mutant::new("glu-unclamped", "X45", "`gate` and `up` are not clamped", |f| {
            f.op.clamped_glu = Some(|ops, gate, up, _, slope| {
                mlp::clamped_glu(ops, gate, up, f32::INFINITY, slope)
            });
        }),
    ]
}

fn routers() -> Vec<Mutant> {
    vec![
        Mutant::new(
            "router-ties-to-last",
            "X31",
            "of experts with equal logits, the higher id is chosen",
            |f| {
                f.op.choose = Some(|ops, logits, count| {
                    let reversed = Vec::from_iter(logits.iter().rev().copied());
                    experts::choose(ops, &reversed, count)
                        .iter()
                        .rev()
                        .map(|e| logits.len() - 1 - e)
                        .collect()
                });
            },
        ),
        Mutant::new(
            "router-by-probability",
            "X31",
            "experts are chosen after the softmax, which makes new ties",
            |f| {
                f.op.choose =
                    Some(|ops, logits, count| experts::choose(ops, &ops.softmax(logits), count));
            },
        ),
        Mutant::new(
            "router-top-k-first",
            "X31 X43",
            "the softmax is over the chosen experts, in place of a division by their sum",
            |f| {
                f.op.weigh = Some(|ops, logits, chosen, weighting| match weighting {
                    Weighting::Renormalised => {
                        experts::weigh(ops, logits, chosen, Weighting::AmongChosen)
                    }
                    _ => experts::weigh(ops, logits, chosen, weighting),
                });
            },
        ),
        Mutant::new(
            "topk-norm-lost",
            "X31 X44",
            "the chosen experts' weights are not divided by their sum",
            |f| {
                f.op.weigh = Some(|ops, logits, chosen, _| {
                    experts::weigh(ops, logits, chosen, Weighting::AmongAll)
                });
            },
        ),
        Mutant::new(
            "topk-norm-always",
            "X31 X44",
            "the chosen experts' weights are divided by their sum, despite the config",
            |f| {
                f.op.weigh = Some(|ops, logits, chosen, weighting| match weighting {
                    Weighting::AmongAll => {
                        experts::weigh(ops, logits, chosen, Weighting::Renormalised)
                    }
                    _ => experts::weigh(ops, logits, chosen, weighting),
                });
            },
        ),
        Mutant::new(
            "experts-by-rank",
            "X32",
            "the experts are added from the heaviest down, not by id",
            |f| {
                f.op.combine = Some(|ops, weights, results| {
                    let mut ranked = Vec::from_iter(
                        weights.iter().zip(results.chunks(results.len() / weights.len())),
                    );
                    ranked.sort_by(|a, b| b.0.total_cmp(a.0));
                    let (weights, results): (Vec<f32>, Vec<&[f32]>) = ranked.into_iter().unzip();
                    ops.mix_by_dots(&weights, &results.concat())
                });
            },
        ),
    ]
}

fn attention() -> Vec<Mutant> {
    vec![
        Mutant::new("sinks-ignored", "X33", "the sinks are ignored", |f| {
            f.op.sink_softmax = Some(|ops, scores, _| ops.softmax(scores));
        }),
        Mutant::new("sink-first", "X33", "the sink is summed before the scores", |f| {
            f.op.sink_softmax =
                Some(|ops, scores, sink| ops.softmax(&[&[sink], scores].concat()).split_off(1));
        }),
        Mutant::new(
            "yarn-bounds-rounded",
            "X34",
            "YaRN's bounds are rounded, though `truncate` is false",
            |f| {
                f.op.yarn = Some(|ops, all, theta, yarn| {
                    frequencies::yarn(ops, all, theta, &Yarn { truncates: true, ..*yarn })
                });
            },
        ),
        Mutant::new("yarn-betas-swapped", "X34", "YaRN's betas are swapped", |f| {
            f.op.yarn = Some(|ops, all, theta, yarn| {
                let swapped =
                    Yarn { beta_fast: yarn.beta_slow, beta_slow: yarn.beta_fast, ..*yarn };
                frequencies::yarn(ops, all, theta, &swapped)
            });
        }),
    ]
}

fn quantised() -> Vec<Mutant> {
    let misread = |(name, cause, reading): (_, _, crate::misread::Reading)| {
        Mutant::new(name, "X36", cause, move |f| f.misreading = Some(reading))
    };
    let narrowed =
        Mutant::new("blocks-through-f16", "X36", "quantised weights are rounded to f16", |f| {
            f.misreading =
                Some(|encoding, bytes| each(&blocks::dequantise(encoding, bytes), through_f16));
        });
    MISREADINGS.into_iter().map(misread).chain([narrowed]).collect()
}
