//! Faults that real decoders have, each as a small override of the reference.
//!
//! The suite proves itself by catching every one, and the diagnosis names a cause by finding the
//! ones that reproduce a decoder's bits.
//!
//! ```
//! use samebits_decoder::Ops;
//! use samebits_mutants::{Faulty, Mutant};
//!
//! let faulty = Faulty::new([Mutant::named("sum-2-blocks")?]);
//! assert_eq!(faulty.dot(&[16_777_216.0, 1.0, 1.0, -16_777_216.0], &[1.0; 4]), 1.0);
//! # Ok::<(), samebits_mutants::UnknownMutant>(())
//! ```

mod catalogue;
mod decoder;
mod faulty;
mod loose;
mod mutant;
mod order;

pub use decoder::mutated;
pub use faulty::Faulty;
pub use mutant::{Mutant, Reach, UnknownMutant};
