//! The kernel for an engine that is otherwise the reference, as a mutant is.

use std::collections::HashMap;
use std::iter::once;
use std::ops::Range;

use bytemuck::{Zeroable, cast_slice};
use samebits_decoder::Model;
use samebits_decoder::ops::{Linear, Matrix};

use crate::Options;
use crate::magnitude::{LeastMagnitude, least_magnitude};
use crate::packed::{Packed, Packer};
use crate::panel::{F32Column, PANEL};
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

    /// §5.2 for some rows, if the matrix is one of those, and if no way of flushing could change the dots.
    pub fn dots(&mut self, weight: &Matrix, rows: Range<usize>, x: &[f32]) -> Option<Vec<f32>> {
        let packed = self.packed.get(&weight.bf16()?.as_ptr())?;
        let Machine { isa, pool, weights, staging } = &mut self.machine;
        let (least, panels) =
            (least_magnitude(*isa, x), rows.start / PANEL..rows.end.div_ceil(PANEL));
        if (packed.rows, packed.cols) != (weight.rows(), x.len())
            || !panels.clone().all(|panel| packed.least_weight(panel).never_flushes(least))
        {
            return None;
        }
        staging.fill((*isa, pool), once(0..1), x.len(), |_| x);
        let (linear, mut sums) =
            (Linear { weight: packed, bias: None }, vec![F32Column::zeroed(); panels.len()]);
        for (panel, sums) in panels.zip(sums.chunks_mut(1)) {
            weights.project_panel(*isa, &linear, panel, staging.block(0), sums);
        }
        Some(cast_slice(&sums)[rows.start % PANEL..][..rows.len()].into())
    }
}
