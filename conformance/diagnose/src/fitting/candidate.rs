//! A candidate cause: a kind of fault, with its place, its constant and its scope.

use samebits_decoder::{Node, Stage};

use super::observed::ObservedPass;
use crate::Cause;
use crate::edit::{Edit, Scope, Stages};
use crate::faults::{Constant, FaultKind, listed};
use crate::span::WHOLE_PASS;

/// The stages that have a part for each query head.
pub const IN_QUERY_HEADS: Stages =
    &[Stage::QProj, Stage::QNorm, Stage::QRope, Stage::Scores, Stage::Probs, Stage::AttnOut];

#[derive(Clone)]
pub struct CandidateCause {
    pub kind: &'static FaultKind,
    pub stages: Stages,
    pub constant: f64,
    pub scope: Scope,
}

impl CandidateCause {
    pub fn with(&self, constant: f64) -> CandidateCause {
        CandidateCause { constant, ..self.clone() }
    }

    pub fn within(&self, scope: Scope) -> CandidateCause {
        CandidateCause { scope, ..self.clone() }
    }

    pub fn edit(&self) -> Edit {
        self.kind.edit(self.stages, self.constant, self.scope.clone())
    }

    /// One head cannot have a mask of its own here, nor a part of a stage that has no heads.
    pub fn is_sound(&self) -> bool {
        self.scope.head().is_none()
            || matches!(self.stages, [only] if IN_QUERY_HEADS.contains(only))
    }

    pub fn has_constant(&self) -> bool {
        !matches!(self.kind.constant, Constant::None)
    }

    pub fn is_same_fault_as(&self, other: &CandidateCause) -> bool {
        std::ptr::eq(self.kind, other.kind)
            && (self.constant, &self.scope) == (other.constant, &other.scope)
    }

    /// Its complexity, and then its place in the list of kinds.
    pub fn rank(&self) -> impl Ord + use<> {
        let place = self.kind.stages.iter().position(|stages| *stages == self.stages);
        (self.complexity(), std::ptr::from_ref(self.kind), place)
    }

    /// How much had to be chosen to make it fit. Of candidates that fit alike, the least is named. The
    /// weights only set an order: a scope counts for more than a constant, and that for more than a
    /// place.
    pub fn complexity(&self) -> usize {
        2 * usize::from(self.has_constant())
            + usize::from(!self.kind.is_usual(self.stages))
            + usize::from(self.kind.topic.is_empty())
            + match &self.scope {
                Scope::Everywhere => 0,
                Scope::OneTokenSteps | Scope::LongerChunks => 3,
                _ => 4,
            }
    }

    fn nodes<'a>(&self, pass: &ObservedPass<'a>) -> impl Iterator<Item = &'a Node> + Clone {
        let is_in =
            |node: &&Node| self.stages.contains(&node.stage) && (self.kind.only_in)(node.op);
        pass.nodes().iter().filter(is_in)
    }

    /// The ops that it is in.
    pub fn op(&self, pass: &ObservedPass) -> &'static str {
        let mut nodes = self.nodes(pass);
        match nodes.next().map(|node| node.op) {
            Some(op) if nodes.clone().all(|node| node.op.name() == op.name()) => op.name(),
            Some(_) if self.stages == samebits_checkpoint::stages() => WHOLE_PASS,
            Some(_) if nodes.any(|node| node.op.in_attention()) => "attention",
            _ => "layer",
        }
    }

    /// `or_in` has other stages in which the same fault would look the same.
    pub fn cause(&self, pass: &ObservedPass, or_in: &[Stage]) -> Cause {
        let mut stages = [self.stages, or_in].concat();
        stages.sort_unstable();
        let stages = listed(&stages, if or_in.is_empty() { "and" } else { "or" });
        let mut description = self.kind.words(self.stages, self.constant, pass.config(), stages);
        if self.scope != Scope::Everywhere {
            description += &format!(", {}", self.scope);
        }
        let clause = match self.kind.clause {
            "" => self.nodes(pass).next().map_or("3.3", |node| node.op.clause()),
            clause => clause,
        };
        let same = self.kind.named.iter().filter(|it| {
            (it.stages, it.constant, &Scope::Everywhere)
                == (self.stages, self.constant, &self.scope)
        });
        Cause { description, clauses: vec![clause], mutants: same.map(|it| &*it.name).collect() }
    }
}
