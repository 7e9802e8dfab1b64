//! What a change may look at.

use std::ops::Range;
use std::path::Path;

use samebits_checkpoint::CONFIG_FILE;
use samebits_decoder::ops::attention::visible;
use samebits_decoder::ops::{Args, State};
use samebits_decoder::{Config, Model, Node, Op, Stage, Step};
use serde_json::Value;

use super::{Arithmetic, Location};

/// What a checkpoint's files say, beyond what the model keeps.
#[derive(Default)]
pub struct Files {
    pub config: Value,
    /// The model with the tensors of any files that the shards' index does not name.
    pub globbed: Option<Model>,
}

impl Files {
    pub fn read(folder: &Path) -> Files {
        let config = samebits_files::read_text(&folder.join(CONFIG_FILE)).unwrap_or_default();
        let config = serde_json::from_str(&config).unwrap_or_default();
        Files { config, globbed: samebits_checkpoint::globbed(folder) }
    }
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
