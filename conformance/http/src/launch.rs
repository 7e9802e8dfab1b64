//! A server that we start on each model, as a decoder.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use samebits_checkpoint::is_gguf;
use samebits_process::Log;
use samebits_protocol::completion::{Step, Token};
use samebits_protocol::{
    Answer, Capability, Decoder, Failure, Forward, Generate, Hello, ModelFormat, Place, Record,
    Stage,
};

use crate::client::Client;
use crate::connection::Connection;
use crate::endpoint::Endpoint;
use crate::loaded::Loaded;
use crate::{Dialect, Running, ServerCommand, Settings, last_words, numbered, ollama, widened};

/// The reason why a server did not start may lie behind a long backtrace.
const SEARCHED_LOG_BYTES: usize = 1 << 16;
const REPORTED_LOG_BYTES: usize = 2048;

/// Whenever a request names another model, it is started again or, if it is Ollama, given that.
pub struct Launched {
    command: ServerCommand,
    settings: Settings,
    plain_model: PathBuf,
    timeout: Duration,
    /// What it took in the greeting.
    agreed: Option<Endpoint>,
    log: Log,
    /// What has been taken from it, but not yet reported.
    read_log: String,
    loaded: Option<Loaded>,
    /// The models on which it would not start, with its last words.
    declined: HashMap<PathBuf, Failure>,
}

impl Launched {
    /// `plain_model` is a folder that any server can load. It is started on that to see what it is.
    pub fn new(command: ServerCommand, settings: Settings, plain_model: PathBuf) -> Launched {
        let (agreed, read_log, loaded, declined) = Default::default();
        let log = Log::keeping(SEARCHED_LOG_BYTES);
        let timeout = crate::TIMEOUT;
        Launched {
            command,
            settings,
            plain_model,
            timeout,
            agreed,
            log,
            read_log,
            loaded,
            declined,
        }
    }

    /// `idle` is a server that is to be given the model, if there is one already.
    fn start(&self, model: &Path, idle: Option<Running>) -> Answer<Loaded> {
        let copy = match self.settings.keeps_gguf && is_gguf(model) {
            true => numbered::copy_as_it_is(model),
            false => numbered::copy(model, self.command.takes_gguf()),
        };
        let copy = copy.and_then(|copy| {
            let is_mlx_lm = self.settings.dialect == Some(Dialect::MlxLm);
            is_mlx_lm.then(|| widened::rewrite(copy.0.path())).transpose().map(|_| copy)
        });
        let (files, vocab) = copy.map_err(|why| {
            Failure::Unavailable(format!("cannot copy the model for the server: {why}"))
        })?;
        let gguf = files.path().join(numbered::GGUF_FILE);
        let start =
            || self.command.start((&gguf, files.path()), &self.settings, self.timeout, &self.log);
        let server = idle.map_or_else(start, Ok)?;
        let mut client = Client::new(server.url.clone(), &self.settings, self.timeout, usize::MAX);
        if !self.command.names_model() {
            ollama::import(&client, &gguf)?;
            client.settings.model_name = Some(ollama::MODEL.into());
        }
        let mut connection = Connection::open(client)?;
        connection.plain = self.agreed.clone().unwrap_or(connection.plain);
        let mut loaded = Loaded { model: model.into(), vocab, connection, server, _files: files };
        loaded.wake()?;
        Ok(loaded)
    }

    /// The last model's server, if it can take another. Any other is stopped, since two may not fit
    /// in the memory.
    fn vacate(&mut self) -> Option<Running> {
        let last = self.loaded.take().filter(|_| !self.command.names_model())?;
        ollama::remove(&last.connection.client).ok().map(|()| last.server)
    }

    fn load(&mut self, model: &Path) -> Answer<&mut Loaded> {
        if let Some(failure) = self.declined.get(model) {
            return Err(failure.clone());
        }
        let loaded = self.loaded.take_if(|loaded| loaded.model == model).map(Ok);
        let loaded = loaded.unwrap_or_else(|| {
            let idle = self.vacate();
            // What it said of another model does not explain this one.
            self.whole_log();
            self.start(model, idle)
        });
        let mut loaded = match loaded {
            Err(ended @ (Failure::Crashed(_) | Failure::Unsupported(_))) => {
                let declined = last_words::explain(&ended, &self.whole_log());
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
        let top = self.agreed.as_ref().map_or(0, |agreed| agreed.top_logprobs);
        let steps = self.load(model)?.ask(ids, tokens, top, salt);
        if let Err(Failure::Error(_)) = steps {
            self.read_log = self.whole_log();
            if let Some(refusal) = last_words::late_refusal(&self.read_log) {
                self.loaded = None;
                return Err(self.declined.entry(model.into()).or_insert(refusal).clone());
            }
        } else if let Err(Failure::Crashed(_) | Failure::TimedOut(_)) = steps {
            self.loaded = None;
            // `Loaded` makes this rare, and a new server has nothing in its cache.
            self.read_log = self.whole_log();
            if self.read_log.contains(last_words::WHOLE_PROMPT_CACHED) {
                return self.load(model)?.ask(ids, tokens, top, salt);
            }
        }
        steps
    }

    fn whole_log(&mut self) -> String {
        self.settings.without_key(&(std::mem::take(&mut self.read_log) + &self.log.take()))
    }

    fn greet(&mut self) -> Answer<Hello> {
        let mut loaded = self.start(&self.plain_model, None)?;
        loaded.try_out()?;
        let server = &loaded.connection;
        // The servers for the other models are not tried out.
        self.agreed = Some(server.plain.clone());
        self.settings.dialect = Some(server.identity.dialect);
        let mut hello = server.hello(&server.identity.program);
        let takes_gguf = self.command.takes_gguf();
        hello.capabilities = Vec::from_iter(
            Capability::ALL.iter().copied().filter(|it| can_be_asked(*it, takes_gguf)),
        );
        hello.model_format = if takes_gguf { ModelFormat::Gguf } else { ModelFormat::Stored };
        hello.kv_cache = Some(true);
        hello.server.iter_mut().for_each(|abilities| abilities.context = None);
        self.loaded = Some(loaded).filter(|_| !self.command.names_model());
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

fn id_of(token: &Token, vocab: usize) -> Answer<u32> {
    numbered::id_of(token).filter(|&id| (id as usize) < vocab).ok_or_else(|| {
        Failure::BrokeProtocol(format!("the reply names {token}, which is no token of the model"))
    })
}

impl Decoder for Launched {
    /// A server that does not get this far has not been checked, whatever the reason.
    fn hello(&mut self) -> Answer<Hello> {
        self.greet().map_err(|failure| {
            self.read_log = self.whole_log();
            // The reason may lie far above the end of the log.
            let failure = match failure {
                Failure::Crashed(_) | Failure::Unsupported(_) => {
                    last_words::explain(&failure, &self.read_log)
                }
                other => other,
            };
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
