//! Taking layers out of a model, so that the others stay what they were.

use super::layers::{BY_LAYER, LayerKind, layer_kinds, layer_types, picked};
use super::{Recipe, Size};

/// They count the first layers, which have no experts.
const LEADING_DENSE: [&str; 2] = ["first_k_dense_replace", "num_dense_layers"];

impl Recipe {
    /// Keeps only these layers, each of the kind that it was.
    pub fn keep_layers(&mut self, kept: &[usize]) {
        // Only the first ones are ever kept there, since engines may count on the pattern of the layers.
        if self.is_borrowed() {
            self.weights.idle.retain(|it| it.0 < kept.len());
            return self.sizes.set(Size::Layers, kept.len());
        }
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
