//! Finding the constant with which a candidate fits best, and the roundest one that fits as well.

use super::candidate::CandidateCause;
use super::comparison::{Comparison, Misfit};
use crate::faults::{Constant, rounded};

/// Steps towards the best constant. Each about squares the error, once it is near.
const STEPS: usize = 10;
/// A rounder constant is as good if no record is further off by more than the first factor, and
/// the records on the whole by no more than the second.
const AS_GOOD: (f64, f64) = (1.6, 1.15);

/// Records to fit, and the candidates that are taken for granted.
pub struct Fitter<'a> {
    pub comparisons: Vec<&'a Comparison<'a>>,
    pub given: &'a [CandidateCause],
}

#[derive(Clone)]
pub struct Fit {
    pub candidate: CandidateCause,
    pub misfit: Misfit,
}

fn nearest(fits: impl Iterator<Item = Fit>) -> Option<Fit> {
    fits.reduce(|best, fit| if fit.misfit.distance() < best.misfit.distance() { fit } else { best })
}

impl Fitter<'_> {
    pub fn misfit(&self, candidates: &[CandidateCause]) -> Misfit {
        let causes = [self.given, candidates].concat();
        self.comparisons.iter().map(|it| it.misfit(&causes)).fold(Misfit::default(), Misfit::join)
    }

    pub fn measure(&self, candidate: CandidateCause) -> Fit {
        Fit { misfit: self.misfit(std::slice::from_ref(&candidate)), candidate }
    }

    fn grid(&self, candidate: &CandidateCause) -> Vec<f64> {
        use Constant::{Listed, Positive, Real, Whole};
        let longest = self.comparisons.iter().map(|it| it.pass).max_by_key(|it| it.positions());
        match (candidate.kind.constant, longest) {
            (Positive(grid) | Real(grid) | Whole(grid) | Listed(grid), Some(pass)) => {
                grid(pass.config(), pass.positions())
            }
            _ => vec![0.0],
        }
    }

    /// `None` if the candidate has no constant to try here.
    pub fn fit(&self, candidate: &CandidateCause) -> Option<Fit> {
        let start =
            nearest(self.grid(candidate).into_iter().map(|x| self.measure(candidate.with(x))))?;
        Some(self.refine(start))
    }

    /// The same, for a candidate that was fitted to fewer records.
    pub fn refit(&self, candidate: &CandidateCause) -> Fit {
        let start = self.measure(candidate.clone());
        let others = self.grid(candidate).into_iter().map(|x| self.measure(candidate.with(x)));
        self.refine(nearest([start.clone()].into_iter().chain(others)).unwrap_or(start))
    }

    pub fn refine(&self, start: Fit) -> Fit {
        match start.candidate.kind.constant {
            Constant::None | Constant::Listed(_) => start,
            Constant::Whole(_) => self.climb(start),
            Constant::Positive(_) => self.descend(start, f64::ln, f64::exp),
            Constant::Real(_) => self.descend(start, |x| x, |x| x),
        }
    }

    /// Tries ever smaller steps to either side.
    fn climb(&self, mut best: Fit) -> Fit {
        let (grid, at) = (self.grid(&best.candidate), best.candidate.constant);
        let gaps = grid.iter().map(|x| (x - at).abs()).filter(|&gap| gap > 0.0);
        let widest = gaps.fold(f64::INFINITY, f64::min).max(at / 16.0).min(at) as usize;
        let mut step = widest.next_power_of_two() as f64;
        while step >= 1.0 {
            let sides = [best.candidate.constant - step, best.candidate.constant + step];
            let sides = sides.into_iter().filter(|&x| x >= 1.0);
            let sides: Vec<Fit> = sides.map(|x| self.measure(best.candidate.with(x))).collect();
            best = nearest([best.clone()].into_iter().chain(sides)).unwrap_or(best);
            step /= 2.0;
        }
        best
    }

    /// Gauss-Newton in one variable, with the slope taken between the last two points.
    fn descend(&self, mut best: Fit, to: fn(f64) -> f64, from: fn(f64) -> f64) -> Fit {
        let mut other = self.measure(best.candidate.with(best.candidate.constant * 1.02));
        for _ in 0..STEPS {
            let (at, apart) = (
                to(best.candidate.constant),
                to(other.candidate.constant) - to(best.candidate.constant),
            );
            let (mut along, mut square) = (0.0, 0.0);
            let records = best.misfit.residuals.iter().zip(&other.misfit.residuals);
            for ((own, others), error) in records.zip(&best.misfit.errors) {
                for (own, other) in own.iter().zip(others) {
                    along += own * (other - own) / (error * error);
                    square += ((other - own) / error).powi(2);
                }
            }
            let constant = from(at - apart * along / square);
            if !(constant as f32).is_normal() {
                break;
            }
            other = self.measure(best.candidate.with(constant));
            let progress = best.misfit.distance() - other.misfit.distance();
            if progress > 0.0 {
                std::mem::swap(&mut best, &mut other);
            }
            // The errors now change by less than rounding could change them.
            if progress.abs() < 0.01 * best.misfit.errors.len() as f64 {
                break;
            }
        }
        best
    }

    /// The roundest constant that fits as well as the best.
    pub fn round(&self, best: Fit) -> Fit {
        let at = best.candidate.constant;
        let rounder: Vec<f64> = match best.candidate.kind.constant {
            Constant::None | Constant::Listed(_) => Vec::new(),
            Constant::Whole(_) => (1..=at.log2().ceil() as i32)
                .rev()
                .map(|bits| (at / 2f64.powi(bits)).round().max(1.0) * 2f64.powi(bits))
                .collect(),
            Constant::Positive(_) | Constant::Real(_) => {
                (1..=6).map(|digits| rounded(at, digits)).collect()
            }
        };
        let allowed = AS_GOOD.1.ln() * best.misfit.errors.len() as f64;
        let is_as_good = |fit: &Fit| {
            // In fp32, the rounding of a frequency is enough to move the sixth digit.
            (fit.candidate.constant / at - 1.0).abs() < 1e-5
                || best.misfit.lead_over(&fit.misfit) <= AS_GOOD.0
                    && fit.misfit.distance() <= best.misfit.distance() + allowed
        };
        let mut fits = rounder.into_iter().map(|x| self.measure(best.candidate.with(x)));
        fits.find(is_as_good).unwrap_or(best.clone())
    }
}
