//! A theory of an engine is a list of terms. Each says what it does differently, and where.

use std::fmt;

use samebits_decoder::{Config, Node, Op, Stage};
use serde_json::Value;

use super::choices::Choices;
use super::scene::{Scene, Site};
use crate::Cause;
use crate::span::WHOLE_PASS;

pub type Stages = &'static [Stage];
/// The values to start from.
pub type Grid = fn(&Scene) -> Vec<f64>;

/// The stages that have a part for each query head.
pub const IN_QUERY_HEADS: Stages =
    &[Stage::QProj, Stage::QNorm, Stage::QRope, Stage::Scores, Stage::Probs, Stage::AttnOut];

/// The number, if any, that a family leaves open.
#[derive(Clone, Copy)]
pub enum Constant {
    None,
    /// Any size above zero.
    Positive(Grid),
    Real(Grid),
    /// A whole number, between those of the grid.
    Whole(Grid),
    /// One of the grid, whose neighbours have nothing in common.
    Listed(Grid),
}

/// What a description is made from.
pub struct Words<'a> {
    pub constant: f64,
    pub config: &'a Config,
    /// Such as "`q_proj` and `k_proj`".
    pub stages: String,
}

type Choose = dyn Fn(&mut Choices, &Site, f64) + Send + Sync;

/// A kind of fault.
pub struct Family {
    /// What it is about: a line of the fingerprint, or "" for a fault that any op can have.
    pub topic: &'static str,
    /// "" stands for that of the op.
    pub clause: &'static str,
    /// Where it may lie. With a topic, the first is the usual place and needs no mention.
    pub stages: Vec<Stages>,
    /// The op that it is in, if another op can give the same stages.
    pub only_in: Option<fn(Op) -> bool>,
    pub constant: Constant,
    pub describe: Box<dyn Fn(&Words) -> String + Send + Sync>,
    pub choose: Box<Choose>,
    /// The keys of `config.json` on which it may depend.
    pub keys: &'static [&'static str],
    /// The same fault in the catalogue of mutants.
    pub mutant: Option<&'static str>,
}

/// Where a term holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Scope {
    Everywhere,
    OneTokenSteps,
    LongerChunks,
    LaterChunks,
    FromPosition(usize),
    FromLayer(usize),
    Layer(usize),
    Head(usize),
    Grouped,
    ConfigHas(&'static str),
    ConfigLacks(&'static str),
    ConfigSays(&'static str, Value),
    /// By their `model_type`. An engine may have separate code for some families.
    ExceptFamilies(Vec<String>),
}

impl Scope {
    pub fn head(&self) -> Option<usize> {
        if let Scope::Head(head) = self { Some(*head) } else { None }
    }

    fn has_node(&self, scene: &Scene, node: &Node) -> bool {
        match self {
            Scope::FromLayer(layer) => node.layer >= *layer,
            Scope::Layer(layer) => node.layer == *layer,
            Scope::Head(head) => *head < scene.config().heads,
            Scope::Grouped => scene.config().kv_heads < scene.config().heads,
            Scope::ConfigHas(key) => !scene.config_json[key].is_null(),
            Scope::ConfigLacks(key) => scene.config_json[key].is_null(),
            Scope::ConfigSays(key, value) => scene.config_json[key] == *value,
            Scope::ExceptFamilies(spared) => {
                !spared.iter().any(|family| scene.config_json["model_type"] == *family)
            }
            _ => true,
        }
    }

    pub fn has(&self, site: &Site) -> bool {
        match self {
            Scope::OneTokenSteps => site.chunk.len() == 1,
            Scope::LongerChunks => site.chunk.len() > 1,
            Scope::LaterChunks => site.chunk.start > 0,
            Scope::FromPosition(first) => site.position >= *first,
            _ => self.has_node(site.scene, site.node),
        }
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Scope::Everywhere => write!(f, "everywhere"),
            Scope::OneTokenSteps => write!(f, "only in one-token steps"),
            Scope::LongerChunks => write!(f, "only in chunks of several tokens"),
            Scope::LaterChunks => write!(f, "only after the first chunk"),
            Scope::FromPosition(first) => write!(f, "from position {first} on"),
            Scope::FromLayer(layer) => write!(f, "from layer {layer} on"),
            Scope::Layer(layer) => write!(f, "only in layer {layer}"),
            Scope::Head(head) => write!(f, "only in head {head}"),
            Scope::Grouped => write!(f, "where heads share KV heads"),
            Scope::ConfigHas(key) => write!(f, "where the config has `{key}`"),
            Scope::ConfigLacks(key) => write!(f, "where the config has no `{key}`"),
            Scope::ConfigSays(key, value) => write!(f, "where `{key}` is {value}"),
            Scope::ExceptFamilies(spared) => write!(f, "except in {} models", spared.join(" and ")),
        }
    }
}

#[derive(Clone)]
pub struct Term {
    pub family: &'static Family,
    pub stages: Stages,
    pub constant: f64,
    pub scope: Scope,
}

/// Such as "`a`, `b` or `c`".
fn listed(stages: &[Stage], conjunction: &str) -> String {
    let names: Vec<String> = stages.iter().map(|stage| format!("`{stage}`")).collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => names.concat(),
    }
}

impl Term {
    pub fn with(&self, constant: f64) -> Term {
        Term { constant, ..self.clone() }
    }

    pub fn within(&self, scope: Scope) -> Term {
        Term { scope, ..self.clone() }
    }

    fn is_in(&self, node: &Node) -> bool {
        self.stages.contains(&node.stage) && self.family.only_in.is_none_or(|is_it| is_it(node.op))
    }

    pub fn reaches(&self, scene: &Scene, node: &Node) -> bool {
        self.is_in(node) && self.scope.has_node(scene, node)
    }

    pub fn applies(&self, site: &Site) -> bool {
        self.is_in(site.node) && self.scope.has(site)
    }

    pub fn choose(&self, choices: &mut Choices, site: &Site) {
        (self.family.choose)(choices, site, self.constant);
    }

    /// One head cannot have a mask of its own here, nor a part of a stage that has no heads.
    pub fn is_sound(&self) -> bool {
        self.scope.head().is_none()
            || matches!(self.stages, [only] if IN_QUERY_HEADS.contains(only))
    }

    pub fn is_same_fault_as(&self, other: &Term) -> bool {
        std::ptr::eq(self.family, other.family)
            && (self.constant, &self.scope) == (other.constant, &other.scope)
    }

    /// Its complexity, and then its place in the list of families.
    pub fn rank(&self) -> impl Ord + use<> {
        let place = self.family.stages.iter().position(|stages| *stages == self.stages);
        (self.complexity(), std::ptr::from_ref(self.family), place)
    }

    fn is_in_its_usual_place(&self) -> bool {
        !self.family.topic.is_empty() && self.stages == self.family.stages[0]
    }

    /// How much had to be chosen to make it fit. Of terms that fit alike, the least is named.
    pub fn complexity(&self) -> usize {
        2 * usize::from(!matches!(self.family.constant, Constant::None))
            + usize::from(!self.is_in_its_usual_place())
            + usize::from(self.family.topic.is_empty())
            + match &self.scope {
                Scope::Everywhere => 0,
                Scope::OneTokenSteps | Scope::LongerChunks => 3,
                Scope::ExceptFamilies(spared) => 4 + spared.len(),
                _ => 4,
            }
    }

    /// The ops that it is in.
    pub fn op(&self, scene: &Scene) -> &'static str {
        let mut nodes = scene.nodes().iter().filter(|node| self.stages.contains(&node.stage));
        match nodes.next().map(|node| node.op) {
            Some(op) if nodes.clone().all(|node| node.op.name() == op.name()) => op.name(),
            Some(_) if self.stages == Stage::ALL => WHOLE_PASS,
            Some(_) if nodes.any(|node| node.op.in_attention()) => "attention",
            _ => "layer",
        }
    }

    /// `or_in` has other stages in which the same fault would look the same.
    pub fn cause(&self, scene: &Scene, or_in: &[Stage]) -> Cause {
        let conjunction = if or_in.is_empty() { "and" } else { "or" };
        let mut stages = [self.stages, or_in].concat();
        stages.sort_unstable();
        let stages = listed(&stages, conjunction);
        let words = Words { constant: self.constant, config: scene.config(), stages };
        let mut description = (self.family.describe)(&words);
        if !self.family.topic.is_empty() && !self.is_in_its_usual_place() {
            description += &format!(", only in {}", words.stages);
        }
        if self.scope != Scope::Everywhere {
            description += &format!(", {}", self.scope);
        }
        let node = scene.nodes().iter().find(|node| self.stages.contains(&node.stage));
        let clause = match self.family.clause {
            "" => node.map_or("3.3", |node| node.op.clause()),
            clause => clause,
        };
        let is_plain = self.is_in_its_usual_place() && self.scope == Scope::Everywhere;
        let mutants = self.family.mutant.into_iter().filter(|_| is_plain).collect();
        Cause { description, clauses: vec![clause], mutants }
    }
}

/// A number as people write it: `1e-6`, `0.125`, `10,000`.
pub fn number(x: f64) -> String {
    let x = x as f32;
    if x != 0.0 && !(1e-3..1e9).contains(&x.abs()) {
        return format!("{x:e}");
    }
    let mut text = x.to_string();
    let mut digits_end = text.find('.').unwrap_or(text.len());
    while x.abs() >= 1e4 && digits_end > 3 + usize::from(x < 0.0) {
        digits_end -= 3;
        text.insert(digits_end, ',');
    }
    text
}

/// `x` with so many significant digits.
pub fn rounded(x: f64, digits: usize) -> f64 {
    format!("{x:.*e}", digits - 1).parse().unwrap_or(x)
}
