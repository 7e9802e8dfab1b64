//! Checks any decoder against the golden vectors.
//!
//! Implement [`Decoder`], then either call [`check`] for a [`Report`], or hand it to [`test_main`]
//! to get every case as a `cargo test`.
//!
//! ```
//! use samebits_suite::{Options, Suite, check};
//! use samebits_suite::protocol::EngineKind;
//!
//! let mut options = Options::default();
//! options.selection.filters.push("ops/softmax".into());
//! let report = check(&Suite::builtin()?, &|| EngineKind::Reference.decoder(), &options, &|_| ())?;
//! assert!(report.holds());
//! # Ok::<(), samebits_suite::Error>(())
//! ```

pub mod cis2;
mod families;
mod harness;
#[cfg(feature = "maintain")]
#[doc(hidden)]
pub mod maintain;
mod reference;
mod report;
mod run;
mod scenario;
mod selection;
mod vectors;

pub use harness::test_main;
#[doc(hidden)]
pub use reference::Reference;
#[doc(hidden)]
pub use report::{Agreement, Fingerprint};
pub use report::{
    CaseResult, Explanation, HandshakeFailure, LevelResult, Outcome, Report, Request, Smallest,
    Status, Twin, tally_in_words,
};
#[doc(hidden)]
pub use report::{Conclusion, DumpPage, Entry, Standing, Tone, last_line, text};
#[doc(hidden)]
pub use run::{Forecast, LogReport, check_against, fingerprint, score_log};
pub use run::{FuzzPlan, KnownFailures, Options, Progress, check, fuzz};
pub use samebits_protocol as protocol;
pub use samebits_protocol::Decoder;
pub use selection::{Selection, Shard};
pub use vectors::{Case, Clause, Level, Suite};
#[doc(hidden)]
pub use vectors::{ModelPlan, Prompt, ServerPlan};

/// Why the suite could not do what was asked. A decoder's failures are no errors: they are results.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Error {
    #[error(transparent)]
    File(#[from] samebits_files::Error),
    #[error("{0}")]
    Selection(String),
    #[error("{0}")]
    Unavailable(String),
}

impl Error {
    fn invalid(file: impl std::fmt::Display, problem: impl std::fmt::Display) -> Error {
        samebits_files::Error::invalid(file, problem).into()
    }
}
