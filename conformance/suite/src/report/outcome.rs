//! How one case ended.

use std::fmt;

use samebits_dump::Drift;
use samebits_protocol::Failure;
use serde::Serialize;

use crate::Case;
use crate::selection::LeftOut;
use crate::vectors::Values;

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
            Failure::Unavailable(_) => Outcome::NotRun,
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

/// What a server's case showed, besides its outcome.
#[derive(Clone, Debug, Default, Serialize)]
pub struct ServerFinding {
    /// For a pass: what was compared, and how we know that the server was put to the test.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence: Option<String>,
    /// For a failure: what it takes.
    #[serde(skip)]
    pub trigger: Option<String>,
    /// The fewest requests at once that fail.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub least_concurrency: Option<usize>,
    /// The shortest prompt that fails.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub least_prompt_tokens: Option<usize>,
    /// Against a model: the size of its errors, as a multiple of the noise of rounding.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(rename = "error_level")]
    pub level: Option<samebits_score::ErrorLevel>,
    /// The precision that such errors come from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub estimate: Option<samebits_score::Estimate>,
    /// The tokens that the case used, in prompts and replies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tokens: Option<usize>,
}

/// The ways in which two builds can differ, in the order in which to look at them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Aspect {
    /// One has an answer or a record that the other lacks.
    Existence,
    /// Their lengths differ.
    Structure,
    /// Their values differ.
    Numerics,
}

/// One way in which two builds differ in a case.
#[derive(Clone, Debug, Serialize)]
pub struct BuildDifference {
    /// Which way.
    pub aspect: Aspect,
    /// For numerics, the first stage that differs, such as `L1.mlp_act`, if the builds show stages.
    pub stage: Option<String>,
    /// What cases with the same difference have in common.
    pub summary: String,
    /// The difference itself, with A's side first.
    pub example: String,
}

/// So many values of an answer tell it from others.
const OPENING: usize = 8;

/// How build A's answer to a case begins.
#[derive(Clone, Debug)]
pub(crate) struct Opening {
    pub words: Vec<String>,
    /// Whether the whole answer is the spec's.
    pub is_right: bool,
}

impl Opening {
    pub fn of(words: &[String], is_right: bool) -> Opening {
        Opening { words: words.iter().take(OPENING).cloned().collect(), is_right }
    }
}

/// A case with its outcome.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CaseResult {
    /// The case.
    #[serde(flatten)]
    pub case: Case,
    /// The `model_type` of its model, if the decoder was asked about one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub family: Option<String>,
    /// How it ended.
    pub outcome: Outcome,
    /// Why, unless it passed. Where there are two values, the spec's comes first.
    pub message: String,
    /// Whether it was not run by choice, rather than for want of something.
    pub left_out: bool,
    /// Whether rounding in the declared precision could hide a gross fault here. The answer was
    /// within its bound, but that shows nothing, so the outcome is `NotRun`.
    pub too_noisy: bool,
    /// Where an answer was held to a bound for rounding, its greatest error as a share of that
    /// bound. Above 1 is wrong.
    pub share_of_bound: Option<f64>,
    /// For a quantised model, and a decoder that declares `q8`: a fault would pass if it moved the
    /// logits by less than this share of their spread.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hidden_by_q8: Option<f64>,
    /// The same for a decoder that quantises by itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hidden_by_quantisation: Option<f64>,
    /// Where logits differ, what that comes to.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub logits: Option<Drift>,
    /// Where two builds are compared, how they differ, the gravest first.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub differences: Vec<BuildDifference>,
    /// Whether the answer, or that of one of two builds, never came.
    #[serde(skip)]
    pub(crate) is_unanswered: bool,
    /// Whether two builds both crashed or failed on it, so that there was nothing to compare.
    #[serde(skip)]
    pub(crate) both_builds_break_down: bool,
    /// Whether two builds agreed only on answers that show nothing, such as NaN.
    #[serde(skip)]
    pub(crate) is_blank: bool,
    #[serde(skip)]
    pub(crate) opening: Option<Opening>,
    /// For a server's case, what it showed.
    #[doc(hidden)]
    #[serde(flatten)]
    pub of_server: ServerFinding,
    /// The end of what the decoder logged, if the case went wrong.
    pub stderr: String,
    /// How long it took.
    pub seconds: f64,
    /// If it is unsupported because the decoder did not declare something, what that is.
    #[serde(skip)]
    pub undeclared: Option<String>,
    #[serde(skip)]
    pub(crate) why_left_out: Option<LeftOut>,
    #[serde(skip)]
    pub(crate) answer: Values,
    #[serde(skip)]
    pub(crate) op_output: Option<Vec<f32>>,
    /// If it went wrong, the decoder's logits for each request.
    #[serde(skip)]
    pub(crate) logits_found: Vec<samebits_diagnose::Records>,
    /// What came in place of an answer.
    #[serde(skip)]
    pub(crate) failure: Option<Failure>,
}

impl CaseResult {
    pub(crate) fn new(case: &Case, outcome: Outcome, message: &str) -> CaseResult {
        let (case, message) = (case.clone(), message.chars().take(500).collect());
        let (stderr, answer) = Default::default();
        CaseResult {
            case,
            family: None,
            outcome,
            message,
            left_out: false,
            too_noisy: false,
            share_of_bound: None,
            hidden_by_q8: None,
            hidden_by_quantisation: None,
            logits: None,
            differences: Vec::new(),
            is_unanswered: false,
            both_builds_break_down: false,
            is_blank: false,
            opening: None,
            of_server: ServerFinding::default(),
            stderr,
            seconds: 0.0,
            undeclared: None,
            why_left_out: None,
            answer,
            op_output: None,
            logits_found: Vec::new(),
            failure: None,
        }
    }

    pub(crate) fn left_out(case: &Case, why: LeftOut) -> CaseResult {
        let message = match why {
            LeftOut::FilteredOut => "filtered out",
            LeftOut::OptIn => "opt-in",
            LeftOut::NeedsDownload => "needs a download",
            LeftOut::OtherShard => "in another shard",
            LeftOut::NeedsExactBits => "only for exact decoders",
        };
        let not_run = CaseResult::new(case, Outcome::NotRun, message);
        CaseResult { left_out: true, why_left_out: Some(why), ..not_run }
    }

    /// Whether it was not run for want of something, such as its model.
    pub fn could_not_be_run(&self) -> bool {
        self.outcome == Outcome::NotRun && !self.left_out && !self.too_noisy && !self.is_blank
    }

    /// Whether the decoder was asked, and did not decline.
    pub(crate) fn has_run(&self) -> bool {
        !self.left_out && self.outcome != Outcome::Unsupported && !self.could_not_be_run()
    }

    /// Whether it is listed as failing, and gave no answer. It then shows nothing of the arithmetic.
    pub(crate) fn is_excused(&self) -> bool {
        self.outcome == Outcome::KnownFailure && self.is_unanswered
    }

    /// Whether it is known to be right or wrong.
    pub(crate) fn was_judged(&self) -> bool {
        !matches!(self.outcome, Outcome::Unsupported | Outcome::NotRun)
            && !self.both_builds_break_down
            && !self.is_excused()
    }

    /// Whether its answer was held to a bound for rounding, and is outside it.
    pub(crate) fn is_beyond_rounding(&self) -> bool {
        self.share_of_bound > Some(1.0)
    }

    /// How far its answer is from the right one, for comparing two runs of one case.
    pub(crate) fn distance(&self) -> (bool, Option<f64>, Option<f64>) {
        (self.too_noisy, self.share_of_bound, self.logits.as_ref().map(Drift::greatest_divergence))
    }

    /// The outcome in words.
    pub(crate) fn ending(&self) -> String {
        if self.too_noisy { "too noisy to tell".into() } else { self.outcome.to_string() }
    }

    /// What the decoder answered, under the keys of `expected.yaml`.
    pub fn answer(&self, key: &str) -> Option<&str> {
        self.answer.get(key).map(String::as_str)
    }
}
