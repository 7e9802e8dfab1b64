//! Every rounding of the spec, and the steps that round.

use crate::kernel::vectorised;
use crate::sums::{self, Form};
use crate::{Error, Matrix, Parameter, Sums, ensure};

/// The arithmetic, of which any part can be replaced to model a faulty trainer. The defaults are
/// the spec.
pub trait Rules: Copy + Send + Sync {
    /// §X19: drops 16 bits, to the nearest, with ties to even.
    #[inline(always)]
    fn rescale(self, wide: i64) -> i64 {
        (wide >> 16) + (((wide & 0xFFFF) + 0x7FFF + ((wide >> 16) & 1)) >> 16)
    }

    /// §X20: `None` is overflow.
    #[inline(always)]
    fn narrow(self, value: i64) -> Option<i32> {
        value.try_into().ok()
    }

    /// §X21: `a` times `b`, or the transpose of `a` times `b`.
    fn product(self, a: &Matrix, transposed: bool, b: &Matrix) -> Sums {
        sums::product(a, transposed, b)
    }

    /// §X22: whether a gradient passes a ReLU at this input.
    #[inline(always)]
    fn passes(self, input: i32) -> bool {
        input > 0
    }

    /// §X22: adds what one more consumer, thread or micro-batch contributes.
    fn gather(self, total: &mut Sums, part: Sums) -> Result<(), Error> {
        total.add(part)
    }

    /// §X23: e^-d in units of 2^-32, for d in Q16.16: a Taylor series of e^(-d/64), squared six times.
    fn exp_of_minus(self, distance: u32) -> u64 {
        const UNIT: u128 = 1 << 62;
        if distance >= 32 << 16 {
            return 0;
        }
        let r = u128::from(distance) << 40;
        let series =
            (1..=12).rev().fold(UNIT, |e, k| UNIT - u128::from(((r * e) >> 62) as u64 / k));
        ((0..6).fold(series, |e, _| (e * e) >> 62) >> 30) as u64
    }

    /// §X24: [`Parameter::update`].
    fn update(
        self,
        of: &mut Parameter,
        gradient: &[i32],
        rate: u32,
        momentum: u16,
    ) -> Result<(), Error> {
        vectorised(
            #[inline(always)]
            || update(self, of, gradient, rate, momentum),
        )
    }

    /// §X25: a number below `bound`.
    fn below(self, random: u64, bound: u32) -> u32 {
        ((u128::from(random) * u128::from(bound)) >> 64) as u32
    }

    /// §X26: the rate of step `step` of `steps`, for a gradient that is summed over `batch`.
    fn rate(self, first: u32, step: u64, steps: u64, batch: u32) -> u32 {
        let left = u128::from(first) * u128::from(steps - step);
        (left / (u128::from(steps) * u128::from(batch))) as u32
    }
}

/// The arithmetic exactly as specified.
#[derive(Clone, Copy, Debug, Default)]
pub struct SpecRules;

impl Rules for SpecRules {}

impl Sums {
    /// §X22: the one rounding, to Q16.16.
    pub fn rounded(&self) -> Result<Vec<i32>, Error> {
        self.rounded_by(SpecRules)
    }

    /// The same under other rules.
    pub fn rounded_by(&self, rules: impl Rules) -> Result<Vec<i32>, Error> {
        match &self.0 {
            Form::Small { values, .. } => vectorised(
                #[inline(always)]
                || narrowed(rules, values.iter().map(|&v| rules.rescale(v))),
            ),
            Form::Large(values) => {
                narrowed(rules, values.iter().map(|&v| rules.rescale(clamped(v))))
            }
        }
    }
}

impl Parameter {
    /// The one with this [`state`](Self::state), in rows of `cols`.
    pub fn from_state(cols: usize, [weights, velocity]: [Vec<i64>; 2]) -> Result<Parameter, Error> {
        ensure(weights.len() == velocity.len(), "each weight needs one velocity")?;
        Ok(Parameter {
            value: Matrix::new(cols, visible(SpecRules, &weights)?)?,
            weights,
            velocity,
        })
    }

    /// One step. `rate` is in units of 2^-32, and `momentum` of 2^-16. After an overflow, the
    /// state is of no use.
    pub fn update(&mut self, gradient: &[i32], rate: u32, momentum: u16) -> Result<(), Error> {
        SpecRules.update(self, gradient, rate, momentum)
    }
}

#[inline(always)]
fn visible(rules: impl Rules, weights: &[i64]) -> Result<Vec<i32>, Error> {
    // One bit stands for all that the shift drops, so that this rounds once.
    let shortened = |&weight: &i64| weight >> 16 | i64::from(weight & 0xFFFF != 0);
    narrowed(rules, weights.iter().map(|weight| rules.rescale(shortened(weight))))
}

/// §X24
#[inline(always)]
fn update(
    rules: impl Rules,
    parameter: &mut Parameter,
    gradient: &[i32],
    rate: u32,
    momentum: u16,
) -> Result<(), Error> {
    let Parameter { value, weights, velocity } = parameter;
    ensure(gradient.len() == weights.len(), "each weight needs one gradient")?;
    // An overflow shows in the sign bit. Gathering those needs no branch, so the loop vectorises.
    let mut overflow = 0;
    for ((weight, velocity), &gradient) in weights.iter_mut().zip(velocity).zip(gradient) {
        // Neither product can overflow: they have 47 + 16 and 31 + 32 bits.
        let kept = rules.rescale(*velocity).wrapping_mul(momentum.into());
        let pushed = i64::from(gradient).wrapping_mul(rate.into());
        *velocity = kept.wrapping_add(pushed);
        let moved = weight.wrapping_sub(*velocity);
        overflow |= (kept ^ *velocity) & (pushed ^ *velocity);
        overflow |= (*weight ^ *velocity) & (*weight ^ moved);
        *weight = moved;
    }
    value.values = visible(rules, weights)?;
    if overflow < 0 { Err(Error::Overflow) } else { Ok(()) }
}

/// §X19: a quotient, to the nearest, with ties to even. The divisor is positive.
pub(crate) fn divide(dividend: i128, divisor: i128) -> i128 {
    let (quotient, rest) = (dividend.div_euclid(divisor), dividend.rem_euclid(divisor));
    quotient + i128::from(2 * rest + (quotient & 1) > divisor)
}

/// §X20: Q16.16 values from whole numbers of 2^-16. It has no early exit, so that it vectorises.
#[inline(always)]
pub(crate) fn narrowed(
    rules: impl Rules,
    values: impl Iterator<Item = i64>,
) -> Result<Vec<i32>, Error> {
    let mut fits = true;
    let narrow = |value| {
        let narrow = rules.narrow(value);
        fits &= narrow.is_some();
        narrow.unwrap_or(0)
    };
    let values = values.map(narrow).collect();
    if fits { Ok(values) } else { Err(Error::Overflow) }
}

/// Whatever does not fit in 64 bits stays far too large for Q16.16.
pub(crate) fn clamped(wide: i128) -> i64 {
    wide.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}
