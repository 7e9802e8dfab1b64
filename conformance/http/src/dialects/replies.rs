//! A reply in each dialect, whole or streamed. Whatever is missing from it is an error.

use samebits_protocol::completion::{
    Completed, Completion, Prompt, Step, TOKENS_IN_A_CHARACTER, Token,
};
use samebits_protocol::{Answer, Failure};
use serde_json::Value;

use super::Dialect;
use crate::Settings;
use crate::client::{Lines, error_message, joined, parse};

type Logprob = (Token, f64);

/// At one step. It is more than is ever asked for.
const MAX_LOGPROBS: usize = 1024;

const NO_STEPS: &str = "the reply has no log-probabilities; the server must give them";

const TOO_LONG: &str = "the reply has more tokens than were asked for";

/// Whether the server took no notice of a request's limit.
pub fn overruns(failure: &Failure) -> bool {
    matches!(failure, Failure::BrokeProtocol(why) if why == TOO_LONG)
}

/// Whether a reply was in order, but for having no step.
pub fn lacks_steps(failure: &Failure) -> bool {
    matches!(failure, Failure::BrokeProtocol(why) if why == NO_STEPS)
}

fn broken(what: impl ToString) -> Failure {
    Failure::BrokeProtocol(what.to_string())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// JSON has no NaN, so servers write null.
fn number(value: &Value) -> Option<f64> {
    if value.is_null() { Some(f64::NAN) } else { value.as_f64() }
}

fn id(value: &Value) -> Option<Token> {
    Some(Token::Id(value.as_u64()?.try_into().ok()?))
}

fn step(
    chosen: Logprob,
    top: impl Iterator<Item = Option<Logprob>>,
    needs_top: bool,
) -> Option<Step> {
    let mut logprobs = top.collect::<Option<Vec<_>>>()?;
    if logprobs.is_empty() && needs_top {
        return None;
    }
    let token = chosen.0.clone();
    // Where the server gives the chosen token two values, both are kept.
    if !logprobs.contains(&chosen) {
        logprobs.push(chosen);
    }
    logprobs.sort_by(|a, b| b.1.total_cmp(&a.1));
    logprobs.truncate(MAX_LOGPROBS);
    Some(Step { token, logprobs })
}

/// llama-server's and Ollama's form, and that of OpenAI's chats.
fn steps_as_objects(entries: &Value, needs_top: bool) -> Option<Vec<Step>> {
    let one = |entry: &Value| {
        let token = id(&entry["id"]).or_else(|| Some(Token::named(entry["token"].as_str()?)))?;
        Some((token, number(entry.get("logprob")?)?))
    };
    list(entries)
        .iter()
        .map(|it| step(one(it)?, list(&it["top_logprobs"]).iter().map(one), needs_top))
        .collect()
}

/// mlx-lm names any one of the top tokens as the chosen one. Its greedy choice is the best of them,
/// and of equals the first.
fn with_greedy_token(mut step: Step) -> Step {
    let id = |token: &Token| if let Token::Id(id) = token { Some(*id) } else { None };
    step.logprobs.sort_by(|a, b| b.1.total_cmp(&a.1).then(id(&a.0).cmp(&id(&b.0))));
    step.token = step.logprobs.first().map_or(step.token, |best| best.0.clone());
    step
}

/// The form of OpenAI's completions.
fn steps_as_columns(logprobs: &Value, needs_top: bool) -> Option<Vec<Step>> {
    let one = |(index, token): (usize, &Value)| {
        let chosen =
            (Token::named(token.as_str()?), number(logprobs["token_logprobs"].get(index)?)?);
        let top = logprobs["top_logprobs"][index].as_object().into_iter().flatten();
        step(
            chosen,
            top.map(|(name, logprob)| Some((Token::named(name), number(logprob)?))),
            needs_top,
        )
    };
    list(&logprobs["tokens"]).iter().enumerate().map(one).collect()
}

/// SGLang's form.
fn steps_as_triples(about: &Value, needs_top: bool) -> Option<Vec<Step>> {
    let one = |triple: &Value| Some((id(&triple[1])?, number(&triple[0])?));
    let top = |index: usize| list(&about["output_top_logprobs"][index]).iter().map(one);
    let chosen = list(&about["output_token_logprobs"]).iter().enumerate();
    chosen.map(|(index, chosen)| step(one(chosen)?, top(index), needs_top)).collect()
}

/// What one message says, besides its steps.
struct Parts<'a> {
    text: &'a Value,
    reasoning: &'a Value,
    is_last: bool,
    why_ended: &'a Value,
    /// The tokens that were generated, in the prompt, and taken from the cache.
    counts: [&'a Value; 3],
}

fn hide_key(reply: &mut Completed, settings: &Settings) {
    let Some(key) = &settings.key else { return };
    let names = reply
        .steps
        .iter_mut()
        .flat_map(|step| step.logprobs.iter_mut().map(|it| &mut it.0).chain([&mut step.token]));
    let texts =
        names.filter_map(|name| if let Token::Text(text) = name { Some(text) } else { None });
    for text in texts.chain([&mut reply.text, &mut reply.reasoning]) {
        *text = key.hidden_if_distinctive(text);
    }
}

impl Dialect {
    /// The JSON in one line of a stream, if it has any.
    pub fn payload(self, line: &str) -> Option<&str> {
        let data = if self == Dialect::Ollama { line } else { line.strip_prefix("data:")? };
        Some(data.trim()).filter(|data| !matches!(*data, "" | "[DONE]"))
    }

    /// Fills in `reply`. After an error it still has the counts that the server gave.
    pub fn read(
        self,
        lines: &Lines,
        request: &Completion,
        settings: &Settings,
        reply: &mut Completed,
    ) -> Answer<()> {
        let (streams, mut has_ended, whole) = (request.streams, false, joined(lines));
        let messages: Vec<_> = match streams {
            true => lines.iter().filter_map(|(at, line)| Some((at, self.payload(line)?))).collect(),
            false => lines.last().map(|(at, _)| (at, &*whole)).into_iter().collect(),
        };
        let progress = |reply: &Completed| match request.top_logprobs {
            0 => reply.text.len() + reply.reasoning.len(),
            _ => reply.steps.len(),
        };
        for (&at, text) in messages {
            let message = parse(text).map_err(broken)?;
            if !message["error"].is_null() {
                let said = error_message(&message, settings).unwrap_or_default();
                return Err(Failure::Error(format!("the reply is an error: {said}")));
            }
            let before = progress(reply);
            has_ended |= self.add(&message, request, reply).ok_or_else(|| {
                broken("a token in the reply lacks its name, its log-probability or the top ones")
            })?;
            reply.arrivals.extend((progress(reply) > before).then_some(at));
            let made = reply.steps.len().max(reply.generated_tokens.unwrap_or(0));
            if made > request.tokens + TOKENS_IN_A_CHARACTER {
                return Err(broken(TOO_LONG));
            }
        }
        hide_key(reply, settings);
        let is_silent = reply.text.is_empty() && reply.reasoning.is_empty();
        // Some servers show only the token that completes a character.
        match (reply.steps.len(), reply.generated_tokens.unwrap_or(0)) {
            (0, _) if is_silent && request.may_be_empty && has_ended => Ok(()),
            (0, _) if is_silent && request.top_logprobs == 0 => {
                Err(broken("the reply has no text"))
            }
            (0, _) if request.top_logprobs > 0 => Err(broken(NO_STEPS)),
            (given @ 1.., made) if given < made / TOKENS_IN_A_CHARACTER => Err(broken(format!(
                "the reply has log-probabilities for {given} of its {made} tokens"
            ))),
            _ if streams && !has_ended => Err(broken("the stream ends before its last message")),
            _ => Ok(()),
        }
    }

    /// The dialect in whose form this one answers a request. Chats are nearly always in OpenAI's.
    fn form_of_reply(self, request: &Completion) -> Dialect {
        match (self, &request.prompt) {
            (Dialect::LlamaServer | Dialect::Sglang, Prompt::Chat(_)) => Dialect::OpenAi,
            _ => self,
        }
    }

    fn steps(self, message: &Value, needs_top: bool) -> Option<Vec<Step>> {
        let logprobs = &message["choices"][0]["logprobs"];
        let steps = match self {
            Dialect::LlamaServer => {
                steps_as_objects(&message["completion_probabilities"], needs_top)
            }
            Dialect::Ollama => steps_as_objects(&message["logprobs"], needs_top),
            Dialect::Sglang => steps_as_triples(&message["meta_info"], needs_top),
            _ if logprobs["content"].is_array() => {
                steps_as_objects(&logprobs["content"], needs_top)
            }
            _ => steps_as_columns(logprobs, needs_top),
        }?;
        Some(match self {
            Dialect::MlxLm => steps.into_iter().map(with_greedy_token).collect(),
            _ => steps,
        })
    }

    fn parts(self, message: &Value) -> Parts<'_> {
        let (choice, usage, about) =
            (&message["choices"][0], &message["usage"], &message["meta_info"]);
        match self {
            Dialect::LlamaServer => Parts {
                text: &message["content"],
                reasoning: &Value::Null,
                is_last: message["stop"] == true,
                why_ended: &message["stop_type"],
                counts: [
                    &message["tokens_predicted"],
                    &message["tokens_evaluated"],
                    &message["timings"]["cache_n"],
                ],
            },
            Dialect::Ollama => Parts {
                text: message.get("response").unwrap_or(&message["message"]["content"]),
                reasoning: message.get("thinking").unwrap_or(&message["message"]["thinking"]),
                is_last: message["done"] == true,
                why_ended: &message["done_reason"],
                counts: [&message["eval_count"], &message["prompt_eval_count"], &Value::Null],
            },
            Dialect::Sglang => Parts {
                text: &message["text"],
                reasoning: &Value::Null,
                is_last: !about["finish_reason"].is_null(),
                why_ended: &about["finish_reason"]["type"],
                counts: [
                    &about["completion_tokens"],
                    &about["prompt_tokens"],
                    &about["cached_tokens"],
                ],
            },
            Dialect::OpenAi | Dialect::OpenAiChat | Dialect::Vllm | Dialect::MlxLm => {
                let said =
                    choice.get("delta").filter(|it| it.is_object()).unwrap_or(&choice["message"]);
                let reasoning = said.get("reasoning_content").filter(|it| it.is_string());
                Parts {
                    text: said.get("content").unwrap_or(&choice["text"]),
                    reasoning: reasoning.unwrap_or(&said["reasoning"]),
                    is_last: !choice["finish_reason"].is_null(),
                    why_ended: &choice["finish_reason"],
                    counts: [
                        &usage["completion_tokens"],
                        &usage["prompt_tokens"],
                        &usage["prompt_tokens_details"]["cached_tokens"],
                    ],
                }
            }
        }
    }

    /// Adds one message to `reply`, and says whether it ends the generation.
    fn add(self, message: &Value, request: &Completion, reply: &mut Completed) -> Option<bool> {
        let form = self.form_of_reply(request);
        let Parts { text, reasoning, is_last, why_ended, counts } = form.parts(message);
        let fields =
            [&mut reply.generated_tokens, &mut reply.prompt_tokens, &mut reply.cached_tokens];
        for (field, count) in fields.into_iter().zip(counts) {
            *field = count.as_u64().map(|count| count as usize).or(*field);
        }
        // A gateway that does not count writes zeros.
        if reply.prompt_tokens == Some(0) && reply.generated_tokens == Some(0) {
            (reply.prompt_tokens, reply.generated_tokens) = (None, None);
        }
        let mut steps = match request.top_logprobs {
            0 => Vec::new(),
            top => form.steps(message, top > 1)?,
        };
        // In a stream, the ids have the same gaps as the steps.
        if form == Dialect::LlamaServer && is_last {
            let ids = list(&message["tokens"]).iter().map(id).collect::<Option<Vec<_>>>();
            reply.all_tokens = ids.filter(|ids| Some(ids.len()) == reply.generated_tokens);
        }
        // Unless it was started with a flag, SGLang repeats all earlier tokens in each message.
        let shown = steps.len().max(list(&message["output_ids"]).len());
        if form == Dialect::Sglang && reply.generated_tokens == Some(shown) {
            reply.steps.clear();
            reply.text.clear();
        }
        reply.steps.append(&mut steps);
        reply.text.extend(text.as_str());
        reply.reasoning.extend(reasoning.as_str());
        match why_ended.as_str() {
            Some("stop" | "eos" | "word") => reply.has_stopped = Some(true),
            Some("length" | "limit") => reply.has_stopped = Some(false),
            _ => {}
        }
        Some(is_last)
    }
}
