//! Ops as a vector gives them.

use samebits_files::yaml::{Budget, scalar_text};
use samebits_files::{did_you_mean, with_suggestion};
use samebits_protocol::{Floats, Op};
use serde_yaml::Mapping;

use super::floats;

/// Random arguments are seeded by the vector's name and their own, which never change.
pub fn parse_op(vector: &str, op: &str, args: &Mapping, budget: &Budget) -> Result<Op, String> {
    const NOT_FLOATS: [&str; 16] = [
        "hidden",
        "ids",
        "rows",
        "head_dim",
        "position",
        "positions",
        "steps",
        "top_k",
        "seed",
        "chosen",
        "weighting",
        "original",
        "truncate",
        "encoding",
        "groups",
        "kept_groups",
    ];
    // Serde gives the op its shape. Long lists go in afterwards: as JSON they would take most of a
    // short run's time.
    let (mut json, mut lists) = (serde_json::json!({ "op": op }), Vec::new());
    for (key, value) in args {
        let key = scalar_text(key);
        json[&key] = match NOT_FLOATS.contains(&key.as_str()) {
            true => serde_json::to_value(value),
            false => {
                let values = floats::parse(value, &format!("{vector}/{key}"), 0);
                let values = values.map_err(|problem| format!("{key}: {problem}"))?;
                budget.spend(size_of_val(&values[..]))?;
                let first = serde_json::to_value(Floats(values.iter().copied().take(1).collect()));
                lists.extend((values.len() > 1).then(|| (key.clone(), Floats(values))));
                first
            }
        }
        .map_err(with_suggestion)?;
    }
    let mut op = serde_json::from_value::<Op>(json).map_err(with_suggestion)?;
    let used = serde_json::to_value(&op).map_err(with_suggestion)?;
    if let Some(key) = args.keys().map(scalar_text).find(|key| used.get(key).is_none()) {
        let hint = did_you_mean(&key, ["bias"]);
        return Err(format!("`{}` has no argument `{key}`{hint}", op.name()));
    }
    let lengths: String =
        lists.iter().map(|(key, list)| format!("; `{key}` has {}", list.len())).collect();
    for (key, values) in lists {
        *op.floats_mut(&key).ok_or(format!("`{key}` is a single value"))? = values;
    }
    op.validate().map_err(|failure| format!("{failure}{lengths}"))?;
    Ok(op)
}
