//! §9: other scales, head maps, masks, biases and caches.

use std::ops::Range;

use samebits_decoder::Stage::{self, *};
use samebits_decoder::float::Num;
use samebits_decoder::ops::Operation;
use samebits_decoder::ops::attention::{self, Heads};
use samebits_decoder::{Config, Op, Ops, Spec};

use super::Reach::{OutsidePass, Stress};
use super::any_op::is_matvec;
use super::kind::Constant::{Listed, Positive, Whole};
use super::kind::{FaultKind, Grid, Topic, Words, number, rounded};
use super::storage::{BF16, F16, NARROWER};
use super::{counts, offset_in_words, offsets, powers};
use crate::edit::{
    Change, Part, Site, drop_bias, each_value, formula, map_heads, mask, set, values,
};
use crate::rounding::Format;

const SCALE: Topic = Topic { name: "score scale", clause: "9.2", stages: &[&[Scores]] };
const SOFTMAX: Topic = Topic::new("softmax", "9.3", &[&[Probs]]);
const HEAD_MAP: Topic = Topic::new("head map", "9.1", &[&[Scores, AttnOut], &[Scores], &[AttnOut]]);
const MASK: Topic = Topic { name: "mask", stages: &[&[Scores, Probs, AttnOut]], ..SOFTMAX };
const WINDOW: Topic = Topic { name: "window", clause: "X15", ..MASK };
const CACHE: Topic = Topic { name: "cache", clause: "3.5", ..HEAD_MAP };
const BIASES: Topic = Topic {
    name: "biases",
    clause: "9.1",
    stages: &[&[QProj, KProj, VProj], &[QProj, KProj], &[QProj], &[KProj], &[VProj]],
};

pub fn all() -> Vec<FaultKind> {
    [scores(), head_maps(), masks(), windows(), biases(), caches()].into_iter().flatten().collect()
}

pub fn scale_of(scores: &attention::Scores) -> f32 {
    scores.scale.unwrap_or(Spec.rsqrt(scores.heads.dim as f32))
}

/// A softmax that takes `subtracted(the maximum)` from each score, and in which so many more scores
/// of 0 take part.
fn softmax(
    subtracted: fn(f32) -> f32,
    empty_slots: impl Fn(&Site) -> f32 + Send + Sync + 'static,
) -> Change {
    formula(move |op, args, site| {
        let Op::Softmax(attention::Softmax { heads }) = op else { return None };
        let (noise, slots) = (site.ops.noise(), empty_slots(site));
        let head = |(head, scores): (usize, &[f32])| {
            let sink = args.vector.map(|it| noise.blur(it[head]));
            let all = Vec::from_iter(scores.iter().copied().chain(sink));
            let max = subtracted(all.iter().copied().fold(f32::MIN, f32::max));
            let mut exps = Vec::from_iter(all.iter().map(|score| Spec.exp(score - max)));
            exps.extend((slots > 0.0).then(|| slots * Spec.exp(-max)));
            let total = noise.blur(site.ops.total(&exps));
            let share = move |exp| (Spec.num(noise.blur(exp)) / total).get();
            exps.into_iter().take(scores.len()).map(share)
        };
        let all = args.inputs[0];
        Some(all.chunks(all.len() / heads).enumerate().flat_map(head).collect())
    })
}

fn overflow_f16(all: &mut [f32], site: &Site) {
    let Op::Scores(scores) = site.op else { return };
    let overflowing =
        all.iter_mut().filter(|x| Format::F16.nearest(**x / scale_of(&scores)).is_infinite());
    overflowing.for_each(|score| *score *= f32::INFINITY);
}

fn scores() -> Vec<FaultKind> {
    let scaled = |by: &str, scale: fn(&Config) -> f32| {
        let change = set!(Scores, |it, site| it.scale = Some(scale(site.config)));
        SCALE.fixed(format!("scores are scaled by {by}, not 1/√head_dim"), [change])
    };
    let overflow = Topic { name: "overflow", ..SOFTMAX };
    let padding = |site: &Site, block: f32| {
        site.at.chunk.end.next_multiple_of(block as usize) - site.at.chunk.end
    };
    vec![
        SCALE
            .fixed("scores are not scaled", [set!(Scores, |it| it.scale = Some(1.0))])
            .named_in(attention::Scores::NAME, "scale-missing"),
        scaled("1/√hidden", |it| (it.hidden as f32).powf(-0.5)),
        scaled("1/head_dim", |it| (it.head_dim() as f32).recip()),
        scaled("√head_dim", |it| (it.head_dim() as f32).sqrt()),
        scaled("1/√(hidden/heads)", |it| (it.hidden as f32 / it.heads as f32).powf(-0.5)),
        SCALE.fitted(
            Positive(|_, _| powers(2.0, -1..=7)),
            |it| {
                let usual = (it.config.head_dim() as f32).sqrt();
                let asked = it.config.extensions.score_scale.map_or(usual, f32::recip);
                let asked = number(rounded(asked.into(), 4));
                format!("scores are divided by {}, not by {asked}", number(it.constant))
            },
            |divisor| [set!(Scores, |it| it.scale = Some(divisor.recip() as f32))],
        ),
        SCALE.free(
            Positive(|_, _| powers(2.0, -3..=3)),
            "scores are # times what they should be",
            |factor| [set!(Scores, |it| it.scale = Some(scale_of(it) * factor))],
        ),
        SCALE.free(Positive(|_, _| powers(4.0, 0..=4)), "scores are capped at # by tanh", |cap| {
            [set!(Scores, |it| it.cap = Some(cap))]
        }),
        overflow
            .fixed("softmax does not subtract the maximum", [softmax(|_| 0.0, |_| 0.0)])
            .named_in(attention::Softmax::NAME, "softmax-no-max"),
        overflow.fixed("softmax's maximum starts from 0", [softmax(|max| max.max(0.0), |_| 0.0)]),
        Topic { name: "overflow", ..SCALE }.fixed(
            "the product of q and k overflows f16",
            [values(Part::Result, |x, at| overflow_f16(x, at))],
        ),
        SOFTMAX.free(
            Positive(|_, _| powers(4.0, -2..=4)),
            "softmax has # more in its sum, as from empty slots",
            |slots| [softmax(|max| max, move |_| slots)],
        ),
        SOFTMAX.free(
            Listed(|_, _| powers(2.0, 2..=8)),
            "the keys are padded to a multiple of #, with no mask",
            move |block| [softmax(|max| max, move |site| padding(site, block) as f32)],
        ),
    ]
}

/// The KV head of a query head, in a table that is written as one number.
fn looked_up(kv_heads: usize, head: usize, table: f64) -> usize {
    (0..head).fold(table as usize, |rest, _| rest / kv_heads) % kv_heads
}

fn head_maps() -> Vec<FaultKind> {
    let map = |how: &str, map: fn(Heads, usize) -> usize| HEAD_MAP.fixed(how, [map_heads(map)]);
    // As many as the probe has, with its 8 heads and 2 KV heads.
    let tables: Grid = |config, _| {
        let count = config.kv_heads.checked_pow(config.heads as u32);
        (0..count.filter(|&count| count <= 256).unwrap_or(0)).map(|table| table as f64).collect()
    };
    vec![
        map("KV heads are tiled: head h reads h % kv_heads", |it, head| head % it.kv)
            .named("gqa-tiled"),
        map("KV heads have the wrong divisor: head h reads h / kv_heads", |it, head| head / it.kv)
            .named("gqa-wrong-divisor"),
        map(
            "KV heads have the wrong divisor: head h reads h / kv_heads, or the last",
            |it, head| (head / it.kv).min(it.kv - 1),
        ),
        map("every head reads the first KV head", |_, _| 0),
        HEAD_MAP.fitted(
            Listed(tables),
            |it| {
                let kv_head = |head| looked_up(it.config.kv_heads, head, it.constant).to_string();
                let read: Vec<String> = (0..it.config.heads).map(kv_head).collect();
                format!("{} heads read the KV heads {}", read.len(), read.join(" "))
            },
            |table| [map_heads(move |it, head| looked_up(it.kv, head, table))],
        ),
    ]
}

fn masked(topic: Topic, words: &str, f: fn(Range<usize>, &Site) -> Range<usize>) -> FaultKind {
    topic.fixed(words, [mask(f)])
}

fn masks() -> Vec<FaultKind> {
    let counted = |words: &str, f: fn(Range<usize>, &Site, usize) -> Range<usize>| {
        let changes = move |count: f32| [mask(move |seen, site| f(seen, site, count as usize))];
        MASK.free(Whole(|_, positions| counts(positions - 1)), words, changes)
    };
    let sees = |end: &'static str| {
        move |kind: FaultKind, count: u32| {
            let words = format!("attention sees only the {end} {count} positions");
            kind.named(&format!("sees-{end}-{count}"))
                .with(count.into(), &words)
                .clauses("9.3 3.5")
                .reach(Stress)
        }
    };
    let last = counted("only the last # positions are seen", |seen, site, count| {
        seen.start.max(site.last(count).start)..seen.end
    });
    let first = counted("only the first # positions are seen", |seen, _, count| {
        seen.start..seen.end.min(count)
    });
    let chunks = Topic { clause: "X7", ..MASK };
    vec![
        [256, 4096].into_iter().fold(last, sees("last")),
        [128, 256, 512, 1024, 4096].into_iter().fold(first, sees("first")),
        counted("attention stays within blocks of # positions", |seen, site, block| {
            seen.start.max(site.at.position / block * block)..seen.end
        }),
        masked(MASK, "there is no causal mask: a token sees its whole chunk", |seen, site| {
            seen.start..site.at.chunk.end
        }),
        masked(MASK, "a token sees the next one too", |seen, _| seen.start..seen.end + 1),
        masked(MASK, "a token does not see itself", |seen, _| {
            seen.start..(seen.end - 1).max(seen.start + 1)
        }),
        masked(MASK, "the first position is not seen", |seen, site| {
            seen.start.max(site.at.position.min(1))..seen.end
        }),
        masked(chunks, "the cache is not read: a token sees only its own chunk", |seen, site| {
            seen.start.max(site.at.chunk.start)..seen.end
        }),
        masked(
            chunks,
            "a later chunk's mask ignores the cached length",
            |seen, Site { at, .. }| {
                if at.chunk.len() > 1 && at.chunk.start > 0 {
                    0..at.index_in_chunk() + 1
                } else {
                    seen
                }
            },
        )
        .named("mask-ignores-cache")
        .reach(Stress),
        masked(chunks, "the mask ignores the cached length, in one-token steps too", |_, site| {
            0..site.at.index_in_chunk() + 1
        }),
    ]
}

fn windows() -> Vec<FaultKind> {
    let switched_on = |seen, site: &Site| match site.files.config["sliding_window"].as_u64() {
        Some(window) if site.files.config["use_sliding_window"] != true => {
            site.last(window as usize)
        }
        _ => seen,
    };
    let widened = |site: &Site, by: f64| site.window().saturating_add_signed(by as isize).max(1);
    let resized = |it: &Words| {
        let (size, way) = offset_in_words(it.constant, ["wide", "narrow"]);
        format!("the window is too {way} by {size}")
    };
    vec![
        masked(WINDOW, "the window is ignored", |seen, _| 0..seen.end)
            .named("window-ignored")
            .reach(OutsidePass),
        masked(WINDOW, "`sliding_window` is applied where it is switched off", switched_on)
            .named("window-switch-ignored")
            .clauses("X3 X15")
            .reach(OutsidePass),
        masked(WINDOW, "every layer has the window, though only some should", |seen, site| {
            let more = &site.config.extensions;
            if more.windowed.is_empty() { seen } else { site.last(more.window) }
        }),
        WINDOW
            .fitted(Listed(offsets), resized, move |by| {
                [mask(move |_, site| site.last(widened(site, by)))]
            })
            .named("window-off-by-one")
            .with(1.0, "the window is too wide by one")
            .reach(OutsidePass),
    ]
}

fn add_bias_after_rope(turned: &mut [f32], site: &Site) {
    let owner = match site.stage() {
        Some(QRope) => site.sibling(QProj),
        Some(KRope) => site.sibling(KProj),
        _ => None,
    };
    let (bias, noise) = (owner.and_then(|(model, node)| model.vector(node)), site.ops.noise());
    let pairs = turned.iter_mut().zip(bias.unwrap_or_default());
    pairs.for_each(|(x, &bias)| *x = noise.blur(*x) + noise.blur(bias));
}

fn biases() -> Vec<FaultKind> {
    let each = |topic: Topic, which: &str, name: Option<&str>| {
        let [missing, twice, subtracted] = [
            ("missing", drop_bias(Part::Vector)),
            ("added twice", each_value(Part::Vector, |bias| 2.0 * bias)),
            ("subtracted", each_value(Part::Vector, |bias| -bias)),
        ]
        .map(|(how, change)| {
            topic.fixed(format!("the biases of {which} are {how}"), [change]).only_in(is_matvec)
        });
        [name.into_iter().fold(missing, FaultKind::named), twice, subtracted]
    };
    const OUTSIDE_QKV: &[&[Stage]] = &[&[OProj, GateProj, UpProj, DownProj]];
    let more = |stages| Topic { clause: "X12", stages, ..BIASES };
    let late = Topic { stages: &[&[QProj, KProj, QRope, KRope]], ..BIASES }
        .fixed(
            "the biases of q and k are added after RoPE",
            [drop_bias(Part::Vector), values(Part::Result, |x, at| add_bias_after_rope(x, at))],
        )
        .named("bias-after-rope");
    let lists = [
        each(BIASES, "q, k and v", Some("bias-dropped")),
        each(more(&[&[GateProj, UpProj, DownProj]]), "the MLP", None),
        each(more(&[&[OProj]]), "`o_proj`", None),
        // Last, as it also fits a model that has only one of the two.
        each(more(OUTSIDE_QKV), "`o_proj` and the MLP", Some("more-biases-dropped")),
    ];
    lists.into_iter().flatten().chain([late]).collect()
}

fn caches() -> Vec<FaultKind> {
    let kind = |(name, storage): (&str, super::storage::Storage)| {
        CACHE.fixed(format!("the KV cache holds {name}"), [storage.holding(Part::Cached)])
    };
    [kind(F16).named("cache-f16"), kind(BF16).named("cache-bf16")]
        .into_iter()
        .chain(NARROWER.map(kind))
        .collect()
}
