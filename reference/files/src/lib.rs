//! Reading the files that people write, with errors that help, and writing files whole.
//!
//! This crate serves the other samebits crates. Only its [`Error`] is meant for their users: any
//! release may change the rest.

#[cfg(feature = "tools")]
mod atomic;
mod header;
mod ids;
mod inert;
#[cfg(feature = "tools")]
mod scratch;
mod shelf;
mod suggest;
#[cfg(feature = "tools")]
mod template;
mod text;
#[cfg(feature = "tools")]
pub mod yaml;

use std::fmt::Display;
use std::io;
use std::path::PathBuf;

#[cfg(feature = "tools")]
pub use atomic::{AtomicFile, real_path};
pub use header::{Header, LFS_POINTER};
pub use ids::parse_ids;
pub use inert::inert;
#[cfg(feature = "tools")]
pub use scratch::Scratch;
pub use shelf::shelf;
pub use suggest::{did_you_mean, nearest, with_suggestion};
#[cfg(feature = "tools")]
pub use template::fill_placeholders;
pub use text::{decode_text, lossy_text, read_text, read_within, with_constants_quoted};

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

impl Error {
    /// For `map_err`, after reading `path`.
    pub fn read(path: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> Error {
        |cause| Error::Read { path: path.into(), cause }
    }

    /// For `map_err`, after writing `path`.
    pub fn write(path: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> Error {
        |cause| Error::Write { path: path.into(), cause }
    }

    /// A problem with what `file` holds.
    pub fn invalid(file: impl Display, problem: impl Display) -> Error {
        Error::Invalid { file: file.to_string(), problem: problem.to_string() }
    }
}
