//! §X56: Gemma 4.

use samebits_decoder::Stage::*;
use samebits_decoder::ops::attention::Heads;
use samebits_decoder::ops::gates::Scale;
use samebits_decoder::ops::norm::RmsNorm;
use samebits_decoder::ops::reduce;
use samebits_decoder::ops::rope::Pairing;
use samebits_decoder::ops::wiring::{Add, Split};
use samebits_decoder::{
    Builder, Config, Experts, Node, Ops, Routing, Slot, Spec, Stage, Weighting, own_stages,
};
use serde_json::{Value, json};

use super::experts::{IN_MLP, Layout, Stacking};
use super::keys::gelu;
use super::{Family, Has, LLAMA, Turning, Windows, rope};
use crate::error::Problem::{self, Invalid, Unsupported};
use crate::json::Json;
use crate::piece::{Piece, Wanted};

pub const GEMMA4: Family = Family {
    name: "gemma4_text",
    nodes,
    stages: &[INPUT_STAGES, VALUE_STAGES, BEFORE_EXPERTS, AFTER_EXPERTS, LAST_STAGES],
    constants,
    pieces,
    is_spare,
    mlp_bias: Has::Never,
    qk_norm: true,
    windows: Windows::AllButEvery(|_| Ok(6)),
    turning: Turning::Proportional,
    has_local_rope: true,
    context: 131_072,
    head_dim: Some(256),
    window: Some(512),
    tied: true,
    defaults: r#"{"num_key_value_heads": 4, "global_head_dim": 512, "hidden_size_per_layer_input": 256,
        "vocab_size_per_layer_input": 262144, "rope_parameters": {
            "full_attention":
                {"rope_type": "proportional", "partial_rotary_factor": 0.25, "rope_theta": 1e6},
            "sliding_attention": {"rope_type": "default", "rope_theta": 1e4}}}"#,
    ..LLAMA
};

own_stages!(INPUT_STAGES, after Embed, "X56":
    EXTRA_PROJ = "extra_proj", EXTRA_SCALED = "extra_scaled", EXTRA_NORM = "extra_norm",
    EXTRA_EMBED = "extra_embed", EXTRA_SUM = "extra_sum", EXTRA_INPUTS = "extra_inputs",
);
own_stages!(VALUE_STAGES, after KNorm, "X56": V_NORM = "v_norm");
own_stages!(BEFORE_EXPERTS, after DownProj, "X56":
    DENSE_NORM = "dense_norm", EXPERT_NORM = "expert_norm",
    ROUTER_NORM = "router_norm", ROUTER_IN = "router_in",
);
own_stages!(AFTER_EXPERTS, after MoeOut, "X56": MOE_NORM = "moe_norm");
own_stages!(LAST_STAGES, after ResidMlp, "X56":
    EXTRA_GATE = "extra_gate", EXTRA_INPUT = "extra_input", EXTRA_ACT = "extra_act",
    EXTRA_OUT = "extra_out", EXTRA_OUT_NORM = "extra_out_norm", RESID_EXTRA = "resid_extra",
    LAYER_OUT = "layer_out",
);

// Its own constants.
/// The width of each layer's extra input and the rows of their table, if there are such inputs.
pub const EXTRA: &str = "extra_inputs";
/// The layers that read the keys and the values of an earlier one.
pub const REUSING: &str = "reusing_layers";
/// The layers whose feed-forward block is twice as wide.
pub const WIDE: &str = "wide_layers";
/// The layers whose v starts from `k_proj`.
pub const WITHOUT_V: &str = "layers_without_v";

fn has(config: &Config, list: &str, layer: usize) -> bool {
    config.extensions.own[list].contains(&layer)
}

/// The last layer of the same kind that has keys of its own.
fn source(config: &Config, layer: usize) -> Option<usize> {
    let has_window = |layer: &usize| config.extensions.windowed.contains(layer);
    (0..layer).rfind(|it| !has(config, REUSING, *it) && has_window(it) == has_window(&layer))
}

fn nodes(config: &Config) -> Vec<Node> {
    let (mut b, x) = Builder::embed(config);
    let extra = extra_inputs(&mut b, config, x);
    let x = b.layers(x, |b, x| {
        let x = b.mixing(x, |b, normed| {
            let attended = attention(b, config, normed);
            b.norm(PostAttnNorm, attended, "post_attention_layernorm", config.hidden)
        });
        let normed = b.norm(Ln2, x, "pre_feedforward_layernorm", config.hidden);
        let times = if has(config, WIDE, b.layer()) { 2 } else { 1 };
        let mut fed = b.mlp(normed, config.intermediate * times);
        if let Some(experts) = config.experts_in(b.layer()) {
            fed = with_experts(b, config, experts, [x, fed]);
        }
        let normed = b.norm(PostMlpNorm, fed, "post_feedforward_layernorm", config.hidden);
        let x = b.residual(ResidMlp, x, normed);
        let x = extra.map_or(x, |all| with_extra_input(b, config, x, all));
        let scalar = b.weight("layer_scalar", "gain", &[1]);
        b.node(LAYER_OUT, Scale::Learned, &[x], vec![scalar])
    });
    let normed = b.norm(FinalNorm, x, "model.norm", config.hidden);
    b.head(normed)
}

fn attention(b: &mut Builder, config: &Config, x: Slot) -> Slot {
    let (layer, bias) = (b.layer(), config.qkv_bias);
    let Heads { query, kv, dim } = config.heads_in(layer);
    let project = |b: &mut Builder, stage: Stage, heads: usize| {
        b.project(stage, x, &format!("self_attn.{stage}"), heads.saturating_mul(dim), bias)
    };
    let q = project(b, QProj, query);
    let source = source(config, layer).filter(|_| has(config, REUSING, layer));
    let reused = source.and_then(|it| b.earlier(it, KRope).zip(b.earlier(it, V_NORM)));
    let mixed = if let Some((k, v)) = reused {
        let q = b.norm(QNorm, q, "self_attn.q_norm", dim);
        let q = b.rotate(QRope, q);
        b.attend(q, k, v)
    } else {
        let k = project(b, KProj, kv);
        let v = if has(config, WITHOUT_V, layer) { k } else { project(b, VProj, kv) };
        let q = b.norm(QNorm, q, "self_attn.q_norm", dim);
        let k = b.norm(KNorm, k, "self_attn.k_norm", dim);
        let v = b.op(V_NORM, RmsNorm { eps: config.eps, width: dim }, &[v]);
        let (q, k) = (b.rotate(QRope, q), b.rotate(KRope, k));
        b.attend(q, k, v)
    };
    b.output(mixed)
}

fn with_experts(b: &mut Builder, config: &Config, experts: &Experts, [x, fed]: [Slot; 2]) -> Slot {
    let hidden = config.hidden;
    let dense = b.norm(DENSE_NORM, fed, "post_feedforward_1_layernorm", hidden);
    let normed = b.norm(EXPERT_NORM, x, "pre_feedforward_2_layernorm", hidden);
    let for_router = b.norm(ROUTER_NORM, x, "mlp.router_norm", hidden);
    let for_router = b.op(ROUTER_IN, Scale::By(Spec.rsqrt(hidden as f32)), &[for_router]);
    let route = b.route(for_router, experts);
    let routed = b.experts(normed, route, experts, Some("mlp.per_expert"));
    let routed = b.norm(MOE_NORM, routed, "post_feedforward_2_layernorm", hidden);
    b.op(MoeSum, Add, &[dense, routed])
}

/// Those of all layers, one after another.
fn extra_inputs(b: &mut Builder, config: &Config, x: Slot) -> Option<Slot> {
    let &[width, rows] = &config.extensions.own[EXTRA][..] else { return None };
    let all = width.saturating_mul(config.layers);
    let projected = b.project(EXTRA_PROJ, x, "model.per_layer_model_projection", all, false);
    let scaled = b.op(EXTRA_SCALED, Scale::By(Spec.rsqrt(config.hidden as f32)), &[projected]);
    let normed = b.norm(EXTRA_NORM, scaled, "model.per_layer_projection_norm", width);
    let table = b.weight("model.embed_tokens_per_layer", "weight", &[rows, all]);
    let embed = reduce::Embed { scale: Some((width as f32).sqrt()) };
    let embedded = b.node(EXTRA_EMBED, embed, &[], vec![table]);
    let sum = b.op(EXTRA_SUM, Add, &[normed, embedded]);
    Some(b.op(EXTRA_INPUTS, Scale::By(Spec.rsqrt(2.0)), &[sum]))
}

fn with_extra_input(b: &mut Builder, config: &Config, x: Slot, all: Slot) -> Slot {
    let (period, len) = (b.width(all), config.extensions.own[EXTRA][0]);
    let gate = b.project(EXTRA_GATE, x, "per_layer_input_gate", len, false);
    let input = b.op(EXTRA_INPUT, Split { first: b.layer() * len, len, period }, &[all]);
    let act = b.activate(EXTRA_ACT, &[gate, input]);
    let out = b.project(EXTRA_OUT, act, "per_layer_projection", config.hidden, false);
    let normed = b.norm(EXTRA_OUT_NORM, out, "post_per_layer_input_norm", config.hidden);
    b.residual(RESID_EXTRA, x, normed)
}

/// Sets what every format of this family has alike. The windows must have been set.
pub fn complete(
    config: &mut Config,
    reusing: usize,
    extra: Option<[usize; 2]>,
) -> Result<(), Problem> {
    let (layers, more) = (config.layers, &mut config.extensions);
    (more.embed_scale, more.score_scale) = (Some((config.hidden as f32).sqrt()), Some(1.0));
    more.pairing = Pairing::AcrossHead;
    more.own.insert(REUSING, (layers.saturating_sub(reusing)..layers).collect());
    more.own.insert(EXTRA, extra.filter(|it| it[0] > 0).into_iter().flatten().collect());
    if matches!(more.own[EXTRA][..], [_, rows] if rows < config.vocab) {
        return Err(Invalid("the table of the layers' inputs lacks some tokens".into()));
    }
    match config.extensions.own[REUSING].iter().find(|&&it| source(config, it).is_none()) {
        Some(layer) => Err(Invalid(format!("layer {layer} has no earlier one to share keys with"))),
        None => Ok(()),
    }
}

/// The heads of the layers without a window. transformers saves them layer by layer.
fn full_heads(json: &Json, config: &Config, shares_k: bool) -> Result<Heads, Problem> {
    let (dim, kv) =
        (json.size("/global_head_dim")?, json.optional_size("/num_global_key_value_heads")?);
    let usual = config.heads_in(0);
    let Some(listed) = json.get("/per_layer_config", "an object", Value::as_object)? else {
        return Ok(Heads { dim, kv: kv.filter(|_| shares_k).unwrap_or(usual.kv), ..usual });
    };
    let mut all = vec![usual; config.layers];
    let unsupported = || Unsupported("this per_layer_config".into());
    for (layer, keys) in listed {
        let heads =
            layer.parse().ok().and_then(|it: usize| all.get_mut(it)).ok_or_else(unsupported)?;
        for name in keys.as_object().ok_or_else(unsupported)?.keys() {
            let size = match name.as_str() {
                "head_dim" => &mut heads.dim,
                "num_key_value_heads" => &mut heads.kv,
                _ => return Err(Unsupported(format!("{name:?} in per_layer_config"))),
            };
            *size = json.size(&format!("/per_layer_config/{layer}/{name}"))?;
        }
    }
    let full = all[config.layers - 1];
    let expected = |layer| if config.extensions.windowed.contains(&layer) { usual } else { full };
    (0..config.layers).map(expected).eq(all).then_some(full).ok_or_else(unsupported)
}

fn constants(json: &Json, config: &mut Config) -> Result<(), Problem> {
    let is_on = |key| Ok::<_, Problem>(json.flag(key)? == Some(true));
    // The last layer never has a window, whatever `layer_types` says.
    config.extensions.windowed.retain(|&layer| layer + 1 < config.layers);
    let shares_k = is_on("/attention_k_eq_v")?;
    let full = full_heads(json, config, shares_k)?;
    let reusing = json.optional_count("/num_kv_shared_layers")?.unwrap_or(0);
    let width = json.optional_count("/hidden_size_per_layer_input")?.unwrap_or(0);
    let rows = json.optional_count("/vocab_size_per_layer_input")?.unwrap_or(0);
    complete(config, reusing, Some([width, rows]))?;

    let (layers, more) = (0..config.layers, &mut config.extensions);
    let without_v = layers.filter(|it| shares_k && !more.windowed.contains(it)).collect();
    let wide = if is_on("/use_double_wide_mlp")? { more.own[REUSING].clone() } else { Vec::new() };
    more.own.extend([(WITHOUT_V, without_v), (WIDE, wide)]);
    more.full_heads = Some(full);
    more.rotary_dim = Some((rope::proportion(json)? * full.dim as f64 / 2.0) as usize * 2);
    more.local_theta = rope::local_theta(json)?.or(Some(1e4)).filter(|_| !more.windowed.is_empty());
    more.logit_cap = json.float("/final_logit_softcapping")?;
    more.activation = gelu(json, "/hidden_activation")?;
    if is_on("/enable_moe_block")? {
        let (count, chosen) = (json.size("/num_experts")?, json.size("/top_k_experts")?);
        let routing = Routing::Softmax(Weighting::Renormalised);
        more.experts =
            Some(Experts::new(count, chosen, json.size("/moe_intermediate_size")?, routing));
    }
    json.insist("/use_bidirectional_attention", &json!("vision"))
}

/// Published checkpoints have keys and values for the layers that reuse another's.
fn is_spare(config: &Config, layer: usize, tensor: &str) -> bool {
    let is_of_keys = ["k_proj.", "v_proj.", "k_norm."].iter().any(|it| tensor.contains(it));
    is_of_keys && has(config, REUSING, layer)
}

fn pieces(wanted: &Wanted) -> Vec<Piece> {
    vec![match wanted.tensor {
        "layer_scalar" => wanted.as_named().without_part(),
        "mlp.router" => wanted.renamed("router.proj"),
        "mlp.router_norm" => wanted.renamed("router.scale").without_part(),
        "mlp.per_expert" => wanted.renamed("router.per_expert_scale").without_part(),
        "post_feedforward_1_layernorm" => wanted.renamed("post_feedforward_layernorm_1"),
        "post_feedforward_2_layernorm" => wanted.renamed("post_feedforward_layernorm_2"),
        "pre_feedforward_2_layernorm" => wanted.renamed("pre_feedforward_layernorm_2"),
        tensor if tensor.starts_with("mlp.experts.") => {
            return Layout { block: "", stacking: Stacking::Stacked, ..IN_MLP }.pieces(wanted);
        }
        _ => wanted.as_named(),
    }]
}
