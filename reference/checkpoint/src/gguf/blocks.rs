//! §X37: the keys of the blocks that Llama does not have. Each is read, and written, here.

use samebits_decoder::ops::attention::Heads;
use samebits_decoder::ops::mlp::Gelu;
use samebits_decoder::ops::recurrence::StateHeads;
use samebits_decoder::ops::rope::Pairing;
use samebits_decoder::ops::sigmoid_route::Sigmoids;
use samebits_decoder::{Activation, Config, Experts, Latent, Recurrence, Routing, Stretch};

use super::architecture::{Architecture, Block, Router};
use super::keys::{Keys, layers_where};
use super::value::{BOOL, I32, Value};
use crate::error::Problem::{self, Invalid, Unsupported};
use crate::family::keys::{all_but_every, set_head_dim};
use crate::family::{deepseek, experts, gemma4, lfm2, nemotron};

pub const KV_HEADS: &str = "attention.head_count_kv";
pub const WIDTH: &str = "feed_forward_length";
const SIGMOID: usize = 2;
const STATE_KEYS: [&str; 5] = [
    "ssm.conv_kernel",
    "ssm.state_size",
    "ssm.group_count",
    "ssm.time_step_rank",
    "ssm.inner_size",
];
/// §X56: the divisor of a pair that does not turn.
const STILL: f32 = 1e30;

/// Sets a key of the architecture.
pub type Set<'a> = &'a mut dyn FnMut(&str, Value);

pub fn flags(config: &Config, layers: &[usize], marked: bool) -> Value {
    Value::list(BOOL, (0..config.layers).map(|layer| layers.contains(&layer) == marked))
}

fn by_layer(config: &Config, size: impl Fn(usize) -> usize) -> Value {
    Value::list(I32, (0..config.layers).map(size))
}

/// After the sizes, the windows and RoPE.
pub fn read(keys: &Keys, config: &mut Config) -> Result<(), Problem> {
    if matches!(keys.architecture.name, "granite" | "granitemoe") {
        // The converter writes them for a hybrid that has no such layer.
        STATE_KEYS.into_iter().for_each(|it| keys.pass_over(it));
    }
    match keys.architecture.block {
        Block::Attention | Block::Latent => Ok(()),
        Block::Gemma4 => read_gemma4(keys, config),
        _ => read_recurrence(keys, config),
    }?;
    read_experts(keys, config)
}

pub fn describe(architecture: &Architecture, config: &Config, set: Set) {
    let more = &config.extensions;
    if let Some(it) = more.recurrence.as_ref().filter(|_| architecture.block != Block::Attention) {
        describe_recurrence(architecture, config, it, set);
    }
    more.latent.iter().for_each(|it| describe_latent(config, it, set));
    more.experts.iter().for_each(|it| describe_experts(architecture, it, set));
    if architecture.block == Block::Gemma4 {
        describe_gemma4(config, set);
    }
}

fn read_recurrence(keys: &Keys, config: &mut Config) -> Result<(), Problem> {
    let (block, count) = (keys.architecture.block, config.layers);
    let mut layers = layers_where(&keys.by_layer(KV_HEADS, count)?, |it| it == 0);
    if block == Block::Convolution {
        config.extensions.recurrence =
            Some(Recurrence::new(layers, keys.size("shortconv.l_cache")?));
        return Ok(());
    } else if block == Block::OneALayer {
        let feeding = layers_where(&keys.by_layer(WIDTH, count)?, |it| it > 0);
        layers.retain(|it| !feeding.contains(it));
        let latent = Vec::from_iter(keys.count("moe_latent_size")?.filter(|&it| it > 0));
        config
            .extensions
            .own
            .extend([(nemotron::FEEDING, feeding), (nemotron::LATENT_WIDTH, latent)]);
        config.extensions.activation = Activation::SquaredRelu;
    } else if let Block::DeltaNet { .. } = block {
        let regular = all_but_every(keys.count("full_attention_interval")?.unwrap_or(4), count);
        layers = keys.layers("attention.recurrent_layers", count, true)?.unwrap_or(regular);
    }
    let (count, groups) = (keys.size("ssm.time_step_rank")?, keys.size("ssm.group_count")?);
    let inner = keys.size("ssm.inner_size")?;
    if !inner.is_multiple_of(count) {
        let key = keys.key("ssm.inner_size");
        return Err(Invalid(format!("{key} = {inner} does not split into {count} heads")));
    }
    let heads = StateHeads {
        count,
        groups,
        key_dim: keys.size("ssm.state_size")?,
        value_dim: inner / count.max(1),
        take_turns: block == Block::DeltaNet { take_turns: true } && (2..count).contains(&groups),
    };
    config.extensions.recurrence = Some(Recurrence {
        conv_bias: keys.has_in_a_layer("ssm_conv1d.bias", config.layers),
        heads: Some(heads),
        ..Recurrence::new(layers, keys.size("ssm.conv_kernel")?)
    });
    Ok(())
}

fn describe_recurrence(architecture: &Architecture, config: &Config, it: &Recurrence, set: Set) {
    let feeding = config.extensions.own.get(nemotron::FEEDING);
    let feeds = |layer: usize| feeding.is_some_and(|all| all.contains(&layer));
    if let Block::DeltaNet { .. } = architecture.block {
        set("attention.recurrent_layers", flags(config, &it.layers, true));
        let pairs = config.rotary_dim() / 2;
        let sections = [pairs.div_ceil(3), (pairs + 1) / 3, pairs / 3, 0];
        set("rope.dimension_sections", Value::list(I32, sections));
    } else {
        let attends = |layer| !it.layers.contains(&layer) && !feeds(layer);
        set(KV_HEADS, by_layer(config, |layer| usize::from(attends(layer)) * config.kv_heads));
    }
    if feeding.is_some() {
        set(WIDTH, by_layer(config, |layer| usize::from(feeds(layer)) * config.intermediate));
        let latent = config.extensions.own[nemotron::LATENT_WIDTH].iter();
        latent.for_each(|&width| set("moe_latent_size", width.into()));
    }
    let Some(heads) = it.heads else { return set("shortconv.l_cache", it.taps.into()) };
    let sizes = [it.taps, heads.key_dim, heads.groups, heads.count, heads.values()];
    STATE_KEYS.into_iter().zip(sizes).for_each(|(key, size)| set(key, size.into()));
}

/// Before RoPE. Since `kv_b_proj` was split, the usual keys for a head give the latent's sizes.
pub fn read_latent(keys: &Keys, config: &mut Config) -> Result<(), Problem> {
    let size = |name: &str| {
        let (usual, own) = (keys.size(name)?, keys.count(&format!("{name}_mla"))?);
        Ok::<_, Problem>(own.filter(|&it| it > 0).unwrap_or(usual))
    };
    let latent = Latent {
        q_rank: keys.count("attention.q_lora_rank")?.filter(|&it| it > 0),
        kv_rank: keys.size("attention.kv_lora_rank")?,
        value_dim: size("attention.value_length")?,
    };
    let turning = keys.size("rope.dimension_count")?;
    let still = size("attention.key_length")?.saturating_sub(turning);
    if [still, turning, latent.kv_rank, latent.value_dim].contains(&0) {
        return Err(Invalid("a size of its latent attention is 0; convert the model again".into()));
    }
    (config.kv_heads, config.extensions.pairing) = (config.heads, Pairing::LastNeighbours);
    deepseek::set_heads(config, [still, turning], latent);
    Ok(())
}

fn describe_latent(config: &Config, it: &Latent, set: Set) {
    set(KV_HEADS, 1usize.into());
    set("attention.q_lora_rank", it.q_rank.unwrap_or(0).into());
    set("attention.kv_lora_rank", it.kv_rank.into());
    set("attention.key_length", (it.kv_rank + config.rotary_dim()).into());
    set("attention.value_length", it.kv_rank.into());
    set("attention.key_length_mla", config.head_dim().into());
    set("attention.value_length_mla", it.value_dim.into());
    let more = &config.extensions;
    if let (Some(scale), Some(Stretch::Yarn(yarn))) = (more.score_scale, &more.stretch) {
        let gain = (f64::from(scale) * (config.head_dim() as f64).sqrt()).sqrt();
        let multiplier = (gain - 1.0) / f64::from(yarn.factor).ln();
        set("rope.scaling.yarn_log_multiplier", (((multiplier * 1e5).round() / 1e5) as f32).into());
    }
}

fn read_gemma4(keys: &Keys, config: &mut Config) -> Result<(), Problem> {
    let (layers, windowed) = (config.layers, config.extensions.windowed.clone());
    let (kv_heads, widths) = (keys.by_layer(KV_HEADS, layers)?, keys.by_layer(WIDTH, layers)?);
    let of_full = (0..layers).filter(|it| !windowed.contains(it)).find_map(|it| kv_heads.get(it));
    let full = Heads { kv: of_full.copied().unwrap_or(config.kv_heads), ..config.heads_in(0) };
    config.kv_heads = windowed.iter().find_map(|&it| kv_heads.get(it)).copied().unwrap_or(full.kv);
    let dim = keys.size("attention.key_length_swa")?;
    keys.insist("attention.value_length_swa", &[dim])?;
    keys.insist("rope.dimension_count_swa", &[dim])?;
    set_head_dim(config, Some(dim));

    let more = &mut config.extensions;
    let Some(Stretch::Divisors(divisors)) = more.stretch.take() else {
        return Err(Invalid("rope_freqs is missing; convert the model again".into()));
    };
    let pairs = divisors.iter().take_while(|&&it| it == 1.0).count();
    if divisors.len() != full.dim / 2 || divisors[pairs..].iter().any(|&it| it != STILL) {
        return Err(Unsupported("this rope_freqs".into()));
    }
    (more.full_heads, more.rotary_dim) = (Some(full), Some(2 * pairs));
    more.activation = Activation::Gelu(Gelu { is_tanh: true });
    more.logit_cap = keys.float("final_logit_softcapping")?;
    let without_v =
        (0..layers).filter(|it| !keys.has(&format!("blk.{it}.attn_v.weight"))).collect();
    let wide = layers_where(&widths, |it| it != config.intermediate);
    more.own.extend([(gemma4::WITHOUT_V, without_v), (gemma4::WIDE, wide)]);
    let extra = keys.count("embedding_length_per_layer_input")?.map(|it| [it, config.vocab]);
    gemma4::complete(config, keys.count("attention.shared_kv_layers")?.unwrap_or(0), extra)
}

fn describe_gemma4(config: &Config, set: Set) {
    let (own, [full, local]) = (&config.extensions.own, config.table_widths());
    for key in ["attention.key_length", "attention.value_length", "rope.dimension_count"] {
        set(key, full.into());
        set(&format!("{key}_swa"), local.into());
    }
    set(KV_HEADS, by_layer(config, |layer| config.heads_in(layer).kv));
    let times = |layer| 1 + usize::from(own[gemma4::WIDE].contains(&layer));
    set(WIDTH, by_layer(config, |layer| times(layer) * config.intermediate));
    set("attention.sliding_window_pattern", flags(config, &config.extensions.windowed, true));
    // Without the key, llama.cpp caps at 30.
    set("final_logit_softcapping", config.extensions.logit_cap.unwrap_or(0.0).into());
    set("attention.shared_kv_layers", own[gemma4::REUSING].len().into());
    set("embedding_length_per_layer_input", own[gemma4::EXTRA].first().map_or(0, |&it| it).into());
}

/// §X56: the values of `rope_freqs`.
pub fn still_pairs(config: &Config) -> Vec<f32> {
    let pairs = 0..config.table_widths()[0] / 2;
    pairs.map(|pair| if pair < config.rotary_dim() / 2 { 1.0 } else { STILL }).collect()
}

fn sigmoids(keys: &Keys, config: &Config) -> Result<Routing, Problem> {
    keys.insist("expert_gating_func", &[SIGMOID])?;
    // llama.cpp knows GLM-4.7-Flash, whose config does not name its router, by its sizes.
    let is_glm = matches!((config.layers, config.vocab), (47 | 48, 154_880));
    let is_named = is_glm || keys.count("expert_gating_func")?.is_some();
    if keys.architecture.block == Block::Latent && !is_named {
        let key = keys.key("expert_gating_func");
        return Err(Unsupported(format!("a softmax router (there is no {key})")));
    } else if keys.architecture.block == Block::Convolution {
        let rule = Sigmoids { groups: 1, kept_groups: 1, floor: Some(lfm2::FLOOR), scale: 1.0 };
        return Ok(Routing::Sigmoid { rule, is_biased: true });
    }
    let at_least_one = |name| Ok::<_, Problem>(keys.count(name)?.unwrap_or(1).max(1));
    let rule = Sigmoids {
        groups: at_least_one("expert_group_count")?,
        kept_groups: at_least_one("expert_group_used_count")?,
        floor: (keys.flag("expert_weights_norm")? == Some(true)).then_some(experts::FLOOR),
        scale: keys.float("expert_weights_scale")?.unwrap_or(1.0),
    };
    Ok(Routing::Sigmoid { rule, is_biased: true })
}

fn read_experts(keys: &Keys, config: &mut Config) -> Result<(), Problem> {
    let (count, chosen) = (keys.count("expert_count")?, keys.count("expert_used_count")?);
    let intermediate = keys.count("expert_feed_forward_length")?.unwrap_or(config.intermediate);
    let (shared, leading) = (keys.count("expert_shared_feed_forward_length")?, config.layers);
    let (routing, shared, leading) = match keys.architecture.router {
        Router::None => {
            keys.insist("expert_count", &[0])?;
            return keys.insist("expert_used_count", &[0]);
        }
        Router::Softmax(weighting) => (Routing::Softmax(weighting), shared, 0),
        Router::Sigmoid => {
            let by_count = keys.count("expert_shared_count")?.map(|it| it * intermediate);
            let leading = keys.count("leading_dense_block_count")?.unwrap_or(0).min(leading);
            (sigmoids(keys, config)?, shared.or(by_count), leading)
        }
    };
    let feeding = config.extensions.own.get(nemotron::FEEDING);
    let is_dense =
        |layer: &usize| *layer < leading || feeding.is_some_and(|it| !it.contains(layer));
    let dense = (0..config.layers).filter(is_dense).collect();
    config.extensions.experts = count.filter(|&count| count > 0).map(|count| Experts {
        shared: shared.unwrap_or(0),
        dense,
        ..Experts::new(count, chosen.unwrap_or(0), intermediate, routing)
    });
    Ok(())
}

fn describe_experts(architecture: &Architecture, it: &Experts, set: Set) {
    set("expert_count", it.count.into());
    set("expert_used_count", it.chosen.into());
    set("expert_feed_forward_length", it.intermediate.into());
    if it.shared > 0 {
        set("expert_shared_feed_forward_length", it.shared.into());
    }
    let Routing::Sigmoid { rule, .. } = it.routing else { return };
    set("expert_gating_func", SIGMOID.into());
    if architecture.block != Block::OneALayer {
        let leading = it.dense.iter().zip(0..).take_while(|(layer, index)| *layer == index);
        set("leading_dense_block_count", leading.count().into());
    }
    if architecture.block != Block::Convolution {
        set("expert_shared_count", (it.shared / it.intermediate).into());
        set("expert_group_count", rule.groups.into());
        set("expert_group_used_count", rule.kept_groups.into());
        set("expert_weights_norm", rule.floor.is_some().into());
        set("expert_weights_scale", rule.scale.into());
    }
}
