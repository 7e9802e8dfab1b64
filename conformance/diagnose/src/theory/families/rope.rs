//! §7: other frequencies, positions and layouts.

use samebits_decoder::RopeScaling;
use samebits_decoder::Stage::{KRope, QRope};

use super::{Topic, counts, powers};
use crate::rounding::Format;
use crate::theory::Scene;
use crate::theory::choices::Choices;
use crate::theory::term::Constant::{Listed, Positive, Whole};
use crate::theory::term::{Family, Grid, number};

const LAYOUT: Topic = Topic {
    name: "RoPE layout",
    clause: "7.4",
    stages: &[&[QRope, KRope], &[QRope], &[KRope]],
    keys: &["head_dim"],
};
const THETA: Topic =
    Topic { name: "theta", clause: "7.1", keys: &["rope_parameters", "rope_theta"], ..LAYOUT };
const POSITIONS: Topic = Topic { name: "positions", clause: "7.3", ..LAYOUT };
const SCALING: Topic = Topic {
    name: "RoPE scaling",
    clause: "X14",
    stages: &[&[QRope, KRope]],
    keys: &["rope_parameters", "rope_scaling"],
};
const LAYERS: Topic = Topic { name: "RoPE layout", clause: "X16", ..SCALING };

pub fn all() -> Vec<Family> {
    [layouts(), thetas(), scalings(), positions(), narrow_angles()].into_iter().flatten().collect()
}

fn layouts() -> Vec<Family> {
    let widths: Grid = |scene| {
        counts((scene.config().head_dim() / 2).saturating_sub(1)).iter().map(|n| 2.0 * n).collect()
    };
    let partly = |how: &'static str, has_own_table: bool| {
        LAYOUT.fitted(
            Listed(widths),
            move |it| format!("only the first {} dimensions of a head turn{how}", it.constant),
            move |it, _, width| {
                it.rope.rotated = it.rope.rotated.min(width as usize);
                if has_own_table {
                    it.rope.table.width = it.rope.rotated;
                }
            },
        )
    };
    vec![
        LAYOUT
            .fixed("RoPE is interleaved: it turns neighbours, not halves", |it, _| {
                it.rope.is_interleaved = true;
            })
            .like("rope-interleaved"),
        LAYOUT
            .fixed("RoPE turns the other way", |it, _| it.rope.position *= -1.0)
            .like("rope-backwards"),
        LAYOUT.fixed("RoPE is not applied", |it, _| it.is_skipped = true),
        LAYOUT.fixed("RoPE turns only the first half of a head", |it, _| {
            it.rope.rotated = it.rope.rotated / 4 * 2;
            it.rope.table.width = it.rope.rotated;
        }),
        partly("", true),
        partly(", at a whole head's frequencies", false),
        LAYERS
            .fixed("RoPE is applied in every layer, despite the config", |it, _| {
                it.is_skipped = false
            })
            .like("rope-in-every-layer"),
        LAYERS
            .fixed("`no_rope_layers` is read the wrong way round", |it, site| {
                it.is_skipped ^= !site.config.extensions.unrotated.is_empty();
            })
            .like("no-rope-inverted"),
    ]
}

fn thetas() -> Vec<Family> {
    // At far positions the error has many dips, so the grid is fine, and has the usual values.
    let thetas = |scene: &Scene| {
        let near = [0.5, 0.9, 1.1, 2.0].map(|factor| factor * f64::from(scene.config().theta));
        let decades = powers(10.0, 1..=7);
        decades.iter().flat_map(|x| [*x, 2.0 * x, 5.0 * x]).chain(near).collect()
    };
    vec![
        THETA
            .fixed("the theta in `rope_parameters` is ignored", |it, site| {
                let top_level = site.scene.config_json["rope_theta"].as_f64();
                if !site.scene.config_json["rope_parameters"].is_null() {
                    it.rope.table.theta = top_level.unwrap_or(10_000.0) as f32;
                }
            })
            .like("nested-theta-ignored"),
        THETA.fitted(
            Positive(thetas),
            |it| {
                let (found, asked) = (number(it.constant), number(it.config.theta.into()));
                format!("theta is {found}, the config says {asked}")
            },
            |it, _, theta| it.rope.table.theta = theta as f32,
        ),
        THETA.fitted(
            Positive(|_| [powers(2.0, -4..=4), vec![0.1, 0.9, 1.1, 10.0]].concat()),
            |it| format!("theta is {} times what the config says", number(it.constant)),
            |it, _, factor| it.rope.table.theta *= factor as f32,
        ),
        THETA
            .fixed("the frequencies' exponent is i/d, not 2i/d", |it, _| it.rope.table.width *= 2)
            .like("inv-freq-half-exponent"),
        THETA.fixed("the frequencies' exponent is 4i/d, not 2i/d", |it, _| {
            it.rope.table.theta = it.rope.table.theta.powi(2);
        }),
        THETA.fixed("the frequencies' exponent is 2i/hidden, not 2i/d", |it, site| {
            it.rope.table.theta =
                it.rope.table.theta.powf(site.config.head_dim() as f32 / site.config.hidden as f32);
        }),
        THETA.fixed("the frequencies are those of a head of hidden/heads", |it, site| {
            let Some(config) = Some(site.config).filter(|it| it.hidden >= it.heads) else { return };
            let power = config.head_dim() as f32 / (config.hidden / config.heads) as f32;
            it.rope.table.theta = it.rope.table.theta.powf(power);
        }),
        THETA.fixed("the frequencies start one pair late", |it, site| {
            it.rope.position *= it.rope.table.theta.powf(-2.0 / site.config.head_dim() as f32);
        }),
    ]
}

fn scalings() -> Vec<Family> {
    type Field = fn(&mut RopeScaling) -> &mut f32;
    let field = |name: &'static str, grid: Grid, field: Field| {
        SCALING.fitted(
            Positive(grid),
            move |it| {
                let scaling = it.config.extensions.rope_scaling;
                let asked = scaling.map_or(0.0, |mut it| *field(&mut it));
                let (found, asked) = (number(it.constant), number(asked.into()));
                format!("llama3 scaling's {name} is {found}, the config says {asked}")
            },
            move |it, _, value| {
                it.rope.table.scaling.iter_mut().for_each(|it| *field(it) = value as f32);
            },
        )
    };
    let changed = |description, change: fn(&mut RopeScaling)| {
        SCALING.fixed(description, move |it, _| it.rope.table.scaling.iter_mut().for_each(change))
    };
    vec![
        SCALING
            .fixed("`rope_scaling` is not applied", |it, _| {
                (it.rope.table.scaling, it.rope.table.stretch, it.rope.gain) = (None, None, 1.0);
            })
            .like("llama3-scaling-unused"),
        changed("llama3 scaling divides every frequency", |it| it.original = 1e-3)
            .like("llama3-scaling-uniform"),
        changed("llama3 scaling keeps the frequencies that it should blend", |it| {
            it.high = it.low * 1.0001;
        }),
        changed("llama3 scaling divides the frequencies that it should blend", |it| {
            it.low = it.high * 0.9999;
        }),
        field("factor", |_| powers(2.0, -5..=7), |it| &mut it.factor),
        field("original length", |_| powers(2.0, 3..=17), |it| &mut it.original),
        field("low factor", |_| powers(2.0, -2..=1), |it| &mut it.low),
        field("high factor", |_| powers(2.0, 1..=5), |it| &mut it.high),
    ]
}

fn positions() -> Vec<Family> {
    let offsets = |_: &Scene| counts(8).into_iter().flat_map(|n| [n, -n]).collect();
    let positions: Grid = |scene| counts(scene.positions() - 1);
    let set = |description, position: fn(usize, usize) -> usize| {
        POSITIONS.fixed(description, move |it: &mut Choices, site| {
            it.rope.position = position(site.position, site.chunk.start) as f32;
        })
    };
    vec![
        POSITIONS.fitted(
            Listed(offsets),
            |it| {
                let count =
                    if it.constant.abs() == 1.0 { "one".into() } else { number(it.constant.abs()) };
                format!(
                    "positions are {count} {}",
                    if it.constant > 0.0 { "ahead" } else { "behind" }
                )
            },
            |it, _, offset| it.rope.position += offset as f32,
        ),
        set("positions start from 0 in every chunk", |position, start| position - start),
        set("every token of a chunk has the position of its first", |_, start| start),
        set("the cached length is added to the positions twice", |position, start| {
            position + start
        }),
        POSITIONS.fixed("RoPE is applied twice", |it, _| it.rope.position *= 2.0),
        POSITIONS.fitted(
            Positive(|_| [powers(2.0, -3..=5), vec![0.9, 1.1]].concat()),
            |it| format!("positions are divided by {}", number(it.constant)),
            |it, _, factor| it.rope.position /= factor as f32,
        ),
        POSITIONS.fitted(
            Whole(positions),
            |it| format!("positions start again after {}", number(it.constant)),
            |it, _, count| it.rope.position %= count as f32,
        ),
        POSITIONS.fitted(
            Whole(positions),
            |it| format!("positions stop at {}", number(it.constant)),
            |it, _, last| it.rope.position = it.rope.position.min(last as f32),
        ),
    ]
}

fn narrow_angles() -> Vec<Family> {
    let parts = [
        ("RoPE's angles are computed", [true, true, true]),
        ("RoPE's angles are kept", [false, false, true]),
        ("RoPE's frequencies are kept", [false, true, false]),
        ("positions are kept", [true, false, false]),
        ("RoPE's angles, but not its frequencies, are computed", [true, false, true]),
    ];
    let family = |(what, rounded): (&str, [bool; 3]), (name, format): (&str, Format)| {
        Topic { stages: &[&[QRope, KRope]], ..POSITIONS }.fixed(
            format!("{what} in {name}"),
            move |it, _| {
                it.rope.rounded = rounded.map(|is_rounded| is_rounded.then_some(format));
            },
        )
    };
    let formats = [("bf16", Format::BF16), ("f16", Format::F16)];
    formats.into_iter().flat_map(|format| parts.map(|part| family(part, format))).collect()
}
