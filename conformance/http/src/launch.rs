//! A server that we start on each model, as a decoder.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use samebits_files::Scratch;
use samebits_process::Log;
use samebits_protocol::completion::{Completion, Prompt, Step, Token};
use samebits_protocol::{
    Answer, Capability, Decoder, Failure, Forward, Generate, Hello, ModelFormat, Place, Record,
    Stage,
};

use crate::client::Client;
use crate::connection::Connection;
use crate::{Running, ServerCommand, Settings, numbered};

/// Servers keep up to this many positions of a context for themselves.
const RESERVED_POSITIONS: usize = 8;
/// The reason why a server did not start may lie behind a long backtrace.
const SEARCHED_LOG_BYTES: usize = 1 << 16;
const REPORTED_LOG_BYTES: usize = 2048;

/// A server with one of our models. The fields are dropped in this order.
struct Loaded {
    model: PathBuf,
    vocab: usize,
    connection: Connection,
    server: Running,
    _files: Scratch,
}

/// It is started again whenever a request names another model.
pub struct Launched {
    command: ServerCommand,
    settings: Settings,
    plain_model: PathBuf,
    timeout: Duration,
    /// As many as it gave in the greeting.
    top_logprobs: usize,
    log: Log,
    loaded: Option<Loaded>,
    /// The models on which it would not start, with its last words.
    declined: HashMap<PathBuf, Failure>,
}

impl Launched {
    /// `plain_model` is a folder that any server can load. It is started on that to see what it is.
    pub fn new(command: ServerCommand, settings: Settings, plain_model: PathBuf) -> Launched {
        let (top_logprobs, loaded, declined) = Default::default();
        let log = Log::keeping(SEARCHED_LOG_BYTES);
        let timeout = crate::TIMEOUT;
        Launched { command, settings, plain_model, timeout, top_logprobs, log, loaded, declined }
    }

    fn start(&self, model: &Path) -> Answer<Loaded> {
        let (files, vocab) = numbered::copy(model, self.command.has("{gguf}")).map_err(|why| {
            Failure::Unavailable(format!("cannot copy the model for the server: {why}"))
        })?;
        let places = (&*files.path().join(numbered::GGUF_FILE), files.path());
        let server = self.command.start(places, &self.settings, self.timeout, &self.log)?;
        let client = Client::new(server.url.clone(), &self.settings, self.timeout, usize::MAX);
        let connection = Connection::open(client)?;
        Ok(Loaded { model: model.into(), vocab, connection, server, _files: files })
    }

    fn load(&mut self, model: &Path) -> Answer<&mut Loaded> {
        if let Some(failure) = self.declined.get(model) {
            return Err(failure.clone());
        }
        // The old server goes first, since two may not fit in the memory.
        let kept = self.loaded.take().filter(|loaded| loaded.model == model);
        let mut loaded = match kept.map_or_else(|| self.start(model), Ok) {
            Err(ended @ (Failure::Crashed(_) | Failure::Unsupported(_))) => {
                let log = self.whole_log();
                let is_telling = |line: &&str| {
                    ["error", "assert"].iter().any(|it| line.to_lowercase().contains(it))
                };
                let words = log.lines().find(is_telling).or(log.lines().last()).unwrap_or_default();
                let has_crashed = matches!(ended, Failure::Crashed(_)) || ends_in_python_bug(&log);
                let failure = if has_crashed { Failure::Crashed } else { Failure::Unsupported };
                let declined = failure(format!("{ended}: {words}"));
                return Err(self.declined.entry(model.into()).or_insert(declined).clone());
            }
            started => started?,
        };
        loaded.connection.client.timeout = self.timeout;
        Ok(self.loaded.insert(loaded))
    }

    /// The steps after `ids`. A request after the first of its `salt` may use the server's cache.
    fn ask(
        &mut self,
        model: &Path,
        ids: &[u32],
        tokens: usize,
        salt: &mut Option<u64>,
    ) -> Answer<Vec<Step>> {
        let top = self.top_logprobs;
        let Loaded { vocab, connection, server, .. } = self.load(model)?;
        let mut request = Completion::cold(Prompt::Ids(ids.into()), tokens, top.min(*vocab));
        (request.is_warm, request.salt) = (salt.is_some(), *salt.get_or_insert(request.salt));
        let context = connection.identity.abilities.context.unwrap_or(usize::MAX);
        let failure = match connection.ask(&request) {
            Ok(reply) => return Ok(reply.steps),
            Err(Failure::Refused(_)) if ids.len() + tokens + RESERVED_POSITIONS > context => {
                return Err(Failure::Unsupported("the case fills the server's context".into()));
            }
            Err(Failure::Crashed(why)) => Failure::Crashed(match server.process.exit_status() {
                Some(status) => format!("the server ended ({status})"),
                None => why,
            }),
            Err(timed_out @ Failure::TimedOut(_)) => timed_out,
            Err(other) => return Err(other),
        };
        self.loaded = None;
        Err(failure)
    }

    fn whole_log(&self) -> String {
        self.settings.without_key(&self.log.take())
    }

    fn greet(&mut self) -> Answer<Hello> {
        let mut loaded = self.start(&self.plain_model)?;
        let server = &mut loaded.connection;
        if !server.identity.abilities.takes_ids {
            let program = &server.identity.program;
            return Err(Failure::Error(format!("{program} takes no token ids; use --url")));
        }
        server.try_out(Prompt::Ids(vec![1, 2, 3]))?;
        // The servers for the other models are not tried out.
        self.top_logprobs = server.identity.abilities.top_logprobs;
        self.settings.dialect = Some(server.identity.dialect);
        let mut hello = server.hello(&server.identity.program);
        let takes_gguf = self.command.has("{gguf}");
        hello.capabilities = Vec::from_iter(
            Capability::ALL.iter().copied().filter(|it| can_be_asked(*it, takes_gguf)),
        );
        hello.model_format = if takes_gguf { ModelFormat::Gguf } else { ModelFormat::Stored };
        hello.kv_cache = Some(true);
        hello.server.iter_mut().for_each(|abilities| abilities.context = None);
        Ok(hello)
    }
}

/// Every kind of model is tried, and the server declines one by not starting on it.
fn can_be_asked(capability: Capability, takes_gguf: bool) -> bool {
    use Capability::*;
    match capability {
        Witness | Tokenize | Refusals | Sampling | Stopping | Training | Batch => false,
        InvariantRepeat | InvariantThreads | InvariantChunks | InvariantBatch => false,
        Gguf | BlockTypes => takes_gguf,
        Shards => !takes_gguf,
        _ => true,
    }
}

/// Python exits with 1 on any exception, so only its type tells a bug from a refusal.
fn ends_in_python_bug(log: &str) -> bool {
    const REFUSALS: [&str; 3] = ["ValueError", "NotImplementedError", "ValidationError"];
    let raises = |name: &&str| {
        log.lines().any(|line| line.ends_with(name) || line.contains(&format!("{name}:")))
    };
    log.contains("Traceback (most recent call last)") && !REFUSALS.iter().any(raises)
}

fn id_of(token: &Token, vocab: usize) -> Answer<u32> {
    numbered::id_of(token).filter(|&id| (id as usize) < vocab).ok_or_else(|| {
        Failure::BrokeProtocol(format!("the reply names {token}, which is no token of the model"))
    })
}

impl Decoder for Launched {
    /// A server that does not get this far has not been checked, whatever the reason.
    fn hello(&mut self) -> Answer<Hello> {
        self.greet().map_err(|failure| {
            let failure = self.settings.without_key(&failure.to_string());
            Failure::Error(format!("{failure}\n{}", self.take_log()).trim_end().into())
        })
    }

    /// Each chunk is a request, whose prompt is all the tokens so far.
    fn forward(&mut self, request: &Forward, record: &mut Record) -> Answer<()> {
        let (vocab, mut ids, mut salt) = (self.load(&request.model)?.vocab, Vec::new(), None);
        for chunk in request.chunks.iter().filter(|chunk| !chunk.is_empty()) {
            ids.extend(chunk);
            let mut logprobs = vec![f32::NEG_INFINITY; vocab];
            for (token, logprob) in &self.ask(&request.model, &ids, 1, &mut salt)?[0].logprobs {
                logprobs[id_of(token, vocab)? as usize] = *logprob as f32;
            }
            record(Place::new(ids.len() - 1, 0, Stage::Logits), &logprobs);
        }
        Ok(())
    }

    /// To ignore the end of text, some servers forbid that token. So we let it stop, and ask again.
    fn generate(&mut self, request: &Generate) -> Answer<Vec<u32>> {
        let (vocab, mut ids, mut salt) =
            (self.load(&request.model)?.vocab, request.prompt.clone(), None);
        let end = ids.len() + request.tokens;
        while ids.len() < end {
            for step in self.ask(&request.model, &ids, end - ids.len(), &mut salt)? {
                ids.push(id_of(&step.token, vocab)?);
            }
        }
        Ok(ids.split_off(request.prompt.len()))
    }

    fn set_timeout(&mut self, timeout: Duration) {
        self.timeout = timeout;
    }

    fn take_log(&mut self) -> String {
        let log = self.whole_log();
        let start =
            (log.len().saturating_sub(REPORTED_LOG_BYTES)..).find(|&at| log.is_char_boundary(at));
        log[start.unwrap_or(0)..].into()
    }
}
