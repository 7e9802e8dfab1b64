//! The forms that a row may have (`docs/scoring.md`).

mod exchange;
mod fields;
mod plain;

use serde_json::Value;

use crate::Row;

/// The replies in one line of a log, or what is wrong with it.
pub fn parse_row(line: &str) -> Result<Vec<Row>, String> {
    let line = line.trim_end();
    let parsed = serde_json::from_str(line)
        .or_else(|_| serde_json::from_str(&samebits_files::with_constants_quoted(line)));
    let row: Value = parsed.map_err(|error| {
        let why = error.to_string();
        let why = why.split(" at line ").next().unwrap_or_default();
        let place =
            if error.is_eof() { "its end".into() } else { format!("column {}", error.column()) };
        format!("it is not JSON ({why}, at {place}); each line must be one whole object")
    })?;
    match &row {
        Value::Object(keys) if keys.contains_key("response") && !keys.contains_key("token_ids") => {
            exchange::rows(&row)
        }
        Value::Object(_) => Ok(vec![plain::row(row)?]),
        _ => Err("it is not an object; `jq -c '.[]'` turns a JSON list into lines".into()),
    }
}
