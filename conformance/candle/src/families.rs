//! Loading each family as candle's own examples do: `config.json` goes into candle's `Config` as it is.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;
use std::rc::Rc;

use candle_core::{DType, Device, Error, Result, Tensor};
use candle_nn::VarBuilder;
use candle_transformers::models::smol::smollm3;
use candle_transformers::models::{
    gemma2, gemma3, granite, lfm2, llama, mistral, mixtral, olmo2, phi3, qwen2, qwen3, qwen3_moe,
};
use serde::de::DeserializeOwned;
use serde_json::Value;

/// A model with a cache. It takes a chunk and that chunk's first position, and gives the last logits.
pub type Sequence = Box<dyn FnMut(&Tensor, usize) -> Result<Tensor>>;

/// Starts a sequence with an empty cache.
pub type Model = Box<dyn Fn() -> Result<Sequence>>;

const FLASH_ATTENTION: bool = false;

fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
    // The place would make one complaint look like many.
    let plain = |why: serde_json::Error| why.to_string().split(" at line ").take(1).collect();
    serde_json::from_slice(json).map_err(|why| Error::Msg(plain(why)))
}

fn weights(folder: &Path, dtype: DType, device: &Device) -> Result<VarBuilder<'static>> {
    let index = fs::read(folder.join("model.safetensors.index.json")).ok();
    let index: Value = index.map(|json| parse(&json)).transpose()?.unwrap_or_default();
    let files: BTreeSet<&str> = match index["weight_map"].as_object() {
        Some(places) => places.values().filter_map(Value::as_str).collect(),
        None => ["model.safetensors"].into(),
    };
    let mut tensors = HashMap::new();
    for file in files {
        tensors.extend(candle_core::safetensors::load(folder.join(file), device)?);
    }
    Ok(VarBuilder::from_tensors(tensors, dtype, device))
}

pub fn load(folder: &Path, dtype: DType, device: &Device) -> Result<Model> {
    let (json, weights) = (fs::read(folder.join("config.json"))?, weights(folder, dtype, device)?);

    // These models hold their own cache. One that has never run is cloned, which copies no weights.
    macro_rules! with_cache_inside {
        ($new:path $(, $flash:expr)?) => {{
            let unused = $new($($flash,)? &parse(&json)?, weights)?;
            Box::new(move || {
                let mut model = unused.clone();
                Ok(Box::new(move |chunk: &Tensor, start| model.forward(chunk, start)) as Sequence)
            })
        }};
    }
    macro_rules! with_cache_apart {
        ($family:ident, $config:ident, $load:expr) => {{
            let config = parse::<$family::$config>(&json)?.into_config(FLASH_ATTENTION);
            let (model, device) = (Rc::new($load(weights, &config)?), device.clone());
            Box::new(move || {
                let mut cache = $family::Cache::new(true, dtype, &config, &device)?;
                let model = model.clone();
                Ok(Box::new(move |chunk: &Tensor, start| model.forward(chunk, start, &mut cache))
                    as Sequence)
            })
        }};
    }

    Ok(match parse::<Value>(&json)?["model_type"].as_str().unwrap_or("llama") {
        "llama" => with_cache_apart!(llama, LlamaConfig, llama::Llama::load),
        "granite" => with_cache_apart!(granite, GraniteConfig, granite::Granite::load),
        "lfm2" => with_cache_apart!(lfm2, Lfm2Config, |weights, it| lfm2::Model::new(it, weights)),
        "mistral" => with_cache_inside!(mistral::Model::new),
        "mixtral" => with_cache_inside!(mixtral::Model::new),
        "qwen2" => with_cache_inside!(qwen2::ModelForCausalLM::new),
        "qwen3" => with_cache_inside!(qwen3::ModelForCausalLM::new),
        "qwen3_moe" => with_cache_inside!(qwen3_moe::ModelForCausalLM::new),
        "gemma2" => with_cache_inside!(gemma2::Model::new, FLASH_ATTENTION),
        "gemma3_text" => with_cache_inside!(gemma3::Model::new, FLASH_ATTENTION),
        "phi3" => with_cache_inside!(phi3::Model::new),
        "olmo2" => with_cache_inside!(olmo2::Model::new),
        "smollm3" => with_cache_inside!(smollm3::ModelForCausalLM::new),
        other => return Err(Error::Msg(format!("candle-transformers has no {other} model"))),
    })
}
