//! §X37: from a file's metadata to the model's constants.

use samebits_decoder::ops::mlp::Gelu;
use samebits_decoder::{Activation, Config, Experts, Graph, Stretch, Yarn};

use super::architecture::{ARCHITECTURES, Architecture};
use super::value::{Metadata, required};
use crate::config::layers::all_but_every;
use crate::config::{Settings, within_limits};
use crate::error::Problem::{self, Invalid, Unsupported};
use crate::family::keys::set_head_dim;
use crate::family::rope::{longrope, yarn_gain};
use crate::family::{gemma, gpt_oss};

/// The tensors that hold divisors for RoPE's frequencies, and no weights.
pub const DIVISORS: [&str; 3] =
    ["rope_freqs.weight", "rope_factors_long.weight", "rope_factors_short.weight"];

/// What the tensors add to the metadata.
pub struct Tensors<'a> {
    pub shape: &'a dyn Fn(&str) -> Option<Vec<usize>>,
    /// The values of each of [`DIVISORS`].
    pub divisors: [Option<Vec<f32>>; 3],
}

/// The keys of one architecture.
struct Keys<'a>(&'a Metadata, &'static Architecture);

impl Keys<'_> {
    fn key(&self, name: &str) -> String {
        format!("{}.{name}", self.1.name)
    }

    fn count(&self, name: &str) -> Result<Option<usize>, Problem> {
        self.0.count(&self.key(name))
    }

    fn size(&self, name: &str) -> Result<usize, Problem> {
        required(&self.key(name), self.count(name)?)
    }

    /// A constant of 0 is a way to write that there is none.
    fn float(&self, name: &str) -> Result<Option<f32>, Problem> {
        Ok(self.0.float(&self.key(name))?.filter(|&x| x != 0.0))
    }

    fn insist(&self, name: &str, implemented: &[usize]) -> Result<(), Problem> {
        match self.count(name)?.filter(|found| !implemented.contains(found)) {
            Some(found) => Err(Unsupported(format!("{} = {found}", self.key(name)))),
            None => Ok(()),
        }
    }

    /// The layers for which a list of flags has `marked`, if the key is a list.
    fn layers(
        &self,
        name: &str,
        layers: usize,
        marked: bool,
    ) -> Result<Option<Vec<usize>>, Problem> {
        let Some(list) = self.0.at(&self.key(name)).filter(|it| it.count.is_some()) else {
            return Ok(None);
        };
        if list.numbers().count() != layers {
            return Err(Invalid(format!("{} must have a flag for each layer", self.key(name))));
        }
        let flags = list.numbers().enumerate();
        Ok(Some(flags.filter(|(_, flag)| (*flag != 0.0) == marked).map(|it| it.0).collect()))
    }
}

pub fn read(
    metadata: &Metadata,
    tensors: Tensors,
) -> Result<(Settings, &'static Architecture), Problem> {
    let name = required("general.architecture", metadata.text("general.architecture")?)?;
    let architecture = ARCHITECTURES.iter().find(|it| it.name == name);
    let architecture = architecture.ok_or_else(|| {
        Problem::none_of(
            format!("the architecture {name:?}"),
            ARCHITECTURES.iter().map(|it| it.name),
        )
    })?;
    if let Some(kind) = metadata.text("general.type")?.filter(|kind| kind != "model") {
        return Err(Unsupported(format!("a file of the type {kind:?}")));
    }
    let keys = Keys(metadata, architecture);
    let mut config = sizes(&keys, &tensors)?;
    windows(&keys, &mut config)?;
    rope(&keys, tensors.divisors, &mut config)?;
    constants(&keys, &mut config)?;
    experts(&keys, &mut config)?;
    // Any other key of the architecture's own may change the result.
    if let Some(key) = metadata.unasked(&keys.key("")) {
        return Err(Unsupported(format!("the key {key:?}")));
    }

    let family = architecture.family();
    let end = |kind| metadata.count(&format!("tokenizer.ggml.{kind}_token_id")).ok().flatten();
    let mut end_of_text =
        Vec::from_iter(["eos", "eot", "eom"].into_iter().filter_map(end).map(|id| id as u32));
    end_of_text.dedup();
    Ok((Settings { graph: Graph::new(config, family.nodes)?, end_of_text, family }, architecture))
}

fn sizes(keys: &Keys, tensors: &Tensors) -> Result<Config, Problem> {
    let has = |name: &str| (tensors.shape)(name).is_some();
    let mut config = Config::default();
    config.hidden = keys.size("embedding_length")?;
    config.intermediate = keys.size("feed_forward_length")?;
    config.layers = keys.size("block_count")?;
    config.heads = keys.size("attention.head_count")?;
    config.kv_heads = keys.count("attention.head_count_kv")?.unwrap_or(config.heads);
    config.context = keys.size("context_length")?;
    let embeddings = (tensors.shape)("token_embd.weight");
    let rows = embeddings.map(|shape| shape.iter().rev().skip(1).product());
    // Without that tensor, it is the tensor that will be missed.
    config.vocab = rows.or(keys.count("vocab_size")?).unwrap_or(1);
    within_limits(&config)?;

    let [rms, centred] =
        ["rms_", ""].map(|kind| keys.key(&format!("attention.layer_norm_{kind}epsilon")));
    let (used, other) = if keys.1.name == "gpt2" { (centred, rms) } else { (rms, centred) };
    (config.eps, _) = (required(&used, keys.0.float(&used)?)?, keys.0.at(&other));
    set_head_dim(&mut config, keys.count("attention.key_length")?);
    keys.insist("attention.value_length", &[config.head_dim()])?;
    keys.insist("attention.causal", &[1])?;

    config.tied = !has("output.weight");
    config.qkv_bias = has("blk.0.attn_q.bias") || has("blk.0.attn_qkv.bias");
    let more = &mut config.extensions;
    more.o_bias = has("blk.0.attn_output.bias");
    more.mlp_bias = has("blk.0.ffn_down.bias") || has("blk.0.ffn_down_exps.bias");
    more.qk_norm = keys.1.family().qk_norm;
    Ok(config)
}

fn windows(keys: &Keys, config: &mut Config) -> Result<(), Problem> {
    const PATTERN: &str = "attention.sliding_window_pattern";
    let Some(usual) = keys.1.period else { return keys.insist("attention.sliding_window", &[0]) };
    let size =
        keys.count("attention.sliding_window")?.or((keys.1.name == "gemma2").then_some(4096));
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
    let (family, head_dim, more) = (keys.1.family(), config.head_dim(), &mut config.extensions);
    config.theta = keys.float("rope.freq_base")?.unwrap_or(10_000.0);
    more.rotary_dim = match keys.count("rope.dimension_count")? {
        _ if keys.1.name == "gpt2" => Some(0),
        turning if family.has_partial_rope => turning.filter(|&dim| dim != head_dim),
        _ => keys.insist("rope.dimension_count", &[head_dim]).map(|()| None)?,
    };
    if family.has_local_rope {
        let theta = keys.float("rope.freq_base_swa")?.unwrap_or(10_000.0);
        more.local_theta = (!more.windowed.is_empty()).then_some(theta);
    }
    if family.skips_rope {
        let usual = || (3..config.layers).step_by(4).collect();
        more.unrotated =
            keys.layers("attention.rope_pattern", config.layers, false)?.unwrap_or_else(usual);
    }

    let float = |name: &str| keys.float(&format!("rope.scaling.{name}"));
    let flag = |name: &str| keys.0.flag(&keys.key(&format!("rope.scaling.{name}")));
    let original = keys.count("rope.scaling.original_context_length")?.unwrap_or(config.context);
    let factor = float("factor")?.or(keys.float("rope.scale_linear")?);
    // Granite takes this key for a switch.
    if flag("finetuned")? == Some(false) && keys.1.name.starts_with("granite") {
        return Err(Unsupported("Granite without RoPE".into()));
    }
    let mut gain = float("attn_factor")?.unwrap_or(1.0);
    let scaled = match keys.0.text(&keys.key("rope.scaling.type"))?.as_deref() {
        Some("none" | "longrope") => None,
        None | Some("linear") => factor.map(Stretch::Linear),
        Some("yarn") => {
            let factor = required(&keys.key("rope.scaling.factor"), factor)?;
            gain *= float("yarn_attn_factor")?.unwrap_or(yarn_gain(factor, 1.0));
            Some(Stretch::Yarn(Yarn {
                factor,
                original: original as f32,
                beta_fast: float("yarn_beta_fast")?.unwrap_or(32.0),
                beta_slow: float("yarn_beta_slow")?.unwrap_or(1.0),
                truncates: flag("yarn_truncate")?.unwrap_or(keys.1.name != "gpt-oss"),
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
    Ok(())
}

/// Much of this is not in the file, and is known from the architecture alone.
fn constants(keys: &Keys, config: &mut Config) -> Result<(), Problem> {
    if keys.1.is_gemma() {
        // The files lack `query_pre_attn_scalar`, which differs only in the 27B models.
        let is_27b = matches!((keys.1.name, config.layers), ("gemma2", 46) | ("gemma3", 62));
        let scalar = if is_27b { config.hidden / config.heads.max(1) } else { config.head_dim() };
        gemma::set_scales(config, scalar as f32);
    }
    let (more, tanh_gelu) = (&mut config.extensions, Activation::Gelu(Gelu { is_tanh: true }));
    match keys.1.name {
        "gpt2" => more.activation = tanh_gelu,
        "gemma2" => {
            more.activation = tanh_gelu;
            more.score_cap = keys.float("attn_logit_softcapping")?.or(Some(50.0));
            more.logit_cap = keys.float("final_logit_softcapping")?.or(Some(30.0));
        }
        "gemma3" => {
            (more.activation, more.logit_cap) = (tanh_gelu, keys.float("final_logit_softcapping")?)
        }
        "granite" | "granitemoe" => {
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

fn experts(keys: &Keys, config: &mut Config) -> Result<(), Problem> {
    keys.insist("expert_shared_feed_forward_length", &[0])?;
    let Some(weighting) = keys.1.weighting else {
        return ["expert_count", "expert_used_count"]
            .iter()
            .try_for_each(|key| keys.insist(key, &[0]));
    };
    let (count, chosen) = (keys.count("expert_count")?, keys.count("expert_used_count")?);
    let intermediate = keys.count("expert_feed_forward_length")?.unwrap_or(config.intermediate);
    config.extensions.experts = count.filter(|&count| count > 0).map(|count| Experts {
        count,
        chosen: chosen.unwrap_or(0),
        intermediate,
        weighting,
        dense: Vec::new(),
    });
    within_limits(config)
}
