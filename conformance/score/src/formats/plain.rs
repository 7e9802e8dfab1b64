//! A row of ids, with lists of log-probabilities.

use serde_json::Value;

use super::fields::{Read, each, field, ids, logprob, prompts, settings};
use crate::{Logged, Name, Prompt, Row, Source};

/// After each of ours come verl's name and NeMo RL's.
const KEYS: [(Source, &[&str]); 3] = [
    (Source::Engine, &["logprobs"]),
    (Source::Rollout, &["rollout_logprobs", "rollout_log_probs", "generation_logprobs"]),
    (Source::Trainer, &["trainer_logprobs", "old_log_probs", "prev_logprobs"]),
];
const MASKS: [&str; 3] = ["loss_mask", "response_mask", "token_mask"];

/// A step of vLLM's own `logprobs` has an object for each token.
fn by_id(step: &Value) -> Option<Vec<(Name, f64)>> {
    let one = |(id, value): (&String, &Value)| {
        Some((Name::Id(id.parse().ok()?), logprob(value.get("logprob").unwrap_or(value))?))
    };
    step.as_object()?.iter().map(one).collect()
}

fn logged(row: &Value, tokens: &[Name], (source, key): (Source, &str)) -> Read<Option<Logged>> {
    let read = |list: &Value| match each(list, logprob) {
        Some(logprobs) => Some(Logged { source, logprobs, top: Vec::new() }),
        None => {
            let top = each(list, by_id).filter(|top| top.len() == tokens.len())?;
            let of = |(step, token): (&Vec<(Name, f64)>, &Name)| {
                Some(step.iter().find(|it| it.0 == *token)?.1)
            };
            let logprobs = top.iter().zip(tokens).map(of).collect::<Option<_>>()?;
            Some(Logged { source, logprobs, top })
        }
    };
    let logged = field(row, key, "a list with a number for each token", read)?;
    // An engine that was not asked for any may write an empty list.
    Ok(logged.filter(|it| !it.logprobs.is_empty() || source != Source::Engine))
}

fn missing(row: &Value, key: &str) -> String {
    let keys = row.as_object().into_iter().flat_map(|it| it.keys());
    let keys = Vec::from_iter(keys.map(String::as_str));
    format!(
        "it has no `{key}`, and is not a `request` with its `response`; its keys are: {:.200}",
        keys.join(", ")
    )
}

/// Lists that seem to hold log-probabilities, under keys that we do not know.
fn unread_keys(row: &Value) -> Vec<String> {
    let is_known = |key: &str| key == "top_logprobs" || KEYS.iter().any(|it| it.1.contains(&key));
    let is_like = |key: &str| key.to_lowercase().replace('_', "").contains("logp");
    let lists = row
        .as_object()
        .into_iter()
        .flatten()
        .filter(|it| it.1.as_array().is_some_and(|it| !it.is_empty()));
    lists.filter(|it| is_like(it.0) && !is_known(it.0)).map(|it| format!("{:.40}", it.0)).collect()
}

/// A batch's rows are padded to one length, with any id, where the mask ends in zeros.
fn unpadded(mut row: Value, mask: &[bool]) -> Value {
    let len = mask.iter().rposition(|&it| it).map_or(0, |last| last + 1);
    let lists = row
        .as_object_mut()
        .into_iter()
        .flatten()
        .filter(|it| !it.0.starts_with("prompt") && it.0 != "messages");
    lists
        .filter_map(|it| it.1.as_array_mut())
        .filter(|it| it.len() == mask.len())
        .for_each(|it| it.truncate(len));
    row
}

fn mask(row: &Value) -> Read<Vec<bool>> {
    let flag = |it: &Value| it.as_bool().or(it.as_f64().map(|it| it != 0.0));
    let key = MASKS.into_iter().find(|key| !row[key].is_null()).unwrap_or(MASKS[0]);
    Ok(field(row, key, "a list of 0 and 1", |it| each(it, flag))?.unwrap_or_default())
}

pub fn row(row: Value) -> Read<Row> {
    let padded = Some(mask(&row)?)
        .filter(|it| row["token_ids"].as_array().is_some_and(|ids| ids.len() == it.len()));
    let row = &unpadded(row, &padded.unwrap_or_default());
    let prompt = match ids(row, "prompt_token_ids")? {
        Some(ids) => Prompt::Ids(ids),
        None => prompts(row)?.pop().ok_or_else(|| missing(row, "prompt_token_ids"))?,
    };
    let tokens = ids(row, "token_ids")?.ok_or_else(|| missing(row, "token_ids"))?;
    let tokens = Vec::from_iter(tokens.into_iter().map(Name::Id));

    let mut all: Vec<Logged> = Vec::new();
    for (source, keys) in KEYS {
        let given = keys.iter().find(|key| !row[key].is_null());
        all.extend(given.map(|key| logged(row, &tokens, (source, key))).transpose()?.flatten());
    }
    let sources = Vec::from_iter(all.iter().map(|it| it.source));
    match sources[..] {
        [Source::Engine, Source::Trainer] => all[0].source = Source::Rollout,
        [Source::Engine, Source::Rollout] => all[0].source = Source::Trainer,
        _ => {}
    }
    all.sort_by_key(|it| it.source);
    let kind = "a list with an object of ids and log-probabilities for each token";
    let top = field(row, "top_logprobs", kind, |it| match it.is_number() {
        true => Some(Vec::new()),
        false => each(it, by_id),
    })?;
    if let (Some(top), Some(first)) = (top.filter(|it| !it.is_empty()), all.first_mut()) {
        first.top = top;
    }

    let (unread_keys, settings) =
        (unread_keys(row), settings(row)?.or(settings(&row["sampling_params"])?));
    if let (Some(key), []) = (unread_keys.iter().find(|it| !it.contains("prompt")), &all[..]) {
        return Err(format!("it has `{key}`, which is not read; call that `logprobs`"));
    }
    Ok(Row { tokens, mask: mask(row)?, logged: all, settings, unread_keys, ..Row::new(prompt) })
}
