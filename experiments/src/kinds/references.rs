//! The same faults on the same models, judged once by our engine and once by transformers.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use samebits_checkpoint::Source;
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
const TIMEOUT: Duration = Duration::from_secs(300);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct References {
    /// The command that serves transformers as the reference.
    reference: Vec<String>,
    /// Of the cases whose models are used.
    filters: Vec<String>,
    /// A decoder, up to and with the option that takes a fault's name.
    command: Vec<String>,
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

/// A model's cases, with our answers and with transformers'.
struct Model {
    folder: PathBuf,
    suites: [Suite; 2],
}

impl Shared {
    fn start(words: &[String]) -> Attempt<Shared> {
        let mut process = External::of_ours(words.iter().map(OsString::from).collect());
        process.set_timeout(TIMEOUT);
        process.hello().map_err(reason)?;
        Ok(Shared(Arc::new(process.into())))
    }

    /// The bits of its logits, with the prompt as one chunk and steps after it, and in steps alone.
    fn bits(&self, model: &Model) -> Vec<u32> {
        let (steps, mut bits) = (PROMPT.map(|it| vec![it]), Vec::new());
        for chunks in [[&[PROMPT.to_vec()], &steps[..2]].concat(), steps.to_vec()] {
            let request = Forward::new(&model.folder, chunks);
            let mut keep = |_, logits: &[f32]| bits.extend(logits.iter().map(|it| it.to_bits()));
            // To give no answer is to give other bits than with one.
            _ = self.lock().forward(&request, &mut keep);
        }
        bits
    }

    /// A verdict, and the greatest share of a bound.
    fn verdict(&self, suite: &Suite, options: &Options) -> Attempt<(Status, Option<f64>)> {
        let start = || -> Box<dyn Decoder> { Box::new(Shared(Arc::clone(&self.0))) };
        let report = check(suite, &start, options, &|_| ()).map_err(reason)?;
        // An error fails a case whatever the reference, so it says nothing of the two.
        let is_answered =
            report.cases.iter().all(|it| it.stderr.is_empty() || it.share_of_bound.is_some());
        let status = if is_answered { report.status } else { Status::Unchecked };
        Ok((status, report.cases.iter().filter_map(|it| it.share_of_bound).reduce(f64::max)))
    }
}

fn compare<'m>(
    decoder: &Shared,
    models: impl Iterator<Item = &'m Model>,
    options: &Options,
) -> Attempt<Row> {
    let (mut counts, mut caught, mut widest) = ([0usize; 5], [false; 2], 0f64);
    for Model { suites: [ours, theirs], .. } in models {
        let both = [decoder.verdict(ours, options)?, decoder.verdict(theirs, options)?];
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

fn total(faults: &[Row]) -> Attempt<Row> {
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
    fn models(&self, lab: &Lab, options: &Options) -> Attempt<Vec<Model>> {
        let words = Scope::default().words(&self.reference, lab)?;
        let reference =
            Reference::start(words.iter().map(OsString::from).collect(), lab.scratch()?, false);
        let (reference, mut chosen) = (reference.map_err(reason)?, options.selection.clone());
        (chosen.filters, chosen.offline) = (self.filters.clone(), true);
        let cases = chosen.cases(lab.suite).map_err(reason)?;
        let folders = BTreeSet::from_iter(cases.iter().filter_map(|it| lab.suite.keep_model(it)));
        let suite = |folder: &Path, reference: Option<&Reference>| {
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
        let model = |folder: PathBuf| {
            let suites = [suite(&folder, None).ok()?, suite(&folder, Some(&reference)).ok()?];
            Some(Model { folder, suites })
        };
        Ok(folders.into_iter().filter_map(model).collect())
    }

    pub fn run(&self, lab: &Lab) -> Attempt<Vec<Row>> {
        let mut options = Options::default();
        (options.approximate, options.skip_diagnosis) = (true, true);
        (options.selection.filters, options.timeout) =
            (CASES.map(String::from).into(), Some(TIMEOUT));
        let (mut models, command) =
            (self.models(lab, &options)?, Scope::default().words(&self.command, lab)?);
        let honest = Shared::start(command.split_last().ok_or("the command is empty")?.1)?;

        let of_honest = row!("fault": HONEST).and(compare(&honest, models.iter(), &options));
        // A model that fails without a fault would catch any.
        models.retain(|it| {
            honest.verdict(&it.suites[0], &options).is_ok_and(|it| it.0 != Status::Fails)
        });
        let honest_bits = Vec::from_iter(models.iter().map(|it| honest.bits(it)));
        drop(honest);
        let rows = lab.each(
            &self.faults,
            |fault| row!("fault": &**fault),
            |fault| {
                let decoder = Shared::start(&[&command[..], std::slice::from_ref(fault)].concat())?;
                // A fault that leaves a model's bits alone is not in it.
                let changed =
                    models.iter().zip(&honest_bits).filter(|(it, bits)| decoder.bits(it) != **bits);
                compare(&decoder, changed.map(|it| it.0), &options)
            },
        );
        let all = row!("fault": "all", "models": models.len()).and(total(&rows));
        Ok([vec![all, of_honest], rows].concat())
    }
}
