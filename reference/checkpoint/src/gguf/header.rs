//! The start of a GGUF file: its metadata, and where its tensors lie.

use std::collections::HashSet;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use samebits_decoder::ops::Encoding;
use samebits_files::LFS_POINTER;

use super::value::{LIST, Metadata, TEXT, Value, size_of_kind};
use crate::error::Problem::{self, Invalid, Unsupported};
use crate::stored::Stored;

pub const ALIGNMENT: usize = 32;
/// Each is many times what any real file has.
const MAX_HEADER_MIB: u64 = 128;
const MAX_ENTRIES: u64 = 1 << 18;

/// ggml's other types, by their numbers.
const OTHER_TYPES: [(u32, &str); 16] = [
    (9, "Q8_1"),
    (15, "Q8_K"),
    (16, "IQ2_XXS"),
    (17, "IQ2_XS"),
    (18, "IQ3_XXS"),
    (19, "IQ1_S"),
    (21, "IQ3_S"),
    (22, "IQ2_S"),
    (24, "I8"),
    (25, "I16"),
    (26, "I32"),
    (28, "F64"),
    (29, "IQ1_M"),
    (34, "TQ1_0"),
    (35, "TQ2_0"),
    (40, "NVFP4"),
];

/// A header that agrees with the length of its file.
pub struct Header {
    pub metadata: Metadata,
    /// In file order.
    pub tensors: Vec<Stored>,
    /// Its own length.
    pub len: u64,
}

fn damaged(what: impl std::fmt::Display) -> Problem {
    Invalid(format!("{what}; the file is damaged, so get it again"))
}

fn cut_short(file_len: u64, needed: u64) -> Problem {
    Invalid(format!("cut short at {file_len} of at least {needed} bytes; get it again"))
}

struct Reader<R> {
    file: R,
    position: u64,
    file_len: u64,
}

impl<R: Read> Reader<R> {
    /// Nothing is allocated for a length that the file does not have.
    fn append(&mut self, len: u64, to: &mut Vec<u8>) -> Result<(), Problem> {
        let end = self.position.saturating_add(len);
        if end > MAX_HEADER_MIB << 20 {
            return Err(damaged(format!("the header is longer than {MAX_HEADER_MIB} MiB")));
        } else if end > self.file_len {
            return Err(cut_short(self.file_len, end));
        }
        let start = to.len();
        to.resize(start + len as usize, 0);
        self.position = end;
        self.file.read_exact(&mut to[start..]).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => damaged("the header ends too soon"),
            _ => error.into(),
        })
    }

    fn number(&mut self, len: u64) -> Result<u64, Problem> {
        let mut bytes = Vec::new();
        self.append(len, &mut bytes)?;
        Ok(bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }

    fn name(&mut self) -> Result<String, Problem> {
        let (len, mut bytes) = (self.number(8)?, Vec::new());
        if len > 1024 {
            return Err(damaged(format!("a name has {len} bytes")));
        }
        self.append(len, &mut bytes)?;
        String::from_utf8(bytes).map_err(|_| damaged("a name is not UTF-8"))
    }

    fn value(&mut self, key: &str) -> Result<Value, Problem> {
        let (kind, count) = match self.number(4)? as u32 {
            LIST => (self.number(4)? as u32, Some(self.number(8)?)),
            kind => (kind, None),
        };
        let (mut bytes, items) = (Vec::new(), count.unwrap_or(1));
        match size_of_kind(kind) {
            Some(size) => self.append(items.saturating_mul(size as u64), &mut bytes)?,
            None if kind == TEXT => {
                for _ in 0..items {
                    let len = self.number(8)?;
                    bytes.extend(len.to_le_bytes());
                    self.append(len, &mut bytes)?;
                }
            }
            None => return Err(damaged(format!("{key:?} has values of type {kind}"))),
        }
        Ok(Value { kind, count, bytes })
    }

    /// Its offset counts from the start of the data.
    fn tensor(&mut self, path: &Arc<Path>) -> Result<Stored, Problem> {
        let (name, dimensions) = (self.name()?, self.number(4)?);
        if !(1..=4).contains(&dimensions) {
            return Err(damaged(format!("tensor {name:?} has {dimensions} dimensions")));
        }
        let size = |_| Ok(usize::try_from(self.number(8)?).unwrap_or(usize::MAX));
        let mut shape = (0..dimensions).map(size).collect::<Result<Vec<_>, Problem>>()?;
        let (number, offset) = (self.number(4)? as u32, self.number(8)?);
        let Some(&encoding) = Encoding::ALL.iter().find(|it| it.number() == Some(number)) else {
            let known = OTHER_TYPES.iter().find(|it| it.0 == number);
            let kind = known.map_or(number.to_string(), |it| it.1.into());
            let names = Encoding::ALL.iter().map(|it| it.name());
            return Err(Problem::none_of(format!("type {kind} of tensor {name:?}"), names));
        };
        let row = encoding.bytes(shape[0]);
        let len =
            row.and_then(|row| shape[1..].iter().try_fold(row, |len, &size| len.checked_mul(size)));
        shape.reverse();
        let unfit =
            || damaged(format!("tensor {name:?} cannot be {shape:?} of {}", encoding.name()));
        let len = len.filter(|&len| len > 0).ok_or_else(unfit)?;
        Ok(Stored {
            name,
            shape,
            encoding: Ok(encoding),
            path: path.clone(),
            offset,
            len,
            packing: None,
            is_part: false,
        })
    }
}

impl Header {
    /// Reads nothing past the header.
    pub fn read(file: impl Read, file_len: u64, path: &Path) -> Result<Header, Problem> {
        let mut reader = Reader { file, position: 0, file_len };
        match &(reader.number(4)? as u32).to_le_bytes() {
            b"GGUF" => {}
            b"vers" => return Err(Invalid(LFS_POINTER.into())),
            _ => return Err(Invalid("not a GGUF file; get it again".into())),
        }
        match reader.number(4)? {
            2 | 3 => {}
            swapped if swapped as u16 == 0 => return Err(Unsupported("big-endian GGUF".into())),
            other => return Err(Unsupported(format!("version {other} of GGUF"))),
        }
        let (tensors, keys) = (reader.number(8)?, reader.number(8)?);
        if tensors.max(keys) > MAX_ENTRIES {
            return Err(damaged(format!("the header claims {tensors} tensors and {keys} keys")));
        }
        let mut metadata = Metadata::default();
        for _ in 0..keys {
            let key = reader.name()?;
            if metadata.values.insert(key.clone(), reader.value(&key)?).is_some() {
                return Err(damaged(format!("the key {key:?} comes twice")));
            }
        }
        let path = path.into();
        let mut tensors =
            (0..tensors).map(|_| reader.tensor(&path)).collect::<Result<Vec<_>, _>>()?;

        let alignment = metadata.count("general.alignment")?.unwrap_or(ALIGNMENT) as u64;
        if !alignment.is_power_of_two() {
            return Err(damaged(format!("general.alignment is {alignment}")));
        }
        let data_start = reader.position.next_multiple_of(alignment);
        tensors.sort_by_key(|tensor| tensor.offset);
        let mut end = data_start;
        for tensor in &mut tensors {
            tensor.offset = tensor.offset.saturating_add(data_start);
            if tensor.offset < end || !tensor.offset.is_multiple_of(alignment) {
                return Err(damaged(format!("tensor {:?} is out of place", tensor.name)));
            }
            end = tensor.offset.saturating_add(tensor.len as u64);
        }
        if !tensors.is_empty() && end > file_len {
            return Err(cut_short(file_len, end));
        }
        Ok(Header { metadata, tensors, len: reader.position })
    }
}

pub fn refuse_repeats<'a>(mut tensors: impl Iterator<Item = &'a Stored>) -> Result<(), Problem> {
    let mut names = HashSet::new();
    let repeated = tensors.find(|tensor| !names.insert(&tensor.name));
    repeated.map_or(Ok(()), |tensor| Err(damaged(format!("tensor {:?} comes twice", tensor.name))))
}
