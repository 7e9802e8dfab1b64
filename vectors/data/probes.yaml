# Probes: models whose logits display one op each. docs/probes.md has the notation.
#
# Each comes after those that it depends on: all are read through the final norm, and RoPE through
# the scores.
version: 2
models:
  probe-sums: {probe: sums}

probes:
  norm:
    sizes: {from: 0, exponents: [-12, -10, -9, -8, -7, -6, -3, 0, 5, 9, 12]}
    random_gains: [model.norm]
    vectors:
      - name: probe/norm/final
        why: The logits are the final norm of an embedding, from far below the root of eps to far above it.
        clauses: [8, 2.3]
        chunks: ["1", "2", "3", "4", "5", "6", "7", "8 8"]
        shows: {norm: "RMS, times the gain", eps: <4e-5>}
      - name: probe/overflow/norm
        why: The logits are the final norm of values near 32, 512 and 4,096, whose squares or their sum overflow f16.
        clauses: [8]
        chunks: ["8", "9", "10", "11"]
        shows: {overflow: none}

  # Half the readings pass through each norm. They come back as small as they went in, so the final
  # norm does not undo what these did.
  inner-norms:
    sizes: {from: 32, exponents: [-9, -8, -7, -5]}
    random_gains: [input_layernorm, post_attention_layernorm]
    weights:
      - [v_proj, 0..9, 32..41, 1]
      - [o_proj, 0..9, 0..9, 1/128]
      - [gate_proj, 9..19, 73..83, 1]
      - [up_proj, 9..19, 105..115, 1]
      - [down_proj, 9..19, 9..19, 1/128]
    vectors:
      - name: probe/norm/inner
        why: The logits are a layer's two norms of values so small that eps matters.
        clauses: [8, 2.3]
        chunks: ["1", "2", "3", "4", "1 2"]
        shows: {norm, eps}

  # Each token puts the gates near one value, and has an `up` that brings the results near 1, so that
  # they keep their precision. Its one channel of 16 comes through a norm as it is.
  activation:
    weights:
      - [embed_tokens, 1..11, 33..43, 16]
      - [down_proj, 0..19, 0..19, 1]
      - [gate_proj, 0..19, 33, -3~1/64, 1/16]
      - [up_proj, 0..19, 33, 8, 1/16]
      - [gate_proj, 0..19, 34, -2~1/32, 1/16]
      - [up_proj, 0..19, 34, 4, 1/16]
      - [gate_proj, 0..19, 35, -1~1/32, 1/16]
      - [up_proj, 0..19, 35, 4, 1/16]
      - [gate_proj, 0..19, 36, 0~1/16, 1/16]
      - [up_proj, 0..19, 36, 4, 1/16]
      - [gate_proj, 0..19, 37, 1~1/32, 1/16]
      - [up_proj, 0..19, 37, 1, 1/16]
      - [gate_proj, 0..19, 38, 2~1/16, 1/16]
      - [up_proj, 0..19, 38, 1/2, 1/16]
      - [gate_proj, 0..19, 39, 4~1/8, 1/16]
      - [up_proj, 0..19, 39, 1/4, 1/16]
      - [gate_proj, 0..19, 40, 8~1/4, 1/16]
      - [up_proj, 0..19, 40, 1/8, 1/16]
      - [gate_proj, 0..19, 41, 16~1/2, 1/16]
      - [up_proj, 0..19, 41, 1/16, 1/16]
      - [gate_proj, 0..19, 42, 0~16, 1/16]
      - [up_proj, 0..19, 42, 1/64, 1/16]
    vectors:
      - name: probe/activation/curve
        why: The logits are the activation of gates from -3 to 20.
        clauses: [10, 6.4]
        chunks: ["1", "2", "3", "4", "5", "6", "7", "8", "9 9"]
        shows: {activation: SiLU}
      - name: probe/overflow/activation
        why: The logits are the activation of gates from -144 to 144, where exp overflows.
        clauses: [10, 6.4]
        chunks: ["5", "10"]
        shows: {overflow}

  cache:
    sizes: {from: 32, exponents: [0, 1, 0, 1, 0, 1]}
    weights:
      - [v_proj, 0..64, 32..96, 1]
      - [o_proj, 0..19, 0..19, 1]
    vectors:
      - name: probe/cache/values
        why: The logits are the mean of the cached values, with every bit that the cache keeps.
        clauses: [3.5, 9.4]
        chunks: ["1", "2", "3", "4 5", "6"]
        shows: {cache: no narrower than the rest}

  # Every token has 16 in channel 255, so the norms hardly vary, and a weight in that column is a
  # constant. Token t has 1 in channel 32 + t.
  marks:
    weights:
      - [embed_tokens, 0..256, 255, 16]
      - [embed_tokens, 1..32, 33..64, 1]

  # Every score is 0, so a reading is the share that one token has of the positions that are seen.
  mask:
    like: marks
    weights:
      - [v_proj, 0..19, 33..52, 1]
      - [o_proj, 0..19, 0..19, 8]
    vectors:
      - name: probe/mask/chunks
        why: The logits count the positions that a token sees, in chunks of many sizes.
        clauses: [9.3, X7]
        chunks: ["1 2 3", "4", "5 6", "7", "8*2 9*2", "10*4 11*4", "12*4 13*5", "14", "15*8 16*8", "17*9 18*8", "19"]
        shows: {mask: "causal, over 1,104 positions", softmax: over the keys alone}
      - name: probe/mask/long
        why: The logits count the positions that a token sees, out of 1,104.
        clauses: [9.3, 3.5]
        chunks: ["1*58 2*58 3*58 4*58 5*58", "6", "6*57 7*58 8*58 9*58 10*58", "11",
                 "11*57 12*58 13*58 14*58 15*58 16*58 17*58 18*58 19*58", "1", "2"]
        shows: {mask}
      - name: probe/mask/blocks
        why: The logits show the one-token steps that fill a block of the cache, of 8 to 512, and those that start the next.
        clauses: [3.5, 9.3]
        chunks: ["1 0*6", "2", "3", "0*6", "4", "5", "0*14", "6", "7", "0*30", "8", "9", "0*62", "10", "11",
                 "0*126", "12", "13", "0*254", "14", "15"]
        shows: {mask}

  # The last token of a chunk sees all of it anyway. So a second layer gathers what the others saw.
  causal:
    like: marks
    layers: 2
    weights:
      - [0.self_attn.v_proj, 0..19, 33..52, 1]
      - [0.self_attn.o_proj, 64..83, 0..19, 1]
      - [1.self_attn.v_proj, 0..19, 64..83, 1]
      - [1.self_attn.o_proj, 0..19, 0..19, 8]
    vectors:
      - name: probe/mask/causal
        why: The logits count the positions that the earlier tokens of a chunk saw.
        clauses: [9.3, X7]
        chunks: ["1 2 3 4 5", "6", "7 8 9", "10"]
        shows: {mask}

  window:
    like: mask
    config: {model_type: mistral, sliding_window: 8}
    vectors:
      - name: probe/mask/window
        why: The logits show which positions a token sees, in a window of 8.
        clauses: [X15]
        chunks: ["1 2 3 4 5 6", "7", "8", "9", "10 11 12", "13", "14 15 16 17 18 19"]
        shows: {window: 8 positions}

  # The first 19 tokens have rising keys, in dimension 31, which RoPE turns least. Three more have
  # ever larger queries, and four give themselves scores of ±128 and ±32,768.
  scores:
    like: marks
    weights:
      - [v_proj, 0..19, 33..52, 1]
      - [o_proj, 0..19, 0..19, 4]
      - [q_proj, 31, 33..52, 2]
      - [k_proj, 31, 33..52, 3.5~1/2]
      - [q_proj, 31, 52..59, 1 4 16 32 32 512 512]
      - [k_proj, 31, 55..59, 32 -32 512 -512]
      - [v_proj, 3..7, 55..59, 1/4]
    vectors:
      - name: probe/scores/scale
        why: The logits are the attention weights of 19 tokens with rising scores. The greatest score is 1, then 4, then 16.
        clauses: [9.2, 9.3]
        chunks: ["1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19", "20", "21", "22"]
        shows: {score scale: 1/<8>, softmax}
      - name: probe/overflow/scores
        why: The only score is -128, and later one is 128, so exp fails unless the maximum is subtracted.
        clauses: [9.3]
        chunks: ["24", "1 2", "23"]
        shows: {overflow}
      - name: probe/overflow/product
        why: The only score is -32,768, and later one is 32,768. Before it is scaled, that overflows f16.
        clauses: [9.2, 9.3]
        chunks: ["26", "1 2", "25"]
        shows: {overflow}

  # Each head has two readings: which KV head's values it reads, and which one's keys.
  heads:
    like: marks
    hidden: 512
    kv_heads: 2
    weights:
      - [v_proj, 0 64, 255, 1.5 0.5, 1/16]
      - [v_proj, 1 65, 33, 1]
      - [k_proj, 31 95, 33, 2 -2]
      - [q_proj, 31..512:64, 255, 1..3:1/4, 1/16]
      - [o_proj, 0..16:2, 0..512:64, 1]
      - [o_proj, 1..16:2, 1..512:64, 1]
    vectors:
      - name: probe/heads/map
        why: The logits say which of two KV heads each of eight heads reads.
        clauses: [9.1]
        chunks: ["1 2 3", "1", "2"]
        shows: {head map: 0 0 0 0 1 1 1 1}

  # Each of four heads shows its weights for the tokens 1 to 5. Token 0 only fills positions, and
  # scores low. A probe that is like this one gives each head's query one of RoPE's pairs, so its
  # scores are the cosine of that pair's angle. The key is an eighth of a turn ahead, so that the
  # direction shows.
  angles:
    like: marks
    weights:
      - [k_proj, 31, 255, -16/16]
      - [k_proj, 31, 33..38, 16]
      - [v_proj, 1..6, 33..38, 1]
      - [q_proj, 31..256:64, 255, 4/16]
      - [o_proj, 0..19, 1..6 65..70 129..134 193..197, 4]

  rope:
    like: angles
    weights:
      - [q_proj, 0 70 140 212, 255, 3/16]
      - [k_proj, 0 6 12 20 32 38 44 52, 255, 4/16]
    vectors:
      - name: probe/rope/near
        why: The logits follow the angles of four of RoPE's pairs, over 20 positions.
        clauses: [7.4, 7.1, 7.3]
        chunks: ["1 2 3", "4", "5", "0*3 1", "2", "0*7 3 4", "5"]
        shows: {RoPE layout: halves, theta: "<50,000>", positions: one apart}
      - name: probe/rope/far
        why: The logits follow the angles of four of RoPE's pairs, over 300 positions.
        clauses: [7.1, 7.3, 7.4]
        chunks: ["1 2 0*60 3 0*190 4 0*4 5", "1", "0*37 2", "3", "4"]
        shows: {theta, positions}

  rope-scaling:
    like: angles
    config:
      rope_scaling: {rope_type: llama3, factor: 32.0, low_freq_factor: 1.0, high_freq_factor: 4.0,
                     original_max_position_embeddings: 64}
    weights:
      - [q_proj, 2 69 135 201, 255, 3/16]
      - [k_proj, 2 5 7 9 34 37 39 41, 255, 4/16]
    vectors:
      - name: probe/rope/scaling
        why: The logits follow a pair that llama3 scaling keeps, one that it blends, and two that it divides by 32.
        clauses: [X14]
        chunks: ["1 2 0*20 3", "4", "0*70 5", "1", "2"]
        shows: {RoPE scaling: "llama3, factor <32>"}

  # Some of the queries and keys are biases, and so is a part of each value.
  biases:
    like: angles
    config: {model_type: qwen2}
    weights:
      - [q_proj, 66 198, 255, 3/16]
      - [q_proj.bias, 0 132, 0, 3]
      - [k_proj, 0 6 32 34 36 38, 255, 4/16]
      - [k_proj.bias, 2 4, 0, 4]
      - [v_proj.bias, 1..6, 0, 1/4 -1/8 1/8 -1/4 1/16]
    vectors:
      - name: probe/biases/qkv
        why: The logits follow heads whose queries or keys are biases, and a part of each is the bias of v.
        clauses: [9.1]
        chunks: ["1", "2 3", "4", "5", "0*3 1"]
        shows: {biases: "q, k and v"}

  gpt2:
    kv_heads: 4
    config: {model_type: gpt2, layer_norm_epsilon: 4.0e-5, n_positions: 64,
             rms_norm_eps: null, rope_theta: null, max_position_embeddings: null}

  # Most channels are positive, so the mean is large.
  layer-norm:
    like: gpt2
    sizes: {from: 0, exponents: [-10, -9, -8, -7, -3, 0, 3]}
    random_gains: [model.norm]
    weights:
      - [model.norm.bias, 0..5, 0, 1/2 -1/4 1/8 -1/2 1/4]
    vectors:
      - name: probe/norm/layer
        why: The logits are the final LayerNorm of an embedding with a large mean, from below the root of eps to far above it.
        clauses: [X28, X30, X38]
        chunks: ["1", "2", "3", "4", "5", "6", "7 7"]
        shows_if_declared: {LayerNorm: "centred, with a bias"}

  # A token's four channels of ±8 come through LayerNorm as they are. Each reading has a negative twin,
  # which keeps the mean at 0. Otherwise the idle channels would put 200 equal terms into the variance,
  # and a sum in order would round them all the same way.
  gelu:
    like: gpt2
    weights:
      - [embed_tokens, 1..9, 36..68:4, 8]
      - [embed_tokens, 1..9, 37..68:4, 8]
      - [embed_tokens, 1..9, 38..68:4, -8]
      - [embed_tokens, 1..9, 39..68:4, -8]
      - [down_proj, 0..19, 0..19, 1]
      - [down_proj, 128..147, 0..19, -1]
      - [up_proj, 0..19, 36, -3.5~1/64, 1/8]
      - [up_proj, 0..19, 40, -3~1/64, 1/8]
      - [up_proj, 0..19, 44, -2.5~1/64, 1/8]
      - [up_proj, 0..19, 48, -2~1/64, 1/8]
      - [up_proj, 0..19, 52, -1~1/64, 1/8]
      - [up_proj, 0..19, 56, 0~1/64, 1/8]
      - [up_proj, 0..19, 60, 1~1/64, 1/8]
      - [up_proj, 0..19, 64, 2~1/64, 1/8]
    vectors:
      - name: probe/activation/gelu
        why: The logits are the GELU of values from -1 to 2.
        clauses: [X30, X28, X38]
        chunks: ["5", "6", "7", "8 8"]
        shows_if_declared: {GELU: with tanh}
      - name: probe/activation/gelu-tail
        why: The logits are the GELU of values from -3.5 to -2, where its two forms differ most. 16 bits cannot tell them apart.
        clauses: [X30, X28, X38]
        chunks: ["1", "2", "3", "4"]
        shows_if_declared: {GELU}

  softcaps:
    like: scores
    config: {model_type: gemma2, head_dim: 64, query_pre_attn_scalar: 64,
             attn_logit_softcapping: 8.0, final_logit_softcapping: 0.5}
    vectors:
      - name: probe/scores/caps
        why: The logits are the attention weights of rising scores that reach twice their cap. The logits have a cap too.
        clauses: [X29, X15, X30, X40]
        chunks: ["1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19", "20", "21", "22"]
        shows_if_declared: {soft caps: "8 on scores, 0.5 on logits"}

  # All but the scores' multiplier scale the readings, so each has a size of its own.
  multipliers:
    like: scores
    config: {model_type: granite, embedding_multiplier: 1.5, attention_multiplier: 0.0625,
             residual_multiplier: 0.5, logits_scaling: 4.0}
    vectors:
      - name: probe/scores/multipliers
        why: The logits are the attention weights of rising scores, with all four of Granite's multipliers.
        clauses: [X42]
        chunks: ["1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19", "20", "21", "22"]
        shows_if_declared: {multipliers: all four}

  # The sink counts for e² positions.
  sinks:
    like: mask
    config: {model_type: gpt_oss, num_local_experts: 2, num_experts_per_tok: 1, rope_scaling: {rope_type: default}}
    weights:
      - [sinks, 0, 0, 2]
    vectors:
      - name: probe/scores/sinks
        why: The logits are the share that each token has beside a sink.
        clauses: [X33, X12, X15, X31, X45]
        chunks: ["1", "2", "3 4 5", "6", "7 8 9 10 11 12", "13"]
        shows_if_declared: {sinks: one more score}

  # Each expert writes 1 to a reading of its own, so the readings are the router's weights. Token 4 has
  # a tie for the last place, and token 5 a near-tie.
  router:
    like: marks
    config: {model_type: mixtral, num_local_experts: 8, num_experts_per_tok: 3}
    weights:
      - [experts.gate_proj, 0..2048:256, 255, 16/16]
      - [experts.up_proj, 0..2048:256, 255, 1/256]
      - [experts.down_proj, 0..2048:257, 0, 1]
      - [router, 0..8, 33, 2 1 0 -1 0.5 1.5 -0.5 0.25]
      - [router, 0..8, 34, -1 0 0.25 3 -2 0.5 1 2]
      - [router, 0..8, 35, 0..1:1/8]
      - [router, 0..8, 36, 0 1 -1 2 0 1 1.5 0.5]
      - [router, 0..8, 37, 2 0 1 0.5 1.5 -1 129/128 0]
    vectors:
      - name: probe/router/weights
        why: The logits are the weights of three experts out of eight.
        clauses: [X31, X32, X43]
        chunks: ["1", "2", "3", "1 2"]
        shows_if_declared: {router: "3 of 8, summing to 1"}
      - name: probe/router/ties
        why: Two experts tie for the last place, and then two nearly do. An inexact engine may choose either.
        clauses: [X31, X32, X43]
        chunks: ["4", "5", "1"]
        shows_if_declared: {router}

  # The blend runs from pair 2 to pair 14.
  yarn:
    like: angles
    config: {rope_scaling: {rope_type: yarn, factor: 4.0, original_max_position_embeddings: 512, truncate: true}}
    weights:
      - [q_proj, 1 67 136 205, 255, 3/16]
      - [k_proj, 1 3 8 13 33 35 40 45, 255, 4/16]
    vectors:
      - name: probe/rope/yarn
        why: The logits follow a pair that YaRN keeps and three that it blends, between rounded bounds.
        clauses: [X34]
        chunks: ["1 2 0*20 3", "4", "0*70 5", "1", "2"]
        shows_if_declared: {YaRN: factor 4}

  # Here it runs from 2.8 to 13.0.
  yarn-bounds:
    like: yarn
    config: {rope_scaling: {rope_type: yarn, factor: 4.0, original_max_position_embeddings: 512, truncate: false}}
    vectors:
      - name: probe/rope/yarn-bounds
        why: The logits follow a pair that YaRN keeps and three that it blends, between bounds that are not rounded.
        clauses: [X34]
        chunks: ["1 2 0*20 3", "4", "0*70 5", "1", "2"]
        shows_if_declared: {YaRN}

  # Each token is one channel, so its logits are a column of the head, which is quantised.
  blocks:
    weights:
      - [embed_tokens, 1..13, 21..253:21, 16]
    vectors:
      - name: probe/blocks/{type}
        why: The logits are twelve columns of a quantised matrix.
        clauses: [X36, X37]
        for:
          type: {q8_0: Q8_0, q4_0: Q4_0, q4_1: Q4_1, q5_0: Q5_0, q5_1: Q5_1, q2_k: Q2_K, q3_k: Q3_K,
                 q4_k: Q4_K, q5_k: Q5_K, q6_k: Q6_K, mxfp4: MXFP4}
        model: "probe-{type}"
        gguf: {output.weight: "{type.value}", attn_output: BF16}
        chunks: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"]
        shows_if_declared: {blocks: eleven types}

  # No case uses this one. It is asked only to learn the order of a sum.
  sums:
    cancelling_pairs: true
    config: {tie_word_embeddings: true}
