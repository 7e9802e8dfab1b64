//! §7.1, §X14, §X34 and §X35: RoPE's frequencies, which may be stretched for a longer context.

use super::Ops;
use super::rope::{self, RopeScaling};
use crate::float::Num;

/// A way to stretch RoPE's frequencies.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Stretch {
    /// §X34
    Yarn(Yarn),
    /// §X35: all are divided by this.
    Linear(f32),
    /// §X35: each has a divisor of its own.
    Divisors(Vec<f32>),
    /// §X35: LongRoPE, in a context that is longer than the original one.
    Long {
        /// The divisors for a sequence that has outgrown the original context.
        long: Vec<f32>,
        /// Those for one that fits in it.
        short: Vec<f32>,
        /// The length of that context.
        original: usize,
    },
}

/// §X34: the parameters of YaRN.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Yarn {
    /// What the slowest frequencies are divided by.
    pub factor: f32,
    /// `original_max_position_embeddings`.
    pub original: f32,
    /// A pair that turns more often than this in the original context is kept.
    pub beta_fast: f32,
    /// One that turns less often than this is divided.
    pub beta_slow: f32,
    /// Whether the ends of the blend are rounded outwards to whole pairs.
    pub truncates: bool,
}

/// What one set of frequencies is made from.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// Twice the number of frequencies.
    pub width: usize,
    /// §7.1
    pub theta: f32,
    /// §X14
    pub scaling: Option<RopeScaling>,
    /// §X34, §X35
    pub stretch: Option<Stretch>,
}

impl Table {
    /// §7.1 alone.
    pub fn plain(width: usize, theta: f32) -> Table {
        Table { width, theta, scaling: None, stretch: None }
    }
}

/// A table's frequencies.
pub fn frequencies(ops: &impl Ops, table: &Table) -> Vec<f32> {
    let scale = |freq| table.scaling.map_or(freq, |scaling| rope::scaled(ops, freq, &scaling));
    let all: Vec<f32> = ops.inv_freq(table.width, table.theta).into_iter().map(scale).collect();
    let divided = |(&freq, &divisor): (&f32, &f32)| (ops.num(freq) / divisor).get();
    match &table.stretch {
        None => all,
        Some(Stretch::Yarn(parameters)) => yarn(ops, &all, table.theta, parameters),
        Some(Stretch::Linear(factor)) => all.iter().map(|freq| divided((freq, factor))).collect(),
        Some(Stretch::Divisors(divisors) | Stretch::Long { long: divisors, .. }) => {
            all.iter().zip(divisors).map(divided).collect()
        }
    }
}

/// The frequencies that a model uses.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Frequencies {
    /// §X41: a second one is for the layers with a window.
    pub tables: Vec<Table>,
    /// Those of each table in turn.
    pub values: Vec<f32>,
}

/// §X34: the fast frequencies are kept, the slow ones divided, and those between blended.
pub fn yarn(ops: &impl Ops, inv_freq: &[f32], theta: f32, yarn: &Yarn) -> Vec<f32> {
    let (width, ln_theta) = ((2 * inv_freq.len()) as f32, ops.num(ops.ln(theta)));
    // The pair that turns so many times in the original context.
    let pair = |turns: f32| {
        let ratio = ops.num(yarn.original) / (ops.num(turns) * std::f32::consts::TAU);
        ((ops.num(width) * ops.ln(ratio.get())) / (ln_theta + ln_theta)).get()
    };
    let (low, high) = match (pair(yarn.beta_fast), pair(yarn.beta_slow)) {
        (low, high) if yarn.truncates => (low.floor(), high.ceil()),
        bounds => bounds,
    };
    let (low, high) = (low.max(0.0), high.min(width - 1.0));
    let high = if low == high { ops.num(high) + 0.001 } else { ops.num(high) };
    let blend = |(i, &freq): (usize, &f32)| {
        let ramp = ((ops.num(i as f32) - low) / (high - low)).get().clamp(0.0, 1.0);
        (((ops.num(freq) / yarn.factor) * ramp) + (ops.num(freq) * (ops.num(1.0) - ramp))).get()
    };
    inv_freq.iter().enumerate().map(blend).collect()
}
