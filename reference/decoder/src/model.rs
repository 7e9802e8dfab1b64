//! §2.5: a graph with its tensors.

use std::sync::Arc;

use crate::ops::{Args, Matrix};
use crate::{Config, Error, Graph, Node, Weight};

/// The values of one [`Weight`]. `M` is the engine's form of a matrix.
#[derive(Clone, Debug)]
pub enum Tensor<M = Matrix> {
    /// For a weight of two dimensions.
    Matrix(M),
    /// For one of one dimension, widened (§4).
    Vector(Arc<[f32]>),
}

/// A model whose tensors have the shapes that its config gives.
#[derive(Clone, Debug)]
pub struct Model<M = Matrix> {
    graph: Graph,
    /// By [`Weight::id`].
    tensors: Vec<Tensor<M>>,
}

impl<M: Clone> Model<M> {
    /// Asks `load` for each of the graph's weights, which must come in exactly that weight's shape.
    pub fn load<E: From<Error>>(
        graph: Graph,
        load: impl FnMut(&Weight) -> Result<Tensor<M>, E>,
    ) -> Result<Model<M>, E> {
        if !graph.weights().enumerate().all(|(index, weight)| weight.id == index) {
            return Err(Error::Config("the weights' ids are not the builder's".into()).into());
        }
        let tensors = graph.weights().map(load).collect::<Result<_, E>>()?;
        Ok(Model { graph, tensors })
    }

    /// Its sizes.
    pub fn config(&self) -> &Config {
        &self.graph.config
    }

    /// Its wiring.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The matrix among a node's weights.
    pub fn matrix(&self, node: &Node) -> Option<&M> {
        node.weights.iter().find_map(|weight| match self.tensors.get(weight.id)? {
            Tensor::Matrix(matrix) => Some(matrix),
            Tensor::Vector(_) => None,
        })
    }

    /// The gain or the bias among a node's weights.
    pub fn vector(&self, node: &Node) -> Option<&[f32]> {
        self.vectors(node).next()
    }

    /// The arguments of a node's op, as far as its inputs and its vectors.
    pub fn args<'a>(&'a self, node: &Node, inputs: Vec<&'a [f32]>) -> Args<'a> {
        let mut vectors = self.vectors(node);
        Args { vector: vectors.next(), second_vector: vectors.next(), ..Args::new(inputs) }
    }

    /// The vectors among a node's weights: its gain, then its bias.
    pub fn vectors<'a>(&'a self, node: &Node) -> impl Iterator<Item = &'a [f32]> {
        node.weights.iter().filter_map(|weight| match self.tensor(weight)? {
            Tensor::Matrix(_) => None,
            Tensor::Vector(vector) => Some(&**vector),
        })
    }

    /// The values of one of the graph's weights.
    pub fn tensor(&self, weight: &Weight) -> Option<&Tensor<M>> {
        self.tensors.get(weight.id)
    }

    /// The same model with each matrix in another form.
    pub fn map<N>(&self, mut convert: impl FnMut(&M) -> N) -> Model<N> {
        let convert = |tensor: &Tensor<M>| match tensor {
            Tensor::Matrix(matrix) => Tensor::Matrix(convert(matrix)),
            Tensor::Vector(vector) => Tensor::Vector(Arc::clone(vector)),
        };
        Model { graph: self.graph.clone(), tensors: self.tensors.iter().map(convert).collect() }
    }

    /// The same model, with [fixed factors](Config::fix_factors).
    #[doc(hidden)]
    pub fn with_factors_of(&self, positions: usize) -> Model<M> {
        let mut model = self.clone();
        model.graph.fix_factors(positions);
        model
    }

    /// For faults, which break a model on purpose. Nothing checks the result.
    #[doc(hidden)]
    pub fn parts_mut(&mut self) -> (&mut Config, &mut Vec<Node>, &mut [Tensor<M>]) {
        (&mut self.graph.config, &mut self.graph.nodes, &mut self.tensors)
    }
}
