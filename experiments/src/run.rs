//! Running an experiment's steps, and keeping their results until it is finished.

use std::fs::{self, File};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use indexmap::IndexMap;
use samebits_decoder::Digest;
use samebits_files::{AtomicFile, Error as FileError};
use samebits_suite::{Progress, Status, Suite};

use crate::kinds::Subject;
use crate::lab::Lab;
use crate::table::Row;
use crate::tools::Tools;
use crate::{Error, Manifest, Options, Record};

/// Runs a built-in experiment, or the manifest at a path. Its workloads are decodes of `suite`.
pub fn run(
    name: &str,
    suite: &Suite,
    options: &Options,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Record, Error> {
    let manifest = Manifest::load(name, options)?;
    if options.subject.is_some() && manifest.subject.is_none() {
        return Err(Error::Usage(format!(
            "{} builds no subject; leave out --subject",
            manifest.id
        )));
    }
    let theirs = options.subject.as_deref().map(|name| Subject::load(name, None)).transpose()?;
    let (checkout, work) = (options.find_checkout()?, options.work_folder()?);
    let own = work.join(format!("{}{}", manifest.id, if options.quick { "-quick" } else { "" }));
    let _lock = start(&own, options.fresh)?;
    let mut lab = Lab {
        tools: Tools::new(&options.tools, checkout.as_deref())?,
        program: std::env::current_exe().and_then(fs::read).map(|bytes| Digest::of(&bytes)).ok(),
        usual_subject: manifest.subject.as_deref(),
        manifest_folder: manifest.folder.as_deref(),
        suite,
        options,
        checkout,
        work,
        own,
        step: "",
        resumed: AtomicUsize::new(0),
        progress,
    };

    let mut steps = IndexMap::new();
    for (name, step) in &manifest.steps {
        if manifest.claims.iter().chain(&manifest.controls).any(|claim| claim.step == *name) {
            lab.step = name;
            let rows = step.run(&lab).unwrap_or_else(|why| vec![Row::default().and(Err(why))]);
            lab.go_on().map_err(|_| Error::Interrupted)?;
            steps.insert(name.clone(), rows);
        }
    }
    let mut record = Record::new(&manifest, options, steps)?;
    record.resumed = lab.resumed.load(Relaxed);
    record.subject = theirs.as_ref().map(|subject| subject.name.clone());
    if record.status == Status::Holds {
        AtomicFile::save(&lab.own.join("results/finished"), "")?;
    }
    let _ = fs::remove_dir_all(lab.own.join("scratch"));
    Ok(record)
}

/// Takes an experiment's folder for this run. If the last run there ended with every claim
/// reproduced, its results are discarded, so that this one really repeats it.
fn start(folder: &Path, fresh: bool) -> Result<File, Error> {
    let prepare = || {
        fs::create_dir_all(folder)?;
        let has = |name: &str| folder.join(name).exists();
        if (has("results") || has("scratch")) && !has("lock") {
            let why = "it holds files that no run made; give another folder with --work";
            return Err(std::io::Error::other(why));
        }
        let lock = File::options().create(true).append(true).open(folder.join("lock"))?;
        lock.try_lock().map_err(|error| match error {
            fs::TryLockError::WouldBlock => std::io::Error::other(
                "another run of this experiment is using it; wait, or give another with --work",
            ),
            fs::TryLockError::Error(cause) => cause,
        })?;
        let again = fresh || folder.join("results/finished").exists();
        for (name, stale) in [("results", again), ("scratch", true)] {
            if stale && folder.join(name).exists() {
                fs::remove_dir_all(folder.join(name))?;
            }
            fs::create_dir_all(folder.join(name))?;
        }
        Ok(lock)
    };
    Ok(prepare().map_err(FileError::write(folder))?)
}
