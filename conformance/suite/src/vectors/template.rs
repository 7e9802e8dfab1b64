//! `for:` turns one entry into a vector for each combination of its variables.

use samebits_files::fill_placeholders;
use samebits_files::yaml::{Budget, scalar_text as text};
use serde_yaml::{Mapping, Value};

const MAX_VECTORS: usize = 10_000;

/// A string that is just `{x}` becomes the variable's value. Elsewhere, `{x}` becomes its text.
/// A variable that is a mapping gives each key in turn as `{x}`, and its value as `{x.value}`.
pub fn expand(mut entry: Mapping, budget: &Budget) -> Result<Vec<Value>, String> {
    let variables = entry.shift_remove("for").unwrap_or(Mapping::new().into());
    let mut entries = vec![Value::Mapping(entry)];
    for (variable, values) in variables.as_mapping().ok_or("`for` must map variables to lists")? {
        let variable = text(variable);
        let choices: Vec<(&Value, &Value)> = match values {
            Value::Sequence(values) => values.iter().map(|value| (value, value)).collect(),
            Value::Mapping(values) => values.iter().collect(),
            _ => return Err(format!("`for` must give `{variable}` a list or a mapping")),
        };
        if choices.is_empty() {
            return Err(format!(
                "`for` gives `{variable}` no values, so the entry makes no vector"
            ));
        }
        if entries.len() * choices.len() > MAX_VECTORS {
            return Err(format!("`for` makes more than {MAX_VECTORS} vectors"));
        }
        let bind = |entry: &Value, (key, value): (&Value, &Value)| {
            budget.spend_on(entry)?;
            let mut entry = entry.clone();
            substitute(&mut entry, &variable, key, budget)?;
            substitute(&mut entry, &format!("{variable}.value"), value, budget)?;
            Ok(entry)
        };
        entries = entries
            .iter()
            .flat_map(|entry| choices.iter().map(|&choice| bind(entry, choice)))
            .collect::<Result<_, String>>()?;
    }
    Ok(entries)
}

fn substitute(node: &mut Value, name: &str, value: &Value, budget: &Budget) -> Result<(), String> {
    let inside = |item: &mut Value| substitute(item, name, value, budget);
    match node {
        Value::String(string) if string.contains(name) => {
            let is_whole = *string == format!("{{{name}}}");
            let filled = fill_placeholders(string, |found| match found == name {
                true => budget.spend_on(value).map(|()| (!is_whole).then(|| text(value))),
                false => Ok(None),
            })?;
            *node = if is_whole { value.clone() } else { filled.into() };
            Ok(())
        }
        Value::Sequence(items) => items.iter_mut().try_for_each(inside),
        Value::Mapping(items) => items.values_mut().try_for_each(inside),
        _ => Ok(()),
    }
}
