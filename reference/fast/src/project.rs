//! §5.2: projections of a batch, shared among the threads.
#![allow(unsafe_code)]

use std::ops::Range;
use std::sync::OnceLock;

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use samebits_decoder::float::Num;
use samebits_decoder::ops::Linear;
use samebits_decoder::{Ops, Spec};

use crate::kernel::TILE;
use crate::magnitude::{LeastMagnitude, least_magnitude};
use crate::packed::{Packed, Packer};
use crate::panel::{F32Column, PANEL};
use crate::pool::{Grid, Pool};
use crate::simd::prefetch;
use crate::{Isa, elementwise, kernel};

/// The most tokens in a task. Their inputs should fit in the second cache.
pub const BLOCK: usize = 128;
/// The most blocks in a batch.
pub const MAX_BLOCKS: usize = 4;

/// Up to this many tokens take their weights straight from the panel. For more, widening the weights
/// once into a strip is less work.
const FEW: usize = 12;

/// What does the work.
pub struct Machine {
    pub isa: Isa,
    pub pool: Pool,
    pub weights: Packer,
}

/// Some tokens' inputs, one after the other.
#[derive(Clone, Copy)]
pub struct Inputs<'a> {
    pub values: &'a [f32],
    pub least: LeastMagnitude,
}

/// Runs `task` for each block of the tokens in `x` and stretches of the numbers below `panels`. It is told the
/// block's first token. A thread's share of the tasks is of as few blocks as can be, so that in a long
/// prompt each core keeps its own tokens in its own cache from step to step.
fn for_blocks(
    (isa, pool): (Isa, &mut Pool),
    (x, cols): (&[f32], usize),
    panels: usize,
    task: impl Fn(usize, Inputs, Range<usize>) + Sync,
) {
    let tokens = x.len() / cols;
    let halves_for_threads = (2 * tokens / BLOCK).min(pool.threads()).min(MAX_BLOCKS);
    let blocks = tokens.div_ceil(BLOCK).max(halves_for_threads);
    if blocks == 1 {
        let inputs = Inputs { values: x, least: least_magnitude(isa, x) };
        return pool.run_ranges(panels, move |panels| task(0, inputs, panels));
    }
    let size = tokens.div_ceil(blocks.max(1)).next_multiple_of(TILE);
    let least: [OnceLock<_>; MAX_BLOCKS] = Default::default();
    pool.run(blocks * panels, |index| {
        let (block, first) = (index / panels, index / panels * size);
        let values = &x[first * cols..tokens.min(first + size) * cols];
        let least = *least[block].get_or_init(|| least_magnitude(isa, values));
        task(first, Inputs { values, least }, index % panels..index % panels + 1);
    });
}

/// Calls `work` with up to [`BLOCK`] columns of zeros.
#[inline(always)]
pub fn with_sums(tokens: usize, mut work: impl FnMut(&mut [F32Column])) {
    #[inline(never)]
    fn many(tokens: usize, work: &mut dyn FnMut(&mut [F32Column])) {
        work(&mut [F32Column::zeroed(); BLOCK][..tokens]);
    }
    match tokens {
        1 => work(&mut [F32Column::zeroed()]),
        ..=16 => work(&mut [F32Column::zeroed(); 16][..tokens]),
        _ => many(tokens, &mut work),
    }
}

/// Writes each token's sums to its row of `out`.
///
/// # Safety
/// No other task may use this panel's part of those rows.
#[inline(always)]
unsafe fn store(out: &Grid, (first_token, panel): (usize, usize), sums: &[F32Column]) {
    let rows = panel * PANEL..out.width().min((panel + 1) * PANEL);
    for (token, sums) in (first_token..).zip(sums) {
        // SAFETY: the caller has these cells to itself.
        let out = unsafe { out.cells(token, rows.clone()) };
        match out.first_chunk_mut() {
            Some(whole) => *whole = sums.0,
            None => out.copy_from_slice(&sums.0[..rows.len()]),
        }
    }
}

fn grid<'a>(out: &'a mut Vec<f32>, linear: &Linear<Packed>, x: &[f32]) -> Grid<'a> {
    out.resize(x.len() / linear.weight.cols * linear.weight.rows, 0.0);
    Grid::new(out, linear.weight.rows)
}

impl Machine {
    /// Projects each row of `x` by every one of `targets`, as a single job.
    pub fn project<const N: usize>(
        &mut self,
        x: &[f32],
        targets: [(Linear<Packed>, &mut Vec<f32>); N],
    ) {
        let (isa, weights, cols) = (self.isa, &self.weights, targets[0].0.weight.cols);
        let targets = targets.map(|(linear, out)| (grid(out, &linear, x), linear));
        let panels = targets.iter().map(|(_, linear)| linear.weight.panels()).sum();
        for_blocks((isa, &mut self.pool), (x, cols), panels, move |first, x, panels| {
            let (tokens, mut passed) = (x.values.len() / cols, 0);
            for (out, linear) in &targets {
                let own = passed..passed + linear.weight.panels();
                for panel in panels.start.max(own.start)..panels.end.min(own.end) {
                    with_sums(tokens, |sums| {
                        weights.project_panel(isa, linear, panel - passed, x, sums);
                        // SAFETY: tasks differ in their target, their panel or their tokens.
                        unsafe { store(out, (first, panel - passed), sums) };
                    });
                }
                passed = own.end;
            }
        });
    }

    /// §10: the gate, the up projection and their product as one job, which stores only the product.
    pub fn project_gated(
        &mut self,
        x: &[f32],
        [gate, up]: [Linear<Packed>; 2],
        out: &mut Vec<f32>,
    ) {
        let (isa, weights, cols) = (self.isa, &self.weights, gate.weight.cols);
        let (out, panels) = (grid(out, &gate, x), gate.weight.panels());
        for_blocks((isa, &mut self.pool), (x, cols), panels, move |first, x, panels| {
            // Changing between the two matrices slows the stream from memory, so it is done seldom.
            let tokens = x.values.len() / cols;
            let at_once = (BLOCK / tokens).min(panels.len());
            for start in panels.clone().step_by(at_once) {
                let run = start..panels.end.min(start + at_once);
                let project = |linear, sums: &mut [F32Column]| {
                    for (panel, sums) in run.clone().zip(sums.chunks_mut(tokens)) {
                        weights.project_panel(isa, linear, panel, x, sums);
                    }
                };
                with_sums(run.len() * tokens, |gates| {
                    project(&gate, gates);
                    with_sums(gates.len(), |ups| {
                        project(&up, ups);
                        swiglu_in_place(isa, gates, ups);
                    });
                    for (panel, products) in run.clone().zip(gates.chunks(tokens)) {
                        // SAFETY: tasks differ in their panels or their tokens.
                        unsafe { store(&out, (first, panel), products) };
                    }
                });
            }
        });
    }
}

fn swiglu_in_place(isa: Isa, gates: &mut [F32Column], ups: &[F32Column]) {
    let mut products = [F32Column::zeroed(); TILE];
    for (gates, ups) in gates.chunks_mut(TILE).zip(ups.chunks(TILE)) {
        let products = &mut products[..gates.len()];
        elementwise::swiglu(isa, cast_slice(gates), cast_slice(ups), cast_slice_mut(products));
        gates.copy_from_slice(products);
    }
}

impl Packer {
    /// Projects each of the inputs by one panel, into its own column of `sums`, which are zeros.
    pub fn project_panel(
        &self,
        isa: Isa,
        Linear { weight, bias }: &Linear<Packed>,
        index: usize,
        Inputs { values: x, least }: Inputs,
        sums: &mut [F32Column],
    ) {
        let (plain, cols) = (weight.least_weight(index).never_flushes(least), weight.cols);
        let panel = self.panel(isa, weight, index);
        if sums.len() <= FEW {
            panel.multiply(isa, plain, (x, cols), sums);
        } else {
            let mut ahead = Lookahead::new(self.bytes(weight, index), cols);
            let tiles = sums.len().div_ceil(TILE);
            let mut multiply = |first: usize, strip: &[F32Column]| {
                let columns_ahead = strip.len().div_ceil(tiles);
                for (tile, sums) in sums.chunks_mut(TILE).enumerate() {
                    ahead.fetch(columns_ahead);
                    kernel::multiply(
                        isa,
                        plain,
                        strip,
                        (&x[tile * TILE * cols + first..], cols),
                        sums,
                    );
                }
            };
            panel.for_strips(isa, &mut multiply);
        }
        // §9.1
        if let Some(bias) = bias {
            for sums in sums {
                for (sum, &bias) in sums.0.iter_mut().zip(&bias[index * PANEL..]) {
                    *sum = (Spec.num(*sum) + bias).get();
                }
            }
        }
    }
}

/// Fetches the next strip's weights bit by bit, while this strip is being multiplied.
struct Lookahead<'a> {
    panel: &'a [u8],
    column_bytes: usize,
    fetched: usize,
    wanted: usize,
}

impl<'a> Lookahead<'a> {
    fn new(panel: &'a [u8], cols: usize) -> Self {
        let column_bytes = panel.len().div_ceil(cols);
        let start = kernel::STRIP.min(cols) * column_bytes;
        Lookahead { panel, column_bytes, fetched: start, wanted: start }
    }

    fn fetch(&mut self, columns: usize) {
        self.wanted += columns * self.column_bytes;
        while self.fetched < self.wanted {
            prefetch(self.panel, self.fetched);
            self.fetched += 64;
        }
    }
}
