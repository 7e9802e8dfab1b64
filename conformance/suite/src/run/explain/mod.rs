//! From failed cases to their causes.

mod evidence;
mod failures;
mod others;
mod passes;

use std::sync::atomic::Ordering::Relaxed;

use indexmap::IndexMap;
use samebits_diagnose::{Diagnosis, Verdict, weigh_causes};
use samebits_protocol::Precision;

use self::evidence::Evidence;
use super::session::Session;
use super::shrink::{Bench, Findings, Side, Symptom};
use super::{Factory, against, server};
use crate::vectors::{Check, Input};
use crate::{CaseResult, Explanation, Outcome, Progress, Report};

fn vector_name<'r>(results: &[&'r CaseResult]) -> &'r String {
    &results[0].case.vector.name
}

/// Each finding's first case is its example.
fn with_examples(findings: &Findings, report: &Report) -> Vec<Explanation> {
    let with_example = |found: Explanation| {
        let first = report.cases.iter().find(|it| Some(&it.case.name) == found.cases.first());
        Explanation { example: first.map(|it| it.message.clone()).unwrap_or_default(), ..found }
    };
    findings.explanations().into_iter().map(with_example).collect()
}

fn is_explained(found: &[Explanation], result: &CaseResult) -> bool {
    found.iter().any(|it| it.cases.contains(&result.case.name))
}

/// Fills in the report's explanations. Wrong logits are shrunk, and what is left is diagnosed where it is.
pub fn explain(
    session: &mut Session,
    start: &Factory,
    report: &mut Report,
    progress: &dyn Fn(Progress),
) {
    // A decoder that gave no answer, and logged why, has explained itself.
    let logged_an_error =
        |result: &CaseResult| result.answer.is_empty() && !result.stderr.is_empty();
    let is_failure = |it: &&CaseResult| {
        it.outcome == Outcome::Fail && report.counts_against(it) && !logged_an_error(it)
    };
    let mut failed: Vec<_> = report.cases.iter().filter(is_failure).collect();
    if report.is_of_running_server() {
        report.explanations = server::explanations(&failed);
        return;
    }
    let mut findings = Findings::new(Bench::new(Side { session, start }, None), progress);
    findings.shrinks_bits = false;
    let failures = failures::failures(&mut findings, report);
    // Whatever else is wrong, quantisation that is not allowed for would be taken for it.
    let session = &mut *findings.bench.tested.session;
    if failures.iter().any(|it| it.symptom == Symptom::Wrong) && !session.options.approximate {
        session.recognise_quantisation();
    }
    if !session.hello.forbidden_quantisation.is_none() {
        report.decoder = Some(session.hello.clone());
        return;
    }
    findings.admit_all(&failures);
    if findings.bench.tested.session.suite.is_of_own_model() {
        failures::hold_to_own_model(&mut findings, &failures);
    }
    let found = with_examples(&findings, report);
    // The rest of the diagnosis edits our graphs.
    if report.reference.is_some() {
        report.explanations = found;
        return;
    }
    failed.retain(|it| !is_explained(&found, it));
    let wrong_ops = findings.all.iter().map(|it| it.account.ops.clone()).collect();
    let (mut found, diagnoses) = diagnose_the_rest(
        findings.bench.tested.session,
        report,
        &failed,
        (found, wrong_ops),
        progress,
    );
    failures::shrink_last_bits(&mut findings, &failures, &mut found);
    (report.explanations, report.diagnoses) = (found, diagnoses);
}

/// The same for two builds. Without a `bench`, their differences are only grouped.
pub fn explain_builds(bench: Option<Bench>, report: &mut Report, progress: &dyn Fn(Progress)) {
    let mut found = bench.map_or(Vec::new(), |bench| {
        let mut findings = Findings::new(bench, progress);
        let failures = failures::failures(&mut findings, report);
        findings.admit_all(&failures);
        with_examples(&findings, report)
    });
    let failed = Vec::from_iter(report.cases.iter().filter(|it| it.outcome.went_wrong()));
    // A group says where the builds part, so it heads the first finding among its cases.
    let mut all = Vec::new();
    for mut group in against::explanations(&failed) {
        let is_numerics = group.ops == [format!("{:?}", crate::report::Aspect::Numerics)];
        let is_among = |it: &mut Explanation| {
            it.breakdown.is_none() == is_numerics && group.cases.contains(&it.cases[0])
        };
        let shrunk = Vec::from_iter(found.extract_if(.., is_among));
        for finding in &shrunk {
            let cause =
                finding.cause.clone().filter(|_| shrunk.len() > 1 || group.example.is_empty());
            let cause = cause.or(group.cause.clone());
            let (cases, fit) =
                (finding.cases.clone(), finding.cause.as_ref().map(|it| format!("In B, {it}.")));
            all.push(Explanation {
                cases,
                cause,
                fit,
                smallest: finding.smallest.clone(),
                ..group.clone()
            });
        }
        group.cases.retain(|case| {
            all.iter().chain(&found).all(|it| it.smallest.is_none() || !it.cases.contains(case))
        });
        all.extend(Some(group).filter(|it| !it.cases.is_empty()));
    }
    report.explanations = all.into_iter().chain(found).collect();
}

/// Failures in the last bits, in stages alone, in single ops and outside the pass. `found` has the findings
/// so far, and for each the ops that it is known to be in.
fn diagnose_the_rest(
    session: &mut Session,
    report: &Report,
    failed: &[&CaseResult],
    (found, wrong_ops): (Vec<Explanation>, Vec<Vec<String>>),
    progress: &dyn Fn(Progress),
) -> (Vec<Explanation>, IndexMap<String, Diagnosis>) {
    let by_vector = failed.chunk_by(|a, b| a.case.vector.name == b.case.vector.name);
    let mut by_vector: Vec<&[&CaseResult]> = by_vector.collect();
    // Where a plain decode fails too, it is the simpler example.
    by_vector.sort_by_key(|results| matches!(results[0].case.vector.input, Input::Requests(_)));

    let (of_requests, diagnoses, evidence) = Default::default();
    let is_rounded = |it: &CaseResult| {
        it.outcome == Outcome::Pass
            && it.case.check == Check::Logits
            && it.share_of_bound > Some(0.0)
    };
    let is_inexact = session.hello.precision != Precision::Fp32
        || session.hello.server.is_some()
        || report.cases.iter().any(is_rounded);
    let mut explainer = Explainer {
        session,
        is_inexact,
        found,
        wrong_ops,
        of_requests,
        diagnoses,
        evidence,
        large: 0,
    };
    let mut rest = Vec::new();
    for (done, &results) in by_vector.iter().enumerate() {
        if explainer.session.options.cancel.load(Relaxed) {
            break;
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
    explainer.pool_diagnoses();
    by_vector.iter().for_each(|results| explainer.add_findings(results));
    std::mem::take(&mut explainer.of_requests).into_iter().for_each(|found| explainer.add(found));
    explainer.outside_pass(&report.cases, &rest.concat());
    let failed_ops: Vec<_> = failed.iter().copied().filter(|it| it.op_output.is_some()).collect();
    explainer.ops(&report.cases, &failed_ops);
    explainer.order_of_sums();

    explainer.map_findings(&report.cases);
    let Explainer { mut found, diagnoses, .. } = explainer;
    found.sort_by_key(|explanation| {
        (
            explanation.smallest.is_none(),
            explanation.undiagnosed,
            std::cmp::Reverse(explanation.cases.len()),
        )
    });
    (found, diagnoses)
}

struct Explainer<'s, 'a> {
    session: &'s mut Session<'a>,
    /// Whether it rounds otherwise than we do, even where it passes.
    is_inexact: bool,
    found: Vec<Explanation>,
    /// For the first of those, which were shrunk, the ops that their stages show to be wrong.
    wrong_ops: Vec<Vec<String>>,
    /// These join `found` after the diagnoses have.
    of_requests: Vec<Explanation>,
    diagnoses: IndexMap<String, Diagnosis>,
    evidence: Evidence,
    large: usize,
}

impl Explainer<'_, '_> {
    fn add(&mut self, new: Explanation) {
        // Stages may show a finding in cases whose logits do not. Only its very bits make it another fault.
        let is_exact = new.cause.iter().any(|it| !it.mutants.is_empty()) && new.fit.is_none();
        let is_in = |ops: &Vec<String>| {
            new.verdict == Some(Verdict::Wrong)
                && !is_exact
                && new.ops.iter().all(|it| ops.contains(it))
        };
        // Two ops that are wrong for no known reason may be two bugs. Rounding is one matter.
        let is_alike = |old: &Explanation| {
            let is_one_matter = old.verdict != Some(Verdict::Wrong) || old.ops == new.ops;
            let is_same_unknown =
                old.verdict == new.verdict && is_one_matter && old.smallest.is_none();
            old.cause == new.cause
                && old.undiagnosed == new.undiagnosed
                && (old.cause.is_some() || is_same_unknown)
        };
        match self.found.iter().position(is_alike).or(self.wrong_ops.iter().position(is_in)) {
            Some(old) => self.found[old].absorb(new),
            None => self.found.push(new),
        }
    }

    fn least_verdict(&self) -> Verdict {
        if self.session.options.approximate { Verdict::Wrong } else { Verdict::RoundingOnly }
    }

    /// Weighs the diagnoses against each other, and fits causes to the faults that have none.
    fn pool_diagnoses(&mut self) {
        let findings = self.diagnoses.values_mut().flat_map(|diagnosis| &mut diagnosis.findings);
        weigh_causes(&mut findings.collect::<Vec<_>>());
        if self.diagnoses.values().any(Diagnosis::has_unexplained_fault) {
            std::mem::take(&mut self.evidence).fit(&mut self.diagnoses).unwrap_or_default();
        }
        self.diagnoses.values_mut().for_each(Diagnosis::merge);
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
