//! Versioned YAML, within limits (`docs/limits.md`).

use std::cell::Cell;
use std::fmt;

use serde::Deserialize;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Visitor};
use serde_yaml::Value;

use crate::suggest::quoted_names;
use crate::{Error, with_suggestion};

/// The parser takes time quadratic in the depth of brackets, before it applies its own limit.
const MAX_DEPTH: usize = 128;
/// What a document may come to once its aliases and templates are expanded.
const MAX_EXPANDED_BYTES: usize = 128 << 20;
/// What a node costs besides its text.
const NODE_BYTES: usize = 80;

/// Parses a file whose `version` key is from 1 to `version`.
pub fn parse<T: DeserializeOwned>(file: &str, text: &str, version: u32) -> Result<T, Error> {
    #[derive(Deserialize)]
    #[serde(expecting = "keys and values, starting with `version`")]
    struct Versioned {
        version: Option<u32>,
    }

    if let Some(line) = too_deep(text) {
        let problem = format!("line {line}: brackets nest deeper than {MAX_DEPTH}, the limit");
        return Err(Error::invalid(file, problem));
    }
    let invalid = |error: serde_yaml::Error| {
        // The parser leaves the place out of its message when that is the file's first character.
        let at_start = error.location().is_some_and(|place| place.index() == 0);
        Error::invalid(
            file,
            format!("{}{}", if at_start { "line 1: " } else { "" }, with_suggestion(error)),
        )
    };
    Budget::default().deserialize(serde_yaml::Deserializer::from_str(text)).map_err(invalid)?;
    match serde_yaml::from_str::<Versioned>(text).map_err(invalid)?.version {
        Some(found) if !(1..=version).contains(&found) => Err(Error::invalid(
            file,
            format!("version {found} is unknown; this samebits reads up to version {version}"),
        )),
        _ => serde_yaml::from_str(text).map_err(invalid),
    }
}

/// Reads a value that has been rewritten since it was parsed, and so has no lines. An error gives
/// the keys that lead to it.
pub fn from_value<T: DeserializeOwned>(value: Value) -> Result<T, String> {
    serde_path_to_error::deserialize(value).map_err(with_suggestion)
}

/// An error in a rewritten part of `text`. One about an unknown name gets that name's line.
pub fn invalid_in(file: &str, text: &str, problem: String) -> Error {
    let has = |line: &str, name| {
        let is_key_or_value =
            line.contains(&format!("{name}:")) || line.contains(&format!(": {name}"));
        is_key_or_value && line.split([' ', ':', ',', '{', '}']).any(|word| word == name)
    };
    let unknown = quoted_names(&problem).next();
    let index = unknown.and_then(|name| text.lines().position(|line| has(line, name)));
    match index {
        Some(index) => Error::invalid(file, format!("line {}: {problem}", index + 1)),
        None => Error::invalid(file, problem),
    }
}

/// A scalar as it was written.
pub fn scalar_text(scalar: &Value) -> String {
    match scalar {
        Value::String(text) => text.clone(),
        other => serde_yaml::to_string(other).unwrap_or_default().trim().into(),
    }
}

/// The line at which brackets nest too deep.
fn too_deep(text: &str) -> Option<usize> {
    let mut depth = 0usize;
    let index = text.lines().position(|line| {
        line.bytes().any(|byte| {
            match byte {
                b'[' | b'{' => depth += 1,
                b']' | b'}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            depth > MAX_DEPTH
        })
    })?;
    // They may lie in strings or comments. This parser, unlike ours, stops at once if they do not.
    saphyr_parser::Parser::new_from_str(text).any(|event| event.is_err()).then_some(index + 1)
}

/// Counts what a document would take in memory, without building it.
#[derive(Default)]
pub struct Budget(Cell<usize>);

impl Budget {
    /// Counts some bytes.
    pub fn spend(&self, bytes: usize) -> Result<(), &'static str> {
        self.0.update(|spent| spent.saturating_add(bytes));
        match self.0.get() {
            ..=MAX_EXPANDED_BYTES => Ok(()),
            _ => Err("it expands to more than 128 MiB, the limit; use fewer aliases or templates"),
        }
    }

    /// Counts one copy of a value.
    pub fn spend_on(&self, value: &Value) -> Result<(), String> {
        self.deserialize(value).map_err(|error| error.to_string())
    }

    fn node<E: de::Error>(&self, text_bytes: usize) -> Result<(), E> {
        self.spend(NODE_BYTES + text_bytes).map_err(E::custom)
    }
}

impl<'de> DeserializeSeed<'de> for &Budget {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($visit:ident($($type:ty)?))*) => {$(
        fn $visit<E: de::Error>(self $(, _: $type)?) -> Result<(), E> {
            self.node(0)
        }
    )*};
}

impl<'de> Visitor<'de> for &Budget {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("plain YAML, without tags")
    }

    scalars! {
        visit_unit() visit_none() visit_bool(bool) visit_f64(f64)
        visit_i64(i64) visit_u64(u64) visit_i128(i128) visit_u128(u128)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.node(text.len())
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(self)?.is_some() {}
        self.node(0)
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while entries.next_entry_seed(self, self)?.is_some() {}
        self.node(0)
    }
}
