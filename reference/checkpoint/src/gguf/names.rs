//! §X37: where a GGUF file keeps each weight.

use super::architecture::{Architecture, Block};
use crate::family::{deepseek, qwen3_5, recurrent};
use crate::piece::{Form, Piece, Rows, Wanted};

const NAMES: &[(&str, &str)] = &[
    ("model.embed_tokens", "token_embd"),
    ("model.embed_positions", "position_embd"),
    ("model.norm", "output_norm"),
    ("lm_head", "output"),
    ("input_layernorm", "attn_norm"),
    ("post_attention_layernorm", "ffn_norm"),
    ("pre_feedforward_layernorm", "ffn_norm"),
    ("post_feedforward_layernorm", "post_ffw_norm"),
    ("self_attn.q_proj", "attn_q"),
    ("self_attn.k_proj", "attn_k"),
    ("self_attn.v_proj", "attn_v"),
    ("self_attn.q_norm", "attn_q_norm"),
    ("self_attn.k_norm", "attn_k_norm"),
    ("self_attn.o_proj", "attn_output"),
    ("mlp.gate_proj", "ffn_gate"),
    ("mlp.up_proj", "ffn_up"),
    ("mlp.down_proj", "ffn_down"),
    ("mlp.router", "ffn_gate_inp"),
    ("mlp.choice", "exp_probs_b"),
    ("mlp.experts.gate_proj", "ffn_gate_exps"),
    ("mlp.experts.up_proj", "ffn_up_exps"),
    ("mlp.experts.down_proj", "ffn_down_exps"),
    ("mlp.shared_expert_gate", "ffn_gate_inp_shexp"),
    ("mlp.fc1_latent_proj", "ffn_latent_down"),
    ("mlp.fc2_latent_proj", "ffn_latent_up"),
    ("conv.in_proj", "shortconv.in_proj"),
    ("conv.conv", "shortconv.conv"),
    ("conv.out_proj", "shortconv.out_proj"),
    ("self_attn.q_a_proj", "attn_q_a"),
    ("self_attn.q_a_layernorm", "attn_q_a_norm"),
    ("self_attn.kv_a_layernorm", "attn_kv_a_norm"),
    ("model.embed_tokens_per_layer", "per_layer_token_embd"),
    ("model.per_layer_model_projection", "per_layer_model_proj"),
    ("model.per_layer_projection_norm", "per_layer_proj_norm"),
    ("per_layer_input_gate", "inp_gate"),
    ("per_layer_projection", "proj"),
    ("post_per_layer_input_norm", "post_norm"),
    ("pre_feedforward_2_layernorm", "pre_ffw_norm_2"),
    ("post_feedforward_1_layernorm", "post_ffw_norm_1"),
    ("post_feedforward_2_layernorm", "post_ffw_norm_2"),
];

/// Those whose part is not ours.
const WHOLE_NAMES: &[(&str, &str)] = &[
    ("self_attn", "attn_sinks.weight"),
    ("layer_scalar", "layer_output_scale.weight"),
    ("mlp.router_norm", "ffn_gate_inp.scale"),
    ("mlp.per_expert", "ffn_down_exps.scale"),
];

fn named(wanted: &Wanted, name: &str) -> Piece {
    wanted.whole(wanted.layer.map_or(name.into(), |layer| format!("blk.{layer}.{name}")))
}

fn look_up(table: &[(&str, &'static str)], wanted: &Wanted) -> Option<&'static str> {
    table.iter().find(|it| it.0 == wanted.tensor).map(|it| it.1)
}

impl Architecture {
    pub fn piece(&self, wanted: &Wanted) -> Piece {
        let named = |name: &str| named(wanted, name);
        if let Some(name) = look_up(WHOLE_NAMES, wanted) {
            return named(name).without_part();
        } else if let Some(piece) = self.of_state(wanted).or_else(|| of_latent(wanted)) {
            return piece;
        }
        let (usual, head_dim) =
            (look_up(NAMES, wanted).unwrap_or(wanted.tensor), wanted.config.head_dim());
        let is_gated = matches!(self.block, Block::DeltaNet { .. });
        match usual {
            "attn_q" | "self_attn.output_gate" if is_gated => {
                qwen3_5::of_gated_q(wanted, named("attn_q"))
            }
            "attn_q" | "attn_k" | "attn_v" if matches!(self.name, "gpt2" | "phi3") => {
                wanted.of_fused(named("attn_qkv"))
            }
            "attn_q" | "attn_k" if self.deals_rows && head_dim.is_multiple_of(2) => {
                Piece { rows: Rows::Dealt { head_dim }, ..named(usual) }
            }
            "ffn_gate" | "ffn_up" if self.name == "phi3" => wanted.of_fused(named("ffn_up")),
            "ffn_gate" | "ffn_up" | "ffn_down" if wanted.is_shared() => {
                named(&format!("{usual}_shexp"))
            }
            "ffn_gate_exps" | "ffn_up_exps" if wanted.has(&named("ffn_gate_up_exps")) => {
                wanted.of_fused(named("ffn_gate_up_exps"))
            }
            "ffn_norm" if wanted.tensor == "post_attention_layernorm" => named(self.second_norm),
            "output_norm" if self.block == Block::Convolution => named("token_embd_norm"),
            _ => named(usual),
        }
    }

    /// §X50, §X51
    fn of_state(&self, wanted: &Wanted) -> Option<Piece> {
        let (_, heads) = recurrent::in_layer(wanted.config, wanted.layer?)?;
        let (block, name) = wanted.tensor.split_once('.').filter(|it| it.0 != "mlp")?;
        let named = |name: &str| named(wanted, name);
        // The converter joins two matrices of one input, where it can.
        let joined = |own: &str, both: &str, first: usize, period: usize| {
            let is_joined = wanted.has(&named(both));
            if is_joined { named(both).every(first, wanted.shape[0], period) } else { named(own) }
        };
        let (qkv, count) = (recurrent::channels(heads), heads.count);
        let qkvz = qkv.saturating_add(heads.values());
        Some(match name {
            "in_proj" => named("ssm_in"),
            "in_proj_qkv" => joined("attn_qkv", "attn_qkv_gate", 0, qkvz),
            "in_proj_z" => joined("attn_gate", "attn_qkv_gate", qkv, qkvz),
            "in_proj_b" | "in_proj_a" if self.name == "qwen3next" => {
                qwen3_5::of_fused_ba(wanted, named("ssm_ba"), heads)
            }
            "in_proj_b" => joined("ssm_beta", "ssm_beta_alpha", 0, 2 * count),
            "in_proj_a" => joined("ssm_alpha", "ssm_beta_alpha", count, 2 * count),
            "rate" | "skip" => {
                let (name, form) = if name == "rate" {
                    ("ssm_a", Form::Negative)
                } else {
                    ("ssm_d", Form::Itself)
                };
                let shape = if block == "mamba" { vec![count, 1] } else { vec![count] };
                Piece { form, shape, ..named(name).without_part() }
            }
            "norm" if block == "mamba" => Piece {
                shape: vec![heads.groups, heads.values() / heads.groups],
                ..named("ssm_norm")
            },
            "out_proj" => named("ssm_out"),
            _ => named(&format!("ssm_{name}")),
        })
    }
}

/// §X54. Files from before `kv_b_proj` was split have it whole.
fn of_latent(wanted: &Wanted) -> Option<Piece> {
    let named = |name: &str| named(wanted, name);
    if wanted.tensor == "self_attn.q_proj" && wanted.config.extensions.latent?.q_rank.is_some() {
        return Some(named("attn_q_b"));
    }
    let apart = (!wanted.has(&named("attn_kv_b"))).then(|| ["attn_k_b", "attn_v_b"].map(named));
    deepseek::latent_piece(wanted, named("attn_kv_a_mqa"), named("attn_kv_b"), apart)
}
