# §X28 to §X47 in whole models. Each vector cites every extension that its model needs.
version: 2
models:
  gpt2:
    tiny: {hidden: 27, intermediate: 41, layers: 2, heads: 3, kv_heads: 3, vocab: 40, config: {model_type: gpt2}}
  gpt2-erf:
    tiny:
      {hidden: 24, intermediate: 96, layers: 1, heads: 2, kv_heads: 2, vocab: 40,
       config: {model_type: gpt2, activation_function: gelu, n_inner: null, layer_norm_epsilon: 1.0e-4, scale_attn_weights: false},
       extra: {transformer.h.0.attn.bias: [1, 1, 64, 64]}}
  phi3:
    tiny:
      {hidden: 32, intermediate: 41, layers: 2, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: phi3, partial_rotary_factor: 0.75}}
  phi3-long:
    tiny: &long-rope
      {hidden: 24, intermediate: 40, layers: 1, heads: 2, kv_heads: 2, vocab: 40,
       config: {model_type: phi3, original_max_position_embeddings: 8,
                rope_scaling: {type: longrope, short_factor: [1, 1.1, 1.2, 1.3, 1.4, 1.5], long_factor: [1.5, 2, 3, 4, 6, 8]}}}
  linear-rope:
    tiny:
      {hidden: 16, intermediate: 24, layers: 1, heads: 2, kv_heads: 1, vocab: 40,
       config: {rope_scaling: {rope_type: linear, factor: 3.0}}}
  yarn:
    tiny:
      {hidden: 32, intermediate: 24, layers: 1, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: qwen2, max_position_embeddings: 1024,
                rope_scaling: {type: yarn, factor: 4.0, original_max_position_embeddings: 256}}}
  yarn-given:
    tiny:
      {hidden: 32, intermediate: 24, layers: 1, heads: 2, kv_heads: 1, vocab: 40,
       config: {max_position_embeddings: 1024,
                rope_scaling: {rope_type: yarn, factor: 8.0, original_max_position_embeddings: 128,
                               beta_fast: 4, beta_slow: 0.25}}}
  gemma2:
    tiny:
      {hidden: 24, intermediate: 41, layers: 2, heads: 4, kv_heads: 2, vocab: 40,
       config: {model_type: gemma2, head_dim: 8, query_pre_attn_scalar: 8, sliding_window: 3,
                attn_logit_softcapping: 1.5, final_logit_softcapping: 0.3}}
  gemma2-scalar:
    tiny:
      {hidden: 24, intermediate: 40, layers: 1, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: gemma2, head_dim: 8, query_pre_attn_scalar: 5, hidden_activation: gelu}}
  gemma3:
    tiny:
      {hidden: 24, intermediate: 41, layers: 3, heads: 4, kv_heads: 2, vocab: 40,
       config: {model_type: gemma3_text, head_dim: 8, query_pre_attn_scalar: 8, sliding_window: 4, sliding_window_pattern: 3,
                rope_theta: 20000, rope_local_base_freq: 100, rope_scaling: {rope_type: linear, factor: 8.0}}}
  granite:
    tiny:
      {hidden: 24, intermediate: 41, layers: 2, heads: 4, kv_heads: 2, vocab: 40,
       config: {model_type: granite, embedding_multiplier: 12, attention_multiplier: 0.3, residual_multiplier: 0.22, logits_scaling: 6}}
  granitemoe:
    tiny:
      {hidden: 24, intermediate: 16, layers: 2, heads: 4, kv_heads: 2, vocab: 40,
       config: {model_type: granitemoe, embedding_multiplier: 12, attention_multiplier: 0.3, residual_multiplier: 0.22,
                logits_scaling: 6, num_local_experts: 7, num_experts_per_tok: 3}}
  mixtral:
    tiny:
      {hidden: 24, intermediate: 56, layers: 2, heads: 4, kv_heads: 2, vocab: 40,
       config: {model_type: mixtral, num_local_experts: 5, num_experts_per_tok: 3}}
  qwen3-moe:
    tiny:
      {hidden: 24, intermediate: 40, layers: 2, heads: 4, kv_heads: 2, vocab: 40,
       config: {model_type: qwen3_moe, num_experts: 6, num_experts_per_tok: 2, moe_intermediate_size: 16, norm_topk_prob: true}}
  qwen3-moe-undivided:
    tiny:
      {hidden: 24, intermediate: 40, layers: 2, heads: 4, kv_heads: 2, vocab: 40,
       config: {model_type: qwen3_moe, num_experts: 6, num_experts_per_tok: 2, moe_intermediate_size: 16, mlp_only_layers: [0]}}
  gpt-oss:
    tiny:
      {hidden: 24, intermediate: 40, layers: 2, heads: 4, kv_heads: 2, vocab: 40,
       config: {model_type: gpt_oss, head_dim: 16, sliding_window: 3, num_local_experts: 5, num_experts_per_tok: 2,
                swiglu_limit: 1.0, max_position_embeddings: 1024,
                rope_scaling: {rope_type: yarn, factor: 4.0, original_max_position_embeddings: 256, truncate: false}}}
  gpt-oss-mxfp4:
    tiny:
      {hidden: 32, intermediate: 64, layers: 2, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: gpt_oss, head_dim: 8, sliding_window: 3, num_local_experts: 3, num_experts_per_tok: 2,
                rope_scaling: {rope_type: default}, quantization_config: {quant_method: mxfp4}}}
  gguf-floats:
    tiny: {hidden: 24, intermediate: 41, layers: 2, heads: 4, kv_heads: 2, vocab: 40}
    gguf: {attn: F16, ffn_down: F32}
  gguf-blocks-of-32:
    tiny: {hidden: 64, intermediate: 96, layers: 1, heads: 4, kv_heads: 2, vocab: 40}
    gguf: {"": Q8_0, attn_q: Q4_0, attn_k: Q4_1, attn_v: Q5_0, attn_output: Q5_1, ffn_up: MXFP4}
  gguf-blocks-of-256:
    tiny: {hidden: 256, intermediate: 512, layers: 1, heads: 4, kv_heads: 1, vocab: 40}
    gguf: {"": Q4_K, token_embd: Q6_K, attn_q: Q2_K, attn_v: Q3_K, ffn_up: Q5_K, ffn_down: Q6_K}
  gguf-experts:
    tiny:
      {hidden: 32, intermediate: 64, layers: 1, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: mixtral, num_local_experts: 4, num_experts_per_tok: 2}}
    gguf: {exps: Q4_0, down_exps: Q8_0}
  gguf-long-rope: {tiny: *long-rope, gguf: {}}
  lfm2:
    tiny:
      {hidden: 24, intermediate: 61, layers: 3, heads: 4, kv_heads: 2, vocab: 40,
       config: {model_type: lfm2, layer_types: [conv, full_attention, conv], block_multiple_of: 7, norm_eps: 1.0e-4,
                rms_norm_eps: null, hidden_act: null}}
  lfm2-old-keys:
    tiny:
      {hidden: 24, intermediate: 1, layers: 2, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: lfm2, full_attn_idxs: [1], conv_L_cache: 5, conv_bias: true, block_ff_dim: 37,
                block_auto_adjust_ff_dim: false, tie_embedding: false,
                intermediate_size: null, rope_theta: null, rms_norm_eps: null, hidden_act: null}}

vectors:
  - name: families/gpt2
    why: LayerNorm, learned positions, fused and transposed matrices, and an odd head size.
    clauses: [X38, X28, X30]
    decode: {model: gpt2, random_ids: 5, tokens: 4}

  - name: families/gpt2-erf
    why: The other GELU, the default width, unscaled scores, and a stored mask to ignore.
    clauses: [X38, X28, X30]
    decode: {model: gpt2-erf, random_ids: 5, tokens: 4}

  - name: families/phi3
    why: Fused matrices, and RoPE on three quarters of each head.
    clauses: [X39]
    decode: {model: phi3, random_ids: 5, tokens: 4}

  - name: families/phi3-long
    why: LongRoPE has its long factors from the first position on, as the context is longer than the original.
    clauses: [X35, X39]
    decode: {model: phi3-long, random_ids: 12, tokens: 4}

  - name: families/linear-rope
    why: Every frequency is divided by 3.
    clauses: [X35]
    decode: {model: linear-rope, random_ids: 12, tokens: 4}

  - name: families/yarn
    why: YaRN with its usual constants, in a family that has nothing else new.
    clauses: [X34]
    decode: {model: yarn, random_ids: 20, tokens: 4}

  - name: families/yarn-given
    why: YaRN with betas of its own.
    clauses: [X34]
    decode: {model: yarn-given, random_ids: 20, tokens: 4}

  - name: families/gemma2
    why: Four norms with gains of 1 + weight, a window in every other layer, and caps that bite.
    clauses: [X40, X11, X15, X29, X30]
    decode: {model: gemma2, random_ids: 5, tokens: 4}

  - name: families/gemma2-scalar
    why: Scores are scaled by query_pre_attn_scalar, and the caps are the default ones.
    clauses: [X40, X11, X15, X29, X30]
    decode: {model: gemma2-scalar, random_ids: 5, tokens: 4}

  - name: families/gemma3
    why: The layers with a window have their own theta, and only the others are scaled.
    clauses: [X41, X11, X13, X15, X30, X35, X40]
    decode: {model: gemma3, random_ids: 9, tokens: 4}

  - name: families/granite
    why: All four multipliers.
    clauses: [X42]
    decode: {model: granite, random_ids: 5, tokens: 4}

  - name: families/granitemoe
    why: The softmax is over the chosen experts, whose gate and up matrices are fused.
    clauses: [X32, X31, X42]
    decode: {model: granitemoe, random_ids: 5, tokens: 4}

  - name: families/mixtral
    why: The softmax is over all experts, and the chosen weights are divided by their sum.
    clauses: [X43, X31, X32]
    decode: {model: mixtral, random_ids: 5, tokens: 4}

  - name: families/qwen3-moe
    why: With norm_topk_prob, the chosen weights are divided by their sum.
    clauses: [X44, X13, X31, X32]
    decode: {model: qwen3-moe, random_ids: 5, tokens: 4}

  - name: families/qwen3-moe-undivided
    why: Without it they are not. The first layer has no experts.
    clauses: [X44, X13, X31, X32]
    decode: {model: qwen3-moe-undivided, random_ids: 5, tokens: 4}

  - name: families/gpt-oss
    why: Sinks, windows, YaRN with bounds that are not rounded, and clamped experts with biases.
    clauses: [X45, X11, X12, X15, X31, X32, X33, X34]
    decode: {model: gpt-oss, random_ids: 9, tokens: 4}

  - name: families/gpt-oss-mxfp4
    why: The experts are MXFP4, as safetensors keeps it.
    clauses: [X45, X11, X12, X15, X31, X32, X33, X36]
    decode: {model: gpt-oss-mxfp4, random_ids: 5, tokens: 4}

  - name: families/lfm2
    why: Gated convolutions before and after attention, and an MLP whose width is derived.
    clauses: [X47, X13, X46]
    decode: {model: lfm2, random_ids: 5, tokens: 4}

  - name: families/lfm2-old-keys
    why: Five taps with biases, more than the prompt fills, under the keys of the first checkpoints.
    clauses: [X47, X13, X46]
    decode: {model: lfm2-old-keys, random_ids: 3, tokens: 6}

  - name: families/gguf-floats
    why: A GGUF file with all three types of float, and the rows of q and k dealt out.
    clauses: [X37]
    decode: {model: gguf-floats, random_ids: 5, tokens: 4}

  - name: families/gguf-blocks-of-32
    why: Every type with blocks of 32, in one file.
    clauses: [X36, X37]
    decode: {model: gguf-blocks-of-32, random_ids: 5, tokens: 4}

  - name: families/gguf-blocks-of-256
    why: Every type with blocks of 256, in one file.
    clauses: [X36, X37]
    decode: {model: gguf-blocks-of-256, random_ids: 5, tokens: 4}

  - name: families/gguf-experts
    why: Quantised experts, stacked in one tensor.
    clauses: [X36, X31, X32, X37, X43]
    decode: {model: gguf-experts, random_ids: 5, tokens: 4}

  - name: families/gguf-long-rope
    why: Fused matrices in GGUF, with LongRoPE's lists as tensors and its gain as a key.
    clauses: [X37, X35, X39]
    decode: {model: gguf-long-rope, random_ids: 12, tokens: 4}
