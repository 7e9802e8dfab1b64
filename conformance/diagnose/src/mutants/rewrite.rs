//! Edits to a model's list of nodes, from which mutants are made.

use samebits_decoder::{Config, Model, Node, Op, Stage, Tensor};

pub fn config(model: &mut Model) -> &mut Config {
    model.parts_mut().0
}

pub fn nodes<'a>(model: &'a mut Model, stages: &'a [Stage]) -> impl Iterator<Item = &'a mut Node> {
    model.parts_mut().1.iter_mut().filter(|node| stages.contains(&node.stage))
}

/// Changes the constants of the ops.
pub fn each_op(model: &mut Model, edit: impl FnMut(&mut Op)) {
    model.parts_mut().1.iter_mut().map(|node| &mut node.op).for_each(edit);
}

/// Changes the first tensor of each node of this stage: its matrix, or its gain.
pub fn each_tensor(model: &mut Model, stage: Stage, edit: impl Fn(&mut Tensor)) {
    let (_, nodes, tensors) = model.parts_mut();
    let weights = nodes.iter().filter(|node| node.stage == stage).flat_map(|n| n.weights.first());
    weights.for_each(|weight| edit(&mut tensors[weight.id]));
}

pub fn drop_biases(model: &mut Model, stages: &[Stage]) {
    nodes(model, stages).for_each(|node| node.weights.truncate(1));
}

/// In each layer that has both stages, gives each the other's tensors, if their shapes agree.
pub fn swap_weights(model: &mut Model, stages: [Stage; 2]) {
    let mut found: Vec<&mut Node> = nodes(model, &stages).collect();
    for layer in found.chunk_by_mut(|a, b| a.layer == b.layer) {
        if let [a, b] = layer
            && a.weights[0].shape == b.weights[0].shape
        {
            std::mem::swap(&mut a.weights, &mut b.weights);
        }
    }
}

/// Drops the nodes of these stages. Their readers read their first inputs instead.
pub fn bypass(model: &mut Model, stages: &[Stage]) {
    let (nodes, mut new_slots) = (model.parts_mut().1, Vec::new());
    for mut node in std::mem::take(nodes) {
        node.inputs.iter_mut().for_each(|input| *input = new_slots[*input]);
        if stages.contains(&node.stage) {
            new_slots.push(node.inputs[0]);
        } else {
            new_slots.push(nodes.len());
            nodes.push(node);
        }
    }
}
