//! Naming the causes in a decoder that is not otherwise exact (`docs/diagnosis.md`).
//!
//! Its bits cannot be reproduced, so a cause must do something else: bring the error from far outside
//! the noise to inside it, while it contradicts nothing that the decoder gets right.

mod candidate;
mod comparison;
mod fit;
mod fitted;
mod narrower;
mod observed;
mod predict;
mod reading;
mod refutation;
mod search;
mod shared;
mod sparse;

pub use fitted::FittedCauses;
pub use observed::ObservedPass;
pub use reading::Reading;
pub use shared::SharedCause;
