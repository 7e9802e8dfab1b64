//! What goes to the engine's thread, and what comes back.

use samebits_decoder::{Error, Sampling};
use tokio::sync::OwnedSemaphorePermit;
use tokio::sync::mpsc::UnboundedSender;

/// One reply to generate.
pub struct Job {
    pub prompt: Vec<u32>,
    /// For the receipt, if §3.1 gives the prompt from it.
    pub prompt_text: Option<String>,
    /// Whether the reply goes on from the prompt's text, and is not a message of its own.
    pub continues_prompt: bool,
    pub max_tokens: usize,
    pub sampling: Option<Sampling>,
    pub ignores_end_tokens: bool,
    pub stop_strings: Vec<String>,
    /// How many of the likeliest tokens to give at each step. `None` gives no log-probabilities.
    pub top_logprobs: Option<usize>,
    /// Only jobs with the same salt share a prefix. Empty for none.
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
pub struct Steps {
    pub sender: UnboundedSender<Result<Step, Error>>,
    /// It is free again once the job has ended, however slowly the client reads.
    pub place: OwnedSemaphorePermit,
}

impl Steps {
    pub fn is_closed(&self) -> bool {
        self.sender.is_closed()
    }

    pub fn send(&self, step: Step) {
        let _ = self.sender.send(Ok(step));
    }

    /// Frees the place first, since the client may answer with its next request.
    pub fn end(self, last: Result<Step, Error>) {
        drop(self.place);
        let _ = self.sender.send(last);
    }
}
