//! §X54, §X57 and §X58: DeepSeek V3 with its latent attention, and the GLMs that build on it.

use samebits_decoder::Stage::*;
use samebits_decoder::float::Num;
use samebits_decoder::ops::norm::RmsNorm;
use samebits_decoder::ops::rope::Pairing;
use samebits_decoder::ops::wiring::Join;
use samebits_decoder::{
    Builder, Config, Experts, Latent, Node, Ops, Slot, Spec, Stage, Stretch, own_stages,
};
use serde_json::json;

use super::experts::{self, IN_MLP};
use super::keys::{self, insist_on_silu, listed};
use super::rope::{self, yarn_gain};
use super::{Family, Has, LLAMA, Turning};
use crate::error::Problem::{self, Invalid};
use crate::json::Json;
use crate::piece::{Piece, Wanted};

pub const DEEPSEEK_V3: Family = Family {
    name: "deepseek_v3",
    nodes,
    stages: &[LATENT_STAGES, KEY_STAGES],
    constants: |json, config| latent(json, config).and_then(|()| read_experts(json, config)),
    pieces,
    mlp_bias: Has::Never,
    context: 4096,
    defaults: r#"{"q_lora_rank": 1536, "first_k_dense_replace": 3, "n_group": 8, "topk_group": 4,
        "routed_scaling_factor": 2.5, "num_experts_per_tok": 8}"#,
    ..LLAMA
};

pub const GLM4_MOE_LITE: Family = Family {
    name: "glm4_moe_lite",
    context: 202_752,
    eps: 1e-5,
    defaults: r#"{"q_lora_rank": 768, "first_k_dense_replace": 1, "routed_scaling_factor": 1.8,
        "num_experts_per_tok": 4}"#,
    ..DEEPSEEK_V3
};

pub const GLM4_MOE: Family = Family {
    name: "glm4_moe",
    constants: |json, config| {
        config.extensions.qk_norm = json.flag("/use_qk_norm")? == Some(true);
        read_experts(json, config)
    },
    pieces: |wanted| IN_MLP.pieces(wanted),
    o_bias: Has::Never,
    mlp_bias: Has::Never,
    turning: Turning::Share(0.5),
    context: 131_072,
    eps: 1e-5,
    defaults: r#"{"num_key_value_heads": 8, "first_k_dense_replace": 1, "num_experts_per_tok": 8}"#,
    ..LLAMA
};

own_stages!(LATENT_STAGES, after Ln1, "X54":
    Q_LATENT = "q_latent", KV_LATENT = "kv_latent", K_SHARED = "k_shared",
    Q_LATENT_NORM = "q_latent_norm", KV_LATENT_NORM = "kv_latent_norm",
);
own_stages!(KEY_STAGES, after VProj, "X54": K_JOINED = "k_joined");

/// §X54: whatever the config's eps is.
const LATENT_EPS: f32 = 1e-6;

fn nodes(config: &Config) -> Vec<Node> {
    Builder::pre_norm(config, |b, x| {
        let Some(Latent { q_rank, kv_rank, value_dim }) = config.extensions.latent else {
            return x;
        };
        let (bias, turning, heads) = (config.qkv_bias, config.rotary_dim(), config.heads);
        let q_latent = q_rank.map(|rank| b.project(Q_LATENT, x, "self_attn.q_a_proj", rank, bias));
        let latent = b.project(KV_LATENT, x, "self_attn.kv_a_proj", kv_rank, bias);
        let shared = b.project(K_SHARED, x, "self_attn.k_shared_proj", turning, bias);
        let q_latent = q_latent.map(|it| norm(b, Q_LATENT_NORM, it, "self_attn.q_a_layernorm"));
        let latent = norm(b, KV_LATENT_NORM, latent, "self_attn.kv_a_layernorm");

        let rows = |dim: usize| dim.saturating_mul(heads);
        let q = b.project(QProj, q_latent.unwrap_or(x), "self_attn.q_proj", config.q_dim(), false);
        let k =
            b.project(KProj, latent, "self_attn.k_proj", rows(config.head_dim() - turning), false);
        let v = b.project(VProj, latent, "self_attn.v_proj", rows(value_dim), false);
        let k = b.op(K_JOINED, Join { parts: heads, shares_last: true }, &[k, shared]);
        b.attention(q, k, v)
    })
}

fn norm(b: &mut Builder, stage: Stage, x: Slot, tensor: &str) -> Slot {
    let width = b.width(x);
    let gain = b.weight(tensor, "weight", &[width]);
    b.node(stage, RmsNorm { eps: LATENT_EPS, width }, &[x], vec![gain])
}

/// §X54: a head has dimensions that are still, and then some that turn.
pub fn set_heads(config: &mut Config, [still, turning]: [usize; 2], latent: Latent) {
    keys::set_head_dim(config, Some(still + turning));
    (config.extensions.rotary_dim, config.extensions.latent) = (Some(turning), Some(latent));
}

/// §X54: YaRN's gain for `mscale_all_dim` joins the scale of the scores twice.
pub fn scale_scores(config: &mut Config, factor: f32, weight: f32) {
    let (usual, gain) = (Spec.rsqrt(config.head_dim() as f32), yarn_gain(factor, weight));
    config.extensions.score_scale = Some(((Spec.num(usual) * gain) * gain).get());
}

fn latent(json: &Json, config: &mut Config) -> Result<(), Problem> {
    let latent = Latent {
        q_rank: json.optional_size("/q_lora_rank")?,
        kv_rank: json.size("/kv_lora_rank")?,
        value_dim: json.size("/v_head_dim")?,
    };
    set_heads(config, [json.size("/qk_nope_head_dim")?, json.size("/qk_rope_head_dim")?], latent);
    if config.kv_heads != config.heads {
        return Err(Invalid("latent attention has as many KV heads as heads".into()));
    }
    // Null means no, where an absent key means yes.
    let is_off =
        json.root.get("rope_interleave").is_some() && json.flag("/rope_interleave")? != Some(true);
    config.extensions.pairing = if is_off { Pairing::LastHalves } else { Pairing::LastNeighbours };
    let weight = json.float(&rope::key(json, "mscale_all_dim"))?.filter(|&it| it != 0.0);
    if let (Some(weight), Some(Stretch::Yarn(yarn))) = (weight, &config.extensions.stretch) {
        let factor = yarn.factor;
        scale_scores(config, factor, weight);
    }
    Ok(())
}

fn read_experts(json: &Json, config: &mut Config) -> Result<(), Problem> {
    let experts = experts::by_sigmoids(json)?;
    let leading = json.optional_count("/first_k_dense_replace")?.unwrap_or(0).min(config.layers);
    let kinds = (json!("dense"), &[json!("sparse")][..]);
    let dense = listed(json, "/mlp_layer_types", config.layers, kinds)?;
    let shared = json.optional_count("/n_shared_experts")?.unwrap_or(1);
    config.extensions.experts = Some(Experts {
        shared: shared.saturating_mul(experts.intermediate),
        dense: dense.unwrap_or_else(|| (0..leading).collect()),
        ..experts
    });
    json.insist("/moe_layer_freq", &json!(1))?;
    insist_on_silu(json, config)
}

/// §X54: where a format has the tensors that make k and v. `down` makes the latent and the shared key.
/// `up` makes the heads, unless the format has `apart`, in which each head of k is transposed.
pub fn latent_piece(
    wanted: &Wanted,
    down: Piece,
    up: Piece,
    apart: Option<[Piece; 2]>,
) -> Option<Piece> {
    let (config, latent) = (wanted.config, wanted.config.extensions.latent?);
    let (rank, turning, value) = (latent.kv_rank, config.rotary_dim(), latent.value_dim);
    let still = config.head_dim() - turning;
    let in_heads = |piece, dim| Piece { shape: vec![config.heads, dim, rank], ..piece };
    Some(match (wanted.tensor, apart) {
        ("self_attn.kv_a_proj", _) => down.every(0, rank, rank + turning),
        ("self_attn.k_shared_proj", _) => down.every(rank, turning, rank + turning),
        ("self_attn.k_proj", Some([k, _])) => in_heads(k, still).transposed(),
        ("self_attn.v_proj", Some([_, v])) => in_heads(v, value),
        ("self_attn.k_proj", None) => up.every(0, still, still + value),
        ("self_attn.v_proj", None) => up.every(still, value, still + value),
        _ => return None,
    })
}

fn pieces(wanted: &Wanted) -> Vec<Piece> {
    let named = |name| wanted.renamed(&format!("self_attn.{name}"));
    let of_mlx = Some([named("embed_q"), named("unembed_out")]).filter(|it| wanted.has(&it[0]));
    let has_q_latent = wanted.config.extensions.latent.is_some_and(|it| it.q_rank.is_some());
    match latent_piece(wanted, named("kv_a_proj_with_mqa"), named("kv_b_proj"), of_mlx) {
        Some(piece) => vec![piece],
        None if wanted.tensor == "self_attn.q_proj" && has_q_latent => vec![named("q_b_proj")],
        None => IN_MLP.pieces(wanted),
    }
}
