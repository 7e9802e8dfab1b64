//! A reply in each dialect, whole or streamed. Whatever is missing from it is an error.

use samebits_protocol::completion::{Completed, Completion, Step, TOKENS_IN_A_CHARACTER, Token};
use samebits_protocol::{Answer, Failure};
use serde_json::Value;

use super::Dialect;
use crate::Settings;
use crate::client::{Lines, error_message, joined, parse};

type Logprob = (Token, f64);

/// At one step. It is more than is ever asked for.
const MAX_LOGPROBS: usize = 1024;

const NO_STEPS: &str = "the reply has no log-probabilities; the server must give them";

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

fn named(text: &str) -> Token {
    let id = text.strip_prefix("token_id:").and_then(|id| id.parse().ok());
    id.map_or_else(|| Token::Text(text.into()), Token::Id)
}

fn step(chosen: Logprob, top: impl Iterator<Item = Option<Logprob>>) -> Option<Step> {
    let mut logprobs = top.collect::<Option<Vec<_>>>().filter(|top| !top.is_empty())?;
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
fn steps_as_objects(entries: &Value) -> Option<Vec<Step>> {
    let one = |entry: &Value| {
        let token = id(&entry["id"]).or_else(|| Some(named(entry["token"].as_str()?)))?;
        Some((token, number(entry.get("logprob")?)?))
    };
    list(entries)
        .iter()
        .map(|it| step(one(it)?, list(&it["top_logprobs"]).iter().map(one)))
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
fn steps_as_columns(logprobs: &Value) -> Option<Vec<Step>> {
    let one = |(index, token): (usize, &Value)| {
        let chosen = (named(token.as_str()?), number(logprobs["token_logprobs"].get(index)?)?);
        let top = logprobs["top_logprobs"][index].as_object()?.iter();
        step(chosen, top.map(|(name, logprob)| Some((named(name), number(logprob)?))))
    };
    list(&logprobs["tokens"]).iter().enumerate().map(one).collect()
}

/// SGLang's form.
fn steps_as_triples(about: &Value) -> Option<Vec<Step>> {
    let one = |triple: &Value| Some((id(&triple[1])?, number(&triple[0])?));
    let top = |index: usize| list(&about["output_top_logprobs"][index]).iter().map(one);
    let chosen = list(&about["output_token_logprobs"]).iter().enumerate();
    chosen.map(|(index, chosen)| step(one(chosen)?, top(index))).collect()
}

impl Dialect {
    /// The JSON in one line of a stream, if it has any.
    pub fn payload(self, line: &str) -> Option<&str> {
        let data = if self == Dialect::Ollama { line } else { line.strip_prefix("data:")? };
        Some(data.trim()).filter(|data| !matches!(*data, "" | "[DONE]"))
    }

    pub fn read(
        self,
        lines: &Lines,
        request: &Completion,
        settings: &Settings,
    ) -> Answer<Completed> {
        let streams = request.streams;
        let (mut reply, mut has_ended, whole) = (Completed::default(), false, joined(lines));
        let messages: Vec<_> = match streams {
            true => lines.iter().filter_map(|(at, line)| Some((at, self.payload(line)?))).collect(),
            false => lines.last().map(|(at, _)| (at, &*whole)).into_iter().collect(),
        };
        for (&at, text) in messages {
            let message = parse(text).map_err(broken)?;
            if !message["error"].is_null() {
                let said = error_message(&message, settings).unwrap_or_default();
                return Err(Failure::Error(format!("the reply is an error: {said}")));
            }
            let before = reply.steps.len();
            has_ended |= self.add(&message, &mut reply).ok_or_else(|| {
                broken("a token in the reply lacks its name, its log-probability or the top ones")
            })?;
            reply.arrivals.extend((reply.steps.len() > before).then_some(at));
            if reply.steps.len() > request.tokens + TOKENS_IN_A_CHARACTER {
                return Err(broken(format!(
                    "the reply has more than the {} tokens that were asked for",
                    request.tokens
                )));
            }
        }
        let names = reply
            .steps
            .iter_mut()
            .flat_map(|step| step.logprobs.iter_mut().map(|it| &mut it.0).chain([&mut step.token]));
        for name in names {
            if let (Token::Text(text), Some(key)) = (name, &settings.key) {
                *text = key.hidden_if_distinctive(text);
            }
        }
        // Some servers show only the token that completes a character.
        match (reply.steps.len(), reply.generated_tokens.unwrap_or(0)) {
            (0, _) => Err(broken(NO_STEPS)),
            (given, made) if given < made / TOKENS_IN_A_CHARACTER => Err(broken(format!(
                "the reply has log-probabilities for {given} of its {made} tokens"
            ))),
            _ if streams && !has_ended => Err(broken("the stream ends before its last message")),
            _ => Ok(reply),
        }
    }

    /// Adds one message to `reply`, and says whether it ends the generation.
    fn add(self, message: &Value, reply: &mut Completed) -> Option<bool> {
        let (choice, usage, about) =
            (&message["choices"][0], &message["usage"], &message["meta_info"]);
        let (mut steps, is_last, counts) = match self {
            Dialect::LlamaServer => (
                steps_as_objects(&message["completion_probabilities"])?,
                message["stop"] == true,
                [
                    &message["tokens_predicted"],
                    &message["tokens_evaluated"],
                    &message["timings"]["cache_n"],
                ],
            ),
            Dialect::Ollama => (
                steps_as_objects(&message["logprobs"])?,
                message["done"] == true,
                [&message["eval_count"], &message["prompt_eval_count"], &Value::Null],
            ),
            Dialect::Sglang => (
                steps_as_triples(about)?,
                !about["finish_reason"].is_null(),
                [&about["completion_tokens"], &about["prompt_tokens"], &about["cached_tokens"]],
            ),
            Dialect::OpenAi | Dialect::StrictOpenAi | Dialect::Vllm | Dialect::MlxLm => (
                match choice["logprobs"].get("content") {
                    Some(entries @ Value::Array(_)) => steps_as_objects(entries)?,
                    _ => steps_as_columns(&choice["logprobs"])?,
                },
                !choice["finish_reason"].is_null(),
                [
                    &usage["completion_tokens"],
                    &usage["prompt_tokens"],
                    &usage["prompt_tokens_details"]["cached_tokens"],
                ],
            ),
        };
        let fields =
            [&mut reply.generated_tokens, &mut reply.prompt_tokens, &mut reply.cached_tokens];
        for (field, count) in fields.into_iter().zip(counts) {
            *field = count.as_u64().map(|count| count as usize).or(*field);
        }
        // In a stream, the ids have the same gaps as the steps.
        if self == Dialect::LlamaServer && is_last {
            let ids = list(&message["tokens"]).iter().map(id).collect::<Option<Vec<_>>>();
            reply.all_tokens = ids.filter(|ids| Some(ids.len()) == reply.generated_tokens);
        }
        // Unless it was started with a flag, SGLang repeats all earlier tokens in each message.
        if self == Dialect::Sglang && reply.generated_tokens == Some(steps.len()) {
            reply.steps.clear();
        }
        if self == Dialect::MlxLm {
            steps = steps.into_iter().map(with_greedy_token).collect();
        }
        reply.steps.append(&mut steps);
        Some(is_last)
    }
}
