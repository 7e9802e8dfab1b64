//! SHA-256, over numbers in the spec's byte order.

use std::fmt;

use sha2::{Digest as _, Sha256};

use crate::float::canonical_bits;

/// A SHA-256 value. It prints as lower-case hex.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digest(pub [u8; 32]);

impl Digest {
    /// The digest of some bytes.
    pub fn of(bytes: &[u8]) -> Digest {
        Digest(Sha256::digest(bytes).into())
    }

    /// The digest of little-endian floats.
    pub fn of_floats(values: &[f32]) -> Digest {
        Hasher::default().floats(values).finish()
    }

    /// Reads 64 hex digits.
    pub fn from_hex(text: &str) -> Option<Digest> {
        hex::FromHex::from_hex(text).ok().map(Digest)
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&hex::encode(self.0))
    }
}

impl fmt::Debug for Digest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A SHA-256 stream that takes numbers in the spec's byte order.
#[derive(Clone, Debug, Default)]
pub struct Hasher(Sha256);

impl Hasher {
    /// Appends raw bytes.
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.update(bytes);
        self
    }

    /// Appends token ids.
    pub fn ids(&mut self, ids: &[u32]) -> &mut Self {
        ids.iter().fold(self, |hasher, id| hasher.bytes(&id.to_le_bytes()))
    }

    /// Appends floats, with every NaN as one pattern (§X2).
    pub fn floats(&mut self, values: &[f32]) -> &mut Self {
        let mut block = [[0; 4]; 256];
        for values in values.chunks(block.len()) {
            for (bytes, &value) in block.iter_mut().zip(values) {
                *bytes = canonical_bits(value).to_le_bytes();
            }
            self.0.update(block[..values.len()].as_flattened());
        }
        self
    }

    /// The digest of everything so far.
    pub fn finish(&self) -> Digest {
        Digest(self.0.clone().finalize().into())
    }
}

/// §2: the hashes of a model's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileHashes {
    /// Of `model.safetensors`.
    pub weights: Digest,
    /// Of `tokenizer.json`, or of no bytes if there is none (§X3).
    pub tokenizer: Digest,
    /// Of `config.json`.
    pub config: Digest,
}
