//! The report as one HTML file, with no scripts and nothing to fetch.

use samebits_diagnose::{Diagnosis, Verdict};
use serde_json::{Value, json};

use super::page::{render, views};
use super::tally_in_words;
use super::text::check::Pointers;
use crate::{CaseResult, Error, Explanation, Outcome, Report};

/// The rest are in the JSON report.
const HEAT_MAPS: usize = 3;

impl Report {
    /// The verdict, the causes, the clause table, heat maps and the cases that did not pass.
    pub fn to_html(&self) -> Result<String, Error> {
        let rerun = |case: &str| format!("samebits check {case}");
        self.to_html_with(&Pointers {
            prompt: "$",
            rerun: &rerun,
            model: &|_| None,
            replay: &|_, _| None,
        })
    }

    /// The same, with the ways back to each case.
    #[doc(hidden)]
    pub fn to_html_with(&self, pointers: &Pointers) -> Result<String, Error> {
        let Pointers { rerun, model, .. } = pointers;
        let explanations = self.explanations.iter().map(|found: &Explanation| {
            let case = found.first_case(&self.cases);
            json!({
                "headline": found.headline(), "details": found, "notes": found.notes(&self.cases),
                "why": case.map(|case| &case.why), "rerun": pointers.command(found),
"rows": found.smallest.as_ref().map(|it| it.rows()),
"origin": found.origin(self),
                "model": case.filter(|_| found.smallest.is_none()).and_then(model).map(|folder| folder.display().to_string()),
            })
        });
        let clauses = self.clauses.iter().filter(|_| self.against.is_none());
        let clauses = clauses.filter_map(|clause| self.clause_row(clause));

        // Passes with several faults show the most, and then those of the deepest models.
        let mut diagnoses: Vec<(&String, &Diagnosis)> = self.diagnoses.iter().collect();
        diagnoses.sort_by_key(|(_, diagnosis)| {
            let wrong = diagnosis.findings.iter().filter(|it| it.verdict == Verdict::Wrong);
            std::cmp::Reverse((
                wrong.count(),
                diagnosis.verdict(),
                diagnosis.spread.stages().count(),
            ))
        });
        let each_case = self.cases.iter().filter(|it| self.is_brief() && !it.left_out);
        let each_case =
            each_case.map(|result| json!({"result": result, "outcome": result.ending()}));
        let listed = self.cases.iter().filter(|result| {
            result.outcome.went_wrong() || result.outcome == Outcome::KnownFailure
        });
        let levels = self
            .levels
            .iter()
            .filter(|it| !self.approximate || it.required)
            .map(|level| json!({"level": level, "counts": words(self.cases_of(level.level))}));
        let maps = diagnoses
            .iter()
            .filter(|it| views(&it.1.spread) != json!([]))
            .take(HEAT_MAPS)
            .map(|(name, diagnosis)| json!({"name": name, "views": views(&diagnosis.spread)}));
        let cases =
            listed.map(|result| json!({"result": result, "outcome": result.outcome.to_string(), "rerun": rerun(&result.case.name)}));
        let name = self.decoder.as_ref().map_or("no handshake", |hello| &hello.name);
        let context = json!({
            "title": format!("samebits: {name}"),
            "decoder": self.decoder,
            "status": self.status,
            "summary": self.summary(),
            "approximate": self.approximate,
        "declines": self.declines,
            "handshake": self.handshake_failure,
            "stale": self.stale_known_failures,
            "levels": levels.collect::<Value>(),
            "each_case": each_case.collect::<Value>(),
            "against": self.against,
            "logits": self.logits_in_words(),
            "explanations": explanations.collect::<Value>(),
            "clauses": clauses.collect::<Value>(),
            "maps": maps.collect::<Value>(),
            "cases": cases.collect::<Value>(),
        });
        render("report.html", context)
    }

    /// `None` if no case cites the clause.
    fn clause_row(&self, clause: &crate::Clause) -> Option<Value> {
        let cites = |result: &&CaseResult| result.case.clauses.contains(&clause.id);
        let outcomes = self.cases.iter().filter(cites).map(|result| result.outcome);
        let passed = outcomes.clone().filter(|&outcome| outcome == Outcome::Pass).count();
        let wrong = outcomes.clone().filter(|outcome| outcome.went_wrong()).count();

        let mut causes = self.explanations.iter().flat_map(|found| &found.cause);
        let blamed = causes.any(|cause| cause.clauses.contains(&&*clause.id));
        (blamed || passed + wrong > 0).then(|| {
            json!({
                "clause": clause, "blamed": blamed,
                "passed": passed, "wrong": wrong,
            })
        })
    }
}

fn words<'a>(results: impl IntoIterator<Item = &'a CaseResult>) -> String {
    tally_in_words(results).into_iter().map(|(_, words)| words).collect::<Vec<_>>().join(", ")
}
