//! `for:` turns one entry into a vector for each combination of its variables.

use serde_yaml::{Mapping, Value};

const MAX_VECTORS: usize = 10_000;

/// A string that is just `{x}` becomes the variable's value. Elsewhere, `{x}` becomes its text.
/// A variable that is a mapping gives each key in turn as `{x}`, and its value as `{x.value}`.
pub fn expand(mut entry: Mapping) -> Result<Vec<Value>, String> {
    let variables = entry.shift_remove("for").unwrap_or(Mapping::new().into());
    let mut entries = vec![Value::Mapping(entry)];
    for (variable, values) in variables.as_mapping().ok_or("`for` must map variables to lists")? {
        let variable = text(variable);
        let choices: Vec<(&Value, &Value)> = match values {
            Value::Sequence(values) => values.iter().map(|value| (value, value)).collect(),
            Value::Mapping(values) => values.iter().collect(),
            _ => return Err(format!("`for` must give `{variable}` a list or a mapping")),
        };
        if entries.len() * choices.len() > MAX_VECTORS {
            return Err(format!("`for` makes more than {MAX_VECTORS} vectors"));
        }
        let bind = |entry: &Value, (key, value): (&Value, &Value)| {
            let mut entry = entry.clone();
            substitute(&mut entry, &format!("{{{variable}}}"), key);
            substitute(&mut entry, &format!("{{{variable}.value}}"), value);
            entry
        };
        entries = entries
            .iter()
            .flat_map(|entry| choices.iter().map(|&choice| bind(entry, choice)))
            .collect();
    }
    Ok(entries)
}

/// A scalar as it was written.
pub fn text(scalar: &Value) -> String {
    match scalar {
        Value::String(text) => text.clone(),
        other => serde_yaml::to_string(other).unwrap_or_default().trim().into(),
    }
}

fn substitute(node: &mut Value, marker: &str, value: &Value) {
    match node {
        Value::String(string) if string == marker => *node = value.clone(),
        Value::String(string) if string.contains(marker) => {
            *string = string.replace(marker, &text(value))
        }
        Value::Sequence(items) => items.iter_mut().for_each(|item| substitute(item, marker, value)),
        Value::Mapping(items) => {
            items.values_mut().for_each(|item| substitute(item, marker, value))
        }
        _ => {}
    }
}
