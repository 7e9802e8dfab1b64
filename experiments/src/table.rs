//! What a step gives: rows of named values.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const NOT_RUN: &str = "not_run";

/// A result, or the reason why there is none and what to do about it.
pub type Attempt<T> = Result<T, String>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Row(pub IndexMap<String, Value>);

impl Row {
    pub fn with(mut self, column: &str, value: impl Into<Value>) -> Row {
        self.0.insert(column.into(), value.into());
        self
    }

    /// Adds the columns of a result, or the reason why there is none.
    pub fn and(mut self, result: Attempt<Row>) -> Row {
        match result {
            Ok(more) => self.0.extend(more.0),
            Err(reason) => _ = self.0.insert(NOT_RUN.into(), reason.into()),
        }
        self
    }

    pub fn not_run(&self) -> Option<&str> {
        self.0.get(NOT_RUN)?.as_str()
    }

    /// Its values in a line.
    pub fn label(&self) -> String {
        self.0.keys().filter_map(|column| self.text(column)).collect::<Vec<_>>().join(" ")
    }

    pub fn text(&self, column: &str) -> Option<String> {
        Some(match self.0.get(column)? {
            Value::String(text) => text.clone(),
            Value::Null => "none".into(),
            other => other.to_string(),
        })
    }
}

/// A row, from `"column": value` pairs.
macro_rules! row {
    ($($column:literal: $value:expr),* $(,)?) => {
        $crate::table::Row::default()$(.with($column, $value))*
    };
}
pub(crate) use row;

/// For `map_err`.
pub fn reason(error: impl ToString) -> String {
    error.to_string()
}

pub fn bits(value: f32) -> String {
    format!("{:08X}", samebits_decoder::float::canonical_bits(value))
}

/// A measurement to five significant digits.
pub fn rounded(value: f64) -> f64 {
    format!("{value:.4e}").parse().unwrap_or(value).min(f64::MAX)
}

/// A YAML scalar of any type, as text.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "serde_yaml::Value")]
pub struct Scalar(pub String);

impl TryFrom<serde_yaml::Value> for Scalar {
    type Error = &'static str;

    fn try_from(value: serde_yaml::Value) -> Result<Scalar, Self::Error> {
        match value.is_mapping() || value.is_sequence() {
            true => Err("expected a single value; put one that starts with { in quotes"),
            false => Ok(Scalar(samebits_files::yaml::scalar_text(&value))),
        }
    }
}

/// One value, or a list of them.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "serde_yaml::Value")]
pub struct Choices(pub Vec<String>);

impl TryFrom<serde_yaml::Value> for Choices {
    type Error = &'static str;

    fn try_from(value: serde_yaml::Value) -> Result<Choices, Self::Error> {
        let values = match value {
            serde_yaml::Value::Sequence(values) if values.is_empty() => Err("the list is empty")?,
            serde_yaml::Value::Sequence(values) => values,
            one => vec![one],
        };
        let texts = values.into_iter().map(|value| Ok(Scalar::try_from(value)?.0));
        texts.collect::<Result<_, _>>().map(Choices)
    }
}
