//! A model's wiring as data: a straight list of nodes, which every other part reads.

use std::collections::HashSet;

use crate::ops::attention::{Mix, Scores, Softmax};
use crate::ops::experts::{Combine, ExpertMatvec, Route};
use crate::ops::head::{Divide, Softcap};
use crate::ops::mlp::{ClampedGlu, Gelu, Swiglu};
use crate::ops::norm::{LayerNorm, RmsNorm};
use crate::ops::reduce::{AddPosition, Embed, Matvec, Residual};
use crate::ops::rope::Rope;
use crate::ops::{Args, Bounds, InputErrors, Operation, Ops, Shape};
use crate::{Config, Error, Place, Stage};

macro_rules! ops {
    ($($op:ident),*) => {
        /// What a node computes. Its methods are those of [`Operation`].
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        #[allow(missing_docs)]
        pub enum Op {
            $($op($op),)*
        }

        $(impl From<$op> for Op {
            fn from(op: $op) -> Op {
                Op::$op(op)
            }
        })*

        #[allow(missing_docs)]
        impl Op {
            pub fn name(self) -> &'static str {
                match self { $(Op::$op(_) => $op::NAME,)* }
            }

            pub fn clause(self) -> &'static str {
                match self { $(Op::$op(_) => $op::CLAUSE,)* }
            }

            pub fn carries_errors(self) -> bool {
                match self { $(Op::$op(_) => $op::CARRIES_ERRORS,)* }
            }

            pub fn in_attention(self) -> bool {
                match self { $(Op::$op(_) => $op::IN_ATTENTION,)* }
            }

            pub fn window(self) -> Option<usize> {
                match self { $(Op::$op(op) => op.window(),)* }
            }

            pub(crate) fn shape(self, config: &Config, inputs: &[Shape], rows: usize) -> Shape {
                match self { $(Op::$op(op) => op.shape(config, inputs, rows),)* }
            }

            pub fn run(self, ops: &impl Ops, args: &Args) -> Vec<f32> {
                match self { $(Op::$op(op) => op.run(ops, args),)* }
            }

            pub fn bound(
                self, bounds: Bounds, args: &Args, errors: &InputErrors, out: &[f32],
            ) -> Vec<f64> {
                match self { $(Op::$op(op) => op.bound(bounds, args, errors, out),)* }
            }
        }
    };
}

ops! {
    Embed, RmsNorm, Matvec, Rope, Scores, Softmax, Mix, Residual, Swiglu,
    AddPosition, LayerNorm, Gelu, ClampedGlu, Route, ExpertMatvec, Combine, Softcap, Divide
}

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

    /// The input that it reads at earlier positions too, and at how many.
    pub fn cached_input(&self) -> Option<(Slot, usize)> {
        self.inputs.get(1).copied().zip(self.op.window())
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
        Err(Error::Config(
            "a family's nodes must follow `Stage::ALL`, and end in the logits".into(),
        ))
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
