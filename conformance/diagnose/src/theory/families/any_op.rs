//! What can go wrong with any stage: its size, its order, its type, its inputs and its weights.

use samebits_decoder::Stage::{self, *};
use samebits_decoder::{Node, Slot};

use super::{Topic, counts, powers};
use crate::rounding::Format;
use crate::theory::Scene;
use crate::theory::choices::{Edit, Storage};
use crate::theory::scene::Site;
use crate::theory::term::Constant::{self, Listed, Positive, Real, Whole};
use crate::theory::term::{Family, Stages, number};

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

fn any<'a>(stages: &'a [Stages]) -> Topic<'a> {
    Topic { name: "", clause: "", stages, keys: &[] }
}

fn singly(stages: Stages) -> Vec<Stages> {
    stages.chunks(1).collect()
}

pub fn all() -> Vec<Family> {
    let everywhere = [&singly(Stage::ALL), GROUPS].concat();
    let lists = [values(any(&everywhere)), layouts(), weights(), wiring(), types(any(&everywhere))];
    lists.into_iter().flatten().collect()
}

pub fn scale(values: &mut [f32], _: &Site, factor: f32) {
    values.iter_mut().for_each(|x| *x *= factor);
}

fn edited(topic: Topic, constant: Constant, description: &'static str, edit: Edit) -> Family {
    topic.fitted(
        constant,
        |it| description.replace("{}", &it.stages).replace('#', &number(it.constant)),
        move |it, _, constant| it.edits.push((edit, constant as f32)),
    )
}

fn values(topic: Topic) -> Vec<Family> {
    let widths = |scene: &Scene| counts(scene.config().hidden.max(scene.config().intermediate));
    let factors = |_: &Scene| vec![-1.0, 0.125, 0.5, 0.9, 2.0, 8.0];
    vec![
        edited(topic, Constant::None, "zeros in place of {}", |x, _, _| x.fill(0.0)),
        edited(any(&[&[Embed]]), Constant::None, "{} is scaled by √hidden", |x, site, _| {
            scale(x, site, (site.config.hidden as f32).sqrt());
        }),
        edited(topic, Real(factors), "a factor of # on {}", scale),
        edited(topic, Real(|_| vec![1e-3]), "an offset of # on {}", |x, _, offset| {
            x.iter_mut().for_each(|x| *x += offset);
        }),
        edited(topic, Positive(|_| powers(4.0, 0..=4)), "a clamp at ±# on {}", |x, _, limit| {
            x.iter_mut().for_each(|x| *x = x.clamp(-limit, limit));
        }),
        edited(
            any(&[&[Logits]]),
            Positive(|_| powers(4.0, 0..=4)),
            "{} are capped at # by tanh",
            |x, _, cap| {
                x.iter_mut().for_each(|x| *x = cap * (*x / cap).tanh());
            },
        ),
        edited(topic, Whole(widths), "a tail of zeros in {}, from element # on", |x, _, first| {
            x.iter_mut().skip(first as usize).for_each(|x| *x = 0.0);
        }),
        edited(
            topic,
            Listed(|_| powers(2.0, 1..=8)),
            "a tail of zeros in {}, after the last whole block of #",
            |x, _, block| {
                x.chunks_exact_mut(block as usize).into_remainder().fill(0.0);
            },
        ),
        any(&[PROJECTIONS, &[DownProj]]).fitted(
            Listed(|_| powers(2.0, 1..=8)),
            |it| {
                format!("sums stop after the last whole block of {}, in {}", it.constant, it.stages)
            },
            |it, _, block| it.terms_in_blocks_of = block as usize,
        ),
    ]
}

/// Reads `values` as so many rows, and writes them column by column.
fn transpose(values: &mut [f32], rows: usize) {
    let (old, cols) = (values.to_vec(), values.len() / rows);
    (0..rows * cols).for_each(|at| values[at] = old[at % rows * cols + at / rows]);
}

fn layouts() -> Vec<Family> {
    let layout = |description, edit| edited(any(IN_HEADS), Constant::None, description, edit);
    vec![
        layout("the right values in {}, but each head's halves are interleaved", |x, site, _| {
            x.chunks_mut(site.config.head_dim()).for_each(|head| transpose(head, 2));
        }),
        layout(
            "the right values in {}, but each head has its even elements first",
            |x, site, _| {
                x.chunks_mut(site.config.head_dim())
                    .for_each(|head| transpose(head, head.len() / 2));
            },
        ),
        layout("the right values in {}, but the heads are interleaved", |x, site, _| {
            transpose(x, x.len() / site.config.head_dim());
        }),
        layout("the right values in {}, but dealt out to the heads in turn", |x, site, _| {
            transpose(x, site.config.head_dim());
        }),
    ]
}

fn has_like_weights(a: &Node, b: &Node) -> bool {
    a.weights.iter().map(|it| &it.shape).eq(b.weights.iter().map(|it| &it.shape))
}

/// The node of a stage in a layer, if its weights could stand in for those of `site`.
fn stand_in(site: &Site, stage: Stage, layer: usize) -> Option<Slot> {
    let is_it = |node: &Node| node.stage == stage && node.layer == layer;
    site.scene.nodes().iter().position(|node| is_it(node) && has_like_weights(node, site.node))
}

fn weights() -> Vec<Family> {
    let topic = |stages| Topic { clause: "2.5", ..any(stages) };
    let pairs: &[Stages] = &[
        &[Ln1, Ln2],
        &[QProj, KProj],
        &[KProj, VProj],
        &[QNorm, KNorm],
        &[PostAttnNorm, PostMlpNorm],
    ];
    let swapped = |pair: &'static Stages| {
        topic(std::slice::from_ref(pair)).fixed("the weights of {} are swapped", |it, site| {
            let other = pair[usize::from(site.node.stage == pair[0])];
            it.weights = stand_in(site, other, site.node.layer).unwrap_or(it.weights);
            it.bias = it.bias.map(|(_, times)| (it.weights, times));
        })
    };
    let borrowed = |(stage, owner): (&'static [Stages], Stage)| {
        topic(stage).fixed(format!("{{}} has the weights of `{owner}`"), move |it, site| {
            it.weights = stand_in(site, owner, site.node.layer).unwrap_or(it.weights);
        })
    };
    let matrices = [singly(PROJECTIONS), singly(&[Router, Head])].concat();
    let narrowed = |name: &str, format: Format, gain: fn(f32) -> f32| {
        Topic { name: "weights", clause: "4", ..any(&[Stage::ALL]) }.fixed(
            format!("the weights pass through {name}"),
            move |it, _| {
                (it.weight_type, it.norm.gain) = (Some(format), gain);
            },
        )
    };
    let others = [
        narrowed("f16", Format::F16, |gain| Format::F16.nearest(gain)),
        narrowed("bf16", Format::BF16, |gain| Format::BF16.nearest(gain)),
        Topic { name: "weights", clause: "X10", ..any(&[&[FinalNorm]]) }
            .fixed("a file that the shards' index does not name is loaded", |it, site| {
                if site.scene.has_stray_file {
                    it.norm.gain = |_| 0.0;
                }
            })
            .like("shards-globbed"),
        Topic {
            name: "weights",
            clause: "X3",
            keys: &["tie_word_embeddings"],
            ..any(&[&[Logits]])
        }
        .fixed("`lm_head` is ignored, and the embeddings are the head", |it, _| it.weights = 0)
        .like("head-ignored"),
        topic(&matrices).fixed("the matrix of {} is transposed", |it, _| it.is_transposed = true),
    ];
    let loans: [(&[Stages], Stage); 4] =
        [(&[&[Ln2]], Ln1), (&[&[KNorm]], QNorm), (&[&[UpProj]], GateProj), (&[&[VProj]], KProj)];
    others.into_iter().chain(pairs.iter().map(swapped)).chain(loans.map(borrowed)).collect()
}

/// The latest node of a stage before `slot`. The first layer's input counts as a `resid_mlp`.
fn source(scene: &Scene, stage: Stage, slot: Slot) -> Option<Slot> {
    let first_input = || scene.latest(PosEmbed, slot).unwrap_or(0);
    scene.latest(stage, slot).or((stage == ResidMlp).then(first_input))
}

fn wiring() -> Vec<Family> {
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
    ];
    let readers = singly(&Stage::ALL[1..]);
    let rewired = |input: usize| {
        let stages = |scene: &Scene| {
            let is_there =
                |&index: &usize| scene.nodes().iter().any(|node| node.stage == Stage::ALL[index]);
            (0..Stage::ALL.len()).filter(is_there).map(|index| index as f64).collect()
        };
        any(&readers).fitted(
            Listed(stages),
            move |it| {
                let source = match Stage::ALL[it.constant as usize] {
                    ResidMlp => "the layer's input".into(),
                    stage => format!("`{stage}`"),
                };
                format!("{} reads {source} as its {} input", it.stages, ["first", "second"][input])
            },
            move |it, site, stage| {
                let (nodes, stage) = (site.scene.nodes(), Stage::ALL[stage as usize]);
                let Some(old) = it.inputs.get_mut(input) else { return };
                let fits = |new: &Slot| nodes[*new].shape == nodes[*old].shape;
                *old = source(site.scene, stage, site.slot).filter(fits).unwrap_or(*old);
            },
        )
    };
    vec![
        any(skipped).fixed("the op of {} is left out", |it, _| it.is_skipped = true),
        rewired(0),
        rewired(1),
    ]
}

/// A block of 0 stands for a head.
pub fn storages() -> Vec<(&'static str, Storage)> {
    vec![
        ("f16", Storage::Float(Format::F16)),
        ("bf16", Storage::Float(Format::BF16)),
        ("fp8 (e4m3)", Storage::Float(Format::E4M3)),
        ("fp8 (e5m2)", Storage::Float(Format::E5M2)),
        ("int8, with a scale for each head", Storage::Integers(127.0, 0)),
        ("int8, with a scale for each 32 values", Storage::Integers(127.0, 32)),
        ("int8, with a scale for each position", Storage::Integers(127.0, usize::MAX)),
        ("int4, with a scale for each head", Storage::Integers(7.0, 0)),
    ]
}

pub fn for_heads(storage: Storage, site: &Site) -> Storage {
    match storage {
        Storage::Integers(greatest, 0) => Storage::Integers(greatest, site.config.head_dim()),
        other => other,
    }
}

fn types(topic: Topic) -> Vec<Family> {
    let family = |(name, storage)| {
        topic.fixed(format!("{{}} rounded to {name}"), move |it, site| {
            it.stored = Some(for_heads(storage, site));
        })
    };
    storages().into_iter().take(2).map(family).collect()
}
