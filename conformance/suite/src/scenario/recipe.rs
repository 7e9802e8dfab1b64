//! A model as a small value, from which its files can be written.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use samebits_checkpoint::{CONFIG_FILE, parse_config};
use samebits_decoder::ops::Encoding;
use samebits_decoder::{Config, Graph, Stretch};
use serde_json::{Value, json};

use super::layers::{fit_to_layers, layer_kinds, layer_types, picked};
use super::weights::{Part, Weights, kind, layer_of};
use crate::families::{ABSENT, Family, Keys, overlay};
use crate::families::{Size, Sizes};
use crate::vectors::Prepared;
use crate::vectors::packed::Packing;

/// Writing a model takes some twelve bytes for each weight.
const MOST_WEIGHTS: usize = 1 << 28;

/// Whose keys alone a borrowed family's config has. The plain one has both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// transformers 4's, such as `rope_theta`.
    Older,
    /// transformers 5's, such as `rope_parameters`.
    Newer,
}

/// A departure from one file of bf16 tensors.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Storage {
    /// The type of the matrices, and that of the vectors.
    Floats(&'static str, &'static str),
    Shards,
    /// The file has a head of its own, though the config ties it.
    SpareHead,
    /// In a GGUF file, the matrices of some name, such as `attn_q`, have this type.
    Blocks(String, &'static str),
    Gguf,
    /// §X64: it is the language model of a multimodal one.
    Multimodal,
    Form(Form),
}

#[derive(Clone, Debug)]
pub struct Recipe {
    pub family: &'static Family,
    pub sizes: Sizes,
    /// Where the config departs from the family's plain one.
    pub keys: Keys,
    pub weights: Weights,
    pub storage: BTreeSet<Storage>,
    /// The files that it was read from, for as long as nothing has been changed.
    pub files: Option<Arc<Prepared>>,
}

/// §X54: under latent attention, the part of a head that does not turn.
pub fn head_width(config: &Config) -> usize {
    config.head_dim() - config.extensions.latent.map_or(0, |_| config.rotary_dim())
}

/// The keys that say the same as a config, in whichever family has them.
pub fn common_keys(graph: &Graph) -> Keys {
    let Config { eps, theta, context, tied, qkv_bias, extensions: more, .. } = graph.config();
    let short = |x: &f32| x.to_string().parse::<f64>().ok();
    let mut all = BTreeMap::from([
        ("rms_norm_eps", json!(short(eps))),
        ("rope_theta", json!(short(theta))),
        ("max_position_embeddings", json!(context)),
        ("tie_word_embeddings", json!(tied)),
    ]);
    all.extend((*qkv_bias || more.o_bias).then(|| ("attention_bias", json!(true))));
    all.extend(more.mlp_bias.then(|| ("mlp_bias", json!(true))));
    if !more.windowed.is_empty() && more.window < *context {
        all.extend([("sliding_window", json!(more.window)), ("use_sliding_window", json!(true))]);
        all.insert("layer_types", layer_types(&layer_kinds(graph), None));
    }
    all.into_iter().map(|(key, value)| (key.into(), value)).collect()
}

impl Recipe {
    pub fn plain(family: &'static Family) -> Recipe {
        let (mut sizes, keys, weights, storage): (Sizes, _, _, _) = Default::default();
        // The first layer of such a family has a convolution, and engines need one with attention.
        if family.clauses.iter().any(|it| it == "X46") {
            sizes.set(Size::Layers, 2);
        }
        for size in [Size::Layers, Size::Vocab].into_iter().filter(|_| family.borrowed.is_some()) {
            let own = family.key_of(size).and_then(|key| family.plain.get(key)?.as_u64());
            sizes.set(size, own.map_or(size.plain(), |it| it as usize));
        }
        Recipe { family, sizes, keys, weights, storage, files: None }
    }

    pub fn is_borrowed(&self) -> bool {
        self.family.borrowed.is_some()
    }

    /// The same for two recipes only if their files are the same.
    pub fn identity(&self) -> String {
        match &self.files {
            Some(files) => files.folder.display().to_string(),
            None => format!("{self:?}"),
        }
    }

    /// The sizes that its family has.
    pub fn own_sizes(&self) -> impl Iterator<Item = Size> {
        let is_own = |&size: &Size| {
            self.family.key_of(size).is_some() || (size == Size::HeadWidth && !self.is_borrowed())
        };
        Size::ALL.into_iter().filter(is_own)
    }

    /// What `config.json` would have with no keys of its own.
    pub fn plain_config(&self) -> Keys {
        let (family, sizes, mut all) = (self.family, &self.sizes, Keys::new());
        if self.is_borrowed() {
            all.clone_from(&family.plain);
            for size in self.own_sizes() {
                all.extend(family.key_of(size).map(|key| (key.into(), json!(sizes.get(size)))));
            }

            return all;
        }
        all.insert("architectures".into(), json!([family.class]));
        all.insert("model_type".into(), json!(family.name));
        let has_head_size = family.writes_head_size || sizes.has_own_hidden;
        for size in Size::ALL.into_iter().filter(|&it| it != Size::HeadWidth || has_head_size) {
            all.extend(family.key_of(size).map(|key| (key.into(), json!(sizes.get(size)))));
        }
        let head_size = sizes.get(Size::HeadWidth);
        all.extend(family.plain.iter().map(|(key, value)| match value.as_str() {
            Some("head size") => (key.clone(), json!(head_size)),
            Some("1/√head size") => (key.clone(), json!((head_size as f64).sqrt().recip())),
            _ => (key.clone(), value.clone()),
        }));
        let dtype = self.storage.iter().find_map(|it| match it {
            Storage::Floats("F16", "F16") => Some("float16"),
            Storage::Floats(..) => Some("float32"),
            _ => None,
        });
        all.insert("torch_dtype".into(), dtype.unwrap_or("bfloat16").into());
        all
    }

    /// Its `config.json`. Lists and token ids are fitted to the sizes.
    pub fn config(&self) -> Keys {
        let (mut all, get) = (self.plain_config(), |size| self.sizes.get(size));
        overlay(&mut all, &self.keys);
        if let Some(borrowed) = &self.family.borrowed {
            for (_, list) in all.iter_mut().filter(|it| borrowed.by_layer.contains(it.0)) {
                *list = picked(list, 0..get(Size::Layers)).unwrap_or(list.clone());
            }
            return all;
        }
        let turning = all.get("partial_rotary_factor").and_then(Value::as_f64).unwrap_or(1.0);
        let pairs = (get(Size::HeadWidth) as f64 * turning) as usize / 2;
        for (key, value) in &mut all {
            fit_to_layers(key, value, get(Size::Layers));
            match value {
                Value::Object(rope) => {
                    // Sections that lie side by side must cover the head.
                    if !rope.contains_key("mrope_interleaved")
                        && let Some(sections) = rope.get_mut("mrope_section")
                    {
                        let space = pairs * 3 / 8;
                        *sections = json!([pairs - 2 * space, space, space]);
                    }
                    let factors = rope.iter_mut().filter(|it| it.0.ends_with("_factor"));
                    for list in
                        factors.filter_map(|it| it.1.as_array_mut()).filter(|it| !it.is_empty())
                    {
                        *list =
                            (0..pairs).map(|at| list[at * list.len() / pairs].clone()).collect();
                    }
                }
                _ if key.ends_with("_token_id") => {
                    let ids = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
                    if ids.iter().any(|id| id.as_u64() >= Some(get(Size::Vocab) as u64)) {
                        *value = self.family.plain.get(key).cloned().unwrap_or_default();
                    }
                }
                _ => {}
            }
        }
        let published = self.family.published_keys(&all).into_iter();
        let lacks = |key: &String| !all.contains_key(key) && !self.keys.contains_key(key);
        all.extend(Vec::from_iter(published.filter(|it| lacks(&it.0))));
        all
    }

    /// Each key that names a token, with its id.
    pub fn special_tokens(&self) -> Vec<(&'static str, u32)> {
        let vocab = self.sizes.get(Size::Vocab) as u64;
        let id = |key: &'static str| {
            let own = self.keys.get(key).filter(|it| it.as_u64() < Some(vocab));
            Some((key, own.or(self.family.plain.get(key))?.as_u64()? as u32))
        };
        ["pad_token_id", "eos_token_id", "bos_token_id"].into_iter().filter_map(id).collect()
    }

    /// `None` if it describes no model of ours, or one of other sizes.
    pub fn graph(&self) -> Option<Graph> {
        if let Some(files) = &self.files {
            return files.graph.clone();
        } else if self.is_borrowed() {
            return None;
        }
        let mut config = self.config();
        if self.storage.contains(&Storage::SpareHead) {
            config.insert("tie_word_embeddings".into(), false.into()).filter(|it| it == true)?;
        }
        let graph =
            parse_config(json!(config).to_string().as_bytes(), CONFIG_FILE.as_ref()).ok()?;
        let (config, get) = (graph.config(), |size| self.sizes.get(size));
        let weights: usize = graph.weights().map(|it| it.shape.iter().product::<usize>()).sum();
        let has_kv_heads =
            config.kv_heads == get(Size::KvHeads) || self.family.key_of(Size::KvHeads).is_none();
        (has_kv_heads && head_width(config) == get(Size::HeadWidth) && weights <= MOST_WEIGHTS)
            .then_some(graph)
    }

    /// Whether a layer of a generated model has as many rows as the vocabulary. No real model has, and
    /// converters take such a matrix for the head.
    pub fn has_a_second_head(&self) -> bool {
        let graph = self.graph().filter(|_| self.files.is_none());
        let mut weights = graph.iter().flat_map(Graph::weights);
        weights.any(|it| layer_of(it).is_some() && it.shape[0] == self.sizes.get(Size::Vocab))
    }

    /// The extensions that a decoder must declare for it.
    pub fn clauses(&self, graph: &Graph) -> Vec<String> {
        let more = &graph.config().extensions;
        let has_biases = (more.o_bias || more.mlp_bias) && self.family.has_key("attention_bias");
        let is_yarn = matches!(more.stretch, Some(Stretch::Yarn(_)));
        let of_config = [
            (more.head_dim.is_some(), "X11"),
            (has_biases, "X12"),
            (more.rope_scaling.is_some(), "X14"),
            (!more.windowed.is_empty(), "X15"),
            (more.logit_cap.is_some(), "X29"),
            (more.experts.is_some(), "X32"),
            (is_yarn, "X34"),
            (more.stretch.is_some() && !is_yarn, "X35"),
        ];
        let of_storage = self.storage.iter().filter_map(|it| match it {
            Storage::Floats(..) => Some("X9"),
            Storage::Shards => Some("X10"),
            Storage::Blocks(_, name) => {
                Encoding::named(name).filter(|it| it.is_quantised()).map(Encoding::clause)
            }
            Storage::Gguf => Some("X37"),
            Storage::Multimodal => Some("X64"),
            Storage::SpareHead | Storage::Form(_) => None,
        });
        let of_storage = of_storage.chain(Packing::of(&self.keys).map(Packing::clause));
        let others =
            of_config.into_iter().filter_map(|(has, id)| has.then_some(id)).chain(of_storage);
        let all = self.family.clauses.iter().cloned().chain(others.map(String::from));
        indexmap::IndexSet::<_>::from_iter(all).into_iter().collect()
    }

    pub fn is_quantised(&self) -> bool {
        let has_blocks = |it: &Storage| matches!(it, Storage::Blocks(_, name) if Encoding::named(name).is_some_and(Encoding::is_quantised));
        self.storage.iter().any(has_blocks) || Packing::of(&self.keys).is_some()
    }

    /// Sets a key, or forgets it if that is its plain value.
    pub fn set_key(&mut self, key: &str, value: Value) {
        let published = || self.family.published_keys(&self.config()).remove(key);
        let plain = self.plain_config().remove(key).or_else(published).unwrap_or(ABSENT.into());
        match plain == value || (plain.is_number() && plain.as_f64() == value.as_f64()) {
            true => self.keys.remove(key),
            false => self.keys.insert(key.into(), value),
        };
    }

    /// The parts that are not off.
    pub fn live_parts(&self) -> BTreeSet<Part> {
        if let Some(outline) = self.outline() {
            let all = outline.kinds.iter().map(|it| Part::tensor(it));
            return all.filter(|it| !self.weights.off.contains(it)).collect();
        }
        let Some(graph) = self.graph() else { return BTreeSet::new() };
        graph
            .weights()
            .filter(|it| !self.weights.is_off(it))
            .filter_map(|it| Part::of(&kind(it)))
            .collect()
    }

    /// Moves it to another family, with each key and part that the two have in common.
    pub fn move_to(&mut self, family: &'static Family) {
        let Some(graph) = self.graph() else { return };
        let (live, mut keys) = (self.live_parts(), common_keys(&graph));
        // What is off needs no key, and a key that is there keeps its form.
        let is_live = |block: &str| {
            live.iter().any(|it| matches!(it, Part::Single(kind) if kind.starts_with(block) && kind.ends_with("bias")))
        };
        keys.retain(|key, _| match key.as_str() {
            "attention_bias" => is_live("self_attn"),
            "mlp_bias" => is_live("mlp"),
            "rope_theta" => {
                !self.keys.contains_key("rope_parameters")
                    || self.family.has_key("rope_local_base_freq")
            }
            _ => true,
        });
        keys.extend(
            std::mem::take(&mut self.keys)
                .into_iter()
                .filter(|(key, value)| value != ABSENT || key == "rope_theta"),
        );
        if family.key_of(Size::KvHeads).is_none() {
            self.sizes.set(Size::KvHeads, self.sizes.get(Size::Heads));
        }
        self.family = family;
        self.storage.retain(|it| *it != Storage::Multimodal || family.may_be_wrapped());
        for (key, value) in keys.into_iter().filter(|(key, _)| {
            family.has_key(key) || (family.packs && key.starts_with("quantization"))
        }) {
            self.set_key(&key, value);
        }
        let new = self.live_parts();
        self.weights.off.extend(new.difference(&live).cloned());
    }
}
