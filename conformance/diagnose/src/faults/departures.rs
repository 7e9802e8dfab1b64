//! §X28 to §X47: faults where a family departs from Llama. Each does nothing to any other model.

use samebits_decoder::Stage::*;
use samebits_decoder::ops::{Matrix, Operation, attention, experts, head, mlp, rope};
use samebits_decoder::{Op, Ops, Spec, Stretch, Weighting, Yarn};

use super::attention::scale_of;
use super::kind::{FaultKind, Topic};
use crate::edit::{
    Change, Part, Site, Stages, drop_bias, set, set_matrix, set_op, set_table, values,
};

const ROPE: &[Stages] = &[&[QRope, KRope]];

pub fn all() -> Vec<FaultKind> {
    let lists = [gains, activations, constants, routers, frequencies, convolutions];
    lists.iter().flat_map(|list| list()).collect()
}

fn gains() -> Vec<FaultKind> {
    // Only Gemma has a norm both before and after attention.
    let less_one = values(Part::Vector, |gains, site| {
        if site.sibling(Ln1).and(site.sibling(PostAttnNorm)).is_some() {
            gains.iter_mut().for_each(|gain| *gain -= 1.0);
        }
    });
    vec![
        Topic::new(
            "norm",
            "X40",
            &[&[Ln1, QNorm, KNorm, PostAttnNorm, Ln2, PostMlpNorm, FinalNorm]],
        )
        .fixed("the gain is the weight, not 1 + weight", [less_one])
        .named("gemma-gain-without-one"),
    ]
}

fn activations() -> Vec<FaultKind> {
    let (gelu, glu) =
        (Topic::new("GELU", "X30", &[&[MlpAct]]), Topic::new("activation", "X45", &[&[ExpertAct]]));
    let other_gelu = |has: &str, asked: &str| {
        let words = format!("GELU is computed with {has}, where the config asks for {asked}");
        let is_tanh = has == "tanh";
        gelu.fixed(words, [set!(Gelu, |it| it.is_tanh = is_tanh)])
            .named_in(mlp::Gelu::NAME, &format!("gelu-{has}-for-{asked}"))
    };
    let unclamped = set!(ClampedGlu, |it| it.limit = f32::INFINITY);
    let swiglu = set_op(|op, site| {
        if site.args.inputs.len() == 2 {
            *op = mlp::Swiglu.into();
        }
    });
    vec![
        other_gelu("erf", "tanh"),
        other_gelu("tanh", "erf"),
        gelu.fixed("the activation is SiLU, not GELU", [swiglu.clone()])
            .only_in(|op| matches!(op, Op::Gelu(_))),
        glu.fixed("`gate` and `up` are not clamped", [unclamped])
            .named_in(mlp::ClampedGlu::NAME, "glu-unclamped"),
        glu.fixed("the sigmoid's slope is 1", [set!(ClampedGlu, |it| it.slope = 1.0)]),
        glu.fixed("the activation is plain SwiGLU", [swiglu])
            .only_in(|op| matches!(op, Op::ClampedGlu(_))),
    ]
}

fn constants() -> Vec<FaultKind> {
    let (multiplier, caps) = (
        |stages| Topic::new("multipliers", "X42", stages),
        |stages| Topic::new("soft caps", "X29", stages),
    );
    let uncapped = || {
        [set!(Scores, |it| it.cap = None), Change::Bypass(|site| matches!(site.op, Op::Softcap(_)))]
    };
    let of_logits = |how: &str, change| {
        multiplier(&[&[Logits]])
            .fixed(format!("the logits are {how} by `logits_scaling`"), [change])
    };
    // Only Granite has a residual multiplier.
    let on_top = set!(Scores, |it, site| if site.config.extensions.residual_scale.is_some() {
        it.scale = Some(scale_of(it) * Spec.rsqrt(it.heads.dim as f32));
    });
    vec![
        caps(&[&[Scores, Logits]])
            .fixed("the soft caps are missing", uncapped())
            .named_in(head::Softcap::NAME, "softcaps-missing"),
        caps(&[&[Scores]]).fixed("the soft cap on the scores is missing", uncapped()),
        caps(&[&[Logits]]).fixed("the soft cap on the logits is missing", uncapped()),
        Topic::new("sinks", "X33", &[&[Probs]])
            .fixed("the sinks are ignored", [values(Part::Vector, |sinks, _| sinks.clear())])
            .named_in(attention::Softmax::NAME, "sinks-ignored"),
        multiplier(&[&[Scores]])
            .fixed("the scores' multiplier is applied on top of 1/√head_dim", [on_top])
            .named("score-multiplier-on-top"),
        multiplier(&[&[Scores]]).fixed(
            "scores are scaled by 1/√head_dim, not as the config says",
            [set!(Scores, |it| it.scale = None)],
        ),
        Topic { clause: "4", ..multiplier(&[&[Embed]]) }
            .fixed("the embedding is not scaled", [set!(Embed, |it| it.scale = None)])
            .named("embed-scale-missing")
            .clauses("X40 X42"),
        multiplier(&[&[ResidAttn, ResidMlp]])
            .fixed("the residual multiplier is ignored", [set!(Residual, |it| it.scale = None)])
            .named("residual-multiplier-ignored"),
        of_logits("not divided", set!(Divide, |it| it.divisor = 1.0)),
        of_logits("multiplied", set!(Divide, |it| it.divisor = it.divisor.recip())),
    ]
}

fn routers() -> Vec<FaultKind> {
    let router = Topic::new("router", "X31", &[&[Route]]);
    let undivided = set!(Route, |it| it.weighting = Weighting::AmongAll);
    let one_less = set!(Route, |it| it.chosen = (it.chosen - 1).max(1));
    let weighting = |how: &str, change, name| {
        let words = format!("the chosen experts' weights are {how}");
        router.fixed(words, [change]).named_in(experts::Route::NAME, name).clauses("X31 X44")
    };
    let equal = values(Part::Result, |weights, _| {
        let count = weights.iter().filter(|&&weight| weight != 0.0).count();
        weights.iter_mut().filter(|it| **it != 0.0).for_each(|it| *it = (count as f32).recip());
    });
    let divided = set!(Route, |it| if it.weighting == Weighting::AmongAll {
        it.weighting = Weighting::Renormalised;
    });
    vec![
        weighting("not divided by their sum", undivided, "topk-norm-lost"),
        weighting("divided by their sum, despite the config", divided, "topk-norm-always"),
        router.fixed("one expert too few is chosen", [one_less]),
        router.fixed("the chosen experts are weighed equally", [equal]),
        Topic::new("biases", "X45", &[&[ExpertGate, ExpertUp, ExpertDown]])
            .fixed("the experts' biases are missing", [drop_bias(Part::Vector)])
            .named("expert-biases-dropped"),
    ]
}

fn frequencies() -> Vec<FaultKind> {
    let (of_yarn, stretch) =
        (Topic::new("YaRN", "X34", ROPE), Topic::new("RoPE scaling", "X35", ROPE));
    let yarn = |words: &str, change: fn(&mut Yarn)| {
        let change = set_table(move |table, _| {
            if let Some(Stretch::Yarn(yarn)) = &mut table.stretch {
                change(yarn);
            }
        });
        of_yarn.fixed(words, [change])
    };
    let short = |words: &str, is_short: fn(&Site, usize) -> bool| {
        let change = set_table(move |table, site| {
            if let Some(Stretch::Long { short, original, .. }) = &table.stretch
                && is_short(site, *original)
            {
                table.stretch = Some(Stretch::Divisors(short.clone()));
            }
        });
        stretch.fixed(words, [change])
    };
    let of_window = |words: &str, change| {
        let is_local = |op| matches!(op, Op::Rope(rope) if rope.first > 0);
        Topic { clause: "X41", ..stretch }.fixed(words, [change]).only_in(is_local)
    };
    let usual_gain = set!(Rope, |it, site| {
        if let (Some(Stretch::Yarn(yarn)), 0) = (&site.config.extensions.stretch, it.first) {
            it.gain = Some(0.1 * yarn.factor.ln() + 1.0);
        }
    });
    let whole_head = [
        set!(Rope, |it| if it.pairs > 0 {
            it.pairs = it.head_dim / 2
        }),
        set_table(|it, site| it.width = site.config.head_dim()),
    ];
    vec![
        yarn("YaRN's bounds are rounded, though `truncate` is false", |it| it.truncates = true)
            .named_in(rope::Rope::NAME, "yarn-bounds-rounded"),
        yarn("YaRN's bounds are not rounded", |it| it.truncates = false),
        yarn("YaRN's betas are swapped", |it| std::mem::swap(&mut it.beta_fast, &mut it.beta_slow))
            .named_in(rope::Rope::NAME, "yarn-betas-swapped"),
        of_yarn
            .fixed("RoPE's attention factor is missing", [set!(Rope, |it| it.gain = None)])
            .named("rope-gain-missing"),
        of_yarn.fixed(
            "RoPE's attention factor is applied once, not to both q and k",
            [set!(Rope, |it| it.gain = it.gain.map(f32::sqrt))],
        ),
        of_yarn.fixed(
            "YaRN's attention factor is the usual one, whatever the config says",
            [usual_gain],
        ),
        short("LongRoPE's short factors are used in a long context", |_, _| true),
        short(
            "LongRoPE switches its factors in mid-sequence, and the keys go stale",
            |site, original| site.at.position < original,
        )
        .named("longrope-stale-keys"),
        short(
            "LongRoPE switches its factors in the chunk that outgrows the original context",
            |site, original| site.at.chunk.end <= original,
        ),
        stretch
            .fixed("RoPE's frequencies are not stretched", [set_table(|it, _| it.stretch = None)])
            .named("rope-stretch-unused"),
        of_window(
            "the layers with a window have their RoPE scaled too",
            set_table(|it, site| it.stretch.clone_from(&site.config.extensions.stretch)),
        )
        .named("window-layers-scaled"),
        of_window(
            "the layers with a window use the other layers' theta",
            set_table(|it, site| it.theta = site.config.theta),
        ),
        Topic::new("RoPE layout", "X39", ROPE)
            .fixed("RoPE turns the whole head, despite `partial_rotary_factor`", whole_head)
            .named("partial-rope-ignored"),
    ]
}

fn convolutions() -> Vec<FaultKind> {
    let everywhere = [samebits_checkpoint::stages()];
    let topic = Topic::new("convolution", "X46", &everywhere);
    let reversed = set_matrix(|taps, _| {
        let rows = (0..taps.rows()).flat_map(|row| taps.row(&Spec, row).into_iter().rev());
        Matrix::from_f32(taps.cols(), rows.collect()).ok()
    });
    let gates_swapped = set!(Split, |it| if it.period == 3 * it.len && it.first <= it.len {
        it.first = it.len - it.first
    });
    vec![
        topic
            .fixed("the convolution's taps are in reverse order", [reversed])
            .only_in(|op| matches!(op, Op::ShortConv(_)))
            .named("conv-taps-reversed"),
        Topic { clause: "X47", ..topic }
            .fixed("the convolution's two gates are swapped", [gates_swapped])
            .only_in(|op| matches!(op, Op::Split(_)))
            .named("conv-gates-swapped"),
    ]
}
