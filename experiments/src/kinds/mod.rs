//! The kinds of step. Each turns its part of a manifest into rows.

mod causes;
mod counters;
mod engines;
mod fingerprints;
mod inputs;
mod locality;
mod logs;
mod matrix;
mod mutants;
mod oracle;
mod orders;
mod references;
mod schedules;
mod servers;
mod subject;
mod sweep;
mod template;
mod training;
mod twin;

use serde::Deserialize;
pub use subject::Subject;

use crate::lab::Lab;
use crate::table::{Attempt, Row};

#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Step {
    Matrix(matrix::Matrix),
    Sweep(sweep::Sweep),
    Counters(counters::Counters),
    Mutants(mutants::Mutants),
    Oracle(oracle::Oracle),
    Schedules(schedules::Schedules),
    Locality(locality::Locality),
    Orders(orders::Orders),
    Training(training::Training),
    Causes(causes::Causes),
    Fingerprints(fingerprints::Fingerprints),
    Servers(servers::Servers),
    Engines(engines::Engines),
    References(references::References),
    Logs(logs::Logs),
}

impl Step {
    pub fn run(&self, lab: &Lab) -> Attempt<Vec<Row>> {
        match self {
            Step::Matrix(step) => step.run(lab),
            Step::Sweep(step) => Ok(step.run(lab)),
            Step::Counters(step) => step.run(lab),
            Step::Mutants(step) => step.run(lab),
            Step::Oracle(step) => step.run(lab),
            Step::Schedules(step) => step.run(lab),
            Step::Locality(step) => step.run(lab),
            Step::Orders(step) => step.run(),
            Step::Training(step) => step.run(lab),
            Step::Causes(step) => step.run(lab),
            Step::Fingerprints(step) => Ok(step.run(lab)),
            Step::Servers(step) => Ok(step.run(lab)),
            Step::Engines(step) => step.run(lab),
            Step::References(step) => step.run(lab),
            Step::Logs(step) => step.run(lab),
        }
    }
}
