//! §2.5: weights that are another node's, in another order, or of another type.

use samebits_checkpoint::stages;
use samebits_decoder::Stage::{self, *};
use samebits_decoder::ops::Matrix;
use samebits_decoder::{Model, Node, Spec};

use super::Reach::OutsidePass;
use super::any_op::{any, is_matvec, singly, transpose};
use super::kind::{FaultKind, Topic};
use crate::edit::{Change, Part, Site, Stages, each_value, rewire, set_matrix, values};
use crate::rounding::Format;

/// A node takes the weights of `owner(its stage)` in its layer, if they have the same shapes.
fn borrow_weights(owner: impl Fn(Stage) -> Stage + Send + Sync + 'static) -> Change {
    rewire(move |node, nodes, _| {
        let shapes = |it: &Node| Vec::from_iter(it.weights.iter().map(|it| it.shape.clone()));
        let owner = (owner(node.stage), node.layer);
        let fits = |it: &&Node| (it.stage, it.layer) == owner && shapes(it) == shapes(node);
        if let Some(other) = nodes.iter().find(fits) {
            node.weights.clone_from(&other.weights);
        }
    })
}

fn swap_weights(pair: Stages) -> Change {
    borrow_weights(move |stage| pair[usize::from(stage == pair[0])])
}

fn transposed(matrix: &Matrix, _: &Site) -> Option<Matrix> {
    let mut all = Vec::from_iter((0..matrix.rows()).flat_map(|row| matrix.row(&Spec, row)));
    transpose(&mut all, matrix.cols());
    Matrix::narrowest(matrix.cols(), &all).ok()
}

fn globbed<'a>(site: &Site<'a>) -> Option<(&'a Model, &'a Node)> {
    let model = site.files.globbed.as_ref()?;
    Some((model, model.graph().node(site.step?.place())?))
}

pub fn all() -> Vec<FaultKind> {
    let (topic, matrices) = (|stages| Topic { clause: "2.5", ..any(stages) }, singly(stages()));
    let all = Topic { name: "weights", clause: "4", stages: &[stages()] };
    let narrowed = |name: &str, format: Format| {
        let matrix = set_matrix(move |matrix, _| Some(format.load_matrix(matrix)));
        let vector = each_value(Part::Vector, move |x| format.nearest(x));
        all.fixed(format!("the weights pass through {name}"), [matrix, vector])
    };
    let unlisted = [
        set_matrix(|_, site| globbed(site).and_then(|(model, node)| model.matrix(node).cloned())),
        values(Part::Vector, |own, site| {
            let other = globbed(site).and_then(|(model, node)| model.vector(node));
            other.inspect(|&it| it.clone_into(own));
        }),
    ];
    let tied = rewire(|head, nodes, _| head.weights.clone_from(&nodes[0].weights));
    let swapped = |pair: Stages| {
        Topic { clause: "2.5", ..any(&[pair]) }
            .fixed("the weights of {} are swapped", [swap_weights(pair)])
    };
    vec![
        narrowed("f16", Format::F16),
        narrowed("bf16", Format::BF16).named("weights-as-bf16").clauses("X9"),
        Topic { clause: "X10", ..all }
            .fixed("a file that the shards' index does not name is loaded", unlisted)
            .named("shards-globbed")
            .reach(OutsidePass),
        Topic { clause: "X3", stages: &[&[Head, Logits]], ..all }
            .fixed("`lm_head` is ignored, and the embeddings are the head", [tied])
            .only_in(is_matvec)
            .named("head-ignored")
            .clauses("11.1 X3"),
        topic(&matrices)
            .fixed("the matrix of {} is transposed", [set_matrix(transposed)])
            .only_in(is_matvec)
            .named("o-proj-transposed")
            .at(&[OProj])
            .clauses("2.5 9.5"),
        swapped(&[Ln1, Ln2]).named("norms-swapped").clauses("2.5 8"),
        swapped(&[QNorm, KNorm]).named("qk-gains-swapped").clauses("X13"),
        swapped(&[PostAttnNorm, PostMlpNorm]).named("post-gains-swapped").clauses("X27"),
        swapped(&[GateProj, UpProj]).named("gate-up-swapped").clauses("10 2.5"),
        swapped(&[ExpertGate, ExpertUp]).named("experts-w1-w3-swapped").clauses("X43"),
    ]
}
