//! A launched server that has one of our models, asked in token ids whatever it takes.

use std::path::PathBuf;

use samebits_files::Scratch;
use samebits_protocol::completion::{Completed, Completion, Prompt, Step};
use samebits_protocol::{Answer, Failure};

use crate::connection::Connection;
use crate::dialects::lacks_steps;
use crate::last_words::declining;
use crate::{Dialect, Running, numbered, ollama};

/// Servers keep up to this many positions of a context for themselves.
const RESERVED_POSITIONS: usize = 8;
/// Tries to draw a token that does not end the text. Each fails at most half of the time.
const DRAWS: u32 = 24;
const RANDOM_TOKENS: usize = 4;

/// The fields are dropped in this order.
pub struct Loaded {
    pub model: PathBuf,
    pub vocab: usize,
    pub connection: Connection,
    pub server: Running,
    pub _files: Scratch,
}

impl Loaded {
    fn dialect(&self) -> Dialect {
        self.connection.identity.dialect
    }

    fn loads_lazily(&self) -> bool {
        matches!(self.dialect(), Dialect::Ollama | Dialect::MlxLm)
    }

    fn prompt(&self, ids: &[u32]) -> Prompt {
        match self.connection.identity.abilities.takes_ids {
            true => Prompt::Ids(ids.into()),
            false => Prompt::Text(numbered::text_of(ids)),
        }
    }

    /// A server that answers before it has loaded its model declines that by failing a first request.
    pub fn wake(&mut self) -> Answer<()> {
        if !self.loads_lazily() {
            return Ok(());
        }
        self.ask(&[0], 1, 1, &mut None).map_err(declining)?;
        if self.dialect() == Dialect::Ollama {
            self.connection.identity.abilities.context = ollama::context(&self.connection.client);
        }
        Ok(())
    }

    /// Learns how many log-probabilities it gives, unless it has answered already.
    pub fn try_out(&mut self) -> Answer<()> {
        if self.loads_lazily() {
            return Ok(());
        }
        let agreed =
            self.connection.try_out(self.connection.plain.clone(), &self.prompt(&[1, 2, 3]))?;
        if agreed.top_logprobs < 2 {
            let why = "the server gives no log-probabilities of the top tokens; --url can do without them";
            return Err(Failure::BrokeProtocol(why.into()));
        }
        self.connection.identity.abilities.top_logprobs = agreed.top_logprobs;
        self.connection.plain = agreed;
        Ok(())
    }

    /// At most `tokens` steps after `ids`, each with its `top` tokens. A request after the first of
    /// its `salt` may use the server's cache.
    pub fn ask(
        &self,
        ids: &[u32],
        tokens: usize,
        top: usize,
        salt: &mut Option<u64>,
    ) -> Answer<Vec<Step>> {
        let mut request = Completion::cold(self.prompt(ids), tokens, top.min(self.vocab));
        (request.is_warm, request.salt) = (salt.is_some(), *salt.get_or_insert(request.salt));
        let reply = match self.dialect() {
            Dialect::Ollama => self.ask_past_end_of_text(&request),
            Dialect::MlxLm => self.ask_for_one_step(&request),
            _ => self.connection.ask(&request),
        };
        let reply = reply.map_err(|failure| self.blame(failure, ids.len() + tokens))?;
        match (&request.prompt, reply.prompt_tokens) {
            (Prompt::Text(_), Some(count)) if count != ids.len() => {
                Err(Failure::Unavailable(format!(
                    "the server made {count} tokens of a text that spells {}, so it did not run the case",
                    ids.len()
                )))
            }
            _ => Ok(reply.steps),
        }
    }

    /// Ollama leaves out a step at which it chooses the end of text. So we have it draw another token
    /// there, which shows the same log-probabilities.
    fn ask_past_end_of_text(&self, request: &Completion) -> Answer<Completed> {
        let mut reply = self.connection.ask(request);
        for seed in 1..=DRAWS {
            if !reply.as_ref().is_err_and(lacks_steps) {
                break;
            }
            let draw = Completion { tokens: 1, seed: Some(seed), ..request.clone() };
            reply = self.draw_first_step(&draw);
        }
        reply
    }

    /// mlx-lm's server dies of a prompt that is an earlier one with its whole reply, as the steps of a
    /// greedy decode are. That would hide all else, so each reply goes on with a few tokens at random.
    fn ask_for_one_step(&self, request: &Completion) -> Answer<Completed> {
        self.draw_first_step(&Completion { tokens: RANDOM_TOKENS, ..request.clone() })
    }

    /// The first step of a reply that is drawn at random, as a greedy one would have shown it.
    fn draw_first_step(&self, request: &Completion) -> Answer<Completed> {
        let mut reply = self.connection.ask_at_random(request)?;
        reply.steps.truncate(1);
        for Step { token, logprobs } in &mut reply.steps {
            logprobs.truncate(request.top_logprobs.max(1));
            *token = logprobs.first().map_or(token.clone(), |best| best.0.clone());
        }
        Ok(reply)
    }

    /// What the failure of a request for so many positions says about the server.
    fn blame(&self, failure: Failure, positions: usize) -> Failure {
        let context = self.connection.identity.abilities.context.unwrap_or(usize::MAX);
        match failure {
            Failure::Refused(_) if positions + RESERVED_POSITIONS > context => {
                Failure::Unsupported("the case fills the server's context".into())
            }
            Failure::Error(why) if ollama::has_lost_runner(&why) => Failure::Crashed(why),
            Failure::Crashed(why) => Failure::Crashed(match self.server.process.exit_status() {
                Some(status) => format!("the server ended ({status})"),
                None => why,
            }),
            other => other,
        }
    }
}
