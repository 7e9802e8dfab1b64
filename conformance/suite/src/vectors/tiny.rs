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
use super::probe::{Probe, WIDTH};
use super::tensors::{Stored, serialize, write_shards};
use super::tiny_tokenizer::tokenizer;

const MAX_WEIGHTS: usize = 1 << 24;

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tiny {
    hidden: usize,
    intermediate: usize,
    layers: usize,
    heads: usize,
    kv_heads: usize,
    vocab: usize,
    /// More keys for `config.json`. `null` removes one.
    #[serde(default)]
    config: Map<String, Value>,
    /// Values for each tensor whose name contains the key, repeated to fill it. The last match
    /// wins.
    #[serde(default)]
    tensors: IndexMap<String, serde_yaml::Value>,
    /// Tensors that the config does not call for, with their shapes.
    #[serde(default)]
    extra: IndexMap<String, Vec<usize>>,
    /// The type of each tensor whose name contains the key: BF16, F16 or F32.
    #[serde(default)]
    types: IndexMap<String, Dtype>,
    /// Spread the tensors over this many shards.
    shards: Option<std::num::NonZeroU8>,
    /// The merges of a byte-level tokenizer; none if absent.
    merges: Option<Vec<String>>,
    #[serde(default)]
    damage: Damage,
    /// If it is a probe, the weights.
    #[serde(skip)]
    probe: Option<Probe>,
}

/// What makes a model one to refuse.
#[derive(Debug, Default, Deserialize)]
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

fn overlay(config: &mut Value, changes: &Map<String, Value>) {
    if let Some(config) = config.as_object_mut() {
        config.extend(changes.clone());
        config.retain(|_, value| !value.is_null());
    }
}

/// §X38: GPT-2 has other names for some keys, and lacks others.
fn in_gpt2_names(llama: &Value) -> Value {
    let renamed = |(key, value): (&String, &Value)| {
        let key = match key.as_str() {
            "hidden_size" => "n_embd",
            "intermediate_size" => "n_inner",
            "num_hidden_layers" => "n_layer",
            "num_attention_heads" => "n_head",
            "max_position_embeddings" => "n_positions",
            "rms_norm_eps" => "layer_norm_epsilon",
            "hidden_act" | "num_key_value_heads" | "rope_theta" => return None,
            other => other,
        };
        Some((key.to_string(), value.clone()))
    };
    llama.as_object().into_iter().flatten().filter_map(renamed).collect()
}

impl From<&Probe> for Tiny {
    fn from(probe: &Probe) -> Tiny {
        // No engine has these defaults, so one that does not read them shows it.
        let usual = json!({
            "rms_norm_eps": 4e-5, "rope_theta": 50000.0, "max_position_embeddings": 2048,
            "tie_word_embeddings": false,
        });
        let hidden = probe.hidden.filter(|_| !probe.cancelling_pairs).unwrap_or(WIDTH);
        Tiny {
            hidden,
            intermediate: WIDTH,
            layers: probe.layers.unwrap_or(1),
            heads: hidden / 64,
            kv_heads: probe.kv_heads.unwrap_or(1),
            vocab: if probe.cancelling_pairs { WIDTH * WIDTH / 2 } else { WIDTH },
            config: usual
                .as_object()
                .into_iter()
                .flatten()
                .chain(&probe.config)
                .map(|(k, v)| (k.clone(), v.clone()))
                .collect(),
            probe: Some(probe.clone()),
            ..Tiny::default()
        }
    }
}

impl Tiny {
    pub fn is_llama(&self) -> bool {
        self.config.get("model_type").is_none_or(|family| family == "llama")
    }

    pub fn write(&self, name: &str, folder: &Path) -> Result<(), Box<dyn Error>> {
        let mut config = json!({
            "model_type": "llama",
            "hidden_act": "silu",
            "hidden_size": self.hidden,
            "intermediate_size": self.intermediate,
            "num_hidden_layers": self.layers,
            "num_attention_heads": self.heads,
            "num_key_value_heads": self.kv_heads,
            "vocab_size": self.vocab,
            "max_position_embeddings": 64,
            "rms_norm_eps": 1e-5,
            "rope_theta": 10000.0,
            "tie_word_embeddings": true,
            "bos_token_id": 0,
            "eos_token_id": 0,
            "torch_dtype": "bfloat16",
        });
        if self.config.get("model_type").is_some_and(|family| family == "gpt2") {
            config = in_gpt2_names(&config);
        }
        overlay(&mut config, &self.config);
        let mut tensors = Tensors { tiny: self, seed: name, made: Vec::new(), weights: 0 };
        let mut stored =
            lay_out(config.to_string().as_bytes(), |it| tensors.values(&it.name, &it.shape))?;
        for (name, shape) in &self.extra {
            stored.push((name.clone(), shape.clone(), tensors.values(name, shape)?));
        }
        let has_mxfp4 = self.config.contains_key("quantization_config");
        for (name, shape, values) in stored {
            match shape[..] {
                [experts, cols, rows] if has_mxfp4 => {
                    let seed = format!("{}/{name}", tensors.seed);
                    tensors.made.extend(Stored::mxfp4(&name, &seed, [experts, rows, cols]))
                }
                _ => tensors.store(name, shape, &values),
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
        fs::write(folder.join(CONFIG_FILE), format!("{config:#}\n"))?;
        if let Some(merges) = &self.merges {
            fs::write(folder.join(TOKENIZER_FILE), format!("{:#}\n", tokenizer(merges)))?;
        }
        Ok(())
    }
}

struct Tensors<'a> {
    tiny: &'a Tiny,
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
        let seed = format!("{}/{name}", self.seed);
        let given = self.tiny.tensors.iter().rfind(|(part, _)| name.contains(*part));
        let values = match (&self.tiny.probe, given) {
            (Some(probe), _) => probe.tensor(name, shape)?,
            (None, Some((_, spec))) => floats::parse(spec, &seed, len)?,
            (None, None) => usual(name, shape).generate(&seed, len)?,
        };
        Ok(values.into_iter().cycle().take(len).collect())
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
        [_, cols] => {
            let top = 1 - (cols.max(1).ilog2() as i32 + 1) / 2;
            ([top - 4, top], Sign::Any)
        }
        _ => ([-4, -1], Sign::Any),
    };
    Generator { exponents: Some(exponents), sign, ..Generator::default() }
}
