//! §6.6, §7.2 and §12: the digests by which a decode is compared.

use crate::ops::functions::constants::*;
use crate::{Decoding, Digest, FileHashes, Hasher, Sampling};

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
pub struct WitnessHasher(Hasher);

impl WitnessHasher {
    /// Everything before the first step.
    pub fn new(
        files: &FileHashes,
        inv_freq: &[f32],
        prompt: &[u32],
        decoding: &Decoding,
    ) -> WitnessHasher {
        WitnessHasher::with_header(
            witness_header(files, inv_freq).map(|digest| digest.0).as_flattened(),
            prompt,
            decoding,
        )
    }

    /// The same, with other bytes in place of the five digests.
    pub fn with_header(header: &[u8], prompt: &[u32], decoding: &Decoding) -> WitnessHasher {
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
        WitnessHasher(hasher)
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
