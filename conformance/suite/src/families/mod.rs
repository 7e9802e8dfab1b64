//! The families that models are generated in, from `families.yaml`.

mod borrowed;
mod sizes;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::Value;

pub use borrowed::Borrowed;
pub use sizes::{Size, Sizes};

pub use crate::reference::Keys;

/// The value of a key that is left out.
pub const ABSENT: &str = "absent";

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Family {
    pub name: String,
    /// Its entry in `architectures`.
    pub class: String,
    #[serde(default)]
    like: Vec<String>,
    /// The extensions that all its models need.
    #[serde(default)]
    pub clauses: Vec<String>,
    /// Whether an absent `head_dim` means something other than the hidden size over the heads.
    #[serde(default)]
    pub writes_head_size: bool,
    /// Whether it is drawn in the formats of `packings` too.
    #[serde(default)]
    pub packs: bool,
    /// §X64: the keys of the multimodal model that may have it as its language model.
    within: Option<Keys>,
    /// Whether no checkpoint has it but as such a language model.
    #[serde(default)]
    pub never_alone: bool,
    /// Where its keys for the sizes are not Llama's.
    #[serde(default)]
    sizes: BTreeMap<Size, Option<String>>,
    #[serde(default)]
    pub plain: Keys,
    /// Keys that change nothing, but which its published configs have and engines insist on.
    #[serde(default)]
    published: Keys,
    features: Vec<String>,
    /// If it is the reference's, and not one of ours.
    #[serde(skip)]
    pub borrowed: Option<Borrowed>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    plain: Keys,
    features: IndexMap<String, Vec<Keys>>,
    packings: Vec<Keys>,
    families: Vec<Family>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let mut table: Table = serde_yaml::from_str(include_str!("families.yaml"))
        .and_then(|mut yaml: serde_yaml::Value| {
            // What is merged in may have a merge of its own.
            yaml.apply_merge().and(yaml.apply_merge()).and(serde_yaml::from_value(yaml))
        })
        .expect("every test of a generated model reads this file");
    for family in &mut table.families {
        let own = std::mem::replace(&mut family.plain, table.plain.clone());
        overlay(&mut family.plain, &own);
    }
    table
});

/// Sets each of `changes`, or removes it if it is [`ABSENT`].
pub fn overlay(keys: &mut Keys, changes: &Keys) {
    keys.extend(changes.clone());
    keys.retain(|_, value| value != ABSENT);
}

impl Family {
    /// Llama comes first.
    pub fn all() -> &'static [Family] {
        &TABLE.families
    }

    /// The keys of each format of quantised weights.
    pub fn packings() -> &'static [Keys] {
        &TABLE.packings
    }

    pub fn named(name: &str) -> Option<&'static Family> {
        Family::all().iter().find(|it| it.name == name)
    }

    /// The family that is found only inside the multimodal model with this config.
    pub fn only_within(config: &Keys) -> Option<&'static Family> {
        let is_it = |whole: &Keys| whole.get("model_type") == config.get("model_type");
        Family::all().iter().find(|it| it.never_alone && it.within.iter().any(is_it))
    }

    /// Whether it is published both alone and inside a multimodal model.
    pub fn may_be_wrapped(&self) -> bool {
        self.within.is_some() && !self.never_alone
    }

    /// The simpler families that share something with it.
    pub fn simpler(&self) -> impl Iterator<Item = &'static Family> {
        self.like.iter().filter_map(|name| Family::named(name))
    }

    /// The simplest family, then those that build on this one, and then the other simpler ones.
    pub fn relatives(&self) -> impl Iterator<Item = &'static Family> {
        let heirs = Family::all()
            .iter()
            .filter(|it| self.borrowed.is_none() && it.like.contains(&self.name));
        self.simpler().take(1).chain(heirs).chain(self.simpler().skip(1))
    }

    /// For each feature, the ways to turn it on.
    pub fn features(&self) -> impl Iterator<Item = &'static [Keys]> {
        self.features.iter().map(|name| &TABLE.features[name][..])
    }

    /// The values that its features give a key.
    pub fn values_of(&self, key: &str) -> impl Iterator<Item = &'static Value> {
        self.features().flatten().filter_map(move |keys| keys.get(key))
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.plain.contains_key(key) || self.values_of(key).next().is_some()
    }

    /// The values of those keys beside the others in `config`. One written `=key` is that key's.
    pub fn published_keys(&self, config: &Keys) -> Keys {
        let size = |size| config.get(self.key_of(size)?)?.as_u64();
        let value = |value: &Value| match value.as_str() {
            Some("head size") => Some(size(Size::Hidden)?.checked_div(size(Size::Heads)?)?.into()),
            Some("Mamba's head size") => {
                let [expand, heads] =
                    ["mamba_expand", "mamba_n_heads"].map(|it| config.get(it)?.as_u64());
                Some(size(Size::Hidden)?.saturating_mul(expand?).checked_div(heads?)?.into())
            }
            Some(key) if key.starts_with('=') => config.get(&key[1..]).cloned(),
            _ => Some(value.clone()),
        };
        self.published.iter().filter_map(|(key, it)| Some((key.clone(), value(it)?))).collect()
    }

    /// §X64: the config of the multimodal model around `text`, if there is such a one.
    pub fn wrapped(&self, mut text: Keys) -> Keys {
        let Some(mut whole) = self.within.clone() else { return text };
        text.shift_remove("architectures");
        if self.borrowed.is_some() {
            // The whole model has the last word on the keys that it has too.
            let tied = "tie_word_embeddings";
            whole.get_mut(tied).zip(text.get(tied)).into_iter().for_each(|it| *it.0 = it.1.clone());
            whole.insert("text_config".into(), text.into());
            return whole;
        }
        let is_shared = |key: &str| {
            key.ends_with("_token_id") || ["torch_dtype", "tie_word_embeddings"].contains(&key)
        };
        whole.extend(text.clone().into_iter().filter(|it| is_shared(&it.0)));
        whole.insert("text_config".into(), text.into());
        whole
    }

    /// `None` if its config has no such size.
    pub fn key_of(&self, size: Size) -> Option<&str> {
        self.sizes.get(&size).map_or(size.llama_key(), Option::as_deref)
    }
}

impl PartialEq for Family {
    fn eq(&self, other: &Family) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Family {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)
    }
}
