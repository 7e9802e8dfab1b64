//! §X3: reading `config.json`.

use std::path::Path;

use samebits_decoder::Config;
use serde_json::{Value, json};

use crate::error::Problem::{self, Invalid, Unsupported};

/// Options that change the maths, each with the one value that is implemented.
fn fixed_options() -> [(&'static str, Value); 10] {
    [
        ("/hidden_act", json!("silu")),
        ("/mlp_bias", json!(false)),
        ("/use_sliding_window", json!(false)),
        ("/rope_interleaved", json!(false)),
        ("/partial_rotary_factor", json!(1)),
        ("/rope_parameters/partial_rotary_factor", json!(1)),
        ("/rope_parameters/rope_type", json!("default")),
        ("/rope_parameters/type", json!("default")),
        ("/rope_scaling", json!({"rope_type": "default"})),
        ("/quantization_config", Value::Null),
    ]
}

/// §X3: reads the contents of a `config.json`. Errors name `path`.
pub fn parse_config(json: &[u8], path: &Path) -> Result<Config, crate::Error> {
    parse(json).map_err(|problem| problem.in_file(path))
}

fn parse(bytes: &[u8]) -> Result<Config, Problem> {
    let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
    let json = Json(
        serde_json::from_slice(bytes)
            .map_err(|error| Invalid(format!("not valid JSON ({error}); get the file again")))?,
    );

    let qkv_bias = match json.require("/model_type", "a string", Value::as_str)? {
        "llama" => json.flag("/attention_bias")?,
        "qwen2" => true,
        other => return Err(Unsupported(format!("model_type {other:?}"))),
    };
    for (key, implemented) in fixed_options() {
        json.insist(key, &implemented)?;
    }
    for layer in 0..json.at("/layer_types").and_then(Value::as_array).map_or(0, Vec::len) {
        json.insist(&format!("/layer_types/{layer}"), &json!("full_attention"))?;
    }

    let heads = json.size("/num_attention_heads")?;
    let theta = json.number("/rope_parameters/rope_theta")?.or(json.number("/rope_theta")?);
    let config = Config {
        hidden: json.size("/hidden_size")?,
        intermediate: json.size("/intermediate_size")?,
        layers: json.size("/num_hidden_layers")?,
        heads,
        kv_heads: json.get("/num_key_value_heads", SIZE, size)?.unwrap_or(heads),
        vocab: json.size("/vocab_size")?,
        context: json.size("/max_position_embeddings")?,
        // §2.3: read as f64, and rounded once.
        eps: json.number("/rms_norm_eps")?.unwrap_or(1e-6) as f32,
        theta: theta.unwrap_or(10_000.0) as f32,
        qkv_bias,
        tied: json.flag("/tie_word_embeddings")?,
    };
    config.validate()?;
    json.insist("/head_dim", &json!(config.head_dim()))?;
    Ok(config)
}

const SIZE: &str = "a whole number below 2^32";

fn size(value: &Value) -> Option<usize> {
    u32::try_from(value.as_u64()?).ok().map(|size| size as usize)
}

/// Keys are JSON pointers, and null counts as absent.
struct Json(Value);

impl Json {
    fn at(&self, key: &str) -> Option<&Value> {
        self.0.pointer(key).filter(|value| !value.is_null())
    }

    fn get<'a, T>(
        &'a self,
        key: &str,
        kind: &str,
        read: impl Fn(&'a Value) -> Option<T>,
    ) -> Result<Option<T>, Problem> {
        let wrong = |value| Invalid(format!("{} is {value}, but must be {kind}", &key[1..]));
        self.at(key).map(|value| read(value).ok_or_else(|| wrong(value))).transpose()
    }

    fn require<'a, T>(
        &'a self,
        key: &str,
        kind: &str,
        read: impl Fn(&'a Value) -> Option<T>,
    ) -> Result<T, Problem> {
        let missing = || Invalid(format!("{} is missing; it must be {kind}", &key[1..]));
        self.get(key, kind, read)?.ok_or_else(missing)
    }

    fn size(&self, key: &str) -> Result<usize, Problem> {
        self.require(key, SIZE, size)
    }

    fn number(&self, key: &str) -> Result<Option<f64>, Problem> {
        self.get(key, "a number", Value::as_f64)
    }

    fn flag(&self, key: &str) -> Result<bool, Problem> {
        Ok(self.get(key, "true or false", Value::as_bool)?.unwrap_or(false))
    }

    fn insist(&self, key: &str, implemented: &Value) -> Result<(), Problem> {
        let same_number =
            |value: &Value| value.is_number() && value.as_f64() == implemented.as_f64();
        match self.at(key) {
            Some(value) if value != implemented && !same_number(value) => {
                Err(Unsupported(format!("{} = {value}", &key[1..])))
            }
            _ => Ok(()),
        }
    }
}
