//! How to run an experiment.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use samebits_files::Error as FileError;

use crate::Error;

/// What tells a checkout of samebits.
const CHECKOUT_MARK: &str = "experiments/subject/Cargo.toml";

/// How to run. The default is in full, on our own subject.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Use a tiny model or a sample.
    pub quick: bool,
    /// Include the claims that need a further model.
    pub opt_in: bool,
    /// A built-in subject's name or a subject's file, to take the place of the manifest's own.
    pub subject: Option<String>,
    /// The samebits sources. `None` looks in the current folder and those above it.
    pub checkout: Option<PathBuf>,
    /// For builds and unfinished results. `None` is `target/experiments`, in the checkout or else
    /// in the current folder.
    pub work: Option<PathBuf>,
    /// Where to find tools, by name.
    pub tools: Vec<(String, PathBuf)>,
    /// How many cells to run at once; 0 counts as 1.
    pub jobs: usize,
    /// Take over nothing from an unfinished run.
    pub fresh: bool,
    /// Once set, the run ends with [`Error::Interrupted`].
    pub cancel: Arc<AtomicBool>,
}

impl Options {
    pub(crate) fn find_checkout(&self) -> Result<Option<PathBuf>, Error> {
        let is_checkout = |folder: &&Path| folder.join(CHECKOUT_MARK).is_file();
        let start = self.checkout.as_deref().unwrap_or(".".as_ref());
        let start = std::path::absolute(start).map_err(FileError::read(start))?;
        match (start.ancestors().find(is_checkout), &self.checkout) {
            (None, Some(given)) => Err(Error::Usage(format!(
                "{} is no checkout of samebits: it has no {CHECKOUT_MARK}",
                given.display()
            ))),
            (found, _) => Ok(found.map(PathBuf::from)),
        }
    }

    /// The folder for builds and unfinished results.
    pub fn work_folder(&self) -> Result<PathBuf, Error> {
        let usual = self.find_checkout()?.unwrap_or_default().join("target/experiments");
        let folder = self.work.clone().unwrap_or(usual);
        Ok(std::path::absolute(&folder).map_err(FileError::write(&folder))?)
    }
}
