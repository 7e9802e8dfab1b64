//! Tiny models, generated from their names by integer arithmetic.

use std::error::Error;
use std::fs;
use std::path::Path;

use indexmap::IndexMap;
use safetensors::Dtype;
use samebits_checkpoint::{CONFIG_FILE, TOKENIZER_FILE, WEIGHTS_FILE, lay_out};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::floats::{self, Generator, Sign};
use super::packed::Packing;
use super::probe::{FEED_FORWARD_WIDTH, Probe, WIDTH};
use super::tensors::{Stored, serialize, write_shards};
use super::tiny_tokenizer::{END, tokenizer};
use super::{Span, Variant, numbered_tokenizer, two_valued};

const MAX_WEIGHTS: usize = 1 << 24;
const HEAD: &str = "lm_head.weight";
/// They have the ids after the ordinary tokens, which no request uses.
pub const SPECIAL_TOKENS: [&str; 3] = ["bos_token_id", "eos_token_id", "pad_token_id"];

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tiny {
    pub(super) hidden: usize,
    pub(super) intermediate: usize,
    pub(super) layers: usize,
    pub(super) heads: usize,
    pub(super) kv_heads: usize,
    /// Without the special tokens.
    pub(super) vocab: usize,
    /// More keys for `config.json`. `null` removes one, and `written null` makes it null.
    #[serde(default)]
    pub(super) config: Map<String, Value>,
    /// §X64: whether it is the language model of a multimodal one.
    #[serde(default)]
    pub(super) multimodal: bool,
    /// Values for each tensor whose name contains the key, repeated to fill it. The last match
    /// wins.
    #[serde(default)]
    tensors: IndexMap<String, serde_yaml::Value>,
    /// Tensors that the config does not call for, with their shapes.
    #[serde(default)]
    extra: IndexMap<String, Vec<usize>>,
    /// The type of each tensor whose name contains the key: BF16, F16 or F32.
    #[serde(default)]
    pub(super) types: IndexMap<String, Dtype>,
    /// Spread the tensors over this many shards.
    shards: Option<std::num::NonZeroU8>,
    /// The merges of a byte-level tokenizer; none if absent.
    merges: Option<Vec<String>>,
    #[serde(default)]
    damage: Damage,
    /// If it is a probe, the weights.
    #[serde(skip)]
    probe: Option<Probe>,
    /// That of its file. The stored values of version 1 depend on the very bytes that it gave.
    #[serde(skip)]
    pub(super) version: u32,
}

/// How a model's entry was different in version 1.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Earlier {
    hidden: Option<usize>,
    intermediate: Option<usize>,
    config: Map<String, Value>,
}

impl Earlier {
    pub fn restore(&self, tiny: &mut Tiny) {
        tiny.hidden = self.hidden.unwrap_or(tiny.hidden);
        tiny.intermediate = self.intermediate.unwrap_or(tiny.intermediate);
        tiny.config.extend(self.config.clone());
    }
}

/// What makes a model one to refuse.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Damage {
    /// Keys that are changed after the tensors are made.
    config: Map<String, Value>,
    omit: Option<String>,
    /// A tensor to label as 16-bit integers.
    retype: Option<String>,
    /// Bytes to cut from the end of the weights.
    cut: usize,
}

/// Sets each of `changes`, or removes it if it is null.
pub fn overlay(config: &mut Map<String, Value>, changes: &Map<String, Value>) {
    config.extend(changes.clone());
    config.retain(|key, _| changes.get(key).is_none_or(|it| !it.is_null()));
    config.values_mut().filter(|it| *it == "written null").for_each(|it| *it = Value::Null);
}

impl Tiny {
    /// `version` is that of the file which names the probe.
    pub fn of_probe(probe: &Probe, version: u32) -> Tiny {
        // No engine has these defaults, so one that does not read them shows it.
        let usual = json!({
            "rms_norm_eps": 4e-5, "rope_theta": 50000.0, "max_position_embeddings": 2048,
            "tie_word_embeddings": false,
        });
        let hidden = probe.hidden.filter(|_| !probe.cancelling_pairs).unwrap_or(WIDTH);
        let config = usual.as_object().into_iter().flatten().chain(&probe.config);
        Tiny {
            hidden,
            intermediate: if version == 1 { WIDTH } else { FEED_FORWARD_WIDTH },
            layers: probe.layers.unwrap_or(1),
            heads: hidden / 64,
            kv_heads: probe.kv_heads.unwrap_or(1),
            vocab: if probe.cancelling_pairs { WIDTH * WIDTH / 2 } else { WIDTH },
            config: config.map(|(k, v)| (k.clone(), v.clone())).collect(),
            probe: Some(probe.of_version(version)),
            version,
            ..Tiny::default()
        }
    }

    pub fn is_llama(&self) -> bool {
        self.config.get("model_type").is_none_or(|family| family == "llama")
    }

    /// How many tokens follow the ordinary ones.
    pub fn special_tokens(&self) -> usize {
        if self.version > 1 && self.merges.is_none() { SPECIAL_TOKENS.len() } else { 0 }
    }

    /// `variant` is any but [`Variant::Version1`].
    pub fn write(
        &self,
        name: &str,
        variant: Option<Variant>,
        folder: &Path,
    ) -> Result<(), Box<dyn Error>> {
        let sized = if variant.is_some() { &self.aligned() } else { self };
        let span = if let Some(Variant::TwoValued(span)) = variant { Some(span) } else { None };
        let mut config = sized.whole_config();
        let mut tensors = Tensors { tiny: self, span, seed: name, made: Vec::new(), weights: 0 };
        let mut stored = lay_out(json!(config).to_string().as_bytes(), |it| {
            tensors.values(&it.name, &it.shape)
        })?;
        let vocab = sized.vocab.saturating_add(self.special_tokens());
        for (name, shape) in &self.extra {
            let is_head = name == HEAD && shape[..] == [self.vocab, self.hidden];
            let shape = if is_head { vec![vocab, sized.hidden] } else { shape.clone() };
            stored.push((name.clone(), shape.clone(), tensors.values(name, &shape)?));
        }
        let packing = Packing::of(&self.config);
        for (name, shape, values) in stored {
            let seed = format!("{}/{name}", tensors.seed);
            match packing.map(|it| it.pack(&name, &seed, &shape, &values)).transpose()?.flatten() {
                Some(parts) => tensors.made.extend(parts),
                None => tensors.store(name, shape, &values),
            }
        }
        tensors.made.retain(|tensor| Some(&tensor.name) != self.damage.omit.as_ref());
        match self.shards {
            Some(count) => write_shards(&tensors.made, count.get().into(), folder)?,
            None => {
                let weights = serialize(&tensors.made)?;
                fs::write(
                    folder.join(WEIGHTS_FILE),
                    &weights[..weights.len().saturating_sub(self.damage.cut)],
                )?;
            }
        }
        overlay(&mut config, &self.damage.config);
        fs::write(folder.join(CONFIG_FILE), format!("{:#}\n", json!(config)))?;
        if let Some(merges) = &self.merges {
            fs::write(folder.join(TOKENIZER_FILE), format!("{:#}\n", tokenizer(merges)))?;
        }
        match (self.version, &self.merges) {
            (1, _) => {}
            (_, Some(_)) => numbered_tokenizer::write_settings(folder, |_| Some(END.into()))?,
            (_, None) => numbered_tokenizer::write(folder, vocab, &config)?,
        }
        Ok(())
    }
}

struct Tensors<'a> {
    tiny: &'a Tiny,
    span: Option<Span>,
    seed: &'a str,
    made: Vec<Stored>,
    weights: usize,
}

impl Tensors<'_> {
    /// A weight, by its name in Llama.
    fn values(&mut self, name: &str, shape: &[usize]) -> Result<Vec<f32>, Box<dyn Error>> {
        let len = shape.iter().fold(1, |len: usize, &size| len.saturating_mul(size));
        self.weights = self.weights.saturating_add(len.max(256));
        if self.weights > MAX_WEIGHTS {
            return Err(format!("a tiny model has at most {MAX_WEIGHTS} weights").into());
        }
        let is_of_tokens = name.contains("embed_tokens") || name == HEAD;
        let mut values = match *shape {
            [rows, cols] if is_of_tokens && self.tiny.version > 1 => {
                self.of_tokens(name, [rows.saturating_sub(self.tiny.special_tokens()), cols])?
            }
            _ => self.generate(name, shape)?,
        };
        self.span.inspect(|&span| two_valued::make(&mut values, shape, span));
        Ok(values)
    }

    fn given(&self, name: &str) -> Option<&serde_yaml::Value> {
        Some(self.tiny.tensors.iter().rfind(|(part, _)| name.contains(*part))?.1)
    }

    fn generate(&self, name: &str, shape: &[usize]) -> Result<Vec<f32>, Box<dyn Error>> {
        let (seed, len) = (format!("{}/{name}", self.seed), shape.iter().product());
        let values = match (&self.tiny.probe, self.given(name)) {
            (Some(probe), _) => probe.tensor(name, shape)?,
            (None, Some(spec)) => floats::parse(spec, &seed, len)?,
            (None, None) => usual(name, shape).generate(&seed, len)?,
        };
        Ok(values.into_iter().cycle().take(len).collect())
    }

    /// The rows of the ordinary tokens, and then those of the special ones. Each of these is half of an
    /// ordinary row, so that it is computed like any other, and loses to any positive logit.
    fn of_tokens(&self, name: &str, [rows, cols]: [usize; 2]) -> Result<Vec<f32>, Box<dyn Error>> {
        // A list of values is written for the model's own width, so a wider twin repeats each row.
        let is_list =
            self.given(name).is_some_and(|it| it.is_sequence() || it.get("shape").is_some());
        let width = if is_list { self.tiny.hidden } else { cols };
        let own = self.generate(name, &[rows, width])?;
        let widened = own.chunks(width.max(1)).flat_map(|row| row.iter().cycle().take(cols));
        let mut all = Vec::from_iter(widened.copied());
        let special = self.tiny.special_tokens() * cols;
        let last = all[all.len().saturating_sub(special)..].iter().cycle().take(special);
        all.extend(Vec::from_iter(last.map(|x| x / 2.0)));
        Ok(all)
    }

    fn store(&mut self, name: String, shape: Vec<usize>, values: &[f32]) {
        let dtype = match self.tiny.types.iter().rfind(|(part, _)| name.contains(*part)) {
            _ if self.tiny.damage.retype.as_ref() == Some(&name) => Dtype::I16,
            found => found.map_or(Dtype::BF16, |(_, &dtype)| dtype),
        };
        self.made.push(Stored::new(name, shape, values, dtype));
    }
}

/// Sizes that keep activations near 1, as in a trained model.
fn usual(name: &str, shape: &[usize]) -> Generator {
    let (exponents, sign) = match *shape {
        _ if name.ends_with("sinks") => ([-1, 1], Sign::Any),
        _ if name.contains("embed_") => ([-8, -4], Sign::Any),
        _ if name.ends_with("norm.weight") => ([-1, 0], Sign::Plus),
        _ if name.ends_with("rate.gain") => ([-3, 0], Sign::Plus),
        _ if name.ends_with(".gain") => ([-1, 0], Sign::Plus),
        _ if name.ends_with("choice.bias") => ([-5, -3], Sign::Any),
        [_, cols] => {
            let top = 1 - (cols.max(1).ilog2() as i32 + 1) / 2;
            ([top - 4, top], Sign::Any)
        }
        _ => ([-4, -1], Sign::Any),
    };
    Generator { exponents: Some(exponents), sign, ..Generator::default() }
}
