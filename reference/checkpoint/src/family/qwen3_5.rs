//! §X55: Qwen3.5 and Qwen3-Next, most of whose layers have a gated DeltaNet in place of attention.

use samebits_decoder::Stage::*;
use samebits_decoder::ops::gates::Sigmoid;
use samebits_decoder::ops::recurrence::StateHeads;
use samebits_decoder::ops::wiring::Add;
use samebits_decoder::{Builder, Config, Experts, Node, Recurrence, Slot, Weighting, own_stages};
use serde_json::json;

use super::experts::{self, Stacking};
use super::keys::{self, all_but_every, insist_on_silu, listed};
use super::recurrent::{self, DELTA_STAGES};
use super::{Family, Has, LLAMA, Turning};
use crate::error::Problem;
use crate::json::Json;
use crate::piece::{Form, Piece, Rows, Wanted};

pub const QWEN3_5: Family = Family {
    name: "qwen3_5_text",
    nodes,
    stages: &[DELTA_STAGES, GATE_STAGES, SHARED_STAGES],
    layer_types: &["linear_attention"],
    constants,
    pieces: |wanted| pieces(wanted, Stacking::Stacked),
    mlp_bias: Has::Never,
    qk_norm: true,
    turning: Turning::Share(0.25),
    context: 32_768,
    head_dim: Some(256),
    defaults: r#"{"num_key_value_heads": 4}"#,
    ..LLAMA
};

pub const QWEN3_5_MOE: Family = Family {
    name: "qwen3_5_moe_text",
    sizes: |json, family, config| {
        keys::sizes(json, family, config, [SHARED_WIDTH, "/rms_norm_eps"])
    },
    constants: |json, config| {
        let experts = experts::read(json, config, Weighting::Renormalised)?;
        let intermediate = json.size("/moe_intermediate_size")?;
        with_experts(json, config, Experts { intermediate, ..experts })
    },
    defaults: r#"{"num_key_value_heads": 2}"#,
    ..QWEN3_5
};

pub const QWEN3_NEXT: Family = Family {
    name: "qwen3_next",
    constants: |json, config| with_experts(json, config, experts::of_qwen(json, config)?),
    pieces: |wanted| fused(wanted).unwrap_or_else(|| pieces(wanted, Stacking::Single)),
    defaults: r#"{"num_key_value_heads": 2, "norm_topk_prob": true}"#,
    ..QWEN3_5
};

const SHARED_WIDTH: &str = "/shared_expert_intermediate_size";

own_stages!(GATE_STAGES, after AttnOut, "X55": ATTN_GATE = "attn_gate", ATTN_GATED = "attn_gated");
own_stages!(SHARED_STAGES, after DownProj, "X55":
    SHARED_LOGIT = "shared_logit", SHARED_GATED = "shared_gated",
);

fn nodes(config: &Config) -> Vec<Node> {
    Builder::model(config, |b, x| {
        let x = b.mixing(x, |b, x| match recurrent::in_layer(config, b.layer()) {
            Some(sizes) => recurrent::delta_net(b, x, sizes),
            None => gated_attention(b, config, x),
        });
        b.feeding(x, |b, x| match config.experts_in(b.layer()) {
            Some(experts) => beside_a_gated_block(b, experts, x),
            None => b.feed_forward(x),
        })
    })
}

fn gated_attention(b: &mut Builder, config: &Config, x: Slot) -> Slot {
    let [q, k, v] = b.normed_qkv(x);
    let (q, k) = (b.rotate(QRope, q), b.rotate(KRope, k));
    let mixed = b.attend(q, k, v);
    let gate = b.project(ATTN_GATE, x, "self_attn.output_gate", config.q_dim(), config.qkv_bias);
    let gated = b.op(ATTN_GATED, Sigmoid, &[gate, mixed]);
    b.output(gated)
}

fn beside_a_gated_block(b: &mut Builder, experts: &Experts, x: Slot) -> Slot {
    let shared = b.mlp(x, experts.shared);
    let logit = b.project(SHARED_LOGIT, x, "mlp.shared_expert_gate", 1, false);
    let shared = b.op(SHARED_GATED, Sigmoid, &[logit, shared]);
    let route = b.route(x, experts);
    let routed = b.experts(x, route, experts, None);
    b.op(MoeSum, Add, &[routed, shared])
}

fn constants(json: &Json, config: &mut Config) -> Result<(), Problem> {
    let size = |key, default| Ok::<_, Problem>(json.optional_size(key)?.unwrap_or(default));
    let kinds = (json!("linear_attention"), &[json!("full_attention")][..]);
    let regular = all_but_every(size("/full_attention_interval", 4)?, config.layers);
    let layers = listed(json, "/layer_types", config.layers, kinds)?.unwrap_or(regular);
    let heads = StateHeads {
        count: size("/linear_num_value_heads", 32)?,
        groups: size("/linear_num_key_heads", 16)?,
        key_dim: size("/linear_key_head_dim", 128)?,
        value_dim: size("/linear_value_head_dim", 128)?,
        take_turns: false,
    };
    let convolution = Recurrence::new(layers, size("/linear_conv_kernel_dim", 4)?);
    config.extensions.recurrence = Some(Recurrence { heads: Some(heads), ..convolution });
    json.insist("/attn_output_gate", &json!(true))?;
    keys::insist_on_silu_in(json, "/output_gate_type")?;
    insist_on_silu(json, config)
}

fn with_experts(json: &Json, config: &mut Config, experts: Experts) -> Result<(), Problem> {
    config.extensions.experts = Some(Experts { shared: json.size(SHARED_WIDTH)?, ..experts });
    constants(json, config)
}

/// §X55: in each head, the rows of q and then those of its gate.
pub fn of_gated_q(wanted: &Wanted, piece: Piece) -> Piece {
    let dim = wanted.config.head_dim();
    let first = if wanted.tensor == "self_attn.q_proj" { 0 } else { dim };
    piece.every(first, dim, dim.saturating_mul(2))
}

fn pieces(wanted: &Wanted, stacking: Stacking) -> Vec<Piece> {
    // §X68: MLX has turned the convolution's last two dimensions, and added the 1.
    let first = wanted.config.extensions.recurrence.iter().flat_map(|it| &it.layers).next();
    let taps =
        first.and_then(|n| wanted.shape_of(&format!("model.layers.{n}.linear_attn.conv1d.weight")));
    let has_ones = taps.is_some_and(|shape| matches!(shape[..], [_, taps, 1] if taps > 1));
    if let Some(name) = wanted.tensor.strip_prefix("linear_attn.") {
        let named = |name: &str| wanted.renamed(&format!("linear_attn.{name}"));
        return vec![recurrent::piece(wanted, name, named)];
    }
    match wanted.tensor {
        "self_attn.q_proj" | "self_attn.output_gate" => {
            vec![of_gated_q(wanted, wanted.renamed("self_attn.q_proj"))]
        }
        norm if norm.ends_with("norm") && !has_ones => {
            vec![Piece { form: Form::LessOne, ..wanted.as_named() }]
        }
        _ => {
            experts::Layout { shared: "shared_expert", stacking, ..experts::IN_MLP }.pieces(wanted)
        }
    }
}

/// §X55: for each key head, Qwen3-Next has b and then a.
pub fn of_fused_ba(wanted: &Wanted, piece: Piece, heads: StateHeads) -> Piece {
    let sharing = heads.count / heads.groups;
    piece.every(if wanted.tensor.ends_with("_b") { 0 } else { sharing }, sharing, 2 * sharing)
}

/// §X55: for each key head, it also has q, k, v and z.
fn fused(wanted: &Wanted) -> Option<Vec<Piece>> {
    let (_, heads) = recurrent::in_layer(wanted.config, wanted.layer?)?;
    let [key, values] = [heads.key_dim, heads.values() / heads.groups];
    let period = key.saturating_add(values).saturating_mul(2);
    let part = |(first, count)| Piece {
        shape: vec![period.saturating_mul(heads.groups), wanted.config.hidden],
        rows: Rows::Every { first, count, period },
        ..wanted.renamed("linear_attn.in_proj_qkvz")
    };
    Some(match wanted.tensor.strip_prefix("linear_attn.in_proj_")? {
        "qkv" => [(0, key), (key, key), (2 * key, values)].map(part).into(),
        "z" => vec![part((period - values, values))],
        _ => vec![of_fused_ba(wanted, wanted.renamed("linear_attn.in_proj_ba"), heads)],
    })
}
