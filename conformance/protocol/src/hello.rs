//! What a decoder says of itself.

use samebits_checkpoint::stage_named;
use samebits_decoder::Stage;
use serde::{Deserialize, Serialize};

use crate::Quantisation;

macro_rules! capabilities {
    ($($name:ident,)*) => {
        /// What a decoder promises; see `spec/protocol.md`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        #[allow(missing_docs)]
        pub enum Capability {
            $($name,)*
            /// One from a later version.
            #[serde(other)]
            Unknown,
        }

        impl Capability {
            /// Every capability of this version.
            pub const ALL: &[Capability] = &[$(Capability::$name),*];
        }
    };
}

capabilities! {
    Forward, Generate, Witness, Tokenize, Refusals,
    InvariantRepeat, InvariantThreads, InvariantChunks, InvariantBatch,
    WeightTypes, Shards, HeadDim, MoreBiases, QkNorm, RopeLlama3, SlidingWindow, NoRopeLayers,
    Sampling, Stopping, Training, Olmo2, Batch,
    LayerNorm, Softcap, Gelu, Experts, Sinks, RopeYarn, RopeDivisors, BlockTypes, Gguf,
    Gpt2, Phi3, Gemma2, Gemma3, Granite, Mixtral, Qwen3Moe, GptOss, ShortConv, Lfm2,
    Gates, Decay, DeltaRule, Scan, SigmoidRouter, SharedExperts, LatentAttention,
    Qwen35, Gemma4, DeepseekV3, Glm4Moe, NemotronH, GraniteHybrid, Lfm2Moe, Olmo3, Ministral3, Multimodal,
    Fp8, IntegerWeights, Nvfp4, MlxAffine, Iq4, Rewind, Fork,
}

impl Capability {
    /// Every family, and every extension that a folder of floats or MXFP4 may need. On the wire, `all-models`
    /// stands for these.
    pub fn all_models() -> impl Iterator<Item = Capability> {
        use Capability::*;
        let requests = [Forward, Generate, Witness, Tokenize, Batch, Training, Refusals];
        let invariances = [InvariantRepeat, InvariantThreads, InvariantChunks, InvariantBatch];
        let formats = [Gguf, Iq4, Fp8, IntegerWeights, Nvfp4, MlxAffine];
        let others =
            [&requests[..], &invariances, &formats, &[Sampling, Stopping, Rewind, Fork]].concat();
        Capability::ALL.iter().copied().filter(move |it| !others.contains(it))
    }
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

impl std::str::FromStr for Precision {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Precision, Self::Err> {
        serde_json::from_value(name.into()).map_err(|_| "give fp32, tf32, fp16, bf16 or q8")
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
    /// What it rounds to integers by itself. The suite adds what it recognises.
    #[serde(default, skip_serializing_if = "Quantisation::is_none")]
    pub quantisation: Quantisation,
    /// What it was seen to quantise, though the run does not allow for that.
    #[doc(hidden)]
    #[serde(skip_deserializing, skip_serializing_if = "Quantisation::is_none")]
    pub forbidden_quantisation: Quantisation,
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
        Ok(Vec::<String>::deserialize(from)?.iter().filter_map(|name| stage_named(name)).collect())
    }
}
