//! §8 and §X28: other norms, and other uses of eps.

use samebits_decoder::Op;
use samebits_decoder::Stage::*;

use super::{Topic, powers};
use crate::rounding::{Format, Rounding};
use crate::theory::choices::Choices;
use crate::theory::scene::Site;
use crate::theory::term::Constant::Positive;
use crate::theory::term::{Family, number};

const NORM: Topic = Topic {
    name: "norm",
    clause: "8",
    stages: &[
        &[Ln1, QNorm, KNorm, PostAttnNorm, Ln2, PostMlpNorm, FinalNorm],
        &[Ln1, Ln2, FinalNorm],
        &[Ln1, Ln2],
        &[QNorm, KNorm],
        &[Ln1],
        &[Ln2],
        &[FinalNorm],
    ],
    keys: &[],
};
const EPS: Topic = Topic { name: "eps", clause: "2.3", keys: &["rms_norm_eps"], ..NORM };
const OVERFLOW: Topic = Topic { name: "overflow", ..NORM };
const HEADS: Topic = Topic { clause: "X13", stages: &[&[QNorm, KNorm]], ..NORM };
const LAYER_NORM: Topic =
    Topic { name: "LayerNorm", clause: "X28", stages: &[&[Ln1, Ln2, FinalNorm]], keys: &[] };

/// Applies the norm that should have come just before.
fn normed_late(heads: &mut [f32], site: &Site, _: f32) {
    let norm = Site::new(site.scene, site.node.inputs[0], site.position);
    if let (Op::RmsNorm(_), Some(gain)) = (norm.node.op, site.scene.model.vector(norm.node)) {
        heads.copy_from_slice(&Choices::of_spec(&norm).norm.run(Rounding::QUIET, heads, gain));
    }
}

/// An engine has other code for each kind of norm, so a fault in one says nothing about the other.
pub fn all() -> Vec<Family> {
    let within = |is_it: fn(Op) -> bool| move |family| Family { only_in: Some(is_it), ..family };
    let rms = of_rms_norm().into_iter().map(within(|op| !matches!(op, Op::LayerNorm(_))));
    let layer = of_layer_norm().into_iter().map(within(|op| matches!(op, Op::LayerNorm(_))));
    rms.chain(layer).collect()
}

fn other_eps(topic: Topic, name: &'static str) -> Family {
    topic.fitted(
        Positive(|_| powers(10.0, -9..=-2)),
        move |it| {
            let (found, asked) = (number(it.constant), number(it.config.eps.into()));
            format!("{name} is {found}, the config says {asked}")
        },
        |it, _, eps| it.norm.eps = eps as f32,
    )
}

fn of_layer_norm() -> Vec<Family> {
    vec![
        LAYER_NORM
            .fixed("LayerNorm does not subtract the mean", |it, _| it.norm.is_centred = false)
            .like("layernorm-uncentred"),
        LAYER_NORM
            .fixed("LayerNorm's bias is missing", |it, _| it.drops_vector = true)
            .like("layernorm-bias-dropped"),
        LAYER_NORM
            .fixed("LayerNorm's variance is divided by n - 1", |it, site| {
                let share = 1.0 - (site.config.hidden as f32).recip();
                (it.norm.eps, it.norm.factor) = (it.norm.eps * share, share.sqrt());
            })
            .like("layernorm-sample-variance"),
        other_eps(LAYER_NORM, "LayerNorm's eps"),
        LAYER_NORM.fixed("LayerNorm has no eps", |it, _| it.norm.eps = 0.0),
        LAYER_NORM
            .fixed("LayerNorm adds eps after the root", |it, _| it.norm.is_eps_outside = true),
    ]
}

fn of_rms_norm() -> Vec<Family> {
    vec![
        other_eps(EPS, "eps"),
        EPS.fixed("eps is not added", |it, _| it.norm.eps = 0.0),
        EPS.fixed("eps is added to the sum of the squares, not to their mean", |it, site| {
            it.norm.eps /= site.scene.model.vector(site.node).map_or(1, <[f32]>::len) as f32;
        }),
        EPS.fitted(
            Positive(|_| powers(4.0, -4..=4)),
            |it| format!("eps is {} times what the config says", number(it.constant)),
            |it, _, factor| it.norm.eps *= factor as f32,
        ),
        NORM.fixed("eps is added after the root", |it, _| it.norm.is_eps_outside = true)
            .like("rmsnorm-eps-outside"),
        NORM.fixed("the mean is subtracted, as in LayerNorm", |it, _| it.norm.is_centred = true),
        NORM.fixed("the gain is 1 + weight", |it, _| it.norm.gain = |gain| 1.0 + gain)
            .like("rmsnorm-gain-plus-one"),
        NORM.fixed("the gain is not applied", |it, _| it.norm.gain = |_| 1.0),
        NORM.fixed("the squares are summed, not averaged", |it, site| {
            let len = site.scene.model.vector(site.node).map_or(1, <[f32]>::len) as f32;
            it.norm.eps /= len;
            it.edits.push((super::any_op::scale, len.sqrt().recip()));
        }),
        Topic { stages: &[&[QNorm, KNorm, QRope, KRope]], ..HEADS }.fixed(
            "the norms of q and k come after RoPE",
            |it, site| match site.node.stage {
                QNorm | KNorm => it.is_skipped = true,
                _ => it.edits.push((normed_late, 0.0)),
            },
        ),
        HEADS.fixed("the norms of q and k span all heads", |it, site| {
            it.norm.width = Some(site.node.shape.len_at(0));
        }),
        Topic { clause: "X27", ..HEADS }
            .fixed("q and k are normalised head by head, not over all heads", |it, site| {
                it.norm.width = Some(site.config.head_dim());
            })
            .like("qk-norm-per-head"),
        OVERFLOW
            .fixed("the squares are taken in f16, and overflow", |it, _| {
                it.norm.squares = Some((Format::F16, false));
            })
            .like("rmsnorm-squares-in-f16"),
        OVERFLOW.fixed("the squares are summed in f16, and overflow", |it, _| {
            it.norm.squares = Some((Format::F16, true));
        }),
    ]
}
