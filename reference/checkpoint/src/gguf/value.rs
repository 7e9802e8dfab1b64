//! The metadata of a GGUF file. Values stay as the file has them until they are asked for.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::error::Problem::{self, Invalid};

// The format's numbers for the types that we write.
pub const U32: u32 = 4;
pub const I32: u32 = 5;
pub const F32: u32 = 6;
pub const BOOL: u32 = 7;
pub const TEXT: u32 = 8;
pub const LIST: u32 = 9;

/// The size of a number or a flag of this type.
pub fn size_of_kind(kind: u32) -> Option<usize> {
    match kind {
        0 | 1 | BOOL => Some(1),
        2 | 3 => Some(2),
        U32 | I32 | F32 => Some(4),
        10..=12 => Some(8),
        _ => None,
    }
}

#[derive(Clone, Debug)]
pub struct Value {
    pub kind: u32,
    /// For a list, its length.
    pub count: Option<u64>,
    /// Each text has its length before it.
    pub bytes: Vec<u8>,
}

impl Value {
    pub fn list(kind: u32, items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
        let items: Vec<Vec<u8>> = items.into_iter().map(|item| item.into().bytes).collect();
        Value { kind, count: Some(items.len() as u64), bytes: items.concat() }
    }

    /// Nothing, unless they are numbers or flags.
    pub fn numbers(&self) -> impl Iterator<Item = f64> {
        let size = size_of_kind(self.kind);
        size.into_iter().flat_map(|size| self.bytes.chunks_exact(size)).map(|bytes| {
            let bits = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
            let spare = 64 - 8 * bytes.len();
            match self.kind {
                F32 => f32::from_bits(bits as u32).into(),
                12 => f64::from_bits(bits),
                1 | 3 | I32 | 11 => ((bits << spare) as i64 >> spare) as f64,
                _ => bits as f64,
            }
        })
    }

    /// Nothing, unless they are texts.
    pub fn texts(&self) -> impl Iterator<Item = std::borrow::Cow<'_, str>> {
        let mut rest = if self.kind == TEXT { &self.bytes[..] } else { &[] };
        std::iter::from_fn(move || {
            let (len, after) = rest.split_first_chunk()?;
            let text;
            (text, rest) = after.split_at_checked(u64::from_le_bytes(*len) as usize)?;
            Some(String::from_utf8_lossy(text))
        })
    }
}

macro_rules! scalars {
    ($($type:ty, $kind:ident, |$x:ident| $bytes:expr;)*) => {$(
        impl From<$type> for Value {
            fn from($x: $type) -> Value {
                Value { kind: $kind, count: None, bytes: $bytes.into() }
            }
        }
    )*};
}

scalars! {
    usize, U32, |x| (x as u32).to_le_bytes();
    f32, F32, |x| x.to_le_bytes();
    bool, BOOL, |x| [u8::from(x)];
    &str, TEXT, |x| [&(x.len() as u64).to_le_bytes(), x.as_bytes()].concat();
}

/// Typed access, with errors that name the key.
#[derive(Debug, Default)]
pub struct Metadata {
    pub values: BTreeMap<String, Value>,
    /// Behind a lock, since a `Checkpoint` holds this and is `Sync`.
    asked: Mutex<BTreeSet<String>>,
}

impl Metadata {
    fn asked(&self) -> MutexGuard<'_, BTreeSet<String>> {
        self.asked.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set(&mut self, key: impl Into<String>, value: impl Into<Value>) {
        self.values.insert(key.into(), value.into());
    }

    pub fn at(&self, key: &str) -> Option<&Value> {
        self.asked().insert(key.into());
        self.values.get(key)
    }

    /// A key with this prefix that nobody has asked for.
    pub fn unasked(&self, prefix: &str) -> Option<&String> {
        self.values.keys().find(|key| key.starts_with(prefix) && !self.asked().contains(*key))
    }

    fn one<T>(
        &self,
        key: &str,
        kind: &str,
        read: impl Fn(&Value) -> Option<T>,
    ) -> Result<Option<T>, Problem> {
        let read = |value: &Value| {
            let found = read(value).filter(|_| value.count.is_none());
            found.ok_or_else(|| Invalid(format!("{key} must be {kind}")))
        };
        self.at(key).map(read).transpose()
    }

    pub fn count(&self, key: &str) -> Result<Option<usize>, Problem> {
        self.one(key, "one whole number below 2^32", |value| {
            value.numbers().next().filter(|&x| x == f64::from(x as u32)).map(|x| x as usize)
        })
    }

    pub fn float(&self, key: &str) -> Result<Option<f32>, Problem> {
        self.one(key, "one number", |value| value.numbers().next().map(|x| x as f32))
    }

    pub fn flag(&self, key: &str) -> Result<Option<bool>, Problem> {
        self.one(key, "true or false", |value| value.numbers().next().map(|x| x != 0.0))
    }

    pub fn text(&self, key: &str) -> Result<Option<String>, Problem> {
        self.one(key, "a string", |value| value.texts().next().map(String::from))
    }
}

pub fn required<T>(key: &str, value: Option<T>) -> Result<T, Problem> {
    value.ok_or_else(|| Invalid(format!("{key} is missing; convert the model again")))
}
