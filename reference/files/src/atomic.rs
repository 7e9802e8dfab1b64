//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

use crate::Error;

/// The temporary files of this process. Dropping one deletes it.
static PENDING: Mutex<Vec<TempPath>> = Mutex::new(Vec::new());

fn pending() -> MutexGuard<'static, Vec<TempPath>> {
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The file that `path` names, or would name once written, without links or `..`.
pub fn real_path(path: &Path) -> PathBuf {
    let in_real_folder = || {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    path.canonicalize().ok().or_else(in_real_folder).unwrap_or(path.into())
}

/// Writes beside its target, and takes its place on [`commit`](Self::commit).
#[derive(Debug)]
pub struct AtomicFile {
    target: PathBuf,
    file: BufWriter<File>,
    /// The file being written, and the one that it replaces. `None` for a pipe or a device, which
    /// is written directly.
    rename: Option<[PathBuf; 2]>,
}

impl AtomicFile {
    /// Starts to replace `target`, or the file that it links to. Its permissions stay.
    pub fn create(target: &Path) -> Result<AtomicFile, Error> {
        let open = || {
            let existing = fs::metadata(target).ok();
            if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
                return Ok((File::create(target)?, None));
            }
            let real = real_path(target);
            let folder = real.parent().filter(|parent| *parent != Path::new(""));
            let create = |path: &Path| File::create_new(path);
            let (mut builder, mut pending) = (tempfile::Builder::new(), pending());
            let made =
                builder.prefix(".samebits-").make_in(folder.unwrap_or(Path::new(".")), create);
            let (file, path) = made?.into_parts();
            let temporary = path.to_path_buf();
            pending.push(path);
            if let Some(existing) = existing {
                // Some file systems have none to set.
                let _ = file.set_permissions(existing.permissions());
            }
            Ok((file, Some([temporary, real])))
        };
        let (file, rename) = open().map_err(Error::write(target))?;
        Ok(AtomicFile { target: target.into(), file: BufWriter::new(file), rename })
    }

    /// Replaces `target` with `bytes`.
    pub fn save(target: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
        AtomicFile::create(target)?.commit_with(bytes)
    }

    /// Writes `bytes`, and commits.
    pub fn commit_with(mut self, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
        self.write_all(bytes.as_ref()).map_err(|cause| self.failed(cause))?;
        self.commit()
    }

    /// Puts the data on disk, and only then gives it the target's name.
    pub fn commit(mut self) -> Result<(), Error> {
        let mut commit = || {
            self.file.flush()?;
            let Some([temporary, real]) = &self.rename else { return Ok(()) };
            self.file.get_ref().sync_all()?;
            fs::rename(temporary, real)
        };
        commit().map_err(|cause| self.failed(cause))
    }

    /// Deletes every uncommitted file, for a process that is about to exit. A thread that wants another
    /// waits for as long as the result is kept.
    #[must_use]
    pub fn abandon_all() -> impl Sized {
        let mut pending = pending();
        pending.clear();
        pending
    }

    fn failed(&self, cause: io::Error) -> Error {
        Error::Write { path: self.target.clone(), cause }
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl Drop for AtomicFile {
    fn drop(&mut self) {
        if let Some([temporary, _]) = &self.rename {
            pending().retain(|path| **path != **temporary);
        }
    }
}
