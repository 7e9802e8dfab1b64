//! What is said of each reply, and of a whole log.

use std::collections::{BTreeMap, BTreeSet};

use samebits_protocol::Precision;
use serde::Serialize;

use crate::{ErrorLevel, Estimate, Evidence, Mismatch, Source};

/// What became of a reply, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Every log-probability has our bits.
    Exact,
    /// Rounding explains it, and another model would not have written it.
    Rounding,
    /// Nothing in it is wrong, but by itself it shows too little. It still counts towards the log.
    Inconclusive,
    /// It has nothing by which to judge it.
    Unjudged,
    BadRow,
    Differs,
}

/// A token that is far from what our engine has.
#[derive(Clone, Debug, Serialize)]
pub struct WorstToken {
    pub line: usize,
    /// In the reply, from 0.
    pub index: usize,
    pub token_id: u32,
    pub text: String,
    /// The few tokens before it.
    pub after: String,
    /// `None` for a greedy token that is not our best.
    pub logged: Option<f64>,
    /// Our log-probability, or for such a token, how far its logit lies below the best.
    pub ours: f64,
    pub times_noise: f64,
}

/// One engine's part in a reply.
#[derive(Clone, Debug, Serialize)]
pub struct SideResult {
    pub source: Source,
    pub verdict: Verdict,
    /// Why it differs, or was not judged.
    pub why: Option<String>,
    #[serde(rename = "error_level")]
    pub level: Option<ErrorLevel>,
    pub worst: Option<WorstToken>,
    #[serde(skip)]
    pub evidence: Evidence,
}

#[derive(Clone, Debug, Serialize)]
pub struct ReplyResult {
    pub line: usize,
    /// Among the replies of its line.
    pub choice: usize,
    pub tokens: usize,
    /// The worst of its sides'.
    pub verdict: Verdict,
    pub why: Option<String>,
    pub sides: Vec<SideResult>,
}

/// A way of reading some replies under which their errors go away.
#[derive(Clone, Debug, Serialize)]
pub struct Cause {
    /// A short name for each of its parts, such as `temperature`.
    pub kinds: Vec<&'static str>,
    pub text: String,
    /// False for a prompt or a constant that only comes nearer, with nothing else to vouch for it.
    pub is_certain: bool,
    /// The replies that it was confirmed on, among the `tried` ones.
    pub lines: Vec<usize>,
    pub tried: usize,
    /// The level of those as they are, and when they are so read. `None` if all that they show is the
    /// number of their prompts' tokens.
    #[serde(rename = "error_levels")]
    pub levels: Option<[ErrorLevel; 2]>,
    /// If rounding does not explain all that is left, what would.
    pub rest: Option<Estimate>,
}

/// One engine's part in a log.
#[derive(Clone, Debug, Serialize)]
pub struct SideSummary {
    pub source: Source,
    /// Of its tokens taken together, and of each reply.
    pub verdict: Verdict,
    pub why: Option<String>,
    /// How many were judged.
    pub tokens: usize,
    #[serde(rename = "error_level")]
    pub level: Option<ErrorLevel>,
    /// It is left out where a cause, a few wrong tokens or a quantised model would make it mislead.
    pub estimate: Option<Estimate>,
    pub causes: Vec<Cause>,
    pub worst: Vec<WorstToken>,
    /// Between its log-probabilities and ours.
    pub mismatch: Option<Mismatch>,
}

/// The replies that ended in one way.
#[derive(Clone, Debug, Serialize)]
pub struct Tally {
    pub replies: usize,
    pub first_line: usize,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Summary {
    pub precision: Precision,
    pub counts: BTreeMap<Verdict, Tally>,
    pub sides: Vec<SideSummary>,
    /// Between the trainer's log-probabilities and the rollout engine's.
    pub mismatch: Option<Mismatch>,
    /// The levels that bf16, 8-bit weights and 4-bit weights have on this model.
    #[serde(rename = "simulated_error_levels")]
    pub simulated_levels: Option<[f64; 3]>,
    /// Those at the ends of replies that the log does not name well enough.
    pub unread_tokens: usize,
    /// How many replies have neither settings nor log-probabilities, and so were taken to be greedy.
    pub taken_as_greedy: usize,
    /// Lists that seem to hold log-probabilities, under keys that are not read.
    pub unread_keys: BTreeSet<String>,
    /// The first line whose prompt's ids are not what the model's template makes of its messages.
    pub other_template: Option<usize>,
    /// Whether the log gave up on its first lines, which were all bad.
    pub gave_up: bool,
}

impl Summary {
    pub fn count(&self, verdict: Verdict) -> usize {
        self.counts.get(&verdict).map_or(0, |it| it.replies)
    }

    pub fn replies(&self) -> usize {
        self.counts.values().map(|it| it.replies).sum()
    }
}
