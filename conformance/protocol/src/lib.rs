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
pub mod cis2;
mod decoder;
mod external;
mod floats;
mod local;
mod op;
#[doc(hidden)]
pub mod process;
mod server;
mod task;
mod watchdog;
mod wire;

pub use decoder::{
    Answer, Batch, Capability, Decoder, Failure, Forward, Generate, Hello, Precision, Record,
    SamplingArgs, Witness,
};
pub use external::External;
pub use floats::Floats;
#[doc(hidden)]
pub use local::Local;
pub use local::{EngineKind, Loaded};
pub use op::Op;
pub use samebits_decoder::{Decoding, Place, Sampling, Stage};
pub use server::serve;
pub use task::{Task, TaskBatch, TaskNode};
