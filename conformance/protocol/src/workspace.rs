//! A lasting place for each model that a decoder is given, and for what the decoder makes of it.
//!
//! A slot in the user's cache is named by the model's contents. It holds a copy of a temporary model,
//! and the decoder's workspace. The slots that were used longest ago go when the cache is too large.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use samebits_decoder::Hasher;
use samebits_files::{Scratch, shelf};
use walkdir::WalkDir;

const LIMIT_VARIABLE: &str = "SAMEBITS_CACHE_MB";
/// All the built-in models, as six engines convert them, take about half of this.
const USUAL_LIMIT_MB: u64 = 4096;
/// Measuring the cache reads every folder in it.
const BETWEEN_EVICTIONS: Duration = Duration::from_secs(60);
/// Locked by whoever uses the slot, and touched when they begin.
const IN_USE: &str = "in-use";
const NAME_DIGITS: usize = 24;

struct Slot {
    /// The model's path, as the runner knows it.
    model: PathBuf,
    /// Its lasting path, which the decoder is given.
    given: PathBuf,
    workspace: PathBuf,
    _lock: File,
}

#[derive(Default)]
pub struct Workspaces {
    current: Option<Slot>,
    evicted: Option<Instant>,
}

/// The file itself, or those at the top of the folder.
fn files_of(model: &Path) -> io::Result<Vec<PathBuf>> {
    let all = WalkDir::new(model).max_depth(1).sort_by_file_name().into_iter();
    let all = all.map(|it| Ok(it?.into_path())).collect::<io::Result<Vec<_>>>()?;
    Ok(all.into_iter().filter(|it| it.is_file()).collect())
}

/// A user's model may be large, so its files' places, sizes and times stand for their contents.
fn name_of(files: &[PathBuf], is_temporary: bool) -> io::Result<String> {
    let mut hasher = Hasher::default();
    for file in files {
        let about = file.metadata()?;
        match is_temporary {
            true => hasher
                .bytes(format!("{:?} {}", file.file_name(), about.len()).as_bytes())
                .bytes(&fs::read(file)?),
            false => {
                hasher.bytes(format!("{file:?} {} {:?}", about.len(), about.modified()?).as_bytes())
            }
        };
    }
    Ok(format!("{:.NAME_DIGITS$}", hasher.finish()))
}

/// Makes `copy` hold these files and no others, whatever an earlier decoder did to it.
fn copy_into(copy: &Path, files: &[PathBuf], slot: &Path) -> io::Result<()> {
    fs::create_dir_all(copy)?;
    for file in files {
        let target = copy.join(file.file_name().unwrap_or_default());
        if fs::read(&target).ok() != Some(fs::read(file)?) {
            let scratch = Scratch::inside(slot)?;
            fs::copy(file, scratch.path().join("new"))?;
            fs::rename(scratch.path().join("new"), target)?;
        }
    }
    let is_stray = |it: &&PathBuf| files.iter().all(|own| own.file_name() != it.file_name());
    files_of(copy)?.iter().filter(is_stray).try_for_each(fs::remove_file)
}

impl Slot {
    fn open(model: &Path, root: &Path) -> io::Result<Slot> {
        let (files, is_temporary) = (files_of(model)?, Scratch::holds(model));
        let slot = root.join(name_of(&files, is_temporary)?);
        fs::create_dir_all(&slot)?;
        let lock = File::options().create(true).append(true).read(true).open(slot.join(IN_USE))?;
        lock.lock_shared()?;
        lock.set_modified(SystemTime::now())?;
        let (workspace, mut given) = (slot.join("workspace"), model.to_owned());
        fs::create_dir_all(&workspace)?;
        if is_temporary {
            given = slot.join("model");
            copy_into(&given, &files, &slot)?;
            given.extend(model.file_name().filter(|_| model.is_file()));
        }
        Ok(Slot { model: model.into(), given, workspace, _lock: lock })
    }
}

/// Removes slots until the rest fit in `limit` bytes. One that is in use stays.
fn evict(root: &Path, limit: u64) -> io::Result<()> {
    let bytes = |slot: &Path| {
        WalkDir::new(slot)
            .into_iter()
            .flatten()
            .flat_map(|it| it.metadata())
            .map(|it| it.len())
            .sum()
    };
    let measured = |slot: PathBuf| -> Option<(SystemTime, u64, PathBuf)> {
        Some((slot.join(IN_USE).metadata().ok()?.modified().ok()?, bytes(&slot), slot))
    };
    let mut slots = Vec::from_iter(root.read_dir()?.flatten().filter_map(|it| measured(it.path())));
    slots.sort();
    let mut total: u64 = slots.iter().map(|it| it.1).sum();
    for (_, bytes, slot) in slots {
        if total > limit
            && let Ok(lock) = File::open(slot.join(IN_USE))
            && lock.try_lock().is_ok()
        {
            // Whoever opens it next must find all of a conversion, or none.
            let bin = Scratch::inside(root)?;
            fs::rename(&slot, bin.path().join("slot"))?;
            total -= bytes;
        }
    }
    Ok(())
}

fn root() -> Option<PathBuf> {
    shelf("workspaces")
}

impl Workspaces {
    /// Changes `model` to its lasting path, and returns its workspace. If the cache cannot be written,
    /// the model stays where it is, and has none.
    pub fn enter(&mut self, model: &mut PathBuf) -> Option<PathBuf> {
        if self.current.as_ref().is_none_or(|it| it.model != *model) {
            self.current = Slot::open(model, &root()?).ok();
            if self.evicted.get_or_insert_with(Instant::now).elapsed() > BETWEEN_EVICTIONS {
                self.evict();
            }
        }
        let slot = self.current.as_ref()?;
        model.clone_from(&slot.given);
        Some(slot.workspace.clone())
    }

    fn evict(&mut self) {
        let given = std::env::var(LIMIT_VARIABLE).ok().and_then(|it| it.trim().parse().ok());
        let limit = given.unwrap_or(USUAL_LIMIT_MB).saturating_mul(1 << 20);
        // What cannot be removed now is tried again the next time.
        _ = root().map(|root| evict(&root, limit));
        self.evicted = Some(Instant::now());
    }
}

impl Drop for Workspaces {
    fn drop(&mut self) {
        if self.current.take().is_some() {
            self.evict();
        }
    }
}
