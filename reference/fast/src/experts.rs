//! §X31 and §X32: routing, and projections by the chosen experts.
#![allow(unsafe_code)]

use std::ops::Range;

use samebits_decoder::float::Num;
use samebits_decoder::ops::Linear;
use samebits_decoder::ops::experts::greatest;
use samebits_decoder::{Ops, Spec, Weighting};

use crate::isa::per_isa;
use crate::magnitude::least_magnitude;
use crate::packed::Packed;
use crate::panel::PANEL;
use crate::pool::Grid;
use crate::project::{BLOCK, Inputs, Machine, with_sums};
use crate::{Isa, elementwise};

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
            *sum = Spec.num(*sum + (Spec.num(weight) * y).get()).get();
        }
    }
}

/// A batch's work, sorted by expert, so that each expert's weights are read once.
#[derive(Default)]
pub struct Dispatch {
    /// Each an expert, and the row of the output that it fills.
    jobs: Vec<(usize, usize)>,
    /// Runs of jobs that are of one expert.
    groups: Vec<Range<usize>>,
    /// Each job's input.
    inputs: Vec<f32>,
}

impl Dispatch {
    /// `routes` has a weight for each token and expert, and `out` a row for each token and chosen
    /// expert. `x` has a row for each of those, or one for each token.
    pub fn project(
        &mut self,
        Machine { isa, pool, weights }: &mut Machine,
        linear: &Linear<Packed>,
        x: &[f32],
        (routes, experts, chosen): (&[f32], usize, usize),
        out: &mut [f32],
    ) {
        let Dispatch { jobs, groups, inputs } = self;
        let (height, cols) = (linear.weight.rows / experts, linear.weight.cols);
        jobs.clear();
        jobs.extend(routes.chunks(experts).flat_map(|route| greatest(route, chosen)).zip(0..));
        jobs.sort_unstable();
        groups.clear();
        for group in jobs.chunk_by(|a, b| a.0 == b.0).flat_map(|all| all.chunks(BLOCK)) {
            let start = groups.last().map_or(0, |last| last.end);
            groups.push(start..start + group.len());
        }
        let sharing = if x.len() == jobs.len() * cols { 1 } else { chosen };
        inputs.clear();
        jobs.iter().for_each(|job| inputs.extend_from_slice(&x[job.1 / sharing * cols..][..cols]));

        let (out, least) = (Grid::new(out, height), least_magnitude(*isa, x));
        // An expert's rows may start in the middle of a panel.
        let panels = height.div_ceil(PANEL) + usize::from(!height.is_multiple_of(PANEL));
        pool.run(groups.len() * panels, |task| {
            let group = &groups[task / panels];
            let first = jobs[group.start].0 * height;
            let panel = first / PANEL + task % panels;
            let rows = first.max(panel * PANEL)..(first + height).min((panel + 1) * PANEL);
            if rows.is_empty() {
                return;
            }
            let x = Inputs { values: &inputs[group.start * cols..group.end * cols], least };
            with_sums(group.len(), |sums| {
                weights.project_panel(*isa, linear, panel, x, sums);
                for (job, sums) in jobs[group.clone()].iter().zip(sums) {
                    // SAFETY: a row of `out` is one group's, and that group's tasks differ in `rows`.
                    unsafe { out.cells(job.1, rows.start - first..rows.end - first) }
                        .copy_from_slice(&sums.0[rows.start % PANEL..][..rows.len()]);
                }
            });
        });
    }
}
