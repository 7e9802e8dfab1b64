//! One interface to every decoder (`spec/protocol.md`).
//!
//! A [`Decoder`] is what the suite checks. [`EngineKind`] gives the in-tree ones, [`External`] is
//! one in another process, and [`serve`] puts any of them on stdin and stdout.
//!
//! ```
//! use samebits_protocol::{EngineKind, Op};
//!
//! let mut decoder = EngineKind::Reference.decoder();
//! let out = decoder.op(&Op::Dot { a: vec![1.0, 2.0].into(), b: vec![3.0, 0.5].into() })?;
//! assert_eq!(out, [4.0]);
//! # Ok::<(), samebits_protocol::Failure>(())
//! ```

#[doc(hidden)]
pub mod completion;
mod decoder;
mod external;
mod failure;
mod floats;
mod hello;
mod local;
mod op;
mod quantisation;
mod request;
mod server;
mod task;
mod wire;
mod workspace;

pub use decoder::{Decoder, Record};
pub use external::External;
pub use failure::{Answer, Failure};
pub use floats::Floats;
pub use hello::{Capability, Hello, ModelFormat, Precision};
pub use local::{EngineDecoder, EngineKind, Loaded};
pub use op::Op;
pub use quantisation::{Integers, Quantisation, Quantised};
pub use request::{Batch, Detour, DetourKind, Forward, Generate, SamplingArgs, Witness};
pub use samebits_decoder::{Decoding, Place, Sampling, Stage};
pub use server::serve;
pub use task::{Task, TaskBatch, TaskNode};
