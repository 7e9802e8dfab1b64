//! The seam through which mutants reach the arithmetic. Its defaults are the spec.

use crate::kernel::vectorised;
use crate::{Error, Matrix, Parameter, Sums, random, sgd, softmax, sums};

#[allow(missing_docs)]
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

    fn exp_of_minus(self, distance: u32) -> u64 {
        softmax::exp_of_minus(distance)
    }

    fn update(
        self,
        of: &mut Parameter,
        gradient: &[i32],
        rate: u32,
        momentum: u16,
    ) -> Result<(), Error> {
        vectorised(
            #[inline(always)]
            || sgd::update(self, of, gradient, rate, momentum),
        )
    }

    fn below(self, random: u64, bound: u32) -> u32 {
        random::below(random, bound)
    }

    /// §X26: the rate of step `step` of `steps`, for a gradient that is summed over `batch`.
    fn rate(self, first: u32, step: u64, steps: u64, batch: u32) -> u32 {
        let left = u128::from(first) * u128::from(steps - step);
        (left / (u128::from(steps) * u128::from(batch))) as u32
    }
}

/// The arithmetic exactly as specified.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spec;

impl Rules for Spec {}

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
