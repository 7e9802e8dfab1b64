//! Looking after the vectors: regenerating, exporting, and proving that they catch faults.

mod export;
mod matrix;
mod regen;
mod review;

pub use export::export;
pub use matrix::{ClauseRow, Depth, Matrix, MutantRow, kill_matrix};
pub use regen::{Change, ChangeKind, Regen, RegenOptions, regen};
