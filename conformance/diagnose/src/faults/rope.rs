//! §7: other frequencies, positions and layouts.

use samebits_decoder::Stage::{KRope, QRope};
use samebits_decoder::ops::Operation;
use samebits_decoder::ops::rope::{Pairing, Rope};
use samebits_decoder::{Config, Op, RopeScaling};

use super::Reach::OutsidePass;
use super::any_op::transpose;
use super::kind::Constant::{Listed, Positive, Whole};
use super::kind::{FaultKind, Grid, Topic, Words, number};
use super::{counts, offset_in_words, offsets, powers};
use crate::edit::{BYPASS, Change, Part, Site, set, set_angle, set_table, values};
use crate::rounding::Format;

const LAYOUT: Topic =
    Topic { name: "RoPE layout", clause: "7.4", stages: &[&[QRope, KRope], &[QRope], &[KRope]] };
const THETA: Topic = Topic { name: "theta", clause: "7.1", ..LAYOUT };
const POSITIONS: Topic = Topic { name: "positions", clause: "7.3", ..LAYOUT };
const SCALING: Topic = Topic { name: "RoPE scaling", clause: "X14", stages: &[&[QRope, KRope]] };
const LAYERS: Topic = Topic { name: "RoPE layout", clause: "X16", ..SCALING };

pub fn all() -> Vec<FaultKind> {
    [layouts(), thetas(), scalings(), positions(), narrow_angles()].into_iter().flatten().collect()
}

/// Reads the turning part of each head as `rows(pairs)` rows, and writes it column by column.
fn reorder(part: Part, rows: fn(usize) -> usize) -> Change {
    values(part, move |all, site| {
        let Op::Rope(Rope { head_dim, pairs, pairing: Pairing::Halves, .. }) = site.op else {
            return;
        };
        all.chunks_mut(head_dim).for_each(|head| transpose(&mut head[..2 * pairs], rows(pairs)));
    })
}

fn layouts() -> Vec<FaultKind> {
    let widths: Grid = |config, _| {
        counts((config.head_dim() / 2).saturating_sub(1)).iter().map(|n| 2.0 * n).collect()
    };
    let at_most = |width: f32| set!(Rope, |it| it.pairs = it.pairs.min(width as usize / 2));
    let interleaved = [reorder(Part::FirstInput, |pairs| pairs), reorder(Part::Result, |_| 2)];
    let first_half =
        [set!(Rope, |it| it.pairs /= 2), set_table(|it, _| it.width = it.width / 4 * 2)];
    let inverted = set!(Rope, |it, site| if !site.config.extensions.unrotated.is_empty() {
        it.pairs = site.config.rotary_dim() / 2 - it.pairs;
    });
    vec![
        LAYOUT
            .fixed("RoPE is interleaved: it turns neighbours, not halves", interleaved)
            .named_in(Rope::NAME, "rope-interleaved"),
        LAYOUT
            .fixed("RoPE turns the other way", [set_angle(|it, _| it.position *= -1.0)])
            .named_in(Rope::NAME, "rope-backwards"),
        LAYOUT.fixed("RoPE is not applied", [BYPASS]),
        LAYOUT.fixed("RoPE turns only the first half of a head", first_half),
        LAYOUT.free(Listed(widths), "only the first # dimensions of a head turn", move |width| {
            [at_most(width), set_table(move |it, _| it.width = it.width.min(width as usize))]
        }),
        LAYOUT.free(
            Listed(widths),
            "only the first # dimensions of a head turn, at a whole head's frequencies",
            move |width| [at_most(width)],
        ),
        LAYERS
            .fixed(
                "RoPE is applied in every layer, despite the config",
                [set!(Rope, |it, site| it.pairs = site.config.rotary_dim() / 2)],
            )
            .named("rope-in-every-layer"),
        LAYERS
            .fixed("`no_rope_layers` is read the wrong way round", [inverted])
            .named("no-rope-inverted")
            .reach(OutsidePass),
    ]
}

fn thetas() -> Vec<FaultKind> {
    // At far positions the error has many dips, so the grid is fine, and has the usual values.
    let thetas: Grid = |config, _| {
        let near = [0.5, 0.9, 1.1, 2.0].map(|factor| factor * f64::from(config.theta));
        let decades = powers(10.0, 1..=7);
        decades.iter().flat_map(|x| [*x, 2.0 * x, 5.0 * x]).chain(near).collect()
    };
    let top_level = set_table(|it, site| {
        if !site.files.config["rope_parameters"].is_null() {
            it.theta = site.files.config["rope_theta"].as_f64().unwrap_or(10_000.0) as f32;
        }
    });
    let to_the_power = |words: &str, power: fn(&Config) -> f32| {
        THETA
            .fixed(words, [set_table(move |it, site| it.theta = it.theta.powf(power(site.config)))])
    };
    let late = set_angle(|it, site| {
        it.position *= site.config.theta.powf(-2.0 / site.config.head_dim() as f32)
    });
    let other = |it: &Words| {
        let (found, asked) = (number(it.constant), number(it.config.theta.into()));
        format!("theta is {found}, the config says {asked}")
    };
    let factors: Grid = |_, _| [powers(2.0, -4..=4), vec![0.1, 0.9, 1.1, 10.0]].concat();
    vec![
        THETA
            .fixed("the theta in `rope_parameters` is ignored", [top_level])
            .named("nested-theta-ignored")
            .clauses("X3")
            .reach(OutsidePass),
        THETA
            .fitted(Positive(thetas), other, |to| [set_table(move |it, _| it.theta = to as f32)])
            .named_in(Rope::NAME, "theta-10000")
            .with(10_000.0, "theta is 10000, whatever the config says"),
        THETA.free(Positive(factors), "theta is # times what the config says", |factor| {
            [set_table(move |it, _| it.theta *= factor)]
        }),
        THETA
            .fixed("the frequencies' exponent is i/d, not 2i/d", [set_table(|it, _| it.width *= 2)])
            .named_in(Rope::NAME, "inv-freq-half-exponent"),
        to_the_power("the frequencies' exponent is 4i/d, not 2i/d", |_| 2.0),
        to_the_power("the frequencies' exponent is 2i/hidden, not 2i/d", |it| {
            it.head_dim() as f32 / it.hidden as f32
        }),
        to_the_power("the frequencies are those of a head of hidden/heads", |it| {
            it.head_dim() as f32 / (it.hidden / it.heads).max(1) as f32
        }),
        THETA.fixed("the frequencies start one pair late", [late]),
    ]
}

fn scalings() -> Vec<FaultKind> {
    let field = |name: &'static str, grid: Grid, field: fn(&mut RopeScaling) -> &mut f32| {
        let words = move |it: &Words| {
            let asked = it.config.extensions.rope_scaling.map_or(0.0, |mut it| *field(&mut it));
            let (found, asked) = (number(it.constant), number(asked.into()));
            format!("llama3 scaling's {name} is {found}, the config says {asked}")
        };
        SCALING.fitted(Positive(grid), words, move |to| {
            [set_table(move |it, _| it.scaling.iter_mut().for_each(|it| *field(it) = to as f32))]
        })
    };
    let changed = |words: &str, change: fn(&mut RopeScaling)| {
        SCALING.fixed(words, [set_table(move |it, _| it.scaling.iter_mut().for_each(change))])
    };
    let unscaled = [
        set_table(|it, _| (it.scaling, it.stretch) = (None, None)),
        set!(Rope, |it| it.gain = None),
    ];
    vec![
        SCALING.fixed("`rope_scaling` is not applied", unscaled).named("llama3-scaling-unused"),
        changed("llama3 scaling divides every frequency", |it| it.original = 1e-3)
            .named("llama3-scaling-uniform"),
        changed("llama3 scaling keeps the frequencies that it should blend", |it| {
            it.high = it.low * 1.0001
        }),
        changed("llama3 scaling divides the frequencies that it should blend", |it| {
            it.low = it.high * 0.9999
        }),
        field("factor", |_, _| powers(2.0, -5..=7), |it| &mut it.factor)
            .named("llama3-factor-8")
            .with(8.0, "the factor is 8, whatever the config says"),
        field("original length", |_, _| powers(2.0, 3..=17), |it| &mut it.original),
    ]
}

fn positions() -> Vec<FaultKind> {
    let positions: Grid = |_, positions| counts(positions - 1);
    let by_chunk = |words: &str, position: fn(usize, usize) -> usize| {
        let moved = move |Site { at, .. }: &Site| position(at.position, at.chunk.start) as f32;
        POSITIONS.fixed(words, [set_angle(move |it, site| it.position = moved(site))])
    };
    let shifted = |it: &Words| {
        let (size, way) = offset_in_words(it.constant, ["ahead", "behind"]);
        format!("positions are {size} {way}")
    };
    let factors: Grid = |_, _| [powers(2.0, -3..=5), vec![0.9, 1.1]].concat();
    vec![
        POSITIONS
            .fitted(Listed(offsets), shifted, |by| {
                [set_angle(move |it, _| it.position += by as f32)]
            })
            .named_in(Rope::NAME, "positions-from-1")
            .with(1.0, "positions count from 1")
            .clauses("3.4 7.3"),
        by_chunk("positions start from 0 in every chunk", |position, start| position - start),
        by_chunk("every token of a chunk has the position of its first", |_, start| start),
        by_chunk("the cached length is added to the positions twice", |position, start| {
            position + start
        }),
        POSITIONS.fixed("RoPE is applied twice", [set_angle(|it, _| it.position *= 2.0)]),
        POSITIONS.free(Positive(factors), "positions are divided by #", |factor| {
            [set_angle(move |it, _| it.position /= factor)]
        }),
        POSITIONS.free(Whole(positions), "positions start again after #", |count| {
            [set_angle(move |it, _| it.position %= count)]
        }),
        POSITIONS.free(Whole(positions), "positions stop at #", |last| {
            [set_angle(move |it, _| it.position = it.position.min(last))]
        }),
    ]
}

fn narrow_angles() -> Vec<FaultKind> {
    let in_type = |name: &str, format: Format| {
        let kind = |what: &str, [position, frequency, product]: [bool; 3]| {
            let round = move |is_rounded: bool, x| if is_rounded { format.nearest(x) } else { x };
            let change = set_angle(move |it, _| {
                let angle = round(position, it.position) * round(frequency, it.frequency);
                (it.position, it.frequency) = (1.0, round(product, angle));
            });
            Topic { stages: &[&[QRope, KRope]], ..POSITIONS }
                .fixed(format!("{what} in {name}"), [change])
        };
        let mut positions = kind("positions are kept", [true, false, false]);
        if format == Format::BF16 {
            positions = positions.named_in(Rope::NAME, "angle-bf16");
        }
        [
            kind("RoPE's angles are computed", [true, true, true]),
            kind("RoPE's angles are kept", [false, false, true]),
            kind("RoPE's frequencies are kept", [false, true, false]),
            positions,
            kind("RoPE's angles, but not its frequencies, are computed", [true, false, true]),
        ]
    };
    [in_type("bf16", Format::BF16), in_type("f16", Format::F16)].into_iter().flatten().collect()
}
