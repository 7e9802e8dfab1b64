//! Where faults can be planted outside the forward pass.

use samebits_decoder::{Config, Decoding, Model, Stage};
use serde_json::Value;

/// What an engine is being asked to do, on which no bit should depend.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Situation {
    pub chunk: usize,
    /// How many positions the first sequence had before this chunk.
    pub cached: usize,
    pub sequences: usize,
    pub threads: usize,
    /// How many sequences have been started since the model was loaded.
    pub runs: usize,
}

/// What goes into the digests of §12.
pub(crate) struct Transcript {
    pub header: Vec<Vec<u8>>,
    pub steps: Vec<(Vec<f32>, u32)>,
    pub decoding: Decoding,
    pub argmax_prompt: Vec<u32>,
}

/// Each is a place where a mutant can act before or after the forward pass.
#[derive(Clone, Copy, Default)]
#[allow(clippy::type_complexity)]
pub(crate) struct OutsideFaults {
    /// Edits one of the model's JSON files before it is read.
    pub file: Option<(&'static str, fn(&mut Value))>,
    /// Edits any model.
    pub model: Option<fn(&mut Model)>,
    /// Edits a model that comes from a GGUF file.
    pub gguf: Option<fn(&mut Model)>,
    /// Edits `tokenizer.json` before it is read.
    pub tokenizer: Option<fn(&mut Value)>,
    /// Edits a prompt's ids, given `tokenizer.json`.
    pub ids: Option<fn(&Value, &mut Vec<u32>)>,
    /// Edits a chunk before it is fed, given whether it starts its sequence.
    pub chunk: Option<fn(&Config, bool, &mut Vec<u32>)>,
    /// The tokens that are still in the cache, given the last request's and this one's first chunk.
    pub leftover: Option<for<'a> fn(&'a [u32], &[u32]) -> &'a [u32]>,
    /// Edits a model, given the one that was loaded before it.
    pub reload: Option<fn(&Model, &mut Model)>,
    pub decoding: Option<fn(&mut Decoding)>,
    /// Decodes with drafts, and never takes a wrong one out of the cache.
    pub keeps_wrong_drafts: bool,
    /// A forked sequence is not a copy, but the original under another name.
    pub forks_by_reference: bool,
    pub transcript: Option<fn(&mut Transcript)>,
    pub unrecorded: Option<Stage>,
}
