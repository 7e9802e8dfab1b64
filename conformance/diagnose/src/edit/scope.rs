//! Where and when an edit holds.

use std::fmt;
use std::ops::Range;
use std::path::Path;

use samebits_checkpoint::CONFIG_FILE;
use samebits_decoder::{Config, Model};
use serde_json::Value;

/// A layer and a position, with the positions that were fed together with that one.
#[derive(Clone, Default)]
pub struct Location {
    pub layer: usize,
    pub position: usize,
    pub chunk: Range<usize>,
}

impl Location {
    /// How many tokens of its chunk come before it.
    pub fn index_in_chunk(&self) -> usize {
        self.position - self.chunk.start
    }
}

/// Where an edit holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Scope {
    Everywhere,
    OneTokenSteps,
    LongerChunks,
    LaterChunks,
    FromPosition(usize),
    FromLayer(usize),
    Layer(usize),
    Head(usize),
}

impl Scope {
    pub fn head(&self) -> Option<usize> {
        if let Scope::Head(head) = self { Some(*head) } else { None }
    }

    pub fn has_layer(&self, layer: usize, config: &Config) -> bool {
        match self {
            Scope::FromLayer(first) => layer >= *first,
            Scope::Layer(only) => layer == *only,
            Scope::Head(head) => *head < config.heads,
            _ => true,
        }
    }

    pub fn has_position(&self, at: &Location) -> bool {
        match self {
            Scope::OneTokenSteps => at.chunk.len() == 1,
            Scope::LongerChunks => at.chunk.len() > 1,
            Scope::LaterChunks => at.chunk.start > 0,
            Scope::FromPosition(first) => at.position >= *first,
            _ => true,
        }
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Scope::Everywhere => write!(f, "everywhere"),
            Scope::OneTokenSteps => write!(f, "only in one-token steps"),
            Scope::LongerChunks => write!(f, "only in chunks of several tokens"),
            Scope::LaterChunks => write!(f, "only after the first chunk"),
            Scope::FromPosition(first) => write!(f, "from position {first} on"),
            Scope::FromLayer(layer) => write!(f, "from layer {layer} on"),
            Scope::Layer(layer) => write!(f, "only in layer {layer}"),
            Scope::Head(head) => write!(f, "only in head {head}"),
        }
    }
}

/// What a checkpoint's files say, beyond what the model keeps.
#[derive(Default)]
pub struct Files {
    pub config: Value,
    /// The model with the tensors of any files that the shards' index does not name.
    pub globbed: Option<Model>,
}

impl Files {
    pub fn read(folder: &Path) -> Files {
        let config = samebits_files::read_text(&folder.join(CONFIG_FILE)).unwrap_or_default();
        let config = serde_json::from_str(&config).unwrap_or_default();
        Files { config, globbed: samebits_checkpoint::globbed(folder) }
    }
}
