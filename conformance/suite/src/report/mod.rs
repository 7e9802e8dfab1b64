//! What a run found. It serialises as the JSON report.

mod explanation;
mod html;
mod junit;
mod outcome;

use std::collections::BTreeMap;

pub use explanation::Explanation;
use indexmap::IndexMap;
pub use outcome::{CaseResult, Outcome};
use samebits_diagnose::Diagnosis;
use samebits_protocol::{Failure, Hello};
use serde::Serialize;

use crate::run::OTHER_SHARD;
use crate::{Clause, Level, Options, Suite};

const VERSION: u32 = 1;

/// How far a run got towards a level.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LevelResult {
    /// The level.
    pub level: Level,
    /// Whether every one of its cases passed, bit for bit.
    pub reached: bool,
    /// Whether the run had to reach it.
    pub required: bool,
    /// How many of its cases ended in each way.
    pub counts: BTreeMap<Outcome, usize>,
}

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

/// The verdict on a run. The numbers are the exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// What was asked for holds.
    Holds = 0,
    /// It was checked, and does not hold.
    Fails = 1,
    /// It could not be checked.
    Unchecked = 2,
}

/// The result of [`check`](crate::check).
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Of the JSON form.
    pub version: u32,
    /// The verdict.
    pub status: Status,
    /// Whether rounding differences were accepted. If so, this is no statement of conformance.
    pub approximate: bool,
    /// Whether the vectors were the built-in ones. The levels of any others are not the spec's.
    pub builtin_vectors: bool,
    /// Whether optional cases counted.
    pub strict: bool,
    /// What the decoder declared, if it got that far.
    pub decoder: Option<Hello>,
    /// Otherwise, what went wrong.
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
    /// Every case of the suite.
    pub cases: Vec<CaseResult>,
    /// How long the run took.
    pub seconds: f64,
    #[serde(skip)]
    clauses: Vec<Clause>,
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

impl Report {
    pub(crate) fn new(
        suite: &Suite,
        options: &Options,
        greeting: Result<Hello, (Failure, String)>,
        cases: Vec<CaseResult>,
        stale_known_failures: Vec<String>,
    ) -> Report {
        let level = |&level: &Level| {
            let counts = tally(cases.iter().filter(|result| result.case.levels.contains(&level)));
            let reached = !options.approximate && counts.keys().eq([&Outcome::Pass]);
            LevelResult { level, reached, required: options.require.contains(&level), counts }
        };
        let mut report = Report {
            version: VERSION,
            status: Status::Unchecked,
            approximate: options.approximate,
            builtin_vectors: suite.folder.is_none(),
            strict: options.strict,
            decoder: greeting.clone().ok(),
            handshake_failure: greeting.err().map(|(failure, stderr)| HandshakeFailure {
                outcome: Outcome::of(&failure),
                message: failure.to_string(),
                stderr,
            }),
            counts: tally(&cases),
            levels: Level::ALL.iter().map(level).collect(),
            stale_known_failures,
            explanations: Vec::new(),
            diagnoses: IndexMap::new(),
            cases,
            seconds: 0.0,
            clauses: suite.clauses().into(),
        };
        report.status = report.verdict(&options.require);
        report
    }

    fn verdict(&self, require: &[Level]) -> Status {
        let any = |test: &dyn Fn(&CaseResult) -> bool| self.cases.iter().any(test);
        // Each shard answers for its own part of a level.
        let required = |result: &CaseResult| {
            result.case.levels.iter().any(|level| require.contains(level))
                && result.message != OTHER_SHARD
        };
        let has_no_cases = |result: &LevelResult| result.required && result.counts.is_empty();
        if self.handshake_failure.is_some()
            || !self.stale_known_failures.is_empty()
            || any(&|result| self.counts_against(result))
            || any(&|result| {
                required(result) && !matches!(result.outcome, Outcome::Pass | Outcome::NotRun)
            })
        {
            Status::Fails
        } else if any(&|result| {
            result.outcome == Outcome::NotRun && (!result.left_out || required(result))
        }) || self.levels.iter().any(has_no_cases)
        {
            Status::Unchecked
        } else if self.counts.contains_key(&Outcome::Pass) {
            Status::Holds
        } else {
            Status::Fails
        }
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

    /// The verdict in a sentence.
    pub fn summary(&self) -> String {
        let reached: Vec<String> = self
            .levels
            .iter()
            .filter(|level| level.reached)
            .map(|level| level.level.to_string())
            .collect();
        let precision = self.decoder.as_ref().map(|hello| hello.precision).unwrap_or_default();
        let levels = format!(
            "Levels reached{}: {}.",
            if self.builtin_vectors { "" } else { ", in these vectors alone" },
            if reached.is_empty() { "none".into() } else { reached.join(", ") }
        );
        let unanswered =
            |outcome: &Outcome| matches!(outcome, Outcome::Unsupported | Outcome::NotRun);
        let answered_none = self.decoder.is_some() && self.counts.keys().all(unanswered);
        match (self.status, self.approximate) {
            (Status::Fails, _) if answered_none => {
                "Does not hold: the decoder answered no case.".into()
            }
            (Status::Holds, true) => format!(
                "Within {precision} rounding. This is not conformance: the bits may differ."
            ),
            (Status::Fails, true) => format!(
                "Does not hold, even allowing for {precision} rounding. This was no test of conformance."
            ),
            (Status::Unchecked, true) => {
                "Could not be checked in full. This was no test of conformance.".into()
            }
            (Status::Holds, false) => format!("Holds. {levels}"),
            (Status::Fails, false) => format!("Does not hold. {levels}"),
            (Status::Unchecked, false) => format!("Could not be checked in full. {levels}"),
        }
    }
}
