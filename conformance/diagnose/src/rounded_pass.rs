//! An inexact engine, simulated on the fast kernels, for sequences that are too long for `noise.rs`.
//!
//! It cannot reach inside an op, so each result is rounded as often as real engines round on the way
//! to it.

use samebits_decoder::ops::{Encoding, Op};
use samebits_decoder::{Node, Slot};
use samebits_fast::{Disturbance, Fast};
use samebits_protocol::{Integers, Precision};

use crate::rounding::{Format, Rounding};

/// The greatest of 32 normal weights is about so many times their root mean square.
const GREATEST_IN_A_BLOCK: f64 = 2.4;
/// The typical spacing of floats around a value, in units of its greatest relative error.
const TYPICAL_SPACING: f64 = 1.5;
const BLOCK: usize = 32;

/// One engine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Simulation {
    pub precision: Precision,
    /// If it quantises the weights, in blocks of 32 as ggml does, to how many bits.
    pub weight_bits: Option<u8>,
    /// Makes each rounding 2 to this power times as coarse, which tips near-ties more often.
    pub bits_lost: i32,
    /// Which such engine it is. Not 0.
    pub seed: u64,
}

/// What happens to one node's result.
#[derive(Clone, Copy, Default)]
struct Errors {
    roundings: u8,
    /// Whether a matrix takes it as 8-bit integers.
    is_quantised: bool,
    /// The step between the values of a weight that meets it, as a share of a typical weight. An
    /// error of that share in the input moves a dot product just as far, and needs no second model.
    weight_step: f64,
}

struct RoundedPass {
    rounding: Rounding,
    errors: Vec<Errors>,
}

fn roundings(node: &Node) -> u8 {
    match node.op {
        Op::Split(_) | Op::Join(_) => 0,
        Op::Scores(_) | Op::Swiglu(_) | Op::Gelu(_) | Op::RmsNorm(_) | Op::L2Norm(_) => 2,
        Op::Rope(_) | Op::LayerNorm(_) | Op::ClampedGlu(_) | Op::Combine(_) => 3,
        _ => 1,
    }
}

impl Simulation {
    pub fn new(precision: Precision) -> Simulation {
        Simulation { precision, weight_bits: None, bits_lost: 0, seed: 1 }
    }

    /// For [`Fast::disturb`].
    pub fn of(self, engine: &Fast) -> Box<dyn Disturbance> {
        let (nodes, format) = (engine.nodes(), Format::of(self.precision).less(self.bits_lost));
        let own =
            |(node, _): &(&Node, _)| Errors { roundings: roundings(node), ..Errors::default() };
        let mut errors = Vec::from_iter(nodes.iter().map(own));
        for (slot, (node, encoding)) in nodes.iter().enumerate() {
            let (met, encoding) = match (node.op, *encoding) {
                (Op::Embed(_), Some(encoding)) => (slot, encoding),
                (Op::Matvec(_) | Op::ExpertMatvec(_), Some(it)) => (node.inputs[0], it),
                _ => continue,
            };
            let keeps_blocks = self.precision == Precision::Q8 && encoding.is_quantised();
            errors[met].is_quantised |= met != slot && (keeps_blocks || self.weight_bits.is_some());
            let step = match self.weight_bits {
                Some(bits) => GREATEST_IN_A_BLOCK / f64::from(1 << (bits - 1)),
                None if keeps_blocks || encoding == Encoding::BF16 => 0.0,
                None => TYPICAL_SPACING * format.unit(),
            };
            errors[met].weight_step = errors[met].weight_step.max(step);
        }
        Box::new(RoundedPass { rounding: Rounding { format, seed: self.seed }, errors })
    }
}

impl Disturbance for RoundedPass {
    fn apply(&self, slot: Slot, values: &mut [f32]) {
        let (rounding, Errors { roundings, is_quantised, weight_step }) =
            (self.rounding, self.errors[slot]);
        for _ in 0..roundings {
            rounding.blur_all(values);
        }
        if weight_step > 0.0 {
            let size = crate::deviation::root_mean_square(values.iter().map(|&x| f64::from(x)));
            // A zero gets an error of its own from its place.
            for (x, place) in values.iter_mut().zip(0u32..) {
                let error = rounding.error(f32::from_bits(x.to_bits() ^ place));
                *x += (error * weight_step * size) as f32;
            }
        }
        if is_quantised {
            let quantised = Vec::from_iter(rounding.quantise(values, Integers::new(8, BLOCK)));
            values.copy_from_slice(&quantised);
        }
    }
}
