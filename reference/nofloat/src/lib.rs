//! Training without floating point (`spec/training.md`).
//!
//! Values are Q16.16 fixed point. Sums across samples are exact, and integer addition is
//! associative, so a gradient is the same for any order, split, thread count or machine.
//!
//! ```
//! use samebits_nofloat::{Matrix, ONE, Tape};
//!
//! let weights = Matrix::new(2, vec![0, 0])?;
//! let mut tape = Tape::new();
//! let w = tape.leaf(&weights);
//! // A row for each sample.
//! let x = tape.input(Matrix::new(2, vec![ONE, ONE, 2 * ONE, ONE / 2])?);
//! let y = tape.input(Matrix::new(1, vec![ONE / 2, ONE])?);
//! let predicted = tape.matvec(w, x)?;
//! let loss = tape.squared_error(predicted, y)?;
//! let gradients = tape.backward(loss)?;
//! assert_eq!(gradients[0].rounded()?, [-5 * ONE, -2 * ONE]);
//! # Ok::<(), samebits_nofloat::Error>(())
//! ```
#![forbid(clippy::disallowed_types, clippy::float_arithmetic, clippy::cast_precision_loss)]

mod backward;
// For the f32 trainer that an experiment compares with, which must use the same loops.
#[doc(hidden)]
pub mod kernel;
mod matrix;
mod mlp;
mod parameter;
pub mod random;
mod rules;
mod samples;
mod settings;
mod softmax;
mod sums;
mod tape;
mod trainer;

pub use matrix::Matrix;
pub use parameter::Parameter;
pub use rules::{Rules, SpecRules};
pub use samples::Samples;
pub use settings::Settings;
pub use sums::Sums;
pub use tape::{Node, Tape};
pub use trainer::Trainer;

/// §X19: the number 1 in Q16.16.
pub const ONE: i32 = 1 << 16;

/// Why there is no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// §X20. It does not say where, since what is met first would depend on the order.
    #[error("a value does not fit in Q16.16 (§X20); lower the learning rate, or scale the inputs")]
    Overflow,
    /// Shapes, labels or settings that make no sense.
    #[error("{0}")]
    Invalid(String),
}

fn ensure(holds: bool, otherwise: &str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::Invalid(otherwise.into())) }
}
