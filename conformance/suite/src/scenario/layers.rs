//! The kinds of layer in a model, and the keys that say which layer is of which.

use samebits_decoder::{Graph, Stage};
use serde_json::Value;

use super::{Recipe, Size};

/// They have an entry for each layer: in a list, or as a letter.
const BY_LAYER: [&str; 5] = [
    "layer_types",
    "no_rope_layers",
    "mlp_layer_types",
    "layers_block_type",
    "hybrid_override_pattern",
];
/// They list the numbers of some layers.
const OF_LAYERS: [&str; 2] = ["mlp_only_layers", "full_attn_idxs"];
/// They count the first layers, which have no experts.
const LEADING_DENSE: [&str; 2] = ["first_k_dense_replace", "num_dense_layers"];

/// How a layer differs from others.
#[derive(Clone, Copy, PartialEq)]
pub struct LayerKind {
    has_window: bool,
    has_rope: bool,
    is_dense: bool,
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
fn picked(value: &Value, layers: impl Iterator<Item = usize>) -> Option<Value> {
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

impl Recipe {
    /// Keeps only these layers, each of the kind that it was.
    pub fn keep_layers(&mut self, kept: &[usize]) {
        let Some(old) = self.graph().map(|it| layer_kinds(&it)) else { return };
        let (config, wanted) = (self.config(), Vec::from_iter(kept.iter().map(|&it| old[it])));
        self.sizes.set(Size::Layers, kept.len());
        self.weights.idle.clear();
        if let Some(given) = &mut self.weights.given {
            given.layers = kept.iter().map(|&it| given.layers[it]).collect();
        }
        let cut = self.config();
        for key in BY_LAYER {
            let own = config.get(key).and_then(|it| picked(it, kept.iter().copied()));
            if let Some(own) =
                own.filter(|it| self.keys.contains_key(key) || cut.get(key) != Some(it))
            {
                self.set_key(key, own);
            }
        }
        let found = self.graph().map_or(Vec::new(), |it| layer_kinds(&it));
        let differ = |of: fn(&LayerKind) -> bool| !found.iter().map(of).eq(wanted.iter().map(of));
        if differ(|it| it.has_window) || differ(|it| it.attends) {
            self.set_key("layer_types", layer_types(&wanted, self.family.plain.get("layer_types")));
        }
        if differ(|it| it.has_rope) {
            self.set_key("no_rope_layers", wanted.iter().map(|it| u8::from(it.has_rope)).collect());
        }
        let dense = (0..kept.len()).filter(|&it| wanted[it].is_dense);
        match LEADING_DENSE.into_iter().find(|it| self.family.has_key(it)) {
            _ if !differ(|it| it.is_dense) => {}
            Some(key) => self.set_key(key, dense.count().into()),
            None if self.family.has_key("mlp_only_layers") => {
                self.keys.remove("decoder_sparse_step");
                self.set_key("mlp_only_layers", dense.collect());
            }
            None => {}
        }
    }
}
