//! Numbered experiments (`docs/experiments.md`), with the benchmark and the audit of binaries.
//!
//! This crate serves the `samebits` command. Its API is hidden, and any release may change it.
//!
//! A [`Manifest`] has steps, each of which gives a table, and claims about those tables.
//!
//! ```no_run
//! use samebits_experiments::{Options, run};
//! use samebits_suite::Suite;
//!
//! let mut options = Options::default();
//! options.quick = true;
//! let record = run("E25", &Suite::builtin()?, &options, &|_| ())?;
//! println!("{}", record.to_markdown());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![doc(hidden)]

pub mod audit;
pub mod bench;
mod claim;
mod kinds;
mod lab;
mod machine;
mod manifest;
mod markdown;
mod options;
mod record;
mod run;
mod table;
mod tools;

pub use claim::{Finding, Judged, Verdict};
pub use kinds::Subject;
pub use manifest::Manifest;
pub use options::Options;
pub use record::Record;
pub use run::run;

/// Why an experiment could not be started or finished. A missing tool is no error: it leaves the
/// claims that need it not run.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum Error {
    #[error(transparent)]
    File(#[from] samebits_files::Error),
    #[error("{0}")]
    Usage(String),
    #[error("interrupted; run the same command again to resume")]
    Interrupted,
}
