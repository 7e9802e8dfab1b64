//! From failed cases to their causes.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;

use indexmap::IndexMap;
use samebits_decoder::Spec;
use samebits_diagnose::mutants::{Mutant, Reach, mutated};
use samebits_diagnose::{Cause, Diagnosis, Verdict, explain_op, judge_op, weigh_causes};
use samebits_protocol::{Capability, Op};

use super::observe::Script;
use super::session::{Session, Stop};
use super::stages::{LARGE_MODEL, diagnose_script};
use crate::vectors::{Check, Input};
use crate::{CaseResult, Explanation, Options, Outcome, Progress, Report};

/// Only so many vectors of large models are diagnosed, as each takes seconds.
const LARGE_VECTORS: usize = 1;
/// The stages of attention grow with the square of this, so a longer sequence is diagnosed only if
/// nothing else has failed.
const LONG_SEQUENCE: usize = 512;
/// With logits alone, each fault tried costs a whole pass. After this many vectors that no known
/// fault explains, the rest get only a verdict.
const FRUITLESS_SEARCHES: usize = 3;

/// Fills in the report's explanations, those with the most cases first.
pub fn explain(session: &mut Session, report: &mut Report, progress: &dyn Fn(Progress)) {
    // A decoder that gave no answer, and logged why, has explained itself.
    let logged_an_error =
        |result: &CaseResult| result.answer.is_empty() && !result.stderr.is_empty();
    let failed = |result: &&CaseResult| {
        result.outcome == Outcome::Fail && report.counts_against(result) && !logged_an_error(result)
    };
    let mut by_vector: Vec<Vec<&CaseResult>> = Vec::new();
    for result in report.cases.iter().filter(failed) {
        match by_vector.last_mut() {
            Some(results) if results[0].case.vector.name == result.case.vector.name => {
                results.push(result)
            }
            _ => by_vector.push(vec![result]),
        }
    }

    // Where a plain decode fails too, it is the simpler example.
    by_vector.sort_by_key(|results| matches!(results[0].case.vector.input, Input::Requests(_)));

    let mut explainer = Explainer {
        session,
        found: Vec::new(),
        of_requests: Vec::new(),
        diagnoses: IndexMap::new(),
        large: 0,
    };
    let mut rest = Vec::new();
    for (done, results) in by_vector.iter().enumerate() {
        if explainer.session.options.cancel.load(Relaxed) {
            return;
        }
        progress(Progress::new(
            done,
            by_vector.len(),
            &format!("diagnosing {}", results[0].case.vector.name),
        ));
        let is_explained = match results[0].case.vector.input {
            Input::Op(_) => results[0].op_output.is_some(),
            Input::Requests(_) => explainer.requests(results, by_vector.len() == 1),
            _ => explainer.decode(results),
        };
        if !is_explained {
            rest.extend(results);
        }
    }
    explainer.pool_diagnoses(&by_vector);
    std::mem::take(&mut explainer.of_requests).into_iter().for_each(|found| explainer.add(found));
    explainer.outside_pass(&rest);
    let failed_ops: Vec<&CaseResult> =
        by_vector.concat().into_iter().filter(|result| result.op_output.is_some()).collect();
    explainer.ops(&report.cases, &failed_ops);

    let Explainer { mut found, diagnoses, .. } = explainer;
    found.sort_by_key(|explanation| {
        (explanation.undiagnosed, std::cmp::Reverse(explanation.cases.len()))
    });
    (report.explanations, report.diagnoses) = (found, diagnoses);
}

struct Explainer<'s, 'a> {
    session: &'s mut Session<'a>,
    found: Vec<Explanation>,
    /// These join `found` after the diagnoses have.
    of_requests: Vec<Explanation>,
    diagnoses: IndexMap<String, Diagnosis>,
    large: usize,
}

impl Explainer<'_, '_> {
    fn add(&mut self, new: Explanation) {
        let alike = |old: &&mut Explanation| {
            old.cause == new.cause
                && old.undiagnosed == new.undiagnosed
                && (old.cause.is_some() || old.verdict == new.verdict)
        };
        match self.found.iter_mut().find(alike) {
            Some(old) => old.absorb(new),
            None => self.found.push(new),
        }
    }

    /// Faults that depend on sizes and on state show in no single op, so they are tried first.
    fn requests(&mut self, results: &[&CaseResult], is_alone: bool) -> bool {
        let (result, suite) = (results[0], self.session.suite);
        let Ok(scripts) = Script::all_of(suite, &result.case.vector) else { return false };
        let verdict = match result.share_of_bound {
            Some(..=1.0) => Verdict::RoundingOnly,
            Some(_) => Verdict::Wrong,
            None => return false,
        };
        let options = Options { skip_diagnosis: true, ..Options::default() };
        let reproduces = |mutant: &&Mutant| {
            Session::new(suite, &options, mutated(&[mutant])).run(&result.case).answer
                == result.answer
        };
        let is_stressed = |mutant: &&Mutant| {
            let own_clause = result.case.vector.clauses.iter().any(|id| id == mutant.clauses[0]);
            verdict == Verdict::Wrong && mutant.reach == Reach::Stress && own_clause
        };
        let cause = Mutant::all().iter().filter(is_stressed).find(reproduces);
        let cause = cause.map(|mutant| Cause::of(&[mutant]));
        let is_short = matches!(&scripts[..], [only] if only.positions() <= LONG_SEQUENCE);
        let last = scripts.last().filter(|_| cause.is_none() && (is_short || is_alone));
        if !last.is_some_and(|script| self.pass(results, script)) {
            let undiagnosed = verdict == Verdict::RoundingOnly && last.is_none();
            let what = if undiagnosed { "long or repeated requests" } else { "forward pass" };
            self.of_requests.push(Explanation {
                undiagnosed,
                ..Explanation::new(what, results, Some(verdict), cause)
            });
        }
        true
    }

    /// Returns whether the failures of this vector lie in the forward pass, or were not looked
    /// into.
    fn decode(&mut self, results: &[&CaseResult]) -> bool {
        let vector = &results[0].case.vector;
        if !matches!(vector.input, Input::Decode(_))
            || !self.session.hello.capabilities.contains(&Capability::Forward)
        {
            return false;
        }
        Script::stored(self.session.suite, vector).is_ok_and(|script| self.pass(results, &script))
    }

    /// The same, for one of its passes.
    fn pass(&mut self, results: &[&CaseResult], script: &Script) -> bool {
        let large = script.model.work() > LARGE_MODEL;
        self.large += usize::from(large);
        if large && self.large > LARGE_VECTORS {
            self.add(Explanation {
                undiagnosed: true,
                ..Explanation::new("large models", results, None, None)
            });
            return true;
        }
        let unexplained = |diagnosis: &&Diagnosis| {
            diagnosis.verdict() != Verdict::Exact
                && diagnosis.findings.iter().all(|finding| finding.cause.is_none())
        };
        let hopeless = self.session.declared_stages().is_empty()
            && self.diagnoses.values().filter(unexplained).count() >= FRUITLESS_SEARCHES;
        let diagnosis = match diagnose_script(self.session, script, hopeless && !large) {
            Ok(diagnosis) => diagnosis,
            Err(Stop(_, why)) => {
                let mut unexplained = Explanation::new("forward pass", results, None, None);
                unexplained.example += &format!("; asked for its stages, it failed: {why:.200}");
                self.add(unexplained);
                return true;
            }
        };
        let explained = diagnosis.verdict() >= self.least_verdict();
        self.diagnoses.insert(results[0].case.vector.name.clone(), diagnosis);
        explained
    }

    fn least_verdict(&self) -> Verdict {
        if self.session.options.approximate { Verdict::Wrong } else { Verdict::RoundingOnly }
    }

    /// Turns the diagnoses into explanations, once each has been weighed against the others.
    fn pool_diagnoses(&mut self, by_vector: &[Vec<&CaseResult>]) {
        let (mut diagnoses, least) = (std::mem::take(&mut self.diagnoses), self.least_verdict());
        weigh_causes(
            &mut diagnoses
                .iter_mut()
                .flat_map(|(_, diagnosis)| &mut diagnosis.findings)
                .collect::<Vec<_>>(),
        );
        for (name, diagnosis) in &diagnoses {
            let results = by_vector
                .iter()
                .find(|results| results[0].case.vector.name == *name)
                .map_or(&[][..], Vec::as_slice);
            for finding in diagnosis.findings.iter().filter(|finding| finding.verdict >= least) {
                let mut explanation = Explanation::new(
                    &finding.op,
                    results,
                    Some(finding.verdict),
                    finding.cause.clone(),
                );
                explanation.example = finding.example().unwrap_or(explanation.example);
                self.add(explanation);
            }
        }
        self.diagnoses = diagnoses;
    }

    /// Faults outside the pass are found by playing each mutant on the failed cases.
    fn outside_pass(&mut self, results: &[&CaseResult]) {
        let (suite, options) = (self.session.suite, self.session.options);
        let outside = Mutant::all().iter().filter(|mutant| mutant.reach == Reach::OutsidePass);
        let mut players: Vec<_> = outside
            .map(|mutant| (mutant, Session::new(suite, options, mutated(&[mutant]))))
            .collect();
        for &result in results {
            let case = &result.case;
            let is_quick = case.offline && case.check != Check::Invariance;
            // Giving no answer, or accepting bad input, looks the same whatever the reason.
            let is_telling = !result.answer.is_empty() && case.check != Check::Refusal;
            let mut fits = players.iter_mut().filter(|(mutant, _)| {
                let is_cited = mutant.clauses.iter().any(|id| case.clauses.iter().any(|c| c == id));
                is_quick && is_telling && is_cited
            });
            let fit = fits.find_map(|(mutant, player)| {
                let played = player.run(case);
                (played.outcome == Outcome::Fail && played.answer == result.answer)
                    .then_some(*mutant)
            });
            let cause = fit.map(|mutant| Cause::of(&[mutant]));
            let what = match &case.vector.input {
                Input::Invariance(vary, _) => format!("{vary} invariance"),
                _ => case.check.to_string(),
            };
            self.add(Explanation::new(&what, &[result], None, cause));
        }
    }

    fn ops(&mut self, all: &[CaseResult], failed: &[&CaseResult]) {
        fn answer(result: &CaseResult) -> Option<(&Op, &[f32])> {
            let Input::Op(op) = &result.case.vector.input else { return None };
            Some((op, result.op_output.as_deref()?))
        }
        let mut by_op = BTreeMap::<_, Vec<_>>::new();
        for &result in failed {
            if let Some((op, theirs)) = answer(result) {
                let ours = op.compute(&Spec).unwrap_or_default();
                let order = Op::NAMES.iter().position(|name| *name == op.name());
                by_op.entry((order, op.name())).or_default().push((
                    result,
                    judge_op(op, &ours, theirs, self.session.hello.precision).verdict(),
                ));
            }
        }
        for ((_, name), failures) in by_op {
            // An honest decoder may differ from the spec on the optional cases, so they prove
            // nothing.
            let telling =
                all.iter().filter(|result| !result.case.optional || self.session.options.strict);
            let answers: Vec<_> =
                telling.filter_map(answer).filter(|(op, _)| op.name() == name).collect();
            let known: Vec<&str> = self
                .found
                .iter()
                .flat_map(|found| &found.cause)
                .flat_map(|cause| cause.mutants.clone())
                .collect();
            let cause = explain_op(&answers, &known).into_iter().next();
            for (result, verdict) in failures {
                self.add(Explanation::new(name, &[result], Some(verdict), cause.clone()));
            }
        }
    }
}
