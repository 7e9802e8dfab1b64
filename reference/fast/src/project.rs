//! §5.2: projections of a batch, shared among the threads.
#![allow(unsafe_code)]

use std::ops::Range;

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use samebits_decoder::ops::Linear;

use crate::kernel::TILE;
use crate::packed::{Packed, Packer};
use crate::panel::{F32Column, PANEL, Widened};
use crate::pool::{Grid, Pool};
use crate::simd::prefetch;
use crate::staging::{BLOCK, Block, Staging, evenly};
use crate::{Isa, elementwise, kernel};

/// The most blocks in a batch.
pub const MAX_BLOCKS: usize = 4;

/// What does the work.
pub struct Machine {
    pub isa: Isa,
    pub pool: Pool,
    pub weights: Packer,
    pub staging: Staging,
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
    pub fn new(isa: Isa, threads: usize, weights: Packer) -> Machine {
        Machine { isa, pool: Pool::new(threads), weights, staging: Staging::default() }
    }

    /// Runs `task` for each block of the tokens in `x`, and stretches of the numbers below `panels`. A
    /// thread's share of the tasks is of as few blocks as can be, so that in a long prompt each core
    /// keeps its own tokens in its own cache from step to step.
    fn for_blocks(
        &mut self,
        (x, cols): (&[f32], usize),
        panels: usize,
        task: impl Fn(&Packer, Block, Range<usize>) + Sync,
    ) {
        let Machine { isa, pool, weights, staging } = self;
        let tokens = x.len() / cols;
        let halves_for_threads = (2 * tokens / BLOCK).min(pool.threads()).min(MAX_BLOCKS);
        let count = tokens.div_ceil(BLOCK).max(halves_for_threads).max(1);
        let blocks = evenly(0..tokens, tokens.div_ceil(count).max(1));
        staging.fill((*isa, pool), blocks, cols, |token| &x[token * cols..][..cols]);
        match staging.blocks() {
            1 => {
                let (weights, block) = (&*weights, staging.block(0));
                pool.run_ranges(panels, move |_, panels| task(weights, block, panels));
            }
            blocks => pool.run(blocks * panels, |index| {
                task(weights, staging.block(index / panels), index % panels..index % panels + 1);
            }),
        }
    }
    /// Projects each row of `x` by every one of `targets`, as a single job.
    pub fn project<const N: usize>(
        &mut self,
        x: &[f32],
        targets: [(Linear<Packed>, &mut Vec<f32>); N],
    ) {
        let (isa, cols) = (self.isa, targets[0].0.weight.cols);
        let targets = targets.map(|(linear, out)| (grid(out, &linear, x), linear));
        let panels = targets.iter().map(|(_, linear)| linear.weight.panels()).sum();
        self.for_blocks((x, cols), panels, move |weights, x, panels| {
            let (first, tokens, mut passed) = (x.tokens().start, x.tokens().len(), 0);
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
        let (isa, cols) = (self.isa, gate.weight.cols);
        let (out, panels) = (grid(out, &gate, x), gate.weight.panels());
        self.for_blocks((x, cols), panels, move |weights, x, panels| {
            // Changing between the two matrices slows the stream from memory, so it is done seldom.
            let (first, tokens) = (x.tokens().start, x.tokens().len());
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
        block: Block,
        sums: &mut [F32Column],
    ) {
        let (least, panel) = (weight.least_weight(index), self.panel(isa, weight, index));
        if block.has_few_tokens() {
            for tile in block.tiles {
                let (plain, x) = (least.never_flushes(tile.least), block.inputs(tile, 0));
                panel.multiply(isa, plain, x, &mut sums[tile.tokens.clone()]);
            }
        } else {
            let mut ahead = Lookahead::new(self.bytes(weight, index), weight.cols);
            panel.for_strips(isa, &mut |first, strip: Widened| {
                let columns_ahead = strip.0.len().div_ceil(block.tiles.len());
                for tile in block.tiles {
                    ahead.fetch(columns_ahead);
                    let (plain, x) = (least.never_flushes(tile.least), block.inputs(tile, first));
                    kernel::multiply(isa, plain, strip, x, &mut sums[tile.tokens.clone()]);
                }
            });
        }
        // §9.1
        if let Some(bias) = bias {
            sums.iter_mut().for_each(|it| elementwise::add(isa, &bias[index * PANEL..], &mut it.0));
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
