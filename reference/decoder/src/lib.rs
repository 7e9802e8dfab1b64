//! The reference decoder: plain, safe, scalar Rust with a module for each chapter of `spec/`.
//!
//! [`Reference`] runs a [`Model`], [`decode()`] generates from any [`Engine`], and an [`Observer`]
//! sees each stage. `samebits-checkpoint` loads models.
//!
//! To read CIS-2's pass, open `forward.rs`. What runs is a [`Graph`]: the list of nodes that a family
//! such as [`llama`] gives, which [`interpret`] computes over some [`Ops`].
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
pub mod batch;
mod builder;
mod cache;
mod config;
mod decode;
mod decoding;
mod digest;
mod engine;
mod error;
mod extensions;
#[doc(hidden)]
pub mod factors;
pub mod float;
#[cfg(test)]
mod forward;
mod graph;
mod interpret;
mod llama;
#[doc(hidden)]
pub mod logprobs;
mod model;
pub mod ops;
mod reference;
mod sampling;
mod sequences;
mod stage;
pub mod witness;

pub use builder::Builder;
pub use cache::Cache;
pub use config::Config;
pub use decode::{Decoded, decode, generate};
pub use decoding::Decoding;
pub use digest::{Digest, FileHashes, Hasher};
pub use engine::Engine;
pub use error::Error;
pub use extensions::{Activation, Experts, Extensions, Latent, Recurrence, Routing};
pub use graph::{Graph, Node, Slot, Weight};
pub use interpret::{Interpreter, Step, Tap, interpret};
pub use llama::llama;
pub use model::{Model, Tensor};
pub use ops::Op;
pub use ops::experts::Weighting;
pub use ops::frequencies::{Stretch, Yarn};
pub use ops::rope::RopeScaling;
pub use ops::{Ops, Spec};
pub use reference::Reference;
pub use sampling::Sampling;
pub use sequences::{Sequence, Sequences};
pub use stage::{Observer, OwnStage, Place, Stage};
