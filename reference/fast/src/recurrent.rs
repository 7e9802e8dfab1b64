//! §X46, §X50 and §X51: the ops that carry a state. Each lane has a channel, or a column of a state.
#![allow(unsafe_code)]

use std::ops::Range;

use samebits_decoder::batch::Token;
use samebits_decoder::ops::State;
use samebits_decoder::ops::recurrence::{HeadInputs, StateHeads};
use samebits_decoder::{Op, Slot};

use crate::cache::Memory;
use crate::flushing::{flushed, plus, times};
use crate::isa::per_isa;
use crate::pass::{Pass, Program};
use crate::pool::Grid;

/// So many columns of a state go down its rows together, with their sums in registers.
const COLUMNS: usize = 64;

/// Calls `block` with each stretch of the columns. It is inlined apart for whole ones.
macro_rules! in_blocks {
    ($width:expr, |$first:ident, $len:ident| $block:block) => {
        for $first in (0..$width).step_by(COLUMNS) {
            if $width - $first >= COLUMNS {
                let $len = COLUMNS;
                $block
            } else {
                let $len = $width - $first;
                $block
            }
        }
    };
}

per_isa! {
    /// §X50: takes a token into a head's state, and recalls by the query.
    pub fn delta_rule(head: HeadInputs, state: &mut [f32], out: &mut [f32]) = |_| {
        let (width, decay, beta) = (out.len(), flushed(head.decay), flushed(head.strength));
        in_blocks!(width, |first, len| {
            let (mut delta, mut sums) = ([0.0; COLUMNS], [0.0; COLUMNS]);
            for (row, &k) in state.chunks_exact_mut(width).zip(head.key) {
                let (row, k) = (&mut row[first..first + len], flushed(k));
                for i in 0..len {
                    row[i] = times(row[i], decay);
                    delta[i] = plus(delta[i], times(row[i], k));
                }
            }
            for (delta, &v) in delta.iter_mut().zip(&head.value[first..first + len]) {
                *delta = times(plus(flushed(v), -*delta), beta);
            }
            for ((row, &k), &q) in state.chunks_exact_mut(width).zip(head.key).zip(head.query) {
                let (row, k, q) = (&mut row[first..first + len], flushed(k), flushed(q));
                for i in 0..len {
                    row[i] = plus(row[i], times(delta[i], k));
                    sums[i] = plus(sums[i], times(row[i], q));
                }
            }
            out[first..first + len].copy_from_slice(&sums[..len]);
        });
    }
}

per_isa! {
    /// §X51, likewise.
    pub fn scan(head: HeadInputs, skip: f32, state: &mut [f32], out: &mut [f32]) = |_| {
        let (width, decay, step) = (out.len(), flushed(head.decay), flushed(head.strength));
        in_blocks!(width, |first, len| {
            let (mut x, mut sums) = ([0.0; COLUMNS], [0.0; COLUMNS]);
            x.iter_mut().zip(&head.value[first..first + len]).for_each(|(x, &v)| *x = flushed(v));
            for ((row, &k), &q) in state.chunks_exact_mut(width).zip(head.key).zip(head.query) {
                let (row, written, q) = (&mut row[first..first + len], times(step, flushed(k)), flushed(q));
                for i in 0..len {
                    row[i] = plus(times(row[i], decay), times(x[i], written));
                    sums[i] = plus(sums[i], times(row[i], q));
                }
            }
            for i in 0..len {
                out[first + i] = plus(sums[i], times(x[i], flushed(skip)));
            }
        });
    }
}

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
        let heads: StateHeads = match (node.op, program.model.matrix(node)) {
            (Op::DeltaRule(op), _) => op.heads,
            (Op::Scan(op), _) => op.heads,
            (Op::ShortConv(_), Some(packed)) => {
                let taps = self.taps.entry(slot).or_insert_with(|| {
                    let all = self.machine.weights.unpack(isa, packed);
                    (0..len).map(|at| all[at % width * packed.cols + at / width]).collect()
                });
                for_runs((slot, len), tokens, memories, |rows, state| {
                    for row in rows {
                        convolve(
                            isa,
                            taps,
                            vector,
                            input(0, row),
                            state,
                            &mut out[row * width..][..width],
                        );
                    }
                });
                return true;
            }
            _ => return false,
        };
        let (out, dim) = (Grid::new(out, width), heads.value_dim);
        for_runs((slot, len), tokens, memories, |rows, state| {
            self.machine.pool.for_rows(state, len / heads.count, |head, state| {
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
