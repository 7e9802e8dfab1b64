//! What an engine rounds to integers by itself (`docs/quantisation.md`).

use std::fmt;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const BITS: RangeInclusive<u8> = 2..=16;

/// Integers, with a scale for each block of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Integers {
    /// From 2 to 16.
    #[serde(deserialize_with = "bits")]
    pub bits: u8,
    /// How many share a scale. Without it, a whole row does: a matrix's, a token's or a head's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub block: Option<NonZeroUsize>,
    /// Whether a whole matrix has one scale.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub per_tensor: bool,
}

fn bits<'de, D: serde::Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
    let bits = Some(u8::deserialize(from)?).filter(|it| BITS.contains(it));
    bits.ok_or(serde::de::Error::custom("`bits` is from 2 to 16"))
}

impl Integers {
    /// With a `block` of 0, a whole row shares a scale.
    pub fn new(bits: u8, block: usize) -> Integers {
        let bits = bits.clamp(*BITS.start(), *BITS.end());
        Integers { bits, block: NonZeroUsize::new(block), per_tensor: false }
    }

    /// The integer that stands for a block's greatest magnitude.
    #[doc(hidden)]
    pub fn greatest(self) -> f32 {
        2f32.powi(i32::from(self.bits) - 1) - 1.0
    }
}

/// Reads `8`, `4/32` or `8/tensor`.
impl FromStr for Integers {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Integers, Self::Err> {
        const FORM: &str =
            "give the bits, from 2 to 16, and perhaps the block: 8, 4/32 or 8/tensor";
        let (bits, block) = text.split_once('/').unwrap_or((text, "row"));
        let bits = bits.parse().ok().filter(|it| BITS.contains(it)).ok_or(FORM)?;
        let per_tensor = block == "tensor";
        let block = (!per_tensor && block != "row").then(|| block.parse().map_err(|_| FORM));
        Ok(Integers { bits, block: block.transpose()?, per_tensor })
    }
}

/// What an engine may quantise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quantised {
    /// The matrices, as it loads or converts them.
    Weights,
    /// The input of each matrix.
    Activations,
    /// The keys and values that it keeps.
    Cache,
}

impl Quantised {
    /// In the order of a pass.
    pub const ALL: [Quantised; 3] = [Quantised::Weights, Quantised::Activations, Quantised::Cache];
}

/// How an engine quantises each of those, if it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Quantisation {
    pub weights: Option<Integers>,
    pub activations: Option<Integers>,
    pub cache: Option<Integers>,
}

impl Quantisation {
    /// An engine that quantises nothing.
    pub const NONE: Quantisation = Quantisation { weights: None, activations: None, cache: None };

    /// Whether nothing is quantised.
    pub fn is_none(&self) -> bool {
        *self == Quantisation::NONE
    }

    /// One of its three parts.
    pub fn of(&mut self, what: Quantised) -> &mut Option<Integers> {
        match what {
            Quantised::Weights => &mut self.weights,
            Quantised::Activations => &mut self.activations,
            Quantised::Cache => &mut self.cache,
        }
    }
}

/// Such as "weights in 4 bits, blocks of 32; cache in 8 bits, by head".
impl fmt::Display for Quantisation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parts = [
            ("weights", self.weights, "by row"),
            ("activations", self.activations, "by token"),
            ("cache", self.cache, "by head"),
        ];
        let words = |(what, integers, row): (&str, Option<Integers>, &str)| {
            let Integers { bits, block, per_tensor } = integers?;
            let whole = if per_tensor { "by tensor" } else { row };
            let span = block.map_or(whole.into(), |size| format!("blocks of {size}"));
            Some(format!("{what} in {bits} bits, {span}"))
        };
        f.write_str(&Vec::from_iter(parts.into_iter().filter_map(words)).join("; "))
    }
}
