//! The engine's kernels as single ops, so that the op vectors reach them.

use bytemuck::Zeroable;
use samebits_decoder::float::Flushed;
use samebits_decoder::ops::Linear;
use samebits_decoder::{Ops, Spec};

use crate::kernel::{self, F32Column, PANEL};
use crate::packed::Packer;
use crate::pool::Pool;
use crate::project::Machine;
use crate::{Isa, elementwise};

/// An op without a kernel is the reference's, here as in the engine.
impl Ops for Isa {
    type Num = Flushed;

    fn num(&self, x: f32) -> Flushed {
        Flushed::new(x)
    }

    fn dot(&self, a: &[f32], b: &[f32]) -> f32 {
        self.mix(b, a).first().copied().unwrap_or(0.0)
    }

    fn project(&self, linear: &Linear, x: &[f32]) -> Vec<f32> {
        let mut machine = Machine { isa: *self, pool: Pool::new(2), weights: Packer::default() };
        let (weight, mut out) = (&machine.weights.pack(linear.weight), Vec::new());
        machine.project(x, [(Linear { weight, bias: linear.bias }, &mut out)]);
        out
    }

    fn residual(&self, stream: &[f32], block: &[f32]) -> Vec<f32> {
        in_place(stream, |out| elementwise::add(*self, stream, block, out))
    }

    fn exp(&self, x: f32) -> f32 {
        elementwise::exp(x)
    }

    fn rotate(&self, head: &mut [f32], sin: &[f32], cos: &[f32]) {
        elementwise::rope(*self, head, sin, cos);
    }

    fn rmsnorm(&self, x: &[f32], gain: &[f32], eps: f32) -> Vec<f32> {
        in_place(x, |out| elementwise::rmsnorm(*self, x, gain, eps, out))
    }

    fn scores(&self, q: &[f32], keys: &[f32]) -> Vec<f32> {
        let dots: Vec<f32> = keys.chunks(q.len().max(1)).map(|k| self.dot(q, k)).collect();
        in_place(&dots, |out| elementwise::scale(*self, &dots, Spec.rsqrt(q.len() as f32), out))
    }

    fn softmax(&self, scores: &[f32]) -> Vec<f32> {
        in_place(scores, |out| {
            elementwise::softmax(*self, out, std::slice::from_ref(&(0..scores.len())))
        })
    }

    fn mix(&self, probs: &[f32], values: &[f32]) -> Vec<f32> {
        let width = values.len() / probs.len().max(1);
        let plain = kernel::least_magnitude(*self, probs)
            .never_flushes(kernel::least_magnitude(*self, values));
        let mut out = vec![[0.0; PANEL]; width.div_ceil(PANEL)];
        for (index, out) in out.chunks_mut(1).enumerate() {
            let mut panel = vec![F32Column::zeroed(); probs.len()];
            for (column, value) in panel.iter_mut().zip(values.chunks(width)) {
                column.0.iter_mut().zip(&value[index * PANEL..]).for_each(|(lane, &v)| *lane = v);
            }
            kernel::multiply(*self, plain, &panel, (probs, probs.len()), out);
        }
        out.as_flattened()[..width].to_vec()
    }

    fn swiglu(&self, gate: &[f32], up: &[f32]) -> Vec<f32> {
        in_place(gate, |out| elementwise::swiglu(*self, gate, up, out))
    }
}

fn in_place(input: &[f32], op: impl FnOnce(&mut [f32])) -> Vec<f32> {
    let mut out = input.to_vec();
    op(&mut out);
    out
}
