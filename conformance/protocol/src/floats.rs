//! Floats as they travel.

use std::ops::Deref;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Floats that serialise as bit patterns: `["3F800000"]`.
#[derive(Clone, Debug, Default)]
pub struct Floats(pub Vec<f32>);

impl Floats {
    /// The float with these eight hex digits as its bits.
    pub fn parse_bits(hex: &str) -> Option<f32> {
        let well_formed = hex.len() == 8 && hex.bytes().all(|digit| digit.is_ascii_hexdigit());
        u32::from_str_radix(hex, 16).ok().filter(|_| well_formed).map(f32::from_bits)
    }
}

impl From<Vec<f32>> for Floats {
    fn from(values: Vec<f32>) -> Floats {
        Floats(values)
    }
}

impl Deref for Floats {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.0
    }
}

impl Serialize for Floats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(|value| format!("{:08X}", value.to_bits())))
    }
}

impl<'de> Deserialize<'de> for Floats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Floats, D::Error> {
        let parse = |hex: &String| {
            Floats::parse_bits(hex)
                .ok_or_else(|| D::Error::custom(format!("{hex:?} is not eight hex digits")))
        };
        Vec::deserialize(deserializer)?.iter().map(parse).collect::<Result<_, _>>().map(Floats)
    }
}
