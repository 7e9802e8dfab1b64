//! The dots of [`lanes`](crate::lanes) for a large batch, on the one multiply kernel.
//!
//! Each partial sum is a dot over every sixteenth column. So a panel is turned on its side with those
//! columns together, and each sixteenth of it is multiplied as any other panel is.

use bytemuck::Zeroable;
use samebits_decoder::ops::reduce::widen;

use crate::Isa;
use crate::blocks::lanes;
use crate::isa::per_isa;
use crate::kernel::{self, STRIP};
use crate::lanes::{SUMS, total};
use crate::panel::{Bf16Column, F32Column, PANEL, Widened, transpose_bf16};
use crate::pool::Pool;
use crate::staging::{BLOCK, Staging, evenly};

/// With fewer vectors, or shorter ones, turning the weights costs more than it saves.
const LEAST_VECTORS: usize = 24;
const LEAST_COLUMNS: usize = 256;

/// Vectors that many rows of bf16 are to be multiplied by.
pub struct LaneBatch<'a> {
    isa: Isa,
    vectors: &'a [&'a [f32]],
    /// The terms of each partial sum. It is empty unless the batch is large.
    lanes: Vec<Staging>,
}

impl<'a> LaneBatch<'a> {
    /// The vectors are all of one length.
    pub fn new(isa: Isa, vectors: &'a [&'a [f32]]) -> LaneBatch<'a> {
        let (count, mut lanes) = (vectors.len(), Vec::new());
        if count >= LEAST_VECTORS && vectors[0].len() >= LEAST_COLUMNS {
            let runs = vectors[0].len() / SUMS;
            let (mut dealt, pool) = (vec![0.0; SUMS * count * runs], &mut Pool::without_workers(1));
            for (vector, dealt) in vectors.iter().zip(dealt.chunks_mut(SUMS * runs)) {
                deal(vector.as_chunks().0, dealt, 0, runs);
            }
            lanes.resize_with(SUMS, Staging::default);
            for (lane, staging) in lanes.iter_mut().enumerate() {
                let terms = |vector: usize| &dealt[(vector * SUMS + lane) * runs..][..runs];
                staging.fill((isa, pool), evenly(0..count, BLOCK), runs, terms);
            }
        }
        LaneBatch { isa, vectors, lanes }
    }

    /// As [`Isa::dots_in_lanes`].
    pub fn dots(&self, rows: &[u16], out: &mut [f32]) {
        let Some(first_lane) = self.lanes.first() else {
            return crate::lanes::dots(self.isa, rows, self.vectors, out);
        };
        let (count, cols) = (self.vectors.len(), self.vectors[0].len());
        let mut panel = vec![Bf16Column::zeroed(); cols / SUMS * SUMS];
        let mut sums = vec![F32Column::zeroed(); SUMS * count.min(BLOCK)];
        for (rows, out) in rows.chunks(PANEL * cols).zip(out.chunks_mut(PANEL * count)) {
            turn(self.isa, rows, cols, &mut panel);
            for block in 0..first_lane.blocks() {
                let vectors = first_lane.block(block).tokens();
                let sums = &mut sums[..SUMS * vectors.len()];
                self.partial_sums(&panel, block, sums);
                add_up(self.isa, sums);
                for (vector, dots) in vectors.zip(sums) {
                    let with_a_rest = if panel.len() < cols { rows } else { &[] };
                    for (dot, row) in dots.0.iter_mut().zip(with_a_rest.chunks(cols)) {
                        let term = |col: usize| widen(row[col]) * self.vectors[vector][col];
                        *dot += (panel.len()..cols).rev().map(term).sum::<f32>();
                    }
                    out.chunks_exact_mut(count)
                        .zip(dots.0)
                        .for_each(|(out, dot)| out[vector] = dot);
                }
            }
        }
    }

    /// Fills `sums` as `[lane][vector]`.
    fn partial_sums(&self, panel: &[Bf16Column], block: usize, sums: &mut [F32Column]) {
        let mut strip = [F32Column::zeroed(); STRIP];
        let lanes = panel.chunks(panel.len() / SUMS).zip(sums.chunks_mut(sums.len() / SUMS));
        for ((columns, sums), staging) in lanes.zip(&self.lanes) {
            let block = staging.block(block);
            sums.fill(F32Column::zeroed());
            for (columns, first) in columns.chunks(STRIP).zip((0..).step_by(STRIP)) {
                let strip = &mut strip[..columns.len()];
                kernel::widen(self.isa, columns, strip);
                for tile in block.tiles {
                    let (x, sums) = (block.inputs(tile, first), &mut sums[tile.tokens.clone()]);
                    kernel::multiply(self.isa, true, Widened(strip), x, sums);
                }
            }
        }
    }
}

per_isa! {
    /// Leaves each vector's totals in the place of its first lane.
    fn add_up(sums: &mut [F32Column]) = |_| {
        let count = sums.len() / SUMS;
        for vector in 0..count {
            let add = |a: F32Column, b: F32Column| F32Column(lanes(|row| a.0[row] + b.0[row]));
            sums[vector] = total(|lane| sums[lane * count + vector], add);
        }
    }
}

/// Puts each value of these runs, from the run `first` on, with the others of its lane.
#[inline(always)]
fn deal<T: Copy>(runs: &[[T; SUMS]], out: &mut [T], first: usize, all_runs: usize) {
    for (lane, out) in out.chunks_mut(all_runs).enumerate() {
        out[first..].iter_mut().zip(runs).for_each(|(out, run)| *out = run[lane]);
    }
}

per_isa! {
    fn turn(rows: &[u16], cols: usize, panel: &mut [Bf16Column]) = |_| {
        const RUNS: usize = 4;
        let (mut turned, runs) = ([[Bf16Column::zeroed(); SUMS]; RUNS], cols / SUMS);
        for first in (0..runs).step_by(RUNS) {
            let turned = &mut turned[..RUNS.min(runs - first)];
            transpose_bf16(rows, cols, first * SUMS, turned.as_flattened_mut());
            deal(turned, panel, first, runs);
        }
    }
}
