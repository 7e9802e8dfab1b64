//! §9: other scales, head maps, masks, biases and caches.

use std::ops::Range;

use samebits_decoder::Config;
use samebits_decoder::Stage::*;

use super::any_op::storages;
use super::{Topic, counts, powers};
use crate::theory::Scene;
use crate::theory::choices::HeadMap;
use crate::theory::scene::Site;
use crate::theory::term::Constant::{Listed, Positive, Whole};
use crate::theory::term::{Family, Grid, number, rounded};

const SCALE: Topic =
    Topic { name: "score scale", clause: "9.2", stages: &[&[Scores]], keys: &["head_dim"] };
const SOFTMAX: Topic = Topic { name: "softmax", clause: "9.3", stages: &[&[Probs]], keys: &[] };
const HEAD_MAP: Topic = Topic {
    name: "head map",
    clause: "9.1",
    stages: &[&[Scores, AttnOut], &[Scores], &[AttnOut]],
    keys: &[],
};
const MASK: Topic = Topic { name: "mask", stages: &[&[Scores, Probs, AttnOut]], ..SOFTMAX };
const WINDOW: Topic = Topic { name: "window", clause: "X15", keys: &["sliding_window"], ..MASK };
const CACHE: Topic = Topic { name: "cache", clause: "3.5", ..HEAD_MAP };
const BIASES: Topic = Topic {
    name: "biases",
    clause: "9.1",
    stages: &[&[QProj, KProj, VProj], &[QProj, KProj], &[QProj], &[KProj], &[VProj]],
    keys: &["attention_bias", "mlp_bias"],
};

pub fn all() -> Vec<Family> {
    [scores(), head_maps(), masks(), windows(), biases(), caches()].into_iter().flatten().collect()
}

fn scores() -> Vec<Family> {
    let scaled = |by: &str, scale: fn(&Config) -> f32| {
        SCALE.fixed(format!("scores are scaled by {by}, not 1/√head_dim"), move |it, site| {
            it.attention.scale = scale(site.config);
        })
    };
    vec![
        SCALE
            .fixed("scores are not scaled", |it, _| it.attention.scale = 1.0)
            .like("scale-missing"),
        scaled("1/√hidden", |it| (it.hidden as f32).powf(-0.5)),
        scaled("1/head_dim", |it| (it.head_dim() as f32).recip()),
        scaled("√head_dim", |it| (it.head_dim() as f32).sqrt()),
        scaled("1/√(hidden/heads)", |it| (it.hidden as f32 / it.heads as f32).powf(-0.5)),
        SCALE.fitted(
            Positive(|_| powers(2.0, -1..=7)),
            |it| {
                let asked = number(rounded((it.config.head_dim() as f64).sqrt(), 4));
                format!("scores are divided by {}, not by {asked}", number(it.constant))
            },
            |it, _, divisor| it.attention.scale = divisor.recip() as f32,
        ),
        SCALE.fitted(
            Positive(|_| powers(2.0, -3..=3)),
            |it| format!("scores are {} times what they should be", number(it.constant)),
            |it, _, factor| it.attention.scale *= factor as f32,
        ),
        SCALE.fitted(
            Positive(|_| powers(4.0, 0..=4)),
            |it| format!("scores are capped at {} by tanh", number(it.constant)),
            |it, _, cap| it.attention.cap = Some(cap as f32),
        ),
        Topic { name: "overflow", ..SOFTMAX }
            .fixed("softmax does not subtract the maximum", |it, _| {
                it.attention.subtracted = |_| 0.0;
            })
            .like("softmax-no-max"),
        Topic { name: "overflow", ..SOFTMAX }.fixed("softmax's maximum starts from 0", |it, _| {
            it.attention.subtracted = |max| max.max(0.0);
        }),
        Topic { name: "overflow", ..SCALE }.fixed(
            "the product of q and k overflows f16",
            |it, _| {
                it.attention.overflows_as_f16 = true;
            },
        ),
        SOFTMAX.fitted(
            Positive(|_| powers(4.0, -2..=4)),
            |it| {
                format!("softmax has {} more in its sum, as from empty slots", number(it.constant))
            },
            |it, _, slots| it.attention.empty_slots = slots as f32,
        ),
        SOFTMAX.fitted(
            Listed(|_| powers(2.0, 2..=8)),
            |it| format!("the keys are padded to a multiple of {}, with no mask", it.constant),
            |it, site, block| {
                let keys = site.chunk.end;
                it.attention.empty_slots = (keys.next_multiple_of(block as usize) - keys) as f32;
            },
        ),
    ]
}

/// The KV head of a query head, in a table that is written as one number.
fn looked_up(config: &Config, head: usize, table: usize) -> usize {
    (0..head).fold(table, |rest, _| rest / config.kv_heads) % config.kv_heads
}

fn head_maps() -> Vec<Family> {
    let map =
        |how: &str, map: HeadMap| HEAD_MAP.fixed(how, move |it, _| it.attention.kv_head = (map, 0));
    let tables = |scene: &Scene| {
        let count = scene.config().kv_heads.checked_pow(scene.config().heads as u32);
        (0..count.filter(|&count| count <= 256).unwrap_or(0)).map(|table| table as f64).collect()
    };
    vec![
        map("KV heads are tiled: head h reads h % kv_heads", |it, head, _| head % it.kv_heads)
            .like("gqa-tiled"),
        map("KV heads have the wrong divisor: head h reads h / kv_heads", |it, head, _| {
            head / it.kv_heads
        }),
        map(
            "KV heads have the wrong divisor: head h reads h / kv_heads, or the last",
            |it, head, _| (head / it.kv_heads).min(it.kv_heads - 1),
        ),
        map("every head reads the first KV head", |_, _, _| 0),
        HEAD_MAP.fitted(
            Listed(tables),
            |it| {
                let kv_head = |head| looked_up(it.config, head, it.constant as usize).to_string();
                let read: Vec<String> = (0..it.config.heads).map(kv_head).collect();
                format!("{} heads read the KV heads {}", read.len(), read.join(" "))
            },
            |it, _, table| it.attention.kv_head = (looked_up, table as usize),
        ),
    ]
}

/// Narrows or widens the positions that the spec lets a token see.
type Mask = fn(Range<usize>, &Site, usize) -> Range<usize>;

fn mask(topic: Topic, description: &str, mask: Mask) -> Family {
    topic.fixed(description, move |it, site| {
        it.attention.seen = mask(it.attention.seen.clone(), site, 0);
    })
}

fn masks() -> Vec<Family> {
    let positions: Grid = |scene| counts(scene.positions() - 1);
    let fitted = |description: &'static str, mask: Mask| {
        MASK.fitted(
            Whole(positions),
            |it| description.replace("{}", &number(it.constant)),
            move |it, site, n| {
                it.attention.seen = mask(it.attention.seen.clone(), site, n as usize)
            },
        )
    };
    let chunks = Topic { clause: "X7", ..MASK };
    vec![
        fitted("only the last {} positions are seen", |seen, site, count| {
            seen.start.max(site.last(count).start)..seen.end
        }),
        fitted("only the first {} positions are seen", |seen, _, count| {
            seen.start..seen.end.min(count)
        }),
        fitted("attention stays within blocks of {} positions", |seen, site, block| {
            seen.start.max(site.position / block * block)..seen.end
        }),
        mask(MASK, "there is no causal mask: a token sees its whole chunk", |seen, site, _| {
            seen.start..site.chunk.end
        }),
        mask(MASK, "a token sees the next one too", |seen, _, _| seen.start..seen.end + 1),
        mask(MASK, "a token does not see itself", |seen, _, _| {
            seen.start..(seen.end - 1).max(seen.start + 1)
        }),
        mask(MASK, "the first position is not seen", |seen, site, _| {
            seen.start.max(site.position.min(1))..seen.end
        }),
        mask(chunks, "the cache is not read: a token sees only its own chunk", |seen, site, _| {
            seen.start.max(site.chunk.start)..seen.end
        }),
        mask(chunks, "a later chunk's mask ignores the cached length", |seen, site, _| {
            if site.chunk.len() > 1 && site.chunk.start > 0 {
                0..site.index_in_chunk() + 1
            } else {
                seen
            }
        })
        .like("mask-ignores-cache"),
        mask(chunks, "the mask ignores the cached length, in one-token steps too", |_, site, _| {
            0..site.index_in_chunk() + 1
        }),
    ]
}

/// The window in the checkpoint, whether or not it is in force.
fn written_window(site: &Site) -> Range<usize> {
    let window = site.scene.config_json["sliding_window"].as_u64();
    site.last(window.map_or(usize::MAX, |window| window as usize))
}

fn windows() -> Vec<Family> {
    let changes = |_: &Scene| counts(8).into_iter().flat_map(|n| [n, -n]).collect();
    vec![
        mask(WINDOW, "the window is ignored", |seen, _, _| 0..seen.end).like("window-ignored"),
        mask(WINDOW, "`sliding_window` is applied where it is switched off", |seen, site, _| {
            if site.scene.config_json["use_sliding_window"] == true {
                seen
            } else {
                written_window(site)
            }
        })
        .like("window-switch-ignored"),
        mask(WINDOW, "every layer has the window, though only some should", |seen, site, _| {
            if site.config.extensions.windowed.is_empty() {
                seen
            } else {
                site.last(site.config.extensions.window)
            }
        }),
        WINDOW.fitted(
            Listed(changes),
            |it| {
                let (size, way) =
                    (it.constant.abs(), if it.constant > 0.0 { "wide" } else { "narrow" });
                format!(
                    "the window is too {way} by {}",
                    if size == 1.0 { "one".into() } else { number(size) }
                )
            },
            |it, site, change| {
                it.attention.seen =
                    site.last(site.window().saturating_add_signed(change as isize).max(1));
            },
        ),
    ]
}

fn biases() -> Vec<Family> {
    let each = |topic: Topic, which: &'static str| {
        [
            topic.fixed(format!("the biases of {which} are missing"), |it, _| it.bias = None),
            topic.fixed(format!("the biases of {which} are added twice"), |it, site| {
                it.bias = Some((site.slot, 2.0));
            }),
            topic.fixed(format!("the biases of {which} are subtracted"), |it, site| {
                it.bias = Some((site.slot, -1.0));
            }),
        ]
    };
    let more = |stages| Topic { clause: "X12", stages, ..BIASES };
    let late = Topic { stages: &[&[QProj, KProj, QRope, KRope]], ..BIASES }
        .fixed("the biases of q and k are added after RoPE", |it, site| {
            it.bias = match site.node.stage {
                QRope => site.scene.latest(QProj, site.slot).map(|owner| (owner, 1.0)),
                KRope => site.scene.latest(KProj, site.slot).map(|owner| (owner, 1.0)),
                _ => None,
            };
        })
        .like("bias-after-rope");
    let lists = [
        each(BIASES, "q, k and v"),
        each(more(&[&[OProj, GateProj, UpProj, DownProj]]), "`o_proj` and the MLP"),
        each(more(&[&[GateProj, UpProj, DownProj]]), "the MLP"),
        each(more(&[&[OProj]]), "`o_proj`"),
    ];
    lists.into_iter().flatten().chain([late]).collect()
}

fn caches() -> Vec<Family> {
    let family = |(name, storage)| {
        CACHE.fixed(format!("the KV cache holds {name}"), move |it, site| {
            it.attention.cache = Some(super::any_op::for_heads(storage, site));
        })
    };
    storages().into_iter().map(family).collect()
}
