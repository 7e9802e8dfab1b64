//! The decoder may compute as if one key of the config were absent, or had another value.

use samebits_checkpoint::{CONFIG_FILE, parse_config};
use samebits_decoder::{Error, Graph, Model};
use serde_json::{Value, json};

use super::guess::{Constant, Guess, around};
use super::{ReadBack, Sample};
use crate::faults::number;

/// Each key as a JSON pointer, with its value. An object comes before its own keys.
fn keys(object: &Value, parent: &str) -> Vec<(String, Value)> {
    let with_inner = |(name, value): (&String, &Value)| {
        let key = format!("{parent}/{name}");
        [(key.clone(), value.clone())].into_iter().chain(keys(value, &key))
    };
    object.as_object().into_iter().flatten().flat_map(with_inner).collect()
}

/// `None` removes the key.
fn graph_with(sample: &Sample, key: &str, value: Option<&Value>) -> Option<Graph> {
    let (mut config, (parent, name)) = (sample.config.clone(), key.rsplit_once('/')?);
    let siblings = config.pointer_mut(parent)?.as_object_mut()?;
    match value {
        Some(value) => siblings.insert(name.into(), value.clone()),
        None => siblings.remove(name),
    };
    parse_config(config.to_string().as_bytes(), CONFIG_FILE.as_ref()).ok()
}

fn logits_with(sample: &Sample, key: &str, value: Option<&Value>) -> Option<Vec<f32>> {
    let own = sample.model.graph();
    let model = Model::load(graph_with(sample, key, value)?, |wanted| {
        let same = own.weights().find(|it| (&it.name, &it.shape) == (&wanted.name, &wanted.shape));
        let tensor = same.and_then(|it| sample.model.tensor(it));
        tensor.cloned().ok_or(Error::Config(String::new()))
    });
    let model = model.ok().filter(|it| it.config().admit(&sample.tokens(), 0).is_ok())?;
    Some(sample.logits_of(&model))
}

fn dotted(key: &str) -> String {
    key[1..].replace('/', ".")
}

fn share_a_word(a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(|it| it.rsplit('/').next().unwrap_or(it).split('_'));
    a.into_iter().any(|word| b.clone().any(|it| it == word))
}

fn words(key: &str, asked: &Value, found: &str) -> ReadBack {
    let key = dotted(key);
    let expected = match asked {
        Value::Null => format!("the config gives no `{key}`"),
        _ => format!("`{key}` is {:.100}", asked.to_string()),
    };
    ReadBack { topic: "config", found: format!("it computes as if `{key}` were {found}"), expected }
}

/// The values that might stand in for one that is no number.
fn other_values(key: &str, value: &Value, all: &[(String, Value)]) -> Vec<Value> {
    let Value::Array(items) = value else {
        return match value {
            Value::Bool(flag) => vec![json!(!flag)],
            Value::Null => vec![json!(true), json!(false)],
            _ if key == "/model_type" => vec![json!("llama")],
            _ if key.ends_with("type") => vec![json!("linear")],
            _ => Vec::new(),
        };
    };
    let entries = [json!("full_attention"), json!("sliding_attention"), json!(0), json!(1)];
    let uniform = entries.map(|it| Value::Array(vec![it; items.len()]));
    let reversed = Value::Array(items.iter().rev().cloned().collect());
    let lists = all.iter().map(|it| it.1.clone()).filter(Value::is_array);
    uniform.into_iter().chain(lists).chain([reversed]).collect()
}

pub fn guesses(sample: &Sample) -> Vec<Guess> {
    // The tensors may overrule the config, as a stored head does. Then any edit would seem to matter.
    if logits_with(sample, "/", None) != Some(sample.logits_of(&sample.model)) {
        return Vec::new();
    }
    let absent = sample.absent.iter().map(|key| (format!("/{key}"), Value::Null));
    let (all, mut guesses) = (Vec::from_iter(absent.chain(keys(&sample.config, ""))), Vec::new());
    let matters = |key: &str, value: Option<&Value>| {
        graph_with(sample, key, value).is_some_and(|it| it != *sample.model.graph())
    };
    // If an object does not count at all, it is no news that one of its keys does not.
    let (objects, others): (Vec<_>, Vec<_>) = all.iter().cloned().partition(|it| it.1.is_object());
    for (key, asked) in objects.into_iter().chain(others.into_iter().rev()) {
        let others = other_values(&key, &asked, &all).into_iter().map(Some);
        for value in [None].into_iter().chain(others).filter(|it| matters(&key, it.as_ref())) {
            let found =
                value.as_ref().map_or("absent".into(), |it| format!("{:.100}", it.to_string()));
            let (words, key) = (words(&key, &asked, &found), key.clone());
            guesses.push(Guess::fixed(words, move |it| logits_with(it, &key, value.as_ref())));
        }
        // It may read the wrong key.
        let is_alike =
            |it: &&(String, Value)| asked.is_number() && it.1.is_number() && it.1 != asked;
        for (other, value) in all.iter().filter(is_alike).filter(|it| share_a_word(&key, &it.0)) {
            let found = format!("{value}, like `{}`", dotted(other));
            let (words, key, value) = (words(&key, &asked, &found), key.clone(), value.clone());
            guesses.push(Guess::fixed(words, move |it| logits_with(it, &key, Some(&value))));
        }
        let Some(middle) = asked.as_f64().or(asked.is_null().then_some(1.0)) else { continue };
        let (constant, value): (_, fn(f64) -> Value) = if matters(&key, Some(&json!(middle + 0.5)))
        {
            (around(middle, 22), |x| json!(x))
        } else if [middle + 1.0, middle - 1.0]
            .iter()
            .any(|&x| matters(&key, Some(&json!(x as u64))))
        {
            let longest = sample.tokens().len().max(8);
            (Constant::Among((1..=longest).map(|it| it as f64).collect()), |x| json!(x as u64))
        } else {
            continue;
        };
        let named = key.clone();
        guesses.push(Guess::free(
            constant,
            move |x| words(&named, &asked, &number(x)),
            move |it, x| logits_with(it, &key, Some(&value(x))),
        ));
    }
    guesses
}
