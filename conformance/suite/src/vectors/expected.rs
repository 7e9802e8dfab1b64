//! `expected.yaml`: every expected value of a folder, in one file that is replaced in one step.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::Error;

pub const EXPECTED_FILE: &str = "expected.yaml";
const VERSION: u32 = 1;

/// Named results, as text: what a vector expects, or what a decoder gave.
pub type Values = IndexMap<String, String>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Expected {
    version: u32,
    pub vectors: BTreeMap<String, Values>,
}

impl Default for Expected {
    fn default() -> Expected {
        Expected { version: VERSION, vectors: BTreeMap::new() }
    }
}

impl Expected {
    pub fn parse(file: &str, text: &str) -> Result<Expected, Error> {
        Ok(samebits_files::yaml::parse(file, text, VERSION)?)
    }
}

/// The first of `found`'s keys for which `expected` has another value, or none.
pub fn first_mismatch<'a>(expected: &Values, found: &'a Values) -> Option<&'a str> {
    let words =
        |text: &str| text.to_lowercase().split_whitespace().map(String::from).collect::<Vec<_>>();
    let differs = |(key, value): &(&String, &String)| {
        expected.get(*key).map(|text| words(text)) != Some(words(value))
    };
    found.iter().find(differs).map(|(key, _)| key.as_str())
}

pub fn format_ids(ids: &[u32]) -> String {
    ids.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
}

pub fn stored_ids(values: &Values, key: &str) -> Result<Vec<u32>, String> {
    let parse = |text: &String| text.split_whitespace().map(|id| id.parse().ok()).collect();
    values.get(key).and_then(parse).ok_or_else(|| super::NO_VALUES.into())
}
