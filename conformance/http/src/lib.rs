//! Inference servers as decoders (`docs/servers.md`).
//!
//! This crate serves the `samebits` command. Its API is hidden, and any release may change it.
//!
//! [`Remote`] is a server that is running already, and [`Launched`] is one that we start on each
//! model. Both speak one of the `dialects` through a `client`, which holds the rules of politeness.

#![doc(hidden)]

mod client;
mod command;
mod connection;
mod dialects;
mod launch;
mod numbered;
mod remote;
mod url;

pub use command::{Running, ServerCommand};
pub use dialects::accepts;
pub use launch::Launched;
pub use remote::Remote;
use samebits_protocol::Precision;
pub use url::Url;

/// The default for one request. A server may have to start first, or to work through a queue.
pub const TIMEOUT: std::time::Duration = std::time::Duration::from_secs(120);

/// What a server cannot tell us itself.
#[derive(Clone, Default)]
pub struct Settings {
    /// Sent with every request.
    pub key: Option<String>,
    /// Which of its models to ask, if it has several.
    pub model_name: Option<String>,
    /// The default is what its kind of server usually computes in.
    pub precision: Option<Precision>,
}
