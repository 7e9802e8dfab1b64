# Faults that show only past some size or magnitude, or after some other request. The weights make
# the thing under test dominate the logits, so that 16-bit noise cannot hide it.
version: 2
models:
  # Token 0 has a zero key and value, so a few other tokens decide attention however many lie
  # between them. Attention outweighs the rest of the residual stream.
  needles:
    tiny:
      {hidden: 16, intermediate: 24, layers: 1, heads: 2, kv_heads: 1, vocab: 32,
       config: {max_position_embeddings: 8192, tie_word_embeddings: false},
       tensors: &needles
         {embed_tokens: [0*16, {shape: [31, 16], exponents: [-5, -4]}], q_proj: {exponents: [-4, -2]},
          k_proj: {exponents: [-4, -2]}, o_proj: {exponents: [3, 4]}, down_proj: {exponents: [-9, -7]}}}
  # The same with one head, since a plain decoder's time grows with the square of the length.
  needles-one-head:
    tiny:
      {hidden: 8, intermediate: 16, layers: 1, heads: 1, kv_heads: 1, vocab: 32,
       config: {max_position_embeddings: 8192, tie_word_embeddings: false},
       tensors: {embed_tokens: [0*8, {shape: [31, 8], exponents: [-5, -4]}], q_proj: {exponents: [-3, -2]},
                 k_proj: {exponents: [-3, -2]}, o_proj: {exponents: [4, 5]}, down_proj: {exponents: [-9, -7]}}}
  # Mild scores, so that every position counts and none amplifies rounding.
  mild:
    tiny:
      {hidden: 32, intermediate: 40, layers: 2, heads: 4, kv_heads: 2, vocab: 48,
       config: {max_position_embeddings: 128, tie_word_embeddings: false},
       tensors: &mild
         {embed_tokens: {exponents: [-2, -1]}, q_proj: {exponents: [-5, -3]}, k_proj: {exponents: [-5, -3]},
          down_proj: {exponents: [-7, -5]}}}
  many-heads:
    tiny:
      {hidden: 144, intermediate: 16, layers: 1, heads: 36, kv_heads: 4, vocab: 48,
       tensors: {q_proj: {exponents: [-6, -4]}, k_proj: {exponents: [-6, -4]}}}
  many-tokens:
    tiny: {hidden: 8, intermediate: 16, layers: 1, heads: 1, kv_heads: 1, vocab: 65600, tensors: *mild}
  # These have shapes that no other model has, so their cases start from a clean state.
  reused: {tiny: {hidden: 32, intermediate: 41, layers: 1, heads: 4, kv_heads: 2, vocab: 48, tensors: *mild}}
  twin-a: {tiny: {hidden: 32, intermediate: 42, layers: 1, heads: 2, kv_heads: 1, vocab: 48, tensors: *mild}}
  twin-b:
    tiny:
      {hidden: 32, intermediate: 42, layers: 1, heads: 2, kv_heads: 1, vocab: 48,
       config: {rope_theta: 100}, tensors: *mild}

  large-scores:
    tiny:
      {hidden: 32, intermediate: 40, layers: 1, heads: 4, kv_heads: 2, vocab: 48,
       tensors: {q_proj: {exponents: [1, 2]}, k_proj: {exponents: [-1, 0]}}}
  large-activations:
    tiny:
      {hidden: 32, intermediate: 40, layers: 1, heads: 2, kv_heads: 1, vocab: 48,
       config: {tie_word_embeddings: false},
       tensors: {embed_tokens: {exponents: [8, 9]}, q_proj: {exponents: [-5, -3]}, k_proj: {exponents: [-5, -3]},
                 o_proj: {exponents: [4, 6]}, down_proj: {exponents: [3, 5]}}}
  large-gates:
    tiny:
      {hidden: 32, intermediate: 40, layers: 1, heads: 2, kv_heads: 1, vocab: 48,
       tensors: {q_proj: {exponents: [-5, -3]}, k_proj: {exponents: [-5, -3]}, gate_proj: {exponents: [2, 4]},
                 up_proj: {exponents: [-8, -6]}}}
  small-activations:
    tiny:
      {hidden: 32, intermediate: 40, layers: 1, heads: 2, kv_heads: 1, vocab: 48,
       config: {rms_norm_eps: 4.0e-5, tie_word_embeddings: false},
       tensors: &small {embed_tokens: {exponents: [-10, -9]}, o_proj: {exponents: [-13, -11]}, down_proj: {exponents: [-13, -11]}}}
  default-eps:
    tiny:
      {hidden: 32, intermediate: 40, layers: 1, heads: 2, kv_heads: 1, vocab: 48,
       config: {rms_norm_eps: null, tie_word_embeddings: false}, tensors: *small}
  small-queries:
    tiny:
      {hidden: 32, intermediate: 40, layers: 1, heads: 2, kv_heads: 1, vocab: 48,
       config: {model_type: qwen3, head_dim: 16, rms_norm_eps: 3.0e-6},
       tensors: {q_proj: {exponents: [-13, -12]}, k_proj: {exponents: [-13, -12]}}}

  far-theta:
    tiny:
      {hidden: 16, intermediate: 24, layers: 1, heads: 2, kv_heads: 1, vocab: 32, tensors: *needles,
       config: {max_position_embeddings: 128, tie_word_embeddings: false, rope_theta: 500000.0}}
  far-nested-theta:
    tiny:
      {hidden: 16, intermediate: 24, layers: 1, heads: 2, kv_heads: 1, vocab: 32, tensors: *needles,
       config: {max_position_embeddings: 128, tie_word_embeddings: false,
                rope_parameters: {rope_type: default, rope_theta: 500000.0}}}
  far-wide-head:
    tiny:
      {hidden: 128, intermediate: 16, layers: 1, heads: 1, kv_heads: 1, vocab: 32,
       config: {max_position_embeddings: 128, tie_word_embeddings: false, rope_theta: 1000.0},
       tensors: {embed_tokens: [0*128, {shape: [31, 128], exponents: [-5, -4]}], q_proj: {exponents: [-5, -4]},
                 k_proj: {exponents: [-5, -4]}, down_proj: {exponents: [-11, -9]}}}
  far-llama3:
    tiny:
      {hidden: 16, intermediate: 24, layers: 1, heads: 2, kv_heads: 1, vocab: 32, tensors: *needles,
       config: {max_position_embeddings: 128, tie_word_embeddings: false, rope_theta: 100.0,
                rope_scaling: {rope_type: llama3, factor: 32.0, low_freq_factor: 1.0, high_freq_factor: 4.0,
                               original_max_position_embeddings: 16}}}

  wide-head:
    tiny: {hidden: 256, intermediate: 16, layers: 1, heads: 1, kv_heads: 1, vocab: 32,
           tensors: {q_proj: "0", k_proj: "0", down_proj: "0"}}
  huge-stream:
    tiny:
      {hidden: 32, intermediate: 16, layers: 1, heads: 1, kv_heads: 1, vocab: 48, config: {tie_word_embeddings: false},
       tensors: {embed_tokens: {exponents: [19, 20]}, o_proj: "0", down_proj: "0"}}

vectors:
  - name: stress/positions/past-{size}
    why: The keys that matter are the first two, and those around position {size}.
    clauses: [9.3, 3.5, 7.3]
    for: {size: {128: 124, 256: 252, 512: 508, 1024: 1020}}
    requests: [{model: needles, chunks: ["1 2 0*{size.value} 3 4 5", "6", "7"]}]

  - name: stress/positions/past-4096
    why: The keys that matter are the first two, and those around position 4096.
    clauses: [9.3, 3.5, 7.3]
    requests: [{model: needles-one-head, chunks: ["1 2 0*4092 3 4 5", "6", "7"]}]

  - name: stress/positions/step-at-1024
    why: A one-token step at position 1024 is the first in a new block of the cache, whatever its size.
    clauses: [3.5, 9.3]
    requests: [{model: needles, chunks: ["1 0*1022 2", "3", "4"]}]

  - name: stress/chunk/token-{count}
    why: A chunk of {count} tokens is one more than a kernel's block.
    clauses: [X7]
    for: {count: [9, 33, 65]}
    requests: [{model: mild, chunks: ["?*{count}", "?"]}]

  - name: stress/heads/past-32
    why: Thirty-six heads, in groups of nine.
    clauses: [9.1]
    requests: [{model: many-heads, chunks: ["?*4", "?"]}]

  - name: stress/ids/past-65535
    why: Token ids that do not fit in 16 bits.
    clauses: [4]
    requests: [{model: many-tokens, chunks: ["65536 1500", "65599"]}]

  # With these tokens, no two leading scores are near enough for rounding to swap them.
  - name: stress/magnitude/large-scores
    why: Some heads have a score above 89, and some none above -89, so exp fails unless the maximum is subtracted.
    clauses: [9.3]
    requests: [{model: large-scores, chunks: ["33", "9 34 36", "14"]}]

  - name: stress/magnitude/{model}
    why: "{model.value}"
    clauses: [8, 10]
    for:
      model:
        large-activations: Activations above 256, whose squares overflow f16.
        large-gates: Gates beyond 89 on either side, where exp overflows inside SiLU.
        small-activations: Activations so small that eps, here 4e-5, decides every norm.
        default-eps: The config gives no eps, and the activations are so small that its default decides every norm.
    requests: [{model: "{model}", chunks: ["?", "?*4", "?"]}]

  - name: stress/magnitude/small-queries
    why: Queries and keys so small that eps decides their norms.
    clauses: [X13]
    requests: [{model: small-queries, chunks: ["?*5", "?"]}]

  - name: stress/rope/{name}
    why: The keys that matter lie 120 positions back, where the slow frequencies show.
    clauses: [7.1, 7.4, X3]
    for: {name: {theta: far-theta, nested-theta: far-nested-theta, wide-head: far-wide-head}}
    requests: [{model: "{name.value}", chunks: &far ["1 2 3 0*117 4", "5", "6"]}]

  - name: stress/rope/llama3-factor
    why: The keys that matter lie 120 positions back, where the slow frequencies show the factor, 32.
    clauses: [X14]
    requests: [{model: far-llama3, chunks: *far}]

  - name: stress/state/chunk-after-cache
    why: A chunk of several tokens must see the positions that were cached before it.
    clauses: [X7]
    requests: [{model: mild, chunks: ["?*3", "?*2", "?", "?*7"]}]

  - name: stress/state/chunk-across-blocks
    why: Later chunks start inside one block of the cache and end in the next, at positions 16, 64 and 256.
    clauses: [X7]
    requests: [{model: needles, chunks: ["0*14", "1 2 3 4", "0*43 14", "5 6 7 8", "0*187 15", "9 10 11 12", "13"]}]

  - name: stress/state/after-longer-request
    why: A request starts as a longer one before it did, and must see nothing of that one.
    clauses: [12.4]
    requests: [{model: reused, chunks: ["?*24"]}, {model: reused, chunks: ["?*3", "5", "6"]}]

  - name: stress/state/after-same-shape
    why: The same tokens go to a second model of the same shape, with other weights and another theta.
    clauses: [12.4]
    requests: [{model: twin-a, chunks: &same ["?*20", "?"]}, {model: twin-b, chunks: *same}]

  - name: stress/heads/size-256
    why: A one-token step must write all 256 dimensions of a head.
    clauses: [9.4]
    in_no_level: true
    requests: [{model: wide-head, chunks: ["3", "4"]}]

  - name: stress/magnitude/past-f16
    why: Embeddings of 1e6, which neither the weights nor the residual stream can hold in f16.
    clauses: [9.5, 4]
    in_no_level: true
    requests: [{model: huge-stream, chunks: ["3", "4"]}]
