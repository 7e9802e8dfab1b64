//! §X43 and §X44: Mixtral and Qwen3's mixture, and what other families with experts share with them.

use samebits_decoder::ops::sigmoid_route::Sigmoids;
use samebits_decoder::{Config, Experts, Routing, Weighting};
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
    pieces: |wanted| Layout { block: "block_sparse_moe", names: NUMBERED, ..IN_MLP }.pieces(wanted),
    windows: Windows::All,
    context: 131_072,
    window: None,
    eps: 1e-5,
    theta: 1_000_000.0,
    ..UNBIASED
};

pub const QWEN3_MOE: Family = Family {
    name: "qwen3_moe",
    constants: |json, config| {
        config.extensions.experts = Some(of_qwen(json, config)?);
        insist_on_silu(json, config)
    },
    pieces: |wanted| IN_MLP.pieces(wanted),
    mlp_bias: Has::Never,
    qk_norm: true,
    windows: Windows::AllIfAsked,
    context: 32_768,
    ..LLAMA
};

pub const QWEN3_VL_MOE: Family = Family {
    constants: |json, config| {
        json.insist("/norm_topk_prob", &json!(true))?;
        (QWEN3_MOE.constants)(json, config)
    },
    windows: Windows::Unknown,
    context: 128_000,
    theta: 500_000.0,
    defaults: r#"{"norm_topk_prob": true}"#,
    ..QWEN3_MOE
};

/// §X31: experts in every layer, each as wide as the config's `intermediate_size`.
pub fn read(json: &Json, config: &Config, weighting: Weighting) -> Result<Experts, Problem> {
    // transformers reads either name, and saves the second.
    let count = match json.optional_size("/num_experts")? {
        Some(count) => json.insist("/num_local_experts", &json!(count)).map(|()| count)?,
        None => json.size("/num_local_experts")?,
    };
    let (chosen, intermediate) = (json.size("/num_experts_per_tok")?, config.intermediate);
    Ok(Experts::new(count, chosen, intermediate, Routing::Softmax(weighting)))
}

/// §X44
pub fn of_qwen(json: &Json, config: &Config) -> Result<Experts, Problem> {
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
    Ok(Experts {
        intermediate: json.size("/moe_intermediate_size")?,
        dense: (0..config.layers).filter(is_dense).collect(),
        ..read(json, config, weighting)?
    })
}

/// §X52: what DeepSeek's router adds to the sum of the chosen weights.
pub const FLOOR: f32 = 1e-20;

/// §X52: experts in every layer, under DeepSeek's keys.
pub fn by_sigmoids(json: &Json) -> Result<Experts, Problem> {
    json.insist("/scoring_func", &json!("sigmoid"))?;
    json.insist("/topk_method", &json!("noaux_tc"))?;
    // Null means no, where an absent key means yes.
    let divides =
        json.flag("/norm_topk_prob")?.unwrap_or(json.root.get("norm_topk_prob").is_none());
    let rule = Sigmoids {
        groups: json.optional_size("/n_group")?.unwrap_or(1),
        kept_groups: json.optional_size("/topk_group")?.unwrap_or(1),
        floor: divides.then_some(FLOOR),
        scale: json.float("/routed_scaling_factor")?.unwrap_or(1.0),
    };
    let (count, chosen) = (json.size("/n_routed_experts")?, json.size("/num_experts_per_tok")?);
    let routing = Routing::Sigmoid { rule, is_biased: true };
    Ok(Experts::new(count, chosen, json.size("/moe_intermediate_size")?, routing))
}

/// How a family's own checkpoints hold the experts. The other way is read too, and so is MLX's.
#[derive(Clone, Copy, PartialEq)]
pub enum Stacking {
    /// Each by itself.
    Single,
    /// All in one tensor, with the gate and `up` fused.
    Stacked,
}

/// Where a family's safetensors keep the feed-forward block and the experts.
#[derive(Clone, Copy)]
pub struct Layout {
    /// The module that has them, or "" for the layer itself.
    pub block: &'static str,
    /// Its module that has the shared block.
    pub shared: &'static str,
    /// Its tensor with the bias of the router's choice.
    pub choice: &'static str,
    /// Those of the gate, `up` and `down`.
    pub names: [&'static str; 3],
    pub of_mlx: [&'static str; 3],
    pub stacking: Stacking,
}

const NAMES: [&str; 3] = ["gate_proj", "up_proj", "down_proj"];
pub const NUMBERED: [&str; 3] = ["w1", "w3", "w2"];
pub const IN_MLP: Layout = Layout {
    block: "mlp",
    shared: "shared_experts",
    choice: "gate.e_score_correction_bias",
    names: NAMES,
    of_mlx: NAMES,
    stacking: Stacking::Single,
};

impl Layout {
    fn named(self, wanted: &Wanted, name: &str) -> Piece {
        wanted.renamed(format!("{}.{name}", self.block).trim_start_matches('.'))
    }

    /// A weight outside that block lies under its own name.
    pub fn pieces(self, wanted: &Wanted) -> Vec<Piece> {
        let Some(name) = wanted.tensor.strip_prefix("mlp.") else { return vec![wanted.as_named()] };
        let named = |name: &str| self.named(wanted, name);
        vec![match NAMES.iter().position(|it| name.ends_with(it)) {
            Some(index) if name.starts_with("experts.") => return self.of_experts(wanted, index),
            Some(index) if wanted.is_shared() => {
                named(&format!("{}.{}", self.shared, NAMES[index]))
            }
            Some(index) if wanted.has(&named(NAMES[index])) => named(NAMES[index]),
            Some(index) => named(self.names[index]),
            None if name == "router" => named("gate"),
            None if name == "choice" => named(self.choice).without_part(),
            None => named(name),
        }]
    }

    /// §X68: MLX stacks the experts, and fuses nothing.
    pub fn in_mlx(self, wanted: &Wanted) -> Option<Piece> {
        let name = self.of_mlx[NAMES.iter().position(|it| wanted.tensor.ends_with(it))?];
        let modules = ["switch_mlp", "experts.switch_glu"].into_iter();
        modules
            .map(|module| self.named(wanted, &format!("{module}.{name}")))
            .find(|it| wanted.has(it))
    }

    fn of_experts(self, wanted: &Wanted, index: usize) -> Vec<Piece> {
        let single = |expert: usize| {
            let mut piece = self.named(wanted, &format!("experts.{expert}.{}", self.names[index]));
            piece.shape.remove(0);
            piece
        };
        let stacked = |name: &str| self.named(wanted, &format!("experts.{name}")).without_part();
        let (fused, down) = (stacked("gate_up_proj"), stacked("down_proj"));
        let is_stacked = self.stacking == Stacking::Stacked && !wanted.has(&single(0));
        if let Some(piece) = self.in_mlx(wanted) {
            return vec![piece];
        } else if !is_stacked && !wanted.has(&down) {
            return (0..wanted.shape[0]).map(single).collect();
        }
        // §X64: Qwen3-VL has a column for each output. One of the two may be square, but not both.
        let width = wanted.config.extensions.experts.as_ref().map_or(0, |it| it.intermediate);
        let differs = |piece: &Piece, at: usize, size: usize| {
            wanted.shape_of(&piece.tensor).is_some_and(|shape| shape.get(at) != Some(&size))
        };
        let is_transposed = differs(&down, 2, width) || differs(&fused, 1, 2 * width);
        let piece = match stacked(NAMES[index]) {
            piece if index == 2 || wanted.has(&piece) => piece,
            _ => wanted.of_fused(fused),
        };
        vec![Piece { is_transposed, ..piece }]
    }
}
