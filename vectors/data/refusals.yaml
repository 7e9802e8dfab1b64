# Input that a decoder must refuse. A crash, or any answer, fails.
version: 2
models:
  cut-short:
    tiny: {hidden: 8, intermediate: 12, layers: 1, heads: 2, kv_heads: 1, vocab: 10,
           damage: {cut: 1}}
  no-weights:
    tiny: {hidden: 8, intermediate: 12, layers: 1, heads: 2, kv_heads: 1, vocab: 10,
           damage: {cut: 1000000}}
  missing-tensor:
    tiny: {hidden: 8, intermediate: 12, layers: 1, heads: 2, kv_heads: 1, vocab: 10,
           damage: {omit: model.layers.0.mlp.up_proj.weight}}
  missing-head:
    tiny: {hidden: 8, intermediate: 12, layers: 1, heads: 2, kv_heads: 1, vocab: 10,
           damage: {config: {tie_word_embeddings: false}}}
  missing-biases:
    tiny: {hidden: 8, intermediate: 12, layers: 1, heads: 2, kv_heads: 1, vocab: 10,
           damage: {config: {model_type: qwen2}}}
  unused-tensor:
    tiny: {hidden: 8, intermediate: 12, layers: 1, heads: 2, kv_heads: 1, vocab: 10,
           extra: {model.layers.0.mlp.router.weight: [2, 8]}}
  integer-tensor:
    tiny: {hidden: 8, intermediate: 12, layers: 1, heads: 2, kv_heads: 1, vocab: 10,
           damage: {retype: model.norm.weight}}
  wrong-shape:
    tiny: {hidden: 8, intermediate: 12, layers: 1, heads: 2, kv_heads: 1, vocab: 10,
           damage: {config: {intermediate_size: 16}}}
  missing-size:
    tiny: {hidden: 8, intermediate: 12, layers: 1, heads: 2, kv_heads: 1, vocab: 10,
           damage: {config: {hidden_size: null}}}
  uneven-groups:
    tiny: {hidden: 8, intermediate: 12, layers: 1, heads: 2, kv_heads: 1, vocab: 10,
           damage: {config: {num_attention_heads: 4, num_key_value_heads: 3}}}
  other-architecture:
    tiny: {hidden: 8, intermediate: 12, layers: 1, heads: 2, kv_heads: 1, vocab: 10,
           damage: {config: {model_type: gemma}}}
  other-activation:
    tiny: {hidden: 8, intermediate: 12, layers: 1, heads: 2, kv_heads: 1, vocab: 10,
           damage: {config: {hidden_act: gelu}}}
  scaled-rope:
    tiny: {hidden: 8, intermediate: 12, layers: 1, heads: 2, kv_heads: 1, vocab: 10,
           damage: {config: {rope_scaling: {rope_type: yarn, factor: 4.0}}}}
  partial-rope:
    tiny: {hidden: 8, intermediate: 12, layers: 1, heads: 2, kv_heads: 1, vocab: 10,
           damage: {config: {partial_rotary_factor: 0.5}}}
  negative-eps:
    tiny: {hidden: 8, intermediate: 12, layers: 1, heads: 2, kv_heads: 1, vocab: 10,
           damage: {config: {rms_norm_eps: -1.0e-5}}}
  nan-logit:
    tiny: {hidden: 8, intermediate: 12, layers: 1, heads: 2, kv_heads: 1, vocab: 10,
           config: {tie_word_embeddings: false}, tensors: {lm_head: [{shape: [79]}, nan]}}

vectors:
  - name: refuse/model/{model}
    why: "{model.value}"
    clauses: [X4]
    for:
      model:
        cut-short: The weights lack their last byte.
        no-weights: The weights file is empty.
        missing-tensor: A tensor is missing.
        missing-head: The config says untied, and there is no head.
        missing-biases: Qwen2 always has biases, and there are none.
        unused-tensor: A tensor has no place in the pass.
        integer-tensor: A tensor has the right size and another type.
        wrong-shape: The config gives another size than the tensors have.
        missing-size: A size has no default.
        uneven-groups: The KV heads do not divide the heads.
        other-architecture: The tensors have Llama's names, and the maths differs.
        other-activation: The activation is not SiLU.
        scaled-rope: RoPE is scaled in a way that the spec does not give.
        partial-rope: Only half of each head is to be rotated.
        negative-eps: eps is negative.
    refuse: {model: "{model}", ids: [1, 2]}

  - name: refuse/{request}/{ids}
    why: There is no token to feed, or one that the model does not have.
    clauses: [X4]
    for:
      request: {forward: 0, generate: 2}
      ids: {empty: [], id-equals-vocab: [1, 67], id-far-outside: [4294967295]}
    refuse: {model: mha, ids: "{ids.value}", tokens: "{request.value}"}

  - name: refuse/forward/past-context
    why: 65 tokens do not fit in 64 positions.
    clauses: [X4]
    refuse: {model: mha, random_ids: 65}

  - name: refuse/generate/past-context
    why: 60 tokens and 6 more need 65 positions.
    clauses: [X4]
    refuse: {model: mha, random_ids: 60, tokens: 6}

  - name: refuse/generate/nan-logit
    why: The last logit is NaN, which a scan by > would pass over.
    clauses: [X2]
    refuse: {model: nan-logit, ids: [1], tokens: 1}
