//! From a level to a precision. What each precision does to this model is measured, by simulating it.

use std::fmt;

use samebits_diagnose::Simulation;
use samebits_protocol::Precision;
use serde::Serialize;

use crate::{ALLOWED_LEVEL, ErrorLevel};

/// The steps on which the simulations are compared.
pub const STEPS: usize = 200;
/// Between fp32 and fp16, which lie 2¹³ and 2³ times below bf16.
const FP32_BELOW_BF16: f64 = 256.0;
/// Plain 4-bit blocks in every matrix are the coarsest of their kind, so they get the same room as bf16.
const BEYOND_4_BITS: f64 = ALLOWED_LEVEL;

/// What wrote a log, from the finest to the coarsest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Class {
    #[serde(rename = "fp32")]
    Fp32,
    #[serde(rename = "16 bits")]
    Bits16,
    #[serde(rename = "8-bit weights")]
    Weights8,
    #[serde(rename = "4-bit weights")]
    Weights4,
    #[serde(rename = "another model")]
    AnotherModel,
}

impl Class {
    pub const ALL: [Class; 5] =
        [Class::Fp32, Class::Bits16, Class::Weights8, Class::Weights4, Class::AnotherModel];

    /// That of an engine of this precision on the very weights of the model.
    pub fn of(precision: Precision) -> Class {
        if precision == Precision::Fp32 { Class::Fp32 } else { Class::Bits16 }
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

/// The precision of whatever wrote some tokens.
#[derive(Clone, Debug, Serialize)]
pub struct Estimate {
    pub likeliest: Class,
    /// All that are not ruled out, finest first.
    pub possible: Vec<Class>,
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names = Vec::from_iter(self.possible.iter().map(Class::to_string));
        match &names[..] {
            [some @ .., last] if !some.is_empty() => write!(f, "{} or {last}", some.join(", ")),
            _ => self.likeliest.fmt(f),
        }
    }
}

/// The levels of bf16, of 8-bit weights and of 4-bit weights on one model.
#[derive(Clone, Debug, Default)]
pub struct Ladder {
    /// Sums of logarithms, and how many each has.
    sums: [(f64, usize); 3],
    pub(crate) steps: usize,
}

impl Ladder {
    pub(crate) fn simulations() -> [Simulation; 3] {
        [None, Some(8), Some(4)]
            .map(|weight_bits| Simulation { weight_bits, ..Simulation::new(Precision::Bf16) })
    }

    pub(crate) fn add(&mut self, rung: usize, ratios: impl Iterator<Item = f64>) {
        for logarithm in ratios.map(f64::ln).filter(|it| it.is_finite()) {
            self.sums[rung] = (self.sums[rung].0 + logarithm, self.sums[rung].1 + 1);
        }
    }

    pub fn levels(&self) -> [f64; 3] {
        self.sums.map(|(sum, count)| (sum / count.max(1) as f64).exp())
    }

    /// Whether rounding alone leaves so little of the logits that coarser weights can hardly do more.
    pub(crate) fn is_flat(&self) -> bool {
        self.sums[2].1 > 0 && self.levels()[2] < 2.0 * ALLOWED_LEVEL
    }

    pub fn estimate(&self, level: ErrorLevel) -> Estimate {
        let [bf16, eight, four] = self.levels();
        let edges = [
            bf16 / FP32_BELOW_BF16,
            bf16 * ALLOWED_LEVEL,
            (eight * four).sqrt(),
            four * BEYOND_4_BITS,
        ];
        let class = |level: f64| Class::ALL[edges.iter().take_while(|&&edge| level > edge).count()];
        let possible = Class::ALL
            .into_iter()
            .filter(|it| (class(level.least)..=class(level.most)).contains(it));
        Estimate { likeliest: class(level.likeliest), possible: possible.collect() }
    }
}
