//! Asking a server a question whose prompt we know token by token, and following its reply on our engine.
//!
//! A wrong template must not pass for a wrong stop or sampler. So a question has its own system message,
//! and is sent as a plain prompt if the server still makes other tokens of it.

use samebits_decoder::{Place, Stage};
use samebits_protocol::completion::{Completed, Completion, Message, Prompt, Token};

use super::visit::{Halt, Visit, unsupported};
use crate::Outcome;
use crate::run::observe::Script;
use crate::run::served::{Rendered, Served};
use crate::run::session::Stop;

const SYSTEM: &str = "You are a helpful assistant.";
/// A logit that leads by this much stays ahead in a quantised model. In SmolLM2-135M, Q4_0 overturned
/// leads of up to 3.04 in 327 tokens.
pub const CLEAR_LEAD: f32 = 4.0;
pub const NO_TEMPLATE: &str = "the server has only chats, and --model has no chat template";
pub const OTHER_PROMPTS: &str = "the server makes other tokens of a prompt than --model does";

/// A reply, with what our engine makes of it.
pub struct Followed {
    pub prompt: Vec<u32>,
    pub reply: Completed,
    /// As far as they can be read.
    pub tokens: Vec<u32>,
    /// Whether those are all.
    pub is_whole: bool,
    /// Before each of them, and after the last.
    pub logits: Vec<Vec<f32>>,
}

/// The best token among those that pass `test`, with its logit.
pub fn best(logits: &[f32], test: impl Fn(u32) -> bool) -> (u32, f32) {
    let all = (0..).zip(logits.iter().copied()).filter(|it| test(it.0));
    all.fold((0, f32::NEG_INFINITY), |best, it| if it.1 > best.1 { it } else { best })
}

impl Followed {
    /// Whether our engine clearly prefers another token to the one at this step.
    pub fn strays_at(&self, step: usize) -> bool {
        let logits = &self.logits[step];
        best(logits, |_| true).1 - logits[self.tokens[step] as usize] > CLEAR_LEAD
    }
}

/// The chat, if the model has a template, and the tokens that it should become.
pub fn prompt_for(served: &Served, question: &str) -> Result<(Option<Prompt>, Rendered), Halt> {
    if !served.has_chat() {
        let text = format!("{question}\n\n");
        let ids = served.require_tokenizer()?.encode(&text).map_err(Stop::not_run)?;
        return Ok((None, Rendered { text, ids }));
    }
    let chat = [("system", SYSTEM), ("user", question)];
    let chat = chat.map(|(role, text)| Message { role, content: text.into() });
    // Some templates have no system role.
    let render = |chat: &[Message]| Ok((Some(Prompt::Chat(chat.into())), served.render(chat)?));
    render(&chat).or_else(|_: String| render(&chat[1..])).map_err(|why| unsupported(&why))
}

/// Whether a prompt and its reply fit in the model's context, and in the server's.
pub fn fits(visit: &Visit, served: &Served, prompt: &Rendered, tokens: usize) -> bool {
    let needed = prompt.ids.len() + tokens;
    needed < served.context() && visit.fitting(needed, 0) + visit.prompts.added_tokens >= needed
}

/// Sends what a template made as a plain prompt. `None` if the server cannot be given those very tokens.
pub fn send_plain(
    visit: &mut Visit,
    served: &Served,
    prompt: Rendered,
    request: &Completion,
) -> Result<Option<(Rendered, Completed)>, Halt> {
    let plain = match (visit.prompts.server.only_chats, visit.prompts.server.takes_ids) {
        (true, _) => return Ok(None),
        (_, true) => Prompt::Ids(prompt.ids.clone()),
        (_, false) => Prompt::Text(prompt.text.clone()),
    };
    let reply = visit.ask(&Completion { prompt: plain, ..request.clone() })?;
    Ok(served.as_counted(&prompt.ids, &reply).map(|ids| (Rendered { ids, ..prompt }, reply)))
}

fn send(
    visit: &mut Visit,
    served: &Served,
    question: &str,
    request: &Completion,
) -> Result<Option<(Rendered, Completed)>, Halt> {
    let (chat, prompt) = prompt_for(served, question)?;
    if !fits(visit, served, &prompt, request.tokens) {
        return Err(unsupported("the context is too short for a question and its answer"));
    } else if chat.is_none() && visit.prompts.server.only_chats {
        return Err(unsupported(NO_TEMPLATE));
    }
    if let Some(chat) = chat.filter(|_| !visit.session.server.has_other_template) {
        match visit.ask(&Completion { prompt: chat, ..request.clone() }) {
            Ok(reply) if reply.prompt_tokens.is_none_or(|count| count == prompt.ids.len()) => {
                return Ok(Some((prompt, reply)));
            }
            Err(stop) if stop.outcome != Outcome::Unsupported => return Err(stop.into()),
            _ => {}
        }
    }
    let sent = send_plain(visit, served, prompt, request)?;
    visit.session.server.has_other_template |= sent.is_some();
    Ok(sent)
}

/// A reply's tokens as it names them, or else as our tokenizer cuts its text, and whether they are all.
fn tokens_of(
    served: &Served,
    prompt: &Rendered,
    reply: &Completed,
    asked: usize,
) -> Result<(Vec<u32>, bool), Halt> {
    let named: Vec<&Token> = reply.tokens(asked).into_iter().map(|it| it.0).collect();
    let ids = named.iter().map(|token| served.id(token)).collect::<Result<Vec<_>, _>>()?;
    if let Some(ids) = ids.into_iter().collect::<Option<Vec<_>>>().filter(|ids| !ids.is_empty()) {
        return Ok((ids, true));
    } else if !reply.reasoning.is_empty() {
        return Err(unsupported(
            "the server sets the model's reasoning apart, and does not name its tokens",
        ));
    }
    let text = reply.text.split('\u{FFFD}').next().unwrap_or_default();
    let tokenizer = served.require_tokenizer()?;
    let encode = |text: &str| tokenizer.encode(text).map_err(Stop::not_run);
    // Some tokenizers put a space before a text that stands alone.
    let (before, both) = (encode(&prompt.text)?, encode(&format!("{}{text}", prompt.text))?);
    let mut ids =
        both.strip_prefix(&before[..]).map_or_else(|| encode(text), |ids| Ok(ids.into()))?;
    let readable =
        ids.iter().take(2 * asked).take_while(|&&id| (id as usize) < served.vocab).count();
    let is_whole = text.len() == reply.text.len() && readable == ids.len();
    ids.truncate(readable);
    Ok((ids, is_whole))
}

/// `request` has all but the prompt. `None` if the server made other tokens of that than we do.
pub fn ask(
    visit: &mut Visit,
    served: &Served,
    question: &str,
    request: &Completion,
) -> Result<Option<Followed>, Halt> {
    let Some((prompt, reply)) = send(visit, served, question, request)? else { return Ok(None) };
    let (mut tokens, is_whole) = tokens_of(served, &prompt, &reply, request.tokens)?;
    let room = served.context().saturating_sub(prompt.ids.len());
    let is_whole = is_whole && tokens.len() <= room;
    tokens.truncate(room);
    let script = Script::of(served.model, vec![[&prompt.ids[..], &tokens].concat()]);
    let script = script.ok_or_else(|| Stop::not_run("--model cannot be run"))?;
    let mut logits = Vec::new();
    let keep = &mut |place: Place, values: &[f32]| {
        logits.extend((place.position() + 1 >= prompt.ids.len()).then(|| values.to_vec()));
    };
    script.forward(&mut *visit.session.local, &[Stage::Logits], keep).map_err(Stop::not_run)?;
    Ok(Some(Followed { prompt: prompt.ids, reply, tokens, is_whole, logits }))
}

/// The request for [`ask`]. Log-probabilities are asked for only to have the tokens named.
pub fn request(visit: &Visit, tokens: usize) -> Completion {
    Completion { top_logprobs: 2, ..visit.natural_request(Prompt::Ids(Vec::new()), tokens) }
}
