# spec/extensions.md. A decoder is asked only for the extensions that it declares, and each vector
# needs the capability of every extension clause that it cites.
version: 2
models:
  f16:
    tiny:
      {hidden: 24, intermediate: 40, layers: 1, heads: 2, kv_heads: 1, vocab: 40, types: {"": F16},
       tensors: {embed_tokens: {exponents: [-20, -3]}}}
  f32: {tiny: {hidden: 24, intermediate: 40, layers: 1, heads: 2, kv_heads: 1, vocab: 40, types: {"": F32}}}
  mixed-types:
    tiny:
      {hidden: 24, intermediate: 40, layers: 1, heads: 2, kv_heads: 1, vocab: 40, types: {norm: F32, mlp: F16, k_proj: F32}}
  sharded: {tiny: {hidden: 24, intermediate: 40, layers: 2, heads: 2, kv_heads: 1, vocab: 40, shards: 3}}
  wide-heads: {tiny: {hidden: 24, intermediate: 40, layers: 1, heads: 2, kv_heads: 1, vocab: 40, config: {head_dim: 34}}}
  narrow-heads:
    tiny: {hidden: 28, intermediate: 40, layers: 1, heads: 4, kv_heads: 2, vocab: 40, config: {head_dim: 4}}
  attention-bias:
    tiny: {hidden: 24, intermediate: 40, layers: 2, heads: 2, kv_heads: 1, vocab: 40, config: {attention_bias: true}}
  mlp-bias: {tiny: {hidden: 24, intermediate: 40, layers: 2, heads: 2, kv_heads: 1, vocab: 40, config: {mlp_bias: true}}}
  qwen3:
    tiny:
      {hidden: 24, intermediate: 40, layers: 2, heads: 4, kv_heads: 2, vocab: 40,
       config: {model_type: qwen3, head_dim: 6, rms_norm_eps: 3.0e-6}}
  qwen3-default-head:
    tiny: {hidden: 16, intermediate: 24, layers: 1, heads: 2, kv_heads: 1, vocab: 40, config: {model_type: qwen3, head_dim: null}}
  llama3:
    tiny:
      {hidden: 16, intermediate: 24, layers: 1, heads: 2, kv_heads: 1, vocab: 40,
       config: {rope_scaling: {rope_type: llama3, factor: 8.0, low_freq_factor: 1.0, high_freq_factor: 4.0,
                               original_max_position_embeddings: 128}}}
  llama3-nested:
    tiny:
      {hidden: 64, intermediate: 24, layers: 1, heads: 1, kv_heads: 1, vocab: 40,
       config: {rope_theta: null, max_position_embeddings: 131072,
                rope_parameters: {type: llama3, rope_theta: 500000, factor: 32, low_freq_factor: 1,
                                  high_freq_factor: 4, original_max_position_embeddings: 8192}}}
  window-2:
    tiny: {hidden: 16, intermediate: 24, layers: 1, heads: 2, kv_heads: 1, vocab: 40, config: {model_type: mistral, sliding_window: 2}}
  window-33:
    tiny: {hidden: 16, intermediate: 24, layers: 2, heads: 2, kv_heads: 1, vocab: 40, config: {model_type: mistral, sliding_window: 33}}
  upper-windows:
    tiny:
      {hidden: 16, intermediate: 24, layers: 3, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: qwen2, use_sliding_window: true, sliding_window: 3, max_window_layers: 1}}
  listed-windows:
    tiny:
      {hidden: 16, intermediate: 24, layers: 2, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: qwen2, use_sliding_window: true, sliding_window: 3, max_window_layers: 1,
                layer_types: [sliding_attention, full_attention]}}
  smollm3:
    tiny:
      {hidden: 16, intermediate: 24, layers: 3, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: smollm3, no_rope_layers: [1, 0, 1]}}
  smollm3-defaults:
    tiny:
      {hidden: 16, intermediate: 24, layers: 5, heads: 2, kv_heads: 1, vocab: 40,
       config: {model_type: smollm3, rope_theta: null, tie_word_embeddings: null}}
  olmo2:
    tiny:
      {hidden: 24, intermediate: 40, layers: 2, heads: 4, kv_heads: 2, vocab: 40,
       config: {model_type: olmo2, rope_theta: 500000, rms_norm_eps: 3.0e-6}}
  olmo2-defaults:
    tiny:
      {hidden: 16, intermediate: 24, layers: 1, heads: 2, kv_heads: 2, vocab: 40,
       config: {model_type: olmo2, rope_theta: null, rms_norm_eps: null, tie_word_embeddings: null}}

vectors:
  - name: extensions/types/{model}
    why: "{model.value}"
    clauses: [X9]
    for:
      model:
        f16: f16 weights, some of them subnormal as f16, widen exactly.
        f32: f32 weights keep all 24 bits.
        mixed-types: Each tensor has a type of its own.
    decode: &short {model: "{model}", random_ids: 5, tokens: 4}

  - name: extensions/shards
    why: Three shards, and a stray file that the index does not name.
    clauses: [X10]
    decode: {model: sharded, random_ids: 5, tokens: 4}

  - name: extensions/head-dim/{model}
    why: The heads together are wider, or narrower, than the residual stream.
    clauses: [X11]
    for: {model: [wide-heads, narrow-heads]}
    decode: *short

  - name: extensions/biases/{model}
    why: "{model.value}"
    clauses: [X12]
    for:
      model:
        attention-bias: In Llama, attention_bias gives the output projection a bias too.
        mlp-bias: All three feed-forward projections have biases.
    decode: *short

  - name: extensions/qk-norm/qwen3
    why: Each head of q and k is normalised before it is rotated.
    clauses: [X13]
    decode: {model: qwen3, random_ids: 5, tokens: 4}

  - name: extensions/qk-norm/default-head
    why: Qwen3's head size is 128 when the config gives none.
    clauses: [X13, X11]
    decode: {model: qwen3-default-head, random_ids: 5, tokens: 4}

  - name: extensions/scaling/{model}
    why: "{model.value}"
    clauses: [X14]
    for:
      model:
        llama3: Of four frequencies, one is kept, one blended, and two divided.
        llama3-nested: Llama 3.2's own parameters, as transformers 5 saves them, with `type` for `rope_type`.
    decode: {model: "{model}", random_ids: 20, tokens: 4}

  - name: extensions/window/{model}
    why: "{model.value}"
    clauses: [X15]
    for:
      model:
        window-2: The third token no longer sees the first.
        window-33: A window that starts inside a block of the cache.
        upper-windows: Only the layers from max_window_layers on have a window.
        listed-windows: layer_types overrules max_window_layers.
    decode: {model: "{model}", random_ids: 36, tokens: 5}

  - name: extensions/no-rope/{model}
    why: "{model.value}"
    clauses: [X16]
    for:
      model:
        smollm3: 1 in no_rope_layers means that the layer does use RoPE.
        smollm3-defaults: Without the list, every fourth layer has none. Theta and tying have their own defaults.
    decode: *short

  - name: extensions/post-norms/{model}
    why: "{model.value}"
    clauses: [X27]
    for:
      model:
        olmo2: Norms come after attention and the MLP, and q and k are normalised over all heads.
        olmo2-defaults: OLMo 2's eps is 1e-5 when the config gives none.
    decode: *short

  - name: extensions/sample/t{temperature}-k{top_k}-p{top_p}
    why: 200 draws from 100 logits, for each way of combining the three filters.
    clauses: [X17]
    exact_only: true
    for: {temperature: [0.3, 1.0, 2.5], top_k: [0, 1, 7, 100], top_p: [0.5, 0.95, 1.0]}
    op: sample
    args: {x: {shape: [100]}, steps: 200, temperature: "{temperature}", top_k: "{top_k}", top_p: "{top_p}", seed: 1}

  - name: extensions/sample/{case}
    why: Equal logits go by id, also across the edges of top-k and top-p. Infinities are no error.
    clauses: [X17]
    exact_only: true
    for:
      case:
        ties: 1*8
        ties-at-the-edge: 0 2 1 1 1 1
        zeros: -0 0 0x00000001 -0 -9
        plus-infinity: 0 inf 5 inf
        all-minus-infinity: -inf*5
        one-token: "3"
        no-weight: 0 -23 -100 -inf
    op: sample
    args: {x: "{case.value}", steps: 64, temperature: 1.0, top_k: 4, top_p: 0.75, seed: 0}

  - name: extensions/sample/large-seed
    why: The seed has 64 bits. This one is the greatest that every JSON reader keeps whole.
    clauses: [X17]
    exact_only: true
    op: sample
    args: {x: {shape: [4096]}, steps: 16, temperature: 0.8, top_k: 0, top_p: 0.9, seed: 9007199254740991}

  - name: extensions/sampled-decode
    why: Sampled tokens are fed back, and the witness covers the parameters.
    clauses: [X17]
    exact_only: true
    decode: {model: untied, random_ids: 3, tokens: 12, sampling: {temperature: 1.5, top_k: 20, top_p: 0.9, seed: 7}}

  - name: extensions/stop/{case}
    why: The decode ends with the first generated token that is in the list. One in the prompt does not count.
    clauses: [X18]
    exact_only: true
    for: {case: {at-once: [0], by-a-later-entry: [5, 0], never: [3]}}
    decode: {model: silent, ids: [3, 0], tokens: 4, stop: "{case.value}"}

  - name: smollm2-135m/sampled
    why: Sampling from a real distribution over 49,152 tokens.
    clauses: [X17, X18]
    exact_only: true
    decode:
      model: smollm2-135m
      prompt: Once upon a time
      tokens: 8
      sampling: {temperature: 0.8, top_k: 0, top_p: 0.95, seed: 42}
      stop: [0]
