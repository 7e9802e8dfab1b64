//! Turns `config.json` and `model.safetensors` into a validated [`Model`](samebits_decoder::Model).
//!
//! Each file is read once, and hashed as it is read, so the hashes are those of the bytes in use.
//!
//! ```no_run
//! use samebits_checkpoint::Source;
//! use samebits_decoder::{Reference, decode};
//!
//! let checkpoint = Source::default().open()?;
//! let prompt = checkpoint.tokenizer()?.encode("Once upon a time")?;
//! let (model, files) = checkpoint.load()?;
//! let decoded = decode(&mut Reference::new(model), &files, &prompt, 16, &mut (), |_| ())?;
//! println!("{}", decoded.witness);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checkpoint;
mod config;
mod error;
mod header;
#[cfg(feature = "hub")]
mod hub;
mod source;
#[cfg(feature = "tokenizer")]
mod tokenizer;
mod weights;

pub use checkpoint::{CONFIG_FILE, Checkpoint, TOKENIZER_FILE, WEIGHTS_FILE, hash_files};
pub use config::parse_config;
pub use error::Error;
pub use header::Header;
pub use source::{DEFAULT_MODEL, Source};
#[cfg(feature = "tokenizer")]
pub use tokenizer::{Stream, Tokenizer};
