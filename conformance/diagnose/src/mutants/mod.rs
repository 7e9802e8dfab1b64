//! Faults that real decoders have, each as an edit of the graph or, if it lies in the last
//! bits, as an override of the reference's arithmetic.
//!
//! The suite proves itself by catching every one, and the diagnosis names a cause by finding the
//! ones that reproduce a decoder's bits.
//!
//! ```
//! use samebits_diagnose::mutants::{Mutant, mutated};
//! use samebits_protocol::Op;
//!
//! let sum = Op::Sum { x: vec![16_777_216.0, 1.0, 1.0, -16_777_216.0].into() };
//! assert_eq!(mutated(&[Mutant::named("sum-2-blocks")?]).op(&sum), Ok(vec![1.0]));
//! # Ok::<(), samebits_diagnose::mutants::UnknownMutant>(())
//! ```

mod catalogue;
mod decoder;
mod faulty;
mod float;
mod fused;
mod mutant;
mod order;
mod outside;
mod training;

pub use catalogue::UnknownMutant;
pub use decoder::mutated;
pub use faulty::Faulty;
pub use mutant::Mutant;

pub use crate::faults::Reach;
