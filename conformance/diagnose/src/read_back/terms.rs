//! Which terms count in the decoder's pass, and how much.

use std::cell::RefCell;

use samebits_decoder::ops::attention::Mix;
use samebits_decoder::ops::conv::ShortConv;
use samebits_decoder::{Node, Op, Slot, Spec, Step};

use super::sample::run;
use super::stages::{live_nodes, named, results};
use super::{ReadBack, Sample};
use crate::deviation::root_mean_square;
use crate::faults::{number, rounded};

/// With more free weights than this, a few dozen logits could be fitted by chance.
const MOST_CHANGED: usize = 5;
/// Multiplications for the regressions of one case.
const BUDGET: usize = 4_000_000_000;
/// Their weights are as many as this squared.
const MOST_KEYS: usize = 8;
const NEWTON_STEPS: usize = 6;

/// A node's result, given a weight for each term.
type Weighed<'a> = dyn Fn(&Step, Vec<f32>, &[f64]) -> Vec<f32> + 'a;

/// A way to see part of the pass as a sum.
struct Terms<'a> {
    /// Each term's name, and the weight that it should have.
    due: Vec<(String, f64)>,
    /// Whether the weights hold for other tokens too.
    is_general: bool,
    weighed: Box<Weighed<'a>>,
}

fn add_times(sum: &mut [f32], term: &[f32], weight: f64) {
    sum.iter_mut().zip(term).for_each(|(sum, &x)| *sum += weight as f32 * x);
}

/// The weight of each expert for the last token.
fn experts<'a>(sample: &'a Sample, slot: Slot, node: &Node) -> Terms<'a> {
    let (route, last) = (node.inputs[1], sample.tokens().len() - 1);
    let due = results(sample, &sample.tokens()).swap_remove(route);
    let alone = |expert: usize| {
        let result = RefCell::new(Vec::new());
        run(&sample.model, &sample.tokens(), &|step, values| match step.slot {
            _ if step.position != last => values,
            at if at == route => (0..values.len()).map(|it| f32::from(it == expert)).collect(),
            at if at == slot => result.replace(values.clone()).into_iter().chain(values).collect(),
            _ => values,
        });
        result.into_inner()
    };
    let terms = Vec::from_iter((0..due.len()).map(alone));
    let weighed = move |step: &Step, mut values: Vec<f32>, weights: &[f64]| {
        if (step.slot, step.position) == (slot, last) {
            values.fill(0.0);
            terms.iter().zip(weights).for_each(|(term, &it)| add_times(&mut values, term, it));
        }
        values
    };
    let due = due.into_iter().enumerate().map(|(at, it)| (format!("expert {at}"), it.into()));
    Terms { due: due.collect(), is_general: false, weighed: Box::new(weighed) }
}

/// Each tap of a convolution on each of the last few positions, for the last token.
fn taps<'a>(sample: &'a Sample, slot: Slot, node: &'a Node, conv: ShortConv) -> Terms<'a> {
    let (last, inputs) = (sample.tokens().len() - 1, RefCell::new(Vec::new()));
    let positions = last.saturating_sub(4 * conv.taps)..=last;
    let pairs = Vec::from_iter(positions.flat_map(|at| (0..conv.taps).map(move |tap| (tap, at))));
    let weight = move |tap: usize, at: usize| f64::from(at + conv.taps == last + tap + 1);
    let due =
        pairs.iter().map(|&(tap, at)| (format!("tap {tap} on position {at}"), weight(tap, at)));
    let (due, matrix) = (due.collect(), sample.model.matrix(node));
    let rows =
        Vec::from_iter(matrix.iter().flat_map(|it| (0..it.rows()).map(|row| it.row(&Spec, row))));
    let weighed = move |step: &Step, mut values: Vec<f32>, weights: &[f64]| {
        if step.slot == node.inputs[0] {
            inputs.borrow_mut().truncate(step.position);
            inputs.borrow_mut().push(values.clone());
        } else if (step.slot, step.position) == (slot, last) {
            for (&(tap, at), found) in pairs.iter().zip(weights) {
                let term = Vec::from_iter(
                    inputs.borrow()[at].iter().zip(&rows).map(|(x, row)| x * row[tap]),
                );
                add_times(&mut values, &term, found - weight(tap, at));
            }
        }
        values
    };
    Terms { due, is_general: false, weighed: Box::new(weighed) }
}

/// The weight of each key at each position, later keys too. `None` unless the case is short, and all heads
/// should weigh the keys alike.
fn keys<'a>(sample: &'a Sample, slot: Slot, node: &Node, mix: Mix) -> Option<Terms<'a>> {
    let tokens = Some(sample.tokens()).filter(|it| (2..=MOST_KEYS).contains(&it.len()))?;
    let (len, heads, mut due, mut values) = (tokens.len(), mix.heads, Vec::new(), Vec::new());
    let layer = if sample.model.config().layers > 1 {
        format!(" in layer {}", node.layer)
    } else {
        String::new()
    };
    for at in 0..len {
        let all = results(sample, &tokens[..=at]);
        let (probs, own) = (&all[node.inputs[0]], &all[*node.remembered_inputs().first()?]);
        let seen = &probs[..probs.len() / heads.query];
        probs.chunks(seen.len()).all(|it| it == seen).then_some(())?;
        let weight = |key: usize| {
            seen.get((key + seen.len()).wrapping_sub(at + 1)).map_or(0.0, |&it| it.into())
        };
        due.extend((0..len).map(|key| (format!("key {key} at position {at}{layer}"), weight(key))));
        let of_heads = own.chunks(heads.dim).flat_map(|it| it.repeat(heads.query / heads.kv));
        values.push(Vec::from_iter(of_heads));
    }
    let usual = Vec::from_iter(due.iter().map(|it| it.1));
    let weighed = move |step: &Step, mut result: Vec<f32>, weights: &[f64]| {
        for (at, value) in (step.position * len..).zip(&values).filter(|_| step.slot == slot) {
            add_times(&mut result, value, weights[at] - usual[at]);
        }
        result
    };
    Some(Terms { due, is_general: false, weighed: Box::new(weighed) })
}

/// A factor on each stage, on each head's output, on each bias, and on the stream at each sum.
fn factors(sample: &Sample) -> Terms<'_> {
    enum Part {
        Result(usize, usize),
        Stream,
        Bias,
    }
    let mut parts = Vec::new();
    // Of two places where a factor has the same effect, the later is named.
    for (slot, node, len) in live_nodes(sample).into_iter().rev() {
        let name = named(sample, node);
        let has_bias = sample.model.vector(node).is_some_and(|it| it.iter().any(|&x| x != 0.0));
        match node.op {
            Op::Residual(_) => {
                parts.push((slot, Part::Stream, format!("the stream that enters {name}")))
            }
            Op::Matvec(_) if has_bias => {
                parts.push((slot, Part::Bias, format!("the bias of {name}")))
            }
            Op::Mix(mix) if mix.heads.query > 1 => parts.extend((0..mix.heads.query).map(|head| {
                (
                    slot,
                    Part::Result(head * mix.heads.dim, mix.heads.dim),
                    format!("head {head} of {name}"),
                )
            })),
            _ => {}
        }
        parts.push((slot, Part::Result(0, len.max(sample.tokens().len() << 8)), name));
    }
    let due = parts.iter().map(|it| (it.2.clone(), 1.0)).collect();
    let weighed = move |step: &Step, mut values: Vec<f32>, weights: &[f64]| {
        for ((_, part, _), &weight) in parts.iter().zip(weights).filter(|it| it.0.0 == step.slot) {
            match *part {
                Part::Stream => add_times(&mut values, step.args().inputs[0], weight - 1.0),
                Part::Bias => {
                    add_times(&mut values, step.args().vector.unwrap_or_default(), weight - 1.0)
                }
                Part::Result(first, len) => {
                    values.iter_mut().skip(first).take(len).for_each(|x| *x *= weight as f32)
                }
            }
        }
        values
    };
    Terms { due, is_general: true, weighed: Box::new(weighed) }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The mix of `columns` that is nearest to `target`, by Gauss-Seidel on the normal equations.
fn least_squares(columns: &[Vec<f64>], target: &[f64]) -> Vec<f64> {
    let products =
        Vec::from_iter(columns.iter().map(|a| Vec::from_iter(columns.iter().map(|b| dot(a, b)))));
    let (along, mut mix) =
        (Vec::from_iter(columns.iter().map(|it| dot(it, target))), vec![0.0; columns.len()]);
    for at in (0..columns.len()).cycle().take(2000) {
        mix[at] += (along[at] - dot(&products[at], &mix)) / products[at][at].max(1e-30);
    }
    mix
}

impl Terms<'_> {
    /// Each is a share of what its sample allows.
    fn residuals(&self, samples: &[(&Sample, f64)], weights: &[f64]) -> Vec<f64> {
        let of = |&(sample, allowed): &(&Sample, f64)| {
            let weighed = |step: &Step, values| (self.weighed)(step, values, weights);
            let ours = run(&sample.model, &sample.tokens(), &weighed);
            sample.residuals(&ours).into_iter().map(move |it| it / allowed)
        };
        samples.iter().flat_map(of).collect()
    }

    /// Gauss-Newton on the `free` weights. Returns the error that is left.
    fn refit(&self, samples: &[(&Sample, f64)], weights: &mut [f64], free: &[usize]) -> f64 {
        const NUDGE: f64 = 0.01;
        for _ in 0..NEWTON_STEPS {
            let residuals = self.residuals(samples, weights);
            let slope = |&at: &usize| {
                let mut nudged = weights.to_vec();
                nudged[at] += NUDGE;
                let moved = self.residuals(samples, &nudged).into_iter().zip(&residuals);
                moved.map(|(after, before)| (after - before) / NUDGE).collect()
            };
            let steps = least_squares(&Vec::from_iter(free.iter().map(slope)), &residuals);
            free.iter().zip(steps).for_each(|(&at, step)| weights[at] -= step);
        }
        let error = root_mean_square(self.residuals(samples, weights).into_iter());
        if error.is_nan() { f64::INFINITY } else { error }
    }

    /// Those of the weights that have changed, unless one is absurd.
    fn changed(&self, weights: &[f64]) -> Option<Vec<(usize, f64)>> {
        let changed = weights.iter().copied().enumerate();
        Some(Vec::from_iter(changed.filter(|it| (it.1 - self.due[it.0].1).abs() > 0.02)))
            .filter(|all| !all.is_empty() && all.iter().all(|it| it.1.abs() < 1e3))
    }

    /// Frees one weight after another, until the samples are explained. Each time it takes the one that
    /// helps most.
    fn free_in_turn(
        &self,
        samples: &[(&Sample, f64)],
        mut weights: Vec<f64>,
    ) -> Option<Vec<(usize, f64)>> {
        let mut free = Vec::new();
        for _ in 0..MOST_CHANGED {
            let tried = (0..weights.len()).filter(|it| !free.contains(it)).map(|new| {
                let (mut weights, free) = (weights.clone(), [&free[..], &[new]].concat());
                (self.refit(samples, &mut weights, &free), weights, free)
            });
            let error;
            (error, weights, free) =
                tried.reduce(|best, it| if it.0 < 0.9 * best.0 { it } else { best })?;
            if error <= 1.0 {
                return self.changed(&weights);
            }
        }
        None
    }

    fn fit(&self, samples: &[(&Sample, f64)]) -> Option<Vec<(usize, f64)>> {
        let samples = if self.is_general { samples } else { &samples[..1] };
        let passes = self.due.len() * NEWTON_STEPS * MOST_CHANGED.pow(2) * samples.len();
        (passes * samples[0].0.work() <= BUDGET).then_some(())?;
        self.free_in_turn(samples, self.due.iter().map(|it| it.1).collect()).or_else(|| {
            // Other terms may stand in for those that are due. No one change then helps much by itself.
            let is_sparse = self.due.iter().filter(|it| it.1 != 0.0).count() < MOST_CHANGED;
            is_sparse.then(|| self.free_in_turn(samples, vec![0.0; self.due.len()]))?
        })
    }
}

pub fn regression(samples: &[Sample]) -> Option<ReadBack> {
    let first = samples.first()?;
    let of_node = |(slot, node, _)| match first.model.graph().nodes()[slot] {
        Node { op: Op::Combine(_), .. } => Some(experts(first, slot, node)),
        Node { op: Op::ShortConv(conv), .. } => Some(taps(first, slot, node, conv)),
        _ => None,
    };
    let of_attention = |(slot, node, _): (Slot, &Node, usize)| match node.op {
        Op::Mix(mix) => keys(first, slot, node, mix),
        _ => None,
    };
    let live = live_nodes(first);
    let all = live.iter().copied().rev().filter_map(of_node).chain([factors(first)]);
    let all = all.chain(live.iter().copied().filter_map(of_attention));
    let samples = Vec::from_iter(samples.iter().map(|it| (it, it.allowance())));
    let (changed, terms) = { all }.find_map(|terms| Some((terms.fit(&samples)?, terms)))?;
    let list = |weight: &dyn Fn(&(usize, f64)) -> f64| {
        let weight = |it| number(rounded((weight(it) * 100.0).round() / 100.0 + 0.0, 3));
        let each = changed.iter().map(|it| format!("{} counts {}", terms.due[it.0].0, weight(it)));
        Vec::from_iter(each).join(", ")
    };
    let found = format!("it computes as if {}", list(&|it| it.1));
    Some(ReadBack { topic: "terms", found, expected: list(&|it| terms.due[it.0].1) })
}
