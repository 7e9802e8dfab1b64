//! Inference servers as decoders (`docs/servers.md`).
//!
//! This crate serves the `samebits` command. Its API is hidden, and any release may change it.
//!
//! [`Remote`] is a server that is running already, and [`Launched`] is one that we start on each
//! model. Both speak one of the `dialects` through a `client`, which holds the rules of politeness.
//! An `endpoint` is what one server takes of its dialect, and the `meter` caps what a run costs.

#![doc(hidden)]

mod client;
mod command;
mod connection;
mod dialects;
mod endpoint;
mod key;
mod last_words;
mod launch;
mod loaded;
mod meter;
mod numbered;
mod ollama;
mod remote;
mod server_kind;
mod settings;
mod url;
mod widened;

pub use command::{Running, ServerCommand};
pub use dialects::{VLLM_CHUNK, accepts};
pub use key::Key;
pub use launch::Launched;
pub use meter::Meter;
pub use remote::{BeforePaying, Remote};
pub use server_kind::Dialect;
pub use settings::{Settings, TIMEOUT};
pub use url::Url;
