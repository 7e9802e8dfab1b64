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
    /// The stages that [`Decoder::forward`](crate::Decoder::forward) can record, besides the logits.
    #[serde(default, with = "stage_names")]
    pub stages: Vec<Stage>,
    /// The [names](crate::Op::name) of the ops that [`Decoder::op`](crate::Decoder::op) can compute.
    #[serde(default)]
    pub ops: Vec<String>,
    /// Names in its reply that this version does not know, each with a suggestion if one is near.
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
