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

#[allow(dead_code)]
pub fn model() -> Model {
    let mut config = Config::default();
    (config.hidden, config.intermediate, config.layers, config.vocab) = (96, 80, 2, 100);
    (config.heads, config.kv_heads, config.context, config.eps, config.theta) =
        (6, 2, 2048, 1e-5, 1e4);
    Model::load(Graph::new(config, llama).unwrap(), tensor).unwrap()
}

/// The graph of an LFM2 with these sizes. Its layers have a convolution and attention by turns.
#[allow(dead_code)]
pub fn lfm2(config: &Config) -> Graph {
    let Config { hidden, intermediate, layers, heads, kv_heads, vocab, context, .. } = config;
    let json = format!(
        r#"{{"model_type": "lfm2", "hidden_size": {hidden}, "intermediate_size": {intermediate},
            "num_hidden_layers": {layers}, "num_attention_heads": {heads}, "head_dim": {},
            "num_key_value_heads": {kv_heads}, "vocab_size": {vocab}, "tie_embedding": false,
            "max_position_embeddings": {context}, "block_auto_adjust_ff_dim": false,
            "full_attn_idxs": [1, 3], "conv_bias": {}}}"#,
        config.head_dim(),
        config.qkv_bias,
    );
    samebits_checkpoint::parse_config(json.as_bytes(), "config.json".as_ref()).unwrap()
}
