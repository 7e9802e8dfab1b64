//! From failed cases to their causes.

use std::collections::{BTreeMap, HashSet};
use std::sync::atomic::Ordering::Relaxed;

use indexmap::IndexMap;
use samebits_decoder::Spec;
use samebits_diagnose::mutants::{Mutant, Reach, mutated};
use samebits_diagnose::{
    Cause, Diagnosis, Finding, IN_ORDER, Verdict, explain_op, judge_op, weigh_causes,
};
use samebits_protocol::{Capability, Op, Precision};

use super::evidence::{Evidence, is_brief};
use super::observe::Script;
use super::session::{Session, Stop};
use super::stages::{LARGE_MODEL, Observed};
use super::{Factory, context, sums};
use crate::vectors::{Check, Input};
use crate::{CaseResult, Explanation, Options, Outcome, Progress, Report};

/// Only so many vectors of large models are diagnosed, as each takes seconds.
const LARGE_VECTORS: usize = 1;
/// Replaying every known fault takes long, above all with logits alone. After this many vectors whose
/// bits none reproduces, that is given up.
const FRUITLESS_SEARCHES: usize = 3;

/// The failed cases of one vector.
type Failures<'r> = Vec<&'r CaseResult>;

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
    // A decoder that gave no answer, and logged why, has explained itself.
    let logged_an_error =
        |result: &CaseResult| result.answer.is_empty() && !result.stderr.is_empty();
    let failed = |result: &&CaseResult| {
        result.outcome == Outcome::Fail && report.counts_against(result) && !logged_an_error(result)
    };
    let failed: Failures = report.cases.iter().filter(failed).collect();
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
    let is_inexact =
        session.hello.precision != Precision::Fp32 || report.cases.iter().any(is_rounded);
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
    let failed_ops: Failures = failed.iter().copied().filter(|it| it.op_output.is_some()).collect();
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

    /// A known cause that gives the very answer of a case: one already found, or one that depends on
    /// sizes or on state, and so shows in no single op.
    fn replayed(&self, result: &CaseResult, is_brief: bool) -> Option<Cause> {
        let options = Options { skip_diagnosis: true, ..Options::default() };
        let reproduces = |cause: &Cause| {
            let faults = cause.mutants.iter().filter_map(|name| Mutant::named(name).ok());
            let mut player =
                Session::new(self.session.suite, &options, mutated(&Vec::from_iter(faults)));
            player.run(&result.case).answer == result.answer
        };
        let is_probe = result.case.vector.input.is_probe(&self.session.suite.models);
        let is_stressed = |mutant: &&Mutant| {
            let own_clause = result.case.vector.clauses.iter().any(|id| id == mutant.clauses[0]);
            result.share_of_bound > Some(1.0) && mutant.reach == Reach::Stress && own_clause
        };
        let stressed = Mutant::all().iter().filter(|it| !is_probe && is_stressed(it));
        let mut causes: Vec<Cause> = stressed.map(|mutant| Cause::of(&[mutant])).collect();
        let findings = self.diagnoses.values().flat_map(|diagnosis| &diagnosis.findings);
        for cause in findings.flat_map(|finding| &finding.cause).filter(|_| is_probe && is_brief) {
            if !causes.contains(cause) {
                causes.push(cause.clone());
            }
        }
        causes.into_iter().filter(|_| self.may_be_exact()).find(reproduces)
    }

    /// Whether known faults may yet give its very bits.
    fn may_be_exact(&self) -> bool {
        let has_cause = |it: &Diagnosis| it.findings.iter().any(|finding| finding.cause.is_some());
        let failing = self.diagnoses.values().filter(|it| it.verdict() != Verdict::Exact);
        !self.is_inexact
            && (failing.count() < FRUITLESS_SEARCHES || self.diagnoses.values().any(has_cause))
    }

    fn requests(&mut self, results: &[&CaseResult], is_alone: bool) -> bool {
        let (result, suite) = (results[0], self.session.suite);
        let scripts = Script::all_of(suite, &result.case.vector).unwrap_or_default();
        let (Some(last), Some(share)) = (scripts.last(), result.share_of_bound) else {
            return false;
        };
        let verdict = if share <= 1.0 { Verdict::RoundingOnly } else { Verdict::Wrong };
        let cause = self.replayed(result, is_brief(last));
        let is_probe = result.case.vector.input.is_probe(&suite.models);
        let has_stages = is_alone || (scripts.len() == 1 && is_brief(last));
        let is_examined = cause.is_none()
            && (verdict == Verdict::Wrong || (has_stages && (is_alone || !is_probe)));
        let replays = has_stages && !is_probe;
        if !(is_examined && self.pass(results, last, (has_stages, replays))) {
            let undiagnosed = verdict == Verdict::RoundingOnly && cause.is_none() && !is_examined;
            let what =
                if undiagnosed { "probes, and long or repeated requests" } else { "forward pass" };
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
        let script = Script::stored(self.session.suite, vector);
        script.is_ok_and(|script| self.pass(results, &script, (true, true)))
    }

    /// The same, for one of its passes. It may be asked for its stages, and known faults may be
    /// replayed on it.
    fn pass(
        &mut self,
        results: &[&CaseResult],
        script: &Script,
        (has_stages, replays): (bool, bool),
    ) -> bool {
        let large = script.model.work() > LARGE_MODEL;
        self.large += usize::from(large);
        if large && self.large > LARGE_VECTORS {
            self.add(Explanation {
                undiagnosed: true,
                ..Explanation::new("large models", results, None, None)
            });
            return true;
        }
        let stages = if has_stages { self.session.declared_stages() } else { Vec::new() };
        let least = self.least_verdict();
        let unexplained = |diagnosis: &&Diagnosis| {
            let mut failing = diagnosis.findings.iter().filter(|it| it.verdict >= least);
            diagnosis.verdict() >= least && failing.all(|finding| finding.cause.is_none())
        };
        let hopeless = (stages.is_empty() || self.session.options.approximate)
            && self.diagnoses.values().filter(unexplained).count() >= FRUITLESS_SEARCHES;
        let replays = large || (replays && !hopeless && !self.is_inexact);
        let observed = Observed::ask(self.session, script, &stages, !replays);
        let is_judged = |it: &&&CaseResult| {
            let is_as_asked =
                it.case.check == Check::Logits && it.case.vector.input.models().count() == 1;
            is_as_asked && self.session.options.approximate && stages.is_empty() && !replays
        };
        let judged =
            results.iter().find(is_judged).and_then(|it| Some((it.share_of_bound?, &it.message)));
        let examine = |observed: Observed| match judged {
            Some(judged) => Ok((observed.examine_judged(self.session, script, judged)?, observed)),
            None => Ok((observed.examine()?, observed)),
        };
        let (diagnosis, observed) = match observed.and_then(examine) {
            Ok(both) => both,
            Err(Stop(_, why)) => {
                let mut unexplained = Explanation::new("forward pass", results, None, None);
                unexplained.example += &format!("; asked for its stages, it failed: {why:.200}");
                self.add(unexplained);
                return true;
            }
        };
        // Errors that each op's bound allows may add up to wrong logits.
        let was_wrong = results.iter().any(|result| result.share_of_bound > Some(1.0));
        if was_wrong
            && diagnosis.verdict() == Verdict::RoundingOnly
            && !stages.is_empty()
            && !large
            && self.session.options.approximate
        {
            return self.pass(results, script, (false, false));
        }
        let explained = diagnosis.verdict() >= least;
        self.diagnoses.insert(vector_name(results).clone(), diagnosis);
        self.evidence.0.insert(vector_name(results).clone(), observed);
        explained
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

    /// Of the vectors that no cause accounts for, explains those whose fault lies in their context,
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
            let was_wrong = results.iter().any(|result| result.share_of_bound > Some(1.0));
            (was_wrong || diagnosis.verdict() == Verdict::Wrong)
                && (has_state || !wrong.any(Finding::is_accounted_for))
        };
        let open = by_vector.iter().copied().filter(is_open).collect();
        let mut explained = HashSet::new();
        for (results, cause) in context::causes(self.session, decoder, open) {
            self.add(Explanation::new("forward pass", results, Some(Verdict::Wrong), Some(cause)));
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
            self.add(Explanation { example, alternatives, fit: finding.fit, ..plain });
        }
    }

    /// Where sums are only rounded otherwise, and no known fault has their bits, asks for their order.
    fn order_of_sums(&mut self) {
        let is_open = |it: &Explanation| {
            it.cause.is_none() && it.verdict == Some(Verdict::RoundingOnly) && !it.undiagnosed
        };
        let Some(index) = self.found.iter().position(is_open) else { return };
        let mut orders = Vec::new();
        for op in &self.found[index].ops {
            match sums::order_in_op(self.session, op) {
                Some(order) => orders.push((format!("`{op}`"), order)),
                None if op == "matvec" || op == "forward pass" => {
                    let order = sums::order_in_head(self.session);
                    orders.extend(order.map(|order| ("the last matvec".into(), order)));
                }
                None => {}
            }
        }
        orders.retain(|(_, order)| order != IN_ORDER);
        orders.dedup();
        self.found[index].sums =
            orders.into_iter().map(|(op, order)| format!("The terms of {op}: {order}.")).collect();
    }

    /// Faults outside the pass are found by playing each mutant on the failed cases.
    fn outside_pass(&mut self, all: &[CaseResult], results: &[&CaseResult]) {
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
            let has_right_logits = |other: &CaseResult| {
                other.case.vector.name == case.vector.name
                    && other.case.check == Check::Logits
                    && other.outcome == Outcome::Pass
            };
            let strays = case.check == Check::Generate
                && result.share_of_bound > Some(1.0)
                && all.iter().any(has_right_logits);
            let strays = strays.then(|| {
                Cause::new("its logits are right, but its tokens are not the greedy ones", &["3.4"])
            });
            let cause = fit.map(|mutant| Cause::of(&[mutant])).or(strays);
            let what = match &case.vector.input {
                Input::Invariance(vary, _) => format!("{vary} invariance"),
                Input::Op(op) => op.name().into(),
                _ => case.check.to_string(),
            };
            let in_batch = context::in_a_batch(self.session, result);
            let (verdict, cause) =
                in_batch.map_or((None, cause), |(verdict, cause)| (Some(verdict), cause));
            self.add(Explanation::new(&what, &[result], verdict, cause));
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
