//! The kinds of layer in a model, and the keys that say which layer is of which.

use samebits_decoder::{Graph, Stage};
use serde_json::Value;

/// They have an entry for each layer: in a list, or as a letter.
pub const BY_LAYER: [&str; 5] = [
    "layer_types",
    "no_rope_layers",
    "mlp_layer_types",
    "layers_block_type",
    "hybrid_override_pattern",
];
/// They list the numbers of some layers.
const OF_LAYERS: [&str; 2] = ["mlp_only_layers", "full_attn_idxs"];

/// How a layer differs from others.
#[derive(Clone, Copy, PartialEq)]
pub struct LayerKind {
    pub has_window: bool,
    pub has_rope: bool,
    pub is_dense: bool,
    recurs: bool,
    pub attends: bool,
}

pub fn layer_kinds(graph: &Graph) -> Vec<LayerKind> {
    let more = &graph.config().extensions;
    let of = |layer| LayerKind {
        has_window: more.windowed.contains(&layer),
        has_rope: !more.unrotated.contains(&layer),
        is_dense: more.experts.as_ref().is_some_and(|it| it.dense.contains(&layer)),
        recurs: more.recurrence.as_ref().is_some_and(|it| it.layers.contains(&layer)),
        attends: graph.nodes().iter().any(|it| (it.layer, it.stage) == (layer, Stage::Scores)),
    };
    (0..graph.config().layers).map(of).collect()
}

/// `usual` is the family's plain list, which begins with its recurrent layer if it has such.
pub fn layer_types(kinds: &[LayerKind], usual: Option<&Value>) -> Value {
    let name = |it: &LayerKind| match usual {
        Some(list) if it.recurs => list[0].clone(),
        _ if it.has_window => "sliding_attention".into(),
        _ => "full_attention".into(),
    };
    kinds.iter().map(name).collect()
}

/// The entries of these layers, where the entries repeat.
pub fn picked(value: &Value, layers: impl Iterator<Item = usize>) -> Option<Value> {
    match value {
        Value::Array(all) => {
            layers.map(|it| Some(all[it.checked_rem(all.len())?].clone())).collect::<Option<_>>()
        }
        Value::String(all) => layers
            .map(|it| all.chars().cycle().nth(it))
            .collect::<Option<String>>()
            .map(Value::from),
        _ => None,
    }
}

pub fn fit_to_layers(key: &str, value: &mut Value, layers: usize) {
    if let Some(fitted) = picked(value, 0..layers).filter(|_| BY_LAYER.contains(&key)) {
        *value = fitted;
    } else if let Some(list) = value.as_array_mut().filter(|_| OF_LAYERS.contains(&key)) {
        list.retain(|it| it.as_u64() < Some(layers as u64));
    }
}
