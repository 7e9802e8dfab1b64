//! An outside decoder with faults planted in it, and what `check --approximate` says of each.

use std::ffi::OsString;
use std::time::Duration;

use indexmap::{IndexMap, IndexSet};
use samebits_protocol::{Decoder, External};
use samebits_suite::maintain::in_parallel;
use samebits_suite::{Explanation, FuzzPlan, Options, Report, Status, check, fuzz};
use serde::Deserialize;
use wildmatch::WildMatch;

use super::template::Scope;
use crate::lab::Lab;
use crate::table::{Attempt, Choices, Row, reason, rounded, row};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Causes {
    command: Vec<String>,
    /// The option that takes a fault's name.
    plant: String,
    /// Ways to run it, each with its further arguments.
    modes: IndexMap<String, Vec<String>>,
    /// Of cases. With none, every offline case runs.
    #[serde(default)]
    filters: Vec<String>,
    /// If the check passes, so many rounds of generated cases follow, until one fails.
    #[serde(default)]
    fuzz_rounds: u64,
    /// Seconds for each reply, if the decoder is slow to start.
    timeout: Option<u64>,
    faults: IndexMap<String, Fault>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fault {
    /// Where it was reported.
    source: Option<String>,
    /// Patterns of the headings, or of what is read back, that name it.
    named: Choices,
    /// Patterns of other headings that are true of it. Any further cause is a false one.
    #[serde(default)]
    also: Vec<String>,
    /// The pattern of its block and its needs, written as `BLOCK: NEED; NEED`.
    shrunk: Option<String>,
    /// Arguments that it needs.
    #[serde(default)]
    with: Vec<String>,
    /// The only modes in which it is more than rounding.
    only: Option<Vec<String>>,
}

/// The rows of one mode: without a fault, and all its faults together.
const HONEST: &str = "none";
const TOTAL: &str = "all";

impl Causes {
    pub fn run(&self, lab: &Lab) -> Attempt<Vec<Row>> {
        let command = Scope::default().words(&self.command, lab);
        let mut runs = Vec::new();
        for mode in self.modes.keys() {
            let shows = |fault: &Fault| fault.only.as_ref().is_none_or(|only| only.contains(mode));
            let faults = self.faults.iter().filter(|(_, fault)| shows(fault));
            runs.push((mode, HONEST, None));
            runs.extend(faults.map(|(name, fault)| (mode, name.as_str(), Some(fault))));
        }
        let mut rows = in_parallel(runs.len(), lab.options.jobs, |index| {
            let (mode, name, fault) = runs[index];
            let label = row!("mode": &**mode, "fault": name);
            lab.show(index, runs.len(), &label.label());
            label.and(command.clone().and_then(|mut words| {
                words.extend(self.modes[mode].iter().cloned());
                if let Some(fault) = fault {
                    words.extend(
                        [self.plant.clone(), name.into()].into_iter().chain(fault.with.clone()),
                    );
                }
                // Never resumed: no hash covers what a command loads, so it may have changed.
                lab.go_on().and_then(|()| self.try_out(lab, &words, fault))
            }))
        });
        let totals: Vec<Row> = self.modes.keys().map(|mode| total(mode, &rows)).collect();
        rows.splice(..0, totals);
        Ok(rows)
    }

    fn try_out(&self, lab: &Lab, words: &[String], fault: Option<&Fault>) -> Attempt<Row> {
        let mut options = Options::default();
        (options.selection.offline, options.selection.filters) = (true, self.filters.clone());
        (options.approximate, options.cancel) = (true, lab.options.cancel.clone());
        options.timeout = self.timeout.map(Duration::from_secs);
        let start = || -> Box<dyn Decoder> {
            Box::new(External::new(words.iter().map(OsString::from).collect()))
        };
        let saved = lab.scratch()?;
        options.save = Some(saved.path().into());
        let mut report = check(lab.suite, &start, &options, &|_| ()).map_err(reason)?;
        if let Some(failure) = report.handshake_failure {
            return Err(format!("{}\n{}", failure.message, failure.stderr));
        }
        let (mut plan, mut generated) = (FuzzPlan::default(), 0);
        while report.status != Status::Fails && plan.seed < self.fuzz_rounds {
            report = fuzz(&plan, &start, None, &options, &|_| ()).map_err(reason)?;
            (plan.seed, generated) = (plan.seed + 1, generated + plan.cases);
        }
        let row = graded(&report, fault);
        Ok(if self.fuzz_rounds > 0 { row.with("generated", generated) } else { row })
    }
}

fn graded(report: &Report, fault: Option<&Fault>) -> Row {
    let fits = |patterns: &[String], text: &str| {
        patterns.iter().any(|it| WildMatch::new(it).matches(text))
    };
    let causes = Vec::from_iter(
        report.explanations.iter().filter(|it| it.cause.is_some()).map(Explanation::headline),
    );
    let smallest = Vec::from_iter(report.explanations.iter().flat_map(|it| &it.smallest));
    let read_back =
        Vec::from_iter(smallest.iter().flat_map(|it| &it.read_back).map(|it| it.found.clone()));
    let shrunk =
        Vec::from_iter(smallest.iter().map(|it| format!("{}: {}", it.block, it.needs_in_words())));
    let names = |text: &String| fault.is_some_and(|fault| fits(&fault.named.0, text));
    let is_true = |text: &String| names(text) || fault.is_some_and(|it| fits(&it.also, text));
    let said = IndexSet::<_>::from_iter(
        report.explanations.iter().map(Explanation::headline).chain(read_back.clone()),
    );
    let mut row = row!(
        "caught": usize::from(report.status == Status::Fails),
        "named": usize::from(causes.iter().chain(&read_back).any(names)),
        "false_causes": causes.iter().filter(|text| !is_true(text)).count(),
        "findings": report.explanations.len(),
        "requests": smallest.iter().map(|it| it.requests).max().unwrap_or(0),
        "models": smallest.iter().map(|it| it.models).max().unwrap_or(0),
    );
    if let Some(pattern) = fault.and_then(|it| it.shrunk.clone()) {
        row =
            row.with("shrunk", usize::from(shrunk.first().is_some_and(|it| fits(&[pattern], it))));
    }
    let row = fault
        .and_then(|it| it.source.clone())
        .into_iter()
        .fold(row, |row, it| row.with("source", it));
    row.with("smallest", shrunk.join(" | ")).with("said", Vec::from_iter(said).join("; "))
}

fn total(mode: &str, rows: &[Row]) -> Row {
    let is_fault = |row: &&Row| row.0["mode"] == mode && row.0["fault"] != HONEST;
    let rows: Vec<&Row> = rows.iter().filter(is_fault).collect();
    let label = row!("mode": mode, "fault": TOTAL);
    if let Some(why) = rows.iter().find_map(|row| row.not_run()) {
        return label.and(Err(why.into()));
    }
    let values =
        |column: &'static str| rows.iter().filter_map(move |row| row.0.get(column)?.as_u64());
    let sum = |column| values(column).sum::<u64>();
    let shrunk = values("shrunk").next().map_or(row!(), |_| row!("shrunk": sum("shrunk")));
    label
        .and(Ok(row!(
            "faults": rows.len(),
            "caught": sum("caught"),
            "named": sum("named"),
            "false_causes": sum("false_causes"),
            "missed": rows.len() as u64 - sum("caught"),
            "share_named": rounded(sum("named") as f64 / rows.len().max(1) as f64),
            "requests": values("requests").max().unwrap_or(0),
            "models": values("models").max().unwrap_or(0),
        )))
        .and(Ok(shrunk))
}
