//! Failures, grouped by their cause.

use samebits_diagnose::{Cause, Verdict, WHOLE_PASS};
use serde::Serialize;

use super::Smallest;
use crate::vectors::Check;
use crate::{Case, CaseResult, Outcome};

/// In a headline.
const NAMED_OPS: usize = 4;
/// Alternatives that are shown.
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
    /// The simplest case that still shows it, if logits can.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub smallest: Option<Smallest>,
    /// If the decoder gives no logits at all, what it does.
    #[serde(skip)]
    pub(crate) breakdown: Option<Outcome>,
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
        let (ops, (alternatives, fit, sums)) = (vec![op.into()], Default::default());
        Explanation {
            ops,
            verdict,
            cause,
            alternatives,
            fit,
            sums,
            smallest: None,
            breakdown: None,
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
        // The ops of a smallest case are the ones to read.
        let ops = if self.smallest.is_some() { Vec::new() } else { other.ops };
        for (mine, theirs) in [(&mut self.ops, ops), (&mut self.cases, other.cases)] {
            let new: Vec<String> = theirs.into_iter().filter(|item| !mine.contains(item)).collect();
            mine.extend(new);
        }
        self.is_of_whole_pass |= other.is_of_whole_pass;
        self.verdict = self.verdict.max(other.verdict);
    }

    /// The case that [`example`](Self::example) is from.
    #[doc(hidden)]
    pub fn first_case<'a>(&self, results: &'a [CaseResult]) -> Option<&'a Case> {
        results
            .iter()
            .map(|result| &result.case)
            .find(|case| Some(&case.name) == self.cases.first())
    }

    /// Beside a smallest case: how the first case failed, where that tells more.
    pub(crate) fn origin(&self, report: &super::Report) -> Option<String> {
        let is_of_stages = report.against.is_some() || self.verdict == Some(Verdict::RoundingOnly);
        Some(self.example.clone()).filter(|it| is_of_stages && !it.is_empty())
    }

    /// What else speaks for the cause.
    #[doc(hidden)]
    pub fn notes(&self, results: &[CaseResult]) -> Vec<String> {
        let others = self.alternatives.iter().map(|other| format!("Or, just as well: {other}"));
        let first = results.iter().find(|result| result.case.name == self.cases[0]);
        let evidence = self.fit.iter().chain(&self.sums).cloned();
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
        evidence.chain(others.take(NOTES)).collect()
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
            (None, _) if self.breakdown == Some(Outcome::Crashed) => "the decoder crashes".into(),
            (None, _) if self.breakdown.is_some() => "the decoder gives an error".into(),
            (None, Some(Verdict::Wrong)) if self.smallest.is_some() => {
                format!("{ops}: wrong logits")
            }
            (None, None) if self.smallest.is_some() => format!("{ops}: other bits"),
            (None, Some(verdict)) => format!("{ops}: {verdict}, cause unknown"),
            (None, None) => format!("{ops}: cause unknown"),
        }
    }
}
