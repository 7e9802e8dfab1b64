//! Says which op of a decoder differs from the spec, and why (`docs/diagnosis.md`).
//!
//! This crate serves the `samebits` command. Its API is hidden, and any release may change it.
//!
//! The reference pass runs with the decoder's own stages put in place of its own, so each op is
//! judged on the inputs that the decoder gave it, and an early difference hides nothing. A cause is
//! named when a known fault reproduces the decoder's bits, or when a fitted one brings the error
//! from far outside rounding to inside it.
//!
//! ```no_run
//! use samebits_diagnose::{Options, Source, diagnose};
//! # fn model() -> samebits_decoder::Model { unreachable!() }
//!
//! let dump = samebits_dump::Dump::open("theirs.bin".as_ref())?;
//! let found = diagnose(Source::Dump(&dump, 0), &model(), &Options::default(), &|_, _| ())?;
//! for finding in found.findings {
//!     println!("{} is {}", finding.op, finding.verdict);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![doc(hidden)]

mod cause;
mod crossing;
mod demand;
mod deviation;
mod edit;
mod examine;
mod faults;
mod findings;
mod fitting;
mod lockstep;
mod logprobs;
pub mod mutants;
mod noise;
mod passes;
mod quick;
pub mod read_back;
mod records;
mod replay;
mod rounded_pass;
mod rounding;
mod router;
mod saved;
mod single_ops;
mod span;
mod summation;
mod ties;
mod whole_pass;

pub use cause::{Cause, FoundCause};
pub use crossing::Crossing;
pub use deviation::{Judgement, WIDER_IF_UNSTABLE};
pub use examine::{diagnose, examine, examine_logits};
pub use faults::{number, rounded};
pub use findings::{Diagnosis, Finding, Verdict, weigh_causes};
pub use fitting::{FittedCauses, ObservedPass, Reading, SharedCause};
pub use logprobs::as_logits;
pub use noise::RoundedModel;
pub use passes::diagnose_passes;
pub use records::{Options, Records, Source};
pub use rounded_pass::Simulation;
pub use rounding::Format;
pub use saved::{Explanation, SavedArray, judge_saved, one_rounding};
pub use single_ops::{explain_op, judge_op};
pub use span::WHOLE_PASS;
pub use summation::{SumOrder, summation_order};
pub use whole_pass::{NarrowRuns, PassNoise};

/// Why a dump cannot be diagnosed.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum Error {
    #[error(transparent)]
    Dump(#[from] samebits_dump::Error),
    #[error(transparent)]
    Tokens(#[from] samebits_decoder::Error),
    #[error("the dump does not fit this model: {0}; give the model that made it with --model")]
    OtherModel(String),
    #[error("the dump has no p{0}.embed to tell the token from; give every id with --token-ids")]
    UnknownToken(usize),
    #[error(
        "the dump has {positions} positions, but there are {ids} token ids; \
         give the generated ids after the prompt's"
    )]
    TooFewTokens { positions: usize, ids: usize },
}
