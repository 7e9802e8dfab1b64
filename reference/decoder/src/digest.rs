//! §6.6, §7.2 and §12: the digests by which a decode is compared.

use std::fmt;

use sha2::{Digest as _, Sha256};

use crate::float::canonical_bits;
use crate::functions::constants::*;
use crate::{Decoding, Sampling};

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

/// §6.6: the digest of every constant of §6.
pub fn table_digest() -> Digest {
    let mut hasher = Hasher::default();
    hasher.floats(&[LOG2E, C1, C2]).floats(&EXP_P);
    hasher.bytes(&H.to_le_bytes()).floats(&S).floats(&K);
    hasher.floats(&[SQRTHF, Q1, Q2]).floats(&LOG_P).finish()
}

/// §12.1: the five digests that open the witness, in order.
pub fn witness_header(files: &FileHashes, inv_freq: &[f32]) -> [Digest; 5] {
    [files.weights, files.tokenizer, files.config, table_digest(), Digest::of_floats(inv_freq)]
}

/// §12.1: the witness of a decode in progress.
#[derive(Clone, Debug)]
pub struct Witness(Hasher);

impl Witness {
    /// Everything before the first step.
    pub fn new(
        files: &FileHashes,
        inv_freq: &[f32],
        prompt: &[u32],
        decoding: &Decoding,
    ) -> Witness {
        Witness::with_header(
            witness_header(files, inv_freq).map(|digest| digest.0).as_flattened(),
            prompt,
            decoding,
        )
    }

    /// The same, with other bytes in place of the five digests.
    pub fn with_header(header: &[u8], prompt: &[u32], decoding: &Decoding) -> Witness {
        let mut hasher = Hasher::default();
        hasher.bytes(header).ids(prompt);
        // §X17, §X18
        if let Some(Sampling { temperature, top_k, top_p, seed }) = decoding.sampling {
            hasher
                .bytes(b"sampling")
                .floats(&[temperature])
                .ids(&[top_k])
                .floats(&[top_p])
                .bytes(&seed.to_le_bytes());
        }
        if !decoding.stop.is_empty() {
            hasher
                .bytes(b"stop")
                .ids(&[decoding.tokens as u32, decoding.stop.len() as u32])
                .ids(&decoding.stop);
        }
        Witness(hasher)
    }

    /// Adds one step.
    pub fn step(&mut self, logits: &[f32], token: u32) {
        self.0.floats(logits).ids(&[token]);
    }

    /// The digest of the steps so far.
    pub fn finish(&self) -> Digest {
        self.0.finish()
    }
}

/// §12.2: the digest of the token ids alone.
pub fn argmax_digest(prompt: &[u32], generated: &[u32]) -> Digest {
    Hasher::default().ids(prompt).ids(generated).finish()
}
