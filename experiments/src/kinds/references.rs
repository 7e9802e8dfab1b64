//! The same faults on the same models, judged once by our engine and once by transformers.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use samebits_checkpoint::Source;
use samebits_diagnose::mutants::{Mutant, mutated};
use samebits_protocol::{Answer, Decoder, External, Forward, Hello, Record};
use samebits_suite::maintain::expect;
use samebits_suite::{ModelPlan, Options, Prompt, Reference, Status, Suite, check};
use serde::Deserialize;

use super::template::Scope;
use crate::lab::Lab;
use crate::table::{Attempt, Row, reason, rounded, row};

const PROMPT: [u32; 12] = [17, 5, 29, 9, 9, 23, 12, 7, 30, 21, 14, 3];
const CASES: [&str; 2] = ["model/prompt-1/logits", "model/prompt-1/stepwise"];
const HONEST: &str = "none";

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct References {
    /// The command that serves transformers as the reference.
    reference: Vec<String>,
    /// Of the cases whose models are used.
    filters: Vec<String>,
    /// A decoder, up to and with the option that takes a fault's name. Without one, the mutants run.
    #[serde(default)]
    command: Vec<String>,
    #[serde(default)]
    faults: Vec<String>,
}

/// One process for all the models, since it takes longer to start than to answer.
struct Shared(Arc<Mutex<External>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, External> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Decoder for Shared {
    fn hello(&mut self) -> Answer<Hello> {
        self.lock().hello()
    }

    fn forward(&mut self, request: &Forward, record: &mut Record) -> Answer<()> {
        self.lock().forward(request, record)
    }

    fn set_timeout(&mut self, timeout: Duration) {
        self.lock().set_timeout(timeout);
    }
}

type Start<'a> = dyn Fn() -> Box<dyn Decoder> + Sync + 'a;

/// A verdict, and the greatest share of a bound if the logits were not exact.
fn verdict(suite: &Suite, start: &Start, options: &Options) -> Attempt<(Status, Option<f64>)> {
    let report = check(suite, start, options, &|_| ()).map_err(reason)?;
    Ok((report.status, report.cases.iter().filter_map(|it| it.share_of_bound).reduce(f64::max)))
}

fn compare(pairs: &[[Suite; 2]], start: &Start, options: &Options) -> Attempt<Row> {
    let (mut counts, mut caught, mut widest) = ([0usize; 5], [false; 2], 0f64);
    for [ours, theirs] in pairs {
        let ours = verdict(ours, start, options)?;
        // A fault that leaves this model's bits alone is not in it.
        if ours == (Status::Holds, None) {
            continue;
        }
        let both = [ours, verdict(theirs, start, options)?];
        caught = [0, 1].map(|side| caught[side] || both[side].0 == Status::Fails);
        let column = match both.map(|it| it.0) {
            [Status::Fails, Status::Fails] => 0,
            [Status::Holds, Status::Holds] => 1,
            [Status::Fails, Status::Holds] => 2,
            [Status::Holds, Status::Fails] => 3,
            _ => 4,
        };
        counts[column] += 1;
        if matches!(column, 2 | 3) {
            widest = both.iter().filter_map(|it| it.1).fold(widest, f64::max);
        }
    }
    let [both_fail, both_hold, only_ours, only_transformers, unjudged] = counts;
    Ok(row!(
        "caught_by_ours": usize::from(caught[0]), "caught_by_transformers": usize::from(caught[1]),
        "verdicts_differ": usize::from(caught[0] != caught[1]),
        "both_fail": both_fail, "both_hold": both_hold, "only_ours": only_ours,
        "only_transformers": only_transformers, "unjudged": unjudged, "widest_split": rounded(widest),
    ))
}

fn total(rows: &[Row]) -> Attempt<Row> {
    let faults = Vec::from_iter(rows.iter().filter(|it| it.0["fault"] != HONEST));
    faults.iter().find_map(|it| it.not_run()).map_or(Ok(()), Err)?;
    let columns = faults.iter().take(1).flat_map(|it| it.0.keys()).filter(|it| *it != "fault");
    Ok(columns.fold(row!("faults": faults.len()), |row, column| {
        let values = faults.iter().map(|it| &it.0[column]);
        match &**column {
            "widest_split" => {
                row.with(column, values.filter_map(|it| it.as_f64()).fold(0.0, f64::max))
            }
            _ => row.with(column, values.filter_map(|it| it.as_u64()).sum::<u64>()),
        }
    }))
}

impl References {
    /// For each model, its cases with our answers and with transformers'.
    fn suites(&self, lab: &Lab, options: &Options) -> Attempt<Vec<[Suite; 2]>> {
        let words = Scope::default().words(&self.reference, lab)?;
        let reference =
            Reference::start(words.iter().map(OsString::from).collect(), lab.scratch()?, false);
        let (reference, mut chosen) = (reference.map_err(reason)?, options.selection.clone());
        (chosen.filters, chosen.offline) = (self.filters.clone(), true);
        let cases = chosen.cases(lab.suite).map_err(reason)?;
        let folders = BTreeSet::from_iter(cases.iter().filter_map(|it| lab.suite.keep_model(it)));
        let suite = |folder: &std::path::Path, reference: Option<&Reference>| {
            let plan = ModelPlan {
                model: Source::Folder(folder.into()),
                prompts: vec![Prompt::Ids(PROMPT.into())],
                tokens: 3,
                reference: reference.cloned(),
            };
            let mut suite = Suite::for_model(&plan)?;
            expect(&mut suite, &options.selection, &|_| ()).map(|()| suite)
        };
        // transformers does not load every format that we do.
        let pair = |it: &std::path::PathBuf| {
            Some([suite(it, None).ok()?, suite(it, Some(&reference)).ok()?])
        };
        Ok(folders.iter().filter_map(pair).collect())
    }

    pub fn run(&self, lab: &Lab) -> Attempt<Vec<Row>> {
        let mut options = Options::default();
        (options.approximate, options.skip_diagnosis) = (true, true);
        (options.selection.filters, options.timeout) =
            (CASES.map(String::from).into(), Some(Duration::from_secs(300)));
        let (pairs, command) =
            (self.suites(lab, &options)?, Scope::default().words(&self.command, lab)?);
        let mutants = Mutant::all().iter().filter(|_| command.is_empty()).map(|it| &*it.name);
        let planted = [HONEST].into_iter().chain(self.faults.iter().map(String::as_str));
        let faults = Vec::from_iter(mutants.chain(planted.filter(|_| !command.is_empty())));
        let mut rows = Vec::new();
        for (index, &fault) in faults.iter().enumerate() {
            lab.show(index, faults.len(), fault);
            let words = match fault {
                HONEST => command[..command.len() - 1].to_vec(),
                _ => [&command[..], &[fault.into()]].concat(),
            };
            let process =
                Arc::new(Mutex::new(External::new(words.iter().map(OsString::from).collect())));
            let start = || match Mutant::named(fault).ok().filter(|_| command.is_empty()) {
                Some(mutant) => mutated(&[mutant]),
                None => Box::new(Shared(Arc::clone(&process))),
            };
            rows.push(
                row!("fault": fault)
                    .and(lab.go_on().and_then(|()| compare(&pairs, &start, &options))),
            );
        }
        rows.insert(0, row!("fault": "all", "models": pairs.len()).and(total(&rows)));
        Ok(rows)
    }
}
