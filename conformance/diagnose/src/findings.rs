//! The result of a diagnosis.

use std::fmt;

use samebits_dump::{Difference, Spread};
use samebits_protocol::Precision;
use serde::Serialize;

use crate::Cause;

/// How an op's results compare with the spec's, on the same inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The same bits.
    Exact,
    /// Other bits, within the error bound.
    RoundingOnly,
    /// Outside the error bound.
    Wrong,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Verdict::Exact => "exact",
            Verdict::RoundingOnly => "rounding only",
            Verdict::Wrong => "wrong",
        })
    }
}

/// The stages of one op that share a verdict and a cause.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// The op, or a name for several if the dump lacks the stages between them.
    pub op: String,
    /// The stages.
    pub stages: Vec<&'static str>,
    /// The worst verdict among their records.
    pub verdict: Verdict,
    /// How many records were compared.
    pub records: usize,
    /// How many differ.
    pub differing: usize,
    /// The greatest error as a share of its bound. Above 1 is wrong.
    pub share_of_bound: f64,
    /// The first difference that earns the verdict: the spec's bits, then the decoder's.
    pub first: Option<Difference>,
    /// What reproduces the decoder's bits. `None` if it is exact, or the cause is unknown.
    pub cause: Option<Cause>,
    /// Other faults that give the same bits on this evidence.
    pub alternatives: Vec<Cause>,
}

impl Finding {
    /// One line, such as `matvec: 8 partial sums, fused multiply-add (§5.1, §1.4)`.
    pub fn headline(&self) -> String {
        match (&self.cause, self.verdict) {
            (Some(cause), _) => format!("{}: {cause}", self.op),
            (None, Verdict::Exact) => format!("{}: exact", self.op),
            (None, verdict) => format!("{}: {verdict}, cause unknown", self.op),
        }
    }
}

/// What [`diagnose`](crate::diagnose) found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The precision that the bounds allow for.
    pub precision: Precision,
    /// The token at each position that was examined.
    pub token_ids: Vec<u32>,
    /// In the order of the pass.
    pub findings: Vec<Finding>,
    /// Each op's own error, by layer and position.
    pub spread: Spread,
}

impl Diagnosis {
    /// The worst verdict.
    pub fn verdict(&self) -> Verdict {
        self.findings.iter().map(|finding| finding.verdict).max().unwrap_or(Verdict::Exact)
    }
}
