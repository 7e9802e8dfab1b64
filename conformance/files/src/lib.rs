//! Reading the files that people write, with errors that help, and writing files whole.
//!
//! This crate serves the other samebits crates. Only its [`Error`] is meant for their users.

mod atomic;
mod ids;
mod inert;
mod scratch;
mod suggest;
mod text;
#[doc(hidden)]
pub mod yaml;

use std::fmt::Display;
use std::io;
use std::path::PathBuf;

#[doc(hidden)]
pub use atomic::{AtomicFile, real_path};
#[doc(hidden)]
pub use ids::parse_ids;
#[doc(hidden)]
pub use inert::inert;
#[doc(hidden)]
pub use scratch::Scratch;
#[doc(hidden)]
pub use suggest::{did_you_mean, with_suggestion};
#[doc(hidden)]
pub use text::{decode_text, read_text};

/// Why a file could not be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Error {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("{file}: {problem}")]
    Invalid { file: String, problem: String },
}

#[doc(hidden)]
impl Error {
    pub fn read(path: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> Error {
        |cause| Error::Read { path: path.into(), cause }
    }

    pub fn write(path: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> Error {
        |cause| Error::Write { path: path.into(), cause }
    }

    pub fn invalid(file: impl Display, problem: impl Display) -> Error {
        Error::Invalid { file: file.to_string(), problem: problem.to_string() }
    }
}
