//! A run that lives in a folder of checkpoints.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use samebits_decoder::Digest;
use samebits_files::{AtomicFile, Error as FileError};
use samebits_nofloat::{ONE, Samples, Settings, Trainer};

use crate::{Error, SavedRun, invalid};

/// How far to train, and how. None of it changes a byte of any checkpoint.
#[derive(Clone, Copy, Debug, Default)]
pub struct Plan {
    /// The last step to take. `None` is the run's last.
    pub until: Option<u64>,
    /// Steps between checkpoints. `None` is an epoch's.
    pub checkpoint_every: Option<u64>,
    /// How many threads share a batch.
    pub threads: usize,
}

/// What [`Run::train`] reports as it goes.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Event {
    Step { step: u64, last: u64 },
    EpochEnded { epoch: u64, mean_loss: f64 },
}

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
        let lock = fs::create_dir_all(folder)
            .and_then(|()| File::options().create(true).append(true).open(folder.join(".lock")));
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
        let trainer = match last.map(|step| SavedRun::read(&path(folder, step))).transpose()? {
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

    /// Trains as far as the plan says or until `stop` is set, saves a checkpoint, and returns its
    /// path and its hash.
    pub fn train(
        &mut self,
        plan: Plan,
        stop: &AtomicBool,
        mut report: impl FnMut(Event),
    ) -> Result<(PathBuf, Digest), Error> {
        let (settings, samples) = (self.trainer.settings(), self.trainer.samples());
        let (per_epoch, steps) = (settings.steps_per_epoch(samples), settings.steps(samples));
        let last = plan.until.unwrap_or(steps).min(steps);
        let mut losses = Vec::new();
        for step in (self.trainer.steps_taken() + 1..=last).take_while(|_| !stop.load(Relaxed)) {
            report(Event::Step { step, last });
            let loss =
                self.trainer.step(plan.threads).map_err(|cause| Error::Step { step, cause })?;
            losses.extend(loss.map(|loss| f64::from(loss) / f64::from(ONE)));
            if step.is_multiple_of(plan.checkpoint_every.unwrap_or(per_epoch)) {
                self.save()?;
            }
            if step.is_multiple_of(per_epoch) {
                let (count, sum) = (losses.len() as f64, losses.drain(..).sum::<f64>());
                report(Event::EpochEnded { epoch: step / per_epoch, mean_loss: sum / count });
            }
        }
        self.save()
    }

    /// Writes a checkpoint, and returns its path and its hash.
    fn save(&self) -> Result<(PathBuf, Digest), Error> {
        let path = path(&self.folder, self.trainer.steps_taken());
        let bytes = SavedRun::bytes_of(&self.trainer);
        AtomicFile::save(&path, &bytes)?;
        Ok((path, Digest::of(&bytes)))
    }
}

fn path(folder: &Path, step: u64) -> PathBuf {
    folder.join(format!("step-{step:08}.safetensors"))
}
