//! What a decoder says of itself.

use samebits_decoder::Stage;
use serde::{Deserialize, Serialize};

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
    Olmo2 = 21,
    Batch = 22,
    LayerNorm = 23,
    Softcap = 24,
    Gelu = 25,
    Experts = 26,
    Sinks = 27,
    RopeYarn = 28,
    RopeDivisors = 29,
    BlockTypes = 30,
    Gguf = 31,
    Gpt2 = 32,
    Phi3 = 33,
    Gemma2 = 34,
    Gemma3 = 35,
    Granite = 36,
    Mixtral = 37,
    Qwen3Moe = 38,
    GptOss = 39,
    /// One from a later version.
    // Serde needs it last. It keeps its number, since programs may have cast it.
    #[serde(other)]
    Unknown = 20,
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
        Self::Olmo2,
        Self::Batch,
        Self::LayerNorm,
        Self::Softcap,
        Self::Gelu,
        Self::Experts,
        Self::Sinks,
        Self::RopeYarn,
        Self::RopeDivisors,
        Self::BlockTypes,
        Self::Gguf,
        Self::Gpt2,
        Self::Phi3,
        Self::Gemma2,
        Self::Gemma3,
        Self::Granite,
        Self::Mixtral,
        Self::Qwen3Moe,
        Self::GptOss,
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
    /// As bf16, and a quantised matrix takes its input as 8-bit integers, as in ggml.
    Q8,
}

impl Precision {
    /// The one whose bounds allow for both.
    #[doc(hidden)]
    pub fn coarser(self, other: Precision) -> Precision {
        if other as u8 > self as u8 { other } else { self }
    }
}

/// The form in which a decoder wants its models.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ModelFormat {
    /// Each as it is stored.
    #[default]
    Stored,
    /// A folder is first written as a GGUF file.
    Gguf,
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
    /// If the user holds it to another precision, the one that it declared.
    #[doc(hidden)]
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub declared_precision: Option<Precision>,
    /// Whether each chunk is fed on the KV cache that the earlier ones have left. A report says so
    /// unless this is true.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kv_cache: Option<bool>,
    /// What it promises.
    #[serde(default)]
    pub capabilities: Vec<Capability>,
    /// The stages that [`Decoder::forward`](crate::Decoder::forward) can record, besides the logits.
    #[serde(default, with = "stage_names")]
    pub stages: Vec<Stage>,
    /// The [names](crate::Op::name) of the ops that [`Decoder::op`](crate::Decoder::op) can compute.
    #[serde(default)]
    pub ops: Vec<String>,
    /// What `model` names in the requests that the runner sends it.
    #[serde(default, skip_serializing_if = "is_stored")]
    pub model_format: ModelFormat,
    /// For a server. Its `forward` records log-probabilities, with -inf for those that it leaves out.
    #[doc(hidden)]
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub server: Option<crate::completion::ServerAbilities>,
    /// Names in its reply that this version does not know, each with a suggestion if one is near.
    #[serde(skip)]
    pub ignored: Vec<String>,
}

fn is_stored(format: &ModelFormat) -> bool {
    *format == ModelFormat::Stored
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

/// Stages travel by name. Those of a later version are dropped.
pub(crate) mod stage_names {
    use super::*;

    pub fn serialize<S: serde::Serializer>(stages: &[Stage], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(stages.iter().map(|stage| stage.name()))
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<Stage>, D::Error> {
        Ok(Vec::<String>::deserialize(from)?.iter().filter_map(|name| Stage::named(name)).collect())
    }
}
