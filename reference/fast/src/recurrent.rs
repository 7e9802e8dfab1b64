//! §X46, §X50 and §X51: running the ops that carry a state, for a batch.
#![allow(unsafe_code)]

use std::ops::Range;

use samebits_decoder::batch::Token;
use samebits_decoder::ops::State;
use samebits_decoder::ops::recurrence::StateHeads;
use samebits_decoder::{Op, Slot};

use crate::cache::Memory;
use crate::flushing::{flushed, plus, times};
use crate::isa::per_isa;
use crate::pass::{Pass, Program};
use crate::pool::Grid;
use crate::state::{self, delta_rule, scan};

/// So many channels of a convolution are one task. They have their weights and their state together.
const CHANNELS: usize = 512;

per_isa! {
    /// §X46. Unlike the reference's, `taps` and `state` have a row for each position, the oldest first.
    pub fn convolve(taps: &[f32], bias: &[f32], x: &[f32], state: &mut [f32], out: &mut [f32]) = |_| {
        let (channels, newest) = (x.len(), state.len() - x.len());
        state.copy_within(channels.., 0);
        state[newest..].iter_mut().zip(x).for_each(|(s, &x)| *s = flushed(x));
        out.fill(0.0);
        for (taps, inputs) in taps.chunks_exact(channels).zip(state.chunks_exact(channels)) {
            for ((out, &w), &x) in out.iter_mut().zip(taps).zip(inputs) {
                *out = plus(*out, times(flushed(w), x));
            }
        }
        out.iter_mut().zip(bias).for_each(|(out, &bias)| *out = plus(*out, flushed(bias)));
    }
}

/// Calls `advance` with each run of one sequence's tokens, and the node's state. A run ends where that
/// state is to be saved.
fn for_runs(
    (slot, len): (Slot, usize),
    tokens: &[Token],
    memories: &mut [Memory],
    mut advance: impl FnMut(Range<usize>, &mut [f32]),
) {
    let mut first = 0;
    for (row, token) in tokens.iter().enumerate() {
        let cache = &mut memories[token.sequence].others;
        let goes_on = tokens.get(row + 1).is_some_and(|next| next.sequence == token.sequence);
        if !goes_on || cache.saves_at(token.position + 1) {
            advance(first..row + 1, cache.carried_by(slot, len));
            cache.has_reached(slot, token.position + 1);
            first = row + 1;
        }
    }
}

impl Pass {
    /// Computes a node that carries a state into `out`. Returns false if it has no kernel.
    pub(crate) fn carrying(
        &mut self,
        program: &Program,
        slot: Slot,
        (tokens, memories): (&[Token], &mut [Memory]),
        out: &mut [f32],
    ) -> bool {
        let (node, isa) = (program.node(slot), self.machine.isa);
        let State::Carried(len) = node.op.state() else { return false };
        let (width, vector) =
            (node.shape.len_at(0), program.model.vector(node).unwrap_or_default());
        let input = |index: usize, row: usize| {
            let width = program.node(node.inputs[index]).shape.len_at(0);
            &self.buffers[program.schedule.buffer_of[node.inputs[index]]][row * width..][..width]
        };
        let out = Grid::new(out, width);
        let heads: StateHeads = match (node.op, program.model.matrix(node)) {
            (Op::DeltaRule(op), _) => op.heads,
            (Op::Scan(op), _) => op.heads,
            (Op::ShortConv(_), Some(packed)) => {
                let taps = self.taps.entry(slot).or_insert_with(|| {
                    let all = self.machine.weights.unpack(isa, packed);
                    let mut turned = Vec::with_capacity(len);
                    for channels in all.chunks(CHANNELS * packed.cols) {
                        for tap in 0..packed.cols {
                            turned.extend(channels[tap..].iter().step_by(packed.cols));
                        }
                    }
                    turned
                });
                for_runs((slot, len), tokens, memories, |rows, state| {
                    self.machine.pool.for_rows(state, CHANNELS * packed.cols, |task, state| {
                        let own = task * CHANNELS..width.min((task + 1) * CHANNELS);
                        let taps = &taps[own.start * packed.cols..own.end * packed.cols];
                        let bias = vector.get(own.clone()).unwrap_or_default();
                        for row in rows.clone() {
                            // SAFETY: tasks differ in their channels.
                            let out = unsafe { out.cells(row, own.clone()) };
                            convolve(isa, taps, bias, &input(0, row)[own.clone()], state, out);
                        }
                    });
                });
                return true;
            }
            _ => return false,
        };
        let dim = heads.value_dim;
        for_runs((slot, len), tokens, memories, |rows, state| {
            self.machine.pool.for_rows(state, len / heads.count, |head, state| {
                let state = &mut state::State::new(isa, state);
                for row in rows.clone() {
                    let inputs = heads.inputs(head, |index| input(index, row));
                    // SAFETY: tasks differ in their head.
                    let out = unsafe { out.cells(row, head * dim..(head + 1) * dim) };
                    match node.op {
                        Op::Scan(_) => scan(isa, inputs, vector[head], state, out),
                        _ => delta_rule(isa, inputs, state, out),
                    }
                }
            });
        });
        true
    }
}
