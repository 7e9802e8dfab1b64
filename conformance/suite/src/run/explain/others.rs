//! Causes that no pass shows: in single ops, in the order of sums, and around the pass.

use std::collections::BTreeMap;

use samebits_decoder::Spec;
use samebits_decoder::ops::Operation;
use samebits_decoder::ops::reduce::Matvec;
use samebits_diagnose::mutants::{Mutant, Reach, mutated};
use samebits_diagnose::{Cause, SumOrder, Verdict, explain_op, judge_op};
use samebits_protocol::Op;

use super::Explainer;
use crate::run::session::Session;
use crate::run::sums;
use crate::vectors::{Check, Input};
use crate::{CaseResult, Explanation, Outcome};

impl Explainer<'_, '_> {
    /// Where sums are only rounded otherwise, and no known fault has their bits, asks for their order.
    pub(super) fn order_of_sums(&mut self) {
        let is_open = |it: &Explanation| {
            it.cause.is_none() && it.verdict == Some(Verdict::RoundingOnly) && !it.undiagnosed
        };
        let Some(index) = self.found.iter().position(is_open) else { return };
        let (found, mut orders) = (&self.found[index], Vec::new());
        let mut asks_head = found.is_of_whole_pass;
        for op in &found.ops {
            let order = sums::order_in_op(self.session, op);
            asks_head |= order.is_none() && op == Matvec::NAME;
            orders.extend(order.map(|order| (format!("`{op}`"), order)));
        }
        let in_head = asks_head.then(|| sums::order_in_head(self.session).ok()?).flatten();
        orders.extend(in_head.map(|order| ("the last matvec".into(), order)));
        orders.retain(|(_, order)| *order != SumOrder::InOrder);
        self.found[index].sums =
            orders.into_iter().map(|(op, order)| format!("The terms of {op}: {order}.")).collect();
    }

    /// Faults outside the pass are found by playing each mutant on the failed cases.
    pub(super) fn outside_pass(&mut self, all: &[CaseResult], results: &[&CaseResult]) {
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
            // Two logits that are each within their bound may be two bounds apart.
            let strays = case.check == Check::Generate
                && result.share_of_bound > Some(2.0)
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
            self.add(Explanation::new(&what, &[result], None, cause));
        }
    }

    pub(super) fn ops(&mut self, all: &[CaseResult], failed: &[&CaseResult]) {
        fn answer(result: &CaseResult) -> Option<(&Op, &[f32])> {
            let Input::Op(op) = &result.case.vector.input else { return None };
            Some((op, result.op_output.as_deref()?))
        }
        let mut by_op = BTreeMap::<_, Vec<_>>::new();
        for &result in failed {
            if let Some((op, theirs)) = answer(result) {
                let ours = op.compute(&Spec).unwrap_or_default();
                let order = Op::names().position(|name| name == op.name());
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
