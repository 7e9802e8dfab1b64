//! The fields that the forms of a row share. An error names its key.

use serde_json::Value;

use crate::{Name, Prompt, Settings};

pub type Read<T> = Result<T, String>;

pub fn field<'a, T>(
    object: &'a Value,
    key: &str,
    kind: &str,
    read: impl FnOnce(&'a Value) -> Option<T>,
) -> Read<Option<T>> {
    let given = object.get(key).filter(|value| !value.is_null());
    given.map(|value| read(value).ok_or_else(|| format!("`{key}` must be {kind}"))).transpose()
}

pub fn each<'a, T>(list: &'a Value, read: impl FnMut(&'a Value) -> Option<T>) -> Option<Vec<T>> {
    list.as_array()?.iter().map(read).collect()
}

pub fn id(value: &Value) -> Option<u32> {
    value.as_u64()?.try_into().ok()
}

pub fn ids(object: &Value, key: &str) -> Read<Option<Vec<u32>>> {
    field(object, key, "a list of token ids", |list| each(list, id))
}

/// Servers write null for NaN, and Python's own names for it and the infinities come as strings.
pub fn logprob(value: &Value) -> Option<f64> {
    match value {
        Value::Null => Some(f64::NAN),
        Value::String(name) => name.parse().ok().filter(|it: &f64| !it.is_finite()),
        _ => value.as_f64(),
    }
}

pub fn settings(object: &Value) -> Read<Settings> {
    let within = |key, kind, most: f64| {
        field(object, key, kind, |it| it.as_f64().filter(|it| (0.0..=most).contains(it)))
    };
    let differs = |key: &str, neutral: f64| object[key].as_f64().is_some_and(|it| it != neutral);
    let has = |key: &str| match &object[key] {
        Value::Object(entries) => !entries.is_empty() && object[key]["type"] != "text",
        Value::Array(entries) => !entries.is_empty(),
        other => other.as_str().is_some_and(|it| !matches!(it, "" | "auto" | "none")),
    };
    let zeros = ["presence_penalty", "frequency_penalty", "min_tokens", "dry_multiplier"];
    let constraints = [
        "logit_bias",
        "response_format",
        "tool_choice",
        "grammar",
        "json_schema",
        "bad_words",
        "structured_outputs",
        "guided_json",
        "guided_regex",
        "guided_choice",
        "allowed_token_ids",
    ];
    let top_k = field(object, "top_k", "a whole number", Value::as_i64)?;
    Ok(Settings {
        temperature: within("temperature", "a number, 0 or more", f64::MAX)?,
        top_p: within("top_p", "a number from 0 to 1", 1.0)?,
        // vLLM's -1 and llama.cpp's 0 both keep every token.
        top_k: top_k.map(|it| usize::try_from(it).unwrap_or(0)),
        min_p: within("min_p", "a number from 0 to 1", 1.0)?,
        is_steered: zeros.iter().any(|key| differs(key, 0.0))
            || ["repetition_penalty", "repeat_penalty"].iter().any(|key| differs(key, 1.0))
            || constraints.into_iter().any(has),
        is_of_a_request: false,
    })
}

/// A message whose parts are all texts gets them as one.
fn message(given: &Value) -> Option<Value> {
    let mut message = Some(given.clone()).filter(|it| it["role"].is_string())?;
    if given["content"].is_array() {
        message["content"] =
            each(&given["content"], |part| part["text"].as_str())?.join("\n").into();
    }
    Some(message)
}

/// Those of a request: one chat, or any number of texts or lists of ids.
pub fn prompts(request: &Value) -> Read<Vec<Prompt>> {
    let kind = "a list of messages, each with a role, and with nothing but text";
    if let Some(messages) = field(request, "messages", kind, |it| each(it, message))? {
        let mut variables =
            request["chat_template_kwargs"].as_object().cloned().unwrap_or_default();
        for key in ["tools", "documents", "add_generation_prompt", "reasoning_effort"] {
            variables.extend(
                request.get(key).filter(|it| !it.is_null()).map(|it| (key.into(), it.clone())),
            );
        }
        return Ok(vec![Prompt::Chat(messages, variables)]);
    }
    let one = |prompt: &Value| match prompt.as_str() {
        Some(text) => Some(Prompt::Text(text.into(), request["add_special_tokens"] != false)),
        None => each(prompt, id).map(Prompt::Ids),
    };
    let all = |prompt| one(prompt).map(|it| vec![it]).or_else(|| each(prompt, one));
    Ok(field(request, "prompt", "a text or a list of token ids", all)?.unwrap_or_default())
}

/// A token with its log-probability, as in OpenAI's chats. llama-server adds its id.
pub fn entry(entry: &Value) -> Option<(Name, f64)> {
    let bytes = each(&entry["bytes"], |byte| u8::try_from(byte.as_u64()?).ok());
    let name = match (id(&entry["id"]), entry["token"].as_str().map(Name::of_text)) {
        (Some(id), _) | (_, Some(Name::Id(id))) => Name::Id(id),
        (None, text) => bytes.map(Name::Bytes).or(text)?,
    };
    Some((name, logprob(entry.get("logprob")?)?))
}
