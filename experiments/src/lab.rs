//! What a step of an experiment has to work with.

use std::fmt::Debug;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use samebits_decoder::Digest;
use samebits_files::{AtomicFile, Scratch};
use samebits_suite::maintain::{Workload, workload};
use samebits_suite::{Progress, Suite};

use crate::Options;
use crate::table::{Attempt, Row, reason};
use crate::tools::Tools;

pub(crate) struct Lab<'a> {
    /// The manifest's subject, which a user's takes the place of.
    pub usual_subject: Option<&'a str>,
    /// Where the files of the manifest's subjects lie, if it is not built in.
    pub manifest_folder: Option<&'a Path>,
    pub suite: &'a Suite,
    pub options: &'a Options,
    pub tools: Tools,
    /// Shared by all experiments.
    pub work: PathBuf,
    pub own: PathBuf,
    pub checkout: Option<PathBuf>,
    /// The hash of the running program.
    pub program: Option<Digest>,
    pub step: &'a str,
    pub resumed: AtomicUsize,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

impl Lab<'_> {
    pub fn checkout(&self) -> Attempt<&Path> {
        let advice =
            "this needs the samebits sources; run it in a checkout, or pass --checkout DIR";
        self.checkout.as_deref().ok_or(advice.into())
    }

    pub fn workload(&self, name: &str) -> Attempt<Workload> {
        workload(self.suite, name)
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
        self.several_each(items, label, |item| Ok(vec![work(item)?]))
    }

    /// Some rows for each item, or one that says why it has none.
    pub fn several_each<T>(
        &self,
        items: &[T],
        label: impl Fn(&T) -> Row,
        work: impl Fn(&T) -> Attempt<Vec<Row>>,
    ) -> Vec<Row> {
        let rows = |(done, item)| {
            let label = label(item);
            self.show(done, items.len(), &label.label());
            match self.go_on().and_then(|()| work(item)) {
                Ok(rows) => rows.into_iter().map(|row| label.clone().and(Ok(row))).collect(),
                Err(why) => vec![label.and(Err(why))],
            }
        };
        items.iter().enumerate().flat_map(rows).collect()
    }
}
