//! A server whose dialect is known, and that has answered a first request.

use std::sync::{Barrier, Mutex, OnceLock};
use std::thread;

use samebits_protocol::completion::{Completed, Completion, Prompt, TOKENS_IN_A_CHARACTER};
use samebits_protocol::{Answer, Failure, Hello};
use serde_json::Value;
use ureq::http::Method;

use crate::Dialect;
use crate::client::Client;
use crate::dialects::{Identity, USUAL_TOP, identify, vllm_cache_hits};

/// The most that OpenAI's own completions give.
const FEWEST_TOP: usize = 5;

/// Replies are parsed one at a time, since that takes far more memory than their bytes.
static PARSING: Mutex<()> = Mutex::new(());

pub struct Connection {
    pub client: Client,
    pub identity: Identity,
}

impl Connection {
    pub fn open(client: Client) -> Answer<Connection> {
        Ok(Connection { identity: identify(&client)?, client })
    }

    /// Sends a first request, and so learns whether the server gives as many log-probabilities as its
    /// dialect allows, and whether it takes fields that OpenAI's API lacks.
    pub fn try_out(&mut self, prompt: Prompt) -> Answer<()> {
        let result = self.try_tops(&prompt);
        if self.identity.dialect != Dialect::OpenAi || !matches!(result, Err(Failure::Refused(_))) {
            return result;
        }
        self.identity.dialect = Dialect::StrictOpenAi;
        self.try_tops(&prompt).inspect_err(|_| self.identity.dialect = Dialect::OpenAi)
    }

    fn try_tops(&mut self, prompt: &Prompt) -> Answer<()> {
        let top = self.identity.abilities.top_logprobs.min(USUAL_TOP);
        let trial =
            |top| self.ask(&Completion::cold(prompt.clone(), TOKENS_IN_A_CHARACTER, top)).map(drop);
        match trial(top) {
            Err(Failure::Refused(_)) if top > FEWEST_TOP => {
                trial(FEWEST_TOP)?;
                self.identity.abilities.top_logprobs = FEWEST_TOP;
                Ok(())
            }
            result => result,
        }
    }

    pub fn hello(&self, name: &str) -> Hello {
        let mut hello = Hello::new(self.client.settings.without_key(name), &[]);
        (hello.precision, hello.server) =
            (self.identity.precision, Some(self.identity.abilities.clone()));
        hello
    }

    pub fn ask(&self, request: &Completion) -> Answer<Completed> {
        self.send(1, request, |_, _| (), &|| ())
    }

    /// The same, but it [draws any tokens](Dialect::draw_evenly).
    pub fn ask_at_random(&self, request: &Completion) -> Answer<Completed> {
        self.send(1, request, Dialect::draw_evenly, &|| ())
    }

    /// `change` sees the body before it goes, and `begun` is called as the messages of a stream come.
    fn send(
        &self,
        crowd: usize,
        request: &Completion,
        change: fn(Dialect, &mut Value),
        begun: &dyn Fn(),
    ) -> Answer<Completed> {
        let Identity { dialect, model, .. } = &self.identity;
        if request.streams && *dialect == Dialect::MlxLm {
            let why = "mlx-lm's server gives no log-probabilities in a stream";
            return Err(Failure::Unsupported(why.into()));
        }
        let (path, mut body) = dialect.write(model, request);
        change(*dialect, &mut body);
        let body = body.to_string();
        let on_line = |line: &str| dialect.payload(line).into_iter().for_each(|_| begun());
        let lines =
            self.client.exchange(path, (Method::POST, Some(body.as_bytes())), crowd, &on_line)?;
        let _turn = PARSING.lock();
        dialect.read(&lines, request, &self.client.settings)
    }

    /// The same as [`Decoder::complete`](samebits_protocol::Decoder::complete).
    pub fn ask_all(&self, requests: &[Completion]) -> Answer<Vec<Completed>> {
        if let [only] = requests {
            let counts_hits = only.is_warm && self.identity.dialect == Dialect::Vllm;
            let hits = || counts_hits.then(|| vllm_cache_hits(&self.client)).flatten();
            let (before, mut reply) = (hits(), self.ask(only)?);
            reply.cached_tokens = reply.cached_tokens.or_else(|| hits()?.checked_sub(before?));
            return Ok(vec![reply]);
        }
        let (all_ready, begun) = (Barrier::new(requests.len()), OnceLock::new());
        let ask = |request: &Completion| {
            all_ready.wait();
            if request.follows_others {
                begun.wait();
            }
            let reply = self.send(requests.len(), request, |_, _| (), &|| _ = begun.set(()));
            // An error must not keep the followers waiting.
            let _ = begun.set(());
            reply
        };
        thread::scope(|scope| {
            let threads = Vec::from_iter(requests.iter().map(|it| scope.spawn(|| ask(it))));
            let joined = threads.into_iter().map(|thread| thread.join());
            joined.map(|reply| reply.unwrap_or_else(|it| std::panic::resume_unwind(it))).collect()
        })
    }
}
