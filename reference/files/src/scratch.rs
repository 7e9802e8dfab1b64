//! Folders that are removed when dropped, or when the process is interrupted.

use std::fs;
use std::io::{self, ErrorKind::DirectoryNotEmpty};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;

static LIVE: Mutex<Vec<TempDir>> = Mutex::new(Vec::new());

fn live() -> MutexGuard<'static, Vec<TempDir>> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A temporary folder.
#[derive(Debug)]
pub struct Scratch(PathBuf);

impl Scratch {
    /// One among the system's.
    pub fn new() -> io::Result<Scratch> {
        Scratch::inside(&std::env::temp_dir())
    }

    /// One in `parent`.
    pub fn inside(parent: &Path) -> io::Result<Scratch> {
        let mut live = live();
        let folder = TempDir::with_prefix_in(".samebits-", parent)?;
        let path = folder.path().into();
        live.push(folder);
        Ok(Scratch(path))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Whether a path lies in one of this process's.
    pub fn holds(path: &Path) -> bool {
        live().iter().any(|folder| path.starts_with(folder.path()))
    }

    /// `create_dir_all` for a path inside one. It cannot bring back one that is being abandoned.
    pub fn create_folder(path: &Path) -> io::Result<()> {
        let _live = live();
        fs::create_dir_all(path)
    }

    /// Removes them all, for a process that is about to exit. A thread that wants another waits for as
    /// long as the result is kept.
    #[must_use]
    pub fn abandon_all() -> impl Sized {
        let mut live = live();
        for folder in live.drain(..) {
            // Another thread may add a file between the listing and the removal.
            while fs::remove_dir_all(&folder).is_err_and(|it| it.kind() == DirectoryNotEmpty) {}
        }
        live
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        live().retain(|folder| folder.path() != self.0);
    }
}
