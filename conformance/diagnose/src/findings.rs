//! The result of a diagnosis.

use std::collections::{HashMap, HashSet};
use std::fmt;

use samebits_decoder::Stage;
use samebits_dump::{Difference, Drift, Spread};
use samebits_protocol::Precision;
use serde::Serialize;

use crate::{Cause, FoundCause};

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
pub struct Finding {
    /// The op, or a name for several if the dump lacks the stages between them.
    pub op: String,
    /// Whether the decoder shows too little to blame anything less.
    #[serde(skip)]
    pub is_of_whole_pass: bool,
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
    /// The worst element if the op is wrong, and otherwise the first that differs: the spec's bits,
    /// then the decoder's.
    pub first: Option<Difference>,
    /// The greatest error in words, if it is beyond the measured noise.
    pub beyond_noise: Option<String>,
    /// Why being within the bound shows nothing here, if that is so.
    pub too_noisy: Option<String>,
    /// `None` if it is exact, or the cause is unknown.
    pub cause: Option<Cause>,
    /// Other causes that fit this evidence as well.
    pub alternatives: Vec<Cause>,
    /// What a fitted cause does to the error. `None` for one that reproduces the decoder's bits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fit: Option<String>,
    /// Whether the op is a matvec, each of whose rows tests a cause by itself.
    #[serde(skip)]
    pub(crate) has_independent_rows: bool,
}

impl Finding {
    /// What shows the verdict best.
    pub fn example(&self) -> Option<String> {
        self.beyond_noise.clone().or(self.first.as_ref().map(ToString::to_string))
    }

    /// The first of its stages.
    pub fn stage(&self) -> Option<Stage> {
        samebits_checkpoint::stage_named(self.stages.first()?)
    }

    /// Whether its cause predicts the decoder's values, and does not just say where they are wrong.
    pub fn is_accounted_for(&self) -> bool {
        self.fit.is_some() || self.cause.iter().any(|cause| !cause.mutants.is_empty())
    }

    /// Whether it is wrong, and no cause is known.
    pub fn is_unexplained_fault(&self) -> bool {
        self.verdict == Verdict::Wrong && self.cause.is_none()
    }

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
pub struct Diagnosis {
    /// The precision that the bounds allow for.
    pub precision: Precision,
    /// The token at each position that was examined.
    pub token_ids: Vec<u32>,
    /// In the order of the pass.
    pub findings: Vec<Finding>,
    /// Each op's own error, by layer and position.
    pub spread: Spread,
    /// The decoder's logits against those of the spec's whole pass, if they differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub logits: Option<Drift>,
}

impl Diagnosis {
    /// Why the lack of a wrong op shows nothing, if that is so.
    pub fn too_noisy(&self) -> Option<&str> {
        self.findings.iter().find_map(|finding| finding.too_noisy.as_deref())
    }

    /// Whether any record of this stage was judged.
    pub fn has_stage(&self, stage: Stage) -> bool {
        self.findings.iter().any(|finding| finding.stages.contains(&stage.name()))
    }

    /// Whether some op is wrong, and no cause is known.
    pub fn has_unexplained_fault(&self) -> bool {
        self.findings.iter().any(Finding::is_unexplained_fault)
    }

    /// Gives each unexplained fault the causes that `found_at` has for its stage. With two causes, it
    /// becomes two findings.
    pub fn adopt(&mut self, found_at: impl Fn(Stage) -> Vec<FoundCause>) {
        let explained = |finding: Finding| {
            let stage = finding.stage().filter(|_| finding.is_unexplained_fault());
            let each = stage.into_iter().flat_map(&found_at).map(|found| Finding {
                op: found.op.map_or(finding.op.clone(), String::from),
                is_of_whole_pass: finding.is_of_whole_pass && found.op.is_none(),
                cause: Some(found.cause),
                alternatives: found.alternatives,
                fit: found.fit,
                ..finding.clone()
            });
            Some(Vec::from_iter(each)).filter(|all| !all.is_empty()).unwrap_or(vec![finding])
        };
        self.findings =
            std::mem::take(&mut self.findings).into_iter().flat_map(explained).collect();
    }

    /// Joins the findings of one op that share a cause, or else a verdict.
    pub fn merge(&mut self) {
        self.findings = std::mem::take(&mut self.findings).into_iter().fold(Vec::new(), merge);
    }

    /// The worst verdict.
    pub fn verdict(&self) -> Verdict {
        self.findings.iter().map(|finding| finding.verdict).max().unwrap_or(Verdict::Exact)
    }
}

fn merge(mut findings: Vec<Finding>, new: Finding) -> Vec<Finding> {
    let alike = |old: &&mut Finding| {
        old.op == new.op
            && old.cause == new.cause
            && (old.cause.is_some() || old.verdict == new.verdict)
    };
    let Some(old) = findings.iter_mut().find(alike) else {
        findings.push(new);
        return findings;
    };
    if (new.verdict, new.share_of_bound.max(1.0)) > (old.verdict, old.share_of_bound.max(1.0)) {
        (old.verdict, old.first, old.beyond_noise) = (new.verdict, new.first, new.beyond_noise);
    }
    old.too_noisy = old.too_noisy.take().or(new.too_noisy);
    old.stages.extend(new.stages);
    old.stages.dedup();
    old.records += new.records;
    old.differing += new.differing;
    old.share_of_bound = old.share_of_bound.max(new.share_of_bound);
    old.alternatives.retain(|cause| new.alternatives.contains(cause));
    findings
}

/// Differing records that a cause must reproduce to stand against other findings, and to stand at
/// all. Fewer can agree by chance, as `weigh_causes` explains.
pub(crate) const CONVINCING: usize = 200;
const PLAUSIBLE: usize = 4;

/// Weighs one decoder's findings against each other.
///
/// Many faults move a last bit the same way by chance, above all where a whole record hangs on one
/// number, as in a norm. So each finding takes, of the causes that fit it, the one that fits the
/// most others. A mere rounding difference then keeps that cause only if it explains most of what
/// differs in its op, or a great many records. A matvec is exempt: its rows are independent tests.
pub fn weigh_causes(findings: &mut [&mut Finding]) {
    // The differing records: of each op, those that each cause fits, and those that it fits in each op.
    let mut records = HashMap::<(Option<&str>, Option<&Cause>), usize>::new();
    for finding in findings.iter() {
        let (op, causes) = (
            Some(&*finding.op),
            HashSet::<_>::from_iter(finding.cause.iter().chain(&finding.alternatives)),
        );
        let keys = causes.into_iter().flat_map(|cause| [(None, Some(cause)), (op, Some(cause))]);
        keys.chain([(op, None)])
            .for_each(|key| *records.entry(key).or_default() += finding.differing);
    }
    let weigh = |finding: &&mut Finding| {
        let (op, mut causes) =
            (Some(&*finding.op), Vec::from_iter(finding.cause.iter().chain(&finding.alternatives)));
        causes.sort_by_cached_key(|&cause| std::cmp::Reverse(records[&(None, Some(cause))]));
        causes.retain(|&cause| {
            let explained = records[&(op, Some(cause))];
            let widely_seen = records[&(None, Some(cause))] >= PLAUSIBLE;
            let decisive = finding.verdict == Verdict::Wrong || finding.has_independent_rows;
            decisive
                || explained >= CONVINCING
                || (widely_seen && 2 * explained > records[&(op, None)])
        });
        causes.into_iter().cloned().collect()
    };
    let weighed: Vec<Vec<Cause>> = findings.iter().map(weigh).collect();
    for (finding, causes) in findings.iter_mut().zip(weighed) {
        let mut causes = causes.into_iter();
        (finding.cause, finding.alternatives) = (causes.next(), causes.collect());
    }
}
