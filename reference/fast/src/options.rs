//! The settings of the engine.

use crate::Isa;

/// How to run. No option changes a bit.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Threads, the caller's included. The default is one for each core, up to 16: in a decode,
    /// memory is the limit well before that. Long prompts gain from more.
    pub threads: usize,
    /// The default is the fastest that the CPU has.
    pub isa: Isa,
    /// Whether to hold bf16 weights in 12 bits each, which loses nothing. The default is to do so
    /// with AVX-512 and AVX2.
    pub compact: Option<bool>,
}

impl Options {
    pub(crate) fn compacts(self) -> bool {
        self.compact.unwrap_or(self.isa.prefers_compact())
    }
}

impl Default for Options {
    fn default() -> Options {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Options { threads: cores.min(16), isa: Isa::default(), compact: None }
    }
}
