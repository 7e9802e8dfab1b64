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

impl Check {
    /// What it asks about, for a report.
    pub fn in_words(self) -> &'static str {
        match self {
            Check::Op => "single ops",
            Check::Tokenize => "the tokenizer",
            Check::Logits => "the logits",
            Check::Stages => "the stages",
            Check::Generate => "generation",
            Check::Witness => "the witness",
            Check::Invariance => "invariance",
            Check::Refusal => "refusals",
            Check::Training => "training",
            Check::Server => "the server",
        }
    }

    /// Whether it holds computed numbers to the expected ones.
    pub fn is_of_arithmetic(self) -> bool {
        !matches!(self, Check::Tokenize | Check::Invariance | Check::Refusal | Check::Server)
    }
}
