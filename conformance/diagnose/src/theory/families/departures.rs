//! §X28 to §X45: faults where a family departs from Llama. Each does nothing to any other model.

use samebits_decoder::Stage::{self, *};
use samebits_decoder::ops::{experts, mlp};
use samebits_decoder::{Op, Stretch, Weighting, Yarn};

use super::Topic;
use super::any_op::scale;
use crate::misread::MISREADINGS;
use crate::theory::choices::Choices;
use crate::theory::scene::Site;
use crate::theory::term::{Family, Stages};

const fn topic(
    name: &'static str,
    clause: &'static str,
    stages: &'static [Stages],
) -> Topic<'static> {
    Topic { name, clause, stages, keys: &[] }
}

const ROPE: &[Stages] = &[&[QRope, KRope]];

pub fn all() -> Vec<Family> {
    [norms(), activations(), constants(), routers(), frequencies(), blocks()]
        .into_iter()
        .flatten()
        .collect()
}

fn norms() -> Vec<Family> {
    let gains =
        topic("norm", "X40", &[&[Ln1, QNorm, KNorm, PostAttnNorm, Ln2, PostMlpNorm, FinalNorm]]);
    vec![
        gains
            .fixed("the gain is the weight, not 1 + weight", |it, site| {
                let has = |stage: Stage| site.scene.nodes().iter().any(|node| node.stage == stage);
                if has(Ln1) && has(PostAttnNorm) {
                    it.norm.gain = |gain| gain - 1.0;
                }
            })
            .like("gemma-gain-without-one"),
    ]
}

fn activations() -> Vec<Family> {
    let gelu = |description, from: bool| {
        topic("GELU", "X30", &[&[MlpAct]]).fixed(description, move |it, _| {
            if it.op == Op::Gelu(mlp::Gelu { is_tanh: from }) {
                it.op = mlp::Gelu { is_tanh: !from }.into();
            }
        })
    };
    let glu = |description, change: fn(mlp::ClampedGlu) -> Op| {
        topic("activation", "X45", &[&[ExpertAct]]).fixed(description, move |it, _| {
            if let Op::ClampedGlu(glu) = it.op {
                it.op = change(glu);
            }
        })
    };
    vec![
        gelu("GELU is computed with erf, where the config asks for tanh", true)
            .like("gelu-erf-for-tanh"),
        gelu("GELU is computed with tanh, where the config asks for erf", false)
            .like("gelu-tanh-for-erf"),
        topic("GELU", "X30", &[&[MlpAct]]).fixed("the activation is SiLU, not GELU", |it, _| {
            if matches!(it.op, Op::Gelu(_)) && it.inputs.len() == 2 {
                it.op = mlp::Swiglu.into();
            }
        }),
        glu("`gate` and `up` are not clamped", |glu| mlp::ClampedGlu { limit: 1e4, ..glu }.into())
            .like("glu-unclamped"),
        glu("the sigmoid's slope is 1", |glu| mlp::ClampedGlu { slope: 1.0, ..glu }.into()),
        glu("the activation is plain SwiGLU", |_| mlp::Swiglu.into()),
    ]
}

fn without_caps(it: &mut Choices, _: &Site) {
    it.attention.cap = None;
    it.is_skipped |= matches!(it.op, Op::Softcap(_));
}

fn constants() -> Vec<Family> {
    let multiplier = |stages| topic("multipliers", "X42", stages);
    let usual = |site: &Site| (site.config.head_dim() as f32).sqrt().recip();
    vec![
        topic("soft caps", "X29", &[&[Scores, Logits]])
            .fixed("the soft caps are missing", without_caps)
            .like("softcaps-missing"),
        topic("soft caps", "X29", &[&[Scores]])
            .fixed("the soft cap on the scores is missing", without_caps),
        topic("soft caps", "X29", &[&[Logits]])
            .fixed("the soft cap on the logits is missing", without_caps),
        topic("sinks", "X33", &[&[Probs]])
            .fixed("the sinks are ignored", |it, _| it.drops_vector = true)
            .like("sinks-ignored"),
        multiplier(&[&[Scores]])
            .fixed("the scores' multiplier is applied on top of 1/√head_dim", move |it, site| {
                it.attention.scale *=
                    site.config.extensions.residual_scale.map_or(1.0, |_| usual(site));
            })
            .like("score-multiplier-on-top"),
        multiplier(&[&[Scores]]).fixed(
            "scores are scaled by 1/√head_dim, not as the config says",
            move |it, site| {
                it.attention.scale = usual(site);
            },
        ),
        multiplier(&[&[Embed]])
            .fixed("the embedding is not scaled", |it, _| {
                if let Op::Embed(embed) = &mut it.op {
                    embed.scale = None;
                }
            })
            .like("embed-scale-missing"),
        multiplier(&[&[ResidAttn, ResidMlp]])
            .fixed("the residual multiplier is ignored", |it, _| {
                if let Op::Residual(residual) = &mut it.op {
                    residual.scale = None;
                }
            })
            .like("residual-multiplier-ignored"),
        multiplier(&[&[Logits]]).fixed(
            "the logits are not divided by `logits_scaling`",
            |it, site| {
                it.edits.extend(
                    site.config.extensions.logit_divisor.map(|divisor| (scale as _, divisor)),
                );
            },
        ),
        multiplier(&[&[Logits]]).fixed(
            "the logits are multiplied by `logits_scaling`",
            |it, site| {
                it.edits
                    .extend(site.config.extensions.logit_divisor.map(|it| (scale as _, it * it)));
            },
        ),
    ]
}

fn routers() -> Vec<Family> {
    let router = |description, change: fn(&mut experts::Route)| {
        topic("router", "X31", &[&[Route]]).fixed(description, move |it, _| {
            if let Op::Route(route) = &mut it.op {
                change(route);
            }
        })
    };
    vec![
        router("the chosen experts' weights are not divided by their sum", |it| {
            it.weighting = Weighting::AmongAll
        })
        .like("topk-norm-lost"),
        router("the chosen experts' weights are divided by their sum, despite the config", |it| {
            if it.weighting == Weighting::AmongAll {
                it.weighting = Weighting::Renormalised;
            }
        })
        .like("topk-norm-always"),
        router("one expert too few is chosen", |it| it.chosen = (it.chosen - 1).max(1)),
        topic("router", "X31", &[&[Route]]).fixed(
            "the chosen experts are weighed equally",
            |it, _| {
                it.edits.push((equal_weights, 0.0));
            },
        ),
        topic("biases", "X45", &[&[ExpertGate, ExpertUp, ExpertDown]])
            .fixed("the experts' biases are missing", |it, _| it.drops_vector = true),
        topic("biases", "X45", &[&[Router]])
            .fixed("the router's bias is missing", |it, _| it.bias = None),
    ]
}

fn equal_weights(weights: &mut [f32], _: &Site, _: f32) {
    let count = weights.iter().filter(|&&weight| weight != 0.0).count();
    weights
        .iter_mut()
        .filter(|weight| **weight != 0.0)
        .for_each(|weight| *weight = (count as f32).recip());
}

fn frequencies() -> Vec<Family> {
    let yarn = |description, change: fn(&mut Yarn)| {
        topic("YaRN", "X34", ROPE).fixed(description, move |it, _| {
            if let Some(Stretch::Yarn(yarn)) = &mut it.rope.table.stretch {
                change(yarn);
            }
        })
    };
    let short = |description, is_short: fn(&Site, usize) -> bool| {
        topic("RoPE scaling", "X35", ROPE).fixed(description, move |it, site| {
            if let Some(Stretch::Long { short, original, .. }) = &it.rope.table.stretch
                && is_short(site, *original)
            {
                it.rope.table.stretch = Some(Stretch::Divisors(short.clone()));
            }
        })
    };
    let of_window = |description, change: fn(&mut Choices, &Site)| {
        topic("RoPE scaling", "X41", ROPE).fixed(description, move |it, site| {
            if matches!(it.op, Op::Rope(rope) if rope.is_local) {
                change(it, site);
            }
        })
    };
    let gain = topic("YaRN", "X34", ROPE);
    vec![
        yarn("YaRN's bounds are rounded, though `truncate` is false", |it| it.truncates = true)
            .like("yarn-bounds-rounded"),
        yarn("YaRN's bounds are not rounded", |it| it.truncates = false),
        yarn("YaRN's betas are swapped", |it| {
            (it.beta_fast, it.beta_slow) = (it.beta_slow, it.beta_fast)
        })
        .like("yarn-betas-swapped"),
        yarn("YaRN's betas are 32 and 1, whatever the config says", |it| {
            (it.beta_fast, it.beta_slow) = (32.0, 1.0)
        }),
        gain.fixed("RoPE's attention factor is missing", |it, _| it.rope.gain = 1.0)
            .like("rope-gain-missing"),
        gain.fixed("RoPE's attention factor is applied once, not to both q and k", |it, _| {
            it.rope.gain = it.rope.gain.sqrt();
        }),
        gain.fixed(
            "YaRN's attention factor is the usual one, whatever the config says",
            |it, _| {
                if let Some(Stretch::Yarn(yarn)) = it.rope.table.stretch {
                    it.rope.gain = 0.1 * yarn.factor.ln() + 1.0;
                }
            },
        ),
        short("LongRoPE's short factors are used in a long context", |_, _| true),
        short(
            "LongRoPE switches its factors in mid-sequence, and the keys go stale",
            |site, original| site.position < original,
        )
        .like("longrope-stale-keys"),
        short(
            "LongRoPE switches its factors in the chunk that outgrows the original context",
            |site, original| site.chunk.end <= original,
        ),
        topic("RoPE scaling", "X35", ROPE)
            .fixed("RoPE's frequencies are not stretched", |it, _| it.rope.table.stretch = None)
            .like("rope-stretch-unused"),
        of_window("the layers with a window have their RoPE scaled too", |it, site| {
            it.rope.table.stretch = site.config.extensions.stretch.clone();
        })
        .like("window-layers-scaled"),
        of_window("the layers with a window use the other layers' theta", |it, site| {
            it.rope.table.theta = site.config.theta;
        }),
        topic("RoPE layout", "X39", ROPE)
            .fixed("RoPE turns the whole head, despite `partial_rotary_factor`", |it, site| {
                (it.rope.rotated, it.rope.table.width) =
                    (site.config.head_dim(), site.config.head_dim());
            })
            .like("partial-rope-ignored"),
    ]
}

fn blocks() -> Vec<Family> {
    let family = |(mutant, description, reading)| {
        topic("blocks", "X36", &[Stage::ALL])
            .fixed(description, move |it, _| it.misreading = Some(reading))
            .like(mutant)
    };
    MISREADINGS.map(family).into()
}
