//! From a recipe to a model's files, and from any model's files to a recipe.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::sync::Arc;

use safetensors::Dtype;
use samebits_checkpoint::{CONFIG_FILE, Checkpoint, INDEX_FILE, WEIGHTS_FILE, is_gguf, lay_out};
use samebits_decoder::ops::{Encoding, Matrix};
use samebits_decoder::{Model, Spec, Tensor, Weight};
use samebits_files::{Scratch, read_text};
use serde_json::{Value, json};

use super::recipe::{Recipe, Storage, common_keys, head_width};
use super::weights::{Given, Part, is_gain, kind, usual_size};
use crate::families::Size;
use crate::families::{ABSENT, Family, Keys};
use crate::vectors::packed::Packing;
use crate::vectors::tensors::{self, Stored};
use crate::vectors::{Prepared, gguf, numbered_tokenizer, two_valued};

/// So many rows tell the size of a matrix's values.
const SAMPLED_ROWS: usize = 512;

fn dtype(name: &str) -> Dtype {
    match name {
        "F16" => Dtype::F16,
        "F32" => Dtype::F32,
        _ => Dtype::BF16,
    }
}

/// `attn_q`, for `blk.0.attn_q.weight`.
fn gguf_kind(name: &str) -> &str {
    name.rsplit('.').nth(1).unwrap_or(name)
}

fn is_zero(matrix: &Matrix) -> bool {
    (0..matrix.rows()).all(|row| matrix.row(&Spec, row).iter().all(|&x| x == 0.0))
}

/// Those of a tensor's values that are not zero, from some of its rows.
fn sampled(model: &Model, weight: &Weight) -> Vec<f32> {
    let mut all = match model.tensor(weight) {
        Some(Tensor::Matrix(it)) => {
            (0..it.rows().min(SAMPLED_ROWS)).flat_map(|row| it.row(&Spec, row)).collect()
        }
        Some(Tensor::Vector(it)) => it.to_vec(),
        None => Vec::new(),
    };
    all.retain(|&x| x != 0.0);
    all
}

/// §X64: the keys of the language model. A quantisation that is not written here is left out.
fn of_the_text(mut keys: Keys, model: &Model) -> Keys {
    if let Some(Value::Object(own)) = keys.remove("text_config") {
        keys = own;
        keys.insert("tie_word_embeddings".into(), model.config().tied.into());
    }
    let is_written = Packing::of(&keys).is_some();
    keys.retain(|key, _| is_written || !key.starts_with("quantization"));
    keys
}

impl Recipe {
    fn wrapped(&self, config: Keys) -> Keys {
        let is_wrapped = self.family.never_alone || self.storage.contains(&Storage::Multimodal);
        if is_wrapped { self.family.wrapped(config) } else { config }
    }

    /// With that of the multimodal model around it.
    pub(super) fn whole_config(&self) -> Keys {
        self.wrapped(self.config())
    }

    fn as_stored(&self, config: Keys) -> String {
        format!("{:#}\n", json!(self.wrapped(config)))
    }

    fn tensors(&self) -> Result<Vec<Stored>, Box<dyn Error>> {
        let floats = self.storage.iter().find_map(|it| match it {
            Storage::Floats(matrices, vectors) => Some([vectors, matrices].map(|it| dtype(it))),
            _ => None,
        });
        let (types, mut config, mut all) =
            (floats.unwrap_or([Dtype::BF16; 2]), self.config(), Vec::new());
        if self.storage.contains(&Storage::SpareHead) {
            config.insert("tie_word_embeddings".into(), false.into());
        }
        let packing = Packing::of(&config);
        let values = |weight: &Weight| {
            let mut values = self.weights.values(weight);
            self.weights.two_valued.inspect(|&it| two_valued::make(&mut values, &weight.shape, it));
            Ok::<_, Box<dyn Error>>(values)
        };
        for (name, shape, values) in lay_out(self.as_stored(config.clone()).as_bytes(), values)? {
            let dtype = types[usize::from(shape.len() > 1)];
            let seed = format!("{}/{name}", self.weights.seed);
            match packing.map(|it| it.pack(&name, &seed, &shape, &values)).transpose()?.flatten() {
                Some(parts) => all.extend(parts),
                None if dtype == Dtype::F16 && values.iter().any(|x| x.abs() > 65504.0) => {
                    return Err("f16 cannot hold these weights".into());
                }
                None => all.push(Stored::new(name, shape, &values, dtype)),
            }
        }
        Ok(all)
    }

    /// Writes its files, which last as long as the result does.
    pub fn write(&self) -> Result<Arc<Prepared>, Box<dyn Error>> {
        if let Some(files) = &self.files {
            return Ok(Arc::clone(files));
        } else if let Some(family) = &self.family.borrowed {
            return self.write_borrowed(family).map(Arc::new);
        }
        let (scratch, all) = (Scratch::new()?, self.tensors()?);
        let (folder, file) = (scratch.path(), scratch.path().join(gguf::FILE));
        match self.storage.contains(&Storage::Shards) {
            true => tensors::write_shards(&all, 3, folder)?,
            false => fs::write(folder.join(WEIGHTS_FILE), tensors::serialize(&all)?)?,
        }
        fs::write(folder.join(CONFIG_FILE), self.as_stored(self.config()))?;
        if !self.storage.contains(&Storage::Gguf) {
            numbered_tokenizer::write(folder, self.sizes.get(Size::Vocab), &self.config())?;
            return Ok(Prepared::new(folder.to_owned(), None, Some(scratch))?.into());
        }
        let type_of = |name: &str, matrix: &Matrix| {
            self.storage.iter().find_map(|it| match it {
                Storage::Blocks(kind, of) if kind == gguf_kind(name) && !is_zero(matrix) => {
                    Some(*of)
                }
                _ => None,
            })
        };
        gguf::convert(&self.weights.seed.to_string(), folder, type_of, &file)?;
        Ok(Prepared::new(file, None, Some(scratch))?.into())
    }

    /// Not every format can hold every model. Plain files can.
    pub fn can_be_written(&self) -> bool {
        let is_plain = self.storage.is_empty() && !self.is_quantised();
        is_plain || self.write().is_ok_and(|it| it.graph.is_some())
    }

    /// The names of its matrices in a GGUF file. There are none if that format cannot hold it.
    pub fn gguf_kinds(&self) -> BTreeSet<String> {
        let gguf = self.write().ok().and_then(|it| gguf::of_folder(&it.folder).ok());
        gguf.map_or(BTreeSet::new(), |mut it| {
            it.matrices().map(|it| gguf_kind(it.0).into()).collect()
        })
    }

    /// The recipe that comes nearest to a model's files.
    pub fn of(files: &Prepared) -> Result<Recipe, Box<dyn Error>> {
        let checkpoint = Checkpoint::open(&files.folder, None)?;
        let stored: Option<Keys> = match is_gguf(&files.folder) {
            true => None,
            false => Some(serde_json::from_str(&read_text(&files.folder.join(CONFIG_FILE))?)?),
        };
        let family = (stored.as_ref().and_then(Family::only_within))
            .or_else(|| Family::named(checkpoint.family()))
            .ok_or("no model of this family is generated")?;
        let (mut recipe, model) = (Recipe::plain(family), checkpoint.load()?.0);
        if family.may_be_wrapped() && stored.iter().any(|it| it.contains_key("text_config")) {
            recipe.storage.insert(Storage::Multimodal);
        }
        recipe.read_config(&model, stored.map(|it| of_the_text(it, &model)));
        recipe.read_storage(&model, files);
        recipe.read_weights(&model);
        let layers = (0..model.config().layers).collect();
        recipe.weights.given =
            Some(Given { model: model.into(), hash: files.files.weights, layers });
        Ok(Recipe { files: Some(files.clone().into()), ..recipe })
    }

    fn read_config(&mut self, model: &Model, stored: Option<Keys>) {
        let (config, family) = (model.config(), self.family);
        let width =
            family.key_of(Size::Intermediate).and_then(|key| stored.as_ref()?.get(key)?.as_u64());
        let sizes = [
            (Size::Heads, config.heads),
            (Size::KvHeads, config.kv_heads),
            (Size::HeadWidth, head_width(config)),
            (Size::Hidden, config.hidden),
            (Size::Intermediate, width.map_or(config.intermediate, |it| it as usize)),
            (Size::Vocab, config.vocab),
            (Size::Layers, config.layers),
        ];
        let of_experts = config.extensions.experts.iter().flat_map(|it| {
            [
                (Size::Experts, it.count),
                (Size::Chosen, it.chosen),
                (Size::ExpertWidth, it.intermediate),
            ]
        });
        sizes.into_iter().chain(of_experts).for_each(|(size, value)| self.sizes.set(size, value));
        let Some(stored) = stored else {
            let keys = common_keys(model.graph()).into_iter().filter(|it| family.has_key(&it.0));
            return keys.for_each(|(key, value)| self.set_key(&key, value));
        };
        let mut plain = self.plain_config();
        plain.extend(family.published_keys(&stored));
        let lacking = plain.keys().filter(|key| !stored.contains_key(*key));
        let lacking = Vec::from_iter(lacking.map(|key| (key.clone(), Value::from(ABSENT))));
        // These follow the other keys, which may yet change.
        let published = family.published_keys(&stored);
        let stored = stored.into_iter().filter(|(key, value)| published.get(key) != Some(value));
        for (key, value) in stored.chain(lacking) {
            let is_size = Size::ALL.iter().any(|&size| family.key_of(size) == Some(&key));
            let is_ours =
                ["architectures", "model_type", "torch_dtype", "dtype", "num_local_experts"]
                    .contains(&&*key);
            let is_default_head = family.key_of(Size::HeadWidth) == Some(&key) && value == ABSENT;
            if (!is_size || is_default_head) && !is_ours {
                self.set_key(&key, value);
            }
        }
    }

    fn read_storage(&mut self, model: &Model, files: &Prepared) {
        if is_gguf(&files.folder) {
            let Ok(mut gguf) = gguf::of_folder(&files.folder) else { return };
            let types = gguf.matrices().filter(|(_, it)| it.encoding() != Encoding::BF16);
            let types = BTreeMap::from_iter(
                types.map(|(name, it)| (gguf_kind(name).into(), it.encoding().name())),
            );
            self.storage.extend(types.into_iter().map(|(kind, of)| Storage::Blocks(kind, of)));
            self.storage.insert(Storage::Gguf);
            return;
        }
        let types =
            model.graph().nodes().iter().filter_map(|it| Some(model.matrix(it)?.encoding()));
        let wider =
            [Encoding::F32, Encoding::F16].into_iter().find(|&it| types.clone().any(|of| of == it));
        self.storage.extend(wider.map(|it| Storage::Floats(it.name(), it.name())));
        self.storage.extend(files.folder.join(INDEX_FILE).exists().then_some(Storage::Shards));
        if !model.config().tied && self.graph().is_some_and(|it| it.config().tied) {
            self.storage.insert(Storage::SpareHead);
        }
    }

    /// Notes which parts are off, and how large the others' values are.
    fn read_weights(&mut self, model: &Model) {
        let mut live = BTreeSet::new();
        for weight in model.graph().weights() {
            let (values, kind) = (sampled(model, weight), kind(weight));
            self.weights.off.extend(Part::of(&kind));
            if values.iter().any(|&x| x != 1.0 || !is_gain(&kind)) {
                live.extend(Part::of(&kind));
                let mean =
                    values.iter().map(|&x| f64::from(x.abs())).sum::<f64>() / values.len() as f64;
                let shift = (2.0 * mean / f64::from(usual_size(weight))).log2().round() as i32;
                self.weights
                    .shifts
                    .extend((shift.abs() > 1).then_some((kind, shift.clamp(-100, 100))));
            }
        }
        self.weights.off.retain(|it| !live.contains(it));
    }
}
