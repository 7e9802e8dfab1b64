//! One change to a case, perhaps with a free constant, and the search for one that fits.

use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use super::{ReadBack, Sample};
use crate::faults::roundings;

/// Multiplications for all the passes of one search: a few seconds.
const BUDGET: usize = 12_000_000_000;
/// Each narrows the range of a constant to 0.62 of what it was.
const NARROWINGS: usize = 26;
/// A rounder constant is as good if its error is no more than so many times the best one's.
const AS_GOOD: f64 = 1.5;

pub enum Constant {
    None,
    /// One of these.
    Among(Vec<f64>),
    /// Anywhere between the first and the last of these, which ascend.
    Between(Vec<f64>),
}

type Predict = dyn Fn(&Sample, f64) -> Option<Vec<f32>> + Send + Sync;

pub struct Guess {
    constant: Constant,
    /// The logits with the change. `None` where it cannot be made.
    predict: Box<Predict>,
    words: Box<dyn Fn(f64) -> ReadBack + Send + Sync>,
}

impl Guess {
    pub fn fixed(
        words: ReadBack,
        predict: impl Fn(&Sample) -> Option<Vec<f32>> + Send + Sync + 'static,
    ) -> Guess {
        Guess::free(Constant::None, move |_| words.clone(), move |sample, _| predict(sample))
    }

    pub fn free(
        constant: Constant,
        words: impl Fn(f64) -> ReadBack + Send + Sync + 'static,
        predict: impl Fn(&Sample, f64) -> Option<Vec<f32>> + Send + Sync + 'static,
    ) -> Guess {
        Guess { constant, predict: Box::new(predict), words: Box::new(words) }
    }

    fn passes(&self) -> usize {
        match &self.constant {
            Constant::None => 1,
            Constant::Among(all) => all.len(),
            Constant::Between(all) => all.len() + NARROWINGS,
        }
    }

    /// The worst error among the samples, as a share of what each allows.
    fn misfit(&self, samples: &[(&Sample, f64)], constant: f64) -> f64 {
        let of = |&(sample, allowed): &(&Sample, f64)| {
            (self.predict)(sample, constant).map_or(f64::INFINITY, |it| sample.error(&it) / allowed)
        };
        samples.iter().map(of).fold(0.0, f64::max)
    }

    /// The constant with which it explains all the samples, if there is one.
    fn fit(&self, samples: &[(&Sample, f64)]) -> Option<f64> {
        // Most guesses are far off, which the first sample shows by itself.
        let (on_first, on_all) = (|x| self.misfit(&samples[..1], x), |x| self.misfit(samples, x));
        let grid = match &self.constant {
            Constant::None => &[0.0][..],
            Constant::Among(all) => all,
            Constant::Between(grid) => {
                let errors = Vec::from_iter(grid.iter().map(|&x| on_first(x)));
                let best = (0..grid.len()).min_by(|&a, &b| errors[a].total_cmp(&errors[b]))?;
                // At an end of its range, a constant is absurd or has no effect.
                let around = [*grid.get(best.checked_sub(1)?)?, *grid.get(best + 1)?];
                (on_first(least_between(around, on_first)) <= 1.0).then_some(())?;
                let best = least_between(around, on_all);
                let allowed = (AS_GOOD * on_all(best)).clamp(0.4, 1.0);
                let roundest = roundings(best).find(|&x| on_all(x) <= allowed);
                return roundest.filter(|&x| on_all(x * 2.0).min(on_all(x / 2.0)) > 1.0);
            }
        };
        grid.iter().copied().find(|&x| on_first(x) <= 1.0 && on_all(x) <= 1.0)
    }
}

/// A golden-section search.
fn least_between([mut low, mut high]: [f64; 2], error: impl Fn(f64) -> f64) -> f64 {
    let measured = |x: f64| (x, error(x));
    let inside = |from: f64, to: f64| from + 0.618 * (to - from);
    let (mut left, mut right) = (measured(inside(high, low)), measured(inside(low, high)));
    for _ in 0..NARROWINGS {
        if left.1 < right.1 {
            (high, right) = (right.0, left);
            left = measured(inside(high, low));
        } else {
            (low, left) = (left.0, right);
            right = measured(inside(low, high));
        }
    }
    left.0
}

/// `middle` times each power of √2, up to 2^`octaves` on either side.
pub fn around(middle: f64, octaves: i32) -> Constant {
    let powers = (-2 * octaves..=2 * octaves).map(|it| middle * 2f64.sqrt().powi(it));
    Constant::Between(powers.collect())
}

/// Of the guesses that explain every sample and leave those that are `right` so, the first without a
/// constant, or else the first.
pub fn simplest(samples: &[Sample], right: &[Sample], mut guesses: Vec<Guess>) -> Option<ReadBack> {
    // Whatever loses the stream gives equal logits, so only a twin can tell such changes apart.
    let is_flat = |it: &Sample| it.logits.windows(2).all(|pair| pair[0] == pair[1]);
    (!right.is_empty() || !samples.iter().all(is_flat)).then_some(())?;
    let (work, mut spent) = (samples.first()?.work(), 0);
    let samples = Vec::from_iter(samples.iter().map(|it| (it, it.allowance())));
    // A small case may have one way to move, which any constant can then match. Only another tests it.
    guesses.retain(|guess| samples.len() > 1 || !matches!(guess.constant, Constant::Between(_)));
    guesses.retain(|guess| {
        spent += guess.passes() * work;
        spent <= BUDGET
    });
    guesses.sort_by_key(|guess| !matches!(guess.constant, Constant::None));
    guesses.par_iter().find_map_first(|guess| {
        let constant = guess.fit(&samples)?;
        let stays_right =
            |it: &Sample| (guess.predict)(it, constant).is_none_or(|new| it.is_no_worse_with(&new));
        right.iter().all(stays_right).then(|| (guess.words)(constant))
    })
}
