//! What a change may look at.

use std::ops::Range;

use samebits_decoder::ops::attention::visible;
use samebits_decoder::ops::{Args, State, Table};
use samebits_decoder::{Config, Model, Node, Op, Stage, Step};

use super::{Files, Location};
use crate::rounding::Rounding;

/// What an edited node is computed with: the spec's arithmetic, a mutant's, or an honest engine's.
pub trait Arithmetic {
    fn run(&self, op: Op, args: &Args, step: Option<&Step>) -> Vec<f32>;
    fn frequencies_of(&self, table: &Table) -> Vec<f32>;
    fn total(&self, terms: &[f32]) -> f32;
    /// What a change should round its own results with.
    fn noise(&self) -> Rounding;
}

/// One node at one position.
#[derive(Clone)]
pub struct Site<'a> {
    pub at: Location,
    pub op: Op,
    /// As they were before any change.
    pub args: &'a Args<'a>,
    /// `None` for an op that is asked for alone.
    pub step: Option<&'a Step<'a>>,
    pub config: &'a Config,
    pub files: &'a Files,
    pub ops: &'a dyn Arithmetic,
}

impl<'a> Site<'a> {
    pub fn stage(&self) -> Option<Stage> {
        Some(self.step?.node.stage)
    }

    /// The node of a stage in the same layer.
    pub fn sibling(&self, stage: Stage) -> Option<(&'a Model, &'a Node)> {
        let step = self.step?;
        let place = samebits_decoder::Place::new(0, step.node.layer, stage);
        Some((step.model, step.model.graph().node(place)?))
    }

    /// The last `count` positions, up to this one.
    pub fn last(&self, count: usize) -> Range<usize> {
        visible(self.at.position, count)
    }

    /// The window of the attention that it is a step of.
    pub fn window(&self) -> usize {
        match self.op.state() {
            State::History { window, .. } => window,
            _ => self.step.map_or(usize::MAX, |step| step.node.shape.window()),
        }
    }
}
