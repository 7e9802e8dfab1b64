//! The kernel for an engine that is otherwise the reference, as a mutant is.

use std::collections::HashMap;

use samebits_decoder::Model;
use samebits_decoder::ops::{Linear, Matrix};

use crate::Options;
use crate::magnitude::{LeastMagnitude, least_magnitude};
use crate::packed::{Packed, Packer};
use crate::project::Machine;

/// Projects by a model's bf16 matrices, on the calling thread.
pub struct Projector {
    machine: Machine,
    /// By the address of the weights, which `_model` keeps in place.
    packed: HashMap<*const u16, Packed>,
    _model: Model,
}

impl Projector {
    /// Packs a copy of each.
    pub fn new(model: &Model) -> Projector {
        let (options, mut weights, mut packed) =
            (Options::default(), Packer::default(), HashMap::new());
        model.map(|matrix| {
            matrix
                .bf16()
                .map(|bits| packed.insert(bits.as_ptr(), weights.pack(options, matrix.clone())))
        });
        let machine = Machine::new(options.isa, 1, weights);
        Projector { machine, packed, _model: model.clone() }
    }

    /// Whether a dot of these is the same with any way of flushing.
    pub fn never_flushes(a: &[f32], b: &[f32]) -> bool {
        LeastMagnitude::of(a.iter().copied()).never_flushes(LeastMagnitude::of(b.iter().copied()))
    }

    /// §5.2, if the matrix is one of those, and if no way of flushing could change the dots.
    pub fn dots(&mut self, weight: &Matrix, x: &[f32]) -> Option<Vec<f32>> {
        let packed = self.packed.get(&weight.bf16()?.as_ptr())?;
        let least = least_magnitude(self.machine.isa, x);
        let is_plain =
            (0..packed.panels()).all(|panel| packed.least_weight(panel).never_flushes(least));
        (is_plain && (packed.rows, packed.cols) == (weight.rows(), x.len())).then(|| {
            let mut out = Vec::new();
            self.machine.project(x, [(Linear { weight: packed, bias: None }, &mut out)]);
            out
        })
    }
}
