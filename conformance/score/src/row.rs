//! One logged reply, as its log has it.

use samebits_protocol::completion::Token;
use serde::Serialize;
use serde_json::{Map, Value};

/// What a reply follows.
#[derive(Clone, Debug, PartialEq)]
pub enum Prompt {
    Ids(Vec<u32>),
    /// With whether the tokenizer's special tokens go around it.
    Text(String, bool),
    /// The messages, and further variables for the template.
    Chat(Vec<Value>, Map<String, Value>),
}

impl Default for Prompt {
    fn default() -> Prompt {
        Prompt::Ids(Vec::new())
    }
}

/// A token, as a log names it.
#[derive(Clone, Debug, PartialEq)]
pub enum Name {
    Id(u32),
    Bytes(Vec<u8>),
}

impl Name {
    pub(crate) fn of_text(text: &str) -> Name {
        Name::from(&Token::named(text))
    }
}

impl From<&Token> for Name {
    fn from(token: &Token) -> Name {
        match token {
            Token::Id(id) => Name::Id(*id),
            Token::Text(text) => Name::Bytes(text.clone().into()),
        }
    }
}

/// Whose log-probabilities these are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// The engine that wrote the reply, in a log with no other.
    #[default]
    Engine,
    Rollout,
    Trainer,
}

/// One engine's log-probabilities for a reply.
#[derive(Clone, Debug)]
pub struct Logged<T = Name> {
    pub source: Source,
    /// One for each token. NaN stands for a null.
    pub logprobs: Vec<f64>,
    /// The likeliest tokens at each step, or nothing.
    pub top: Vec<Vec<(T, f64)>>,
}

/// How the tokens were chosen, as far as the log says.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub temperature: Option<f64>,
    pub top_p: Option<f64>,
    pub top_k: Option<usize>,
    pub min_p: Option<f64>,
    /// Whether a penalty, a bias or a grammar had a part in it.
    pub is_steered: bool,
    /// A server samples unless a request says otherwise.
    pub is_of_a_request: bool,
}

impl Settings {
    /// From a user's options.
    pub fn given(
        temperature: Option<f64>,
        top_p: Option<f64>,
        top_k: Option<usize>,
    ) -> Result<Settings, &'static str> {
        if temperature.is_some_and(|it| !(0.0..f64::MAX).contains(&it)) {
            return Err("the temperature must be 0 or more");
        } else if top_p.is_some_and(|it| !(0.0..=1.0).contains(&it)) {
            return Err("top-p must be from 0 to 1");
        }
        Ok(Settings { temperature, top_p, top_k, ..Settings::default() })
    }
    pub(crate) fn or(self, other: Settings) -> Settings {
        Settings {
            temperature: self.temperature.or(other.temperature),
            top_p: self.top_p.or(other.top_p),
            top_k: self.top_k.or(other.top_k),
            min_p: self.min_p.or(other.min_p),
            is_steered: self.is_steered || other.is_steered,
            is_of_a_request: self.is_of_a_request,
        }
    }

    pub(crate) fn is_greedy(&self) -> bool {
        self.temperature == Some(0.0) || self.top_k == Some(1)
    }
}

/// One reply, with all that is known of it.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub prompt: Prompt,
    /// The prompt's tokens, as the engine counted them.
    pub prompt_tokens: Option<usize>,
    /// It may be empty if there is a `text`.
    pub tokens: Vec<Name>,
    /// The reply's tokens, as the engine counted them. Some servers leave a few out of their lists.
    pub reply_tokens: Option<usize>,
    /// Whether it ran into its limit. Otherwise that count may have a stop token that the list lacks.
    pub is_cut_short: bool,
    pub text: Option<String>,
    /// In place of a `text`: pieces of it, such as an answer that has been set apart from its reasoning.
    pub parts: Vec<String>,
    /// The messages that a prompt of ids was made of.
    pub chat: Option<Prompt>,
    /// Keys that seem to hold log-probabilities, and that are not read.
    pub unread_keys: Vec<String>,
    /// Whether the tokens begin with the prompt's.
    pub echoes: bool,
    /// Which tokens the model chose, if others came from a tool. Empty stands for all.
    pub mask: Vec<bool>,
    /// None, one engine's, or a rollout engine's and a trainer's.
    pub logged: Vec<Logged>,
    pub settings: Settings,
}

impl Row {
    /// With no reply yet.
    pub fn new(prompt: Prompt) -> Row {
        Row { prompt, ..Row::default() }
    }
}
