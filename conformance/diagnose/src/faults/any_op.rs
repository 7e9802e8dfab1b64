//! What can go wrong with any stage: its size, its order, its inputs and its type.

use samebits_checkpoint::stages;
use samebits_decoder::Stage::{self, *};
use samebits_decoder::{Node, Op};

use super::Reach::{OutsidePass, Stress};
use super::kind::Constant::{Listed, Positive, Real, Whole};
use super::kind::{FaultKind, Grid, Topic};
use super::storage::{BF16, F16};
use super::{counts, powers};
use crate::edit::{self, BYPASS, Part, Stages, each_value, rewire};

const PROJECTIONS: Stages = &[QProj, KProj, VProj, OProj, GateProj, UpProj, DownProj, Logits];
/// Stages that one line of an engine tends to serve.
const GROUPS: &[Stages] = &[
    &[QProj, KProj],
    &[QNorm, KNorm],
    &[QRope, KRope],
    &[OProj, DownProj],
    &[ResidAttn, ResidMlp],
    &[Ln1, Ln2, FinalNorm],
    PROJECTIONS,
];
/// The stages that are cut into heads.
const IN_HEADS: &[Stages] =
    &[&[QProj, KProj], &[QProj], &[KProj], &[VProj], &[AttnOut], &[QRope, KRope]];

pub fn any<'a>(stages: &'a [Stages]) -> Topic<'a> {
    Topic::new("", "", stages)
}

pub fn singly(stages: Stages) -> Vec<Stages> {
    stages.chunks(1).collect()
}

pub fn is_matvec(op: Op) -> bool {
    matches!(op, Op::Matvec(_))
}

/// Reads `values` as so many rows, and writes them column by column.
pub fn transpose(values: &mut [f32], rows: usize) {
    let (old, cols) = (values.to_vec(), values.len() / rows.max(1));
    (0..rows * cols).for_each(|at| values[at] = old[at % rows * cols + at / rows]);
}

pub fn values() -> Vec<FaultKind> {
    let everywhere = [&singly(stages()), GROUPS].concat();
    let (topic, embed) = (any(&everywhere), any(&[&[Embed]]));
    let widths: Grid = |config, _| counts(config.hidden.max(config.intermediate));
    let (limits, blocks): (Grid, Grid) = (|_, _| powers(4.0, 0..=4), |_, _| powers(2.0, 1..=8));
    let factors: Grid = |_, _| vec![-1.0, 0.125, 0.5, 0.9, 2.0, 8.0];
    let zero_tail = |part, block: f32| {
        [edit::values(part, move |x, _| {
            x.chunks_exact_mut(block as usize).into_remainder().fill(0.0)
        })]
    };
    let layout = |how: &str, change: fn(&mut [f32], usize)| {
        let change = edit::values(Part::Result, move |x, site| change(x, site.config.head_dim()));
        any(IN_HEADS).fixed(format!("the right values in {{}}, but {how}"), [change])
    };
    let by_root = edit::values(Part::Result, |all, site| {
        all.iter_mut().for_each(|x| *x *= (site.config.hidden as f32).sqrt());
    });
    vec![
        topic.fixed("zeros in place of {}", [each_value(Part::Result, |_| 0.0)]),
        embed.fixed("{} is scaled by √hidden", [by_root]),
        topic.free(Real(factors), "a factor of # on {}", |c| {
            [each_value(Part::Result, move |x| x * c)]
        }),
        topic.free(Real(|_, _| vec![1e-3, 1.0]), "an offset of # on {}", |c| {
            [each_value(Part::Result, move |x| x + c)]
        }),
        topic.free(Positive(limits), "a clamp at ±# on {}", |c| {
            [each_value(Part::Result, move |x| x.clamp(-c, c))]
        }),
        any(&[&[Logits]]).free(Positive(limits), "{} are capped at # by tanh", |c| {
            [each_value(Part::Result, move |x| c * (x / c).tanh())]
        }),
        topic.free(Whole(widths), "a tail of zeros in {}, from element # on", |c| {
            [edit::values(Part::Result, move |x, _| {
                x.iter_mut().skip(c as usize).for_each(|x| *x = 0.0)
            })]
        }),
        topic.free(
            Listed(blocks),
            "a tail of zeros in {}, after the last whole block of #",
            move |c| zero_tail(Part::Result, c),
        ),
        any(&[PROJECTIONS, &[DownProj]])
            .free(Listed(blocks), "sums stop after the last whole block of #, in {}", move |c| {
                zero_tail(Part::FirstInput, c)
            })
            .only_in(is_matvec),
        layout("each head's halves are interleaved", |x, dim| {
            x.chunks_mut(dim).for_each(|head| transpose(head, 2))
        }),
        layout("each head has its even elements first", |x, dim| {
            x.chunks_mut(dim).for_each(|head| transpose(head, dim / 2))
        }),
        layout("the heads are interleaved", |x, dim| transpose(x, x.len() / dim)),
        layout("dealt out to the heads in turn", transpose),
    ]
}

/// The latest node of a stage before `slot`. The first layer's input counts as a `resid_mlp`.
fn source(nodes: &[Node], stage: Stage, slot: usize) -> Option<usize> {
    let latest = |stage| nodes[..slot].iter().rposition(|node| node.stage == stage);
    latest(stage).or((stage == ResidMlp).then(|| latest(PosEmbed).unwrap_or(0)))
}

pub fn wiring() -> Vec<FaultKind> {
    let skipped: &[Stages] = &[
        &[Ln1],
        &[Ln2],
        &[FinalNorm],
        &[QNorm, KNorm],
        &[QNorm],
        &[KNorm],
        &[ResidAttn],
        &[ResidMlp],
        &[ResidAttn, ResidMlp],
        &[PosEmbed],
    ];
    let (readers, everywhere) = (singly(&stages()[1..]), [&singly(stages()), GROUPS].concat());
    let rewired = |input: usize| {
        any(&readers).fitted(
            Listed(|_, _| (0..stages().len()).map(|index| index as f64).collect()),
            move |it| {
                let source = match stages()[it.constant as usize] {
                    ResidMlp => "the layer's input".into(),
                    stage => format!("`{stage}`"),
                };
                format!("{} reads {source} as its {} input", it.stages, ["first", "second"][input])
            },
            move |stage| {
                [rewire(move |node, nodes, slot| {
                    let Some(old) = node.inputs.get_mut(input) else { return };
                    let fits = |&new: &usize| nodes[new].shape == nodes[*old].shape;
                    *old =
                        source(nodes, stages()[stage as usize], slot).filter(fits).unwrap_or(*old);
                })]
            },
        )
    };
    let [to_f16, to_bf16] = [F16, BF16].map(|(name, storage)| {
        any(&everywhere).fixed(format!("{{}} rounded to {name}"), [storage.holding(Part::Result)])
    });
    let left_out = any(skipped).fixed("the op of {} is left out", [BYPASS]);
    let left_out =
        left_out.named("qk-norm-skipped").at(&[QNorm, KNorm]).clauses("X13").reach(OutsidePass);
    let to_bf16 = to_bf16.named("residual-bf16").at(&[ResidAttn, ResidMlp]).clauses("9.5 10");
    vec![
        left_out.named("positions-not-added").at(&[PosEmbed]).clauses("X38").reach(OutsidePass),
        rewired(0),
        rewired(1),
        to_f16.named("residual-f16").at(&[ResidAttn, ResidMlp]).clauses("9.5 10").reach(Stress),
        to_bf16.named("logits-bf16").at(&[Logits]).clauses("11.1"),
    ]
}
