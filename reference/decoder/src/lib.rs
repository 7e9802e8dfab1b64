//! The reference decoder: plain, safe, scalar Rust with a module for each chapter of `spec/`.
//!
//! [`Reference`] runs a [`Model`], [`decode()`] generates from any [`Engine`], and an [`Observer`]
//! sees each stage. The whole pass is in `forward.rs`. `samebits-checkpoint` loads models.
//!
//! ```
//! use samebits_decoder::{Engine, Error, Model, Place, Reference};
//!
//! fn print_stages(model: Model, prompt: &[u32]) -> Result<(), Error> {
//!     let mut print = |place: Place, values: &[f32]| println!("{place} starts with {}", values[0]);
//!     Reference::new(model).feed(prompt, &mut print).map(drop)
//! }
//! ```

#![forbid(unsafe_code)]

#[doc(hidden)]
pub mod attention;
mod config;
mod decode;
#[doc(hidden)]
pub mod digest;
mod engine;
mod error;
#[doc(hidden)]
pub mod float;
#[doc(hidden)]
pub mod forward;
#[doc(hidden)]
pub mod functions;
#[doc(hidden)]
pub mod head;
#[doc(hidden)]
pub mod mlp;
mod model;
#[doc(hidden)]
pub mod norm;
mod ops;
#[doc(hidden)]
pub mod reduce;
#[doc(hidden)]
pub mod rope;
#[doc(hidden)]
pub mod sample;
mod stage;

pub use config::Config;
#[doc(hidden)]
pub use config::{Extensions, RopeScaling};
pub use decode::{Decoded, Decoding, decode, generate};
pub use digest::{Digest, FileHashes};
pub use engine::{Engine, Reference};
pub use error::Error;
pub use model::Model;
#[doc(hidden)]
pub use model::{Layer, Linear, Matrix, TensorSource};
#[doc(hidden)]
pub use ops::{Ops, Spec};
pub use sample::Sampling;
#[doc(hidden)]
pub use stage::Tap;
pub use stage::{Observer, Place, Stage};
