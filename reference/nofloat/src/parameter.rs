//! §X24: the state of gradient descent with momentum.

use crate::Matrix;

/// A matrix that is being learnt. Its state has 32 more bits than its value, so that updates far
/// below 2^-16 add up instead of vanishing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    pub(crate) value: Matrix,
    pub(crate) weights: Vec<i64>,
    pub(crate) velocity: Vec<i64>,
}

impl Parameter {
    /// At rest, at this value.
    pub fn new(value: Matrix) -> Parameter {
        let weights = value.values.iter().map(|&value| i64::from(value) << 32).collect();
        Parameter { velocity: vec![0; value.values.len()], weights, value }
    }

    /// The weights, rounded to Q16.16.
    pub fn value(&self) -> &Matrix {
        &self.value
    }

    /// The weights and their velocities, in units of 2^-48.
    pub fn state(&self) -> [&[i64]; 2] {
        [&self.weights, &self.velocity]
    }
}
