//! §X31 and §X32: a mixture of experts.

use std::ops::Range;

use super::bounds::abs;
use super::{Args, Bounds, InputErrors, Linear, Operation, Ops, Shape};
use crate::float::Num;

/// §X31: how the router's logits become weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Weighting {
    /// A softmax over the chosen experts.
    AmongChosen,
    /// A softmax over all experts.
    AmongAll,
    /// That, and then a division by the sum over the chosen ones.
    Renormalised,
}

/// §X31: the indices of the `count` greatest values, ascending. Of equals, the lower index wins.
#[inline(always)]
pub fn greatest(values: &[f32], count: usize) -> impl Iterator<Item = usize> {
    // A NaN must be chosen, or it would go unnoticed.
    let key = |x: f32| if x.is_nan() { f32::INFINITY } else { super::Spec.num(x).get() };
    (0..values.len()).filter(move |&index| {
        let (own, (before, after)) = (key(values[index]), values.split_at(index));
        before.iter().filter(|&&x| key(x) >= own).count()
            + after.iter().filter(|&&x| key(x) > own).count()
            < count
    })
}

/// §X31: the experts are chosen by their logits, never by their probabilities.
pub fn choose(_: &impl Ops, logits: &[f32], count: usize) -> Vec<usize> {
    greatest(logits, count).collect()
}

/// §X31: the weight of each `chosen` expert.
pub fn weigh(ops: &impl Ops, logits: &[f32], chosen: &[usize], weighting: Weighting) -> Vec<f32> {
    let of_chosen = |all: &[f32]| chosen.iter().map(|&expert| all[expert]).collect::<Vec<_>>();
    if weighting == Weighting::AmongChosen {
        return ops.softmax(&of_chosen(logits));
    }
    let probs = of_chosen(&ops.softmax(logits));
    if weighting == Weighting::AmongAll {
        return probs;
    }
    let total = ops.sum(probs.iter().map(|&p| ops.num(p)));
    probs.iter().map(|&p| (ops.num(p) / total).get()).collect()
}

/// §X32: a dot over the chosen experts, in ascending order, for each dimension.
pub fn combine(ops: &impl Ops, weights: &[f32], results: &[f32]) -> Vec<f32> {
    ops.mix(weights, results)
}

/// From a logit for each expert to a weight for each, which is 0 unless it is chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Route {
    /// How many experts are chosen.
    pub chosen: usize,
    /// How they are weighed.
    pub weighting: Weighting,
}

impl Route {
    /// Its result if these experts, in ascending order, are the chosen ones.
    pub fn to(&self, ops: &impl Ops, logits: &[f32], chosen: &[usize]) -> Vec<f32> {
        let mut weights = vec![0.0; logits.len()];
        let pairs = chosen.iter().zip(ops.weigh(logits, chosen, self.weighting));
        pairs.for_each(|(&expert, weight)| weights[expert] = weight);
        weights
    }
}

impl Operation for Route {
    const NAME: &str = "route";
    const CLAUSE: &str = "X31";
    const CARRIES_ERRORS: bool = true;

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        self.to(ops, args.input(0), &ops.choose(args.input(0), self.chosen))
    }

    /// As for a softmax, given that the same experts are chosen.
    fn bound(&self, bounds: Bounds, args: &Args, errors: &InputErrors, out: &[f32]) -> Vec<f64> {
        let logits = args.input(0);
        let max = logits.iter().copied().fold(f32::NEG_INFINITY, f32::max);
        let moved = (2.0 * errors.input(0).iter().copied().fold(0.0, f64::max)).exp_m1();
        let element = |(&logit, &weight): (&f32, &f32)| {
            let roundings = 2.0 * logits.len() as f64 + 8.0 + 2.0 * abs(logit - max).min(104.0);
            bounds.of(roundings, 5.0, abs(weight)) + moved * abs(weight)
        };
        logits.iter().zip(out).map(element).collect()
    }
}

/// A projection by each chosen expert, one result after another. Its second input is a [`Route`]'s
/// result. Its first is one vector for all of them, or a vector for each. The node's matrix and
/// bias have the rows of every expert, one expert after another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExpertMatvec {
    /// How many experts are chosen.
    pub chosen: usize,
}

impl ExpertMatvec {
    /// Calls `rows` with each chosen expert's rows and input, and joins the results.
    fn each<T>(
        &self,
        args: &Args,
        rows: impl Fn(&Linear, Range<usize>, &[f32]) -> Vec<T>,
    ) -> Vec<T> {
        let Some(weight) = args.matrix else { return Vec::new() };
        let linear = Linear { weight, bias: args.vector };
        self.parts(args).flat_map(|(own, x)| rows(&linear, own, x)).collect()
    }

    /// Each chosen expert's rows, with its input.
    #[doc(hidden)]
    pub fn parts<'a>(
        &self,
        args: &Args<'a>,
    ) -> impl Iterator<Item = (Range<usize>, &'a [f32])> + use<'a> {
        let (route, (rows, cols)) =
            (args.input(1), args.matrix.map_or((0, 1), |it| (it.rows(), it.cols())));
        let height = rows / route.len().max(1);
        let experts = greatest(route, self.chosen).map(move |e| e * height..(e + 1) * height);
        experts.zip(args.input(0).chunks(cols).cycle())
    }
}

impl Operation for ExpertMatvec {
    const NAME: &str = "expert_matvec";
    const CLAUSE: &str = "X32";

    fn shape(&self, inputs: &[Shape], matrix: &[usize]) -> Shape {
        let experts = inputs.get(1).map_or(1, |route| route.width.max(1));
        Shape::fixed((matrix.first().unwrap_or(&0) / experts).saturating_mul(self.chosen))
    }

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        self.each(args, |linear, rows, x| ops.project_rows(linear, rows, x))
    }

    fn bound(&self, bounds: Bounds, args: &Args, _: &InputErrors, _: &[f32]) -> Vec<f64> {
        self.each(args, |linear, rows, x| bounds.rows(linear, rows, x))
    }
}

/// Adds up its first input, the chosen experts' results, with the weights in its second. §X56: the
/// node's vector, if any, has a factor for each expert's weight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Combine {
    /// How many experts are chosen.
    pub chosen: usize,
}

impl Combine {
    fn weights(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        let route = args.input(1);
        let scaled =
            |e: usize| args.vector.map_or(route[e], |it| (ops.num(route[e]) * it[e]).get());
        greatest(route, self.chosen).map(scaled).collect()
    }
}

impl Operation for Combine {
    const NAME: &str = "combine";
    const CLAUSE: &str = "X32";

    fn shape(&self, inputs: &[Shape], _: &[usize]) -> Shape {
        Shape::fixed(inputs.first().map_or(0, |all| all.width / self.chosen.max(1)))
    }

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        ops.combine(&self.weights(ops, args), args.input(0))
    }

    /// Engines add each expert's result to a running sum of their own type.
    fn bound(&self, bounds: Bounds, args: &Args, _: &InputErrors, out: &[f32]) -> Vec<f64> {
        let scaling = args.vector.map_or(0.0, |_| 2.0);
        let (weights, roundings) =
            (self.weights(&super::Spec, args), self.chosen as f64 + 2.0 + scaling);
        let element = |d: usize| {
            let terms = weights.iter().zip(args.input(0)[d..].iter().step_by(out.len()));
            bounds.of(roundings, roundings, terms.map(|(&w, &y)| abs(w) * abs(y)).sum())
        };
        (0..out.len()).map(element).collect()
    }
}
