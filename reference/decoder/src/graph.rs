//! A model's wiring as data: a straight list of nodes, which every other part reads.

use std::collections::{BTreeSet, HashSet};

use crate::ops::{Op, Shape, State};
use crate::{Config, Error, Place, Stage};

/// The index of an earlier node, whose result is read.
pub type Slot = usize;

/// A tensor that a node reads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Weight {
    /// Its index in [`Graph::weights`]. Nodes that share a tensor have the same.
    pub id: usize,
    /// §2.5: its name in a Llama checkpoint. Other families and formats may store it otherwise.
    pub name: String,
    /// `[rows, cols]` for a matrix, and `[len]` for a vector.
    pub shape: Vec<usize>,
}

/// One step of the pass.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Node {
    /// The name of its result.
    pub stage: Stage,
    /// Its layer, or 0 for a stage outside the layers.
    pub layer: usize,
    /// What it computes.
    pub op: Op,
    /// From which results.
    pub inputs: Vec<Slot>,
    /// With which tensors: at most one matrix, and two vectors.
    pub weights: Vec<Weight>,
    /// The length of its result.
    pub shape: Shape,
}

impl Node {
    /// The name of its result at a position.
    pub fn place(&self, position: usize) -> Place {
        Place::new(position, self.layer, self.stage)
    }

    /// The inputs that its state takes in. Later tokens need these, even where nothing needs its
    /// result.
    pub fn remembered_inputs(&self) -> &[Slot] {
        match self.op.state() {
            State::None => &[],
            State::History { .. } => self.inputs.get(1..2).unwrap_or_default(),
            State::Carried(_) => &self.inputs,
        }
    }
}

/// A model without its weights: the sizes, and the nodes in the order in which they run.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    pub(crate) config: Config,
    pub(crate) nodes: Vec<Node>,
}

impl Graph {
    /// The graph that a family, such as [`llama`](crate::llama), gives for `config`.
    pub fn new(config: Config, family: impl FnOnce(&Config) -> Vec<Node>) -> Result<Graph, Error> {
        config.validate()?;
        let nodes = family(&config);
        // Dumps are in the order of their places, and the pass must be too.
        let is_in_order = |(index, node): (usize, &Node)| {
            node.inputs.iter().all(|&input| input < index)
                && nodes[..index].last().is_none_or(|last| last.place(0) < node.place(0))
        };
        if nodes.iter().enumerate().all(is_in_order)
            && nodes.last().is_some_and(|last| last.stage == Stage::Logits)
        {
            return Ok(Graph { config, nodes });
        }
        Err(Error::Config("a family's stages must come in order, and end in the logits".into()))
    }

    /// The sizes.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// As [`Config::fix_factors`].
    #[doc(hidden)]
    pub fn fix_factors(&mut self, positions: usize) {
        self.config.fix_factors(positions);
    }

    /// The nodes.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Its stages, each once, in order.
    pub fn stages(&self) -> Vec<Stage> {
        Vec::from_iter(BTreeSet::from_iter(self.nodes.iter().map(|node| node.stage)))
    }

    /// Whether some node has a state that cannot be cut short, but only saved and restored.
    pub fn carries_state(&self) -> bool {
        self.nodes.iter().any(|node| matches!(node.op.state(), State::Carried(_)))
    }

    /// The node that computes `place`, if the model has that stage in that layer.
    pub fn node(&self, place: Place) -> Option<&Node> {
        let found = self.nodes.binary_search_by_key(&place, |node| node.place(place.position()));
        found.ok().map(|index| &self.nodes[index])
    }

    /// Each tensor once, in the order of first use.
    pub fn weights(&self) -> impl Iterator<Item = &Weight> {
        let mut seen = HashSet::new();
        let all = self.nodes.iter().flat_map(|node| &node.weights);
        all.filter(move |weight| seen.insert(weight.id))
    }
}
