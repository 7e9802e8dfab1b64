//! §X37: writing a model as llama.cpp's converter would, with no tokenizer.

use std::collections::BTreeMap;
use std::io::{self, Write};

use samebits_decoder::ops::gates::Scale;
use samebits_decoder::ops::{Matrix, rope};
use samebits_decoder::{Config, Graph, Model, Ops, Spec, Stretch};

use super::architecture::{ARCHITECTURES, Architecture, Block, Router};
use super::blocks::{self, flags};
use super::header::ALIGNMENT;
use super::lost::{frequencies, lost};
use super::settings::{self, DIVISORS, Tensors, usual_gain};
use super::tensors::tensors;
use super::value::{F32, I32, LIST, Metadata, TEXT, Value};
use crate::error::Problem::{self, Invalid};
use crate::family::keys::all_but_every;

/// A model that is ready to be written.
pub struct Gguf {
    metadata: Metadata,
    /// By name, with their shapes. A vector is one row.
    tensors: BTreeMap<String, (Vec<usize>, Matrix)>,
    /// Whether it gives the same bits as its source. RoPE's scaling may round otherwise, and
    /// reordered heads are summed in another order.
    pub is_exact: bool,
}

impl Gguf {
    pub(crate) fn of(
        family: &str,
        model: &Model,
        end_of_text: Option<u32>,
    ) -> Result<Gguf, Problem> {
        let more = &model.config().extensions;
        let has_state = more.recurrence.as_ref().is_some_and(|it| !it.layers.is_empty());
        let lacks_a_block = |it: &&Architecture| {
            (more.experts.is_some() && it.router == Router::None)
                || (has_state && it.block == Block::Attention)
        };
        let fitting = ARCHITECTURES.iter().filter(|it| it.families.contains(&family));
        let architecture = fitting.min_by_key(lacks_a_block);
        let lacking = || Invalid(format!("samebits cannot write {family} models as GGUF"));
        let mut gguf = Gguf::new(architecture.ok_or_else(lacking)?, model)?;
        if let Some(id) = end_of_text {
            gguf.metadata.set("tokenizer.ggml.eos_token_id", id as usize);
        }
        Ok(gguf)
    }

    /// Gives it a tokenizer that has these tokens, matches each whole, and adds none.
    pub fn set_tokens(&mut self, tokens: &[String]) {
        const USER_DEFINED: usize = 4;
        let mut set = |key: &str, value| self.metadata.set(format!("tokenizer.ggml.{key}"), value);
        set("model", Value::from("llama"));
        set("tokens", Value::list(TEXT, tokens.iter().map(String::as_str)));
        set("scores", Value::list(F32, tokens.iter().map(|_| 0.0)));
        set("token_type", Value::list(I32, tokens.iter().map(|_| USER_DEFINED)));
        for flag in ["add_bos_token", "add_eos_token", "add_space_prefix"] {
            set(flag, false.into());
        }
    }

    /// Each matrix, under its name in the file. It may be replaced by one of the same size.
    pub fn matrices(&mut self) -> impl Iterator<Item = (&str, &mut Matrix)> {
        let all = self
            .tensors
            .iter_mut()
            .filter(|(name, (shape, _))| shape.len() > 1 && name.ends_with("weight"));
        all.map(|(name, (_, matrix))| (name.as_str(), matrix))
    }

    fn new(architecture: &Architecture, model: &Model) -> Result<Gguf, Problem> {
        let config = model.config();
        let mut gguf = Gguf {
            metadata: Metadata::default(),
            tensors: tensors(architecture, model)?,
            is_exact: true,
        };
        let divisors = gguf.describe(architecture, config);
        for (name, values) in
            DIVISORS.iter().zip(&divisors).filter_map(|(name, it)| Some((name, it.clone()?)))
        {
            gguf.tensors.insert(
                (*name).into(),
                (vec![values.len()], Matrix::from_f32(values.len(), values)?),
            );
        }

        // Reading it back shows what has been lost.
        let shape = |name: &str| Some(gguf.tensors.get(name)?.0.clone());
        let (read, _) = settings::read(&gguf.metadata, Tensors { shape: &shape, divisors })?;
        if let Some(what) = lost(architecture, model.graph(), &read.graph) {
            let name = architecture.name;
            return Err(Invalid(format!(
                "GGUF's {name} architecture cannot express this model's {what}"
            )));
        }
        let ops = |graph: &Graph| Vec::from_iter(graph.nodes().iter().map(|node| node.op));
        gguf.is_exact = frequencies(config) == frequencies(read.graph.config())
            && ops(model.graph()) == ops(&read.graph);
        Ok(gguf)
    }

    /// Sets the metadata, and returns the values of [`DIVISORS`].
    fn describe(&mut self, architecture: &Architecture, config: &Config) -> [Option<Vec<f32>>; 3] {
        let (name, more) = (architecture.name, &config.extensions);
        self.metadata.set("general.architecture", name);
        self.metadata.set("tokenizer.ggml.model", "none");
        let mut set = |key: &str, value: Value| self.metadata.set(format!("{name}.{key}"), value);
        let counts = [
            ("vocab_size", Some(config.vocab)),
            ("context_length", Some(config.context)),
            ("embedding_length", Some(config.hidden)),
            ("feed_forward_length", Some(config.intermediate)),
            ("block_count", Some(config.layers)),
            ("attention.head_count", Some(config.heads)),
            ("attention.head_count_kv", Some(config.kv_heads)),
            ("attention.key_length", Some(config.head_dim())),
            ("attention.value_length", Some(config.head_dim())),
            ("attention.sliding_window", architecture.period.map(|_| more.window)),
            ("rope.dimension_count", Some(config.rotary_dim()).filter(|&dim| dim > 0)),
        ];
        let granite = |constant: Option<f32>| constant.filter(|_| name.starts_with("granite"));
        let has_centred_eps = name == "gpt2" || architecture.block == Block::OneALayer;
        let growth = more
            .query_scale
            .map(|it| if let Scale::Growing { beta, .. } = it { beta } else { 0.0 });
        let floats = [
            ("attention.layer_norm_epsilon", has_centred_eps.then_some(config.eps)),
            ("attention.layer_norm_rms_epsilon", (name != "gpt2").then_some(config.eps)),
            ("attention.temperature_scale", growth),
            ("rope.freq_base", Some(config.theta).filter(|_| config.rotary_dim() > 0)),
            ("rope.freq_base_swa", more.local_theta),
            ("attn_logit_softcapping", more.score_cap),
            ("final_logit_softcapping", more.logit_cap),
            ("embedding_scale", granite(more.embed_scale)),
            ("attention.scale", granite(more.score_scale)),
            ("residual_scale", more.residual_scale),
            ("logit_scale", more.logit_divisor),
        ];
        let counts = counts.into_iter().filter_map(|(key, it)| Some((key, it?.into())));
        let floats = floats.into_iter().filter_map(|(key, it)| Some((key, it?.into())));
        counts.chain(floats).for_each(|(key, value)| set(key, value));

        let is_unusual = |period| more.windowed != all_but_every(period, config.layers);
        if more.window > 0 && architecture.period.is_some_and(is_unusual) {
            set("attention.sliding_window_pattern", flags(config, &more.windowed, true));
        }
        if architecture.family().skips_rope {
            set("attention.rope_pattern", flags(config, &more.unrotated, false));
        }
        if architecture.block == Block::Mamba
            || (name.starts_with("granite") && config.rotary_dim() == 0)
        {
            set("rope.scaling.finetuned", (config.rotary_dim() > 0).into());
        }
        blocks::describe(architecture, config, &mut set);
        let divisors =
            describe_scaling(config, name, |key, value| set(&format!("rope.scaling.{key}"), value));
        match architecture.block {
            Block::Gemma4 => [Some(blocks::still_pairs(config)), None, None],
            _ => divisors,
        }
    }

    /// Writes the file.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        let text = |text: &str| Value::from(text).bytes;
        let mut header = [&b"GGUF"[..], &3u32.to_le_bytes()].concat();
        header.extend(
            [self.tensors.len(), self.metadata.values.len()]
                .map(|n| (n as u64).to_le_bytes())
                .as_flattened(),
        );
        for (key, Value { kind, count, bytes }) in &self.metadata.values {
            header.extend(text(key));
            header.extend(count.iter().flat_map(|_| LIST.to_le_bytes()).chain(kind.to_le_bytes()));
            header.extend(count.iter().flat_map(|count| count.to_le_bytes()));
            header.extend(bytes);
        }
        let len =
            |matrix: &Matrix| matrix.rows() * matrix.encoding().bytes(matrix.cols()).unwrap_or(0);
        let mut offset = 0;
        for (name, (shape, matrix)) in &self.tensors {
            header.extend(text(name).into_iter().chain((shape.len() as u32).to_le_bytes()));
            header.extend(shape.iter().rev().flat_map(|&size| (size as u64).to_le_bytes()));
            header.extend(
                matrix
                    .encoding()
                    .number()
                    .unwrap_or(0)
                    .to_le_bytes()
                    .into_iter()
                    .chain((offset as u64).to_le_bytes()),
            );
            offset += len(matrix).next_multiple_of(ALIGNMENT);
        }
        let padding = |len: usize| vec![0; len.next_multiple_of(ALIGNMENT) - len];
        out.write_all(&[&header[..], &padding(header.len())].concat())?;
        for (_, matrix) in self.tensors.values() {
            (0..matrix.rows()).try_for_each(|row| out.write_all(&matrix.row_bytes(row)))?;
            out.write_all(&padding(len(matrix)))?;
        }
        out.flush()
    }
}

fn describe_scaling(
    config: &Config,
    name: &str,
    mut set: impl FnMut(&str, Value),
) -> [Option<Vec<f32>>; 3] {
    let (more, gain) = (&config.extensions, config.extensions.rope_gain.unwrap_or(1.0));
    if let Some(Scale::Growing { period, .. }) = more.query_scale {
        set("original_context_length", period.into());
    }
    match &more.stretch {
        Some(Stretch::Linear(factor)) => {
            set("type", "linear".into());
            set("factor", (*factor).into());
        }
        Some(Stretch::Yarn(yarn)) => {
            set("type", "yarn".into());
            set("factor", yarn.factor.into());
            set("original_context_length", (yarn.original as usize).into());
            set("yarn_beta_fast", yarn.beta_fast.into());
            set("yarn_beta_slow", yarn.beta_slow.into());
            set("yarn_truncate", yarn.truncates.into());
            // As the converter writes the published models.
            let has_multiplier = match name {
                "deepseek2" => more.score_scale.is_some(),
                _ => name == "mistral3" && gain == 1.0,
            };
            if has_multiplier && name == "mistral3" {
                set("yarn_log_multiplier", 1f32.into());
            }
            if gain != usual_gain(name, yarn.factor, has_multiplier.then_some(1.0))
                && name != "deepseek2"
            {
                set("yarn_attn_factor", gain.into());
            }
        }
        Some(Stretch::Divisors(divisors)) => {
            set("attn_factor", gain.into());
            let divisors = || Some(divisors.clone());
            return if name == "phi3" {
                [None, divisors(), divisors()]
            } else {
                [divisors(), None, None]
            };
        }
        Some(Stretch::Long { long, short, original }) => {
            set("type", "longrope".into());
            set("original_context_length", (*original).into());
            set("attn_factor", gain.into());
            return [None, Some(long.clone()), Some(short.clone())];
        }
        _ => {}
    }
    let divisors = more.rope_scaling.map(|scaling| {
        let all = Spec.inv_freq(config.rotary_dim(), config.theta).into_iter();
        all.map(|freq| freq / rope::scaled(&Spec, freq, &scaling)).collect()
    });
    [divisors, None, None]
}
