//! Looking after the vectors: regenerating, exporting, and proving that they catch faults.
//!
//! This module serves the `samebits` command and its experiments. Any release may change it.

mod change;
mod compute;
mod export;
mod known_faults;
mod matrix;
mod regen;
mod review;
mod sketch;
mod workload;

pub use change::{Change, ChangeKind};
pub use compute::expect;
pub use export::export;
pub use matrix::{ClauseRow, Depth, Matrix, MutantRow, in_parallel, kill_matrix};
pub use regen::{Mode, Regen, RegenOptions, regen};
pub use workload::{Workload, workload};

use crate::Error;
pub use crate::vectors::op::parse_op;

impl Error {
    fn write(path: impl Into<std::path::PathBuf>, cause: std::io::Error) -> Error {
        samebits_files::Error::write(path)(cause).into()
    }
}
