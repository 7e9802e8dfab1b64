# What generated models are made of. A family's `plain` keys make it as like Llama as it can be, and each
# of its features is a list of ways to depart from that. `absent` leaves a key out. A list for each layer
# repeats, and LongRoPE's factors are spread over the head.
plain:
  {max_position_embeddings: 2048, rms_norm_eps: 1.0e-6, rope_theta: 10000.0, tie_word_embeddings: false,
   hidden_act: silu, bos_token_id: 1, eos_token_id: 2, pad_token_id: 2}

features:
  eps: [{rms_norm_eps: 1.0e-5}, {rms_norm_eps: 0.003}, {rms_norm_eps: 0.05}, {rms_norm_eps: absent}]
  context: [{max_position_embeddings: 64}, {max_position_embeddings: 131072}, {max_position_embeddings: absent}]
  tied: [{tie_word_embeddings: true}, {tie_word_embeddings: true}, {tie_word_embeddings: absent}]
  left-out: [{num_key_value_heads: absent}, {head_dim: absent}, {hidden_act: absent}, {pad_token_id: null}]
  training: [{attention_dropout: 0.3}]
  swish: [{hidden_act: swish}]
  theta: [{rope_theta: 130.0}, {rope_theta: 500000}, {rope_theta: 1.0e+7}, {rope_theta: absent}]
  scaling:
    - {rope_scaling: null}
    - {rope_theta: absent, rope_scaling: absent, rope_parameters: {rope_type: default, rope_theta: 300.0}}
    - {rope_scaling: absent, rope_parameters: {rope_type: default, rope_theta: 300.0}}
    - {rope_scaling: {rope_type: linear, factor: 4.0}}
    - {rope_scaling: {type: linear, factor: 2.5}}
    - rope_scaling: &llama3
        {rope_type: llama3, factor: 8.0, low_freq_factor: 1.0, high_freq_factor: 4.0, original_max_position_embeddings: 32}
    - rope_scaling:
        {rope_type: llama3, factor: 32.0, low_freq_factor: 2.0, high_freq_factor: 12.0, original_max_position_embeddings: 100}
    - {rope_theta: absent, rope_scaling: absent, rope_parameters: {<<: *llama3, rope_theta: 300.0}}
    - {rope_scaling: &yarn {rope_type: yarn, factor: 32.0, original_max_position_embeddings: 64}}
    - {rope_scaling: {type: yarn, factor: 4.0, original_max_position_embeddings: 256}}
    - {rope_scaling: {<<: *yarn, beta_fast: 4.0, beta_slow: 0.25}}
    - {rope_scaling: {<<: *yarn, truncate: false}}
    - {rope_scaling: {<<: *yarn, attention_factor: 0.8}}
    - {rope_scaling: {<<: *yarn, mscale: 0.7, mscale_all_dim: 1.2}}
    - {rope_theta: absent, rope_scaling: absent, rope_parameters: {<<: *yarn, rope_theta: 300.0}}
  long-rope:
    - original_max_position_embeddings: 16
      rope_scaling: &long {type: longrope, short_factor: [1.2, 1.5, 1.7, 2.0], long_factor: [2.5, 4.0, 9.0, 30.0]}
    - {original_max_position_embeddings: 16, rope_scaling: {<<: *long, attention_factor: 1.2}}
    - {original_max_position_embeddings: 8, rope_scaling: {<<: *long, factor: 4.0}}
    - {original_max_position_embeddings: 2048, rope_scaling: *long}
  partial: [{partial_rotary_factor: 0.5}, {partial_rotary_factor: 0.75}, {partial_rotary_factor: 0.25}]
  attention-bias: [{attention_bias: true}]
  mlp-bias: [{mlp_bias: true}]
  window: [{sliding_window: 2}, {sliding_window: 3}, {sliding_window: 4}, {sliding_window: 8}, {sliding_window: 32},
           {sliding_window: absent}]
  asked-window:
    - {use_sliding_window: true, sliding_window: 3}
    - {use_sliding_window: true, sliding_window: 8}
    - {use_sliding_window: false, sliding_window: 3}
  upper-window:
    - {use_sliding_window: true, sliding_window: 3, max_window_layers: 0}
    - {use_sliding_window: true, sliding_window: 8, max_window_layers: 1}
    - {use_sliding_window: true, sliding_window: 4, layer_types: [sliding_attention, full_attention]}
    - {use_sliding_window: false, sliding_window: 3, max_window_layers: 0}
  layer-types:
    - {layer_types: [full_attention, sliding_attention]}
    - {layer_types: [sliding_attention, full_attention]}
    - {layer_types: [sliding_attention]}
  no-rope:
    - {no_rope_layers: [0, 1]}
    - {no_rope_layers: [1, 0, 1]}
    - {no_rope_layers: absent, no_rope_layer_interval: 2}
    - {no_rope_layers: absent}
  gelu: [{hidden_activation: gelu}, {hidden_activation: absent}]
  scalar: [{query_pre_attn_scalar: 12}, {query_pre_attn_scalar: 144}, {query_pre_attn_scalar: absent}]
  score-cap: [{attn_logit_softcapping: 1.5}, {attn_logit_softcapping: 4.0}, {attn_logit_softcapping: absent}]
  logit-cap: [{final_logit_softcapping: 1.0}, {final_logit_softcapping: 5.0}, {final_logit_softcapping: absent}]
  pattern: [{sliding_window_pattern: 1}, {sliding_window_pattern: 2}, {sliding_window_pattern: 3}]
  local-theta: [{rope_local_base_freq: 130.0}, {rope_local_base_freq: absent}]
  rope-by-layer:
    - {rope_scaling: {rope_type: linear, factor: 8.0}}
    - {rope_scaling: *yarn}
    - rope_theta: absent
      rope_local_base_freq: absent
      rope_parameters:
        full_attention: {rope_type: linear, factor: 8.0, rope_theta: 300.0}
        sliding_attention: {rope_type: default, rope_theta: 50.0}
  embedding-multiplier: [{embedding_multiplier: 12.0}, {embedding_multiplier: 0.3}]
  attention-multiplier: [{attention_multiplier: 0.3}, {attention_multiplier: 0.03125}]
  residual-multiplier: [{residual_multiplier: 0.22}]
  logits-scaling: [{logits_scaling: 6.0}]
  renormalised: [{norm_topk_prob: true}, {norm_topk_prob: absent}]
  dense-layers: [{mlp_only_layers: [0]}, {mlp_only_layers: [1]}, {decoder_sparse_step: 2}]
  glu-limit: [{swiglu_limit: 1.0}, {swiglu_limit: absent}]
  oss-defaults: [{rope_scaling: absent}, {attention_bias: false}, {quantization_config: {quant_method: mxfp4}}]
  gpt2-eps: [{layer_norm_epsilon: 0.003}, {layer_norm_epsilon: absent}]
  gpt2-keys: [{activation_function: gelu}, {scale_attn_weights: false}, {n_inner: null}, {n_positions: 64}]
  conv-layers:
    - {layer_types: [full_attention, conv]}
    - {layer_types: [conv, conv, full_attention]}
    - {layer_types: absent, full_attn_idxs: [1]}
  taps: [{conv_L_cache: 2}, {conv_L_cache: 4}, {conv_L_cache: 5}]
  conv-bias: [{conv_bias: true}]
  lfm2-eps: [{norm_eps: 0.003}, {norm_eps: absent}]
  adjusted-width:
    - {block_auto_adjust_ff_dim: true, block_multiple_of: 32}
    - {block_auto_adjust_ff_dim: absent, block_ffn_dim_multiplier: 1.5, block_multiple_of: 16}

  delta-layers:
    - {layer_types: [full_attention, linear_attention]}
    - {layer_types: [linear_attention, linear_attention, full_attention]}
    - {layer_types: absent}
  delta-heads:
    - {linear_num_value_heads: 4}
    - {linear_num_key_heads: 1, linear_num_value_heads: 1}
    - {linear_num_value_heads: 6}
    - {linear_num_key_heads: 3, linear_num_value_heads: 3}
  delta-sizes:
    - {linear_key_head_dim: 16, linear_value_head_dim: 16}
    - {linear_key_head_dim: 128, linear_value_head_dim: 128}
    - {linear_value_head_dim: 64}
    - {linear_key_head_dim: 24, linear_value_head_dim: 10}
  delta-taps: [{linear_conv_kernel_dim: 2}, {linear_conv_kernel_dim: 3}]
  sections:
    - {rope_theta: absent, rope_scaling: absent, rope_parameters: {rope_type: default, rope_theta: 300.0, mrope_section: [2, 1, 1], mrope_interleaved: true}}
    - {rope_scaling: {<<: *yarn, mrope_section: [6, 5, 5], mrope_interleaved: true}}
  shared-width: [{shared_expert_intermediate_size: 32}, {shared_expert_intermediate_size: 41}]

  global-heads: [{global_head_dim: 64}, {global_head_dim: 16}, {attention_k_eq_v: true}, {attention_k_eq_v: true, num_global_key_value_heads: 1, global_head_dim: 64}]
  proportion:
    - rope_parameters:
        full_attention: {rope_type: proportional, partial_rotary_factor: 0.25, rope_theta: 300.0}
        sliding_attention: {rope_type: default, rope_theta: 50.0}
    - rope_parameters:
        full_attention: {rope_type: proportional, partial_rotary_factor: 0.5, rope_theta: 10000.0}
        sliding_attention: {rope_type: default, rope_theta: 10000.0}
    - {rope_parameters: absent}
  shared-kv:
    - {num_kv_shared_layers: 1, layer_types: [full_attention]}
    - {num_kv_shared_layers: 2}
    - {num_kv_shared_layers: 2, use_double_wide_mlp: true}
  layer-inputs: [{hidden_size_per_layer_input: 32}, {hidden_size_per_layer_input: 10}]
  beside-experts:
    - {enable_moe_block: true, num_experts: 4, top_k_experts: 2, moe_intermediate_size: 64}
    - {enable_moe_block: true, num_experts: 7, top_k_experts: 3, moe_intermediate_size: 24}

  q-latent: [{q_lora_rank: 64}, {q_lora_rank: 20}]
  latent-sizes: [{kv_lora_rank: 24}, {qk_rope_head_dim: 8}, {qk_rope_head_dim: 64}, {v_head_dim: 64}, {v_head_dim: 12}]
  latent-rope:
    - {rope_interleave: false}
    - {rope_scaling: {type: yarn, factor: 40.0, original_max_position_embeddings: 64, mscale: 1.0, mscale_all_dim: 1.0}, max_position_embeddings: 2560}
    - {rope_scaling: {type: yarn, factor: 8.0, original_max_position_embeddings: 256, mscale: 0.7, mscale_all_dim: 1.2}}
    - {rope_scaling: {type: yarn, factor: 8.0, original_max_position_embeddings: 256}}
  expert-groups: [{n_group: 2}, {n_group: 2, topk_group: 2}, {n_group: 4, topk_group: 2}]
  routed-weights: [{routed_scaling_factor: 2.5}, {norm_topk_prob: false}, {norm_topk_prob: false, routed_scaling_factor: 1.8}]
  shared-experts: [{n_shared_experts: 2}]
  leading-dense: [{first_k_dense_replace: 1}, {first_k_dense_replace: 2}]
  dense-by-layer: [{first_k_dense_replace: 0, mlp_layer_types: [sparse]}]
  qk-norm: [{use_qk_norm: true}]

  blocks:
    - {hybrid_override_pattern: "*-M"}
    - {hybrid_override_pattern: "*E"}
    - {hybrid_override_pattern: "M*E-"}
    - {hybrid_override_pattern: "E*M", moe_latent_size: 64}
  scan-heads: [{n_groups: 2}, {mamba_num_heads: 6, n_groups: 3}, {mamba_num_heads: 1}, {mamba_head_dim: 10}, {ssm_state_size: 128}, {ssm_state_size: 7}]
  scan-keys: [{conv_kernel: 2}, {use_conv_bias: false}, {chunk_size: 8}, {time_step_min: 0.05}]
  mamba-layers: [{layer_types: [attention, mamba]}, {layer_types: [mamba, mamba, attention]}, {layer_types: [attention]}]
  mamba-heads: [{mamba_n_groups: 2}, {mamba_n_heads: 1}, {mamba_expand: 4}, {mamba_d_state: 128}, {mamba_d_state: 7}]
  mamba-keys: [{mamba_d_conv: 2}, {mamba_conv_bias: false}, {mamba_proj_bias: true}, {mamba_chunk_size: 8}]
  no-positions: [{position_embedding_type: nope}]
  hybrid-experts: [{num_local_experts: 4, num_experts_per_tok: 2}, {num_local_experts: 7, num_experts_per_tok: 3, shared_intermediate_size: 64}]

  lfm2-experts: [{num_dense_layers: 1}, {use_expert_bias: false}]
  olmo-rope:
    - {rope_scaling: {<<: *yarn, attention_factor: 1.2}}
    - rope_theta: absent
      rope_parameters:
        full_attention: {<<: *yarn, rope_theta: 300.0}
        sliding_attention: {rope_type: default, rope_theta: 50.0}
  growing-queries:
    - {rope_parameters: {<<: &growing {rope_type: yarn, rope_theta: 10000.0, factor: 16.0, mscale: 1.0, mscale_all_dim: 1.0}, original_max_position_embeddings: 128, llama_4_scaling_beta: 0.1}}
    - {rope_parameters: {<<: *growing, original_max_position_embeddings: 4, llama_4_scaling_beta: 0.5}}
    - {rope_parameters: {rope_type: yarn, rope_theta: 300.0, factor: 8.0, original_max_position_embeddings: 256, llama_4_scaling_beta: 0.0}}

packings:
  - quantization_config: {quant_method: fp8, fmt: e4m3, activation_scheme: dynamic, weight_block_size: [32, 32]}
  - quantization_config: {quant_method: fp8, fmt: e4m3, activation_scheme: dynamic, weight_block_size: [128, 128]}
  - quantization_config: {quant_method: awq, version: gemm, bits: 4, group_size: 32, zero_point: true}
  - quantization_config: &gptq {quant_method: gptq, bits: 4, group_size: 32, sym: false, desc_act: false}
  - quantization_config: {<<: *gptq, group_size: 16, desc_act: true}
  - quantization_config: {<<: *gptq, bits: 8}
  - quantization_config:
      <<: &compressed {quant_method: compressed-tensors, quantization_status: compressed, ignore: [lm_head]}
      format: float-quantized
      config_groups: {group_0: {targets: [Linear], weights: {type: float, num_bits: 8, strategy: channel, symmetric: true}}}
  - quantization_config:
      <<: *compressed
      format: pack-quantized
      config_groups: {group_0: {targets: [Linear], weights: {type: int, num_bits: 4, strategy: group, group_size: 32, symmetric: true}}}
  - quantization_config:
      <<: *compressed
      format: nvfp4-pack-quantized
      config_groups: {group_0: {targets: [Linear], weights: {type: float, num_bits: 4, strategy: tensor_group, group_size: 16, symmetric: true}}}
  - quantization: {bits: 4, group_size: 32}
  - quantization: {bits: 3, group_size: 32}
  - quantization: {bits: 8, group_size: 32}

# `like` has the simpler families that share something with it, the simplest first. `published` has the keys
# that real configs spell out, at values that change nothing; `=key` copies another.
families:
  - name: llama
    class: LlamaForCausalLM
    packs: true
    features: [eps, context, tied, left-out, swish, training, theta, scaling, attention-bias, mlp-bias]
  - name: mistral
    class: MistralForCausalLM
    like: [llama]
    clauses: [X15]
    plain: {sliding_window: null}
    features: [eps, context, tied, theta, scaling, window]
  - name: qwen2
    class: Qwen2ForCausalLM
    like: [llama, mistral]
    published: {use_sliding_window: false, sliding_window: 4096, max_window_layers: 28}
    features: [eps, context, tied, training, theta, scaling, upper-window]
  - name: qwen3
    class: Qwen3ForCausalLM
    packs: true
    like: [llama, mistral, qwen2]
    clauses: [X13]
    writes_head_size: true
    published: {head_dim: 128, attention_bias: false, use_sliding_window: false, max_window_layers: 28}
    features: [eps, context, tied, theta, scaling, attention-bias, upper-window]
  - name: mixtral
    class: MixtralForCausalLM
    like: [llama, mistral]
    clauses: [X43, X31, X32]
    sizes: &experts {Experts: num_local_experts, Chosen: num_experts_per_tok}
    plain: {sliding_window: null}
    features: [eps, context, tied, theta, scaling, window]
  - name: gemma2
    class: Gemma2ForCausalLM
    like: [llama, mistral]
    clauses: [X40, X15, X29, X30]
    writes_head_size: true
    plain: &gemma
      {hidden_act: absent, hidden_activation: gelu_pytorch_tanh, query_pre_attn_scalar: head size, sliding_window: 4096,
       attn_logit_softcapping: null, final_logit_softcapping: null}
    published: &gemma-keys {attention_bias: false, hidden_activation: gelu_pytorch_tanh, sliding_window: 4096}
    features: [eps, context, tied, theta, attention-bias, window, layer-types, gelu, scalar, score-cap, logit-cap]
  - name: gemma3_text
    class: Gemma3ForCausalLM
    within:
      {model_type: gemma3, architectures: [Gemma3ForConditionalGeneration], mm_tokens_per_image: 1,
       vision_config: {hidden_size: 8, intermediate_size: 8, num_attention_heads: 1, num_hidden_layers: 1, image_size: 4, patch_size: 4}}
    like: [llama, mistral, qwen3, gemma2]
    clauses: [X41, X40, X13, X15, X30]
    writes_head_size: true
    plain: {<<: *gemma, rope_local_base_freq: 10000.0}
    published: {<<: *gemma-keys, sliding_window_pattern: 6}
    features: [eps, context, tied, theta, attention-bias, window, layer-types, pattern, gelu, scalar, logit-cap,
               local-theta, rope-by-layer]
  - name: phi3
    class: Phi3ForCausalLM
    like: [llama, mistral]
    clauses: [X39]
    published: {original_max_position_embeddings: =max_position_embeddings}
    features: [eps, tied, theta, long-rope, partial, window]
  - name: smollm3
    class: SmolLM3ForCausalLM
    like: [llama, mistral]
    clauses: [X16]
    plain: {no_rope_layers: [1]}
    published: {attention_bias: false, mlp_bias: false, use_sliding_window: false}
    features: [eps, context, tied, theta, scaling, attention-bias, mlp-bias, no-rope, asked-window]
  - name: olmo2
    class: Olmo2ForCausalLM
    like: [llama, qwen3]
    clauses: [X27]
    published: {attention_bias: false}
    features: [eps, context, tied, left-out, theta, scaling, attention-bias]
  - name: granite
    class: GraniteForCausalLM
    like: [llama]
    clauses: [X42]
    plain: &granite
      {embedding_multiplier: 1.0, attention_multiplier: 1/√head size, residual_multiplier: 1.0, logits_scaling: 1.0}
    published: {attention_bias: false, mlp_bias: false}
    features: [eps, context, tied, theta, scaling, attention-bias, mlp-bias,
               embedding-multiplier, attention-multiplier, residual-multiplier, logits-scaling]
  - name: granitemoe
    class: GraniteMoeForCausalLM
    like: [llama, granite, mixtral]
    clauses: [X42, X31, X32]
    sizes: *experts
    plain: *granite
    published: {attention_bias: false}
    features: [eps, tied, theta, attention-bias,
               embedding-multiplier, attention-multiplier, residual-multiplier, logits-scaling]
  - name: qwen3_moe
    class: Qwen3MoeForCausalLM
    like: [llama, mistral, qwen3, mixtral]
    clauses: [X44, X13, X31, X32]
    sizes: {Experts: num_experts, Chosen: num_experts_per_tok, ExpertWidth: moe_intermediate_size}
    plain: {norm_topk_prob: false}
    published:
      {head_dim: head size, attention_bias: false, decoder_sparse_step: 1, mlp_only_layers: [], norm_topk_prob: false,
       use_sliding_window: false, max_window_layers: 0}
    features: [eps, tied, theta, scaling, attention-bias, asked-window, renormalised, dense-layers]
  - name: gpt_oss
    class: GptOssForCausalLM
    like: [llama, mistral, mixtral]
    clauses: [X45, X15, X31, X32, X33]
    writes_head_size: true
    sizes: *experts
    plain: {sliding_window: 4096, swiglu_limit: 7.0, rope_scaling: {rope_type: default}}
    published: {attention_bias: true}
    features: [eps, tied, theta, scaling, window, layer-types, glu-limit, oss-defaults]
  - name: gpt2
    class: GPT2LMHeadModel
    like: [llama]
    clauses: [X38, X28, X30]
    sizes: {Hidden: n_embd, Intermediate: n_inner, Heads: n_head, Layers: n_layer, KvHeads: null, HeadWidth: null}
    plain:
      {max_position_embeddings: absent, rms_norm_eps: absent, rope_theta: absent, hidden_act: absent,
       n_positions: 2048, layer_norm_epsilon: 1.0e-5, activation_function: gelu_new}
    published: {n_ctx: =n_positions}
    features: [tied, gpt2-eps, gpt2-keys]
  - name: lfm2
    class: Lfm2ForCausalLM
    like: [llama, qwen3]
    clauses: [X47, X46, X13]
    plain:
      {rms_norm_eps: absent, hidden_act: absent, norm_eps: 1.0e-6, block_auto_adjust_ff_dim: false,
       layer_types: [conv, full_attention], conv_L_cache: 3}
    published:
      {block_dim: =hidden_size, block_ff_dim: =intermediate_size, block_multiple_of: 256, block_ffn_dim_multiplier: 1.0,
       block_auto_adjust_ff_dim: true, conv_bias: false, conv_L_cache: 3}
    features: [tied, theta, lfm2-eps, conv-layers, taps, conv-bias, adjusted-width]

  - name: qwen3_5_text
    class: Qwen3_5ForCausalLM
    within:
      {model_type: qwen3_5, architectures: [Qwen3_5ForConditionalGeneration],
       vision_config: {depth: 1, hidden_size: 8, intermediate_size: 8, num_heads: 1, out_hidden_size: 8}}
    like: [llama, qwen3]
    clauses: [X55, X13, X46, X48, X49, X50]
    writes_head_size: true
    plain: &delta
      {layer_types: [linear_attention, full_attention], partial_rotary_factor: 1.0, linear_conv_kernel_dim: 4,
       linear_num_key_heads: 2, linear_num_value_heads: 2, linear_key_head_dim: 32, linear_value_head_dim: 32}
    published: &interval {attention_bias: false, full_attention_interval: 2}
    features: [eps, tied, theta, partial, sections, attention-bias, delta-layers, delta-heads, delta-sizes, delta-taps]
  - name: qwen3_5_moe_text
    class: Qwen3_5MoeForCausalLM
    like: [llama, qwen3, qwen3_5_text, qwen3_moe]
    clauses: &delta-experts [X55, X13, X31, X32, X46, X48, X49, X50, X53]
    writes_head_size: true
    sizes: {<<: &qwen-experts {Experts: num_experts, Chosen: num_experts_per_tok, ExpertWidth: moe_intermediate_size}, Intermediate: shared_expert_intermediate_size}
    plain: *delta
    published: *interval
    features: [eps, tied, theta, partial, sections, delta-layers, delta-heads, delta-sizes, delta-taps]
  - name: qwen3_next
    class: Qwen3NextForCausalLM
    like: [llama, qwen3, qwen3_5_text, qwen3_moe, qwen3_5_moe_text]
    clauses: *delta-experts
    writes_head_size: true
    sizes: *qwen-experts
    plain: {<<: *delta, shared_expert_intermediate_size: 64, norm_topk_prob: true}
    published: {<<: *interval, decoder_sparse_step: 1, mlp_only_layers: []}
    features: [eps, tied, theta, partial, delta-layers, delta-heads, delta-sizes, delta-taps, shared-width, dense-layers]
  - name: gemma4_text
    class: Gemma4ForCausalLM
    like: [llama, qwen3, gemma3_text]
    clauses: [X56, X13, X15, X30, X48]
    writes_head_size: true
    plain:
      {hidden_act: absent, hidden_activation: gelu_pytorch_tanh, sliding_window: 4096, global_head_dim: head size,
       layer_types: [sliding_attention, full_attention], hidden_size_per_layer_input: 0, num_kv_shared_layers: 0,
       use_double_wide_mlp: false, final_logit_softcapping: null, rope_theta: absent,
       rope_parameters: {full_attention: {rope_type: proportional, partial_rotary_factor: 1.0, rope_theta: 10000.0},
                         sliding_attention: {rope_type: default, rope_theta: 10000.0}}}
    published: {attention_bias: false, vocab_size_per_layer_input: =vocab_size}
    features: [eps, tied, window, logit-cap, global-heads, proportion, shared-kv, layer-inputs, beside-experts]
  - name: deepseek_v3
    class: DeepseekV3ForCausalLM
    like: [llama, mixtral]
    clauses: &latent [X57, X32, X52, X53, X54]
    writes_head_size: true
    sizes: &latent-sizes
      <<: &routed {Experts: n_routed_experts, Chosen: num_experts_per_tok, ExpertWidth: moe_intermediate_size}
      KvHeads: null
      HeadWidth: qk_nope_head_dim
    plain: &latent-keys
      <<: &sigmoids {n_group: 1, topk_group: 1, routed_scaling_factor: 1.0, norm_topk_prob: true, n_shared_experts: 1}
      first_k_dense_replace: 0
      q_lora_rank: null
      kv_lora_rank: 64
      qk_rope_head_dim: 32
      v_head_dim: 32
    published: {num_key_value_heads: =num_attention_heads, attention_bias: false, scoring_func: sigmoid, topk_method: noaux_tc, moe_layer_freq: 1}
    features: [eps, tied, theta, q-latent, latent-sizes, latent-rope, expert-groups, routed-weights, shared-experts, leading-dense]
  - name: glm4_moe_lite
    class: Glm4MoeLiteForCausalLM
    like: [llama, mixtral, deepseek_v3]
    clauses: *latent
    writes_head_size: true
    sizes: *latent-sizes
    plain: {<<: *latent-keys, first_k_dense_replace: 1, q_lora_rank: 32}
    published: {num_key_value_heads: =num_attention_heads, attention_bias: false, topk_method: noaux_tc, num_nextn_predict_layers: 0}
    features: [eps, tied, theta, q-latent, latent-sizes, expert-groups, routed-weights, shared-experts, dense-by-layer]
  - name: glm4_moe
    class: Glm4MoeForCausalLM
    like: [llama, qwen3, mixtral]
    clauses: [X58, X13, X32, X52, X53]
    writes_head_size: true
    sizes: *routed
    plain: {<<: *sigmoids, first_k_dense_replace: 0, partial_rotary_factor: 1.0}
    published: {attention_bias: false, use_qk_norm: false, rope_scaling: null, num_nextn_predict_layers: 0}
    features: [eps, tied, theta, partial, attention-bias, qk-norm, expert-groups, routed-weights, shared-experts, leading-dense]
  - name: nemotron_h
    class: NemotronHForCausalLM
    like: [llama]
    clauses: [X59, X32, X46, X48, X49, X51, X52, X53]
    writes_head_size: true
    sizes: *routed
    plain:
      {<<: *sigmoids, hidden_act: absent, rms_norm_eps: absent, rope_theta: absent, layer_norm_epsilon: 1.0e-5,
       hybrid_override_pattern: "M*-", mamba_num_heads: 4, mamba_head_dim: 16, ssm_state_size: 32, n_groups: 1,
       conv_kernel: 4, use_conv_bias: true, moe_shared_expert_intermediate_size: 64}
    published: {attention_bias: false, mlp_bias: false, use_bias: false, mamba_proj_bias: false, mlp_hidden_act: relu2, mamba_hidden_act: silu}
    features: [gpt2-eps, blocks, scan-heads, scan-keys, expert-groups, routed-weights]
  - name: granitemoehybrid
    class: GraniteMoeHybridForCausalLM
    like: [llama, granite, granitemoe]
    clauses: [X60, X31, X32, X46, X49, X51, X53]
    plain:
      {<<: *granite, layer_types: [mamba, attention], position_embedding_type: rope, num_local_experts: 0,
       num_experts_per_tok: 0, mamba_n_heads: 4, mamba_n_groups: 1, mamba_d_state: 32, mamba_d_conv: 4, mamba_expand: 2,
       mamba_conv_bias: true, mamba_proj_bias: false}
    published: {attention_bias: false, shared_intermediate_size: =intermediate_size, mamba_d_head: Mamba's head size}
    features:
      [eps, tied, theta, embedding-multiplier, attention-multiplier, residual-multiplier, logits-scaling, mamba-layers,
       mamba-heads, mamba-keys, no-positions, hybrid-experts]
  - name: lfm2_moe
    class: Lfm2MoeForCausalLM
    like: [llama, qwen3, lfm2]
    clauses: [X61, X13, X32, X46, X52]
    sizes: *qwen-experts
    plain:
      {rms_norm_eps: absent, hidden_act: absent, norm_eps: 1.0e-6, layer_types: [conv, full_attention], conv_L_cache: 3,
       num_dense_layers: 0, use_expert_bias: true, norm_topk_prob: true, routed_scaling_factor: 1.0}
    published: {conv_bias: false}
    features: [tied, theta, lfm2-eps, taps, conv-bias, lfm2-experts, routed-weights]
  - name: olmo3
    class: Olmo3ForCausalLM
    like: [llama, mistral, olmo2]
    clauses: [X62, X15]
    plain: {rope_theta: 500000.0, sliding_window: 4096}
    published: {attention_bias: false}
    features: [eps, context, tied, attention-bias, window, layer-types, olmo-rope]
  - name: ministral3
    class: Ministral3ForCausalLM
    within:
      {model_type: mistral3, architectures: [Mistral3ForConditionalGeneration],
       vision_config: {model_type: pixtral, hidden_size: 8, head_dim: 8, intermediate_size: 8, num_attention_heads: 1, num_hidden_layers: 1}}
    like: [llama, mistral]
    clauses: [X63]
    writes_head_size: true
    plain:
      {sliding_window: null, rope_theta: absent,
       rope_parameters: {rope_type: default, rope_theta: 10000.0, original_max_position_embeddings: 2048, llama_4_scaling_beta: 0.1}}
    features: [eps, tied, window, growing-queries]
  - name: qwen2_5_vl_text
    class: Qwen2_5_VLTextModel
    within:
      {model_type: qwen2_5_vl, architectures: [Qwen2_5_VLForConditionalGeneration],
       vision_config: {depth: 1, hidden_size: 8, intermediate_size: 8, num_heads: 1, out_hidden_size: 8}}
    never_alone: true
    like: [llama, qwen2]
    clauses: [X64]
    sizes: {HeadWidth: null}
    plain: {rope_scaling: {type: mrope, mrope_section: [16, 24, 24]}}
    published: {use_sliding_window: false, sliding_window: 4096, max_window_layers: 28}
    features: [eps, context, tied, upper-window, theta]
  - name: qwen3_vl_text
    class: Qwen3VLTextModel
    within:
      {model_type: qwen3_vl, architectures: [Qwen3VLForConditionalGeneration],
       vision_config: {depth: 1, hidden_size: 8, intermediate_size: 8, num_heads: 1, out_hidden_size: 8, deepstack_visual_indexes: []}}
    never_alone: true
    like: [llama, qwen3]
    clauses: [X64, X13]
    writes_head_size: true
    plain: {rope_scaling: {rope_type: default, mrope_section: [24, 20, 20], mrope_interleaved: true}}
    published: {head_dim: 128, attention_bias: false}
    features: [eps, context, tied, theta, sections, attention-bias]
