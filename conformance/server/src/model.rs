//! What is served, and within which limits.

use samebits_checkpoint::{Chat, PromptEncoder, Tokenizer};
use samebits_decoder::{Config, FileHashes};

/// All that the server needs of a model besides its engine.
pub struct Model {
    /// What clients call it.
    pub name: String,
    /// Its sizes. The context may be less than the model's own.
    pub config: Config,
    /// For receipts.
    pub files: FileHashes,
    /// Whether CIS-2 covers it, for receipts.
    pub in_cis2: bool,
    /// Without one, prompts must be ids.
    pub tokenizer: Option<Tokenizer>,
    /// How it encodes a prompt.
    pub encoder: PromptEncoder,
    /// Without one, there are no chats.
    pub chat: Option<Chat>,
    /// The tokens that end a reply.
    pub stop_tokens: Vec<u32>,
}

/// How many requests the server holds.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Choices that run together. As many sequences are kept for their prefixes.
    pub slots: usize,
    /// Requests that may wait for a slot.
    pub queue: usize,
}
