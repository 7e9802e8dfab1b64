//! A request with its response, as OpenAI's API and its imitators write them.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::Value;

use super::fields::{Read, each, entry, field, ids, logprob, prompts, settings};
use crate::{Logged, Name, Prompt, Row, Source};

/// A token, its log-probability, and the likeliest tokens there.
type Step = (Name, f64, Vec<(Name, f64)>);

/// What a choice has, over all the messages of a stream.
#[derive(Default)]
struct Choice {
    prompt: Option<Vec<u32>>,
    ids: Vec<u32>,
    steps: Vec<Step>,
    text: String,
    reasoning: String,
    /// Whether the model wrote more than the text.
    has_other_parts: bool,
    is_cut_short: bool,
}

fn steps(logprobs: &Value) -> Option<Vec<Step>> {
    if let Some(tokens) = logprobs["tokens"].as_array() {
        let step = |(at, token): (usize, &Value)| {
            let top = logprobs["top_logprobs"][at].as_object().into_iter().flatten();
            let top = top.map(|(text, value)| Some((Name::of_text(text), logprob(value)?)));
            let own = logprob(logprobs["token_logprobs"].get(at)?)?;
            Some((Name::of_text(token.as_str()?), own, top.collect::<Option<_>>()?))
        };
        return tokens.iter().enumerate().map(step).collect();
    }
    let step = |it: &Value| {
        let top = it["top_logprobs"].as_array().into_iter().flatten().map(entry);
        let (name, own) = entry(it)?;
        Some((name, own, top.collect::<Option<_>>()?))
    };
    match &logprobs.as_object()?.get("content") {
        None | Some(Value::Null) => Some(Vec::new()),
        Some(content) => each(content, step),
    }
}

impl Choice {
    fn add(&mut self, message: &Value, choice: &Value) -> Read<()> {
        let said = if choice["delta"].is_object() { &choice["delta"] } else { &choice["message"] };
        self.text += said["content"].as_str().or(choice["text"].as_str()).unwrap_or_default();
        self.reasoning +=
            said["reasoning"].as_str().or(said["reasoning_content"].as_str()).unwrap_or_default();
        let is_empty =
            |it: &Value| it.is_null() || it == "" || it.as_array().is_some_and(Vec::is_empty);
        self.has_other_parts |= ["reasoning", "reasoning_content", "tool_calls"]
            .iter()
            .any(|key| !is_empty(&said[key]));
        self.is_cut_short |= choice["finish_reason"] == "length";
        let prompt = ids(choice, "prompt_token_ids")?.or(ids(message, "prompt_token_ids")?);
        self.prompt = self.prompt.take().or(prompt);
        self.ids.extend(ids(choice, "token_ids")?.unwrap_or_default());
        let kind = "in the form of OpenAI's chats or completions";
        self.steps.extend(field(choice, "logprobs", kind, steps)?.unwrap_or_default());
        Ok(())
    }

    fn row(self, asked: Option<&Prompt>, request: &Value) -> Read<Row> {
        let chat =
            asked.filter(|it| self.prompt.is_some() && matches!(it, Prompt::Chat(..))).cloned();
        let prompt = self.prompt.map(Prompt::Ids).or(asked.cloned());
        let mut row = Row::new(prompt.ok_or("its `request` has no `messages` and no `prompt`")?);
        (row.settings, row.echoes) = (settings(request)?, request["echo"] == true);
        (row.settings.is_of_a_request, row.chat) = (true, chat);
        row.is_cut_short = self.is_cut_short;
        let mut logged = Logged { source: Source::Engine, logprobs: Vec::new(), top: Vec::new() };
        for (name, logprob, top) in self.steps {
            row.tokens.push(name);
            logged.logprobs.push(logprob);
            logged.top.push(top);
        }
        if !self.ids.is_empty() && !row.echoes {
            row.tokens = self.ids.into_iter().map(Name::Id).collect();
        }
        row.logged.extend(Some(logged).filter(|it| !it.logprobs.is_empty()));
        if row.tokens.is_empty() && self.has_other_parts {
            return Err("its response has reasoning or a tool call, but not their tokens".into());
        }
        match self.has_other_parts {
            true => row.parts = vec![self.text, self.reasoning],
            false => row.text = Some(self.text),
        }
        Ok(row)
    }
}

/// The Batch API has each of the two under `body`, and a proxy may keep it as a text.
fn body(value: &Value) -> Cow<'_, Value> {
    let value = value.get("body").unwrap_or(value);
    value
        .as_str()
        .and_then(|it| serde_json::from_str(it).ok())
        .map_or(Cow::Borrowed(value), Cow::Owned)
}

pub fn rows(line: &Value) -> Read<Vec<Row>> {
    let (request, response) =
        (&*body(line.get("request").unwrap_or(line)), &*body(&line["response"]));
    let messages = response.as_array().map_or(std::slice::from_ref(response), Vec::as_slice);
    let (mut choices, mut usage) = (BTreeMap::<u64, Choice>::new(), &Value::Null);
    for message in messages {
        usage = message.get("usage").filter(|it| it.is_object()).unwrap_or(usage);
        for (choice, at) in message["choices"].as_array().into_iter().flatten().zip(0..) {
            let index = choice["index"].as_u64().unwrap_or(at);
            choices.entry(index).or_default().add(message, choice)?;
        }
    }
    if choices.is_empty() {
        return Err(match response["error"]["message"].as_str() {
            Some(said) => format!("its `response` is an error: {said:.200}"),
            None => "its `response` has no `choices`".into(),
        });
    }
    let (prompts, count) = (prompts(request)?, choices.len());
    let copies = request["n"].as_u64().unwrap_or(1).max(1);
    // The counts are sums over all the choices.
    let used =
        |key: &str| usage[key].as_u64().map(|it| it as usize).filter(|&it| it > 0 && count == 1);
    let row = |(index, choice): (u64, Choice)| {
        let asked = prompts.get(if prompts.len() > 1 { (index / copies) as usize } else { 0 });
        let row = choice.row(asked, request)?;
        Ok(Row {
            prompt_tokens: used("prompt_tokens"),
            reply_tokens: used("completion_tokens"),
            ..row
        })
    };
    choices.into_iter().map(row).collect()
}
