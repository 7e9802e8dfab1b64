//! Naming the causes in a decoder that is not otherwise exact (`docs/diagnosis.md`).
//!
//! Its bits cannot be reproduced, so a cause must do something else: bring the error from far outside
//! the noise to inside it, while it contradicts nothing that the decoder gets right.

mod choices;
mod exhibit;
mod families;
mod fit;
mod inquiry;
mod onset;
mod pass;
mod pattern;
mod reading;
mod scene;
mod search;
mod term;
mod trial;
mod weights;

pub use inquiry::Inquiry;
pub use reading::Reading;
pub use scene::{STRAY_FILE, Scene};
