//! The kinds of question.

use std::fmt;

use serde::Serialize;

/// The question that a case asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Check {
    Op,
    Tokenize,
    Logits,
    Stages,
    Generate,
    Witness,
    Invariance,
    Refusal,
    Training,
    Server,
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}
