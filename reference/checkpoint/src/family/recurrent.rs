//! §X50 and §X51: the two blocks that keep a state in place of attention. Several families have each.

use samebits_decoder::Stage::Ln1;
use samebits_decoder::ops::decay::{Decay, TimeStep};
use samebits_decoder::ops::gates::{Sigmoid, Silu};
use samebits_decoder::ops::mlp::Swiglu;
use samebits_decoder::ops::norm::{L2Norm, RmsNorm};
use samebits_decoder::ops::recurrence::{DeltaRule, Scan, StateHeads};
use samebits_decoder::{Builder, Config, Ops, Recurrence, Slot, Spec, Stage, own_stages};
use serde_json::{Value, json};

use crate::error::Problem;
use crate::json::Json;
use crate::piece::{Form, Piece, Wanted};

own_stages!(DELTA_STAGES, after Ln1, "X50":
    DELTA_QKV = "delta_qkv", DELTA_Z = "delta_z", DELTA_B = "delta_b", DELTA_A = "delta_a",
    DELTA_CONV = "delta_conv", DELTA_ACT = "delta_act",
    DELTA_Q = "delta_q", DELTA_K = "delta_k", DELTA_V = "delta_v",
    DELTA_Q_NORM = "delta_q_norm", DELTA_K_NORM = "delta_k_norm",
    DELTA_BETA = "delta_beta", DELTA_STEP = "delta_step", DELTA_DECAY = "delta_decay",
    DELTA = "delta", DELTA_NORM = "delta_norm", DELTA_GATED = "delta_gated", DELTA_OUT = "delta_out",
);
own_stages!(SCAN_STAGES, after Ln1, "X51":
    SCAN_IN = "scan_in", SCAN_Z = "scan_z", SCAN_XBC = "scan_xbc", SCAN_DT = "scan_dt",
    SCAN_CONV = "scan_conv", SCAN_ACT = "scan_act",
    SCAN_X = "scan_x", SCAN_B = "scan_b", SCAN_C = "scan_c",
    SCAN_STEP = "scan_step", SCAN_DECAY = "scan_decay",
    SCAN = "scan", SCAN_GATED = "scan_gated", SCAN_NORM = "scan_norm", SCAN_OUT = "scan_out",
);

/// §X50: whatever the config's eps is.
const L2_EPS: f32 = 1e-6;

/// The sizes of a layer's recurrent block, if it has one with a state.
pub fn in_layer(config: &Config, layer: usize) -> Option<(&Recurrence, StateHeads)> {
    let sizes = config.extensions.recurrence.as_ref().filter(|it| it.layers.contains(&layer))?;
    Some((sizes, sizes.heads?))
}

/// The length of the queries, the keys and the values together.
pub fn channels(heads: StateHeads) -> usize {
    heads.keys().saturating_mul(2).saturating_add(heads.values())
}

/// §X49: each head's step, and its decay.
fn steps(
    b: &mut Builder,
    [step, decay]: [Stage; 2],
    x: Slot,
    block: &str,
    limits: [f32; 2],
) -> [Slot; 2] {
    let heads = [b.width(x)];
    let bias = b.weight(&format!("{block}.dt"), "bias", &heads);
    let rate = b.weight(&format!("{block}.rate"), "gain", &heads);
    let step = b.node(step, TimeStep { limits }, &[x], vec![bias]);
    [step, b.node(decay, Decay, &[step], vec![rate])]
}

/// §X50: the gated DeltaNet.
pub fn delta_net(b: &mut Builder, x: Slot, (sizes, heads): (&Recurrence, StateHeads)) -> Slot {
    let [qkv, z, beta, a] = [
        (DELTA_QKV, "linear_attn.in_proj_qkv", channels(heads)),
        (DELTA_Z, "linear_attn.in_proj_z", heads.values()),
        (DELTA_B, "linear_attn.in_proj_b", heads.count),
        (DELTA_A, "linear_attn.in_proj_a", heads.count),
    ]
    .map(|(stage, tensor, rows)| b.project(stage, x, tensor, rows, false));
    let convolved = b.convolve(DELTA_CONV, qkv, "linear_attn.conv1d", sizes);
    let act = b.op(DELTA_ACT, Silu, &[convolved]);
    let parts = [(DELTA_Q, heads.keys()), (DELTA_K, heads.keys()), (DELTA_V, heads.values())];
    let [q, k, v] = b.split(parts, act);
    let norm = L2Norm { eps: L2_EPS, width: heads.key_dim, scale: None };
    let q = b.op(DELTA_Q_NORM, L2Norm { scale: Some(Spec.rsqrt(norm.width as f32)), ..norm }, &[q]);
    let k = b.op(DELTA_K_NORM, norm, &[k]);
    let beta = b.op(DELTA_BETA, Sigmoid, &[beta]);
    let [_, decay] = steps(b, [DELTA_STEP, DELTA_DECAY], a, "linear_attn", sizes.step_limits);
    let recalled = b.op(DELTA, DeltaRule { heads }, &[q, k, v, beta, decay]);
    let normed = b.norm(DELTA_NORM, recalled, "linear_attn.norm", heads.value_dim);
    let gated = b.op(DELTA_GATED, Swiglu, &[z, normed]);
    b.project(DELTA_OUT, gated, "linear_attn.out_proj", b.width(x), false)
}

/// §X51: Mamba-2.
pub fn mamba(
    b: &mut Builder,
    x: Slot,
    (sizes, heads): (&Recurrence, StateHeads),
    eps: f32,
) -> Slot {
    let parts = [(SCAN_Z, heads.values()), (SCAN_XBC, channels(heads)), (SCAN_DT, heads.count)];
    let rows = parts.iter().fold(0, |sum, part| part.1.saturating_add(sum));
    let all = b.project(SCAN_IN, x, "mamba.in_proj", rows, sizes.projection_bias);
    let [z, xbc, dt] = b.split(parts, all);
    let convolved = b.convolve(SCAN_CONV, xbc, "mamba.conv1d", sizes);
    let act = b.op(SCAN_ACT, Silu, &[convolved]);
    let parts = [(SCAN_X, heads.values()), (SCAN_B, heads.keys()), (SCAN_C, heads.keys())];
    let [value, key, query] = b.split(parts, act);
    let [step, decay] = steps(b, [SCAN_STEP, SCAN_DECAY], dt, "mamba", sizes.step_limits);
    let skip = b.weight("mamba.skip", "weight", &[heads.count]);
    let recalled = b.node(SCAN, Scan { heads }, &[query, key, value, step, decay], vec![skip]);
    let gated = b.op(SCAN_GATED, Swiglu, &[z, recalled]);
    let gain = b.weight("mamba.norm", "weight", &[heads.values()]);
    let norm = RmsNorm { eps, width: heads.values() / heads.groups };
    let normed = b.node(SCAN_NORM, norm, &[gated], vec![gain]);
    b.project(SCAN_OUT, normed, "mamba.out_proj", b.width(x), sizes.projection_bias)
}

/// §X49: Python writes an infinity in one of two ways.
pub fn step_limits(json: &Json, key: &str) -> Result<[f32; 2], Problem> {
    let limit = |it: &Value| match it.get("__float__").unwrap_or(it) {
        word if *word == json!("Infinity") => Some(f32::INFINITY),
        number => Some(number.as_f64()? as f32),
    };
    let pair = |it: &Value| match &it.as_array()?[..] {
        [least, most] => Some([limit(least)?, limit(most)?]),
        _ => None,
    };
    Ok(json.get(key, "a list of two numbers", pair)?.unwrap_or(TimeStep::UNLIMITED))
}

/// A tensor of either block, or LFM2's convolution. `named` gives the piece of a name within the block.
pub fn piece(wanted: &Wanted, name: &str, named: impl Fn(&str) -> Piece) -> Piece {
    match name {
        "dt" => named("dt_bias").without_part(),
        "rate" => Piece { form: Form::Logarithm, ..named("A_log").without_part() },
        "skip" => named("D").without_part(),
        // A convolution's weights have a dimension for its inputs, of which each channel has one.
        "conv1d" | "conv" if wanted.part == "weight" => {
            Piece { shape: vec![wanted.shape[0], 1, wanted.shape[1]], ..named(name) }
        }
        _ => named(name),
    }
}
