//! From failed cases to their causes.

mod others;
mod passes;

use std::collections::HashSet;
use std::sync::atomic::Ordering::Relaxed;

use indexmap::IndexMap;
use samebits_diagnose::{Cause, Diagnosis, Finding, Verdict, weigh_causes};
use samebits_protocol::Precision;

use super::evidence::Evidence;
use super::session::Session;
use super::{Factory, context, server};
use crate::vectors::{Check, Input};
use crate::{CaseResult, Explanation, Outcome, Progress, Report};

fn vector_name<'r>(results: &[&'r CaseResult]) -> &'r String {
    &results[0].case.vector.name
}

/// Fills in the report's explanations, those with the most cases first.
pub fn explain(
    session: &mut Session,
    decoder: &Factory,
    report: &mut Report,
    progress: &dyn Fn(Progress),
) {
    explain_cases(session, decoder, report, progress);
    let is_open = |it: &&mut Explanation| {
        let mut results = report.cases.iter().filter(|result| it.cases.contains(&result.case.name));
        it.cause.is_none() && !it.undiagnosed && results.any(CaseResult::is_beyond_rounding)
    };
    let open = report.explanations.iter_mut().find(is_open);
    if let Some(open) = open.filter(|_| session.suite.is_of_own_model()) {
        open.on_probes = causes_on_probes(session, decoder, progress);
    }
}

/// A real model is too large to try every cause on, but the decoder's fault may show on the probes.
fn causes_on_probes(
    session: &mut Session,
    decoder: &Factory,
    progress: &dyn Fn(Progress),
) -> Vec<Cause> {
    let (probes, mut results) = (session.suite.probes(), Vec::new());
    for (done, case) in probes.iter().enumerate() {
        progress(Progress::new(done, probes.len(), &case.name));
        let result = session.run(case);
        // It may take no model but the user's.
        if session.options.cancel.load(Relaxed)
            || (result.outcome.went_wrong() && result.answer.is_empty())
        {
            break;
        }
        results.push(result);
    }
    let hello = Ok(session.hello.clone());
    let mut report =
        Report::new(session.suite, session.options.demands(), hello, results, Vec::new());
    explain_cases(session, decoder, &mut report, progress);
    let faults = report.explanations.into_iter().filter(|it| it.verdict == Some(Verdict::Wrong));
    faults.filter_map(|found| found.cause).collect()
}

fn explain_cases(
    session: &mut Session,
    decoder: &Factory,
    report: &mut Report,
    progress: &dyn Fn(Progress),
) {
    // A decoder that gave no answer, and logged why, has explained itself.
    let logged_an_error =
        |result: &CaseResult| result.answer.is_empty() && !result.stderr.is_empty();
    let failed = |result: &&CaseResult| {
        result.outcome == Outcome::Fail && report.counts_against(result) && !logged_an_error(result)
    };
    let failed: Vec<_> = report.cases.iter().filter(failed).collect();
    if report.is_of_running_server() {
        report.explanations = server::explanations(&failed);
        return;
    }
    let by_vector = failed.chunk_by(|a, b| a.case.vector.name == b.case.vector.name);
    let mut by_vector: Vec<&[&CaseResult]> = by_vector.collect();
    // Where a plain decode fails too, it is the simpler example.
    by_vector.sort_by_key(|results| matches!(results[0].case.vector.input, Input::Requests(_)));

    let (found, of_requests, diagnoses, evidence) = Default::default();
    let is_rounded = |it: &CaseResult| {
        it.outcome == Outcome::Pass
            && it.case.check == Check::Logits
            && it.share_of_bound > Some(0.0)
    };
    let is_inexact = session.hello.precision != Precision::Fp32
        || session.hello.server.is_some()
        || report.cases.iter().any(is_rounded);
    let mut explainer =
        Explainer { session, is_inexact, found, of_requests, diagnoses, evidence, large: 0 };
    let mut rest = Vec::new();
    for (done, &results) in by_vector.iter().enumerate() {
        if explainer.session.options.cancel.load(Relaxed) {
            return;
        }
        progress(Progress::new(
            done,
            by_vector.len(),
            &format!("diagnosing {}", vector_name(results)),
        ));
        let is_explained = match results[0].case.vector.input {
            Input::Op(_) => results[0].op_output.is_some(),
            Input::Requests(_) => explainer.requests(results, by_vector.len() == 1),
            _ => explainer.decode(results),
        };
        if !is_explained {
            rest.push(results);
        }
    }
    progress(Progress::new(by_vector.len(), by_vector.len(), "fitting causes"));
    let best_examples = explainer.pool_diagnoses(&report.cases);
    let of_context = explainer.context(decoder, &by_vector, &best_examples);
    by_vector.retain(|results| !of_context.contains(vector_name(results)));
    rest.retain(|results| !of_context.contains(vector_name(results)));
    by_vector.sort_by_key(|results| !best_examples.contains(vector_name(results)));
    by_vector.iter().for_each(|results| explainer.add_findings(results));
    std::mem::take(&mut explainer.of_requests).into_iter().for_each(|found| explainer.add(found));
    explainer.outside_pass(&report.cases, &rest.concat());
    let failed_ops: Vec<_> = failed.iter().copied().filter(|it| it.op_output.is_some()).collect();
    explainer.ops(&report.cases, &failed_ops);
    explainer.order_of_sums();

    let Explainer { mut found, diagnoses, .. } = explainer;
    found.sort_by_key(|explanation| {
        (explanation.undiagnosed, std::cmp::Reverse(explanation.cases.len()))
    });
    (report.explanations, report.diagnoses) = (found, diagnoses);
}

struct Explainer<'s, 'a> {
    session: &'s mut Session<'a>,
    /// Whether it rounds otherwise than we do, even where it passes.
    is_inexact: bool,
    found: Vec<Explanation>,
    /// These join `found` after the diagnoses have.
    of_requests: Vec<Explanation>,
    diagnoses: IndexMap<String, Diagnosis>,
    evidence: Evidence,
    large: usize,
}

impl Explainer<'_, '_> {
    fn add(&mut self, new: Explanation) {
        // Two ops that are wrong for no known reason may be two bugs. Rounding is one matter.
        let alike = |old: &&mut Explanation| {
            let is_one_matter = old.verdict != Some(Verdict::Wrong) || old.ops == new.ops;
            old.cause == new.cause
                && old.undiagnosed == new.undiagnosed
                && (old.cause.is_some() || (old.verdict == new.verdict && is_one_matter))
        };
        match self.found.iter_mut().find(alike) {
            Some(old) => old.absorb(new),
            None => self.found.push(new),
        }
    }

    fn least_verdict(&self) -> Verdict {
        if self.session.options.approximate { Verdict::Wrong } else { Verdict::RoundingOnly }
    }

    /// Weighs the diagnoses against each other, and fits causes to the faults that have none. Returns
    /// the vectors that show those best.
    fn pool_diagnoses(&mut self, all: &[CaseResult]) -> HashSet<String> {
        let findings = self.diagnoses.values_mut().flat_map(|diagnosis| &mut diagnosis.findings);
        weigh_causes(&mut findings.collect::<Vec<_>>());
        let evidence = std::mem::take(&mut self.evidence);
        let best_examples = match self.diagnoses.values().any(Diagnosis::has_unexplained_fault) {
            true => evidence.fit(self.session, all, &mut self.diagnoses).unwrap_or_default(),
            false => HashSet::new(),
        };
        self.diagnoses.values_mut().for_each(Diagnosis::merge);
        best_examples
    }

    /// Of the vectors that no cause found_at for, explains those whose fault lies in their context,
    /// and returns their names.
    fn context(
        &mut self,
        decoder: &Factory,
        by_vector: &[&[&CaseResult]],
        best_examples: &HashSet<String>,
    ) -> HashSet<String> {
        // What an earlier request left behind may look like a constant that is wrong.
        let mut fitted = by_vector.iter().filter(|it| best_examples.contains(vector_name(it)));
        let has_state =
            fitted.any(|it| context::is_right_when_fresh(self.session, decoder, it) == Some(true));
        let is_open = |results: &&[&CaseResult]| {
            let Some(diagnosis) = self.diagnoses.get(vector_name(results)) else { return false };
            let mut wrong = diagnosis.findings.iter().filter(|it| it.verdict == Verdict::Wrong);
            let was_wrong = results.iter().any(|result| result.is_beyond_rounding());
            (was_wrong || diagnosis.verdict() == Verdict::Wrong)
                && (has_state || !wrong.any(Finding::is_accounted_for))
        };
        let open = by_vector.iter().copied().filter(is_open).collect();
        let mut explained = HashSet::new();
        for (results, cause) in context::causes(self.session, decoder, open) {
            self.add(Explanation::of_whole_pass(results, Some(Verdict::Wrong), Some(cause)));
            self.of_requests.retain(|found| !found.cases.contains(&results[0].case.name));
            explained.insert(vector_name(results).clone());
        }
        explained
    }

    fn add_findings(&mut self, results: &[&CaseResult]) {
        let findings = self.diagnoses.get(vector_name(results)).map(|it| it.findings.clone());
        let least = self.least_verdict();
        for finding in findings.into_iter().flatten().filter(|finding| finding.verdict >= least) {
            let example = finding.example();
            let plain =
                Explanation::new(&finding.op, results, Some(finding.verdict), finding.cause);
            // Faults that give the same bits are many, and tell the reader nothing more.
            let alternatives =
                if finding.fit.is_some() { finding.alternatives } else { Vec::new() };
            let example = example.unwrap_or(plain.example.clone());
            self.add(Explanation {
                example,
                alternatives,
                fit: finding.fit,
                is_of_whole_pass: finding.is_of_whole_pass,
                ..plain
            });
        }
    }
}
