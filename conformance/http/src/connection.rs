//! A server whose dialect is known, and that has answered a first request.

use std::sync::{Barrier, Mutex, OnceLock};
use std::thread;

use samebits_protocol::completion::{Completed, Completion, Prompt};
use samebits_protocol::{Answer, Failure, Hello};
use serde_json::Value;
use ureq::http::Method;

use crate::Dialect;
use crate::client::Client;
use crate::dialects::{Identity, USUAL_TOP, identify, lacks_steps, vllm_cache_hits};
use crate::endpoint::{Endpoint, is_turned_down};
use crate::meter::Reservation;

/// Replies are parsed one at a time, since that takes far more memory than their bytes.
static PARSING: Mutex<()> = Mutex::new(());

pub struct Connection {
    pub client: Client,
    pub identity: Identity,
    /// For prompts that are texts or ids.
    pub plain: Endpoint,
    /// It is tried out when it is first needed.
    pub chat: OnceLock<Endpoint>,
}

impl Connection {
    pub fn open(client: Client) -> Answer<Connection> {
        let identity = identify(&client)?;
        let plain = Endpoint::new(identity.dialect, identity.abilities.top_logprobs);
        Ok(Connection { identity, client, plain, chat: OnceLock::new() })
    }

    /// Sends a first request, or a few, and so learns what the server takes with such a prompt.
    pub fn try_out(&self, fullest: Endpoint, prompt: &Prompt) -> Answer<Endpoint> {
        fullest.agreed(prompt, &|endpoint, request| self.ask_at(endpoint, request).map(drop))
    }

    /// Its endpoint for chats. A gateway before the server may pass only OpenAI's fields.
    pub fn try_out_chat(&self) -> Answer<&Endpoint> {
        if let Some(known) = self.chat.get() {
            return Ok(known);
        }
        let prompt = Prompt::chat(&[("user", "Count to ten.")]);
        let (dialect, top) = (self.identity.dialect, self.identity.abilities.top_logprobs);
        let own = Endpoint::new(dialect, if dialect == Dialect::MlxLm { top } else { USUAL_TOP });
        let agreed = match self.try_out(own, &prompt) {
            Err(Failure::Refused(_)) if !dialect.is_plain_openai() => {
                self.try_out(Endpoint::new(Dialect::OpenAiChat, USUAL_TOP), &prompt)
            }
            result => result,
        }?;
        Ok(self.chat.get_or_init(|| agreed))
    }

    fn endpoint(&self, prompt: &Prompt) -> Answer<&Endpoint> {
        let Prompt::Chat(_) = prompt else { return Ok(&self.plain) };
        self.try_out_chat().map_err(|failure| match failure {
            _ if is_turned_down(&failure) => {
                Failure::Unsupported(format!("the server takes no chat: {failure}"))
            }
            other => other,
        })
    }

    pub fn hello(&self, name: &str) -> Hello {
        let mut hello = Hello::new(self.client.settings.without_key(name), &[]);
        (hello.precision, hello.server) =
            (self.identity.precision, Some(self.identity.abilities.clone()));
        hello
    }

    pub fn ask(&self, request: &Completion) -> Answer<Completed> {
        self.ask_at(self.endpoint(&request.prompt)?, request)
    }

    fn ask_at(&self, endpoint: &Endpoint, request: &Completion) -> Answer<Completed> {
        let paid = self.client.settings.meter.reserve(request)?;
        self.send(endpoint, (request, paid), 1, |_, _| (), &|| ())
    }

    /// The same, but it [draws any tokens](Dialect::draw_evenly).
    pub fn ask_at_random(&self, request: &Completion) -> Answer<Completed> {
        let paid = self.client.settings.meter.reserve(request)?;
        self.send(&self.plain, (request, paid), 1, Dialect::draw_evenly, &|| ())
    }

    /// `change` sees the body before it goes, and `begun` is called as the messages of a stream come.
    fn send(
        &self,
        endpoint: &Endpoint,
        (request, paid): (&Completion, Reservation),
        crowd: usize,
        change: fn(Dialect, &mut Value),
        begun: &dyn Fn(),
    ) -> Answer<Completed> {
        let (dialect, top_logprobs) =
            (endpoint.dialect, endpoint.top_logprobs.min(request.top_logprobs));
        let request = &Completion { top_logprobs, ..request.clone() };
        if request.streams && dialect == Dialect::MlxLm {
            let why = "mlx-lm's server gives no log-probabilities in a stream";
            return Err(Failure::Unsupported(why.into()));
        }
        let (path, mut body) = endpoint.write(&self.identity.model, request);
        change(dialect, &mut body);
        let body = body.to_string();
        let on_line = |line: &str| dialect.payload(line).into_iter().for_each(|_| begun());
        let mut reply = Completed::default();
        let result =
            self.client.exchange(path, (Method::POST, Some(body.as_bytes())), crowd, &on_line);
        let result = result.and_then(|lines| {
            let _turn = PARSING.lock();
            dialect.read(&lines, request, &self.client.settings, &mut reply)
        });
        // A request that was turned away costs nothing.
        if !matches!(result, Err(Failure::Refused(_) | Failure::Unavailable(_))) {
            paid.settle(&reply);
        }
        match result {
            Err(failure) if request.streams && lacks_steps(&failure) && !reply.text.is_empty() => {
                Err(Failure::Unsupported(
                    "the server gives no log-probabilities in a stream".into(),
                ))
            }
            result => result.map(|()| reply),
        }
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
        // Either all are sent, or none.
        let meter = &self.client.settings.meter;
        let paid =
            requests.iter().map(|it| Ok((self.endpoint(&it.prompt)?, it, meter.reserve(it)?)));
        let paid = paid.collect::<Answer<Vec<_>>>()?;
        let (all_ready, begun) = (Barrier::new(requests.len()), OnceLock::new());
        let ask = |(endpoint, request, paid): (_, &Completion, _)| {
            all_ready.wait();
            if request.follows_others {
                begun.wait();
            }
            let reply = self
                .send(endpoint, (request, paid), requests.len(), |_, _| (), &|| _ = begun.set(()));
            // An error must not keep the followers waiting.
            let _ = begun.set(());
            reply
        };
        thread::scope(|scope| {
            let threads = Vec::from_iter(paid.into_iter().map(|it| scope.spawn(move || ask(it))));
            let joined = threads.into_iter().map(|thread| thread.join());
            joined.map(|reply| reply.unwrap_or_else(|it| std::panic::resume_unwind(it))).collect()
        })
    }
}
