//! The requests that run a model.

use std::path::{Path, PathBuf};

use samebits_decoder::{Decoding, Sampling, Stage};
use serde::{Deserialize, Serialize};

use crate::hello::stage_names;
use crate::{Answer, Floats};

/// Run a model over some tokens, from position 0.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Forward {
    /// The model's folder, or its GGUF file.
    pub model: PathBuf,
    /// The tokens. Record the logits of each chunk's last.
    pub chunks: Vec<Vec<u32>>,
    /// Record these at every position and layer.
    #[serde(default, with = "stage_names")]
    pub stages: Vec<Stage>,
    /// `None` leaves it to the decoder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub threads: Option<usize>,
    /// They must not change the answer. Only a decoder that declares their kind gets any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub detours: Vec<Detour>,
}

/// Tokens that are fed on the way, and must leave no trace.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detour {
    /// The index of the chunk at which they are fed.
    pub chunk: usize,
    /// How they are left behind.
    pub kind: DetourKind,
    /// So many of the chunk's tokens go before them, in the same call. The rest follow the detour.
    #[serde(default)]
    pub kept: usize,
    /// Nothing is recorded for them.
    pub tokens: Vec<u32>,
}

/// How a [`Detour`]'s tokens are left behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum DetourKind {
    /// §X70: they are taken out of the sequence again.
    Rewind,
    /// §X71: the sequence is copied before they are fed, and the request goes on with the copy.
    Fork,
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
    /// The model's folder, or its GGUF file.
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
    /// The model's folder, or its GGUF file.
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
