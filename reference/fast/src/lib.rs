//! The reference decoder's bits, from SIMD and threads.
//!
//! The spec fixes the order within each sum, but not the order of the sums. So each SIMD lane
//! gets a sum of its own (a row of a projection, a cached position, a dimension of the value
//! mix), and threads share out panels of 32 sums. Nothing is ever added across lanes.
//!
//! ```
//! use samebits_decoder::{Engine, Model};
//! use samebits_fast::{Fast, Options};
//!
//! fn last_logits(model: &Model, prompt: &[u32]) -> Result<Vec<f32>, samebits_decoder::Error> {
//!     let mut engine = Fast::new(model, Options::default());
//!     Ok(engine.feed(prompt, &mut ())?.to_vec())
//! }
//! ```

mod angles;
mod attention;
mod blocks;
mod cache;
mod choose;
mod compact;
mod disturbance;
mod draft;
mod elementwise;
mod engine;
mod experts;
mod flushing;
mod gates;
mod isa;
mod kernel;
mod lane_batch;
mod lanes;
mod limits;
mod magnitude;
mod ops;
mod options;
mod packed;
mod panel;
mod pass;
mod pool;
#[cfg(test)]
mod pool_tests;
mod project;
mod projector;
mod recurrent;
mod scaled;
mod schedule;
mod simd;
mod single;
mod smooth;
mod speculate;
mod staging;
mod state;
mod sync;

#[doc(hidden)]
pub use disturbance::Disturbance;
#[doc(hidden)]
pub use draft::Drafter;
pub use engine::Fast;
pub use isa::Isa;
#[doc(hidden)]
pub use lane_batch::LaneBatch;
pub use options::Options;
#[doc(hidden)]
pub use projector::Projector;
#[doc(hidden)]
pub use speculate::{EachLogits, drafted_chunk};
pub use speculate::{generate_drafted, speculate};
