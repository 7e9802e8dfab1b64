//! The levels (`spec/conformance.md`).

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::{Check, Input, Models, Vector};
use crate::{Error, cis2};

/// A named set of cases (`spec/conformance.md`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    /// Every single op.
    Ops,
    /// The logits of every decode.
    Logits,
    /// The logits and the stages.
    Stages,
    /// Everything that is not optional, opt-in, an extension or of the last two levels.
    Full,
    /// The ops that CIS-2's own protocol can ask for.
    Cis2Ops,
    /// The logits of the models without biases.
    Llama,
    /// Long sequences, large values, and one request after another.
    Stress,
    /// The models whose logits display one op each.
    Probes,
}

impl Level {
    /// Every level.
    pub const ALL: &[Level] = &[
        Level::Ops,
        Level::Logits,
        Level::Stages,
        Level::Full,
        Level::Cis2Ops,
        Level::Llama,
        Level::Stress,
        Level::Probes,
    ];

    /// Whether the level has this case, of a vector that is not optional, opt-in or an extension.
    pub(crate) fn has(self, vector: &Vector, check: Check, models: &Models) -> bool {
        match (self, &vector.input) {
            (_, Input::Server(_)) => false,
            // These came after the other levels, which keep their meaning.
            (_, input) if input.is_probe(models) => self == Level::Probes,
            (_, Input::Requests(_)) => self == Level::Stress,
            (Level::Ops, _) => check == Check::Op,
            (Level::Logits, _) => check == Check::Logits,
            (Level::Stages, _) => matches!(check, Check::Logits | Check::Stages),
            (Level::Full, _) => true,
            (Level::Cis2Ops, Input::Op(op)) => cis2::can_ask_for(op),
            (Level::Llama, Input::Decode(tokens)) => {
                check == Check::Logits && !models.is_tiny_of_another_family(&tokens.model)
            }
            _ => false,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(name: &str) -> Result<Level, Error> {
        let level = Level::ALL.iter().find(|level| level.to_string() == name);
        level.copied().ok_or_else(|| {
            let names: Vec<String> = Level::ALL.iter().map(Level::to_string).collect();
            Error::Selection(format!("the levels are {}", names.join(", ")))
        })
    }
}
