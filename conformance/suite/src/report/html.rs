//! The report as one HTML file, with no scripts and nothing to fetch.

use std::collections::{BTreeMap, BTreeSet};

use samebits_diagnose::Diagnosis;
use serde_json::{Value, json};

use super::{inert, tally_in_words};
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
        let clauses = self.clauses.iter().filter_map(|clause| self.clause_row(clause));

        // The deepest models show the most.
        let mut diagnoses: Vec<(&String, &Diagnosis)> = self.diagnoses.iter().collect();
        diagnoses.sort_by_key(|(_, diagnosis)| {
            std::cmp::Reverse((diagnosis.verdict(), diagnosis.spread.stages().count()))
        });
        let listed = self.cases.iter().filter(|result| {
            result.outcome.went_wrong() || result.outcome == Outcome::KnownFailure
        });
        let levels = self
            .levels
            .iter()
            .map(|level| json!({"level": level, "counts": words(self.cases_of(level.level))}));
        let maps =
            diagnoses.iter().take(HEAT_MAPS).map(|(name, diagnosis)| heat_map(name, diagnosis));
        let cases =
            listed.map(|result| json!({"result": result, "outcome": result.outcome.to_string()}));
        let mut context = json!({
            "decoder": self.decoder,
            "status": self.status,
            "summary": self.summary(),
            "counts": words(&self.cases),
            "handshake": self.handshake_failure,
            "stale": self.stale_known_failures,
            "levels": levels.collect::<Value>(),
            "explanations": explanations.collect::<Value>(),
            "clauses": clauses.collect::<Value>(),
            "maps": maps.collect::<Value>(),
            "cases": cases.collect::<Value>(),
        });
        make_inert(&mut context);
        // The name's extension turns on escaping for every value.
        let rendered =
            minijinja::Environment::new().render_named_str("report.html", TEMPLATE, context);
        rendered.map_err(|error| Error::invalid("the HTML report", error))
    }

    /// `None` if no case cites the clause.
    fn clause_row(&self, clause: &crate::Clause) -> Option<Value> {
        let cites = |result: &&CaseResult| result.case.clauses.contains(&clause.id);
        let outcomes = self.cases.iter().filter(cites).map(|result| result.outcome);
        let passed = outcomes.clone().filter(|&outcome| outcome == Outcome::Pass).count();
        let wrong = outcomes.clone().filter(|outcome| outcome.went_wrong()).count();
        let other = outcomes.count() - passed - wrong;
        let mut causes = self.explanations.iter().flat_map(|found| &found.cause);
        let blamed = causes.any(|cause| cause.clauses.contains(&&*clause.id));
        (passed + wrong + other > 0).then(|| {
            json!({
                "clause": clause, "blamed": blamed,
                "passed": passed, "wrong": wrong, "other": other,
            })
        })
    }
}

fn words<'a>(results: impl IntoIterator<Item = &'a CaseResult>) -> String {
    tally_in_words(results).into_iter().map(|(_, words)| words).collect::<Vec<_>>().join(", ")
}

fn make_inert(value: &mut Value) {
    match value {
        Value::String(text) => *text = inert(text),
        Value::Array(items) => items.iter_mut().for_each(make_inert),
        Value::Object(items) => items.values_mut().for_each(make_inert),
        _ => {}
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
