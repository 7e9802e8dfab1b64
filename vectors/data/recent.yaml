# §X48 to §X64 in whole models. Each vector cites every extension that its model needs.
version: 2
models:
  qwen3-5:
    tiny:
      {hidden: 24, intermediate: 41, layers: 3, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: qwen3_5_text, full_attention_interval: 2,
                head_dim: 16, partial_rotary_factor: 0.25, linear_conv_kernel_dim: 4,
                linear_num_key_heads: 2, linear_num_value_heads: 6, linear_key_head_dim: 8, linear_value_head_dim: 8,
                max_position_embeddings: 256, layer_types: [linear_attention, full_attention, linear_attention]}}
  qwen3-5-moe:
    tiny:
      {hidden: 24, intermediate: 41, layers: 2, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: qwen3_5_moe_text, head_dim: 16, partial_rotary_factor: 0.25, linear_conv_kernel_dim: 3,
                linear_num_key_heads: 2, linear_num_value_heads: 6, linear_key_head_dim: 8, linear_value_head_dim: 5,
                max_position_embeddings: 256, full_attention_interval: 2, num_experts: 5, num_experts_per_tok: 2,
                moe_intermediate_size: 16, shared_expert_intermediate_size: 19}}
  qwen3-next:
    tiny:
      {hidden: 24, intermediate: 41, layers: 2, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: qwen3_next, full_attention_interval: 2,
                head_dim: 16, partial_rotary_factor: 0.25, linear_conv_kernel_dim: 4,
                linear_num_key_heads: 2, linear_num_value_heads: 6, linear_key_head_dim: 8, linear_value_head_dim: 8,
                max_position_embeddings: 256, layer_types: [linear_attention, full_attention], num_experts: 5,
                num_experts_per_tok: 2, moe_intermediate_size: 16, shared_expert_intermediate_size: 19, mlp_only_layers: [0],
                norm_topk_prob: true}}
  gemma4:
    tiny:
      {hidden: 24, intermediate: 41, layers: 4, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: gemma4_text, head_dim: 8, global_head_dim: 16, sliding_window: 4, rope_theta: null,
                hidden_activation: gelu_pytorch_tanh, rope_parameters: {full_attention: {rope_type: proportional,
                partial_rotary_factor: 0.25, rope_theta: 500.0}, sliding_attention: {rope_type: default, rope_theta: 100.0}},
                layer_types: [sliding_attention, full_attention, sliding_attention, full_attention], num_kv_shared_layers: 2,
                use_double_wide_mlp: true, hidden_size_per_layer_input: 7, final_logit_softcapping: 2.0},
       tensors: {q_norm: {exponents: [-3, -2], sign: plus}}}
  gemma4-moe:
    tiny:
      {hidden: 24, intermediate: 41, layers: 2, heads: 4, kv_heads: 2, vocab: 40,
       tensors: {q_norm: {exponents: [-3, -2], sign: plus}},
       config: {model_type: gemma4_text, head_dim: 8, global_head_dim: 16, sliding_window: 4, rope_theta: null,
                hidden_activation: gelu_pytorch_tanh, rope_parameters: {full_attention: {rope_type: proportional,
                partial_rotary_factor: 0.25, rope_theta: 500.0}, sliding_attention: {rope_type: default, rope_theta: 100.0}},
                layer_types: [sliding_attention, full_attention], num_kv_shared_layers: 0, use_double_wide_mlp: false,
                hidden_size_per_layer_input: 0, attention_k_eq_v: true, num_global_key_value_heads: 1, enable_moe_block: true,
                num_experts: 5, top_k_experts: 2, moe_intermediate_size: 16}}
  deepseek-v3:
    tiny:
      {hidden: 24, intermediate: 41, layers: 2, heads: 2, kv_heads: 2, vocab: 40,
       config: {model_type: deepseek_v3, tie_word_embeddings: false,
                n_routed_experts: 12, num_experts_per_tok: 3, moe_intermediate_size: 16,
                n_shared_experts: 1, n_group: 4, topk_group: 2, routed_scaling_factor: 2.5, norm_topk_prob: true, q_lora_rank: 13,
                kv_lora_rank: 11, qk_nope_head_dim: 6, qk_rope_head_dim: 8, v_head_dim: 10, first_k_dense_replace: 1,
                max_position_embeddings: 1024, rope_scaling: {type: yarn, factor: 16.0, original_max_position_embeddings: 64,
                mscale: 1.0, mscale_all_dim: 1.0}},
       tensors: {_a_proj: {exponents: [-12, -8]}}}
  deepseek-v3-plain:
    tiny:
      {hidden: 24, intermediate: 41, layers: 1, heads: 3, kv_heads: 3, vocab: 40,
       config: {model_type: deepseek_v3, tie_word_embeddings: false,
                n_routed_experts: 6, num_experts_per_tok: 2, moe_intermediate_size: 16,
                n_shared_experts: 2, n_group: 1, topk_group: 1, routed_scaling_factor: 1.8, norm_topk_prob: false,
                q_lora_rank: written null, kv_lora_rank: 11, qk_nope_head_dim: 6, qk_rope_head_dim: 8, v_head_dim: 10,
                first_k_dense_replace: 0, rope_interleave: false}}
  glm4-moe-lite:
    tiny:
      {hidden: 24, intermediate: 41, layers: 2, heads: 2, kv_heads: 2, vocab: 40,
       config: {model_type: glm4_moe_lite, tie_word_embeddings: false,
                n_routed_experts: 6, num_experts_per_tok: 2, moe_intermediate_size: 16,
                n_shared_experts: 1, n_group: 1, topk_group: 1, routed_scaling_factor: 1.8, norm_topk_prob: true, q_lora_rank: 13,
                kv_lora_rank: 11, qk_nope_head_dim: 6, qk_rope_head_dim: 8, v_head_dim: 18, first_k_dense_replace: 1}}
  glm4-moe:
    tiny:
      {hidden: 24, intermediate: 41, layers: 2, heads: 4, kv_heads: 2, vocab: 40,
       config: {model_type: glm4_moe, tie_word_embeddings: false,
                n_routed_experts: 6, num_experts_per_tok: 2, moe_intermediate_size: 16, n_shared_experts: 1,
                n_group: 1, topk_group: 1, routed_scaling_factor: 1.8, norm_topk_prob: true, first_k_dense_replace: 1,
                head_dim: 8, partial_rotary_factor: 0.5, use_qk_norm: true, attention_bias: true}}
  nemotron-h:
    tiny:
      {hidden: 24, intermediate: 41, layers: 4, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: nemotron_h, tie_word_embeddings: false,
                hybrid_override_pattern: M*-M, head_dim: 8, mamba_num_heads: 4, mamba_head_dim: 8,
                ssm_state_size: 7, n_groups: 2, conv_kernel: 4, use_conv_bias: true, layer_norm_epsilon: 2.0e-05,
                rms_norm_eps: null, rope_theta: null, max_position_embeddings: 256}}
  small-steps:
    tiny:
      {hidden: 24, intermediate: 41, layers: 2, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: nemotron_h, tie_word_embeddings: false, hybrid_override_pattern: 'M*', head_dim: 8,
                mamba_num_heads: 4, mamba_head_dim: 8, ssm_state_size: 7, n_groups: 1, conv_kernel: 4, use_conv_bias: true,
                layer_norm_epsilon: 2.0e-05, rms_norm_eps: null, rope_theta: null},
       tensors: {dt.bias: -8 -9 -8.5 -7.5, skip: "0", mamba.out_proj: {exponents: [-1, 2]}}}
  nemotron-h-moe:
    tiny:
      {hidden: 24, intermediate: 41, layers: 3, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: nemotron_h, tie_word_embeddings: false,
                n_routed_experts: 6, num_experts_per_tok: 2, moe_intermediate_size: 16,
                n_shared_experts: 1, n_group: 1, topk_group: 1, routed_scaling_factor: 1.8, norm_topk_prob: true,
                hybrid_override_pattern: ME*, head_dim: 8, mamba_num_heads: 4, mamba_head_dim: 8, ssm_state_size: 7, n_groups: 2,
                conv_kernel: 4, use_conv_bias: true, layer_norm_epsilon: 2.0e-05, rms_norm_eps: null, rope_theta: null,
                max_position_embeddings: 256, moe_shared_expert_intermediate_size: 19, moe_latent_size: 12}}
  granite-hybrid:
    tiny:
      {hidden: 24, intermediate: 16, layers: 2, heads: 4, kv_heads: 2, vocab: 40,
       config: {model_type: granitemoehybrid, layer_types: [mamba, attention], position_embedding_type: nope,
                num_local_experts: 5, num_experts_per_tok: 2, shared_intermediate_size: 19, mamba_n_heads: 4, mamba_n_groups: 1,
                mamba_d_state: 7, mamba_d_conv: 4, mamba_expand: 2, mamba_conv_bias: true, mamba_proj_bias: false,
                embedding_multiplier: 12, attention_multiplier: 0.3, residual_multiplier: 0.22, logits_scaling: 6}}
  lfm2-moe:
    tiny:
      {hidden: 24, intermediate: 41, layers: 2, heads: 4, kv_heads: 2, vocab: 40,
       config: {model_type: lfm2_moe, layer_types: [conv, full_attention], conv_L_cache: 3, num_dense_layers: 1, num_experts: 6,
                num_experts_per_tok: 2, moe_intermediate_size: 16, use_expert_bias: true, norm_topk_prob: true, norm_eps: 0.0001,
                rms_norm_eps: null}}
  olmo3:
    tiny:
      {hidden: 32, intermediate: 41, layers: 2, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: olmo3, layer_types: [sliding_attention, full_attention], sliding_window: 4, rope_theta: 500000.0,
                max_position_embeddings: 512, rope_scaling: {rope_type: yarn, factor: 8.0, original_max_position_embeddings: 64,
                attention_factor: 1.2}}}
  ministral3:
    tiny:
      {hidden: 24, intermediate: 41, layers: 1, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: ministral3, head_dim: 16, rope_theta: null, rope_parameters: {rope_type: yarn, rope_theta: 300.0,
                factor: 16.0, original_max_position_embeddings: 4, mscale: 1.0, mscale_all_dim: 1.0, llama_4_scaling_beta: 0.5}}}
  qwen3-5-multimodal:
    tiny:
      {hidden: 24, intermediate: 41, layers: 2, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: qwen3_5_text, full_attention_interval: 2,
                head_dim: 16, partial_rotary_factor: 0.5, linear_conv_kernel_dim: 4,
                linear_num_key_heads: 2, linear_num_value_heads: 6, linear_key_head_dim: 8, linear_value_head_dim: 8,
                max_position_embeddings: 256, layer_types: [linear_attention, full_attention], rope_theta: null,
                rope_parameters: {rope_type: default, rope_theta: 300.0, mrope_section: [2, 1, 1], mrope_interleaved: true}},
       multimodal: true}
  mistral3:
    tiny:
      {hidden: 24, intermediate: 41, layers: 1, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: ministral3, head_dim: 16, rope_theta: null, rope_parameters: {rope_type: yarn, rope_theta: 300.0,
                factor: 16.0, original_max_position_embeddings: 4, mscale: 1.0, mscale_all_dim: 1.0, llama_4_scaling_beta: 0.5}},
       multimodal: true,
       extra: {model.vision_tower.ln_pre.weight: [8]}}
  gemma3-multimodal:
    tiny:
      {hidden: 24, intermediate: 41, layers: 2, heads: 2, kv_heads: 1, vocab: 40, multimodal: true,
       config: {model_type: gemma3_text, head_dim: 8, query_pre_attn_scalar: 8, sliding_window: 4, sliding_window_pattern: 2,
                rope_theta: 300, rope_local_base_freq: 100, rope_scaling: {rope_type: linear, factor: 8.0}}}
  qwen2-5-vl:
    tiny:
      {hidden: 32, intermediate: 41, layers: 1, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: qwen2_5_vl_text, rope_theta: 300.0, rope_scaling: {type: mrope, mrope_section: [2, 3, 3]}}}
  qwen3-vl:
    tiny:
      {hidden: 24, intermediate: 41, layers: 1, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: qwen3_vl_text, head_dim: 16, rope_theta: 300.0,
                rope_scaling: {rope_type: default, mrope_section: [4, 2, 2], mrope_interleaved: true}}}
  gguf-qwen3-5:
    tiny:
      {hidden: 24, intermediate: 41, layers: 3, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: qwen3_5_text, full_attention_interval: 2,
                head_dim: 16, partial_rotary_factor: 0.25, linear_conv_kernel_dim: 4,
                linear_num_key_heads: 2, linear_num_value_heads: 6, linear_key_head_dim: 8, linear_value_head_dim: 8,
                max_position_embeddings: 256, layer_types: [linear_attention, full_attention, linear_attention]}}
    gguf: {}

vectors:
  - name: recent/qwen3-5
    why: Gated delta nets around gated attention. Three value heads share each key, and a quarter of a head turns.
    clauses: [X55, X11, X13, X46, X48, X49, X50]
    decode: {model: qwen3-5, random_ids: 5, tokens: 3}

  - name: recent/qwen3-5-moe
    why: The same with experts, beside a shared block that has a gate.
    clauses: [X55, X11, X13, X31, X32, X46, X48, X49, X50, X53]
    decode: {model: qwen3-5-moe, random_ids: 5, tokens: 3}

  - name: recent/qwen3-next
    why: The delta net's projections are fused, key head by key head. The first layer has no experts.
    clauses: [X55, X11, X13, X31, X32, X46, X48, X49, X50, X53]
    decode: {model: qwen3-next, random_ids: 5, tokens: 3}

  - name: recent/gemma4
    why: Two sizes of head, proportional RoPE, an input for each layer, and layers that reuse keys and values.
    clauses: [X56, X11, X13, X15, X29, X30, X48]
    decode: {model: gemma4, random_ids: 9, tokens: 3}

  - name: recent/gemma4-moe
    why: Experts beside the feed-forward block, and values that start from the keys' matrix.
    clauses: [X56, X11, X13, X15, X30, X31, X32, X48]
    decode: {model: gemma4-moe, random_ids: 5, tokens: 3}

  - name: recent/deepseek-v3
    why: Latent attention with small latents and YaRN's gain in the scores, and a router with groups.
    clauses: [X57, X32, X34, X52, X53, X54]
    decode: {model: deepseek-v3, random_ids: 5, tokens: 3}

  - name: recent/deepseek-v3-plain
    why: q has no latent, RoPE turns halves, and the experts' weights are not divided by their sum.
    clauses: [X57, X32, X52, X53, X54]
    decode: {model: deepseek-v3-plain, random_ids: 5, tokens: 3}

  - name: recent/glm4-moe-lite
    why: Latent attention under GLM's defaults, with values wider than the keys.
    clauses: [X57, X32, X52, X53, X54]
    decode: {model: glm4-moe-lite, random_ids: 5, tokens: 3}

  - name: recent/glm4-moe
    why: Half of each head turns, and q, k and v have biases.
    clauses: [X58, X11, X13, X32, X52, X53]
    decode: {model: glm4-moe, random_ids: 5, tokens: 3}

  - name: recent/nemotron-h
    why: A layer is one block. Mamba-2 has two groups, attention has no RoPE, and the ReLU is squared.
    clauses: [X59, X11, X46, X48, X49, X51]
    decode: {model: nemotron-h, random_ids: 5, tokens: 3}

  - name: recent/nemotron-h-moe
    why: Experts without a gate, which work in a narrower width.
    clauses: [X59, X11, X32, X46, X48, X49, X51, X52, X53]
    decode: {model: nemotron-h-moe, random_ids: 5, tokens: 3}

  - name: recent/small-steps
    why: The time steps are below `time_step_min`, which does not clamp them, and nothing passes the state by.
    clauses: [X49, X59, X11, X46, X48, X51]
    decode: {model: small-steps, random_ids: 5, tokens: 3}

  - name: recent/granite-hybrid
    why: Mamba-2 and attention without positions, each before experts and a shared block.
    clauses: [X60, X31, X32, X46, X49, X51, X53]
    decode: {model: granite-hybrid, random_ids: 5, tokens: 3}

  - name: recent/lfm2-moe
    why: A sigmoid router whose choice has a bias, after a first layer without experts.
    clauses: [X61, X13, X32, X46, X52]
    decode: {model: lfm2-moe, random_ids: 5, tokens: 3}

  - name: recent/olmo3
    why: YaRN is in the layers without a window alone.
    clauses: [X62, X15, X34]
    decode: {model: olmo3, random_ids: 9, tokens: 3}

  - name: recent/ministral3
    why: q grows after every four positions.
    clauses: [X63, X11, X34]
    decode: {model: ministral3, random_ids: 9, tokens: 3}

  - name: recent/qwen3-5-multimodal
    why: The language model lies inside a multimodal one, and its RoPE has sections.
    clauses: [X64, X55, X11, X13, X46, X48, X49, X50]
    decode: {model: qwen3-5-multimodal, random_ids: 5, tokens: 3}

  - name: recent/mistral3
    why: The same for Ministral 3, beside a tensor of the vision tower.
    clauses: [X64, X63, X11, X34]
    decode: {model: mistral3, random_ids: 5, tokens: 3}

  - name: recent/gemma3-multimodal
    why: The same for Gemma 3, whose scaling of RoPE lies in `text_config` alone.
    clauses: [X64, X41, X40, X11, X13, X15, X30, X35]
    decode: {model: gemma3-multimodal, random_ids: 9, tokens: 3}

  - name: recent/qwen2-5-vl
    why: On text, each of M-RoPE's three sections turns by the token's position.
    clauses: [X64]
    decode: {model: qwen2-5-vl, random_ids: 9, tokens: 3}

  - name: recent/qwen3-vl
    why: The same where the sections take the pairs in turn.
    clauses: [X64, X11, X13]
    decode: {model: qwen3-vl, random_ids: 9, tokens: 3}

  - name: recent/gguf-qwen3-5
    why: In GGUF the value heads take the keys in turn, and the gains and the rates are stored as they are used.
    clauses: [X37, X55, X11, X13, X46, X48, X49, X50]
    decode: {model: gguf-qwen3-5, random_ids: 5, tokens: 3}

  - name: recent/long/{model}
    why: Chunks that end on both sides of the 64 tokens that engines scan at once, each on the state of the last.
    clauses: "{model.value}"
    for:
      model:
        qwen3-5: [X55, X11, X13, X46, X48, X49, X50]
        nemotron-h: [X59, X11, X46, X48, X49, X51]
    requests: [{model: "{model}", chunks: ["?*65", "?", "?*2", "?*63", "?"]}]

  - name: invariance/{what}/{model}
    why: A state gives the same bits however its tokens arrive.
    clauses: "{model.value}"
    for:
      what: [chunks, batch]
      model:
        qwen3-5: [X7, X55, X11, X13, X46, X48, X49, X50]
        nemotron-h: [X7, X59, X11, X46, X48, X49, X51]
    vary: "{what}"
    forward: {model: "{model}", random_ids: 9}

  - name: detours/{how}/{model}
    why: Tokens that were fed and left behind must leave no trace in a cache, a window or a state.
    clauses: "{model.value}"
    for:
      how:
        rewind: {kind: rewind, tokens: 3}
        draft: {kind: rewind, tokens: 2, within_a_call: true}
        fork: {kind: fork, tokens: 3}
      model:
        qwen3-5: [X55, X11, X13, X46, X48, X49, X50]
        nemotron-h: [X59, X11, X46, X48, X49, X51]
        gqa: [3.5]
        lfm2: [X47, X13, X46]
        olmo3: [X62, X15, X34]
    requests: [{model: "{model}", chunks: ["?*5", "?*4", "?", "?*2"], detours: "{how.value}"}]
