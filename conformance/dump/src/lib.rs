//! Writes, reads and compares dumps (`spec/dump.md`).
//!
//! This crate serves the `samebits` command. Its API is hidden, and any release may change it.
//!
//! ```
//! use samebits_decoder::{Place, Stage};
//! use samebits_dump::{Dump, Writer, diff};
//!
//! let folder = tempfile::tempdir()?;
//! let write = |name: &str, values: &[f32]| {
//!     let path = folder.path().join(name);
//!     let mut writer = Writer::create(&path)?;
//!     writer.record(Place::new(0, 0, Stage::Embed), values);
//!     writer.finish()?;
//!     Dump::open(&path)
//! };
//! let report = diff(&write("a", &[1.0, 2.0])?, &write("b", &[1.0, 2.0f32.next_up()])?, None, &[])?;
//! assert_eq!(report.numerics.first.map(|first| (first.element, first.ulp)), Some((1, Some(1))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![doc(hidden)]

mod array;
mod diff;
mod distance;
mod drift;
mod gaps;
#[cfg(feature = "numpy")]
mod numpy;
mod others;
mod read;
mod records;
mod spread;
mod tensors;
#[cfg(feature = "numpy")]
mod transpose;
mod values;
mod write;

pub use array::{Array, Entry};
pub use diff::{Diff, Evidence, Finding, Mismatch, Missing, diff, measured_diff};
pub use distance::Difference;
pub use drift::Drift;
pub use gaps::{Gap, Gaps};
pub use others::Others;
pub use read::Dump;
pub use spread::{Cell, Spread};
pub use values::variety;
pub use write::Writer;

pub use safetensors::Dtype;
pub use samebits_files::Error;
