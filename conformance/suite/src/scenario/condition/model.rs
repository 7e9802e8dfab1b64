//! Conditions on a model's family, config, weights and files.

use samebits_diagnose::read_back::label;
use samebits_diagnose::{number, rounded};
use serde_json::{Value, json};

use crate::scenario::recipe::{Form, Storage};
use crate::scenario::weights::{MEAN_OF_EMBEDDINGS, kind};
use crate::scenario::{ABSENT, Family, Part, Recipe, Scenario, Size};

#[derive(Clone, Debug, PartialEq)]
pub enum ModelCondition {
    /// The very files that it was given in.
    Files,
    /// Its given weights, and not random ones of their size.
    Weights,
    Stored(Storage),
    /// One of these.
    Family(Vec<&'static Family>),
    /// A key, or one inside it, that departs from the plain config.
    Key(Vec<String>, Value),
    /// The same in a borrowed family, where only this very value counts.
    Setting(String, Value),
    /// A head that is not the embeddings.
    Untied,
    /// Some width is no multiple of 128.
    Unaligned,
    Live(Part),
    /// Values that are 2 to this power times the usual ones.
    Scaled(String, i32),
}

use ModelCondition::*;

const ALIGNED: usize = 128;

/// Of a RoPE object.
pub fn rope_type(value: &Value) -> Option<&str> {
    value.get("rope_type").or(value.get("type"))?.as_str()
}

fn at<'a>(recipe: &'a Recipe, path: &[String]) -> Option<&'a Value> {
    path[1..].iter().try_fold(recipe.keys.get(&path[0])?, |value, key| value.get(key))
}

/// The same settings under the older keys, and then with the theta alone.
fn other_forms(scenario: &Scenario, parameters: &Value) -> Vec<Scenario> {
    let mut scaling = parameters.get("full_attention").unwrap_or(parameters).clone();
    let Some(theta) = scaling.as_object_mut().and_then(|it| it.remove("rope_theta")) else {
        return Vec::new();
    };
    let older = |it: &mut Recipe| {
        it.keys.remove("rope_parameters");
        it.set_key("rope_theta", theta.clone());
        it.keys.remove("rope_scaling");
        if rope_type(&scaling) != Some("default") {
            it.set_key("rope_scaling", scaling.clone());
        }
        if let Some(local) = parameters.pointer("/sliding_attention/rope_theta") {
            it.set_key("rope_local_base_freq", local.clone());
        }
    };
    let unscaled = json!({"rope_type": "default", "rope_theta": theta});
    vec![
        scenario.with_model(older),
        scenario.with_model(|it| it.set_key("rope_parameters", unscaled)),
    ]
}

fn without_key(scenario: &Scenario, path: &[String]) -> Vec<Scenario> {
    let (recipe, key) = (&scenario.recipe, &path[0]);
    let mut all = vec![scenario.with_model(|it| match (path.get(1), it.keys.get_mut(key)) {
        (Some(inner), Some(Value::Object(keys))) => _ = keys.remove(inner),
        _ => _ = it.keys.remove(key),
    })];
    match at(recipe, path) {
        Some(parameters) if path == ["rope_parameters"] => {
            all.extend(other_forms(scenario, parameters))
        }
        // The fault may lie in the default's value, and not in the key's absence.
        Some(value) if value == ABSENT => {
            let values = recipe.family.values_of(key).filter(|it| *it != ABSENT).take(2);
            all.extend(
                values.map(|value| scenario.with_model(|it| it.set_key(key, value.clone()))),
            );
        }
        _ => {}
    }
    all
}

impl ModelCondition {
    /// Those by which a recipe departs from the plain one of its family.
    pub fn all_of(recipe: &Recipe) -> Vec<ModelCondition> {
        if recipe.files.is_some() {
            return vec![Files];
        }
        let mut all = Vec::from_iter(recipe.weights.given.as_ref().map(|_| Weights));
        all.extend(recipe.storage.iter().cloned().map(Stored));
        for (key, value) in &recipe.keys {
            if recipe.is_borrowed() {
                all.push(Setting(key.clone(), value.clone()));
                continue;
            }
            all.push(Key(vec![key.clone()], value.clone()));
            let inner = value
                .as_object()
                .into_iter()
                .flatten()
                .filter(|it| !it.0.ends_with("type") && !it.0.starts_with("original"));
            all.extend(
                inner.map(|(name, value)| Key(vec![key.clone(), name.clone()], value.clone())),
            );
        }
        let shifts = recipe.weights.shifts.iter().filter(|_| recipe.weights.given.is_none());
        all.extend(shifts.map(|(kind, &shift)| Scaled(kind.clone(), shift)));
        all.extend(recipe.live_parts().into_iter().map(Live));
        all
    }

    pub(super) fn holds(&self, recipe: &Recipe) -> bool {
        match self {
            Files => recipe.files.is_some(),
            Weights => recipe.weights.given.is_some(),
            Stored(Storage::Blocks(_, of)) => {
                recipe.storage.iter().any(|it| matches!(it, Storage::Blocks(_, own) if own == of))
            }
            Stored(storage) => recipe.storage.contains(storage),
            Family(all) => all.contains(&recipe.family),
            Key(path, value) => at(recipe, path).is_some_and(|own| match value {
                Value::Number(_) => own.is_number() || own == ABSENT,
                Value::Array(_) => own.is_array(),
                Value::Object(_) => rope_type(own) == rope_type(value),
                _ => own == value,
            }),
            Setting(key, value) => recipe.keys.get(key) == Some(value),
            Untied => recipe.graph().is_some_and(|it| !it.config().tied),
            Unaligned => recipe.own_sizes().any(|it| {
                Size::WIDTHS.contains(&it) && !recipe.sizes.get(it).is_multiple_of(ALIGNED)
            }),
            Live(part) => recipe.live_parts().contains(part),
            Scaled(kind, shift) => {
                recipe.weights.shifts.get(kind).is_some_and(|own| own * shift > 0)
            }
        }
    }

    pub(super) fn without(&self, scenario: &Scenario) -> Vec<Scenario> {
        let one = |edit: &dyn Fn(&mut Recipe)| vec![scenario.with_model(edit)];
        match self {
            Files => one(&|_| ()),
            Weights => {
                let seeded = scenario.with_model(|it| it.weights.given = None);
                let usual = seeded.with_model(|it| it.weights.shifts.clear());
                vec![usual.with_ids(0), seeded.with_ids(0), seeded]
            }
            Stored(storage) => one(&|it| {
                it.storage.retain(|own| own != storage);
                let is_gguf = it.storage.contains(&Storage::Gguf);
                it.storage.retain(|own| is_gguf || !matches!(own, Storage::Blocks(..)));
            }),
            Family(all) => {
                let others = scenario.recipe.family.relatives().filter(|it| !all.contains(it));
                others.filter_map(|family| scenario.in_family(family)).collect()
            }
            Key(path, _) => without_key(scenario, path),
            Setting(key, _) => one(&|it| _ = it.keys.remove(key)),
            Untied => one(&|it| it.set_key("tie_word_embeddings", true.into())),
            Unaligned => one(&|it| {
                for size in Size::WIDTHS {
                    it.sizes.set(size, it.sizes.get(size).next_multiple_of(ALIGNED))
                }
            }),
            Live(part) => one(&|it| _ = it.weights.off.insert(part.clone())),
            Scaled(kind, _) => one(&|it| {
                it.weights.given = None;
                it.weights.shifts.remove(kind);
            }),
        }
    }

    pub(super) fn in_words(&self, recipe: &Recipe) -> String {
        match self {
            Files => "this very folder, and not just its config and weights".into(),
            Weights => "these very weights".into(),
            Stored(Storage::Floats(all, vectors)) if all == vectors => {
                format!("weights stored as {all}")
            }
            Stored(Storage::Floats(all, vectors)) => {
                format!("matrices stored as {all}, and vectors as {vectors}")
            }
            Stored(Storage::Shards) => {
                "weights in shards, beside a file that the index does not name".into()
            }
            Stored(Storage::SpareHead) => {
                "an `lm_head` in the file, though the config ties it".into()
            }
            Stored(Storage::Blocks(kind, of)) => format!("`{kind}` stored as {of}"),
            Stored(Storage::Gguf) => "a GGUF file".into(),
            Stored(Storage::Form(Form::Older)) => "a config as transformers 4 wrote it".into(),
            Stored(Storage::Form(Form::Newer)) => "a config as transformers 5 writes it".into(),
            Stored(Storage::Multimodal) => "a multimodal checkpoint".into(),
            Family(all) => {
                format!(
                    "the family {}",
                    Vec::from_iter(all.iter().map(|it| &*it.name)).join(" or ")
                )
            }
            Key(path, value) => {
                let (key, value) = (path.join("."), at(recipe, path).unwrap_or(value));
                match rope_type(value) {
                    Some("yarn") => format!("YaRN in `{key}`"),
                    Some("longrope" | "su") => format!("LongRoPE in `{key}`"),
                    Some("default") => format!("the theta in `{key}`"),
                    Some(name) => format!("{name} scaling in `{key}`"),
                    None if value == ABSENT => format!("no `{key}` in the config"),
                    None => {
                        let value = recipe.config().remove(&key).unwrap_or(value.clone());
                        format!("`{key}` is {:.100}", value.to_string())
                    }
                }
            }
            Setting(key, value) => recipe.setting_in_words(key, value),
            Untied => "a head that is not tied".into(),
            Unaligned => format!("some width that is no multiple of {ALIGNED}"),
            Live(part) => part.to_string(),
            Scaled(of, shift) if of == MEAN_OF_EMBEDDINGS => {
                format!(
                    "embeddings whose mean is {} times their spread",
                    (2f64.powi(*shift) * 3f64.sqrt()).round()
                )
            }
            Scaled(of, shift) => {
                let graph = recipe.graph();
                let weight = graph.iter().flat_map(|it| it.weights()).find(|it| kind(it) == *of);
                let size =
                    number(rounded(weight.map_or(0.0, |it| recipe.weights.size(it)).into(), 1));
                let how = if *shift > 0 { "large" } else { "small" };
                format!("{how} values in {} (up to {size})", label(of))
            }
        }
    }
}
