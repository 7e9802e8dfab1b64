//! The engine's kernels as single ops, so that the op vectors reach them.

use bytemuck::Zeroable;
use samebits_decoder::float::Flushed;
use samebits_decoder::ops::recurrence::HeadInputs;
use samebits_decoder::ops::rope::Rope;
use samebits_decoder::ops::{Encoding, Linear, Matrix};
use samebits_decoder::{Ops, Sampling, Spec, Weighting};

use crate::isa::per_isa;
use crate::kernel::{self, Strided};
use crate::magnitude::least_magnitude;
use crate::packed::Packer;
use crate::panel::{F32Column, GROUP, PANEL};
use crate::project::Machine;
use crate::state::{self, State};
use crate::{Isa, Options, angles, choose, elementwise, experts, gates, smooth};

impl Isa {
    fn options(self) -> Options {
        Options { threads: 1, isa: self, compact: None }
    }
}

/// For the simulated engines of a diagnosis.
#[doc(hidden)]
impl Isa {
    /// Runs `work`, whose loops are compiled for this instruction set if it is inlined.
    #[inline]
    pub fn vectorise(self, work: impl FnOnce()) {
        vectorise(self, work);
    }

    /// §9.3, before the sum.
    pub fn exponentials(self, scores: &[f32]) -> Vec<f32> {
        in_place(scores, |out| elementwise::exponentials(self, out))
    }

    /// §7.3: the sines, and then the cosines.
    pub fn rope_table(self, inv_freq: &[f32], position: usize) -> Vec<f32> {
        in_place(&inv_freq.repeat(2), |table| angles::fill_table(self, inv_freq, position, table))
    }

    /// §X46
    pub fn products(self, a: &[f32], b: &[f32]) -> Vec<f32> {
        in_place(a, |out| gates::product(self, a, b, out))
    }
}

per_isa! {
    fn vectorise<F: FnOnce()>(work: F) = |_| { work() }
}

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
        let mut machine = Machine::new(*self, 2, Packer::default());
        let (weight, mut out) =
            (&machine.weights.pack(self.options(), linear.weight.clone()), Vec::new());
        machine.project(x, [(Linear { weight, bias: linear.bias }, &mut out)]);
        out
    }

    fn residual(&self, stream: &[f32], block: &[f32]) -> Vec<f32> {
        in_place(block, |out| elementwise::add(*self, stream, out))
    }

    fn scale(&self, x: &[f32], factor: f32) -> Vec<f32> {
        in_place(x, |out| elementwise::multiply(*self, out, factor))
    }

    fn exp(&self, x: f32) -> f32 {
        elementwise::exp(x)
    }

    fn sin_cos(&self, x: f32) -> (f32, f32) {
        let mut table = [0.0; 2];
        angles::fill_table(*self, &[x], 1, &mut table);
        table.into()
    }

    fn rotate(&self, head: &mut [f32], sin: &[f32], cos: &[f32]) {
        let x = head.to_vec();
        elementwise::rope(*self, Rope::plain(x.len()), &x, head, sin, cos);
    }

    fn rmsnorm(&self, x: &[f32], gain: &[f32], eps: f32) -> Vec<f32> {
        in_place(x, |out| elementwise::rmsnorm(*self, x, x.len().max(1), gain, eps, out))
    }

    fn scores(&self, q: &[f32], keys: &[f32]) -> Vec<f32> {
        let dots: Vec<f32> = keys.chunks(q.len().max(1)).map(|k| self.dot(q, k)).collect();
        in_place(&dots, |out| elementwise::multiply(*self, out, Spec.rsqrt(q.len() as f32)))
    }

    fn softmax(&self, scores: &[f32]) -> Vec<f32> {
        in_place(scores, |out| elementwise::softmax(*self, out, &[(0..scores.len(), None)]))
    }

    fn sink_softmax(&self, scores: &[f32], sink: f32) -> Vec<f32> {
        in_place(scores, |out| elementwise::softmax(*self, out, &[(0..scores.len(), Some(sink))]))
    }

    fn mix(&self, probs: &[f32], values: &[f32]) -> Vec<f32> {
        let width = values.len() / probs.len().max(1);
        let plain = least_magnitude(*self, probs).never_flushes(least_magnitude(*self, values));
        let mut out = vec![F32Column::zeroed(); width.div_ceil(PANEL)];
        let padded = [probs, &[0.0; GROUP]].concat();
        for (index, out) in out.chunks_mut(1).enumerate() {
            let mut panel = vec![F32Column::zeroed(); probs.len()];
            for (column, value) in panel.iter_mut().zip(values.chunks(width)) {
                column.0.iter_mut().zip(&value[index * PANEL..]).for_each(|(lane, &v)| *lane = v);
            }
            kernel::multiply(*self, plain, &panel[..], Strided { values: &padded, stride: 0 }, out);
        }
        bytemuck::cast_slice(&out)[..width].to_vec()
    }

    fn swiglu(&self, gate: &[f32], up: &[f32]) -> Vec<f32> {
        in_place(gate, |out| elementwise::swiglu(*self, gate, up, out))
    }

    fn layernorm(&self, x: &[f32], gain: &[f32], bias: &[f32], eps: f32) -> Vec<f32> {
        in_place(x, |out| elementwise::layernorm(*self, x, gain, bias, eps, out))
    }

    fn tanh(&self, x: f32) -> f32 {
        if smooth::small(x) { Spec.tanh(x) } else { smooth::tanh(x) }
    }

    fn erf(&self, x: f32) -> f32 {
        if smooth::small(x) { Spec.erf(x) } else { smooth::erf(x) }
    }

    fn gelu_tanh(&self, x: f32) -> f32 {
        in_place(&[x], |out| smooth::gelu(*self, true, &[x], &[], out))[0]
    }

    fn gelu_erf(&self, x: f32) -> f32 {
        in_place(&[x], |out| smooth::gelu(*self, false, &[x], &[], out))[0]
    }

    fn softcap(&self, x: &[f32], cap: f32) -> Vec<f32> {
        in_place(x, |out| smooth::softcap(*self, out, cap))
    }

    fn clamped_glu(&self, gate: &[f32], up: &[f32], limit: f32, slope: f32) -> Vec<f32> {
        in_place(gate, |out| smooth::clamped_glu(*self, gate, up, limit, slope, out))
    }

    fn choose(&self, logits: &[f32], count: usize) -> Vec<usize> {
        experts::greatest(*self, logits, count).collect()
    }

    fn weigh(&self, logits: &[f32], chosen: &[usize], weighting: Weighting) -> Vec<f32> {
        let route =
            |out: &mut _| experts::route(*self, logits, || chosen.iter().copied(), weighting, out);
        let weights = in_place(logits, route);
        chosen.iter().map(|&expert| weights[expert]).collect()
    }

    fn combine(&self, weights: &[f32], results: &[f32]) -> Vec<f32> {
        let mut sum = vec![0.0; results.len() / weights.len().max(1)];
        for (&weight, result) in weights.iter().zip(results.chunks(sum.len().max(1))) {
            experts::add_weighted(*self, weight, result, &mut sum);
        }
        sum
    }

    fn sigmoid(&self, x: f32) -> f32 {
        let mut out = [0.0; 2];
        gates::sigmoid(*self, &[x; 2], &[], &mut out);
        out[0]
    }

    fn l2norm(&self, x: &[f32], eps: f32) -> Vec<f32> {
        in_place(x, |out| gates::l2norm(*self, x, x.len(), eps, out))
    }

    fn delta_step(&self, head: HeadInputs, state: &mut [f32]) {
        in_place(head.value, |out| {
            state::delta_rule(*self, head, &mut State::new(*self, state), out)
        });
    }

    fn scan_step(&self, head: HeadInputs, state: &mut [f32]) {
        in_place(head.value, |out| {
            state::scan(*self, head, 0.0, &mut State::new(*self, state), out)
        });
    }

    fn argmax(&self, logits: &[f32]) -> usize {
        choose::argmax(*self, logits)
    }

    fn sample(&self, logits: &[f32], sampling: &Sampling, step: u64) -> usize {
        choose::sample(*self, logits, sampling, step)
    }

    fn dequantise(&self, encoding: Encoding, bytes: &[u8]) -> Vec<f32> {
        let mut row = vec![0.0; bytes.len() / encoding.block().1 * encoding.block().0];
        if let Ok(matrix) = Matrix::from_bytes(row.len(), encoding, bytes.into()) {
            let mut packer = Packer::default();
            let packed = packer.pack(self.options(), matrix);
            packer.read_row(*self, &packed, 0, &mut row);
        }
        row
    }
}

fn in_place(input: &[f32], op: impl FnOnce(&mut [f32])) -> Vec<f32> {
    let mut out = input.to_vec();
    op(&mut out);
    out
}
