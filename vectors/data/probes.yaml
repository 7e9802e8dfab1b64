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
