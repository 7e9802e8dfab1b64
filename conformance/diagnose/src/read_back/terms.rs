//! Which terms count in the decoder's pass, and how much.

use std::cell::RefCell;

use samebits_decoder::ops::conv::ShortConv;
use samebits_decoder::{Node, Op, Slot, Spec, Stage, Step};

use super::guess::{Constant, Guess, simplest};
use super::sample::run;
use super::{ReadBack, Sample};
use crate::deviation::root_mean_square;
use crate::faults::{number, rounded};

/// With more free weights than this, a few dozen logits could be fitted by chance.
const MOST_CHANGED: usize = 5;
/// Multiplications for the regressions of one case.
const BUDGET: usize = 4_000_000_000;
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

fn named(sample: &Sample, node: &Node) -> String {
    match sample.model.config().layers > 1 && node.stage.in_layer() {
        true => format!("`{}` in layer {}", node.stage, node.layer),
        false => format!("`{}`", node.stage),
    }
}

/// Each node's result at the last position.
fn results(sample: &Sample) -> Vec<Vec<f32>> {
    let all = RefCell::new(vec![Vec::new(); sample.model.graph().nodes().len()]);
    run(&sample.model, &sample.tokens(), &|step, values| {
        all.borrow_mut()[step.slot].clone_from(&values);
        values
    });
    all.into_inner()
}

fn live_nodes(sample: &Sample) -> Vec<(Slot, &Node, usize)> {
    let nodes = sample.model.graph().nodes().iter().zip(results(sample)).enumerate();
    let live = nodes.filter(|(_, (_, values))| values.iter().any(|&x| x != 0.0));
    live.map(|(slot, (node, values))| (slot, node, values.len())).collect()
}

/// The last token may get another row of a table of positions.
pub fn position(samples: &[Sample]) -> Option<ReadBack> {
    let last = samples.first()?.tokens().len() - 1;
    let words = move |row: f64| ReadBack {
        topic: "positions",
        found: format!("position {last} gets row {row} of the table of positions"),
        expected: format!("it gets row {last}"),
    };
    let has_table = live_nodes(&samples[0]).iter().any(|it| it.1.stage == Stage::PosEmbed);
    let rows =
        Constant::Among((0..2 * last + 32).filter(|_| has_table).map(|it| it as f64).collect());
    let guess = Guess::free(rows, words, move |sample, row| {
        Some(run(&sample.model, &sample.tokens(), &|step, values| {
            let mut args = step.args();
            args.position = (row as usize).min(sample.model.config().context - 1);
            let is_here = (step.node.stage, step.position) == (Stage::PosEmbed, last);
            if is_here { step.node.op.run(&Spec, &args) } else { values }
        }))
    });
    simplest(samples, vec![guess])
}

/// Some elements at one end of a stage may count for nothing.
pub fn ranges(samples: &[Sample]) -> Option<ReadBack> {
    let (first, mut guesses) = (samples.first()?, Vec::new());
    for (slot, node, len) in live_nodes(first).into_iter().filter(|it| it.1.shape.window() == 1) {
        let head = first.model.config().head_dim();
        let has_heads = (Stage::QProj..=Stage::AttnOut).contains(&node.stage) && len > head;
        for period in [len].into_iter().chain(has_heads.then_some(head)) {
            let each = if period < len { "each head of " } else { "" };
            let name = format!("{each}{}", named(first, node));
            let words = move |edge: f64| ReadBack {
                topic: "terms",
                found: format!(
                    "it computes as if only the first {edge} elements of {name} counted"
                ),
                expected: format!("all {period} count"),
            };
            let edges = Constant::Among((0..period).rev().take(1024).map(|it| it as f64).collect());
            guesses.push(Guess::free(edges, words, move |sample, edge| {
                Some(run(&sample.model, &sample.tokens(), &|step, mut values| {
                    let periods = values.chunks_mut(period).filter(|_| step.slot == slot);
                    periods.for_each(|it| it.iter_mut().skip(edge as usize).for_each(|x| *x = 0.0));
                    values
                }))
            }));
        }
    }
    simplest(samples, guesses)
}

fn add_times(sum: &mut [f32], term: &[f32], weight: f64) {
    sum.iter_mut().zip(term).for_each(|(sum, &x)| *sum += weight as f32 * x);
}

/// The weight of each expert for the last token.
fn experts<'a>(sample: &'a Sample, slot: Slot, node: &Node) -> Terms<'a> {
    let (route, last) = (node.inputs[1], sample.tokens().len() - 1);
    let due = results(sample).swap_remove(route);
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

    /// Frees one weight after another, each time the one that helps most, until the samples are explained.
    fn fit(&self, samples: &[(&Sample, f64)]) -> Option<Vec<(usize, f64)>> {
        let samples = if self.is_general { samples } else { &samples[..1] };
        let (mut weights, mut free) = (Vec::from_iter(self.due.iter().map(|it| it.1)), Vec::new());
        let passes = self.due.len() * NEWTON_STEPS * MOST_CHANGED.pow(2) * samples.len();
        for _ in (0..MOST_CHANGED).filter(|_| passes * samples[0].0.work() <= BUDGET) {
            let tried = (0..weights.len()).filter(|it| !free.contains(it)).map(|new| {
                let (mut weights, free) = (weights.clone(), [&free[..], &[new]].concat());
                (self.refit(samples, &mut weights, &free), weights, free)
            });
            let error;
            (error, weights, free) =
                tried.reduce(|best, it| if it.0 < 0.9 * best.0 { it } else { best })?;
            if error <= 1.0 {
                free.sort_unstable();
                let changed = free.into_iter().map(|at| (at, weights[at]));
                let changed =
                    Vec::from_iter(changed.filter(|it| (it.1 - self.due[it.0].1).abs() > 0.02));
                return Some(changed)
                    .filter(|all| !all.is_empty() && all.iter().all(|it| it.1.abs() < 1e3));
            }
        }
        None
    }
}

pub fn regression(samples: &[Sample]) -> Option<ReadBack> {
    let first = samples.first()?;
    let of_node = |(slot, node, _)| match first.model.graph().nodes()[slot] {
        Node { op: Op::Combine(_), .. } => Some(experts(first, slot, node)),
        Node { op: Op::ShortConv(conv), .. } => Some(taps(first, slot, node, conv)),
        _ => None,
    };
    let all = live_nodes(first).into_iter().rev().filter_map(of_node).chain([factors(first)]);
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
