//! Tensors as they lie in files, whatever the format.

pub(crate) mod repack;

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use repack::Packing;
use samebits_decoder::Digest;
use samebits_decoder::ops::{Encoding, Matrix};

use crate::error::Problem::{self, Unsupported};
use crate::files::{BLOCK_BYTES, Hashing};

/// A tensor in a file.
#[derive(Clone, Debug)]
pub(crate) struct Stored {
    pub name: String,
    pub shape: Vec<usize>,
    /// Or the name of a type that is not one.
    pub encoding: Result<Encoding, String>,
    pub path: Arc<Path>,
    /// From the start of the file.
    pub offset: u64,
    pub len: usize,
    /// If its bytes are only a matrix's codes, the rest of that matrix.
    pub packing: Option<Arc<Packing>>,
    /// Whether it is such a rest, and no tensor by itself.
    pub is_part: bool,
}

impl Stored {
    pub fn kind(&self) -> &str {
        self.encoding.as_ref().map_or_else(String::as_str, |encoding| encoding.name())
    }

    /// Formats differ in the dimensions of 1 that they write.
    pub fn has_shape(&self, shape: &[usize]) -> bool {
        let [own, other] = [&self.shape[..], shape].map(|it| it.iter().filter(|&&size| size != 1));
        own.eq(other)
    }

    /// Its bytes, read out of turn.
    pub fn bytes(&self) -> io::Result<Vec<u8>> {
        read_values(&mut self.open()?, self.len, u8::from_le_bytes)
    }

    pub fn is_zero(&self) -> io::Result<bool> {
        Ok(self.bytes()?.iter().all(|&byte| byte == 0))
    }

    pub fn open(&self) -> io::Result<File> {
        let mut file = File::open(&self.path)?;
        file.seek(SeekFrom::Start(self.offset)).map(|_| file)
    }

    /// Its values, if it has `count` whole numbers from 0 to 2^32 - 1.
    pub fn small_integers(&self, count: usize) -> io::Result<Option<Vec<usize>>> {
        if self.shape != [count] || !matches!(self.kind(), "I32" | "I64") {
            return Ok(None);
        }
        let number = |bytes: &[u8]| bytes.iter().rfold(0, |sum, &it| sum << 8 | u64::from(it));
        let small = |bytes| u32::try_from(number(bytes)).ok().map(|it| it as usize);
        Ok(self.bytes()?.chunks(self.len / count).map(small).collect())
    }
}

/// A file whose header has been read.
pub(crate) struct Shard {
    pub path: PathBuf,
    pub file: BufReader<Hashing>,
    /// How much of it that was.
    pub position: u64,
    /// Those that the model must use, in file order. None overlap.
    pub tensors: Vec<Stored>,
}

/// Files whose data is unread.
pub(crate) struct Files {
    /// The one to name when the tensors as a whole are wrong.
    pub main: PathBuf,
    /// §X10: the hash of the list of shards.
    pub index: Option<Digest>,
    pub shards: Vec<Shard>,
    /// What to do if the tensors do not fit the sizes.
    pub advice: &'static str,
}

impl Files {
    pub fn tensors(&self) -> impl Iterator<Item = &Stored> {
        self.shards.iter().flat_map(|shard| &shard.tensors).filter(|it| !it.is_part)
    }

    /// Keeps the tensors that `rename` gives a name, under that name.
    pub fn rename(&mut self, rename: impl Fn(&str) -> Option<String>) {
        for shard in &mut self.shards {
            shard.tensors.retain_mut(|it| rename(&it.name).map(|name| it.name = name).is_some());
        }
    }
}

/// A vector is read as one row.
pub(crate) fn read_matrix(data: &mut impl Read, tensor: &Stored) -> Result<Matrix, Problem> {
    let (len, cols) = (tensor.len, tensor.shape.last().copied().unwrap_or(1));
    Ok(match tensor.encoding {
        Ok(Encoding::BF16) => {
            Matrix::from_bf16(cols, read_values(data, len / 2, u16::from_le_bytes)?)
        }
        Ok(Encoding::F32) => {
            Matrix::from_f32(cols, read_values(data, len / 4, f32::from_le_bytes)?)
        }
        Ok(other) => Matrix::from_bytes(cols, other, read_values(data, len, u8::from_le_bytes)?),
        Err(ref kind) => {
            return Err(Unsupported(format!("type {kind} of tensor {:?}", tensor.name)));
        }
    }?)
}

pub(crate) fn read_values<T, const N: usize>(
    data: &mut impl Read,
    len: usize,
    value: impl Fn([u8; N]) -> T,
) -> io::Result<Vec<T>> {
    let (mut values, mut block) = (Vec::new(), vec![[0; N]; len.min(BLOCK_BYTES / N)]);
    values.try_reserve_exact(len)?;
    while values.len() < len {
        block.truncate(len - values.len());
        data.read_exact(block.as_flattened_mut())?;
        values.extend(block.iter().map(|&bytes| value(bytes)));
    }
    Ok(values)
}
