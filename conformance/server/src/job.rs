//! What goes to the engine's thread, and what comes back.

use samebits_decoder::Sampling;

/// One reply to generate.
pub struct Job {
    pub prompt: Vec<u32>,
    /// Unless it was given as ids.
    pub prompt_text: Option<String>,
    /// Whether the reply goes on from the prompt's text, and is not a message of its own.
    pub continues_prompt: bool,
    pub max_tokens: usize,
    pub sampling: Option<Sampling>,
    pub ignores_end_tokens: bool,
    pub stop_strings: Vec<String>,
    /// How many of the likeliest tokens to give at each step. `None` gives no log-probabilities.
    pub top_logprobs: Option<usize>,
    /// Only jobs with the same salt share a prefix.
    pub cache_salt: String,
    pub wants_receipt: bool,
}

/// One generated token.
pub struct Step {
    pub token: u32,
    /// The text that it releases, which may be none, or that of earlier tokens too.
    pub text: String,
    pub logprob: Option<f32>,
    pub top: Vec<(u32, f32)>,
    /// For the last token.
    pub end: Option<End>,
}

pub struct End {
    /// `stop` or `length`.
    pub reason: &'static str,
    /// How many of the prompt's tokens were not computed again.
    pub cached_tokens: usize,
    pub receipt: Option<String>,
}

/// Where a job's steps go. The engine's thread gives up a job whose receiver is gone.
pub type Steps = tokio::sync::mpsc::UnboundedSender<Result<Step, samebits_decoder::Error>>;
