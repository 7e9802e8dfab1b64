//! §5.2: projections of a batch, with panels shared among the threads.
#![allow(unsafe_code)]

use samebits_decoder::float::Num;
use samebits_decoder::ops::Linear;
use samebits_decoder::{Ops, Spec};

use crate::Isa;
use crate::kernel::{self, PANEL};
use crate::packed::{Packed, Packer, Panel};
use crate::pool::{Grid, Pool};

/// The most tokens in one pass. Their inputs to a projection should fit in the L2 cache.
pub const MAX_BATCH: usize = 128;

/// Tokens multiplied between two copies to the output.
const TILE: usize = 8;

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
            let (Linear { weight, bias }, out) = &targets[target];
            let panel = weights.panel(weight, index);
            let plain = weight.least_weights[index].never_flushes(least_x);
            let rows = index * PANEL..weight.rows.min((index + 1) * PANEL);

            let mut sums = [[0.0; PANEL]; TILE];
            for first in (0..tokens).step_by(TILE) {
                let sums = &mut sums[..TILE.min(tokens - first)];
                let x = (&x[first * cols..], cols);
                match panel {
                    Panel::Bf16(panel) => kernel::multiply(*isa, plain, panel, x, sums),
                    Panel::F32(panel) => kernel::multiply(*isa, plain, panel, x, sums),
                }
                for (token, sums) in (first..).zip(sums) {
                    // SAFETY: these outputs belong to this panel, and so to this task alone.
                    let out = unsafe { out.cells(token, rows.clone()) };
                    out.copy_from_slice(&sums[..rows.len()]);
                    // §9.1
                    for (out, &bias) in
                        out.iter_mut().zip(bias.iter().flat_map(|b| &b[rows.clone()]))
                    {
                        *out = (Spec.num(*out) + bias).get();
                    }
                }
            }
        });
    }
}
