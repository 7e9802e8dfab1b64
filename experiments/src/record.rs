//! The result of a run, which serialises as its JSON record.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use samebits_files::AtomicFile;
use samebits_suite::{Standing, Status};
use serde::{Deserialize, Serialize};

use crate::claim::Claim;
use crate::machine::Machine;
use crate::table::Row;
use crate::{Error, Judged, Manifest, Options, Verdict};

const VERSION: u32 = 1;

/// What one run of an experiment found, and on what.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Of the JSON form.
    pub version: u32,
    /// The manifest's.
    pub id: String,
    /// The manifest's.
    pub title: String,
    /// `Holds` if every claim was reproduced and every control refuted.
    pub status: Status,
    /// Whether it ran on a tiny model or a sample.
    pub quick: bool,
    /// The name of the user's subject, if one took the place of ours.
    pub subject: Option<String>,
    pub(crate) question: String,
    pub(crate) method: String,
    pub(crate) limits: Vec<String>,
    pub(crate) date: String,
    pub(crate) samebits: String,
    pub(crate) machine: Machine,
    /// How many cells were built and run at once. Above 1, their times say little.
    pub(crate) jobs: usize,
    /// How many results were taken over from an unfinished run.
    pub resumed: usize,
    /// The claims.
    pub claims: Vec<Judged>,
    /// The controls.
    pub controls: Vec<Judged>,
    /// Claims that only another way of running it makes: in full, opted in, or on our subject.
    pub left_out: Vec<String>,
    pub(crate) steps: IndexMap<String, Vec<Row>>,
}

impl Record {
    pub(crate) fn new(
        manifest: &Manifest,
        options: &Options,
        steps: IndexMap<String, Vec<Row>>,
    ) -> Result<Record, Error> {
        let judge = |claims: &[Claim]| -> Vec<Judged> {
            let table = |claim: &Claim| steps.get(&claim.step).map_or(&[][..], Vec::as_slice);
            claims.iter().map(|claim| claim.judge(table(claim))).collect()
        };
        let (claims, controls) = (judge(&manifest.claims), judge(&manifest.controls));
        let standing = |judged: &Judged, expected| match judged.verdict {
            Verdict::NotRun => Standing::Unjudged(String::new()),
            verdict => Standing::judged(verdict == expected),
        };
        let of_claims = claims.iter().map(|it| standing(it, Verdict::Reproduced));
        let status =
            of_claims.chain(controls.iter().map(|it| standing(it, Verdict::Refuted))).collect();
        let everything = Options { opt_in: true, ..Options::default() };
        let whole = Manifest::parse(&manifest.id, &manifest.text, &everything)?;
        let left_out = whole.claims().filter(|says| manifest.claims().all(|made| made != *says));
        Ok(Record {
            version: VERSION,
            id: manifest.id.clone(),
            title: manifest.title.clone(),
            status,
            quick: options.quick,
            subject: None,
            question: manifest.question.trim().into(),
            method: manifest.method.trim().into(),
            limits: manifest.limits.clone(),
            date: chrono::Utc::now().date_naive().to_string(),
            samebits: env!("CARGO_PKG_VERSION").into(),
            machine: Machine::this(),
            jobs: options.jobs.max(1),
            resumed: 0,
            left_out: left_out.map(String::from).collect(),
            claims,
            controls,
            steps,
        })
    }

    /// `ID.json` and `ID.md` in `folder`. The record of a quick run or of a user's subject has a name
    /// of its own, and never replaces a full one.
    pub fn paths(&self, folder: &Path) -> [PathBuf; 2] {
        let marks = [("-quick", self.quick), ("-subject", self.subject.is_some())];
        let marks: String = marks.iter().filter(|mark| mark.1).map(|mark| mark.0).collect();
        ["json", "md"].map(|end| folder.join(format!("{}{marks}.{end}", self.id)))
    }

    /// Writes its [`paths`](Self::paths), and returns the second.
    pub fn save(&self, folder: &Path) -> Result<PathBuf, Error> {
        let [json, report] = self.paths(folder);
        std::fs::create_dir_all(folder).map_err(samebits_files::Error::write(folder))?;
        AtomicFile::save(&json, format!("{:#}\n", serde_json::json!(self)))?;
        AtomicFile::save(&report, self.to_markdown())?;
        Ok(report)
    }

    /// The verdict in a sentence.
    pub fn summary(&self) -> String {
        let count = |all: &[Judged], verdict| {
            format!("{} of {}", all.iter().filter(|one| one.verdict == verdict).count(), all.len())
        };
        let verdict = match self.status {
            Status::Holds => "Holds",
            Status::Fails => "Does not hold",
            Status::Unchecked => "Could not be checked in full",
        };
        format!(
            "{verdict}{}: {} claims reproduced, and {} controls came out false, as they must.",
            if self.quick { ", in a quick run on a tiny model or a sample" } else { "" },
            count(&self.claims, Verdict::Reproduced),
            count(&self.controls, Verdict::Refuted),
        )
    }

    /// Each claim and then each control, with its verdict in words and whether that is the right
    /// one.
    pub fn verdicts(&self) -> impl Iterator<Item = (&Judged, &'static str, bool)> {
        let claims = self.claims.iter().map(|claim| match claim.verdict {
            Verdict::Reproduced => (claim, "reproduced", true),
            Verdict::Refuted => (claim, "refuted", false),
            Verdict::NotRun => (claim, "not run", false),
        });
        claims.chain(self.controls.iter().map(|control| match control.verdict {
            Verdict::Reproduced => (control, "unexpectedly true", false),
            Verdict::Refuted => (control, "false, as expected", true),
            Verdict::NotRun => (control, "not run", false),
        }))
    }
}

/// The records were made on x86-64, for which some manifests name other cells.
#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::*;

    #[test]
    fn each_experiment_has_a_full_record_that_fits_its_manifest() {
        for id in Manifest::builtin() {
            let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("records/{id}.json"));
            let stored: Record = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
            let manifest = Manifest::load(id, &Options::default()).unwrap();
            let judged = Record::new(&manifest, &Options::default(), stored.steps.clone()).unwrap();
            let Record { date, samebits, machine, jobs, resumed, .. } = stored.clone();
            assert_eq!(stored, Record { date, samebits, machine, jobs, resumed, ..judged }, "{id}");
            assert_eq!(stored.status, Status::Holds, "{id}");
            let report = std::fs::read_to_string(path.with_extension("md")).unwrap();
            assert_eq!(report, stored.to_markdown(), "{id}");
        }
    }
}
