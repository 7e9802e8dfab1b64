//! Failures, grouped by their cause.

use std::collections::HashSet;

use samebits_diagnose::{Cause, Verdict, WHOLE_PASS};
use samebits_dump::Drift;
use serde::Serialize;

use crate::vectors::{Check, Input};
use crate::{Case, CaseResult, Outcome};

/// In a headline.
const NAMED_OPS: usize = 4;
/// Of each kind.
const NOTES: usize = 3;

/// Failures that share a cause.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The ops, or the kinds of request, in which it shows.
    pub ops: Vec<String>,
    /// Whether the decoder shows too little to blame an op, in some of its cases.
    #[serde(skip)]
    pub(crate) is_of_whole_pass: bool,
    /// The worst verdict, for a difference in numbers.
    #[doc(hidden)]
    pub verdict: Option<Verdict>,
    /// `None` if it is unknown.
    #[doc(hidden)]
    pub cause: Option<Cause>,
    /// Other causes that are as simple, and fit as well.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub alternatives: Vec<Cause>,
    /// What a fitted cause does to the error in the first case.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fit: Option<String>,
    /// For a difference in rounding: the order of each sum that could be read, and is not the spec's.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sums: Vec<String>,
    /// For an unknown cause on a user's own model: the faults that the decoder shows on the probes.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub on_probes: Vec<Cause>,
    /// Whether these cases were passed over, to save time. Run one alone to have it diagnosed.
    pub undiagnosed: bool,
    /// The cases. One with several causes is listed under each.
    pub cases: Vec<String>,
    /// What differs in the first.
    pub example: String,
}

impl Explanation {
    pub(crate) fn new(
        op: &str,
        results: &[&CaseResult],
        verdict: Option<Verdict>,
        cause: Option<Cause>,
    ) -> Self {
        let cases = results.iter().map(|result| result.case.name.clone()).collect();
        let example = results.first().map(|result| result.message.clone()).unwrap_or_default();
        let (ops, (alternatives, fit, sums, on_probes)) = (vec![op.into()], Default::default());
        Explanation {
            ops,
            verdict,
            cause,
            alternatives,
            fit,
            sums,
            on_probes,
            is_of_whole_pass: false,
            undiagnosed: false,
            cases,
            example,
        }
    }

    pub(crate) fn of_whole_pass(
        results: &[&CaseResult],
        verdict: Option<Verdict>,
        cause: Option<Cause>,
    ) -> Self {
        Explanation {
            is_of_whole_pass: true,
            ..Explanation::new(WHOLE_PASS, results, verdict, cause)
        }
    }

    pub(crate) fn absorb(&mut self, other: Explanation) {
        for (mine, theirs) in [(&mut self.ops, other.ops), (&mut self.cases, other.cases)] {
            let new: Vec<String> = theirs.into_iter().filter(|item| !mine.contains(item)).collect();
            mine.extend(new);
        }
        self.is_of_whole_pass |= other.is_of_whole_pass;
        self.verdict = self.verdict.max(other.verdict);
    }

    /// The cases of a run whose reasons best hint at an unknown cause: one for each kind of probe
    /// that it fails, and of `stress` case. The latter say nothing if it fails most decodes, since it
    /// would then fail them whatever it is.
    pub fn hints<'a>(&self, results: &'a [CaseResult]) -> Vec<&'a Case> {
        let (failed, others): (Vec<_>, Vec<_>) =
            results.iter().partition(|result| self.cases.contains(&result.case.name));
        let is_stress =
            |result: &&CaseResult| matches!(result.case.vector.input, Input::Requests(_));
        let is_decode = |it: &&CaseResult| it.case.check == Check::Logits && !is_stress(it);
        let spared = others.into_iter().filter(is_decode).filter(|it| it.outcome == Outcome::Pass);
        let is_unknown = self.cause.is_none() && self.verdict == Some(Verdict::Wrong);
        let is_narrow = failed.iter().copied().filter(is_decode).count() <= spared.count();
        let is_telling = |it: &&CaseResult| {
            is_stress(it) && (is_narrow || it.case.levels.contains(&crate::Level::Probes))
        };
        // Cases of one kind differ in the last part of their names.
        let mut kinds = HashSet::new();
        let cases = failed.into_iter().filter(|it| is_unknown && is_telling(it)).map(|it| &it.case);
        cases.filter(|case| kinds.insert(case.name.rsplit_once('/').map(|it| it.0))).collect()
    }

    /// The case that [`example`](Self::example) is from.
    #[doc(hidden)]
    pub fn first_case<'a>(&self, results: &'a [CaseResult]) -> Option<&'a Case> {
        results
            .iter()
            .map(|result| &result.case)
            .find(|case| Some(&case.name) == self.cases.first())
    }

    /// What else speaks for the cause, or hints at it.
    #[doc(hidden)]
    pub fn notes(&self, results: &[CaseResult]) -> Vec<String> {
        let others = self.alternatives.iter().map(|other| format!("Or, just as well: {other}"));
        let hints = self.hints(results).into_iter().filter(|case| case.name != self.cases[0]);
        let hints = hints.map(|case| format!("{} fails too. {}", case.name, case.why));
        let first = results.iter().find(|result| result.case.name == self.cases[0]);
        let logits = first.and_then(|result| result.logits.as_ref()).into_iter();
        let evidence =
            self.fit.iter().chain(&self.sums).cloned().chain(logits.flat_map(Drift::lines));
        let has_exact_logits = |of: &CaseResult| {
            let is_exact =
                |it: &CaseResult| it.outcome == Outcome::Pass && it.share_of_bound.is_none();
            let mut same_pass =
                results.iter().filter(|it| it.case.vector.name == of.case.vector.name);
            of.case.check == Check::Stages
                && same_pass.any(|it| it.case.check == Check::Logits && is_exact(it))
        };
        let recording =
            "Its logits have the right bits, so look first at what it records, and when.";
        let evidence =
            evidence.chain(first.filter(|it| has_exact_logits(it)).map(|_| recording.into()));
        evidence.chain(others.take(NOTES)).chain(hints.take(NOTES)).collect()
    }

    /// One line, such as `matvec, dot: 8 partial sums (§5.1)`.
    pub fn headline(&self) -> String {
        let ops = match self.ops.split_at_checked(NAMED_OPS) {
            Some((named, others @ [_, _, ..])) => {
                format!("{} and {} more", named.join(", "), others.len())
            }
            _ => self.ops.join(", "),
        };
        match (&self.cause, self.verdict) {
            _ if self.undiagnosed => format!("{ops}: not diagnosed, to save time"),
            (Some(cause), _) => format!("{ops}: {cause}"),
            _ if !self.on_probes.is_empty() => {
                let causes = Vec::from_iter(self.on_probes.iter().map(Cause::to_string));
                format!("{ops}: likely cause, seen on our probe models: {}", causes.join("; "))
            }
            (None, Some(verdict)) => format!("{ops}: {verdict}, cause unknown"),
            (None, None) => format!("{ops}: cause unknown"),
        }
    }
}
