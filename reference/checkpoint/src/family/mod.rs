//! The families: for each `model_type`, its nodes and the config keys that it reads.

pub mod deepseek;
pub mod experts;
pub mod gemma;
pub mod gemma4;
mod gpt2;
pub mod gpt_oss;
mod granite;
pub mod keys;
pub mod lfm2;
mod ministral;
pub mod nemotron;
mod olmo;
mod phi3;
pub mod qwen3_5;
pub mod recurrent;
pub mod rope;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use samebits_decoder::{Config, Node, Place, Stage, llama};

use crate::error::Problem;
use crate::json::Json;
use crate::piece::{Piece, Wanted};

/// Where a tensor's presence is decided.
#[derive(Clone, Copy)]
pub enum Has {
    Never,
    Always,
    /// If this key is true.
    If(&'static str),
    /// Unless this key is false.
    Unless(&'static str),
}

/// Which layers see only a window, where `layer_types` does not say (§X15).
#[derive(Clone, Copy)]
pub enum Windows {
    Unknown,
    /// All, unless `sliding_window` is null.
    All,
    /// The same, but `layer_types` may say otherwise.
    AllUnlessListed,
    /// Under `use_sliding_window`, all.
    AllIfAsked,
    /// All but the last of each so many.
    AllButEvery(fn(&Json) -> Result<usize, Problem>),
    /// Under `use_sliding_window`, those from `max_window_layers` on.
    Upper,
    /// Under `use_sliding_window`, those without RoPE.
    Unrotated,
}

/// How much of a head RoPE turns.
#[derive(Clone, Copy, PartialEq)]
pub enum Turning {
    Whole,
    /// §X39: what `partial_rotary_factor` says, or else this.
    Share(f64),
    /// §X56
    Proportional,
}

#[derive(Clone, Copy)]
pub struct Family {
    pub name: &'static str,
    pub nodes: fn(&Config) -> Vec<Node>,
    /// The stages that it names itself.
    pub stages: &'static [&'static [Stage]],
    /// The entries of `layer_types` that it reads itself.
    pub layer_types: &'static [&'static str],
    pub sizes: fn(&Json, &Family, &mut Config) -> Result<(), Problem>,
    /// Reads the keys that are the family's own, after all others.
    pub constants: fn(&Json, &mut Config) -> Result<(), Problem>,
    /// Where its safetensors keep a weight.
    pub pieces: fn(&Wanted) -> Vec<Piece>,
    /// Whether a tensor of some layer may be there, though nothing reads it.
    pub is_spare: fn(&Config, usize, &str) -> bool,
    pub in_cis2: bool,
    pub qkv_bias: Has,
    pub o_bias: Has,
    pub mlp_bias: Has,
    pub qk_norm: bool,
    pub windows: Windows,
    pub skips_rope: bool,
    pub turning: Turning,
    pub has_local_rope: bool,
    pub takes_mxfp4: bool,
    // For keys that are absent.
    pub context: usize,
    pub head_dim: Option<usize>,
    pub window: Option<usize>,
    pub eps: f64,
    pub theta: f64,
    pub tied: bool,
    /// Any others, as JSON.
    pub defaults: &'static str,
}

const LLAMA: Family = Family {
    name: "llama",
    nodes: llama,
    stages: &[],
    layer_types: &[],
    sizes: |json, family, config| {
        keys::sizes(json, family, config, ["/intermediate_size", "/rms_norm_eps"])
    },
    constants: keys::insist_on_silu,
    pieces: |wanted| vec![wanted.as_named()],
    is_spare: |_, _, _| false,
    in_cis2: false,
    qkv_bias: Has::If("/attention_bias"),
    o_bias: Has::If("/attention_bias"),
    mlp_bias: Has::If("/mlp_bias"),
    qk_norm: false,
    windows: Windows::Unknown,
    skips_rope: false,
    turning: Turning::Whole,
    has_local_rope: false,
    takes_mxfp4: false,
    context: 2048,
    head_dim: None,
    window: Some(4096),
    eps: 1e-6,
    theta: 10_000.0,
    tied: false,
    defaults: "{}",
};

const UNBIASED: Family =
    Family { qkv_bias: Has::Never, o_bias: Has::Never, mlp_bias: Has::Never, ..LLAMA };

const QWEN2: Family = Family {
    name: "qwen2",
    in_cis2: true,
    qkv_bias: Has::Always,
    windows: Windows::Upper,
    context: 32_768,
    ..UNBIASED
};

const QWEN3: Family = Family {
    name: "qwen3",
    mlp_bias: Has::Never,
    qk_norm: true,
    windows: Windows::Upper,
    context: 32_768,
    head_dim: Some(128),
    ..LLAMA
};

const QWEN2_VL: Family = Family { in_cis2: false, eps: 1e-5, theta: 1_000_000.0, ..QWEN2 };

const QWEN3_VL: Family =
    Family { windows: Windows::Unknown, context: 128_000, theta: 500_000.0, ..QWEN3 };

/// §X57, §X64: a `model_type` that is another family, but for some defaults.
const ALIASES: &[(&str, Family)] = &[
    ("kimi_k2", deepseek::DEEPSEEK_V3),
    ("qwen2_vl_text", QWEN2_VL),
    ("qwen2_5_vl_text", QWEN2_VL),
    ("qwen3_vl_text", QWEN3_VL),
    ("qwen3_vl_moe_text", experts::QWEN3_VL_MOE),
];

const FAMILIES: &[Family] = &[
    Family { in_cis2: true, ..LLAMA },
    QWEN2,
    QWEN3,
    Family { name: "mistral", windows: Windows::AllUnlessListed, context: 131_072, ..UNBIASED },
    Family {
        name: "smollm3",
        windows: Windows::Unrotated,
        skips_rope: true,
        context: 32_768,
        window: None,
        theta: 2_000_000.0,
        tied: true,
        ..LLAMA
    },
    olmo::OLMO2,
    gpt2::GPT2,
    phi3::PHI3,
    gemma::GEMMA2,
    gemma::GEMMA3,
    granite::GRANITE,
    granite::GRANITE_MOE,
    experts::MIXTRAL,
    experts::QWEN3_MOE,
    gpt_oss::GPT_OSS,
    lfm2::LFM2,
    qwen3_5::QWEN3_5,
    qwen3_5::QWEN3_5_MOE,
    qwen3_5::QWEN3_NEXT,
    gemma4::GEMMA4,
    deepseek::DEEPSEEK_V3,
    deepseek::GLM4_MOE_LITE,
    deepseek::GLM4_MOE,
    nemotron::NEMOTRON_H,
    granite::GRANITE_HYBRID,
    lfm2::LFM2_MOE,
    olmo::OLMO3,
    ministral::MINISTRAL3,
];

impl Family {
    pub fn named(name: &str) -> Option<&'static Family> {
        FAMILIES.iter().find(|family| family.name == name)
    }

    pub fn of_model_type(name: &str) -> Option<&'static Family> {
        Family::named(name).or_else(|| ALIASES.iter().find(|it| it.0 == name).map(|it| &it.1))
    }
}

pub fn names() -> impl Iterator<Item = &'static str> {
    FAMILIES.iter().map(|family| family.name).chain(ALIASES.iter().map(|it| it.0))
}

/// Every stage of every family, in the order of a dump.
pub fn stages() -> &'static [Stage] {
    static ALL: LazyLock<Vec<Stage>> = LazyLock::new(|| {
        let own = FAMILIES.iter().flat_map(|family| family.stages).copied().flatten();
        Vec::from_iter(BTreeSet::from_iter(own.chain(Stage::SHARED).copied()))
    });
    &ALL
}

/// The stage of this name, in any family.
pub fn stage_named(name: &str) -> Option<Stage> {
    stages().iter().copied().find(|stage| stage.name() == name)
}

/// The place of a name such as `p0.L27.down_proj`, in any family.
pub fn place_named(name: &str) -> Option<Place> {
    Place::named(name, stages())
}

#[test]
fn no_two_stages_have_one_name() {
    assert!(stages().iter().all(|&stage| stage_named(stage.name()) == Some(stage)));
}
