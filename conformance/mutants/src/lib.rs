//! Faults that real decoders have, each as a small override of the reference.
//!
//! This crate serves the `samebits` command. Its API is hidden, and any release may change it.
//!
//! The suite proves itself by catching every one, and the diagnosis names a cause by finding the
//! ones that reproduce a decoder's bits.
//!
//! ```
//! use samebits_mutants::{Mutant, mutated};
//! use samebits_protocol::Op;
//!
//! let sum = Op::Sum { x: vec![16_777_216.0, 1.0, 1.0, -16_777_216.0].into() };
//! assert_eq!(mutated(&[Mutant::named("sum-2-blocks")?]).op(&sum), Ok(vec![1.0]));
//! # Ok::<(), samebits_mutants::UnknownMutant>(())
//! ```

#![doc(hidden)]

mod catalogue;
mod decoder;
mod faulty;
mod float;
mod mutant;
mod order;
mod outside;
mod rewrite;

pub use decoder::mutated;
pub use faulty::Faulty;
pub use mutant::{Mutant, Reach, UnknownMutant};
