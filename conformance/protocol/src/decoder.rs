//! The trait that a decoder implements, with its requests and answers.

use std::path::{Path, PathBuf};
use std::time::Duration;

use samebits_decoder::{Decoding, Place, Sampling, Stage};
use serde::{Deserialize, Serialize};

use crate::{Floats, Op, Task};

/// A decoder's answer to a request.
pub type Answer<T> = Result<T, Failure>;

/// Takes one record of a forward pass.
pub type Record<'a> = dyn FnMut(Place, &[f32]) + 'a;

/// Why there is no result. The last three are for a decoder in another process.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// The input is invalid (§X4).
    #[error("{0}")]
    Refused(String),
    /// The decoder does not do this.
    #[error("{0}")]
    Unsupported(String),
    /// Something else went wrong.
    #[error("{0}")]
    Error(String),
    /// The process ended.
    #[error("{0}")]
    Crashed(String),
    /// No reply came in time.
    #[error("{0}")]
    TimedOut(String),
    /// What came was no reply.
    #[error("{0}")]
    BrokeProtocol(String),
}

impl From<samebits_decoder::Error> for Failure {
    fn from(error: samebits_decoder::Error) -> Failure {
        match error {
            // This says nothing about the input.
            samebits_decoder::Error::Backend(_) => Failure::Error(error.to_string()),
            _ => Failure::Refused(error.to_string()),
        }
    }
}

impl From<samebits_checkpoint::Error> for Failure {
    fn from(error: samebits_checkpoint::Error) -> Failure {
        use samebits_checkpoint::Error::{Hub, Read};
        match error {
            // These say nothing about the model.
            Read { .. } | Hub { .. } => Failure::Error(error.to_string()),
            _ => Failure::Refused(error.to_string()),
        }
    }
}

/// What a decoder promises; see `spec/protocol.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Capability {
    Forward,
    Generate,
    Witness,
    Tokenize,
    Refusals,
    InvariantRepeat,
    InvariantThreads,
    InvariantChunks,
    InvariantBatch,
    WeightTypes,
    Shards,
    HeadDim,
    MoreBiases,
    QkNorm,
    RopeLlama3,
    SlidingWindow,
    NoRopeLayers,
    Sampling,
    Stopping,
    Training,
    /// One from a later version.
    #[serde(other)]
    Unknown,
}

impl Capability {
    /// Every capability of this version.
    pub const ALL: &[Capability] = &[
        Self::Forward,
        Self::Generate,
        Self::Witness,
        Self::Tokenize,
        Self::Refusals,
        Self::InvariantRepeat,
        Self::InvariantThreads,
        Self::InvariantChunks,
        Self::InvariantBatch,
        Self::WeightTypes,
        Self::Shards,
        Self::HeadDim,
        Self::MoreBiases,
        Self::QkNorm,
        Self::RopeLlama3,
        Self::SlidingWindow,
        Self::NoRopeLayers,
        Self::Sampling,
        Self::Stopping,
        Self::Training,
    ];
}

/// The narrowest type that a decoder's activations pass through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Precision {
    #[default]
    Fp32,
    Tf32,
    Fp16,
    Bf16,
}

macro_rules! display_wire_name {
    ($($type:ty),*) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                self.serialize(f)
            }
        }
    )*};
}
display_wire_name!(Capability, Precision);

/// A decoder's account of itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hello {
    /// For reports.
    pub name: String,
    /// Sets the bounds for "rounding only".
    pub precision: Precision,
    /// What it promises.
    #[serde(default)]
    pub capabilities: Vec<Capability>,
    /// The stages that [`Decoder::forward`] can record, besides the logits.
    #[serde(default, with = "stage_names")]
    pub stages: Vec<Stage>,
    /// The [names](Op::name) of the ops that [`Decoder::op`] can compute.
    #[serde(default)]
    pub ops: Vec<String>,
    /// Names in its reply that this version does not know, each with a suggestion if one is near.
    #[doc(hidden)]
    #[serde(skip)]
    pub ignored: Vec<String>,
}

impl Hello {
    /// An fp32 decoder with these capabilities, and no stages or ops.
    pub fn new(name: impl Into<String>, capabilities: &[Capability]) -> Hello {
        Hello { name: name.into(), capabilities: capabilities.into(), ..Hello::default() }
    }

    /// Whether `forward` can record this stage.
    pub fn has_stage(&self, stage: Stage) -> bool {
        stage == Stage::Logits || self.stages.contains(&stage)
    }
}

/// Run a model over some tokens, from position 0.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Forward {
    /// The model's folder.
    pub model: PathBuf,
    /// The tokens. Record the logits of each chunk's last.
    pub chunks: Vec<Vec<u32>>,
    /// Record these at every position and layer.
    #[serde(default, with = "stage_names")]
    pub stages: Vec<Stage>,
    /// `None` leaves it to the decoder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub threads: Option<usize>,
}

impl Forward {
    /// A request for the logits alone.
    pub fn new(model: &Path, chunks: Vec<Vec<u32>>) -> Forward {
        Forward { model: model.into(), chunks, ..Forward::default() }
    }
}

/// Run several sequences together.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Batch {
    /// The model's folder.
    pub model: PathBuf,
    /// The chunks of each sequence.
    pub sequences: Vec<Vec<Vec<u32>>>,
}

impl Batch {
    /// A request for these sequences.
    pub fn new(model: &Path, sequences: Vec<Vec<Vec<u32>>>) -> Batch {
        Batch { model: model.into(), sequences }
    }
}

/// Decode (§3.4).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Generate {
    /// The model's folder.
    pub model: PathBuf,
    /// The prompt's ids.
    pub prompt: Vec<u32>,
    /// How many tokens to generate.
    pub tokens: usize,
    /// §X17; `None` is greedy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sampling: Option<SamplingArgs>,
    /// §X18: tokens that end the decode.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stop: Vec<u32>,
}

impl Generate {
    /// A request for such a decode.
    pub fn new(model: &Path, prompt: &[u32], decoding: &Decoding) -> Generate {
        let (sampling, stop) = (decoding.sampling.map(SamplingArgs::from), decoding.stop.clone());
        Generate {
            model: model.into(),
            prompt: prompt.into(),
            tokens: decoding.tokens,
            sampling,
            stop,
        }
    }

    /// The decode that it asks for.
    pub fn decoding(&self) -> Answer<Decoding> {
        let mut decoding = Decoding::greedy(self.tokens);
        decoding.sampling = self.sampling.as_ref().map(SamplingArgs::checked).transpose()?;
        decoding.stop.clone_from(&self.stop);
        Ok(decoding)
    }
}

/// [`Sampling`] as it travels.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SamplingArgs {
    temperature: Floats,
    top_k: u32,
    top_p: Floats,
    seed: u64,
}

impl SamplingArgs {
    /// The parameters, if they are valid.
    pub fn checked(&self) -> Answer<Sampling> {
        let single = |floats: &[f32]| if let &[only] = floats { only } else { f32::NAN };
        Ok(Sampling::new(single(&self.temperature), self.top_k, single(&self.top_p), self.seed)?)
    }
}

impl From<Sampling> for SamplingArgs {
    fn from(Sampling { temperature, top_k, top_p, seed, .. }: Sampling) -> SamplingArgs {
        SamplingArgs {
            temperature: vec![temperature].into(),
            top_k,
            top_p: vec![top_p].into(),
            seed,
        }
    }
}

/// A decode with its digests.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Witness {
    /// The generated ids.
    pub token_ids: Vec<u32>,
    /// §12.1, in hex.
    pub witness: String,
    /// §12.2, in hex.
    pub argmax: String,
}

/// Something that the suite can check. Implement [`hello`](Self::hello), and a method for each
/// capability that it declares.
///
/// ```
/// use samebits_protocol::{Answer, Capability, Decoder, Forward, Hello, Place, Record, Stage};
/// # struct MyEngine;
/// # impl MyEngine {
/// #     fn load(_: &std::path::Path) -> MyEngine { MyEngine }
/// #     fn feed(&mut self, _: &[u32]) -> Vec<f32> { Vec::new() }
/// # }
///
/// struct MyDecoder;
///
/// impl Decoder for MyDecoder {
///     fn hello(&mut self) -> Answer<Hello> {
///         Ok(Hello::new("my decoder", &[Capability::Forward]))
///     }
///
///     fn forward(&mut self, request: &Forward, record: &mut Record) -> Answer<()> {
///         let (mut engine, mut fed) = (MyEngine::load(&request.model), 0);
///         for chunk in &request.chunks {
///             fed += chunk.len();
///             record(Place::new(fed - 1, 0, Stage::Logits), &engine.feed(chunk));
///         }
///         Ok(())
///     }
/// }
/// ```
pub trait Decoder {
    /// Says what this decoder can do.
    fn hello(&mut self) -> Answer<Hello>;

    /// Calls `record` with each record that the request asks for, in any order.
    fn forward(&mut self, _request: &Forward, _record: &mut Record) -> Answer<()> {
        unsupported("forward")
    }

    /// Calls `record` with a sequence's index and the logits of each of its chunks.
    fn batch(
        &mut self,
        _request: &Batch,
        _record: &mut dyn FnMut(usize, Place, &[f32]),
    ) -> Answer<()> {
        unsupported("batch")
    }

    /// Returns the generated ids.
    fn generate(&mut self, _request: &Generate) -> Answer<Vec<u32>> {
        unsupported("generate")
    }

    /// Returns the generated ids and the digests.
    fn witness(&mut self, _request: &Generate) -> Answer<Witness> {
        unsupported("witness")
    }

    /// §3.1, with the tokenizer in the folder `model`.
    fn tokenize(&mut self, _model: &Path, _text: &str) -> Answer<Vec<u32>> {
        unsupported("tokenize")
    }

    /// Computes a single op.
    fn op(&mut self, _op: &Op) -> Answer<Vec<f32>> {
        unsupported("op")
    }

    /// Computes a training task. An overflow is [`Failure::Refused`].
    fn train(&mut self, _task: &Task) -> Answer<Vec<i32>> {
        unsupported("train")
    }

    /// How long the following requests may each take, for a decoder that can be stopped.
    fn set_timeout(&mut self, _timeout: Duration) {}

    /// Returns what the decoder has logged since the last call.
    fn take_log(&mut self) -> String {
        String::new()
    }
}

fn unsupported<T>(request: &str) -> Answer<T> {
    Err(Failure::Unsupported(format!("this decoder does not answer `{request}`")))
}

/// Stages travel by name. Those of a later version are dropped.
mod stage_names {
    use super::*;

    pub fn serialize<S: serde::Serializer>(stages: &[Stage], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(stages.iter().map(|stage| stage.name()))
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<Stage>, D::Error> {
        Ok(Vec::<String>::deserialize(from)?.iter().filter_map(|name| Stage::named(name)).collect())
    }
}
