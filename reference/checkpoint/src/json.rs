//! Typed access to a JSON object, with errors that name the key.

use std::cell::RefCell;
use std::collections::BTreeSet;

use samebits_files::{decode_text, nearest, with_constants_quoted};
use serde_json::Value;

use crate::error::Problem::{self, Invalid, Unsupported};

const SIZE: &str = "a whole number from 1 to 2^32 - 1";
/// Real keys lie two letters from the shorter names, as `v_head_dim` does from `head_dim`.
const LONG_NAME: usize = 10;

fn count(value: &Value) -> Option<usize> {
    u32::try_from(value.as_u64()?).ok().map(|count| count as usize)
}

fn size(value: &Value) -> Option<usize> {
    count(value).filter(|&size| size > 0)
}

/// Keys are JSON pointers, and null counts as absent.
pub struct Json {
    pub root: Value,
    /// For the keys at the top that `root` lacks.
    pub defaults: Value,
    /// Every key that has been looked for.
    asked: RefCell<BTreeSet<String>>,
}

impl Json {
    pub fn parse(bytes: &[u8]) -> Result<Json, Problem> {
        let text = decode_text(bytes).map_err(Invalid)?;
        let invalid = |error| Invalid(format!("not valid JSON ({error}); get the file again"));
        let root = serde_json::from_str(&with_constants_quoted(&text)).map_err(invalid)?;
        Ok(Json::of(root))
    }

    pub fn of(root: Value) -> Json {
        Json { root, defaults: Value::Null, asked: RefCell::default() }
    }

    pub fn was_asked(&self, key: &str) -> bool {
        self.asked.borrow().contains(key)
    }

    pub fn optional_size(&self, key: &str) -> Result<Option<usize>, Problem> {
        self.get(key, SIZE, size)
    }

    /// Like a size, but it may be 0.
    pub fn optional_count(&self, key: &str) -> Result<Option<usize>, Problem> {
        self.get(key, "a whole number below 2^32", count)
    }

    pub fn at(&self, key: &str) -> Option<&Value> {
        self.asked.borrow_mut().insert(key.into());
        let is_given = key.split('/').nth(1).is_some_and(|top| self.root.get(top).is_some());
        let keys = if is_given { &self.root } else { &self.defaults };
        keys.pointer(key).filter(|value| !value.is_null())
    }

    /// A key that nobody asked for, and that is a slip or two from the absent `key`.
    fn misspelling(&self, key: &str) -> Option<&str> {
        let (parent, name) = key.rsplit_once('/')?;
        let siblings =
            self.root.pointer(parent)?.as_object().filter(|all| !all.contains_key(name))?;
        let most = if name.len() < LONG_NAME { 1 } else { 2 };
        // Each slip brings at most one new letter. That rules out most keys, at little cost.
        let may_be_near = |other: &&str| {
            let is_new = |letter: &char| {
                !name.contains(letter.to_ascii_lowercase()) && !name.contains(*letter)
            };
            other.chars().count().abs_diff(name.len()) <= most
                && other.chars().filter(is_new).count() <= most
        };
        let is_unknown = |other: &&str| !self.asked.borrow().contains(&format!("{parent}/{other}"));
        let others = siblings.keys().map(String::as_str).filter(may_be_near).filter(is_unknown);
        nearest(name, others).filter(|&(_, slips)| slips <= most).map(|(other, _)| other)
    }

    /// Unknown keys are normal, but one that is nearly a key that we missed would have its value
    /// replaced by a default.
    pub fn refuse_misspellings(&self) -> Result<(), Problem> {
        let asked = self.asked.borrow();
        match asked.iter().find_map(|key| Some((&key[1..], self.misspelling(key)?))) {
            Some((key, other)) => Err(Invalid(format!(
                "{key} is missing; is {other:?} meant to be it? Rename it, or give {key} as well"
            ))),
            None => Ok(()),
        }
    }

    pub fn get<'a, T>(
        &'a self,
        key: &str,
        kind: &str,
        read: impl Fn(&'a Value) -> Option<T>,
    ) -> Result<Option<T>, Problem> {
        let wrong = |value| Invalid(format!("{} is {value}, but must be {kind}", &key[1..]));
        self.at(key).map(|value| read(value).ok_or_else(|| wrong(value))).transpose()
    }

    pub fn require<'a, T>(
        &'a self,
        key: &str,
        kind: &str,
        read: impl Fn(&'a Value) -> Option<T>,
    ) -> Result<T, Problem> {
        let missing = || {
            let hint = self.misspelling(key).map(|other| format!("; is {other:?} meant to be it?"));
            Invalid(format!(
                "{} is missing; it must be {kind}{}",
                &key[1..],
                hint.unwrap_or_default()
            ))
        };
        self.get(key, kind, read)?.ok_or_else(missing)
    }

    pub fn size(&self, key: &str) -> Result<usize, Problem> {
        self.require(key, SIZE, size)
    }

    pub fn number(&self, key: &str) -> Result<Option<f64>, Problem> {
        self.get(key, "a number", Value::as_f64)
    }

    /// §2.3: read as f64, and rounded once.
    pub fn float(&self, key: &str) -> Result<Option<f32>, Problem> {
        Ok(self.number(key)?.map(|x| x as f32))
    }

    pub fn flag(&self, key: &str) -> Result<Option<bool>, Problem> {
        self.get(key, "true or false", Value::as_bool)
    }

    pub fn insist(&self, key: &str, implemented: &Value) -> Result<(), Problem> {
        let same_number =
            |value: &Value| value.is_number() && value.as_f64() == implemented.as_f64();
        match self.at(key) {
            Some(value) if value != implemented && !same_number(value) => {
                Err(Unsupported(format!("{} = {value}", &key[1..])))
            }
            _ => Ok(()),
        }
    }
}
