//! §X63: Ministral 3, whose queries grow with the position.

use samebits_decoder::Config;
use samebits_decoder::ops::gates::Scale;
use serde_json::Value;

use super::keys::insist_on_silu;
use super::{Family, UNBIASED, Windows, rope};
use crate::error::Problem;
use crate::json::Json;

pub const MINISTRAL3: Family = Family {
    name: "ministral3",
    constants,
    windows: Windows::All,
    context: 262_144,
    head_dim: Some(128),
    window: None,
    eps: 1e-5,
    defaults: r#"{"num_key_value_heads": 8, "rope_parameters": {"rope_type": "yarn", "rope_theta": 1e6,
        "factor": 16, "original_max_position_embeddings": 16384, "mscale": 1, "mscale_all_dim": 1,
        "llama_4_scaling_beta": 0.1}}"#,
    ..UNBIASED
};

fn constants(json: &Json, config: &mut Config) -> Result<(), Problem> {
    let beta = json.require(&rope::key(json, "llama_4_scaling_beta"), "a number", Value::as_f64)?;
    let period = json.size(&rope::key(json, "original_max_position_embeddings"))?;
    config.extensions.query_scale = Some(Scale::Growing { beta: beta as f32, period });
    insist_on_silu(json, config)
}
