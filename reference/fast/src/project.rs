//! §5.2: projections of a batch, with panels shared among the threads.
#![allow(unsafe_code)]

use std::ops::Range;

use samebits_decoder::float::Num;
use samebits_decoder::ops::Linear;
use samebits_decoder::{Ops, Spec};

use crate::Isa;
use crate::kernel::{self, LeastMagnitude, PANEL};
use crate::packed::{Packed, Packer, Panel, for_strips};
use crate::pool::{Grid, Pool};

/// The most tokens in one pass. Their inputs to a projection should fit in the L2 cache.
pub const MAX_BATCH: usize = 128;

/// Tokens multiplied between two copies to the output.
const TILE: usize = 8;
/// The same for quantised weights, which are unpacked once for each tile.
const UNPACKED_TILE: usize = 32;

/// What does the work.
pub struct Machine {
    pub isa: Isa,
    pub pool: Pool,
    pub weights: Packer,
}

impl Machine {
    /// Projects each row of `x` by every one of `targets`, as a single job.
    pub fn project<const N: usize>(
        &mut self,
        x: &[f32],
        targets: [(Linear<Packed>, &mut Vec<f32>); N],
    ) {
        let Machine { isa, pool, weights } = self;
        let cols = targets[0].0.weight.cols;
        let (tokens, least_x) = (x.len() / cols, kernel::least_magnitude(*isa, x));
        let targets = targets.map(|(linear, out)| {
            let rows = linear.weight.rows;
            out.resize(tokens * rows, 0.0);
            (linear, Grid::new(out, rows))
        });
        let panels = |linear: &Linear<Packed>| linear.weight.least_weights.len();

        pool.run(targets.iter().map(|(linear, _)| panels(linear)).sum(), |mut index| {
            let mut target = 0;
            while index >= panels(&targets[target].0) {
                index -= panels(&targets[target].0);
                target += 1;
            }
            let (linear, out) = &targets[target];
            let rows = index * PANEL..linear.weight.rows.min((index + 1) * PANEL);
            weights.project_rows(*isa, linear, rows.clone(), (x, least_x), |token| {
                // SAFETY: these outputs belong to this panel, and so to this task alone.
                unsafe { out.cells(token, rows.clone()) }
            });
        });
    }
}

impl Packer {
    /// Projects each row of `x` by some `rows` of one panel, into what `out` gives for that row.
    pub fn project_rows<'a>(
        &self,
        isa: Isa,
        Linear { weight, bias }: &Linear<Packed>,
        rows: Range<usize>,
        (x, least_x): (&[f32], LeastMagnitude),
        out: impl Fn(usize) -> &'a mut [f32],
    ) {
        let (index, cols) = (rows.start / PANEL, weight.cols);
        let plain = weight.least_weights[index].never_flushes(least_x);
        let store = |token: usize, sums: &[f32; PANEL]| {
            let out = out(token);
            out.copy_from_slice(&sums[rows.start % PANEL..][..rows.len()]);
            // §9.1
            for (out, &bias) in out.iter_mut().zip(bias.iter().flat_map(|b| &b[rows.clone()])) {
                *out = (Spec.num(*out) + bias).get();
            }
        };
        match self.panel(weight, index) {
            Panel::Bf16(panel) => in_tiles::<TILE>(x, cols, store, |x, sums| {
                kernel::multiply(isa, plain, panel, (x, cols), sums);
            }),
            Panel::F32(panel) => in_tiles::<TILE>(x, cols, store, |x, sums| {
                kernel::multiply(isa, plain, panel, (x, cols), sums);
            }),
            Panel::Blocks(encoding, panel) => {
                in_tiles::<UNPACKED_TILE>(x, cols, store, |x, sums| {
                    for_strips(isa, encoding, panel, cols, |first, strip| {
                        kernel::multiply_on(
                            isa,
                            plain,
                            (strip, first > 0),
                            (&x[first..], cols),
                            sums,
                        );
                    });
                })
            }
        }
    }
}

/// Multiplies `N` rows of `x` at a time, and stores each one's sums.
#[inline(always)]
fn in_tiles<const N: usize>(
    x: &[f32],
    cols: usize,
    store: impl Fn(usize, &[f32; PANEL]),
    multiply: impl Fn(&[f32], &mut [[f32; PANEL]]),
) {
    let mut sums = [[0.0; PANEL]; N];
    for (tile, x) in x.chunks(N * cols).enumerate() {
        let sums = &mut sums[..x.len() / cols];
        multiply(x, sums);
        (tile * N..).zip(&*sums).for_each(|(token, sums)| store(token, sums));
    }
}
