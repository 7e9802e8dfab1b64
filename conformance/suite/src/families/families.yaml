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

# `like` has the simpler families that share something with it, the simplest first. `published` has the keys
# that real configs spell out, at values that change nothing; `=key` copies another.
families:
  - name: llama
    class: LlamaForCausalLM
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
