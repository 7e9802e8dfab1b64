//! The options for taking transformers as the reference.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use samebits_suite::Reference;

use super::decoder_options::DecoderArgs;
use super::server_options::Flag;
use crate::adapters;

#[derive(Clone, Copy, ValueEnum)]
enum Name {
    Transformers,
}

#[derive(Args)]
#[command(next_help_heading = "A model or a family that we do not load (docs/porting.md)")]
pub struct ReferenceArgs {
    /// Compare the decoder with this, run in --python, and not with the spec. That is within
    /// rounding, and is not conformance
    #[arg(long, value_name = "NAME")]
    #[arg(conflicts_with_all = ["against", "quantisation", "weight_bits", "activation_bits", "cache_bits"])]
    reference: Option<Name>,
    /// Let the reference run the Python code that the model brings
    #[arg(long, requires = "reference")]
    trust_remote_code: bool,
    /// llama.cpp's convert_hf_to_gguf.py, for a decoder or a server that takes GGUF files
    #[arg(long, value_name = "FILE", requires = "reference")]
    converter: Option<PathBuf>,
}

impl ReferenceArgs {
    pub fn is_given(&self) -> bool {
        self.reference.is_some()
    }

    pub fn start(&self, decoder: &DecoderArgs) -> anyhow::Result<Option<Reference>> {
        let start = |_| {
            adapters::reference(
                decoder.python()?,
                self.trust_remote_code,
                self.converter.as_deref(),
            )
        };
        self.reference.map(start).transpose()
    }

    pub fn flags(&self) -> [Flag; 2] {
        [
            ("--reference", self.reference.map(|_| "transformers".into())),
            ("--converter", self.converter.as_ref().map(|it| it.display().to_string())),
        ]
    }

    pub fn switch(&self) -> (&'static str, bool) {
        ("--trust-remote-code", self.trust_remote_code)
    }
}
