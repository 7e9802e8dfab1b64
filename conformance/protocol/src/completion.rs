//! Requests to a server, which has a load and a cache, and shows log-probabilities in place of logits.
//!
//! These never travel over our own protocol, and any release may change them.

use std::fmt;
use std::time::Instant;

use serde::Serialize;

/// The most tokens that one character takes. A reply of so many has a step, even from a server that
/// leaves out those that end in mid-character.
pub const TOKENS_IN_A_CHARACTER: usize = 4;

/// What a server can be asked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ServerAbilities {
    /// The most log-probabilities that it gives for one token. With 0, a reply is only a text.
    pub top_logprobs: usize,
    /// Whether a prompt may be a text.
    pub takes_text: bool,
    /// Whether a prompt may be token ids.
    pub takes_ids: bool,
    /// Whether a text must be sent as a message of a chat.
    pub only_chats: bool,
    /// Whether it refuses a request that has a seed.
    pub refuses_seed: bool,
    /// Whether a reply names its tokens by id.
    pub gives_ids: bool,
    /// Whether a request can keep out of the prefix cache.
    pub can_be_cold: bool,
    /// The tokens in a prompt and its reply together, if it says.
    pub context: Option<usize>,
    /// A prompt of more tokens than this is known to be cut.
    pub chunk_tokens: Option<usize>,
}

/// The tokens that a server has been asked to read and write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct TokenUse {
    /// In prompts, as it reports them.
    pub prompt: usize,
    /// In replies, as it reports them.
    pub generated: usize,
    /// The most that there can have been where it reported none.
    pub unreported: usize,
    /// The most that the run may use.
    pub cap: Option<usize>,
}

impl TokenUse {
    /// All that counts against the cap.
    pub fn total(&self) -> usize {
        self.prompt.saturating_add(self.generated).saturating_add(self.unreported)
    }

    /// Why `what`, which takes so many more tokens, may not be sent, if that is so.
    pub fn lacks_room(&self, what: &str, tokens: usize) -> Option<String> {
        let left = self.cap?.saturating_sub(self.total());
        (tokens > left).then(|| {
            format!("{what} {tokens} tokens, and --max-tokens leaves {left}; raise it, or choose fewer cases")
        })
    }
}

/// One turn of a chat.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Message {
    /// `system`, `user` or `assistant`.
    pub role: &'static str,
    /// What is said.
    pub content: String,
}

/// What a server continues.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Prompt {
    /// With no chat template.
    Text(String),
    /// With nothing added.
    Ids(Vec<u32>),
    /// For the server's own chat template.
    Chat(Vec<Message>),
}

impl Prompt {
    /// A chat of these roles and texts.
    pub fn chat(turns: &[(&'static str, &str)]) -> Prompt {
        let message = |&(role, text): &(_, &str)| Message { role, content: text.into() };
        Prompt::Chat(turns.iter().map(message).collect())
    }
}

/// One request.
#[derive(Clone, Debug)]
pub struct Completion {
    /// What to continue.
    pub prompt: Prompt,
    /// The most tokens to generate.
    pub tokens: usize,
    /// How many of the likeliest tokens to show at each step. With 0, no step is asked for.
    pub top_logprobs: usize,
    /// For sampling at a temperature of 1. `None` is greedy.
    pub seed: Option<u32>,
    /// Whether to leave every setting of the sampler but the seed to the server.
    pub uses_defaults: bool,
    /// Whether the model may end its reply before it has said anything.
    pub may_be_empty: bool,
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
            uses_defaults: false,
            may_be_empty: false,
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

impl Token {
    /// From the text of a reply. vLLM can write an id in its place.
    pub fn named(text: &str) -> Token {
        let id = text.strip_prefix("token_id:").and_then(|id| id.parse().ok());
        id.map_or_else(|| Token::Text(text.into()), Token::Id)
    }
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
    /// There is at least one, if the server gives any and the reply may not be empty. Some servers
    /// leave out a token whose text is not a whole character.
    pub steps: Vec<Step>,
    /// What it wrote.
    pub text: String,
    /// What it wrote before that, if it sets a model's reasoning apart.
    pub reasoning: String,
    /// Whether it ended by itself and not for want of tokens, if it says.
    pub has_stopped: Option<bool>,
    /// How many tokens it generated, if it says.
    pub generated_tokens: Option<usize>,
    /// All of those, if it names them apart from the steps.
    pub all_tokens: Option<Vec<Token>>,
    /// How many the prompt has, if it says.
    pub prompt_tokens: Option<usize>,
    /// How many of those it took from its cache, if it says.
    pub cached_tokens: Option<usize>,
    /// When each message with a token came.
    pub arrivals: Vec<Instant>,
}

impl Completed {
    /// All that it wrote.
    pub fn whole_text(&self) -> String {
        format!("{}{}", self.reasoning, self.text)
    }

    /// The generated tokens, each with its step if that is known. It is empty if steps are missing
    /// and nothing says where. `asked` is the most tokens that the request allowed.
    pub fn tokens(&self, asked: usize) -> Vec<(&Token, Option<&Step>)> {
        let Some(all) = &self.all_tokens else {
            // A reply that stopped early may lack its end-of-text token.
            let made = self.generated_tokens.unwrap_or(0);
            let is_whole = made <= self.steps.len() + usize::from(made < asked);
            return self
                .steps
                .iter()
                .filter(|_| is_whole)
                .map(|it| (&it.token, Some(it)))
                .collect();
        };
        // A step's place is certain if the earliest and the latest that it could have are one.
        let (mut forwards, mut backwards) = (all.iter().enumerate(), all.iter().enumerate());
        let earliest = self.steps.iter().map(|step| forwards.find(|it| *it.1 == step.token));
        let latest = Vec::from_iter(
            self.steps.iter().rev().map(|step| backwards.rfind(|it| *it.1 == step.token)),
        );
        let mut tokens = Vec::from_iter(all.iter().map(|token| (token, None)));
        for ((earliest, latest), step) in earliest.zip(latest.into_iter().rev()).zip(&self.steps) {
            if let Some((at, _)) = earliest.filter(|_| earliest == latest) {
                tokens[at].1 = Some(step);
            }
        }
        tokens
    }
}

#[test]
fn a_step_keeps_its_place_after_a_token_is_left_out() {
    let shown = |all: Option<&[u32]>, steps: &[u32], asked| {
        let step = |&id| Step { token: Token::Id(id), logprobs: Vec::new() };
        let reply = Completed {
            steps: steps.iter().map(step).collect(),
            generated_tokens: Some(4),
            all_tokens: all.map(|all| all.iter().copied().map(Token::Id).collect()),
            ..Completed::default()
        };
        Vec::from_iter(reply.tokens(asked).iter().map(|(_, step)| step.is_some()))
    };
    assert_eq!(shown(Some(&[1, 2, 3, 4]), &[1, 3, 4], 4), [true, false, true, true]);
    assert_eq!(shown(Some(&[1, 2, 2, 4]), &[1, 2, 4], 4), [true, false, false, true]);
    assert_eq!((shown(None, &[1, 3, 4], 4).len(), shown(None, &[1, 3, 4], 8).len()), (0, 3));
}
