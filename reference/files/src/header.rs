//! The header of a safetensors file, read without touching the data behind it.

use std::io::{self, Read};

use safetensors::tensor::{Metadata, TensorInfo};

/// The limit that the safetensors format sets.
const MAX_HEADER_BYTES: u64 = 100_000_000;

/// What to say of a file that Git LFS has not filled in.
pub const LFS_POINTER: &str = "a Git LFS pointer, not the data; run `git lfs pull`";

/// A header that agrees with the length of its file.
#[derive(Debug)]
pub struct Header {
    /// The tensors, in file order. Their offsets count from `data_start`.
    pub tensors: Vec<(String, TensorInfo)>,
    /// Where the data begins.
    pub data_start: u64,
}

impl Header {
    /// Reads the header of a file of `file_len` bytes. A bad one is `InvalidData`.
    pub fn read(file: &mut impl Read, file_len: u64) -> io::Result<Header> {
        let invalid = |problem: String| io::Error::new(io::ErrorKind::InvalidData, problem);
        let cut_short = |needed: u64| {
            invalid(format!("cut short at {file_len} of at least {needed} bytes; get it again"))
        };

        let mut prefix = [0; 8];
        file.read_exact(&mut prefix).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => cut_short(8),
            _ => error,
        })?;
        let header_len = u64::from_le_bytes(prefix);
        if &prefix == b"version " {
            return Err(invalid(LFS_POINTER.into()));
        } else if header_len > MAX_HEADER_BYTES {
            return Err(invalid("not a safetensors file; get it again".into()));
        }
        let data_start = 8 + header_len;
        if data_start > file_len {
            return Err(cut_short(data_start));
        }

        let mut json = vec![0; header_len as usize];
        file.read_exact(&mut json)?;
        let metadata: Metadata = serde_json::from_slice(&json)
            .map_err(|error| invalid(format!("bad safetensors header ({error}); get it again")))?;
        match data_start.saturating_add(metadata.data_len() as u64) {
            needed if needed > file_len => return Err(cut_short(needed)),
            needed if needed < file_len => {
                let extra = file_len - needed;
                return Err(invalid(format!("{extra} bytes follow the last tensor; get it again")));
            }
            _ => {}
        }

        let mut tensors: Vec<_> =
            metadata.tensors().into_iter().map(|(name, info)| (name, info.clone())).collect();
        tensors.sort_by_key(|(_, info)| info.data_offsets);
        Ok(Header { tensors, data_start })
    }
}
