//! §X37: GGUF's names for the families, and what each of those names implies.

use samebits_decoder::Weighting::{self, AmongChosen, Renormalised};

use crate::family::Family;

#[derive(Clone, Copy)]
pub struct Architecture {
    pub name: &'static str,
    /// The families that are written as it. It is read as the first.
    pub families: &'static [&'static str],
    /// Whether the rows of q and k are dealt out, for a RoPE that turns neighbours.
    pub deals_rows: bool,
    /// For one with windows: every so many layers, one has none. 0 stands for never.
    pub period: Option<usize>,
    pub router: Router,
    pub block: Block,
    /// Its name for `post_attention_layernorm`.
    pub second_norm: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Router {
    None,
    Softmax(Weighting),
    Sigmoid,
}

/// What its layers have, beside or in place of Llama's attention.
#[derive(Clone, Copy, PartialEq)]
pub enum Block {
    Attention,
    Latent,
    Gemma4,
    Convolution,
    DeltaNet {
        /// Whether the converter reorders the heads, so that they take the keys in turn.
        take_turns: bool,
    },
    Mamba,
    /// Mamba-2, attention or a feed-forward block.
    OneALayer,
}

const fn plain(name: &'static str, families: &'static [&'static str]) -> Architecture {
    let (router, block, second_norm) = (Router::None, Block::Attention, "ffn_norm");
    Architecture { name, families, deals_rows: false, period: None, router, block, second_norm }
}

impl Architecture {
    const fn dealt(self) -> Architecture {
        Architecture { deals_rows: true, ..self }
    }

    const fn windows(self, period: usize) -> Architecture {
        Architecture { period: Some(period), ..self }
    }

    const fn softmax(self, weighting: Weighting) -> Architecture {
        Architecture { router: Router::Softmax(weighting), ..self }
    }

    const fn sigmoid(self) -> Architecture {
        Architecture { router: Router::Sigmoid, ..self }
    }

    const fn with(self, block: Block) -> Architecture {
        let second_norm = if let Block::OneALayer = block { "attn_norm" } else { self.second_norm };
        Architecture { block, second_norm, ..self }
    }

    const fn post_norm(self) -> Architecture {
        Architecture { second_norm: "post_attention_norm", ..self }
    }

    pub fn family(&self) -> &'static Family {
        Family::named(self.families[0]).expect("the table names only families")
    }
}

const TURNS: Block = Block::DeltaNet { take_turns: true };

/// Of two that have one name, the second has windows. Of those for one family, the first is
/// taken that has the blocks of the model.
pub const ARCHITECTURES: &[Architecture] = &[
    plain("llama", &["llama", "mistral", "mixtral"]).dealt().softmax(Renormalised),
    plain("qwen2", &["qwen2"]),
    plain("qwen3", &["qwen3"]),
    plain("smollm3", &["smollm3"]).dealt(),
    plain("olmo2", &["olmo2"]).post_norm(),
    plain("olmo2", &["olmo3"]).post_norm().windows(4),
    plain("gpt2", &["gpt2"]),
    plain("phi3", &["phi3"]).windows(0),
    plain("gemma2", &["gemma2"]).post_norm().windows(2),
    plain("gemma3", &["gemma3_text"]).post_norm().windows(6),
    plain("gemma4", &["gemma4_text"])
        .post_norm()
        .windows(6)
        .softmax(Renormalised)
        .with(Block::Gemma4),
    plain("granite", &["granite", "granitemoehybrid"]).dealt(),
    plain("granitemoe", &["granitemoe", "granitemoehybrid"]).dealt().softmax(AmongChosen),
    plain("granitehybrid", &["granitemoehybrid"]).dealt().softmax(AmongChosen).with(Block::Mamba),
    plain("qwen3moe", &["qwen3_moe"]).softmax(Renormalised),
    plain("gpt-oss", &["gpt_oss"]).post_norm().windows(2).softmax(AmongChosen),
    plain("qwen35", &["qwen3_5_text"]).post_norm().with(TURNS),
    plain("qwen35moe", &["qwen3_5_moe_text"]).post_norm().softmax(Renormalised).with(TURNS),
    plain("qwen3next", &["qwen3_next"])
        .post_norm()
        .softmax(Renormalised)
        .with(Block::DeltaNet { take_turns: false }),
    plain("deepseek2", &["deepseek_v3", "glm4_moe_lite"]).sigmoid().with(Block::Latent),
    plain("glm4moe", &["glm4_moe"]).post_norm().sigmoid(),
    plain("nemotron_h", &["nemotron_h"]).dealt().with(Block::OneALayer),
    plain("nemotron_h_moe", &["nemotron_h"]).dealt().sigmoid().with(Block::OneALayer),
    plain("lfm2", &["lfm2"]).with(Block::Convolution),
    plain("lfm2moe", &["lfm2_moe"]).sigmoid().with(Block::Convolution),
    plain("mistral3", &["ministral3"]).dealt(),
    plain("qwen2vl", &["qwen2"]),
    plain("qwen3vl", &["qwen3"]),
    plain("qwen3vlmoe", &["qwen3_moe"]).softmax(Renormalised),
];
