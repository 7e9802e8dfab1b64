# Whole decodes on models that are generated from their names, and need no download.
version: 2
models:
  mha: {tiny: {hidden: 32, intermediate: 64, layers: 2, heads: 4, kv_heads: 4, vocab: 64}}
  gqa:
    tiny: {hidden: 48, intermediate: 80, layers: 3, heads: 6, kv_heads: 2, vocab: 96, config: {rope_theta: 100000}}
  mqa:
    tiny: {hidden: 64, intermediate: 96, layers: 2, heads: 4, kv_heads: 1, vocab: 80, config: {rms_norm_eps: 3.0e-6}}
  biases:
    tiny:
      {hidden: 56, intermediate: 72, layers: 2, heads: 4, kv_heads: 2, vocab: 90,
       config: {model_type: qwen2, rms_norm_eps: 3.0e-6, rope_theta: 1000000.0, use_sliding_window: false, sliding_window: 2}}
  untied:
    tiny: {hidden: 40, intermediate: 48, layers: 2, heads: 2, kv_heads: 1, vocab: 70, config: {tie_word_embeddings: false}}
  odd: {tiny: {hidden: 30, intermediate: 37, layers: 2, heads: 5, kv_heads: 5, vocab: 41}}
  least: {tiny: {hidden: 2, intermediate: 1, layers: 1, heads: 1, kv_heads: 1, vocab: 3}}
  head-24: {tiny: {hidden: 72, intermediate: 65, layers: 1, heads: 3, kv_heads: 1, vocab: 50}}
  head-96: {tiny: {hidden: 96, intermediate: 33, layers: 1, heads: 1, kv_heads: 1, vocab: 50}}
  deep: {tiny: {hidden: 16, intermediate: 40, layers: 12, heads: 2, kv_heads: 1, vocab: 48}}
  long:
    tiny: {hidden: 8, intermediate: 16, layers: 1, heads: 2, kv_heads: 1, vocab: 32, config: {max_position_embeddings: 4096}}
  defaults:
    tiny:
      {hidden: 24, intermediate: 32, layers: 1, heads: 2, kv_heads: 2, vocab: 40,
       config: {num_key_value_heads: null, rms_norm_eps: null, rope_theta: null, tie_word_embeddings: null, hidden_act: null}}
  nested-theta:
    tiny:
      {hidden: 24, intermediate: 32, layers: 1, heads: 2, kv_heads: 1, vocab: 40,
       config: {head_dim: 12, rope_parameters: {rope_type: default, rope_theta: 500000.0}}}
  tied-with-head:
    tiny:
      {hidden: 24, intermediate: 32, layers: 1, heads: 2, kv_heads: 1, vocab: 40,
       extra: {lm_head.weight: [40, 24], model.layers.0.self_attn.rotary_emb.inv_freq: [6]}}
  peaked:
    tiny:
      {hidden: 32, intermediate: 48, layers: 2, heads: 2, kv_heads: 1, vocab: 48,
       tensors: {q_proj: {exponents: [-1, 2]}, k_proj: {exponents: [-2, 1]}, gate_proj: {exponents: [0, 3]}}}

  # Every product of the head lies near 2^-126.
  flush-results:
    tiny:
      {hidden: 16, intermediate: 24, layers: 1, heads: 2, kv_heads: 1, vocab: 72,
       config: {tie_word_embeddings: false},
       tensors: {lm_head: {exponents: [-66, -64]}, model.norm: {exponents: [-62, -61], sign: plus}}}
  # A third of the head's weights are subnormal, and its inputs are near 2^120.
  flush-operands:
    tiny:
      {hidden: 16, intermediate: 24, layers: 1, heads: 2, kv_heads: 1, vocab: 72,
       config: {tie_word_embeddings: false},
       tensors: {lm_head: {exponents: [-127, -125]}, model.norm: {exponents: [119, 120], sign: plus}}}
  flush-inside:
    tiny:
      {hidden: 16, intermediate: 24, layers: 2, heads: 2, kv_heads: 1, vocab: 40,
       tensors: {embed_tokens: [{shape: [6]}, {shape: [1], exponents: [-127, -127]}],
                 v_proj: {exponents: [-126, -122]}, o_proj: {exponents: [118, 121]},
                 up_proj: {exponents: [-126, -123]}, down_proj: {exponents: [118, 121]}}}
  # The head repeats after five rows, so every maximum is shared.
  ties:
    tiny:
      {hidden: 16, intermediate: 40, layers: 1, heads: 2, kv_heads: 1, vocab: 67,
       config: {tie_word_embeddings: false}, tensors: {lm_head: {shape: [5, 16]}}}
  # Every logit is +0, so every token is 0, which is end-of-text.
  silent:
    tiny: {hidden: 16, intermediate: 24, layers: 1, heads: 2, kv_heads: 1, vocab: 20, config: {eos_token_id: 0},
           tensors: {model.norm: "0"}}
  # The last two rows of the head outweigh the others, and one of them is positive.
  padded:
    tiny:
      {hidden: 2, intermediate: 8, layers: 1, heads: 1, kv_heads: 1, vocab: 290, merges: [],
       config: {tie_word_embeddings: false}, tensors: {lm_head: [{shape: [288, 2], exponents: [-9, -6]}, 8 3 -8 -3]}}

vectors:
  - name: tiny/{model}/{prompt}
    why: "{model.value}"
    clauses: [8, 7.4, 9.2, 9.3, 9.4]
    for:
      model:
        mha: Each query head has a KV head of its own.
        gqa: Six heads on two, which shows a tiled mapping or a wrong divisor where nine on three cannot.
        mqa: All heads share one KV head, and eps is 3e-6.
        biases: Qwen2's shape. q, k and v have biases, and the window in its config is switched off.
        untied: The head is a tensor of its own.
        odd: No size is a multiple of any vector width.
        head-24: At head size 24, the scale and the frequency exponents are inexact.
        head-96: One head of 96, wider than a panel.
      prompt: &prompts {one-token: 1, five-tokens: 5, past-a-batch: 35}
    decode: {model: "{model}", random_ids: "{prompt.value}", tokens: 6}

  - name: tiny/deep/{prompt}
    why: Twelve layers, so that layer 10 sorts before layer 2 in the file. They amplify any rounding.
    clauses: [2.5]
    exact_only: true
    for: {prompt: *prompts}
    decode: {model: deep, random_ids: "{prompt.value}", tokens: 6}

  - name: tiny/least
    why: The smallest model that there is.
    clauses: [X3]
    exact_only: true
    decode: {model: least, ids: [2, 0], tokens: 4}

  - name: tiny/{model}
    why: "{model.value}"
    clauses: [X3]
    for:
      model:
        defaults: Every key that has a default is absent.
        nested-theta: The theta inside rope_parameters beats the one at the top.
        tied-with-head: The config says tied, but the file has a head, and a stray frequency table.
    decode: {model: "{model}", random_ids: 6, tokens: 4}

  - name: tiny/window-switched-off
    why: Qwen2's configs give a sliding_window, and switch it off.
    clauses: [X3]
    decode: {model: biases, random_ids: 4, tokens: 2}

  - name: tiny/text-prompt
    why: From text to a witness that covers a tokenizer file.
    clauses: [3.1, 12.1]
    decode: {model: bytes, prompt: "the café on 12th", tokens: 5}

  - name: tiny/whole-context
    why: The last token is never fed back, so 60 and 5 fit in 64 positions.
    clauses: [3.4, X4]
    decode: {model: mha, random_ids: 60, tokens: 5}

  - name: tiny/long/prompt-300
    why: Positions past 256, which bf16 cannot count, and past any block of a paged or tiled cache.
    clauses: [7.3, 3.5, 9.3, 9.4]
    decode: {model: long, random_ids: 300, tokens: 4}

  - name: tiny/long/generate-280
    why: The cache grows one token at a time past 256 positions.
    clauses: [7.3, 3.5]
    decode: {model: long, random_ids: 2, tokens: 280}

  - name: tiny/long/prompt-2100
    why: Positions past 2048, which f16 cannot count.
    clauses: [7.3, 3.5]
    opt_in: true
    decode: {model: long, random_ids: 2100, tokens: 3}

  - name: tiny/{model}
    why: "{model.value}"
    clauses: [1.3]
    exact_only: true
    for:
      model:
        flush-results: Flushed products and partial sums decide the logits and the tokens.
        flush-operands: Subnormal weights meet huge inputs, and count as zero.
        flush-inside: Subnormals in the embeddings, and flushing in the values, the mix and the MLP.
        peaked: Scores and gates reach past the guards of exp.
    decode: {model: "{model}", random_ids: 6, tokens: 8}

  - name: tiny/ties
    why: Every step has many equal maxima, and the first must win.
    clauses: [11.2]
    decode: {model: ties, random_ids: 3, tokens: 8}

  - name: tiny/end-of-text
    why: Every token is end-of-text, and the decode goes on all the same.
    clauses: [3.4, 11.2]
    decode: {model: silent, random_ids: 2, tokens: 5}

  - name: tiny/padding-row-wins
    why: The winning rows lie past the tokenizer's last token.
    clauses: [11.1]
    exact_only: true
    decode: {model: padded, prompt: ab, tokens: 5}
