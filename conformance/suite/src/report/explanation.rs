//! Failures, grouped by their cause.

use samebits_diagnose::{Cause, Verdict};
use serde::Serialize;

use crate::CaseResult;

/// In a headline.
const NAMED_OPS: usize = 4;

/// Failures that share a cause.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The ops, or the kinds of request, in which it shows.
    pub ops: Vec<String>,
    /// The worst verdict, for a difference in numbers.
    #[doc(hidden)]
    pub verdict: Option<Verdict>,
    /// `None` if no known fault reproduces the decoder's answers.
    #[doc(hidden)]
    pub cause: Option<Cause>,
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
        Explanation { ops: vec![op.into()], verdict, cause, undiagnosed: false, cases, example }
    }

    pub(crate) fn absorb(&mut self, other: Explanation) {
        for (mine, theirs) in [(&mut self.ops, other.ops), (&mut self.cases, other.cases)] {
            let new: Vec<String> = theirs.into_iter().filter(|item| !mine.contains(item)).collect();
            mine.extend(new);
        }
        self.verdict = self.verdict.max(other.verdict);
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
            (None, Some(verdict)) => format!("{ops}: {verdict}, cause unknown"),
            (None, None) => format!("{ops}: cause unknown"),
        }
    }
}
