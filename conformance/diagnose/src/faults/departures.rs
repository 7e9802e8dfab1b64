//! §X28 to §X63: faults where a family departs from Llama. Each does nothing to any other model.

use samebits_checkpoint::stage_named;
use samebits_decoder::Stage::*;
use samebits_decoder::ops::rope::Pairing;
use samebits_decoder::ops::{Matrix, Operation, attention, gates, head, mlp, rope};
use samebits_decoder::{Op, Ops, Spec, Stretch, Yarn};

use super::attention::scale_of;
use super::kind::{FaultKind, Topic};
use super::stages_named;
use crate::edit::{
    BYPASS, Change, Part, Site, Stages, formula, set, set_matrix, set_op, set_table, values,
};

const ROPE: &[Stages] = &[&[QRope, KRope]];

pub fn all() -> Vec<FaultKind> {
    let lists = [gains, activations, constants, frequencies, convolutions, gatings];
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
            .clauses("X40 X42 X60"),
        multiplier(&[&[ResidAttn, ResidMlp]])
            .fixed("the residual multiplier is ignored", [set!(Residual, |it| it.scale = None)])
            .named("residual-multiplier-ignored"),
        of_logits("not divided", set!(Divide, |it| it.divisor = 1.0)),
        of_logits("multiplied", set!(Divide, |it| it.divisor = it.divisor.recip())),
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
    let as_in_phi = [
        set!(Rope, |it| it.pairing = Pairing::Halves),
        set_table(|it, site| it.width = site.config.rotary_dim()),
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
        .named("window-layers-scaled").clauses("X41 X62"),
        of_window(
            "the layers with a window use the other layers' theta",
            set_table(|it, site| it.theta = site.config.theta),
        ),
        Topic::new("RoPE layout", "X39", ROPE)
            .fixed("RoPE turns the whole head, despite `partial_rotary_factor`", whole_head)
            .named("partial-rope-ignored").clauses("X39 X58"),
        Topic::new("RoPE layout", "X56", ROPE)
            .fixed("the part of a head that turns is paired within itself, at its own frequencies", as_in_phi)
            .only_in(|op| matches!(op, Op::Rope(it) if it.pairing == Pairing::AcrossHead && 2 * it.pairs < it.head_dim))
            .named("proportional-rope-as-partial"),
    ]
}

fn convolutions() -> Vec<FaultKind> {
    let everywhere = [samebits_checkpoint::stages()];
    let topic = Topic::new("convolution", "X46", &everywhere);
    let reversed = set_matrix(|taps, _| {
        let rows = (0..taps.rows()).flat_map(|row| taps.row(&Spec, row).into_iter().rev());
        Matrix::from_f32(taps.cols(), rows.collect()).ok()
    });
    let gates_swapped = set!(Split, |it, site| {
        let is_of_lfm2 = site.stage().is_some_and(|stage| stage.name().starts_with("conv_"));
        if is_of_lfm2 && it.first < 2 * it.len {
            it.first = it.len - it.first
        }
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

/// §X55: the rows of q or of its gate, if all of q were taken from the first half of their matrix.
fn split_flat(_: &Matrix, site: &Site) -> Option<Matrix> {
    let matrix = |stage| site.sibling(stage).and_then(|(model, node)| model.matrix(node));
    let (both, dim) =
        ([matrix(QProj)?, matrix(stage_named("attn_gate")?)?], site.config.head_dim());
    let first = if site.stage()? == QProj { 0 } else { both[0].rows() };
    let row = |row: usize| both[row / dim % 2].row(&Spec, row / dim / 2 * dim + row % dim);
    Matrix::narrowest(both[0].cols(), &Vec::from_iter((first..).take(both[0].rows()).flat_map(row)))
        .ok()
}

fn gatings() -> Vec<FaultKind> {
    let gated = [
        stages_named(&["attn_gated", "shared_gated"]),
        stages_named(&["attn_gated"]),
        stages_named(&["shared_gated"]),
    ];
    let gate = Topic::new("gates", "X55", &gated);
    let ungated = formula(|_, args, _| Some(args.inputs.get(1)?.to_vec()));
    let relu = formula(|op, args, _| {
        matches!(op, Op::SquaredRelu(_))
            .then(|| args.inputs[0].iter().map(|x| x.max(0.0)).collect())
    });
    let left_out = |stage: &str, clause, words: &str| {
        Topic::new("multipliers", clause, &[stages_named(&[stage])]).fixed(words, [BYPASS])
    };
    vec![
        Topic { stages: &[stages_named(&["q_proj", "attn_gate"])], ..gate }
            .fixed(
                "`q_proj` is cut into q and its gate as a whole, not head by head",
                [set_matrix(split_flat)],
            )
            .named("q-gate-split-flat"),
        gate.fixed("the sigmoid gates are left out", [ungated]),
        Topic::new("activation", "X48", &[&[MlpAct, ExpertAct]])
            .fixed("the ReLU is not squared", [relu])
            .only_in(|op| matches!(op, Op::SquaredRelu(_)))
            .named_in(gates::SquaredRelu::NAME, "relu-not-squared")
            .clauses("X48 X59"),
        left_out("layer_out", "X56", "`layer_scalar` is ignored"),
        left_out("v_norm", "X56", "v is not normalised"),
        left_out(
            "q_scaled",
            "X63",
            "q does not grow with the position, despite `llama_4_scaling_beta`",
        )
        .named("query-growth-missing"),
    ]
}
