//! Faults in the norms, the residual stream, the feed-forward block and the head.

use samebits_decoder::float::Num;
use samebits_decoder::ops::{Matrix, head, norm, reduce};
use samebits_decoder::{Model, Op, Ops, Spec, Stage, Tensor};

use super::{each, each_pair, through_bf16};
use crate::mutants::rewrite::{each_op, each_tensor, nodes, swap_weights};
use crate::mutants::{Faulty, Mutant, Reach};

/// §8 with another way from an element, its gain and the mean square to the output.
fn rmsnorm_by(
    ops: &Faulty,
    x: &[f32],
    gain: &[f32],
    element: impl Fn(f32, f32, f32) -> f32,
) -> Vec<f32> {
    let mean = norm::mean_square(ops, x).get();
    each_pair(x, gain, |x, gain| element(x, gain, mean))
}

fn transposed(matrix: &Matrix) -> Option<Matrix> {
    let (rows, cols) = (matrix.rows(), matrix.cols());
    let stored: Vec<f32> = (0..rows).flat_map(|row| matrix.row(&Spec, row)).collect();
    Matrix::from_f32(cols, (0..rows * cols).map(|i| stored[i % cols * rows + i / cols]).collect())
        .ok()
}

fn set_eps(model: &mut Model, eps: f32) {
    each_op(model, |op| {
        if let Op::RmsNorm(norm) = op {
            norm.eps = eps;
        }
    });
}

pub fn all() -> Vec<Mutant> {
    vec![
        Mutant::new("eps-1e-5", "2.3", "eps is 1e-5, whatever the config says", |f| {
            f.transforms.push(|model| set_eps(model, 1e-5));
        }),
        Mutant::new("eps-1e-6", "2.3", "eps is 1e-6, whatever the config says", |f| {
            f.transforms.push(|model| set_eps(model, 1e-6));
        }),
        Mutant::new("o-proj-transposed", "2.5 9.5", "the matrix is read as [in, out]", |f| {
            f.transforms.push(|model| {
                each_tensor(model, Stage::OProj, |tensor| {
                    if let Tensor::Matrix(matrix) = tensor {
                        *matrix = transposed(matrix).unwrap_or_else(|| matrix.clone());
                    }
                });
            });
        }),
        Mutant::new("norms-swapped", "2.5 8", "a layer's two norms have each other's gains", |f| {
            f.transforms.push(|model| swap_weights(model, [Stage::Ln1, Stage::Ln2]));
        }),
        Mutant::new(
            "activations-bf16",
            "5.2",
            "the input of each projection is rounded to bf16",
            |f| {
                f.op.row = Some(|ops, linear, row, x| {
                    reduce::row(ops, linear, row, &each(x, through_bf16))
                });
            },
        ),
        Mutant::new("rmsnorm-gain-first", "8 1.5", "x * (inv * gain), not (x * inv) * gain", |f| {
            f.op.rmsnorm = Some(|ops, x, gain, eps| {
                let inv = ops.rsqrt((norm::mean_square(ops, x) + eps).get());
                each_pair(x, gain, |x, gain| (ops.num(x) * (ops.num(inv) * gain)).get())
            });
        }),
        Mutant::new("rmsnorm-scale-last", "8 1.5", "(x * gain) * inv, not (x * inv) * gain", |f| {
            f.op.rmsnorm = Some(|ops, x, gain, eps| {
                let inv = ops.rsqrt((norm::mean_square(ops, x) + eps).get());
                each_pair(x, gain, |x, gain| ((ops.num(x) * gain) * inv).get())
            });
        }),
        Mutant::new(
            "rmsnorm-divides",
            "8",
            "x is divided by the root, not multiplied by rsqrt",
            |f| {
                f.op.rmsnorm = Some(|ops, x, gain, eps| {
                    rmsnorm_by(ops, x, gain, |x, gain, mean| {
                        ((ops.num(x) / (ops.num(mean) + eps).sqrt()) * gain).get()
                    })
                });
            },
        ),
        Mutant::new("rmsnorm-eps-outside", "8", "eps is added to the root, not under it", |f| {
            f.op.rmsnorm = Some(|ops, x, gain, eps| {
                rmsnorm_by(ops, x, gain, |x, gain, mean| {
                    ((ops.num(x) / (ops.num(mean).sqrt() + eps)) * gain).get()
                })
            });
        }),
        Mutant::new("rmsnorm-mean-reciprocal", "8 1.6", "the mean is sum * (1 / n)", |f| {
            f.op.rmsnorm = Some(|ops, x, gain, eps| {
                norm::rmsnorm(&ops.with(|f| f.mode.reciprocal = true), x, gain, eps)
            });
        })
        .reach(Reach::Instance("reciprocal")),
        Mutant::new("rmsnorm-gain-plus-one", "8", "the gain is 1 + weight, as in Gemma", |f| {
            f.op.rmsnorm = Some(|ops, x, gain, eps| {
                norm::rmsnorm(ops, x, &each(gain, |gain| 1.0 + gain), eps)
            });
        }),
        Mutant::new("residual-bf16", "9.5 10", "the residual stream is rounded to bf16", |f| {
            f.op.residual = Some(|ops, stream, block| {
                each(&reduce::residual(ops, stream, block), through_bf16)
            });
        }),
        Mutant::new(
            "gate-up-swapped",
            "10 2.5",
            "gate_proj and up_proj have each other's weights",
            |f| {
                f.transforms.push(|model| swap_weights(model, [Stage::GateProj, Stage::UpProj]));
            },
        ),
        Mutant::new("swiglu-product-first", "10 1.5", "(gate * up) / (1 + exp(-gate))", |f| {
            f.op.swiglu = Some(|ops, gate, up| {
                each_pair(gate, up, |gate, up| {
                    ((ops.num(gate) * up) / (ops.num(1.0) + ops.exp(-gate))).get()
                })
            });
        }),
        Mutant::new("final-norm-no-gain", "11.1", "the final norm has no gain", |f| {
            f.transforms.push(|model| {
                let ones = Tensor::Vector(vec![1.0; model.config().hidden].into());
                each_tensor(model, Stage::FinalNorm, |gain| *gain = ones.clone());
            });
        }),
        Mutant::new("head-ignored", "11.1 X3", "the embeddings stand for lm_head.weight", |f| {
            f.transforms.push(|model| {
                let embeddings = model.graph().nodes()[0].weights.clone();
                nodes(model, &[Stage::Logits]).for_each(|head| head.weights = embeddings.clone());
            });
        }),
        Mutant::new("logits-bf16", "11.1", "logits are rounded to bf16", |f| {
            f.op.stage = Some(|_, place, values| match place.stage() {
                Stage::Logits => each(&values, through_bf16),
                _ => values,
            });
        }),
        Mutant::new("argmax-last-tie", "11.2", "argmax takes the last of equal maxima", |f| {
            f.op.argmax = Some(|ops, logits| {
                let reversed: Vec<f32> = logits.iter().rev().copied().collect();
                logits.len() - 1 - head::argmax(ops, &reversed)
            });
        })
        .reach(Reach::OutsidePass),
        Mutant::new("argmax-orders-zeros", "11.2", "argmax orders by bits, so +0 beats -0", |f| {
            f.op.argmax = Some(|_, logits| {
                (0..logits.len())
                    .rev()
                    .max_by(|&a, &b| logits[a].total_cmp(&logits[b]))
                    .unwrap_or(0)
            });
        })
        .reach(Reach::OutsidePass),
        Mutant::new(
            "argmax-skips-padding",
            "11.1 11.2",
            "argmax ignores rows past a multiple of 32",
            |f| {
                f.op.argmax = Some(|ops, logits| {
                    let kept = Some(logits.len() / 32 * 32)
                        .filter(|&kept| kept > 0)
                        .unwrap_or(logits.len());
                    head::argmax(ops, &logits[..kept])
                });
            },
        )
        .reach(Reach::OutsidePass),
    ]
}
