//! What the probes showed of an engine.

use samebits_protocol::Hello;
use serde::Serialize;

use super::{Outcome, Status};

/// How a line of a [`Fingerprint`] compares with the config.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Agreement {
    /// Within rounding.
    Agrees,
    /// Beyond rounding.
    Differs,
    /// Its probe could not be run, or another fault hides it.
    Unread,
}

/// One choice of an engine.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Line {
    /// What it is about.
    pub topic: String,
    /// What the probe's config asks for.
    pub asked: String,
    /// What the engine does, or why that is not known.
    pub found: String,
    /// How the two compare.
    pub agreement: Agreement,
    /// If the decoder crashed, hung or failed on its probe, which.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub breakdown: Option<Outcome>,
}

/// The result of [`fingerprint`](crate::fingerprint).
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Fingerprint {
    /// Of the JSON form.
    pub version: u32,
    /// It holds if every probe that the decoder declares is within rounding.
    pub status: Status,
    /// What was not tested.
    pub untested: Vec<String>,
    /// The probes on which it crashed, hung or failed.
    pub broken: Vec<String>,
    /// What the decoder declared.
    pub decoder: Hello,
    /// If only the greatest log-probabilities were read, how many.
    pub top_logprobs: Option<usize>,
    /// Its choices.
    pub lines: Vec<Line>,
    /// The significant bits to which the logits of a norm are right.
    pub bits: Option<f64>,
    /// The order in which the last matvec adds, if that could be read.
    pub sums: Option<String>,
}
