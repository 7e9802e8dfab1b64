//! Turns a Hugging Face folder or a GGUF file into a validated
//! [`Model`](samebits_decoder::Model).
//!
//! Each file is read once, and hashed as it is read, so the hashes are those of the bytes in use.
//!
//! ```no_run
//! use samebits_checkpoint::Source;
//! use samebits_decoder::{Decoding, Reference, decode};
//!
//! let checkpoint = Source::default().open()?;
//! let prompt = checkpoint.tokenizer()?.encode("Once upon a time")?;
//! let (model, files) = checkpoint.load()?;
//! let mut engine = Reference::new(model);
//! let decoded = decode(&mut engine, &files, &prompt, &Decoding::greedy(16), &mut (), |_| ())?;
//! println!("{}", decoded.witness);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assemble;
#[cfg(feature = "chat")]
mod chat;
mod checkpoint;
mod config;
mod error;
mod family;
mod files;
mod folder;
mod gguf;
#[cfg(feature = "hub")]
mod hub;
mod json;
mod piece;
mod quantised;
mod source;
mod stored;
#[cfg(feature = "tokenizer")]
mod tokenizer;
mod weights;

#[cfg(feature = "chat")]
#[doc(hidden)]
pub use chat::{Chat, ChatTemplate, PromptEncoder};
pub use checkpoint::Checkpoint;
pub use config::parse_config;
pub use error::Error;
pub use family::{place_named, stage_named, stages};
pub use files::{CONFIG_FILE, INDEX_FILE, TOKENIZER_FILE, WEIGHTS_FILE, hash_files};
pub use source::{DEFAULT_MODEL, Source};
#[cfg(feature = "tokenizer")]
pub use tokenizer::{Stream, Tokenizer};
#[doc(hidden)]
pub use {
    checkpoint::vocab_of_any, files::Purpose, files::files_of, files::is_gguf, folder::globbed,
    folder::lay_out, gguf::Gguf,
};
