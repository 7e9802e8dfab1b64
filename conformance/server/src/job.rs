//! What goes to the engine's thread, and what comes back.

use std::sync::Arc;

use samebits_decoder::logprobs::Logprobs;
use samebits_decoder::{Error, Sampling};
use tokio::sync::OwnedSemaphorePermit;
use tokio::sync::mpsc::UnboundedSender;

use crate::penalties::Penalties;
use crate::prompt::Prompt;

/// What all the choices of a request share.
pub struct Settings {
    /// Whether the reply goes on from the prompt's text, and is not a message of its own.
    pub continues_prompt: bool,
    pub penalties: Option<Penalties>,
    pub ignores_end_tokens: bool,
    pub stop_strings: Vec<String>,
    /// How many of the likeliest tokens to give at each step. `None` gives no log-probabilities.
    pub top_logprobs: Option<usize>,
    /// Only jobs with the same salt share a prefix. Empty for none.
    pub cache_salt: String,
    pub wants_receipt: bool,
}

/// One choice to generate.
pub struct Job {
    /// Its index in the reply.
    pub choice: usize,
    pub prompt: Arc<Prompt>,
    pub max_tokens: usize,
    pub sampling: Option<Sampling>,
    pub settings: Arc<Settings>,
}

impl Job {
    /// Whether the prompt's own tokens need log-probabilities.
    pub fn scores_prompt(&self) -> bool {
        self.prompt.echo.is_some() && self.settings.top_logprobs.is_some()
    }
}

/// The log-probability of a token, and those of the likeliest in its place.
pub struct Score {
    pub logprob: f32,
    pub top: Vec<(u32, f32)>,
}

impl Score {
    pub fn new(logits: &[f32], token: u32, top_count: usize) -> Option<Score> {
        let all = Logprobs::new(logits);
        Some(Score { logprob: all.of(token)?, top: all.top(top_count) })
    }
}

pub struct Generated {
    pub id: u32,
    /// How many characters were generated before it, even if they are still held back.
    pub offset: usize,
    pub score: Option<Score>,
}

/// A choice's next piece.
pub struct Step {
    pub choice: usize,
    /// In the first step of a job that scores its prompt: one for each token but the first.
    pub prompt_scores: Vec<Score>,
    /// `None` if no token was asked for.
    pub token: Option<Generated>,
    /// The text that it releases, which may be none, or that of earlier tokens too.
    pub text: String,
    /// For the last step.
    pub end: Option<End>,
}

pub struct End {
    /// `stop` or `length`.
    pub reason: &'static str,
    /// How many of the prompt's tokens were not computed again.
    pub cached_tokens: usize,
    pub receipt: Option<String>,
}

/// The jobs of one request that have not started.
pub type Order = std::vec::IntoIter<(Job, Steps)>;

/// Where a request's steps go. The engine's thread gives up a job whose receiver is gone.
#[derive(Clone)]
pub struct Steps {
    pub sender: UnboundedSender<Result<Step, Error>>,
    /// It is free again once the request's last job has ended, however slowly the client reads.
    pub place: Arc<OwnedSemaphorePermit>,
}

impl Steps {
    pub fn is_closed(&self) -> bool {
        self.sender.is_closed()
    }

    pub fn send(&self, step: Step) {
        let _ = self.sender.send(Ok(step));
    }

    /// Lets go of the place first, since the client may answer with its next request.
    pub fn end(self, last: Result<Step, Error>) {
        drop(self.place);
        let _ = self.sender.send(last);
    }
}
