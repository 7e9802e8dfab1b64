//! A model's wiring as data: a straight list of nodes, which every other part reads.

use std::collections::{BTreeSet, HashSet};

use crate::ops::{self, Args, Bounds, InputErrors, Operation, Ops, Shape, State};
use crate::{Config, Error, Place, Stage};

macro_rules! ops {
    ($($module:ident::{$($op:ident),*},)*) => {
        /// What a node computes. Its methods are those of [`Operation`].
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        #[allow(missing_docs)]
        pub enum Op {
            $($($op(ops::$module::$op),)*)*
        }

        $($(impl From<ops::$module::$op> for Op {
            fn from(op: ops::$module::$op) -> Op {
                Op::$op(op)
            }
        })*)*

        #[allow(missing_docs)]
        impl Op {
            /// Each op's name, and the [lists](Operation::LISTS) of its request.
            pub const REQUESTS: &[(&str, &[&str])] =
                &[$($((ops::$module::$op::NAME, ops::$module::$op::LISTS),)*)*];

            pub fn from_lists<'a>(
                name: &str, lists: &[&'a [f32]], matrix: &'a mut Option<ops::Matrix>,
            ) -> Option<(Op, Args<'a>)> {
                $($(if name == ops::$module::$op::NAME {
                    let (op, args) = ops::$module::$op::from_lists(lists, matrix)?;
                    return Some((op.into(), args));
                })*)*
                None
            }

            pub fn name(self) -> &'static str {
                match self { $($(Op::$op(_) => ops::$module::$op::NAME,)*)* }
            }

            pub fn clause(self) -> &'static str {
                match self { $($(Op::$op(_) => ops::$module::$op::CLAUSE,)*)* }
            }

            pub fn carries_errors(self) -> bool {
                match self { $($(Op::$op(_) => ops::$module::$op::CARRIES_ERRORS,)*)* }
            }

            pub fn in_attention(self) -> bool {
                match self { $($(Op::$op(_) => ops::$module::$op::IN_ATTENTION,)*)* }
            }

            pub fn reads_position(self) -> bool {
                match self { $($(Op::$op(_) => ops::$module::$op::READS_POSITION,)*)* }
            }

            pub fn state(self) -> State {
                match self { $($(Op::$op(op) => op.state(),)*)* }
            }

            pub(crate) fn shape(self, inputs: &[Shape], weight: &[usize]) -> Shape {
                match self { $($(Op::$op(op) => op.shape(inputs, weight),)*)* }
            }

            pub(crate) fn carry(self, ops: &impl Ops, args: &Args, state: &mut [f32]) {
                match self { $($(Op::$op(op) => op.carry(ops, args, state),)*)* }
            }

            pub fn run(self, ops: &impl Ops, args: &Args) -> Vec<f32> {
                match self { $($(Op::$op(op) => op.run(ops, args),)*)* }
            }

            pub fn bound(
                self, bounds: Bounds, args: &Args, errors: &InputErrors, out: &[f32],
            ) -> Vec<f64> {
                match self { $($(Op::$op(op) => op.bound(bounds, args, errors, out),)*)* }
            }
        }
    };
}

ops! {
    attention::{Scores, Softmax, Mix},
    conv::{ShortConv},
    experts::{Route, ExpertMatvec, Combine},
    head::{Softcap, Divide},
    mlp::{Swiglu, Gelu, ClampedGlu},
    norm::{RmsNorm, LayerNorm},
    reduce::{Embed, AddPosition, Matvec, Residual},
    rope::{Rope},
    wiring::{Split, Join, Add, Multiply},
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
