//! §X46: ops that only wire others together, so that a new wiring needs no new arithmetic.

use super::bounds::{abs, error_at};
use super::reduce::Residual;
use super::{Args, Bounds, InputErrors, Operation, Ops, Shape};
use crate::float::Num;

/// Of each `period` values of its input, `len` from `first` on. The period is a head or the whole.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Split {
    pub first: usize,
    pub len: usize,
    pub period: usize,
}

impl Split {
    fn part<T: Copy>(&self, all: &[T]) -> Vec<T> {
        let periods = all.chunks_exact(self.period.max(1));
        periods.flat_map(|period| &period[self.first..][..self.len]).copied().collect()
    }
}

impl Operation for Split {
    const NAME: &str = "split";
    const CLAUSE: &str = "X46";
    const CARRIES_ERRORS: bool = true;

    fn shape(&self, inputs: &[Shape], _: &[usize]) -> Shape {
        Shape::fixed(inputs.first().map_or(0, |all| all.width / self.period.max(1) * self.len))
    }

    fn run(&self, _: &impl Ops, args: &Args) -> Vec<f32> {
        self.part(args.input(0))
    }

    fn bound(&self, bounds: Bounds, _: &Args, errors: &InputErrors, out: &[f32]) -> Vec<f64> {
        copied(bounds, &self.part(errors.input(0)), out)
    }
}

/// A copy may be rounded to the engine's type.
fn copied(bounds: Bounds, arrived: &[f64], out: &[f32]) -> Vec<f64> {
    (0..out.len()).map(|i| bounds.of(0.0, 1.0, abs(out[i])) + error_at(arrived, i)).collect()
}

/// The first part of each input, then the second of each, and so on. A part is a head or the whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Join {
    /// How many parts each input has.
    pub parts: usize,
    /// §X54: whether the last input is one part, which follows each of the others'.
    pub shares_last: bool,
}

impl Join {
    /// An input's share in one part of the result.
    #[inline]
    pub fn share<'a, T>(&self, all: &'a [T], is_last: bool, part: usize) -> &'a [T] {
        let len = all.len() / self.parts;
        if is_last && self.shares_last { all } else { &all[part * len..][..len] }
    }
}

impl Operation for Join {
    const NAME: &str = "join";
    const CLAUSE: &str = "X46";

    fn shape(&self, inputs: &[Shape], _: &[usize]) -> Shape {
        let shared = inputs.last().filter(|_| self.shares_last).map_or(0, |it| it.width);
        let repeats = shared.saturating_mul(self.parts - 1);
        Shape::fixed(inputs.iter().fold(repeats, |sum, it| sum.saturating_add(it.width)))
    }

    fn run(&self, _: &impl Ops, args: &Args) -> Vec<f32> {
        let of_each = |part: usize| {
            let inputs = args.inputs.iter().zip(1..);
            inputs.flat_map(move |(all, n)| self.share(all, n == args.inputs.len(), part))
        };
        (0..self.parts).flat_map(of_each).copied().collect()
    }

    fn bound(&self, bounds: Bounds, _: &Args, _: &InputErrors, out: &[f32]) -> Vec<f64> {
        copied(bounds, &[], out)
    }
}

/// The sum of its two inputs, where neither is the residual stream.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Add;

impl Operation for Add {
    const NAME: &str = "add";
    const CLAUSE: &str = "X46";
    const CARRIES_ERRORS: bool = true;

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        args.input(0).iter().zip(args.input(1)).map(|(&a, &b)| (ops.num(a) + b).get()).collect()
    }

    fn bound(&self, bounds: Bounds, args: &Args, errors: &InputErrors, out: &[f32]) -> Vec<f64> {
        Residual { scale: None }.bound(bounds, args, errors, out)
    }
}

/// The product of its two inputs, element by element.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Multiply;

impl Operation for Multiply {
    const NAME: &str = "mul";
    const CLAUSE: &str = "X46";
    const CARRIES_ERRORS: bool = true;

    fn run(&self, ops: &impl Ops, args: &Args) -> Vec<f32> {
        args.input(0).iter().zip(args.input(1)).map(|(&a, &b)| (ops.num(a) * b).get()).collect()
    }

    fn bound(&self, bounds: Bounds, args: &Args, errors: &InputErrors, out: &[f32]) -> Vec<f64> {
        let element = |(i, own): (usize, f64)| {
            let [(a, from_a), (b, from_b)] =
                [0, 1].map(|input| (abs(args.input(input)[i]), error_at(errors.input(input), i)));
            own + from_a * b + from_b * (a + from_a)
        };
        bounds.relative(1.0, out).into_iter().enumerate().map(element).collect()
    }
}
