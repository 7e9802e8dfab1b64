//! §X42 and §X60: Granite, with and without experts and Mamba-2.

use samebits_decoder::ops::recurrence::StateHeads;
use samebits_decoder::{Builder, Config, Experts, Node, Recurrence, Weighting};
use serde_json::{Value, json};

use super::experts::{self, IN_MLP, Layout};
use super::keys::{insist_on_silu, listed};
use super::recurrent::{self, SCAN_STAGES};
use super::{Family, Has, LLAMA};
use crate::error::Problem::{self, Invalid};
use crate::json::Json;
use crate::piece::{Piece, Wanted};

pub const GRANITE: Family = Family { name: "granite", constants, ..LLAMA };

pub const GRANITE_MOE: Family = Family {
    name: "granitemoe",
    constants: |json, config| {
        config.extensions.experts = Some(experts::read(json, config, Weighting::AmongChosen)?);
        constants(json, config)
    },
    pieces,
    mlp_bias: Has::Never,
    ..GRANITE
};

pub const GRANITE_HYBRID: Family = Family {
    name: "granitemoehybrid",
    nodes,
    stages: &[SCAN_STAGES],
    layer_types: &["mamba", "linear_attention"],
    constants: hybrid,
    defaults: r#"{"num_local_experts": 8, "num_experts_per_tok": 2, "shared_intermediate_size": 1024,
        "mamba_n_heads": 128, "mamba_n_groups": 1, "mamba_d_state": 256, "mamba_d_conv": 4,
        "mamba_expand": 2, "mamba_conv_bias": true}"#,
    ..GRANITE_MOE
};

fn nodes(config: &Config) -> Vec<Node> {
    Builder::pre_norm(config, |b, x| match recurrent::in_layer(config, b.layer()) {
        Some(sizes) => recurrent::mamba(b, x, sizes, config.eps),
        None => {
            let [q, k, v] = b.qkv(x);
            b.attention(q, k, v)
        }
    })
}

fn hybrid(json: &Json, config: &mut Config) -> Result<(), Problem> {
    let (shared, layers) = (json.size("/shared_intermediate_size")?, config.layers);
    match json.optional_count("/num_local_experts")? {
        None | Some(0) => config.intermediate = shared,
        _ => {
            let experts = experts::read(json, config, Weighting::AmongChosen)?;
            config.extensions.experts = Some(Experts { shared, ..experts });
        }
    }
    if json.get("/position_embedding_type", "a string", Value::as_str)? != Some("rope") {
        config.extensions.rotary_dim = Some(0);
    }
    let kinds = ["attention", "full_attention", "mamba", "linear_attention"].map(Value::from);
    let of_kind = |at: usize| listed(json, "/layer_types", layers, (kinds[at].clone(), &kinds));
    let attending = [of_kind(0)?, of_kind(1)?].map(Option::unwrap_or_default).concat();
    let count = json.size("/mamba_n_heads")?;
    let inner = json.size("/mamba_expand")?.saturating_mul(config.hidden);
    if inner % count != 0 {
        return Err(Invalid(format!("Mamba's width of {inner} does not split into {count} heads")));
    } else if json.at("/mamba_d_head") != Some(&json!("auto")) {
        json.insist("/mamba_d_head", &json!(inner / count))?;
    }
    let (groups, key_dim) = (json.size("/mamba_n_groups")?, json.size("/mamba_d_state")?);
    let heads = StateHeads { count, groups, key_dim, value_dim: inner / count, take_turns: false };
    let recurrence = Recurrence {
        layers: (0..layers).filter(|it| !attending.contains(it)).collect(),
        taps: json.size("/mamba_d_conv")?,
        conv_bias: json.flag("/mamba_conv_bias")? == Some(true),
        projection_bias: json.flag("/mamba_proj_bias")? == Some(true),
        heads: Some(heads),
        step_limits: recurrent::step_limits(json, "/time_step_limit")?,
    };
    config.extensions.recurrence = Some(recurrence);
    constants(json, config)
}

fn constants(json: &Json, config: &mut Config) -> Result<(), Problem> {
    let read = |key| Ok::<_, Problem>(json.float(key)?.or(Some(1.0)));
    let more = &mut config.extensions;
    more.embed_scale = read("/embedding_multiplier")?;
    more.score_scale = read("/attention_multiplier")?;
    more.residual_scale = read("/residual_multiplier")?;
    more.logit_divisor = read("/logits_scaling")?;
    insist_on_silu(json, config)
}

fn pieces(wanted: &Wanted) -> Vec<Piece> {
    let fused = |block: &str, name: &str| match name {
        "down_proj" => wanted.renamed(&format!("{block}.output_linear")),
        _ => wanted.of_fused(wanted.renamed(&format!("{block}.input_linear"))),
    };
    vec![match wanted.tensor.rsplit_once('.') {
        Some(("mlp", "router")) => wanted.renamed("block_sparse_moe.router.layer"),
        Some(("mlp.experts", name)) => {
            let layout = Layout { block: "block_sparse_moe", ..IN_MLP };
            layout.in_mlx(wanted).unwrap_or_else(|| fused(layout.block, name))
        }
        Some(("mlp", name)) if !wanted.has(&wanted.as_named()) => fused("shared_mlp", name),
        Some(("mamba", name)) => {
            recurrent::piece(wanted, name, |name| wanted.renamed(&format!("mamba.{name}")))
        }
        _ => wanted.as_named(),
    }]
}
