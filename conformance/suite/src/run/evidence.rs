//! The passes from which the causes in an inexact decoder are fitted.

use std::collections::HashSet;

use indexmap::IndexMap;
use samebits_diagnose::{Cause, Diagnosis, FittedCauses, FoundCause, Verdict};

use super::observe::Script;
use super::session::{Session, Stop};
use super::stages::Observed;
use crate::vectors::Check;
use crate::{Case, CaseResult, Outcome};

/// The stages of attention grow with the square of the length, and every stage has its noise
/// measured. So a longer or larger pass shows only its logits, unless nothing else has failed.
const LONG_SEQUENCE: usize = 512;
const LARGE_PASS: usize = 20_000_000;

/// Whether a pass is small enough to ask for its stages in passing.
pub fn is_brief(script: &Script) -> bool {
    script.positions() <= LONG_SEQUENCE && script.work() <= LARGE_PASS
}

/// Passes by the names of their vectors.
#[derive(Default)]
pub struct Evidence(pub IndexMap<String, Observed>);

impl Evidence {
    /// Adds the probes, whether or not they were chosen, and the small cases that passed. A cause
    /// must agree with those too.
    fn widen(&mut self, session: &mut Session, results: &[CaseResult]) {
        let (suite, hello) = (session.suite, session.hello.clone());
        let is_probe = |case: &Case| case.vector.input.is_probe(&suite.models);
        let is_plain = |case: &&Case| {
            case.check == Check::Logits
                && !case.needs_exact_bits()
                && case.vector.input.models().all(|model| suite.models.is_tiny(model))
                && case.needs.iter().all(|need| hello.capabilities.contains(need))
        };
        let passed = results.iter().filter(|result| result.outcome == Outcome::Pass);
        let probes = suite.probes().into_iter();
        let cases: Vec<Case> = probes.chain(passed.map(|result| result.case.clone())).collect();
        for vector in cases.iter().filter(is_plain).map(|case| &case.vector) {
            let scripts = Script::all_of(suite, vector).unwrap_or_default();
            let ([script], false) = (&scripts[..], self.0.contains_key(&vector.name)) else {
                continue;
            };
            let stages = if is_brief(script) { session.declared_stages() } else { Vec::new() };
            match Observed::ask(session, script, &stages, true) {
                Ok(observed) => _ = self.0.insert(vector.name.clone(), observed),
                // Each further request might take as long to fail.
                Err(Stop { outcome: Outcome::TimedOut | Outcome::Crashed, .. }) => break,
                Err(_) => {}
            }
        }
        let order =
            |name: &String| cases.iter().position(|it| is_probe(it) && it.vector.name == *name);
        self.0.sort_by_cached_key(|name, _| order(name).unwrap_or(usize::MAX));
    }

    /// Gives causes to the faults that have none. Returns the vectors that show them best.
    pub fn fit(
        mut self,
        session: &mut Session,
        results: &[CaseResult],
        diagnoses: &mut IndexMap<String, Diagnosis>,
    ) -> Result<HashSet<String>, samebits_diagnose::Error> {
        self.widen(session, results);
        let passes = self.0.values().map(Observed::pass).collect::<Result<Vec<_>, _>>()?;
        let fitted = FittedCauses::find(&passes)?;
        let passes = || self.0.keys().enumerate();

        // Where a known fault has the very bits, the fitted cause is that one under another name.
        let mut known: Vec<(Cause, Cause)> = Vec::new();
        for (pass, diagnosis) in passes().filter_map(|(at, name)| Some((at, diagnoses.get(name)?)))
        {
            let wrong = diagnosis.findings.iter().filter(|it| it.verdict == Verdict::Wrong);
            for (exact, stage) in wrong.filter_map(|it| Some((it.cause.as_ref()?, it.stage()?))) {
                if let [account] = &fitted.found_at(pass, stage)[..] {
                    known.push((account.cause.clone(), exact.clone()));
                }
            }
        }
        let renamed = |mut account: FoundCause| {
            if let Some((_, exact)) = known.iter().find(|(fitted, _)| *fitted == account.cause) {
                (account.cause, account.alternatives) = (exact.clone(), Vec::new());
            }
            account
        };

        for (pass, name) in passes() {
            let found_at = |stage| fitted.found_at(pass, stage).into_iter().map(renamed).collect();
            diagnoses.get_mut(name).into_iter().for_each(|diagnosis| diagnosis.adopt(found_at));
        }
        let best = passes().filter(|(pass, _)| fitted.rests_on(*pass));
        Ok(best.map(|(_, name)| name.clone()).collect())
    }
}
