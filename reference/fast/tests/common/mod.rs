//! A small model with fixed weights.

use samebits_decoder::ops::Matrix;
use samebits_decoder::{Config, Error, Graph, Model, Tensor, Weight, llama};

pub fn tensor(weight: &Weight) -> Result<Tensor, Error> {
    let &[rows, cols] = &weight.shape[..] else {
        return Ok(Tensor::Vector(vec![1.0; weight.shape[0]].into()));
    };
    let bits = (0..rows * cols).map(|i| 0x3C00 | (i * 0x8025) as u16 & 0x80FF);
    Matrix::from_bf16(cols, bits.collect()).map(Tensor::Matrix)
}

pub fn model() -> Model {
    let mut config = Config::default();
    (config.hidden, config.intermediate, config.layers, config.vocab) = (96, 80, 2, 100);
    (config.heads, config.kv_heads, config.context, config.eps, config.theta) =
        (6, 2, 2048, 1e-5, 1e4);
    Model::load(Graph::new(config, llama).unwrap(), tensor).unwrap()
}
