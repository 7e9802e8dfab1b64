//! §X24: gradient descent with momentum.

use crate::rules::{Rules, Spec, narrowed};
use crate::{Error, Matrix, ensure};

/// A matrix that is being learnt. Its state has 32 more bits than its value, so that updates far
/// below 2^-16 add up instead of vanishing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    value: Matrix,
    #[doc(hidden)]
    pub weights: Vec<i64>,
    #[doc(hidden)]
    pub velocity: Vec<i64>,
}

impl Parameter {
    /// At rest, at this value.
    pub fn new(value: Matrix) -> Parameter {
        let weights = value.values.iter().map(|&value| i64::from(value) << 32).collect();
        Parameter { velocity: vec![0; value.values.len()], weights, value }
    }

    /// The one with this [`state`](Self::state), in rows of `cols`.
    pub fn from_state(cols: usize, [weights, velocity]: [Vec<i64>; 2]) -> Result<Parameter, Error> {
        ensure(weights.len() == velocity.len(), "each weight needs one velocity")?;
        Ok(Parameter { value: Matrix::new(cols, visible(Spec, &weights)?)?, weights, velocity })
    }

    /// The weights, rounded to Q16.16.
    pub fn value(&self) -> &Matrix {
        &self.value
    }

    /// The weights and their velocities, in units of 2^-48.
    pub fn state(&self) -> [&[i64]; 2] {
        [&self.weights, &self.velocity]
    }

    /// One step. `rate` is in units of 2^-32, and `momentum` of 2^-16. After an overflow, the
    /// state is of no use.
    pub fn update(&mut self, gradient: &[i32], rate: u32, momentum: u16) -> Result<(), Error> {
        Spec.update(self, gradient, rate, momentum)
    }
}

#[inline(always)]
fn visible(rules: impl Rules, weights: &[i64]) -> Result<Vec<i32>, Error> {
    // One bit stands for all that the shift drops, so that this rounds once.
    let shortened = |&weight: &i64| weight >> 16 | i64::from(weight & 0xFFFF != 0);
    narrowed(rules, weights.iter().map(|weight| rules.rescale(shortened(weight))))
}

#[inline(always)]
pub fn update(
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
