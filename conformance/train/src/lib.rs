//! Training on files (`docs/training.md`): IDX data, checkpoints, resuming and replaying.
//!
//! This crate serves the `samebits` command. Its API is hidden, and any release may change it.
//!
//! ```no_run
//! use samebits_nofloat::Settings;
//! use samebits_train::{Plan, Run, Split, read_folder};
//!
//! let samples = read_folder("fashion-mnist".as_ref(), Split::Training)?;
//! let mut run = Run::open("run".as_ref(), Settings::new(vec![784, 100, 10]), &samples)?;
//! let plan = Plan { threads: 2, ..Plan::default() };
//! let (_, hash) = run.train(plan, &false.into(), |_| ())?;
//! println!("{hash}");
//! # Ok::<(), samebits_train::Error>(())
//! ```

#![doc(hidden)]

mod checkpoint;
mod idx;
mod replay;
mod run;

pub use checkpoint::SavedRun;
pub use idx::parse as parse_idx;
pub use idx::{Split, read_folder, read_samples};
pub use replay::{Refutation, replay};
pub use run::{Event, Plan, Run};

/// Why training could not go on.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum Error {
    #[error(transparent)]
    File(#[from] samebits_files::Error),
    #[error(transparent)]
    Training(#[from] samebits_nofloat::Error),
    #[error("step {step}: {cause}")]
    Step { step: u64, cause: samebits_nofloat::Error },
}

fn invalid(path: &std::path::Path, problem: impl std::fmt::Display) -> Error {
    samebits_files::Error::invalid(path.display(), problem).into()
}
