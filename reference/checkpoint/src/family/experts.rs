//! §X43 and §X44: Mixtral and Qwen3's mixture, which store each expert by itself.

use samebits_decoder::{Config, Experts, Weighting};
use serde_json::{Value, json};

use super::keys::insist_on_silu;
use super::{Family, Has, LLAMA, UNBIASED, Windows};
use crate::error::Problem;
use crate::json::Json;
use crate::piece::{Piece, Wanted};

pub const MIXTRAL: Family = Family {
    name: "mixtral",
    constants: |json, config| {
        config.extensions.experts = Some(read(json, config, Weighting::Renormalised)?);
        insist_on_silu(json, config)
    },
    pieces: |wanted| pieces(wanted, "block_sparse_moe", ["w1", "w3", "w2"]),
    windows: Windows::All,
    context: 131_072,
    window: None,
    eps: 1e-5,
    theta: 1_000_000.0,
    ..UNBIASED
};

pub const QWEN3_MOE: Family = Family {
    name: "qwen3_moe",
    constants: qwen3,
    pieces: |wanted| pieces(wanted, "mlp", ["gate_proj", "up_proj", "down_proj"]),
    mlp_bias: Has::Never,
    qk_norm: true,
    windows: Windows::AllIfAsked,
    context: 32_768,
    ..LLAMA
};

/// §X31: experts in every layer, each as wide as the config's `intermediate_size`.
pub fn read(json: &Json, config: &Config, weighting: Weighting) -> Result<Experts, Problem> {
    // transformers reads either name, and saves the second.
    let count = match json.optional_size("/num_experts")? {
        Some(count) => json.insist("/num_local_experts", &json!(count)).map(|()| count)?,
        None => json.size("/num_local_experts")?,
    };
    let (chosen, intermediate) = (json.size("/num_experts_per_tok")?, config.intermediate);
    Ok(Experts { count, chosen, intermediate, weighting, dense: Vec::new() })
}

fn qwen3(json: &Json, config: &mut Config) -> Result<(), Problem> {
    let weighting = match json.flag("/norm_topk_prob")? {
        Some(true) => Weighting::Renormalised,
        _ => Weighting::AmongAll,
    };
    let numbers = |list: &Value| list.as_array()?.iter().map(Value::as_u64).collect();
    let listed: Vec<u64> =
        json.get("/mlp_only_layers", "a list of layers", numbers)?.unwrap_or_default();
    let step = json.optional_size("/decoder_sparse_step")?.unwrap_or(1);
    let is_dense =
        |&layer: &usize| listed.contains(&(layer as u64)) || !(layer + 1).is_multiple_of(step);
    config.extensions.experts = Some(Experts {
        intermediate: json.size("/moe_intermediate_size")?,
        dense: (0..config.layers).filter(is_dense).collect(),
        ..read(json, config, weighting)?
    });
    insist_on_silu(json, config)
}

fn pieces(wanted: &Wanted, block: &str, [gate, up, down]: [&str; 3]) -> Vec<Piece> {
    let name = match wanted.tensor {
        "mlp.router" => return vec![wanted.renamed(&format!("{block}.gate"))],
        "mlp.experts.gate_proj" => gate,
        "mlp.experts.up_proj" => up,
        "mlp.experts.down_proj" => down,
        _ => return vec![wanted.as_named()],
    };
    let expert = |index| {
        let mut piece = wanted.renamed(&format!("{block}.experts.{index}.{name}"));
        piece.shape.remove(0);
        piece
    };
    (0..wanted.shape[0]).map(expert).collect()
}
