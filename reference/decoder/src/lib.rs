//! The reference decoder: plain, safe, scalar Rust with a module for each chapter of `spec/`.
//!
//! [`Reference`] runs a [`Model`], and [`decode()`] generates from any [`Engine`]. The whole pass
//! is in `forward.rs`. [`Spec`] has each of its [`Ops`], and an [`Observer`] sees each stage.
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

pub use config::{Config, Extensions, RopeScaling};
pub use decode::{Decoded, Decoding, decode, generate};
pub use digest::{Digest, FileHashes};
pub use engine::{Engine, Reference};
pub use error::Error;
#[doc(hidden)]
pub use model::TensorSource;
pub use model::{Layer, Linear, Matrix, Model};
pub use ops::{Ops, Spec};
pub use sample::Sampling;
#[doc(hidden)]
pub use stage::Tap;
pub use stage::{Observer, Place, Stage};
