//! Requests to a server, which has a load and a cache, and shows log-probabilities in place of logits.
//!
//! These never travel over our own protocol, and any release may change them.

use std::fmt;
use std::time::Instant;

use serde::Serialize;

/// What a server can be asked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ServerAbilities {
    /// The most log-probabilities that it gives for one token.
    pub top_logprobs: usize,
    /// Whether a prompt may be a text.
    pub takes_text: bool,
    /// Whether a prompt may be token ids.
    pub takes_ids: bool,
    /// Whether a reply names its tokens by id.
    pub gives_ids: bool,
    /// Whether a request can keep out of the prefix cache.
    pub can_be_cold: bool,
    /// The tokens in a prompt and its reply together, if it says.
    pub context: Option<usize>,
}

/// What a server continues.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Prompt {
    /// With no chat template.
    Text(String),
    /// With nothing added.
    Ids(Vec<u32>),
}

/// One request.
#[derive(Clone, Debug)]
pub struct Completion {
    /// What to continue.
    pub prompt: Prompt,
    /// The most tokens to generate.
    pub tokens: usize,
    /// How many of the likeliest tokens to show at each step.
    pub top_logprobs: usize,
    /// For sampling at a temperature of 1. `None` is greedy.
    pub seed: Option<u32>,
    /// Whether each token is to be sent as it is made.
    pub streams: bool,
    /// Whether to go on past an end-of-text token, where the server can.
    pub ignores_end: bool,
    /// Only requests with the same salt may share a prefix.
    pub salt: u64,
    /// Whether it is meant to find a prefix in the cache.
    pub is_warm: bool,
    /// Whether to send it only once another request of its group has begun to be answered.
    pub follows_others: bool,
}

impl Completion {
    /// A greedy request that shares nothing with any other.
    pub fn cold(prompt: Prompt, tokens: usize, top_logprobs: usize) -> Completion {
        let (seed, streams, ignores_end, is_warm, follows_others) = Default::default();
        let salt = Completion::new_salt();
        Completion {
            prompt,
            tokens,
            top_logprobs,
            seed,
            streams,
            ignores_end,
            salt,
            is_warm,
            follows_others,
        }
    }

    /// A number that no request has had, even in an earlier run.
    pub fn new_salt() -> u64 {
        std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ())
    }
}

/// A token, as a server names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// Its id.
    Id(u32),
    /// Its text, which other tokens may have too.
    Text(String),
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Token::Id(id) => write!(f, "id {id}"),
            Token::Text(text) => write!(f, "{:?}", text.chars().take(40).collect::<String>()),
        }
    }
}

/// One generated token.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The token that was chosen.
    pub token: Token,
    /// It and the likeliest tokens, best first, with their log-probabilities as they were written.
    /// There is at least one. NaN stands for a null.
    pub logprobs: Vec<(Token, f64)>,
}

/// A server's reply.
#[derive(Clone, Debug, Default)]
pub struct Completed {
    /// There is at least one. Some servers leave out a token whose text is not a whole character.
    pub steps: Vec<Step>,
    /// How many tokens it generated, if it says.
    pub generated_tokens: Option<usize>,
    /// How many the prompt has, if it says.
    pub prompt_tokens: Option<usize>,
    /// How many of those it took from its cache, if it says.
    pub cached_tokens: Option<usize>,
    /// When each message with a token came.
    pub arrivals: Vec<Instant>,
}
