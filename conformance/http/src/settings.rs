//! What a server cannot tell us itself.

use std::sync::Arc;
use std::time::Duration;

use crate::{Dialect, Key, Meter};

/// The default for one request. A server may have to start first, or to work through a queue.
pub const TIMEOUT: Duration = Duration::from_secs(120);

/// The user's choices.
#[derive(Clone, Default)]
pub struct Settings {
    /// Sent with every request.
    pub key: Option<Key>,
    /// Which of its models to ask, if it has several.
    pub model_name: Option<String>,
    /// The default is told from its list of models.
    pub dialect: Option<Dialect>,
    /// The most tokens of a prompt that it takes in one step.
    pub chunk_tokens: Option<usize>,
    /// Whether a GGUF file has numbered tokens already, and is to be served as it is.
    pub keeps_gguf: bool,
    /// Counts the tokens of every request, and may cap them.
    pub meter: Arc<Meter>,
}

impl Settings {
    /// A server may repeat the key in its words to us.
    pub(crate) fn without_key(&self, text: &str) -> String {
        self.key.as_ref().map_or(text.into(), |key| key.hidden_in(text))
    }
}
