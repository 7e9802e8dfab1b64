//! Getting the failed passes of one vector diagnosed.

use std::collections::BTreeSet;

use samebits_diagnose::mutants::{Mutant, Reach, mutated};
use samebits_diagnose::{Cause, Diagnosis, Judgement, Verdict};
use samebits_protocol::Capability;

use super::{Explainer, vector_name};
use crate::run::observe::Script;
use crate::run::session::{LARGE_MODEL, Session, Stop};
use crate::run::stages::Observed;
use crate::vectors::{Check, Input};
use crate::{CaseResult, Explanation, Options};

/// Only so many vectors of large models are diagnosed, as each takes seconds.
const LARGE_VECTORS: usize = 1;
/// Replaying every known fault takes long, above all with logits alone. After this many vectors whose
/// bits none reproduces, that is given up.
const FRUITLESS_SEARCHES: usize = 3;
/// After this many whose bits some do reproduce, those faults are tried first.
const FULL_SEARCHES: usize = 5;

impl Explainer<'_, '_> {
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
            result.is_beyond_rounding() && mutant.reach == Reach::Stress && own_clause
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

    /// Diagnoses the stages of each finding's first case, for the maps of where the difference arises.
    pub(super) fn map_findings(&mut self, results: &[CaseResult]) {
        let (stages, suite) = (self.session.declared_stages(), self.session.suite);
        let shrunk = self.found.iter_mut().filter(|it| it.verdict == Some(Verdict::Wrong));
        for found in shrunk.filter(|_| !stages.is_empty() || !self.is_inexact) {
            let budget = self.session.options.requests_for_a_finding();
            let Some(vector) = found.first_case(results).map(|it| &it.vector) else { continue };
            let Some(smallest) = found.smallest.as_mut().filter(|it| it.requests < budget) else {
                continue;
            };
            let Ok([script]) =
                <[Script; 1]>::try_from(Script::all_of(suite, vector).unwrap_or_default())
            else {
                continue;
            };
            if script.is_brief() && !self.diagnoses.contains_key(&vector.name) {
                smallest.requests += 1;
                let diagnosis = Observed::ask(self.session, &script, &stages, self.is_inexact)
                    .and_then(|it| it.diagnose());
                self.diagnoses.extend(diagnosis.ok().map(|it| (vector.name.clone(), it)));
            }
        }
    }

    /// The known faults that have reproduced any stage, once enough vectors have had the full search.
    fn suspects(&self) -> Vec<&'static str> {
        let is_explained =
            |it: &&Diagnosis| it.findings.iter().any(|finding| finding.cause.is_some());
        if self.diagnoses.values().filter(is_explained).count() < FULL_SEARCHES {
            return Vec::new();
        }
        let findings = self.diagnoses.values().flat_map(|diagnosis| &diagnosis.findings);
        let causes = findings.flat_map(|it| it.cause.iter().chain(&it.alternatives));
        Vec::from_iter(BTreeSet::from_iter(causes.flat_map(|it| it.mutants.iter().copied())))
    }

    /// Whether known faults may yet give its very bits.
    fn may_be_exact(&self) -> bool {
        let has_cause = |it: &Diagnosis| it.findings.iter().any(|finding| finding.cause.is_some());
        let failing = self.diagnoses.values().filter(|it| it.verdict() != Verdict::Exact);
        !self.is_inexact
            && (failing.count() < FRUITLESS_SEARCHES || self.diagnoses.values().any(has_cause))
    }

    pub(super) fn requests(&mut self, results: &[&CaseResult], is_alone: bool) -> bool {
        let (result, suite) = (results[0], self.session.suite);
        let scripts = Script::all_of(suite, &result.case.vector).unwrap_or_default();
        let (Some(last), Some(share)) = (scripts.last(), result.share_of_bound) else {
            return false;
        };
        let verdict = if share <= 1.0 { Verdict::RoundingOnly } else { Verdict::Wrong };
        let cause = self.replayed(result, last.is_brief());
        let is_probe = result.case.vector.input.is_probe(&suite.models);
        let has_stages = is_alone || (scripts.len() == 1 && last.is_brief());
        let is_examined = cause.is_none()
            && (verdict == Verdict::Wrong || (has_stages && (is_alone || !is_probe)));
        let replays = has_stages && !is_probe;
        if !(is_examined && self.pass(results, last, (has_stages, replays))) {
            let undiagnosed = verdict == Verdict::RoundingOnly && cause.is_none() && !is_examined;
            let (what, verdict) = ("probes, and long or repeated requests", Some(verdict));
            self.of_requests.push(match undiagnosed {
                true => {
                    Explanation { undiagnosed, ..Explanation::new(what, results, verdict, cause) }
                }
                false => Explanation::of_whole_pass(results, verdict, cause),
            });
        }
        true
    }

    /// Returns whether the failures of this vector lie in the forward pass, or were not looked
    /// into.
    pub(super) fn decode(&mut self, results: &[&CaseResult]) -> bool {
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
        let mut observed = Observed::ask(self.session, script, &stages, !replays);
        observed.iter_mut().for_each(|it| it.options.suspects = self.suspects());
        let is_judged = |it: &&&CaseResult| {
            let is_as_asked =
                it.case.check == Check::Logits && it.case.vector.input.models().count() == 1;
            is_as_asked
                && self.session.options.approximate
                && stages.is_empty()
                && (!replays || self.session.hello.server.is_some())
        };
        let judged =
            results.iter().find(is_judged).and_then(|it| Some((it.share_of_bound?, &it.message)));
        let examine = |observed: Observed| match judged {
            Some((share, worst)) => {
                let judged = Judgement { share, worst: String::clone(worst), ..Default::default() };
                Ok((observed.examine_judged(self.session, script, judged)?, observed))
            }
            None => Ok((observed.examine(self.session, script)?, observed)),
        };
        let (diagnosis, observed) = match observed.and_then(examine) {
            Ok(both) => both,
            Err(Stop { why, .. }) => {
                let mut unexplained = Explanation::of_whole_pass(results, None, None);
                unexplained.example += &format!("; asked for its stages, it failed: {why:.200}");
                self.add(unexplained);
                return true;
            }
        };
        // Errors that each op's bound allows may add up to wrong logits.
        let was_wrong = results.iter().any(|result| result.is_beyond_rounding());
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
}
