//! §X37: from a file's metadata to the model's constants.

use samebits_decoder::float::Num;
use samebits_decoder::ops::gates::Scale;
use samebits_decoder::ops::mlp::Gelu;
use samebits_decoder::{Activation, Config, Graph, Ops, Spec, Stretch, Yarn};

use super::architecture::{ARCHITECTURES, Architecture, Block};
use super::blocks::{self, KV_HEADS, WIDTH};
use super::keys::Keys;
use super::value::{Metadata, required};
use crate::config::{Settings, within_limits};
use crate::error::Problem::{self, Invalid, Unsupported};
use crate::family::keys::{all_but_every, set_head_dim};
use crate::family::rope::{longrope, yarn_gain};
use crate::family::{Turning, deepseek, gemma, gpt_oss};

/// The tensors that hold divisors for RoPE's frequencies, and no weights.
pub const DIVISORS: [&str; 3] =
    ["rope_freqs.weight", "rope_factors_long.weight", "rope_factors_short.weight"];

/// What the tensors add to the metadata.
pub struct Tensors<'a> {
    pub shape: &'a dyn Fn(&str) -> Option<Vec<usize>>,
    /// The values of each of [`DIVISORS`].
    pub divisors: [Option<Vec<f32>>; 3],
}

pub fn read(
    metadata: &Metadata,
    tensors: Tensors,
) -> Result<(Settings, &'static Architecture), Problem> {
    let name = required("general.architecture", metadata.text("general.architecture")?)?;
    let has_windows = metadata.count(&format!("{name}.attention.sliding_window"))? > Some(0);
    let named = ARCHITECTURES.iter().filter(|it| it.name == name);
    let architecture =
        named.min_by_key(|it| it.period.is_some() != has_windows).ok_or_else(|| {
            let mut names = Vec::from_iter(ARCHITECTURES.iter().map(|it| it.name));
            names.dedup();
            Problem::none_of(format!("the architecture {name:?}"), names.into_iter())
        })?;
    if let Some(kind) = metadata.text("general.type")?.filter(|kind| kind != "model") {
        return Err(Unsupported(format!("a file of the type {kind:?}")));
    }
    let keys = Keys { metadata, architecture, shape: tensors.shape };
    let mut config = sizes(&keys)?;
    windows(&keys, &mut config)?;
    rope(&keys, tensors.divisors, &mut config)?;
    constants(&keys, &mut config)?;
    blocks::read(&keys, &mut config)?;
    within_limits(&config)?;
    // Any other key of the architecture's own may change the result.
    if let Some(key) = metadata.unasked(&keys.key("")) {
        return Err(Unsupported(format!("the key {key:?}")));
    }

    let family = architecture.family();
    let end = |kind| metadata.count(&format!("tokenizer.ggml.{kind}_token_id")).ok().flatten();
    let mut end_of_text =
        Vec::from_iter(["eos", "eot", "eom"].into_iter().filter_map(end).map(|id| id as u32));
    end_of_text.dedup();
    let (graph, method) = (Graph::new(config, family.nodes)?, Default::default());
    Ok((Settings { graph, end_of_text, family, method, is_multimodal: false }, architecture))
}

fn sizes(keys: &Keys) -> Result<Config, Problem> {
    let (mut config, block) = (Config::default(), keys.architecture.block);
    let drafting = keys.count("nextn_predict_layers")?.unwrap_or(0);
    config.layers = keys.size("block_count")?.saturating_sub(drafting);
    within_limits(&config)?;
    // A layer that lacks a block has 0 for its size.
    let usual =
        |name| Ok::<_, Problem>(keys.by_layer(name, config.layers)?.into_iter().find(|&it| it > 0));
    let (width, kv_heads) = (usual(WIDTH)?, usual(KV_HEADS)?);
    let width = width.or(keys.count("expert_shared_feed_forward_length")?);
    config.intermediate =
        required(&keys.key(WIDTH), width.or((block == Block::OneALayer).then_some(1)))?;
    config.hidden = keys.size("embedding_length")?;
    config.heads = keys.size("attention.head_count")?;
    config.kv_heads = kv_heads.unwrap_or(config.heads);
    config.context = keys.size("context_length")?;
    let embeddings = (keys.shape)("token_embd.weight");
    let rows = embeddings.map(|shape| shape.iter().rev().skip(1).product());
    // Without that tensor, it is the tensor that will be missed.
    config.vocab = rows.or(keys.count("vocab_size")?).unwrap_or(1);

    let [rms, centred] =
        ["rms_", ""].map(|kind| keys.key(&format!("attention.layer_norm_{kind}epsilon")));
    let (used, other) =
        if keys.architecture.name == "gpt2" { (centred, rms) } else { (rms, centred) };
    let other = keys.metadata.float(&other)?.filter(|_| block == Block::OneALayer);
    config.eps = required(&used, keys.metadata.float(&used)?.or(other))?;
    if block == Block::Latent {
        blocks::read_latent(keys, &mut config)?;
    } else {
        set_head_dim(&mut config, keys.count("attention.key_length")?);
        keys.insist("attention.value_length", &[config.head_dim()])?;
    }
    keys.insist("attention.causal", &[1])?;

    let layers = config.layers;
    let has = |names: &[&str]| names.iter().any(|name| keys.has_in_a_layer(name, layers));
    config.tied = !keys.has("output.weight");
    config.qkv_bias = has(&["attn_q.bias", "attn_qkv.bias"]);
    let more = &mut config.extensions;
    more.o_bias = has(&["attn_output.bias"]);
    more.mlp_bias = has(&["ffn_down.bias", "ffn_down_exps.bias"]);
    more.qk_norm = keys.architecture.family().qk_norm
        || (keys.architecture.name == "glm4moe" && has(&["attn_q_norm.weight"]));
    Ok(config)
}

fn windows(keys: &Keys, config: &mut Config) -> Result<(), Problem> {
    const PATTERN: &str = "attention.sliding_window_pattern";
    let Some(usual) = keys.architecture.period else {
        return keys.insist("attention.sliding_window", &[0]);
    };
    let size = keys
        .count("attention.sliding_window")?
        .or((keys.architecture.name == "gemma2").then_some(4096));
    let windowed = match keys.layers(PATTERN, config.layers, true)? {
        Some(listed) => listed,
        None => all_but_every(keys.count(PATTERN)?.unwrap_or(usual), config.layers),
    };
    if let Some(size) = size.filter(|&size| size > 0 && !windowed.is_empty()) {
        (config.extensions.window, config.extensions.windowed) = (size, windowed);
    }
    Ok(())
}

fn rope(
    keys: &Keys,
    [plain, long, short]: [Option<Vec<f32>>; 3],
    config: &mut Config,
) -> Result<(), Problem> {
    let (family, head_dim, more) =
        (keys.architecture.family(), config.head_dim(), &mut config.extensions);
    let name = keys.architecture.name;
    config.theta = keys.float("rope.freq_base")?.unwrap_or(10_000.0);
    // These take this key for a switch, though `granitemoe` does not.
    let is_off = keys.flag("rope.scaling.finetuned")? == Some(false)
        && matches!(name, "granite" | "granitehybrid");
    more.rotary_dim = match (keys.count("rope.dimension_count")?, keys.architecture.block) {
        (_, block) if is_off || name == "gpt2" || block == Block::OneALayer => Some(0),
        (turning, Block::Latent) => turning,
        (turning, _) if matches!(family.turning, Turning::Share(_)) => {
            turning.filter(|&dim| dim != head_dim)
        }
        _ => keys.insist("rope.dimension_count", &[head_dim]).map(|()| None)?,
    };
    // §X64: these matter only for pictures.
    ["rope.dimension_sections", "n_deepstack_layers"].into_iter().for_each(|it| keys.pass_over(it));
    if family.has_local_rope {
        let usual = if name == "olmo2" { config.theta } else { 10_000.0 };
        let theta = keys.float("rope.freq_base_swa")?.unwrap_or(usual);
        more.local_theta = (!more.windowed.is_empty()).then_some(theta);
    }
    if family.skips_rope {
        let usual = || (3..config.layers).step_by(4).collect();
        more.unrotated =
            keys.layers("attention.rope_pattern", config.layers, false)?.unwrap_or_else(usual);
    }

    let float = |name: &str| keys.float(&format!("rope.scaling.{name}"));
    let flag = |name: &str| keys.flag(&format!("rope.scaling.{name}"));
    let original = keys.count("rope.scaling.original_context_length")?.unwrap_or(config.context);
    let factor = float("factor")?.or(keys.float("rope.scale_linear")?);
    let multiplier = match name {
        "deepseek2" | "mistral3" => float("yarn_log_multiplier")?,
        _ => None,
    };
    if name == "mistral3" {
        let beta = keys.float("attention.temperature_scale")?;
        more.query_scale = beta.map(|beta| Scale::Growing { beta, period: original });
    }
    let mut gain = float("attn_factor")?.unwrap_or(1.0);
    let scaled = match keys.metadata.text(&keys.key("rope.scaling.type"))?.as_deref() {
        Some("none" | "longrope") => None,
        None | Some("linear") => factor.map(Stretch::Linear),
        Some("yarn") => {
            let factor = required(&keys.key("rope.scaling.factor"), factor)?;
            gain *= float("yarn_attn_factor")?.unwrap_or(usual_gain(name, factor, multiplier));
            Some(Stretch::Yarn(Yarn {
                factor,
                original: original as f32,
                beta_fast: float("yarn_beta_fast")?.unwrap_or(32.0),
                beta_slow: float("yarn_beta_slow")?.unwrap_or(1.0),
                truncates: flag("yarn_truncate")?.unwrap_or(keys.architecture.name != "gpt-oss"),
            }))
        }
        Some(other) => return Err(Unsupported(format!("RoPE scaling of the type {other:?}"))),
    };
    let divisors = match (plain, short, long) {
        (plain, None, None) => plain.map(Stretch::Divisors),
        (None, Some(short), Some(long)) => Some(longrope(config.context, original, short, long)),
        _ => return Err(Invalid("RoPE needs rope_freqs, or both tensors of rope_factors".into())),
    };
    if scaled.is_some() && divisors.is_some() {
        return Err(Unsupported("RoPE with both a scaling factor and a tensor of factors".into()));
    }
    more.stretch = scaled.or(divisors);
    more.rope_gain = Some(gain).filter(|&gain| gain != 1.0);
    if let (Some(multiplier), Some(factor), "deepseek2") = (multiplier, factor, name) {
        deepseek::scale_scores(config, factor, multiplier / 0.1);
    }
    Ok(())
}

/// §X34: YaRN's gain, where a file gives none. DeepSeek's multiplier stands for two equal `mscale`s.
pub fn usual_gain(architecture: &str, factor: f32, multiplier: Option<f32>) -> f32 {
    match multiplier {
        None => yarn_gain(factor, 1.0),
        Some(_) if architecture == "deepseek2" => 1.0,
        Some(weight) => (Spec.num(yarn_gain(factor, 1.0)) / yarn_gain(factor, weight)).get(),
    }
}

/// Much of this is not in the file, and is known from the architecture alone.
fn constants(keys: &Keys, config: &mut Config) -> Result<(), Problem> {
    if matches!(keys.architecture.name, "gemma2" | "gemma3") {
        // The files lack `query_pre_attn_scalar`, which differs only in the 27B models.
        let is_27b =
            matches!((keys.architecture.name, config.layers), ("gemma2", 46) | ("gemma3", 62));
        let scalar = if is_27b { config.hidden / config.heads.max(1) } else { config.head_dim() };
        gemma::set_scales(config, scalar as f32);
    }
    let (more, tanh_gelu) = (&mut config.extensions, Activation::Gelu(Gelu { is_tanh: true }));
    match keys.architecture.name {
        "gpt2" => more.activation = tanh_gelu,
        "gemma2" => {
            more.activation = tanh_gelu;
            more.score_cap = keys.float("attn_logit_softcapping")?.or(Some(50.0));
            more.logit_cap = keys.float("final_logit_softcapping")?.or(Some(30.0));
        }
        "gemma3" => {
            (more.activation, more.logit_cap) = (tanh_gelu, keys.float("final_logit_softcapping")?)
        }
        "granite" | "granitemoe" | "granitehybrid" => {
            more.embed_scale = keys.float("embedding_scale")?.or(Some(1.0));
            more.residual_scale = keys.float("residual_scale")?.or(Some(1.0));
            more.logit_divisor = keys.float("logit_scale")?.or(Some(1.0));
            more.score_scale = keys.float("attention.scale")?;
        }
        "gpt-oss" => (more.activation, more.sinks) = (Activation::Clamped(gpt_oss::GLU), true),
        _ => {}
    }
    Ok(())
}
