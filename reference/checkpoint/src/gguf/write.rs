//! §X37: writing a model as llama.cpp's converter would, with no tokenizer.

use std::collections::BTreeMap;
use std::io::{self, Write};

use samebits_decoder::ops::gates::Scale;
use samebits_decoder::ops::{Frequencies, Matrix, rope};
use samebits_decoder::{Config, Graph, Model, Node, Ops, Recurrence, Spec, Stretch};

use super::architecture::{ARCHITECTURES, Architecture, Block, Router};
use super::blocks::{self, flags};
use super::header::ALIGNMENT;
use super::settings::{self, DIVISORS, Tensors, usual_gain};
use super::tensors::tensors;
use super::value::{F32, I32, LIST, Metadata, TEXT, Value};
use crate::config::layers::all_but_every;
use crate::error::Problem::{self, Invalid};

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
        let has_experts = model.config().extensions.experts.is_some();
        let fitting = ARCHITECTURES.iter().filter(|it| it.families.contains(&family));
        let architecture = fitting.min_by_key(|it| has_experts && it.router == Router::None);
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
        let frequencies = |config| Frequencies::new(&Spec, config).values;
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
        if architecture.block == Block::Mamba {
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

/// What a file would lack of a model, if `read` is what it would give.
fn lost(architecture: &Architecture, graph: &Graph, read: &Graph) -> Option<&'static str> {
    let (config, theirs) = (graph.config(), &read.config().extensions);
    let ours = &config.extensions;
    let is_near = |a: Option<f32>, b: Option<f32>| {
        a == b || a.zip(b).is_some_and(|(a, b)| (a / b - 1.0).abs() < 1e-6)
    };
    let in_any_order = |it: &Recurrence| {
        let mut it = it.clone();
        it.heads.iter_mut().for_each(|heads| heads.take_turns = false);
        it
    };
    let is_delta = matches!(architecture.block, Block::DeltaNet { .. });
    let heads = ours.recurrence.as_ref().and_then(|it| it.heads);
    let wiring = |node: &Node| (node.layer, node.stage, node.shape, node.weights.len());
    let lost = [
        (
            "sliding windows",
            ours.windowed != theirs.windowed
                || (!ours.windowed.is_empty() && ours.window != theirs.window),
        ),
        ("own head", architecture.name == "gemma2" && !config.tied),
        ("activation", ours.activation != theirs.activation),
        ("scale of the scores", !is_near(ours.score_scale, theirs.score_scale)),
        ("lack of a cap", (ours.score_cap, ours.logit_cap) != (theirs.score_cap, theirs.logit_cap)),
        ("routing of experts", ours.experts != theirs.experts),
        ("RoPE", ours.pairing != theirs.pairing || !is_near(ours.rope_gain, theirs.rope_gain)),
        (
            "recurrent layers",
            ours.recurrence.as_ref().map(in_any_order)
                != theirs.recurrence.as_ref().map(in_any_order),
        ),
        // llama.cpp takes both from one key.
        (
            "keys and values of two sizes",
            is_delta && heads.is_some_and(|it| it.key_dim != it.value_dim),
        ),
        ("layers", !graph.nodes().iter().map(wiring).eq(read.nodes().iter().map(wiring))),
    ];
    lost.into_iter().find(|it| it.1).map(|it| it.0)
}
