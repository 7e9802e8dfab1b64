# Probes: models whose logits display one op each (docs/probes.md).
version: 1
models:
  probe-norm: {probe: norm}
  probe-inner-norms: {probe: inner-norms}
  probe-activation: {probe: activation}
  probe-cache: {probe: cache}
  probe-mask: {probe: mask}
  probe-causal: {probe: causal}
  probe-window: {probe: window}
  probe-scores: {probe: scores}
  probe-heads: {probe: heads}
  probe-rope: {probe: rope}
  probe-rope-scaling: {probe: rope-scaling}
  probe-biases: {probe: biases}
  probe-layer-norm: {probe: layer-norm}
  probe-gelu: {probe: gelu}
  probe-softcaps: {probe: softcaps}
  probe-multipliers: {probe: multipliers}
  probe-sinks: {probe: sinks}
  probe-router: {probe: router}
  probe-yarn: {probe: yarn}
  probe-yarn-bounds: {probe: yarn-bounds}
  probe-q8_0: {probe: blocks, gguf: {output.weight: Q8_0, attn_output: BF16}}
  probe-q4_0: {probe: blocks, gguf: {output.weight: Q4_0, attn_output: BF16}}
  probe-q4_1: {probe: blocks, gguf: {output.weight: Q4_1, attn_output: BF16}}
  probe-q5_0: {probe: blocks, gguf: {output.weight: Q5_0, attn_output: BF16}}
  probe-q5_1: {probe: blocks, gguf: {output.weight: Q5_1, attn_output: BF16}}
  probe-q2_k: {probe: blocks, gguf: {output.weight: Q2_K, attn_output: BF16}}
  probe-q3_k: {probe: blocks, gguf: {output.weight: Q3_K, attn_output: BF16}}
  probe-q4_k: {probe: blocks, gguf: {output.weight: Q4_K, attn_output: BF16}}
  probe-q5_k: {probe: blocks, gguf: {output.weight: Q5_K, attn_output: BF16}}
  probe-q6_k: {probe: blocks, gguf: {output.weight: Q6_K, attn_output: BF16}}
  probe-mxfp4: {probe: blocks, gguf: {output.weight: MXFP4, attn_output: BF16}}
  # No case uses this one: it is asked only to learn the order of a sum.
  probe-sums: {probe: sums}

vectors:
  - name: probe/norm/final
    why: The logits are the final norm of an embedding, from far below the root of eps to far above it.
    clauses: [8, 2.3]
    requests: [{model: probe-norm, chunks: ["1", "2", "3", "4", "5", "6", "7", "8 8"]}]

  - name: probe/norm/inner
    why: The logits are a layer's two norms of values so small that eps matters.
    clauses: [8, 2.3]
    requests: [{model: probe-inner-norms, chunks: ["1", "2", "3", "4", "1 2"]}]

  - name: probe/activation/curve
    why: The logits are the activation of gates from -3 to 20.
    clauses: [10, 6.4]
    requests: [{model: probe-activation, chunks: ["1", "2", "3", "4", "5", "6", "7", "8", "9 9"]}]

  - name: probe/cache/values
    why: The logits are the mean of the cached values, with every bit that the cache keeps.
    clauses: [3.5, 9.4]
    requests: [{model: probe-cache, chunks: ["1", "2", "3", "4 5", "6"]}]

  - name: probe/mask/chunks
    why: The logits count the positions that a token sees, in chunks of many sizes.
    clauses: [9.3, X7]
    requests:
      - model: probe-mask
        chunks: ["1 2 3", "4", "5 6", "7", "8*2 9*2", "10*4 11*4", "12*4 13*5", "14", "15*8 16*8", "17*9 18*8", "19"]

  - name: probe/mask/causal
    why: The logits count the positions that the earlier tokens of a chunk saw.
    clauses: [9.3, X7]
    requests: [{model: probe-causal, chunks: ["1 2 3 4 5", "6", "7 8 9", "10"]}]

  - name: probe/mask/long
    why: The logits count the positions that a token sees, out of 1,104.
    clauses: [9.3, 3.5]
    requests:
      - model: probe-mask
        chunks: ["1*58 2*58 3*58 4*58 5*58", "6", "6*57 7*58 8*58 9*58 10*58", "11",
                 "11*57 12*58 13*58 14*58 15*58 16*58 17*58 18*58 19*58", "1", "2"]

  - name: probe/mask/blocks
    why: The logits show the one-token steps that fill a block of the cache, of 8 to 512, and those that start the next.
    clauses: [3.5, 9.3]
    requests:
      - model: probe-mask
        chunks: ["1 0*6", "2", "3", "0*6", "4", "5", "0*14", "6", "7", "0*30", "8", "9", "0*62", "10", "11",
                 "0*126", "12", "13", "0*254", "14", "15"]

  - name: probe/mask/window
    why: The logits show which positions a token sees, in a window of 8.
    clauses: [X15]
    requests: [{model: probe-window, chunks: ["1 2 3 4 5 6", "7", "8", "9", "10 11 12", "13", "14 15 16 17 18 19"]}]

  - name: probe/scores/scale
    why: The logits are the weights of a ladder of scores, which reaches 1, 4 and then 16.
    clauses: [9.2, 9.3]
    requests: [{model: probe-scores, chunks: ["1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19", "20", "21", "22"]}]

  - name: probe/heads/map
    why: The logits say which of two KV heads each of eight heads reads.
    clauses: [9.1]
    requests: [{model: probe-heads, chunks: ["1 2 3", "1", "2"]}]

  - name: probe/rope/near
    why: The logits follow the angles of four of RoPE's pairs, over 20 positions.
    clauses: [7.4, 7.1, 7.3]
    requests: [{model: probe-rope, chunks: ["1 2 3", "4", "5", "0*3 1", "2", "0*7 3 4", "5"]}]

  - name: probe/rope/far
    why: The logits follow the angles of four of RoPE's pairs, over 300 positions.
    clauses: [7.1, 7.3, 7.4]
    requests: [{model: probe-rope, chunks: ["1 2 0*60 3 0*190 4 0*4 5", "1", "0*37 2", "3", "4"]}]

  - name: probe/rope/scaling
    why: The logits follow a pair that llama3 scaling keeps, one that it blends, and two that it divides by 32.
    clauses: [X14]
    requests: [{model: probe-rope-scaling, chunks: ["1 2 0*20 3", "4", "0*70 5", "1", "2"]}]

  - name: probe/biases/qkv
    why: The logits follow heads whose queries or keys are biases, and a part of each is the bias of v.
    clauses: [9.1]
    requests: [{model: probe-biases, chunks: ["1", "2 3", "4", "5", "0*3 1"]}]

  - name: probe/overflow/norm
    why: The logits are the final norm of values near 32, 512 and 4,096, whose squares or their sum overflow f16.
    clauses: [8]
    requests: [{model: probe-norm, chunks: ["8", "9", "10", "11"]}]

  - name: probe/overflow/activation
    why: The logits are the activation of gates from -144 to 144, where exp overflows.
    clauses: [10, 6.4]
    requests: [{model: probe-activation, chunks: ["5", "10"]}]

  - name: probe/overflow/scores
    why: The only score is -128, and later one is 128, so exp fails unless the maximum is subtracted.
    clauses: [9.3]
    requests: [{model: probe-scores, chunks: ["24", "1 2", "23"]}]

  - name: probe/overflow/product
    why: The only score is -32,768, and later one is 32,768. Before it is scaled, that overflows f16.
    clauses: [9.2, 9.3]
    requests: [{model: probe-scores, chunks: ["26", "1 2", "25"]}]

  - name: probe/norm/layer
    why: The logits are the final LayerNorm of an embedding with a large mean, from below the root of eps to far above it.
    clauses: [X28, X30, X38]
    requests: [{model: probe-layer-norm, chunks: ["1", "2", "3", "4", "5", "6", "7 7"]}]

  - name: probe/activation/gelu
    why: The logits are the GELU of values from -1 to 2.
    clauses: [X30, X28, X38]
    requests: [{model: probe-gelu, chunks: ["5", "6", "7", "8 8"]}]

  - name: probe/activation/gelu-tail
    why: The logits are the GELU of values from -3.5 to -2, where its two forms differ most. 16 bits cannot tell them apart.
    clauses: [X30, X28, X38]
    requests: [{model: probe-gelu, chunks: ["1", "2", "3", "4"]}]

  - name: probe/scores/caps
    why: The logits are the weights of a ladder of scores that reaches twice its cap, under a cap of their own.
    clauses: [X29, X15, X30, X40]
    requests: [{model: probe-softcaps, chunks: ["1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19", "20", "21", "22"]}]

  - name: probe/scores/multipliers
    why: The logits are the weights of a ladder of scores, with all four of Granite's multipliers.
    clauses: [X42]
    requests: [{model: probe-multipliers, chunks: ["1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19", "20", "21", "22"]}]

  - name: probe/scores/sinks
    why: The logits are the share that each token has beside a sink.
    clauses: [X33, X12, X15, X31, X45]
    requests: [{model: probe-sinks, chunks: ["1", "2", "3 4 5", "6", "7 8 9 10 11 12", "13"]}]

  - name: probe/router/weights
    why: The logits are the weights of three experts out of eight.
    clauses: [X31, X32, X43]
    requests: [{model: probe-router, chunks: ["1", "2", "3", "1 2"]}]

  - name: probe/router/ties
    why: Two experts tie for the last place, and then two nearly do. An inexact engine may choose either.
    clauses: [X31, X32, X43]
    requests: [{model: probe-router, chunks: ["4", "5", "1"]}]

  - name: probe/rope/{model}
    why: "The logits follow a pair that YaRN keeps and three that it blends, {model.value}."
    clauses: [X34]
    for: {model: {yarn: between rounded bounds, yarn-bounds: between bounds that are not rounded}}
    requests: [{model: "probe-{model}", chunks: ["1 2 0*20 3", "4", "0*70 5", "1", "2"]}]

  - name: probe/blocks/{type}
    why: The logits are twelve columns of a quantised matrix.
    clauses: [X36, X37]
    for: {type: [q8_0, q4_0, q4_1, q5_0, q5_1, q2_k, q3_k, q4_k, q5_k, q6_k, mxfp4]}
    requests: [{model: "probe-{type}", chunks: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"]}]
