//! What a run found. It serialises as the JSON report.

mod html;
mod junit;

use std::collections::BTreeMap;
use std::fmt;

use samebits_diagnose::{Cause, Diagnosis, Verdict};
use samebits_protocol::{Failure, Hello};
use serde::Serialize;

use crate::run::OTHER_SHARD;
use crate::vectors::Values;
use crate::{Case, Clause, Level, Options, Suite};

const VERSION: u32 = 1;
/// In a headline.
const NAMED_OPS: usize = 4;

/// How a case ended (`spec/conformance.md`). Only `Pass` is a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Outcome {
    Pass,
    Fail,
    Crashed,
    TimedOut,
    BrokeProtocol,
    KnownFailure,
    Unsupported,
    NotRun,
}

impl Outcome {
    /// Whether it failed, crashed, timed out or broke the protocol.
    pub fn went_wrong(self) -> bool {
        (Outcome::Fail..=Outcome::BrokeProtocol).contains(&self)
    }

    pub(crate) fn of(failure: &Failure) -> Outcome {
        match failure {
            Failure::Unsupported(_) => Outcome::Unsupported,
            Failure::Crashed(_) => Outcome::Crashed,
            Failure::TimedOut(_) => Outcome::TimedOut,
            Failure::BrokeProtocol(_) => Outcome::BrokeProtocol,
            _ => Outcome::Fail,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Outcome::Pass => "passed",
            Outcome::Fail => "failed",
            Outcome::Crashed => "crashed",
            Outcome::TimedOut => "timed out",
            Outcome::BrokeProtocol => "broke the protocol",
            Outcome::KnownFailure => "known to fail",
            Outcome::Unsupported => "unsupported",
            Outcome::NotRun => "not run",
        })
    }
}

/// A case with its outcome.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CaseResult {
    /// The case.
    #[serde(flatten)]
    pub case: Case,
    /// How it ended.
    pub outcome: Outcome,
    /// Why, unless it passed. Where there are two values, the spec's comes first.
    pub message: String,
    /// Whether it was not run by choice, rather than for want of something.
    pub left_out: bool,
    /// The end of what the decoder logged, if the case went wrong.
    pub stderr: String,
    /// How long it took.
    pub seconds: f64,
    #[serde(skip)]
    pub(crate) answer: Values,
    #[serde(skip)]
    pub(crate) op_output: Option<Vec<f32>>,
}

impl CaseResult {
    pub(crate) fn new(case: &Case, outcome: Outcome, message: &str) -> CaseResult {
        let (case, message) = (case.clone(), message.chars().take(500).collect());
        let (stderr, answer) = Default::default();
        CaseResult {
            case,
            outcome,
            message,
            left_out: false,
            stderr,
            seconds: 0.0,
            answer,
            op_output: None,
        }
    }

    pub(crate) fn left_out(case: &Case, why: &str) -> CaseResult {
        CaseResult { left_out: true, ..CaseResult::new(case, Outcome::NotRun, why) }
    }

    /// What the decoder answered, under the keys of `expected.yaml`.
    pub fn answer(&self, key: &str) -> Option<&str> {
        self.answer.get(key).map(String::as_str)
    }
}

/// Failures that share a cause.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The ops, or the kinds of request, in which it shows.
    pub ops: Vec<String>,
    /// The worst verdict, for a difference in numbers.
    pub verdict: Option<Verdict>,
    /// `None` if no known fault reproduces the decoder's answers.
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
    /// Whether optional cases counted.
    pub strict: bool,
    /// What the decoder declared, if it got that far.
    pub decoder: Option<Hello>,
    /// Otherwise, what went wrong, and what it logged.
    pub handshake_failure: Option<(Outcome, String, String)>,
    /// How many cases ended in each way.
    pub counts: BTreeMap<Outcome, usize>,
    /// Each level.
    pub levels: Vec<LevelResult>,
    /// Entries of the known-failures list that are out of date.
    pub stale_known_failures: Vec<String>,
    /// The failures, by cause.
    pub explanations: Vec<Explanation>,
    /// The diagnosis of each failed decode, with its vector's name.
    pub diagnoses: Vec<(String, Diagnosis)>,
    /// Every case of the suite.
    pub cases: Vec<CaseResult>,
    /// How long the run took.
    pub seconds: f64,
    #[serde(skip)]
    clauses: Vec<Clause>,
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
            strict: options.strict,
            decoder: greeting.clone().ok(),
            handshake_failure: greeting
                .err()
                .map(|(failure, log)| (Outcome::of(&failure), failure.to_string(), log)),
            counts: tally(&cases),
            levels: Level::ALL.iter().map(level).collect(),
            stale_known_failures,
            explanations: Vec::new(),
            diagnoses: Vec::new(),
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
            "Levels reached: {}.",
            if reached.is_empty() { "none".into() } else { reached.join(", ") }
        );
        match (self.status, self.approximate) {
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
