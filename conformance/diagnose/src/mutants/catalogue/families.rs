//! §X27 and §X35 to §X45: faults in how a family is wired, and in which of its constants are read.

use samebits_decoder::Stage::*;
use samebits_decoder::float::Num;
use samebits_decoder::ops::{Matrix, norm, rope};
use samebits_decoder::{Model, Op, Ops, Spec, Stretch, Tensor, Weighting};

use crate::mutants::rewrite::{
    bypass, config, drop_biases, each_op, each_tensor, nodes, swap_weights,
};
use crate::mutants::{Faulty, Mutant, Reach};

/// For a fault that looks at the model, which is kept only if it is transformed.
fn keep_model(faulty: &mut Faulty) {
    faulty.transforms.push(|_| ());
}

fn rewriting(name: &str, clauses: &'static str, cause: &str, rewrite: fn(&mut Model)) -> Mutant {
    Mutant::new(name, clauses, cause, move |f| f.transforms.push(rewrite))
}

fn per_head(ops: &Faulty, x: &[f32], gain: &[f32], eps: f32) -> Vec<f32> {
    let model = ops.original.as_deref().filter(|model| {
        let mut of_heads =
            model.graph().nodes().iter().filter(|it| matches!(it.stage, QNorm | KNorm));
        of_heads.any(|node| model.vector(node).is_some_and(|own| std::ptr::eq(own, gain)))
    });
    let width = model.map_or(x.len(), |model| model.config().head_dim()).max(1);
    x.chunks(width)
        .zip(gain.chunks(width))
        .flat_map(|(x, gain)| norm::rmsnorm(ops, x, gain, eps))
        .collect()
}

/// Turns the positions of the original context by the short factors.
fn switching_angle(ops: &Faulty, position: usize, freq: f32) -> f32 {
    let short = || {
        let config = ops.original.as_ref()?.config();
        let Some(Stretch::Long { short, original, .. }) = &config.extensions.stretch else {
            return None;
        };
        let pair = rope::frequencies(ops, config).iter().position(|&long| long == freq)?;
        let plain = ops.num(ops.inv_freq(config.rotary_dim(), config.theta)[pair]);
        Some((plain / *short.get(pair)?).get()).filter(|_| position < *original)
    };
    rope::angle(ops, position, short().unwrap_or(freq))
}

fn local_table_scaled(ops: &Faulty, width: usize, theta: f32) -> Vec<f32> {
    let (plain, config) =
        (rope::inv_freq(ops, width, theta), ops.original.as_ref().map(|it| it.config()));
    let local = config.filter(|it| it.extensions.local_theta == Some(theta) && it.theta != theta);
    local
        .and_then(|it| Some(it.extensions.stretch.as_ref()?.apply(ops, &plain, theta)))
        .unwrap_or(plain)
}

fn deal_rows(model: &mut Model) {
    let head_dim = model.config().head_dim();
    let source = |row: usize| row - row % head_dim + row % head_dim / 2 + row % 2 * (head_dim / 2);
    for stage in [QProj, KProj] {
        each_tensor(model, stage, |tensor| {
            let Tensor::Matrix(matrix) = tensor else { return };
            let rows = (0..matrix.rows()).flat_map(|row| matrix.row(&Spec, source(row)));
            *matrix = Matrix::from_f32(matrix.cols(), rows.collect()).unwrap_or(matrix.clone());
        });
    }
}

fn gains_less_one(model: &mut Model) {
    if nodes(model, &[Ln1]).count() == 0 || nodes(model, &[PostAttnNorm]).count() == 0 {
        return;
    }
    for stage in [Ln1, QNorm, KNorm, PostAttnNorm, Ln2, PostMlpNorm, FinalNorm] {
        each_tensor(model, stage, |tensor| {
            if let Tensor::Vector(gain) = tensor {
                *gain = gain.iter().map(|gain| gain - 1.0).collect();
            }
        });
    }
}

pub fn all() -> Vec<Mutant> {
    vec![
        Mutant::new(
            "qk-norm-per-head",
            "X27",
            "q and k are normalised head by head, not over all heads",
            |f| {
                keep_model(f);
                f.op.rmsnorm = Some(per_head);
            },
        ),
        rewriting("rope-gain-missing", "X34", "RoPE's attention factor is missing", |model| {
            each_op(model, |op| {
                if let Op::Rope(rope) = op {
                    rope.gain = None;
                }
            });
        }),
        rewriting("rope-stretch-unused", "X35", "RoPE's frequencies are not stretched", |model| {
            config(model).extensions.stretch = None;
        }),
        Mutant::new(
            "longrope-stale-keys",
            "X35",
            "LongRoPE switches its factors in mid-sequence, and the keys go stale",
            |f| {
                keep_model(f);
                f.op.angle = Some(switching_angle);
            },
        ),
        Mutant::new(
            "gguf-rows-left-dealt",
            "X37",
            "the rows of q and k are used in a GGUF file's order",
            |f| {
                f.outside.gguf = Some(deal_rows);
            },
        )
        .reach(Reach::OutsidePass),
        rewriting("positions-not-added", "X38", "the learned positions are not added", |model| {
            bypass(model, &[PosEmbed]);
        })
        .reach(Reach::OutsidePass),
        rewriting(
            "partial-rope-ignored",
            "X39",
            "RoPE turns the whole head, despite `partial_rotary_factor`",
            |model| {
                let more = &mut config(model).extensions;
                if more.rotary_dim.take_if(|dim| *dim > 0).is_some() {
                    more.stretch = None;
                }
            },
        ),
        rewriting(
            "gemma-gain-without-one",
            "X40",
            "the gain is the weight, not 1 + weight",
            gains_less_one,
        ),
        rewriting("embed-scale-missing", "X40 X42", "the embedding is not scaled", |model| {
            each_op(model, |op| {
                if let Op::Embed(embed) = op {
                    embed.scale = None;
                }
            });
        }),
        Mutant::new(
            "window-layers-scaled",
            "X41",
            "the layers with a window have their RoPE scaled too",
            |f| {
                keep_model(f);
                f.op.inv_freq = Some(local_table_scaled);
            },
        ),
        rewriting(
            "score-multiplier-on-top",
            "X42",
            "the scores' multiplier is applied on top of 1/√head_dim",
            |model| {
                let usual = Spec.rsqrt(model.config().head_dim() as f32);
                each_op(model, |op| {
                    if let Op::Scores(scores) = op {
                        scores.scale = scores.scale.map(|scale| scale * usual);
                    }
                });
            },
        ),
        rewriting(
            "residual-multiplier-ignored",
            "X42",
            "the residual multiplier is ignored",
            |model| {
                each_op(model, |op| {
                    if let Op::Residual(residual) = op {
                        residual.scale = None;
                    }
                });
            },
        ),
        rewriting(
            "experts-w1-w3-swapped",
            "X43",
            "each expert's gate and up matrices are swapped",
            |model| {
                swap_weights(model, [ExpertGate, ExpertUp]);
            },
        ),
        rewriting(
            "topk-flag-inverted",
            "X44",
            "`norm_topk_prob` is read the wrong way round",
            |model| {
                let is_qwen = model.config().extensions.qk_norm;
                each_op(model, |op| {
                    if let (Op::Route(route), true) = (op, is_qwen) {
                        let divides = route.weighting == Weighting::Renormalised;
                        route.weighting =
                            if divides { Weighting::AmongAll } else { Weighting::Renormalised };
                    }
                });
            },
        )
        .reach(Reach::OutsidePass),
        rewriting("expert-biases-dropped", "X45", "the experts' biases are missing", |model| {
            drop_biases(model, &[ExpertGate, ExpertUp, ExpertDown]);
        }),
    ]
}
