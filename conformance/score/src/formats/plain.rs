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
    Ok(logged.filter(|it| !it.logprobs.is_empty()))
}

fn missing(row: &Value, key: &str) -> String {
    let keys = row.as_object().into_iter().flat_map(|it| it.keys());
    let keys = Vec::from_iter(keys.map(String::as_str));
    format!(
        "it has no `{key}`, and is not a `request` with its `response`; its keys are: {:.200}",
        keys.join(", ")
    )
}

pub fn row(row: &Value) -> Read<Row> {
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

    let flag = |it: &Value| it.as_bool().or(it.as_f64().map(|it| it != 0.0));
    let key = MASKS.into_iter().find(|key| !row[key].is_null()).unwrap_or(MASKS[0]);
    let mask = field(row, key, "a list of 0 and 1", |it| each(it, flag))?.unwrap_or_default();
    let settings = settings(row)?.or(settings(&row["sampling_params"])?);
    Ok(Row { tokens, mask, logged: all, settings, ..Row::new(prompt) })
}
