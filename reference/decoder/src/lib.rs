//! The reference decoder: plain, safe, scalar Rust with a module for each chapter of `spec/`.
//!
//! [`Reference`] runs a [`Model`], and [`decode()`] generates from any [`Engine`]. The whole pass is
//! in [`forward`]. It has two seams: [`Ops`] holds the arithmetic, and a [`Tap`] sees each stage.
//!
//! ```
//! use samebits_decoder::{Ops, Spec};
//!
//! // §5.1: the order of a sum is part of its result.
//! assert_eq!(Spec.dot(&[16_777_216.0, 1.0, 1.0, -16_777_216.0], &[1.0; 4]), 0.0);
//! // §1.3: subnormal results are zero.
//! assert_eq!(Spec.dot(&[f32::MIN_POSITIVE], &[0.5]), 0.0);
//! ```
#![forbid(unsafe_code)]

pub mod attention;
mod config;
mod decode;
pub mod digest;
mod engine;
mod error;
pub mod float;
pub mod forward;
pub mod functions;
pub mod head;
pub mod mlp;
mod model;
pub mod norm;
mod ops;
pub mod reduce;
pub mod rope;
pub mod sample;
mod stage;

pub use config::{Config, Extensions, RopeScaling};
pub use decode::{Decoded, Decoding, decode, generate};
pub use digest::{Digest, FileHashes};
pub use engine::{Engine, Reference};
pub use error::Error;
pub use model::{Layer, Linear, Matrix, Model, TensorSource};
pub use ops::{Ops, Spec};
pub use sample::Sampling;
pub use stage::{Observer, Place, Stage, Tap};
