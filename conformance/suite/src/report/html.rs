//! The report as one HTML file, with no scripts and nothing to fetch.

use std::collections::{BTreeMap, BTreeSet};

use samebits_diagnose::Diagnosis;
use serde_json::{Value, json};

use super::tally;
use crate::{CaseResult, Error, Outcome, Report};

const TEMPLATE: &str = include_str!("report.html");
/// The rest are in the JSON report.
const HEAT_MAPS: usize = 3;

impl Report {
    /// The verdict, the causes, the clause table, heat maps and the cases that did not pass.
    pub fn to_html(&self) -> Result<String, Error> {
        let explanations = self
            .explanations
            .iter()
            .map(|found| json!({"headline": found.headline(), "details": found}));
        let clauses = self.clauses.iter().filter_map(|clause| {
            let citing: Vec<&CaseResult> = self.cases.iter().filter(|result| result.case.clauses.contains(&clause.id)).collect();
            let count = |test: fn(Outcome) -> bool| citing.iter().filter(|result| test(result.outcome)).count();
            let (passed, wrong) = (count(|outcome| outcome == Outcome::Pass), count(Outcome::went_wrong));
            let blamed = self.explanations.iter().flat_map(|found| &found.cause).any(|cause| cause.clauses.contains(&&*clause.id));
            let other = citing.len() - passed - wrong;
            (!citing.is_empty()).then(|| json!({"clause": clause, "passed": passed, "wrong": wrong, "other": other, "blamed": blamed}))
        });

        // The deepest models show the most.
        let mut diagnoses: Vec<&(String, Diagnosis)> = self.diagnoses.iter().collect();
        diagnoses.sort_by_key(|(_, diagnosis)| {
            std::cmp::Reverse((diagnosis.verdict(), diagnosis.spread.stages().count()))
        });
        let listed = self.cases.iter().filter(|result| {
            result.outcome.went_wrong() || result.outcome == Outcome::KnownFailure
        });
        let words = |counts: &BTreeMap<Outcome, usize>| {
            counts
                .iter()
                .map(|(outcome, count)| format!("{count} {outcome}"))
                .collect::<Vec<_>>()
                .join(", ")
        };

        let context = json!({
            "decoder": self.decoder,
            "status": self.status,
            "summary": self.summary(),
            "counts": words(&tally(&self.cases)),
            "handshake": self.handshake_failure,
            "stale": self.stale_known_failures,
            "levels": self.levels.iter().map(|level| json!({"level": level, "counts": words(&level.counts)})).collect::<Value>(),
            "explanations": explanations.collect::<Value>(),
            "clauses": clauses.collect::<Value>(),
            "maps": diagnoses.iter().take(HEAT_MAPS).map(|(name, diagnosis)| heat_map(name, diagnosis)).collect::<Value>(),
            "cases": listed.map(|result| json!({"result": result, "outcome": result.outcome.to_string()})).collect::<Value>(),
        });
        // The name's extension turns on escaping for every value.
        let rendered =
            minijinja::Environment::new().render_named_str("report.html", TEMPLATE, context);
        rendered.map_err(|error| Error::invalid("the HTML report", error))
    }
}

fn heat_map(name: &str, diagnosis: &Diagnosis) -> Value {
    let cells: BTreeMap<_, _> =
        diagnosis.spread.stages().map(|(layer, stage, cell)| ((layer, stage), cell)).collect();
    let stages: BTreeSet<_> = cells.keys().map(|&(_, stage)| stage).collect();
    let layers: BTreeSet<_> = cells.keys().map(|&(layer, _)| layer).collect();
    let row = |&layer: &Option<usize>| {
        let cell = |&stage| {
            let cell = cells.get(&(layer, stage))?;
            // From f32's own rounding, 1e-8 and below, up to an error as large as the value.
            let heat = if cell.differing == 0 {
                0.0
            } else {
                (cell.worst_error.log10() + 9.0).clamp(1.0, 9.0).round()
            };
            Some(
                json!({"heat": heat as u8, "error": format!("{:.1e}", cell.worst_error), "cell": cell}),
            )
        };
        json!({"layer": layer, "cells": stages.iter().map(cell).collect::<Value>()})
    };
    json!({
        "name": name,
        "positions": diagnosis.token_ids.len(),
        "stages": stages.iter().map(|stage| stage.name()).collect::<Value>(),
        "rows": layers.iter().map(row).collect::<Value>(),
    })
}
