//! §8 and §X28: other norms, and other uses of eps.

use samebits_decoder::Stage::*;
use samebits_decoder::ops::Operation;
use samebits_decoder::ops::norm::{LayerNorm, RmsNorm};
use samebits_decoder::{Op, Ops, Spec};

use super::kind::Constant::Positive;
use super::kind::{FaultKind, Topic, number};
use super::powers;
use super::storage::F16;
use crate::edit::{Change, Part, Site, drop_bias, each_value, formula, set, set_op, values};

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
};
const EPS: Topic = Topic { name: "eps", clause: "2.3", ..NORM };
const OVERFLOW: Topic = Topic { name: "overflow", ..NORM };
const HEADS: Topic = Topic { clause: "X13", stages: &[&[QNorm, KNorm]], ..NORM };
const LAYER_NORM: Topic = Topic::new("LayerNorm", "X28", &[&[Ln1, Ln2, FinalNorm]]);

/// An engine has other code for each kind of norm, so a fault in one says nothing about the other.
pub fn all() -> Vec<FaultKind> {
    let rms = of_rms_norm().into_iter().map(|it| it.only_in(|op| !matches!(op, Op::LayerNorm(_))));
    let layer =
        of_layer_norm().into_iter().map(|it| it.only_in(|op| matches!(op, Op::LayerNorm(_))));
    rms.chain(layer).collect()
}

fn centre(x: &mut [f32], site: &Site) {
    let mean = site.ops.noise().blur(site.ops.total(x) / x.len() as f32);
    x.iter_mut().for_each(|x| *x -= mean);
}

fn add_bias(all: &mut [f32], site: &Site) {
    let (pairs, noise) =
        (all.iter_mut().zip(site.args.second_vector.unwrap_or_default()), site.ops.noise());
    pairs.for_each(|(x, &bias)| *x = noise.blur(*x) + noise.blur(bias));
}

/// A norm with its own way to normalise a value, given the squares of its stretch, and eps.
fn normalising<F: Fn(f32) -> f32>(
    way: impl Fn(Vec<f32>, f32, &Site) -> F + Send + Sync + 'static,
) -> Change {
    formula(move |op, args, site| {
        let (mut all, noise) = (args.inputs[0].to_vec(), site.ops.noise());
        let (eps, width) = match op {
            Op::RmsNorm(RmsNorm { eps, width }) => (eps, width),
            Op::LayerNorm(LayerNorm { eps }) => (eps, all.len()),
            _ => return None,
        };
        if matches!(op, Op::LayerNorm(_)) {
            centre(&mut all, site);
        }
        for stretch in all.chunks_mut(width) {
            let normalised = way(stretch.iter().map(|x| x * x).collect(), eps, site);
            stretch.iter_mut().for_each(|x| *x = noise.blur(normalised(*x)));
        }
        all.iter_mut().zip(args.vector?.iter().cycle()).for_each(|(x, gain)| *x *= gain);
        add_bias(&mut all, site);
        Some(all)
    })
}

fn eps_outside() -> Change {
    normalising(|squares, eps, site| {
        let root =
            site.ops.noise().blur((site.ops.total(&squares) / squares.len() as f32).sqrt() + eps);
        move |x| x / root
    })
}

fn times_rsqrt(of: f32, site: &Site) -> impl Fn(f32) -> f32 + use<> {
    let scale = site.ops.noise().blur(Spec.rsqrt(of));
    move |x| x * scale
}

/// The mean of squares that are f16, and whose sum may be too.
fn mean_in_f16(squares: Vec<f32>, is_sum_rounded: bool, site: &Site) -> f32 {
    let (noise, len) = (site.ops.noise(), squares.len() as f32);
    let sum = site.ops.total(&Vec::from_iter(squares.into_iter().map(|it| F16.1.round(noise, it))));
    match is_sum_rounded {
        true => F16.1.round(noise, sum) / len,
        // The mean may have the squares' type, or not.
        false if noise.seed != 0 => F16.1.round(noise, sum / len),
        false => sum / len,
    }
}

/// Applies the norm that should have come just before.
fn normed_late(heads: &mut Vec<f32>, site: &Site) {
    let norm = match site.stage() {
        Some(QRope) => site.sibling(QNorm),
        Some(KRope) => site.sibling(KNorm),
        _ => None,
    };
    if let Some((model, node)) = norm {
        *heads = site.ops.run(node.op, &model.args(node, vec![heads]), None);
    }
}

fn other_eps(topic: Topic, name: &'static str) -> FaultKind {
    topic.fitted(
        Positive(|_, _| powers(10.0, -9..=-2)),
        move |it| {
            let (found, asked) = (number(it.constant), number(it.config.eps.into()));
            format!("{name} is {found}, the config says {asked}")
        },
        |eps| [set!(RmsNorm, |it| it.eps = eps as f32), set!(LayerNorm, |it| it.eps = eps as f32)],
    )
}

fn of_layer_norm() -> Vec<FaultKind> {
    let as_rms = set_op(|op, site| {
        if let Op::LayerNorm(LayerNorm { eps }) = *op {
            *op = RmsNorm { eps, width: site.args.inputs[0].len() }.into();
        }
    });
    let of_sample = normalising(|squares, eps, site| {
        times_rsqrt(site.ops.total(&squares) / (squares.len() - 1) as f32 + eps, site)
    });
    let named = |name, how: &str, changes: [Change; 1]| {
        LAYER_NORM.fixed(format!("LayerNorm's {how}"), changes).named_in(LayerNorm::NAME, name)
    };
    vec![
        LAYER_NORM
            .fixed(
                "LayerNorm does not subtract the mean",
                [as_rms, values(Part::Result, |x, at| add_bias(x, at))],
            )
            .named_in(LayerNorm::NAME, "layernorm-uncentred"),
        named("layernorm-bias-dropped", "bias is missing", [drop_bias(Part::SecondVector)]),
        named("layernorm-sample-variance", "variance is divided by n - 1", [of_sample]),
        other_eps(LAYER_NORM, "LayerNorm's eps"),
        LAYER_NORM.fixed("LayerNorm has no eps", [set!(LayerNorm, |it| it.eps = 0.0)]),
        LAYER_NORM.fixed("LayerNorm adds eps after the root", [eps_outside()]),
    ]
}

fn of_rms_norm() -> Vec<FaultKind> {
    let width = |site: &Site| if let Op::RmsNorm(norm) = site.op { norm.width } else { 1 };
    let eps_in_sum = set!(RmsNorm, |it| it.eps /= it.width as f32);
    let by_root = values(Part::Result, move |all, site| {
        all.iter_mut().for_each(|x| *x /= (width(site) as f32).sqrt())
    });
    let centred = values(Part::FirstInput, move |all, site| {
        all.chunks_mut(width(site)).for_each(|x| centre(x, site))
    });
    let late = [
        Change::Bypass(|site| matches!(site.op, Op::RmsNorm(_))),
        values(Part::Result, normed_late),
    ];
    let over_all_heads = [
        set!(RmsNorm, |it, site| it.width = site.args.inputs[0].len()),
        values(Part::Vector, move |gain, site| *gain = gain.repeat(width(site) / gain.len())),
    ];
    let in_f16 = |is_sum_rounded| {
        normalising(move |squares, eps, site| {
            times_rsqrt(mean_in_f16(squares, is_sum_rounded, site) + eps, site)
        })
    };
    vec![
        other_eps(EPS, "eps")
            .named("eps-1e-5")
            .with(1e-5, "eps is 1e-5, whatever the config says")
            .named("eps-1e-6")
            .with(1e-6, "eps is 1e-6, whatever the config says"),
        EPS.fixed("eps is not added", [set!(RmsNorm, |it| it.eps = 0.0)]),
        EPS.fixed(
            "eps is added to the sum of the squares, not to their mean",
            [eps_in_sum.clone()],
        ),
        EPS.free(
            Positive(|_, _| powers(4.0, -4..=4)),
            "eps is # times what the config says",
            |factor| [set!(RmsNorm, |it| it.eps *= factor)],
        ),
        NORM.fixed("eps is added after the root", [eps_outside()])
            .named_in(RmsNorm::NAME, "rmsnorm-eps-outside"),
        NORM.fixed("the mean is subtracted, as in LayerNorm", [centred]),
        NORM.fixed(
            "the gain is 1 more than it should be",
            [each_value(Part::Vector, |gain| 1.0 + gain)],
        )
        .named_in(RmsNorm::NAME, "rmsnorm-gain-plus-one"),
        NORM.fixed("the gain is not applied", [each_value(Part::Vector, |_| 1.0)])
            .named("final-norm-no-gain")
            .at(&[FinalNorm])
            .clauses("11.1"),
        NORM.fixed("the squares are summed, not averaged", [eps_in_sum, by_root]),
        Topic { stages: &[&[QNorm, KNorm, QRope, KRope]], ..HEADS }
            .fixed("the norms of q and k come after RoPE", late),
        HEADS.fixed("the norms of q and k span all heads", over_all_heads),
        Topic { clause: "X27", ..HEADS }
            .fixed(
                "q and k are normalised head by head, not over all heads",
                [set!(RmsNorm, |it, site| if it.width.is_multiple_of(site.config.head_dim()) {
                    it.width = site.config.head_dim()
                })],
            )
            .named("qk-norm-per-head"),
        OVERFLOW
            .fixed("the squares are taken in f16, and overflow", [in_f16(false)])
            .named_in(RmsNorm::NAME, "rmsnorm-squares-in-f16"),
        OVERFLOW.fixed("the squares are summed in f16, and overflow", [in_f16(true)]),
    ]
}
