//! Something about a scenario that a fault may need.

mod model;
mod request;
mod size;

pub use model::ModelCondition;
pub use request::RequestCondition;
pub use size::SizeCondition;

use super::weights::Part;
use super::{Scenario, Size};

#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    Model(ModelCondition),
    Size(Size, SizeCondition),
    Request(RequestCondition),
    /// A request has a token that the config gives a role.
    SpecialToken,
}

impl Condition {
    pub fn holds(&self, scenario: &Scenario) -> bool {
        match self {
            Condition::Model(it) => it.holds(&scenario.recipe),
            Condition::Size(size, it) => it.holds(*size, scenario),
            Condition::Request(it) => it.holds(&scenario.schedule),
            Condition::SpecialToken => !scenario.special_tokens_used().is_empty(),
        }
    }

    /// Ways to do without it, the most direct first. They need not be valid.
    pub fn without(&self, scenario: &Scenario) -> Vec<Scenario> {
        let mut all = match self {
            Condition::Model(it) => it.without(scenario),
            Condition::Size(size, it) => it.without(*size, scenario),
            Condition::Request(it) => it.without(scenario),
            Condition::SpecialToken => vec![scenario.without_special_tokens()],
        };
        let mut seen = std::collections::HashSet::from([scenario.identity()]);
        all.retain(|it| seen.insert(it.identity()));
        all
    }

    /// As it holds in this scenario.
    pub fn in_words(&self, scenario: &Scenario) -> String {
        match self {
            Condition::Model(it) => it.in_words(&scenario.recipe),
            Condition::Size(size, it) => it.in_words(*size),
            Condition::Request(it) => it.in_words(&scenario.schedule),
            Condition::SpecialToken => {
                format!("the token that is `{}`", scenario.special_tokens_used().join("` and `"))
            }
        }
    }

    /// What it is about, without its numbers. Two findings whose needs have the same topics are one.
    pub fn topic(&self) -> String {
        match self {
            Condition::Model(ModelCondition::Key(path, value)) => {
                format!("{path:?} {:?}", model::rope_type(value))
            }
            Condition::Model(ModelCondition::Scaled(kind, shift)) => {
                format!("{:?} {}", kind.split('.').next(), shift.signum())
            }
            Condition::Model(other) => format!("{other:?}"),
            Condition::Size(size, _) => size.to_string(),
            Condition::SpecialToken => "a special token".into(),
            Condition::Request(RequestCondition::Tokens(17..)) => "many tokens".into(),
            Condition::Request(other) => {
                format!("{other:?}").replace(|it: char| it.is_ascii_digit(), "")
            }
        }
    }

    /// Whether most models can do without it.
    pub fn is_narrow(&self) -> bool {
        self.breadth() < 2
    }

    /// Whether it is a size or a length.
    pub fn is_numeric(&self) -> bool {
        use RequestCondition::{EndsAt, LaterChunk, LongChunk, Tokens};
        matches!(
            self,
            Condition::Size(..)
                | Condition::Request(EndsAt(_) | LaterChunk(_) | LongChunk(_) | Tokens(_))
        )
    }

    /// How much else goes untested where it is turned off. The least comes first.
    pub fn breadth(&self) -> usize {
        use {ModelCondition as Model, RequestCondition as Request};
        match self {
            Condition::Model(Model::Key(path, _)) if path.len() > 1 => 0,
            Condition::SpecialToken => 0,
            Condition::Model(
                Model::Key(..)
                | Model::Setting(..)
                | Model::Stored(_)
                | Model::Scaled(..)
                | Model::Unaligned,
            ) => 1,
            Condition::Model(Model::Untied) => 2,
            Condition::Model(Model::Live(Part::Single(_))) => 2,
            Condition::Model(Model::Live(Part::Tensor(kind)))
                if kind.ends_with("bias") || kind.contains("norm") =>
            {
                2
            }
            Condition::Request(Request::Tokens(2..=8) | Request::LongChunk(..=8)) => 9,
            Condition::Request(_) => 3,
            Condition::Size(..) => 4,
            Condition::Model(Model::Live(Part::Scores)) => 5,
            Condition::Model(Model::Live(_)) => 6,
            Condition::Model(_) => 7,
        }
    }
}
