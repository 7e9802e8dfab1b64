//! §X37: GGUF's names for the families and for their tensors.

use samebits_decoder::Weighting::{self, AmongChosen, Renormalised};

use crate::family::Family;
use crate::piece::{Piece, Rows, Wanted};

#[derive(Clone, Copy)]
pub struct Architecture {
    pub name: &'static str,
    /// The families that are written as it. It is read as the first.
    pub families: &'static [&'static str],
    /// Whether the rows of q and k are dealt out, for a RoPE that turns neighbours.
    pub deals_rows: bool,
    /// For one with windows: every so many layers, one has none. 0 stands for never.
    pub period: Option<usize>,
    /// For one that can have experts.
    pub weighting: Option<Weighting>,
}

const fn plain(name: &'static str, families: &'static [&'static str]) -> Architecture {
    Architecture { name, families, deals_rows: false, period: None, weighting: None }
}

const fn dealt(name: &'static str, families: &'static [&'static str]) -> Architecture {
    Architecture { deals_rows: true, ..plain(name, families) }
}

pub const ARCHITECTURES: &[Architecture] = &[
    Architecture {
        weighting: Some(Renormalised),
        ..dealt("llama", &["llama", "mistral", "mixtral"])
    },
    plain("qwen2", &["qwen2"]),
    plain("qwen3", &["qwen3"]),
    dealt("smollm3", &["smollm3"]),
    plain("olmo2", &["olmo2"]),
    plain("gpt2", &["gpt2"]),
    Architecture { period: Some(0), ..plain("phi3", &["phi3"]) },
    Architecture { period: Some(2), ..plain("gemma2", &["gemma2"]) },
    Architecture { period: Some(6), ..plain("gemma3", &["gemma3_text"]) },
    dealt("granite", &["granite"]),
    Architecture { weighting: Some(AmongChosen), ..dealt("granitemoe", &["granitemoe"]) },
    Architecture { weighting: Some(Renormalised), ..plain("qwen3moe", &["qwen3_moe"]) },
    Architecture {
        period: Some(2),
        weighting: Some(AmongChosen),
        ..plain("gpt-oss", &["gpt_oss"])
    },
];

impl Architecture {
    pub fn family(&self) -> &'static Family {
        Family::named(self.families[0]).expect("the table names only families")
    }

    pub fn is_gemma(&self) -> bool {
        self.name.starts_with("gemma")
    }

    /// Where a file keeps a weight.
    pub fn piece(&self, wanted: &Wanted) -> Piece {
        let named = |name: &str| {
            wanted.whole(wanted.layer.map_or(name.into(), |layer| format!("blk.{layer}.{name}")))
        };
        let of_qkv = |name: &str, is_rotated: bool| match named("attn_qkv") {
            fused if matches!(self.name, "gpt2" | "phi3") => wanted.of_fused(fused),
            _ if is_rotated && self.deals_rows => {
                Piece { rows: Rows::Dealt { head_dim: wanted.config.head_dim() }, ..named(name) }
            }
            _ => named(name),
        };
        let keeps_norm_name = self.is_gemma() || matches!(self.name, "olmo2" | "gpt-oss");
        named(match wanted.tensor {
            "self_attn.q_proj" => return of_qkv("attn_q", true),
            "self_attn.k_proj" => return of_qkv("attn_k", true),
            "self_attn.v_proj" => return of_qkv("attn_v", false),
            "mlp.gate_proj" | "mlp.up_proj" if self.name == "phi3" => {
                return wanted.of_fused(named("ffn_up"));
            }
            "self_attn" => {
                let tensor = format!("blk.{}.attn_sinks.weight", wanted.layer.unwrap_or(0));
                return Piece { tensor, ..named("") };
            }
            "model.embed_tokens" => "token_embd",
            "model.embed_positions" => "position_embd",
            "model.norm" => "output_norm",
            "lm_head" => "output",
            "input_layernorm" => "attn_norm",
            "post_attention_layernorm" if keeps_norm_name => "post_attention_norm",
            "post_attention_layernorm" | "pre_feedforward_layernorm" => "ffn_norm",
            "post_feedforward_layernorm" => "post_ffw_norm",
            "self_attn.q_norm" => "attn_q_norm",
            "self_attn.k_norm" => "attn_k_norm",
            "self_attn.o_proj" => "attn_output",
            "mlp.gate_proj" => "ffn_gate",
            "mlp.up_proj" => "ffn_up",
            "mlp.down_proj" => "ffn_down",
            "mlp.router" => "ffn_gate_inp",
            "mlp.experts.gate_proj" => "ffn_gate_exps",
            "mlp.experts.up_proj" => "ffn_up_exps",
            "mlp.experts.down_proj" => "ffn_down_exps",
            other => other,
        })
    }
}
