//! §X31 and §X32: routing, and projections by the chosen experts.
#![allow(unsafe_code)]

use samebits_decoder::float::Num;
use samebits_decoder::ops::Linear;
use samebits_decoder::{Ops, Spec, Weighting};

use crate::choose::rank;
use crate::flushing::{flushed, plus, times};
use crate::isa::per_isa;
use crate::packed::Packed;
use crate::panel::PANEL;
use crate::pool::Grid;
use crate::project::{Machine, with_sums};
use crate::staging::{BLOCK, evenly};
use crate::{Isa, elementwise};

/// A NaN must be chosen, or it would go unnoticed.
#[inline(always)]
fn key(value: f32) -> i32 {
    rank(if value.is_nan() { f32::INFINITY } else { value })
}

per_isa! {
    /// The least key among the `count` greatest, and how many of those have it.
    fn threshold(values: &[f32], count: usize) -> (i32, usize) = |_| {
        let (mut least, mut left) = (i32::MAX, count.min(values.len()));
        loop {
            let below = |&it: &f32| if key(it) < least { key(it) } else { i32::MIN };
            least = values.iter().map(below).fold(i32::MIN, i32::max);
            let tied = values.iter().map(|&it| u32::from(key(it) == least)).sum::<u32>() as usize;
            if tied >= left {
                return (least, left);
            }
            left -= tied;
        }
    }
}

/// §X31: the indices of the `count` greatest values, in ascending order. The first wins a tie.
pub fn greatest(isa: Isa, values: &[f32], count: usize) -> impl Iterator<Item = usize> {
    let (least, mut tied) = threshold(isa, values, count);
    (0..values.len()).filter(move |&index| {
        let wins_tie = key(values[index]) == least && tied > 0;
        tied -= usize::from(wins_tie);
        wins_tie || key(values[index]) > least
    })
}

/// §X31: a weight for each expert, if those that `chosen` gives are the chosen ones.
pub fn route<I: Iterator<Item = usize>>(
    isa: Isa,
    logits: &[f32],
    chosen: impl Fn() -> I,
    weighting: Weighting,
    out: &mut [f32],
) {
    let replace_others = |out: &mut [f32], value: f32| {
        let mut next = 0;
        for expert in chosen() {
            out[next..expert].fill(value);
            next = expert + 1;
        }
        out[next..].fill(value);
    };
    out.copy_from_slice(logits);
    if weighting == Weighting::AmongChosen {
        replace_others(out, f32::NEG_INFINITY);
    }
    elementwise::softmax(isa, out, &[(0..logits.len(), None)]);
    replace_others(out, 0.0);
    if weighting == Weighting::Renormalised {
        let total = Spec.sum(out.iter().map(|&p| Spec.num(p)));
        chosen().for_each(|expert| out[expert] = (Spec.num(out[expert]) / total).get());
    }
}

per_isa! {
    /// §X32: adds one expert's result to the sum so far.
    pub fn add_weighted(weight: f32, result: &[f32], sum: &mut [f32]) = |_| {
        for (sum, &y) in sum.iter_mut().zip(result) {
            *sum = plus(*sum, times(flushed(weight), flushed(y)));
        }
    }
}

/// A batch's work, sorted by expert, so that each expert's weights are read once.
#[derive(Default)]
pub struct Dispatch {
    /// Each an expert, and the row of the output that it fills.
    jobs: Vec<(usize, usize)>,
}

impl Dispatch {
    /// `routes` has a weight for each token and expert, and `out` a row for each token and chosen
    /// expert. `x` has a row for each of those, or one for each token.
    pub fn project(
        &mut self,
        Machine { isa, pool, weights, staging }: &mut Machine,
        linear: &Linear<Packed>,
        x: &[f32],
        (routes, experts, chosen): (&[f32], usize, usize),
        out: &mut [f32],
    ) {
        let (jobs, isa) = (&mut self.jobs, *isa);
        let (height, cols) = (linear.weight.rows / experts, linear.weight.cols);
        jobs.resize(routes.len() / experts * chosen, (0, 0));
        pool.for_rows(jobs, chosen, |token, jobs| {
            let own = greatest(isa, &routes[token * experts..][..experts], chosen);
            jobs.iter_mut().zip(own.zip(token * chosen..)).for_each(|(job, own)| *job = own);
        });
        jobs.sort_unstable();
        let mut end = 0;
        let blocks = jobs.chunk_by(|a, b| a.0 == b.0).flat_map(|of_expert| {
            end += of_expert.len();
            evenly(end - of_expert.len()..end, BLOCK)
        });
        let sharing = if x.len() == jobs.len() * cols { 1 } else { chosen };
        staging.fill((isa, pool), blocks, cols, |job| &x[jobs[job].1 / sharing * cols..][..cols]);

        let out = Grid::new(out, height);
        // An expert's rows may start in the middle of a panel.
        let panels = height.div_ceil(PANEL) + usize::from(!height.is_multiple_of(PANEL));
        pool.run(staging.blocks() * panels, |task| {
            let block = staging.block(task / panels);
            let first = jobs[block.tokens().start].0 * height;
            let panel = first / PANEL + task % panels;
            let rows = first.max(panel * PANEL)..(first + height).min((panel + 1) * PANEL);
            if rows.is_empty() {
                return;
            }
            with_sums(block.tokens().len(), |sums| {
                weights.project_panel(isa, linear, panel, block, sums);
                for (job, sums) in jobs[block.tokens()].iter().zip(sums) {
                    // SAFETY: a row of `out` is one block's, and that block's tasks differ in `rows`.
                    unsafe { out.cells(job.1, rows.start - first..rows.end - first) }
                        .copy_from_slice(&sums.0[rows.start % PANEL..][..rows.len()]);
                }
            });
        });
    }
}
