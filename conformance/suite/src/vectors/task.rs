//! Training tasks as a vector gives them, with integers written out or drawn at random.

use samebits_files::yaml::{Budget, from_value, scalar_text};
use samebits_protocol::Task;
use serde::Deserialize;
use serde_yaml::Value;

use super::random::Random;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Generator {
    /// The length of a list, or the rows and columns of a matrix.
    random: Vec<usize>,
    from: i32,
    to: i32,
}

/// Random values are seeded by the vector's name and the keys that lead to them.
pub fn parse_task(vector: &str, mut task: Value, budget: &Budget) -> Result<Task, String> {
    generate(&mut task, vector, budget)?;
    let parsed: Task = from_value(task.clone())?;
    let used = serde_json::json!(parsed);
    let keys = task.as_mapping().into_iter().flat_map(|keys| keys.keys()).map(scalar_text);
    match keys.into_iter().find(|key| used.get(key).is_none()) {
        Some(key) => Err(format!("this task has no key `{key}`")),
        None => Ok(parsed),
    }
}

fn generate(node: &mut Value, seed: &str, budget: &Budget) -> Result<(), String> {
    if node.get("random").is_some() {
        let Generator { random: sizes, from, to } = from_value(node.clone())?;
        let span = (from <= to).then(|| to.abs_diff(from).checked_add(1)).flatten();
        let span = span.ok_or("`to` must not be below `from`, nor 2^32 - 1 above it")?;
        let bytes =
            sizes.iter().fold(size_of::<Value>(), |all, &size| all.saturating_mul(size.max(1)));
        budget.spend(bytes)?;
        let mut random = Random::new(seed);
        let mut row =
            |len| (0..len).map(|_| from.wrapping_add_unsigned(random.below(span))).collect();
        *node = match sizes[..] {
            [len] => row(len),
            [rows, cols] => (0..rows).map(|_| -> Value { row(cols) }).collect(),
            _ => return Err("`random` gives one size or two".into()),
        };
        return Ok(());
    }
    let inside = |key: String, item| generate(item, &format!("{seed}/{key}"), budget);
    match node {
        Value::Mapping(items) => {
            items.iter_mut().try_for_each(|(key, item)| inside(scalar_text(key), item))
        }
        Value::Sequence(items) => {
            (0..).zip(items).try_for_each(|(index, item)| inside(format!("{index}"), item))
        }
        _ => Ok(()),
    }
}
