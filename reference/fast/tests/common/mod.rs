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

/// The keys of the families that have blocks of their own. The first four carry a state.
#[allow(dead_code)]
pub const FAMILIES: [&str; 7] = [
    r#""model_type": "lfm2", "block_auto_adjust_ff_dim": false, "full_attn_idxs": [1, 3], "conv_bias": true"#,
    r#""model_type": "qwen3_next", "full_attention_interval": 2, "partial_rotary_factor": 1, "linear_num_key_heads": 2,
       "linear_num_value_heads": 4, "linear_key_head_dim": 19, "linear_value_head_dim": 83, "num_experts": 3,
       "shared_expert_intermediate_size": 7"#,
    r#""model_type": "granitemoehybrid", "num_local_experts": 0, "shared_intermediate_size": 9, "mamba_n_heads": 2,
       "mamba_d_state": 21, "mamba_proj_bias": true, "time_step_limit": [0.01, 2]"#,
    r#""model_type": "nemotron_h", "hybrid_override_pattern": "ME*-", "mamba_num_heads": 6, "mamba_head_dim": 17,
       "n_groups": 2, "ssm_state_size": 5, "n_routed_experts": 3, "moe_latent_size": 6, "moe_shared_expert_intermediate_size": 7"#,
    r#""model_type": "deepseek_v3", "q_lora_rank": 9, "kv_lora_rank": 7, "qk_nope_head_dim": 6, "qk_rope_head_dim": 4,
       "v_head_dim": 17, "n_routed_experts": 6, "n_group": 3, "topk_group": 2, "first_k_dense_replace": 1"#,
    r#""model_type": "gemma4_text", "num_hidden_layers": 4, "sliding_window": 5, "global_head_dim": 24,
       "layer_types": ["sliding_attention", "full_attention", "sliding_attention", "full_attention"],
       "num_kv_shared_layers": 2, "attention_k_eq_v": true, "hidden_size_per_layer_input": 3,
       "vocab_size_per_layer_input": 100, "enable_moe_block": true, "num_experts": 3, "top_k_experts": 2"#,
    r#""model_type": "ministral3",
       "rope_parameters": {"rope_theta": 1e4, "original_max_position_embeddings": 7, "llama_4_scaling_beta": 0.3}"#,
];

/// The graph of a model with these sizes and one family's keys, which overrule them.
#[allow(dead_code)]
pub fn in_family(keys: &str, config: &Config) -> Graph {
    let Config { hidden, intermediate, layers, heads, vocab, context, .. } = config;
    let kv_heads = if keys.contains("kv_lora_rank") { *heads } else { config.kv_heads };
    let json = format!(
        r#"{{"hidden_size": {hidden}, "intermediate_size": {intermediate}, "num_hidden_layers": {layers},
            "num_attention_heads": {heads}, "head_dim": {}, "num_key_value_heads": {kv_heads}, "vocab_size": {vocab},
            "tie_word_embeddings": false, "max_position_embeddings": {context}, "num_experts_per_tok": 2,
            "moe_intermediate_size": 11, {keys}}}"#,
        config.head_dim(),
    );
    samebits_checkpoint::parse_config(json.as_bytes(), "config.json".as_ref()).unwrap()
}
