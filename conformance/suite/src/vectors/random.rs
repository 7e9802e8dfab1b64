//! The random numbers behind generated vectors and models.

use samebits_decoder::Digest;

/// SplitMix64's finaliser.
pub fn mix(z: u64) -> u64 {
    let z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}

/// SplitMix64, seeded from a name.
pub struct Random(u64);

impl Random {
    pub fn new(seed: &str) -> Random {
        Random(
            Digest::of(seed.as_bytes()).0[..8]
                .iter()
                .fold(0, |state, &byte| state << 8 | u64::from(byte)),
        )
    }

    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        mix(self.0)
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        (((self.next() >> 32) * u64::from(bound)) >> 32) as u32
    }
}
