//! Did this model write this? Judges logged replies (`docs/scoring.md`).
//!
//! This crate serves the `samebits` command. Its API is hidden, and any release may change it.
//!
//! Each reply goes through the fast engine twice: exactly, and with the rounding of an honest engine.
//! The second pass gives the *noise* at each token. The log's errors are measured in units of that
//! noise, and their typical size is its *error level*. An honest engine's level is at most about 1.
//!
//! Load an [`ExactModel`], make a [`Scorer`] of it, add each [`Row`], and finish with a [`Summary`].

#![doc(hidden)]

mod causes;
mod distribution;
mod estimate;
mod evidence;
mod formats;
mod gaps;
mod judge;
mod log;
mod measure;
mod mismatch;
mod model;
mod passes;
mod reply;
mod results;
mod retokenise;
mod row;
mod scorer;
mod side;

pub use estimate::{Class, Estimate, Ladder};
pub use evidence::{ALLOWED_LEVEL, ErrorLevel, Evidence};
pub use formats::parse_row;
pub use judge::{Logprobs, Options, roughly};
pub use log::{Line, Log};
pub use mismatch::Mismatch;
pub use model::ExactModel;
pub use results::{Cause, ReplyResult, SideResult, SideSummary, Summary, Verdict, WorstToken};
pub use row::{Logged, Name, Prompt, Row, Settings, Source};
pub use scorer::Scorer;

/// Why a log cannot be scored at all. A bad row is no error: it is a result.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum Error {
    #[error(transparent)]
    Model(#[from] samebits_checkpoint::Error),
    #[error(transparent)]
    Engine(#[from] samebits_decoder::Error),
    #[error("cannot read the log: {0}")]
    Read(#[from] std::io::Error),
}
