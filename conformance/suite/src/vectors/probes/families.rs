//! The probes of §X28 to §X45. Each is of a family that has the op.

use serde_json::{Value, json};

use super::llama::{mask, rope, scores};
use super::sheet::{MARKS, READINGS, Sheet};

fn configure(it: &mut Sheet, keys: Value) {
    for (key, value) in keys.as_object().into_iter().flatten() {
        it.config[key] = value.clone();
    }
}

fn as_gpt2(it: &mut Sheet) {
    it.config = json!({
        "model_type": "gpt2", "layer_norm_epsilon": 4e-5, "n_positions": 64, "tie_word_embeddings": false,
    });
}

/// Most channels are positive, so the mean is large.
pub fn layer_norm(it: &mut Sheet) {
    as_gpt2(it);
    it.embed_at_sizes(0, &[-10, -9, -8, -7, -3, 0, 3]);
    it.random_gain("model.norm");
    it.put("model.norm.bias".into(), 0, &[0.5, -0.25, 0.125, -0.5, 0.25]);
}

/// The two GELUs differ most, for their size, where they are near 0 again.
pub fn gelu(it: &mut Sheet) {
    as_gpt2(it);
    for (token, middle) in (1..).zip([-3.5, -3.0, -2.5, -2.0, -1.0, 0.0, 1.0, 2.0]) {
        // Four channels of ±8 in 256 come through LayerNorm as they are.
        let first = MARKS + 4 * token;
        (0..4)
            .for_each(|i| it.set("embed_tokens", token, first + i, if i < 2 { 8.0 } else { -8.0 }));
        for reading in 0..READINGS {
            it.set("up", reading, first, (middle + (reading as f32 - 9.0) / 64.0) / 8.0);
            it.set("down", reading, reading, 1.0);
            // This keeps the mean at 0. Otherwise the idle channels would put 200 equal terms into
            // the variance, and a sum in order would round them all the same way.
            it.set("down", 128 + reading, reading, -1.0);
        }
    }
}

/// The ladder of scores reaches twice their cap, and the greatest logits about theirs.
pub fn softcaps(it: &mut Sheet) {
    scores(it);
    let keys = json!({
        "model_type": "gemma2", "head_dim": 64, "query_pre_attn_scalar": 64,
        "attn_logit_softcapping": 8.0, "final_logit_softcapping": 0.5,
    });
    configure(it, keys);
}

/// All but the scores' multiplier scale the readings, so each has a size of its own.
pub fn multipliers(it: &mut Sheet) {
    scores(it);
    let keys = json!({
        "model_type": "granite", "embedding_multiplier": 1.5, "attention_multiplier": 0.0625,
        "residual_multiplier": 0.5, "logits_scaling": 4.0,
    });
    configure(it, keys);
}

/// Every score is 0, and the sink counts for e² positions.
pub fn sinks(it: &mut Sheet) {
    mask(it);
    it.put("sinks".into(), 0, &[2.0]);
    let keys = json!({
        "model_type": "gpt_oss", "num_local_experts": 2, "num_experts_per_tok": 1,
        "rope_scaling": {"rope_type": "default"},
    });
    configure(it, keys);
}

/// Each expert writes 1 to a reading of its own, so the readings are the router's weights.
pub fn router(it: &mut Sheet) {
    const EXPERTS: usize = 8;
    let logits: [[f32; EXPERTS]; 5] = [
        [2.0, 1.0, 0.0, -1.0, 0.5, 1.5, -0.5, 0.25],
        [-1.0, 0.0, 0.25, 3.0, -2.0, 0.5, 1.0, 2.0],
        [0.0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875],
        // A tie for the last place, and a near-tie.
        [0.0, 1.0, -1.0, 2.0, 0.0, 1.0, 1.5, 0.5],
        [2.0, 0.0, 1.0, 0.5, 1.5, -1.0, 1.0078125, 0.0],
    ];
    configure(
        it,
        json!({"model_type": "mixtral", "num_local_experts": EXPERTS, "num_experts_per_tok": 3}),
    );
    it.mark_tokens();
    for expert in 0..EXPERTS {
        it.constant("experts.gate", expert * Sheet::INTERMEDIATE, 16.0);
        it.constant("experts.up", expert * Sheet::INTERMEDIATE, 1.0 / 16.0);
        it.set("experts.down", expert * it.hidden + expert, 0, 1.0);
        (1..)
            .zip(logits)
            .for_each(|(token, all)| it.set("router", expert, MARKS + token, all[expert]));
    }
}

/// The blend runs from pair 2.8 to pair 13.0, or from 2 to 14 if its bounds are rounded.
pub fn yarn(it: &mut Sheet, truncates: bool) {
    rope(it, [1, 3, 8, 13]);
    it.config["rope_scaling"] = json!({
        "rope_type": "yarn", "factor": 4.0, "original_max_position_embeddings": 512, "truncate": truncates,
    });
}

/// Each token is one channel, so its logits are a column of the head, which is to be quantised.
pub fn blocks(it: &mut Sheet) {
    (1..=12).for_each(|token| it.set("embed_tokens", token, 21 * token, 16.0));
}
