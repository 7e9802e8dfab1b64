//! Ways to add up a list, other than §5.3.

use samebits_decoder::float::Num;

use crate::mutants::float::{FaultyFloat, Mode};

/// How partial sums become one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fold {
    InOrder,
    /// The upper half onto the lower, again and again.
    Halves,
    /// Neighbours, again and again.
    Pairs,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    /// Term `i` goes to partial sum `i % lanes`. A remainder is added last, one term at a time.
    Lanes(usize, Fold),
    /// Each of this many runs is summed by itself.
    Blocks(usize),
    Pairwise,
    Reversed,
    Kahan,
    /// An f64 accumulator, over rounded products.
    Wide,
    /// Products in f64 too.
    WideProducts,
    FromFirstTerm,
    /// Only whole groups of this many terms are added.
    DropsRemainder(usize),
}

impl Order {
    pub fn sum(self, mode: Mode, terms: &[FaultyFloat]) -> FaultyFloat {
        match self {
            Order::WideProducts => {
                mode.load(terms.iter().fold(0.0, |acc, term| acc + term.unrounded()) as f32)
            }
            _ => self.sum_of_rounded(&|x| mode.load(x), terms),
        }
    }

    /// The same for any type of number, whose products are rounded already.
    pub fn sum_of_rounded<N: Num>(self, load: &impl Fn(f32) -> N, terms: &[N]) -> N {
        let add = |acc: N, terms: &[N]| terms.iter().fold(acc, |acc, &term| acc + term);
        let zero = load(0.0);
        match self {
            Order::Lanes(lanes, fold) => {
                let (mut partial, groups) = (vec![zero; lanes], terms.chunks_exact(lanes));
                let remainder = groups.remainder();
                for group in groups {
                    partial.iter_mut().zip(group).for_each(|(acc, &term)| *acc = *acc + term);
                }
                while partial.len() > 1 {
                    let half = partial.len() / 2;
                    partial = match fold {
                        Fold::InOrder => vec![add(partial[0], &partial[1..])],
                        Fold::Halves => (0..half).map(|i| partial[i] + partial[i + half]).collect(),
                        Fold::Pairs => partial.chunks(2).map(|pair| pair[0] + pair[1]).collect(),
                    };
                }
                add(partial[0], remainder)
            }
            Order::Blocks(blocks) => {
                let runs = terms.chunks(terms.len().div_ceil(blocks).max(1));
                runs.fold(zero, |acc, run| acc + add(zero, run))
            }
            Order::Pairwise if terms.len() <= 1 => add(zero, terms),
            Order::Pairwise => {
                let (left, right) = terms.split_at(terms.len() / 2);
                self.sum_of_rounded(load, left) + self.sum_of_rounded(load, right)
            }
            Order::Reversed => terms.iter().rfold(zero, |acc, &term| acc + term),
            Order::Kahan => {
                let step = |(sum, lost): (N, N), &term: &N| {
                    let corrected = term - lost;
                    (sum + corrected, ((sum + corrected) - sum) - corrected)
                };
                terms.iter().fold((zero, zero), step).0
            }
            Order::Wide | Order::WideProducts => {
                load(terms.iter().fold(0.0, |acc, term| acc + f64::from(term.get())) as f32)
            }
            Order::FromFirstTerm => {
                terms.split_first().map_or(zero, |(&first, rest)| add(first, rest))
            }
            Order::DropsRemainder(group) => add(zero, &terms[..terms.len() / group * group]),
        }
    }
}
