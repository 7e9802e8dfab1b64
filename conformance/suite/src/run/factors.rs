//! §X35 lets a decoder choose LongRoPE's factors in two ways, so it is judged by the one that fits.

use std::path::Path;

use samebits_checkpoint::{Checkpoint, Error};
use samebits_protocol::{Decoder, EngineKind};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Factors {
    /// As transformers does.
    #[default]
    ByLength,
    /// As vLLM and llama.cpp do, when they serve more than the original context.
    AlwaysLong,
}

impl Factors {
    pub fn other(self) -> Factors {
        if self == Factors::ByLength { Factors::AlwaysLong } else { Factors::ByLength }
    }

    pub fn open(self, model: &Path) -> Result<Checkpoint, Error> {
        let checkpoint = Checkpoint::open(model, None)?;
        Ok(if self == Factors::AlwaysLong { checkpoint.with_long_factors() } else { checkpoint })
    }

    /// Our own engine, choosing them so.
    pub fn decoder(self, engine: EngineKind) -> Box<dyn Decoder> {
        engine.frugal_decoder(move |model| self.open(model))
    }
}
