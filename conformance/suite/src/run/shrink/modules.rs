//! Shrinking in a borrowed family, whose parts are modules that are known only by their tensors' names.

use std::collections::BTreeSet;

use super::finding::{Finding, LOADING, NO_BLOCK};
use super::reduce::{Shrinker, model};
use crate::report::Reach;
use crate::scenario::{ModelCondition, Part, Scenario, Size};

/// More modules than this say no more than "the whole pass".
const NAMED_MODULES: usize = 3;

impl Shrinker<'_, '_, '_> {
    /// Turns off all layers but one, and then each module of it.
    fn modules(&mut self) {
        let (now, layers) = (self.now(), self.now().size(Size::Layers));
        let off = |now: Scenario, parts: &[Part]| {
            now.with_model(|it| it.weights.off.extend(parts.iter().cloned()))
        };
        let live = Vec::from_iter(now.recipe.live_parts());
        if self.adopt([off(now.clone(), &live)]) {
            return;
        }
        let alone = |layer: usize| {
            let others = (0..layers).filter(|&it| it != layer).map(|it| (it, false));
            now.with_model(|it| it.weights.idle = others.collect())
        };
        self.adopt((0..layers).rev().filter(|_| layers > 1).map(alone));
        let (mut modules, mut lone) = (Vec::new(), Vec::new());
        for module in live.chunk_by(|a, b| a.module() == b.module()) {
            // Gains and their like are seldom needed, so they go together.
            if module.len() > 2 { modules.push(module) } else { lone.extend_from_slice(module) }
        }
        for module in modules {
            self.adopt([off(self.now(), module)]);
        }
        self.remove(&model(lone.into_iter().map(ModelCondition::Live)));
    }

    pub(super) fn simplify_borrowed(&mut self) {
        self.remove_where(|it| matches!(it, ModelCondition::Stored(_)));
        self.remove_where(|it| matches!(it, ModelCondition::Setting(..)));
        self.layers();
        self.modules();
        self.requests(false);
    }
}

impl Finding {
    /// The modules whose tensors could not be turned off.
    pub(super) fn modules(&self) -> String {
        let (trial, recipe) = (&self.shrunk.smallest, &self.shrunk.smallest.scenario.recipe);
        let live = recipe.live_parts();
        let modules = BTreeSet::from_iter(live.iter().filter_map(Part::module));
        let layers = recipe.sizes.get(Size::Layers);
        let busy = (0..layers).filter(|&it| !recipe.weights.idle.contains(&(it, false)));
        let layer = match Vec::from_iter(busy)[..] {
            // Those outside the layers have their whole path.
            [only] if layers > 1 && modules.iter().any(|it| !it.contains('.')) => {
                format!(" in layer {only}")
            }
            _ => String::new(),
        };
        match modules.len() {
            _ if recipe.files.is_some() => samebits_diagnose::WHOLE_PASS.into(),
            0 if trial.answer.is_err() => LOADING.into(),
            // Weights of zero do not stop a NaN.
            0 if !trial.gives_only_nans() => NO_BLOCK.into(),
            1..=NAMED_MODULES => format!("`{}`{layer}", Vec::from_iter(modules).join("` and `")),
            _ => samebits_diagnose::WHOLE_PASS.into(),
        }
    }

    /// Which checkpoints would meet the fault.
    pub(super) fn reach(&self) -> Option<Reach> {
        let recipe = &self.shrunk.smallest.scenario.recipe;
        let family = recipe.family.borrowed.as_ref().filter(|_| !self.is_of_own_model)?;
        Some(match recipe.keys.iter().all(|(key, value)| family.is_usual(key, value)) {
            _ if recipe.keys.is_empty() && recipe.storage.is_empty() => Reach::Plain,
            true => Reach::UsualKeys,
            false => Reach::RareKeys,
        })
    }
}
