//! Running an experiment's steps, and keeping their results until it is finished.

use std::fmt::Debug;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use indexmap::IndexMap;
use samebits_decoder::Digest;
use samebits_files::{AtomicFile, Error as FileError, Scratch};
use samebits_suite::{Progress, Status, Suite};

use crate::kinds::Subject;
use crate::table::{Attempt, Row, reason};
use crate::tools::Tools;
use crate::{Error, Manifest, Record};

/// What tells a checkout of samebits.
const CHECKOUT_MARK: &str = "experiments/subject/Cargo.toml";

/// How to run. The default is in full, on our own subject.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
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
    fn find_checkout(&self) -> Result<Option<PathBuf>, Error> {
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
        manifest: &manifest,
        theirs: theirs.as_ref(),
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

/// Takes an experiment's folder for this run. After one that held, it is repeated, not resumed.
fn start(folder: &Path, fresh: bool) -> Result<File, Error> {
    let prepare = || {
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join("lock"))?;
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

pub(crate) fn is_plain_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
}

/// What a step has to work with.
pub(crate) struct Lab<'a> {
    pub manifest: &'a Manifest,
    pub theirs: Option<&'a Subject>,
    pub suite: &'a Suite,
    pub options: &'a Options,
    pub tools: Tools,
    /// Shared by all experiments.
    pub work: PathBuf,
    own: PathBuf,
    checkout: Option<PathBuf>,
    /// The hash of the running program.
    program: Option<Digest>,
    step: &'a str,
    resumed: AtomicUsize,
    progress: &'a (dyn Fn(Progress) + Sync),
}

impl Lab<'_> {
    pub fn checkout(&self) -> Attempt<&Path> {
        let advice =
            "this needs the samebits sources; run it in a checkout, or pass --checkout DIR";
        self.checkout.as_deref().ok_or(advice.into())
    }

    pub fn go_on(&self) -> Attempt<()> {
        if self.options.cancel.load(Relaxed) { Err("interrupted".into()) } else { Ok(()) }
    }

    pub fn show(&self, done: usize, total: usize, now: &str) {
        (self.progress)(Progress::new(done, total, &format!("{}: {now}", self.step)));
    }

    pub fn scratch(&self) -> Attempt<Scratch> {
        Scratch::inside(&self.own.join("scratch")).map_err(reason)
    }

    /// A result of this program's own code. An unfinished run's is taken only if the program is
    /// the same, and so is `key`, which has everything else that the result depends on.
    pub fn once(&self, key: impl Debug, work: impl FnOnce() -> Attempt<Row>) -> Attempt<Row> {
        match self.program {
            Some(program) => self.resume((program, key), work),
            None => work(),
        }
    }

    /// The same for a result that `key` alone decides.
    pub fn resume(&self, key: impl Debug, work: impl FnOnce() -> Attempt<Row>) -> Attempt<Row> {
        self.go_on()?;
        let key = format!("{} {key:?}", env!("CARGO_PKG_VERSION"));
        let path = self.own.join(format!("results/{:.32}.json", Digest::of(key.as_bytes())));
        if let Some(row) = fs::read(&path).ok().and_then(|json| serde_json::from_slice(&json).ok())
        {
            self.resumed.fetch_add(1, Relaxed);
            return Ok(row);
        }
        let row = work()?;
        self.go_on()?;
        AtomicFile::save(&path, serde_json::json!(row).to_string()).map_err(reason)?;
        Ok(row)
    }

    /// A row for each item, with progress.
    pub fn each<T>(
        &self,
        items: &[T],
        label: impl Fn(&T) -> Row,
        work: impl Fn(&T) -> Attempt<Row>,
    ) -> Vec<Row> {
        let row = |(done, item)| {
            let label = label(item);
            self.show(done, items.len(), &label.label());
            label.and(self.go_on().and_then(|()| work(item)))
        };
        items.iter().enumerate().map(row).collect()
    }
}
