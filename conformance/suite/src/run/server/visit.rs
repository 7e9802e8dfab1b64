//! What the trials of a server share: asking it, and the ways in which a trial ends.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use samebits_protocol::completion::{Completed, Completion, Prompt, Step, TOKENS_IN_A_CHARACTER};

use crate::Outcome;
use crate::report::ServerFinding;
use crate::run::prompts::{Prompts, as_chat};
use crate::run::served::{Misfit, OTHER_MODEL, Served};
use crate::run::session::{Session, Stop};

/// In a usual request.
pub const REPLY_TOKENS: usize = 16;
/// Without log-probabilities, a difference shows only once it changes a token.
pub const TEXT_REPLY_TOKENS: usize = 64;
pub const PROMPT_TOKENS: usize = 24;
/// The most that OpenAI's API, vLLM and Ollama give.
const TOP_LOGPROBS: usize = 20;
/// Servers keep up to this many positions of a context for themselves.
const RESERVED_POSITIONS: usize = 8;
/// Room for a usual request, and those positions.
const LEAST_CONTEXT: usize = 64;

/// Two replies that should be the same, and are not.
pub struct Difference {
    pub example: String,
    pub finding: ServerFinding,
    /// The plain request, with its reply before the trial.
    pub control: Option<(Completion, Completed)>,
}

impl Difference {
    pub fn new(trigger: &str, example: impl ToString) -> Difference {
        let finding = ServerFinding { trigger: Some(trigger.into()), ..ServerFinding::default() };
        Difference { example: example.to_string(), finding, control: None }
    }

    pub fn against(self, request: &Completion, reply: &Completed) -> Difference {
        Difference { control: Some((request.clone(), reply.clone())), ..self }
    }
}

/// Why a trial did not pass.
pub enum Halt {
    Differs(Box<Difference>),
    Stop(Stop),
}

impl From<Difference> for Halt {
    fn from(difference: Difference) -> Halt {
        Halt::Differs(Box::new(difference))
    }
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Halt {
        Halt::Stop(stop)
    }
}

pub fn unsupported(why: &str) -> Halt {
    Stop::new(Outcome::Unsupported, why).into()
}

impl From<Misfit> for Halt {
    fn from(misfit: Misfit) -> Halt {
        match misfit {
            Misfit::OtherModel(example) => Difference::new(OTHER_MODEL, example).into(),
            Misfit::NoTokenizer => unsupported("--model has no tokenizer that reads words"),
        }
    }
}

pub struct Visit<'s, 'a> {
    pub session: &'s mut Session<'a>,
    pub prompts: Prompts,
}

fn ask_all(session: &mut Session, requests: &[Completion]) -> Result<Vec<Completed>, Stop> {
    if session.options.cancel.load(Relaxed) {
        return Err(Stop::not_run("the run was interrupted"));
    }
    session.allow(0);
    let only_chats = session.hello.server.as_ref().is_some_and(|server| server.only_chats);
    let sendable = |request: &Completion| match &request.prompt {
        Prompt::Text(text) if only_chats => Completion { prompt: as_chat(text), ..request.clone() },
        _ => request.clone(),
    };
    let replies = session.decoder.complete(&Vec::from_iter(requests.iter().map(sendable)))?;
    replies.iter().find_map(trace_of_nan).map_or(Ok(replies), |why| Err(Stop::fail(why)))
}

/// JSON has no NaN. Most servers write null for it, and Ollama writes 0.
fn trace_of_nan(reply: &Completed) -> Option<String> {
    reply.steps.iter().find_map(|Step { logprobs, .. }| {
        let null = logprobs.iter().find(|(_, logprob)| logprob.is_nan());
        let zeros = logprobs.iter().filter(|(_, logprob)| *logprob == 0.0).count();
        let null = null.map(|(token, _)| format!("the log-probability of {token} is null"));
        null.or((zeros > 1).then(|| {
            format!("{zeros} log-probabilities of one step are 0, which may stand for NaN")
        }))
    })
}

impl<'s, 'a> Visit<'s, 'a> {
    /// The first visit warms the server up, and learns how to prompt it.
    pub fn begin(session: &'s mut Session<'a>) -> Result<Self, Stop> {
        let Some(server) = session.hello.server.clone() else {
            return Err(session.does_not_declare("that it is a server".into()));
        };
        if let Some(context @ ..LEAST_CONTEXT) = server.context {
            let why =
                format!("the server's context is {context}, and the cases need {LEAST_CONTEXT}");
            return Err(Stop::not_run(why));
        }
        let prompts = match session.server.prompts.take() {
            Some(known) => known,
            None => {
                let mut first = Completion::cold(Prompts::first(&server), 24, 2);
                first.ignores_end = true;
                let mut prompts = Prompts::new(server, &ask_all(session, &[first])?[0]);
                if prompts.server.only_chats {
                    let longer = Completion::cold(Prompts::second(), TOKENS_IN_A_CHARACTER, 0);
                    prompts.allow_for_template(&ask_all(session, &[longer])?[0]);
                }
                prompts
            }
        };
        Ok(Visit { prompts: session.server.prompts.insert(prompts).clone(), session })
    }

    /// The model that the server is said to have.
    pub fn served(&mut self, model: &str) -> Result<Arc<Served<'a>>, Stop> {
        let kept = self.session.server.served.take();
        let served =
            kept.map_or_else(|| Served::open(self.session.suite, model).map(Arc::new), Ok)?;
        Ok(self.session.server.served.insert(served).clone())
    }

    /// The most tokens, up to `wanted`, that fit in the context beside `others`.
    pub fn fitting(&self, wanted: usize, others: usize) -> usize {
        let context = self.prompts.server.context.unwrap_or(usize::MAX);
        wanted
            .min(context.saturating_sub(others + self.prompts.added_tokens + RESERVED_POSITIONS))
            .max(1)
    }

    pub fn has_only_texts(&self) -> bool {
        self.prompts.server.top_logprobs == 0
    }

    /// In a usual request.
    pub fn reply_tokens(&self) -> usize {
        match self.has_only_texts() {
            true => self.fitting(TEXT_REPLY_TOKENS, 2 * PROMPT_TOKENS).max(REPLY_TOKENS),
            false => REPLY_TOKENS,
        }
    }

    pub fn request(&self, prompt: Prompt) -> Completion {
        let top = TOP_LOGPROBS.min(self.prompts.server.top_logprobs);
        Completion { ignores_end: true, ..Completion::cold(prompt, self.reply_tokens(), top) }
    }

    /// One whose reply is held to a model. To ignore the end of text, some servers forbid that token.
    pub fn natural_request(&self, prompt: Prompt, tokens: usize) -> Completion {
        Completion { tokens, ignores_end: false, may_be_empty: true, ..self.request(prompt) }
    }

    pub fn usual_request(&self, kind: usize) -> Completion {
        self.request(self.prompts.natural(kind, PROMPT_TOKENS - 3 * (kind % 4)))
    }

    /// A request that the cache cannot have. Without a salt, that takes a prompt that nobody has sent.
    pub fn unseen_request(&self, prompt: &Prompt) -> Completion {
        let mut prompt = prompt.clone();
        match (&mut prompt, Completion::new_salt()) {
            _ if self.prompts.server.can_be_cold => {}
            // A text becomes a chat only as it is sent.
            (Prompt::Chat(_), _) => {}
            (Prompt::Text(text), salt) => {
                text.insert_str(0, &format!("{}. ", salt % 1_000_000_000))
            }
            (Prompt::Ids(ids), salt) => {
                (0..).zip(ids).take(12).for_each(|(at, id)| *id = (salt >> (3 * at)) as u32 % 8)
            }
        }
        self.request(prompt)
    }

    /// Sends it with its own salt.
    pub fn ask_as_it_is(&mut self, request: &Completion) -> Result<Completed, Stop> {
        Ok(ask_all(self.session, std::slice::from_ref(request))?.remove(0))
    }

    /// Sends these at once, each as if the server had never seen it, where the server allows that.
    pub fn ask_together(&mut self, requests: &[Completion]) -> Result<Vec<Completed>, Stop> {
        let anew =
            |request: &Completion| Completion { salt: Completion::new_salt(), ..request.clone() };
        ask_all(self.session, &Vec::from_iter(requests.iter().map(anew)))
    }

    pub fn ask(&mut self, request: &Completion) -> Result<Completed, Stop> {
        Ok(self.ask_together(std::slice::from_ref(request))?.remove(0))
    }

    /// The replies that a lone request may get. Where we cannot keep out of the cache, there is one
    /// from before it has the prompt, and one from after. The last is the one that will repeat.
    pub fn lone_replies(&mut self, request: &Completion) -> Result<Vec<Completed>, Stop> {
        (0..if self.prompts.server.can_be_cold { 1 } else { 2 })
            .map(|_| self.ask(request))
            .collect()
    }

    /// That last one.
    pub fn lone_reply(&mut self, request: &Completion) -> Result<Completed, Stop> {
        Ok(self.lone_replies(request)?.pop().unwrap_or_default())
    }
}
