//! A run that lives in a folder of checkpoints.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use samebits_decoder::Digest;
use samebits_files::{AtomicFile, Error as FileError};
use samebits_nofloat::{Samples, Settings, Trainer};

use crate::{Checkpoint, Error, invalid};

/// A trainer, and the folder that it has to itself.
#[derive(Debug)]
pub struct Run<'a> {
    /// At the folder's last checkpoint, or else at the start.
    pub trainer: Trainer<'a>,
    folder: PathBuf,
    _lock: File,
}

impl<'a> Run<'a> {
    /// Starts a run in `folder`, or resumes the one that is there. Another run's is left alone.
    pub fn open(folder: &Path, settings: Settings, samples: &'a Samples) -> Result<Run<'a>, Error> {
        let fresh = Trainer::new(settings, samples)?;
        let lock = fs::create_dir_all(folder).and_then(|()| File::create(folder.join(".lock")));
        let lock = lock.map_err(FileError::write(folder))?;
        if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
            return Err(invalid(
                folder,
                "another run is training here; give this one its own folder",
            ));
        }
        let names = folder.read_dir().map_err(FileError::read(folder))?.flatten();
        let step =
            |name: String| name.strip_prefix("step-")?.strip_suffix(".safetensors")?.parse().ok();
        let last = names.flat_map(|entry| entry.file_name().into_string()).filter_map(step).max();
        let trainer = match last.map(|step| Checkpoint::read(&path(folder, step))).transpose()? {
            Some(last) if last.chain[0] == fresh.last_link() => last.resume(samples)?,
            Some(_) => {
                let problem =
                    "it holds a run with other samples or settings; give this one its own folder";
                return Err(invalid(folder, problem));
            }
            None => fresh,
        };
        Ok(Run { trainer, folder: folder.into(), _lock: lock })
    }

    /// Writes a checkpoint, and returns its path and its hash.
    pub fn save(&self) -> Result<(PathBuf, Digest), Error> {
        let path = path(&self.folder, self.trainer.steps_taken());
        let bytes = Checkpoint::bytes_of(&self.trainer);
        AtomicFile::save(&path, &bytes)?;
        Ok((path, Digest::of(&bytes)))
    }
}

fn path(folder: &Path, step: u64) -> PathBuf {
    folder.join(format!("step-{step:08}.safetensors"))
}
