//! A case: one question about one vector.

use std::sync::Arc;

use samebits_protocol::{Capability, Hello};
use serde::Serialize;

use super::{Check, Clause, Input, Level, Models, Variant, Vector};

/// One thing that a decoder can pass or fail.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Case {
    /// Its permanent name.
    pub name: String,
    /// The first part of its name.
    pub tier: String,
    /// Why it is there.
    pub why: String,
    /// The clauses that it tests.
    pub clauses: Vec<String>,
    /// The levels that need it.
    pub levels: Vec<Level>,
    /// The extensions that a decoder must declare to be asked.
    pub needs: Vec<Capability>,
    /// Whether CIS-2 lets honest decoders differ on it.
    pub optional: bool,
    /// Whether it runs only on request.
    pub opt_in: bool,
    /// Whether it needs no download.
    pub offline: bool,
    pub(crate) check: Check,
    /// If another form of its models stood in for them, which.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) twin: Option<Variant>,
    #[serde(skip)]
    pub(crate) vector: Arc<Vector>,
}

/// What any decode tests, besides what its vector is there for.
const PASS_CLAUSES: &[&str] = &["2.3", "2.5", "3.3", "3.5", "9.1", "9.5", "10", "11.1"];

impl Case {
    /// Whether rounding decides its outcome, as it may for a draw or for where a decode stops.
    pub(crate) fn needs_exact_bits(&self) -> bool {
        let is_greedy = matches!(&self.vector.input, Input::Decode(tokens) if tokens.is_greedy());
        self.vector.exact_only
            || self.optional
            || self.check == Check::Witness
            || (self.check == Check::Generate && !is_greedy)
    }

    /// Whether it asks for logits alone, and would be judged for this decoder.
    #[doc(hidden)]
    pub fn is_of_logits(&self, hello: &Hello, approximate: bool) -> bool {
        self.check == Check::Logits
            && self.needs.iter().all(|need| hello.capabilities.contains(need))
            && !(approximate && self.needs_exact_bits())
    }

    /// The case of the same name, on another form of its models.
    pub(crate) fn on(&self, variant: Variant, models: &Models) -> Option<Case> {
        let vector = self.vector.twin(variant, models)?.into();
        Some(Case { vector, twin: Some(variant), ..self.clone() })
    }

    /// Whether passing it counts towards its levels, which an easier model does not.
    pub(crate) fn counts_for_levels(&self) -> bool {
        self.twin.is_none_or(Variant::counts_for_levels)
    }

    pub(crate) fn all_of(vector: &Arc<Vector>, models: &Models, clauses: &[Clause]) -> Vec<Case> {
        let cited = clauses.iter().filter(|clause| vector.clauses.contains(&clause.id));
        let mut needs: Vec<Capability> = cited.filter_map(|clause| clause.capability).collect();
        needs.dedup();
        // A running server declares nothing.
        needs.retain(|_| !matches!(vector.input, Input::Server(_)));
        let checks: &[Check] = match vector.input {
            Input::Op(_) => &[Check::Op],
            Input::Tokenize(_) => &[Check::Tokenize],
            Input::Decode(_) => &[Check::Logits, Check::Stages, Check::Generate, Check::Witness],
            Input::Requests(_) => &[Check::Logits],
            Input::Invariance(..) => &[Check::Invariance],
            Input::Refuse(_) => &[Check::Refusal],
            Input::Train(_) => &[Check::Training],
            Input::Server(_) => &[Check::Server],
        };
        let has_levels =
            !vector.optional && !vector.opt_in && !vector.in_no_level && needs.is_empty();
        let offline = vector.input.models().all(|model| models.is_offline(model));
        let case = |&check: &Check| {
            let implied: &[&str] = match check {
                Check::Logits | Check::Stages => PASS_CLAUSES,
                Check::Generate => &["3.4", "11.2"],
                Check::Witness => &["6.6", "7.2", "12.1", "12.2"],
                _ => &[],
            };
            let levels = Level::ALL.iter().copied();
            let implied =
                implied.iter().map(|&id| id.into()).filter(|id| !vector.clauses.contains(id));
            Case {
                name: if checks.len() > 1 {
                    format!("{}/{check}", vector.name)
                } else {
                    vector.name.clone()
                },
                tier: vector.name.split('/').next().unwrap_or_default().into(),
                why: vector.why.clone(),
                clauses: vector.clauses.iter().cloned().chain(implied).collect(),
                levels: levels
                    .filter(|level| has_levels && level.has(vector, check, models))
                    .collect(),
                needs: needs.clone(),
                optional: vector.optional,
                opt_in: vector.opt_in,
                offline,
                check,
                twin: None,
                vector: Arc::clone(vector),
            }
        };
        checks.iter().map(case).collect()
    }
}
