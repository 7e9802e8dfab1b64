//! What a run found. It serialises as the JSON report.

mod bug_report;
mod conclusion;
mod explanation;
mod fingerprint;
mod html;
mod junit;
mod outcome;
mod page;
mod scope;
mod smallest;
pub mod text;
mod verdict;
mod words;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use bug_report::BugReport;
pub use conclusion::{Conclusion, Standing, Status, last_line};
pub use explanation::Explanation;
pub use fingerprint::{Agreement, Fingerprint, Line};
use indexmap::IndexMap;
pub(crate) use outcome::{Aspect, BuildDifference, Opening, ServerFinding};
pub use outcome::{CaseResult, Outcome};
pub use page::{DumpPage, Entry, Tone};
use samebits_diagnose::Diagnosis;
use samebits_dump::Drift;
use samebits_protocol::completion::TokenUse;
use samebits_protocol::{Failure, Hello};
pub(crate) use scope::{subject, without_cache};
use serde::Serialize;
pub use smallest::{Reach, Request, Smallest, Twin};
pub use verdict::LevelResult;
pub(crate) use verdict::{Demands, allowance};

use crate::vectors::Check;
use crate::{Clause, Level, Suite};

const VERSION: u32 = 1;

/// Why a decoder never got to the first case.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct HandshakeFailure {
    /// How it ended.
    pub outcome: Outcome,
    /// Why.
    pub message: String,
    /// The end of what the decoder logged.
    pub stderr: String,
}

/// The result of [`check`](crate::check).
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Of the JSON form.
    pub version: u32,
    /// The verdict.
    pub status: Status,
    /// What was not tested, in words.
    pub untested: Vec<String>,
    /// Whether rounding differences were accepted. If so, this is no statement of conformance.
    pub approximate: bool,
    /// Whether the vectors were the built-in ones. The levels of any others are not the spec's.
    pub builtin_vectors: bool,
    /// Whether optional cases counted.
    pub strict: bool,
    /// What the decoder declared, if it got that far.
    pub decoder: Option<Hello>,
    /// If it was held to another build and not to the spec, what that one declared.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<Hello>,
    /// If it was held to another reference and not to the spec, that one's name and version.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reference: Option<String>,
    /// With a reference, the families of which it made no small model, each with the reason.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub unmade: IndexMap<String, String>,
    /// With a reference, the keys that were changed in each family.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub changed_keys: BTreeMap<String, BTreeSet<String>>,
    /// If the decoder did not get that far, what went wrong.
    pub handshake_failure: Option<HandshakeFailure>,
    /// How many cases ended in each way.
    pub counts: BTreeMap<Outcome, usize>,
    /// Each level.
    pub levels: Vec<LevelResult>,
    /// Entries of the known-failures list that are out of date.
    pub stale_known_failures: Vec<String>,
    /// The failures, by cause.
    pub explanations: Vec<Explanation>,
    /// The diagnosis of each failed decode, by its vector's name.
    #[doc(hidden)]
    pub diagnoses: IndexMap<String, Diagnosis>,
    /// For each stored model whose logits differ, the figures over all its cases.
    #[doc(hidden)]
    pub logits: IndexMap<String, Drift>,
    /// For generated cases: what the decoder was found to decline, and was then no longer asked for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub declines: Vec<String>,
    /// For a running server, the tokens that the run used.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tokens: Option<TokenUse>,
    /// Every case of the suite.
    pub cases: Vec<CaseResult>,
    /// How long the run took.
    pub seconds: f64,
    #[serde(skip)]
    clauses: Vec<Clause>,
    #[serde(skip)]
    min_passed: usize,
    #[serde(skip)]
    is_of_own_model: bool,
    #[serde(skip)]
    is_generated: bool,
    #[serde(skip)]
    is_cut_short: bool,
    #[serde(skip)]
    stopped_at_plain: Vec<String>,
    #[serde(skip)]
    unjudged: Vec<String>,
}

/// What a run of generated cases did and did not ask.
#[derive(Default)]
pub(crate) struct Generated {
    pub changed_keys: BTreeMap<String, BTreeSet<String>>,
    pub declined: Vec<String>,
    pub unmade: IndexMap<String, String>,
    /// The reference's families whose keys were not tried, since every model of them fails.
    pub stopped_at_plain: Vec<String>,
    pub is_cut_short: bool,
    /// What else it set out to judge and did not, in words.
    pub unjudged: Vec<String>,
}

/// For a report's file, which escapes markup and nothing else.
fn inert(text: &str) -> String {
    samebits_files::inert(text, &['\n', '\t'])
}

pub(crate) fn tally<'a>(
    results: impl IntoIterator<Item = &'a CaseResult>,
) -> BTreeMap<Outcome, usize> {
    let mut counts = BTreeMap::new();
    results.into_iter().for_each(|result| *counts.entry(result.outcome).or_default() += 1);
    counts
}

/// Such as `3 failed`, for each way in which some of these cases ended.
pub fn tally_in_words<'a>(
    results: impl IntoIterator<Item = &'a CaseResult>,
) -> Vec<(Outcome, String)> {
    let mut counts = BTreeMap::<_, usize>::new();
    for result in results {
        *counts.entry((result.outcome, result.ending())).or_default() += 1;
    }
    counts.into_iter().map(|((outcome, ending), n)| (outcome, format!("{n} {ending}"))).collect()
}

/// The figures of a generated model say little about text, so they are not added up.
fn pooled_logits(suite: &Suite, results: &[CaseResult]) -> IndexMap<String, Drift> {
    let mut pooled = IndexMap::<String, Drift>::new();
    for result in results.iter().filter(|result| result.case.check != Check::Invariance) {
        let model = result.case.vector.input.model().filter(|model| !suite.models.is_tiny(model));
        if let Some((model, drift)) = model.zip(result.logits.as_ref()) {
            pooled.entry(model.into()).or_default().merge(drift);
        }
    }
    pooled
}

impl Report {
    pub(crate) fn new(
        suite: &Suite,
        demands: Demands,
        greeting: Result<Hello, (Failure, String)>,
        cases: Vec<CaseResult>,
        stale_known_failures: Vec<String>,
    ) -> Report {
        let mut report = Report {
            version: VERSION,
            status: Status::Unchecked,
            untested: Vec::new(),
            approximate: demands.approximate,
            builtin_vectors: suite.is_builtin(),
            strict: demands.strict,
            decoder: greeting.clone().ok(),
            against: None,
            reference: suite.reference.as_ref().map(|it| it.name.clone()),
            unmade: IndexMap::new(),
            changed_keys: BTreeMap::new(),
            handshake_failure: greeting.err().map(|(failure, stderr)| HandshakeFailure {
                outcome: Outcome::of(&failure),
                message: failure.to_string(),
                stderr,
            }),
            counts: tally(&cases),
            levels: verdict::levels(suite, demands, &cases),
            stale_known_failures,
            explanations: Vec::new(),
            diagnoses: IndexMap::new(),
            logits: pooled_logits(suite, &cases),
            cases,
            tokens: None,
            seconds: 0.0,
            declines: Vec::new(),
            is_generated: false,
            is_cut_short: false,
            stopped_at_plain: Vec::new(),
            unjudged: Vec::new(),
            clauses: suite.clauses().into(),
            min_passed: demands.min_passed,
            is_of_own_model: suite.is_of_own_model(),
        };
        report.conclude(demands);
        report
    }

    /// Makes it the report of a comparison of these two builds.
    pub(crate) fn compare(&mut self, [a, b]: [Hello; 2], demands: Demands) {
        (self.against, self.decoder) = (Some(a), self.decoder.as_ref().and(Some(b)));
        self.levels.clear();
        self.conclude(demands);
    }

    /// Makes it the report of generated cases, which belong to no level.
    pub(crate) fn of_generated(&mut self, generated: Generated, demands: Demands) {
        Generated {
            declined: self.declines,
            unmade: self.unmade,
            changed_keys: self.changed_keys,
            stopped_at_plain: self.stopped_at_plain,
            is_cut_short: self.is_cut_short,
            unjudged: self.unjudged,
        } = generated;
        self.is_generated = true;
        (self.builtin_vectors, self.levels) = (false, Vec::new());
        self.conclude(demands);
    }

    /// Whether it has so few cases that each is worth a line.
    #[doc(hidden)]
    pub fn is_brief(&self) -> bool {
        self.is_of_own_model || self.is_of_running_server()
    }

    /// The figures of each stored model in words: a heading, and two lines.
    #[doc(hidden)]
    pub fn logits_in_words(&self) -> Vec<(String, [String; 2])> {
        let words = |(model, drift): (&String, &Drift)| {
            let cases = self.cases.iter().filter(|it| it.case.vector.input.model() == Some(model));
            let mut cases = cases.filter(|it| it.case.check != Check::Invariance);
            let changed = cases.find(|it| it.logits.as_ref().is_some_and(Drift::changes_a_token));
            let [sizes, mut tokens] = drift.lines();
            tokens.extend(changed.map(|result| format!(", in {}", result.case.name)));
            let of = if self.is_brief() { String::new() } else { format!(" of {model}") };
            let sides = match (&self.against, &self.reference) {
                (Some(_), _) => "A against B",
                (_, Some(_)) => "the reference's against the decoder's",
                _ => "ours against the decoder's",
            };
            (format!("Logits{of} where they differ, {sides}"), [sizes, tokens])
        };
        self.logits.iter().map(words).collect()
    }

    /// The results of one level's cases.
    pub fn cases_of(&self, level: Level) -> impl Iterator<Item = &CaseResult> {
        self.cases.iter().filter(move |result| result.case.levels.contains(&level))
    }

    /// Whether its cases are those for a running server.
    #[doc(hidden)]
    pub fn is_of_running_server(&self) -> bool {
        self.cases.iter().any(|result| result.case.check == Check::Server)
    }

    /// Whether the run's verdict is [`Status::Holds`].
    pub fn holds(&self) -> bool {
        self.status == Status::Holds
    }

    /// Whether this result fails the run. A wrong answer to an optional case does so only on
    /// request.
    pub fn counts_against(&self, result: &CaseResult) -> bool {
        let excused = result.outcome == Outcome::Fail && result.case.optional && !self.strict;
        result.outcome.went_wrong() && !excused
    }
}
