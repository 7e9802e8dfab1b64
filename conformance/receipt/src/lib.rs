//! Receipts: a decode's claim in a few lines of text, which anyone can confirm (`spec/receipt.md`).
//!
//! ```no_run
//! use samebits_checkpoint::Source;
//! use samebits_decoder::Reference;
//! use samebits_receipt::{Receipt, Verifier};
//!
//! let receipt: Receipt = std::fs::read_to_string("run.receipt")?.parse()?;
//! let checkpoint = Source::default().open()?;
//! let (tokenizer, in_cis2) = (checkpoint.tokenizer().ok(), checkpoint.in_cis2());
//! let (model, files) = checkpoint.load()?;
//! let mut engine = Reference::new(model);
//! let mut verifier = Verifier::new(&mut engine, files, tokenizer.as_ref(), in_cis2);
//! verifier.verify(&receipt)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
#[allow(missing_docs)]
pub mod job;
mod text;
mod verify;

use samebits_decoder::witness::table_digest;
use samebits_decoder::{Config, Decoded, Decoding, Digest, Engine, FileHashes};
pub use text::ParseError;
pub use verify::{Refutation, Verifier, model_of};

/// The claim that a model, given a prompt, generates these tokens through these logits.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Receipt {
    /// Whether it is in CIS-2's format, and so claims to be a decode of CIS-2 v0.3b.
    pub in_cis2: bool,
    /// §X35: whether the decode began with LongRoPE's short factors.
    pub begins_short: bool,
    /// The model.
    pub files: FileHashes,
    /// The prompt's text, unless it was given as ids.
    pub prompt_text: Option<String>,
    /// The prompt's ids.
    pub prompt: Vec<u32>,
    /// How the tokens were chosen.
    pub decoding: Decoding,
    /// §6.6
    pub table_digest: Digest,
    /// §7.2
    pub inv_freq_digest: Digest,
    /// The generated ids.
    pub generated: Vec<u32>,
    /// §12.2
    pub argmax: Digest,
    /// §12.1
    pub witness: Digest,
}

fn begins_short(config: &Config, prompt: &[u32]) -> bool {
    config.rope_switch().is_some_and(|switch| prompt.len() <= switch)
}

impl Receipt {
    /// The receipt of a decode on `engine`, which was loaded from `files`, in our format.
    pub fn new(
        engine: &dyn Engine,
        files: FileHashes,
        prompt: &[u32],
        decoding: &Decoding,
        decoded: &Decoded,
    ) -> Receipt {
        Receipt {
            in_cis2: false,
            begins_short: begins_short(engine.config(), prompt),
            files,
            prompt_text: None,
            prompt: prompt.into(),
            decoding: decoding.clone(),
            table_digest: table_digest(),
            inv_freq_digest: Digest::of_floats(engine.inv_freq()),
            generated: decoded.tokens.clone(),
            argmax: decoded.argmax,
            witness: decoded.witness,
        }
    }

    /// Adds the prompt's text. A greedy decode then takes CIS-2's format, if CIS-2 covers the
    /// model.
    pub fn with_text(self, prompt: &str, model_in_cis2: bool) -> Receipt {
        let in_cis2 = model_in_cis2 && self.decoding == Decoding::greedy(self.decoding.tokens);
        Receipt { in_cis2, prompt_text: Some(prompt.into()), ..self }
    }
}
