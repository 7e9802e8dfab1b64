//! Naming the causes in a decoder that is not otherwise exact (`docs/diagnosis.md`).
//!
//! Its bits cannot be reproduced, so a cause must do something else: bring the error from far outside
//! the noise to inside it, while it contradicts nothing that the decoder gets right.

mod candidate;
mod comparison;
mod fit;
mod fitted;
mod observed;
mod onset;
mod pattern;
mod predict;
mod reading;
mod refutation;
mod search;
mod sparse;

pub use fitted::FittedCauses;
pub use observed::ObservedPass;
pub use reading::Reading;
