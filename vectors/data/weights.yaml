# §X65 to §X69: one small Llama in each format of weights.
version: 2
models:
  fp8-blocks:
    tiny:
      {hidden: 64, intermediate: 96, layers: 1, heads: 2, kv_heads: 1, vocab: 40,
       config: {quantization_config: {quant_method: fp8, fmt: e4m3, activation_scheme: dynamic, weight_block_size: [24, 40]}}}
  fp8-rows:
    tiny:
      {hidden: 64, intermediate: 96, layers: 1, heads: 2, kv_heads: 1, vocab: 40,
       config: {quantization_config: {quant_method: compressed-tensors, quantization_status: compressed, ignore: [lm_head],
                format: float-quantized, config_groups: {group_0: {targets: [Linear], weights: {type: float, num_bits: 8,
                strategy: channel, symmetric: true}}}}}}
  awq:
    tiny:
      {hidden: 64, intermediate: 96, layers: 1, heads: 2, kv_heads: 1, vocab: 40,
       config: {quantization_config: {quant_method: awq, version: gemm, bits: 4, group_size: 32, zero_point: true}}}
  gptq:
    tiny:
      {hidden: 64, intermediate: 96, layers: 1, heads: 2, kv_heads: 1, vocab: 40,
       config: {quantization_config: {quant_method: gptq, bits: 4, group_size: 32, sym: false, desc_act: true}}}
  compressed-integers:
    tiny:
      {hidden: 64, intermediate: 96, layers: 1, heads: 2, kv_heads: 1, vocab: 40,
       config: {quantization_config: {quant_method: compressed-tensors, quantization_status: compressed, ignore: [lm_head],
                format: pack-quantized, config_groups: {group_0: {targets: [Linear], weights: {type: int, num_bits: 4,
                strategy: group, group_size: 32, symmetric: true}}}}}}
  nvfp4:
    tiny:
      {hidden: 64, intermediate: 96, layers: 1, heads: 2, kv_heads: 1, vocab: 40,
       config: {quantization_config: {quant_method: compressed-tensors, quantization_status: compressed, ignore: [lm_head],
                format: nvfp4-pack-quantized, config_groups: {group_0: {targets: [Linear], weights: {type: float, num_bits: 4,
                strategy: tensor_group, group_size: 16, symmetric: true}}}}}}
  mlx-4-bits:
    tiny:
      {hidden: 64, intermediate: 96, layers: 1, heads: 2, kv_heads: 1, vocab: 40,
       config: {quantization: {bits: 4, group_size: 32}}}
  mlx-3-bits:
    tiny:
      {hidden: 64, intermediate: 96, layers: 1, heads: 2, kv_heads: 1, vocab: 40,
       config: {quantization: {bits: 3, group_size: 32}}}
  iq4:
    tiny:
      {hidden: 64, intermediate: 256, layers: 1, heads: 2, kv_heads: 1, vocab: 40}
    gguf: {blk: IQ4_NL, ffn_down: IQ4_XS}

vectors:
  - name: weights/fp8-blocks
    why: A scale for each tile, and tiles that the edges cut short.
    clauses: [X65]
    decode: {model: fp8-blocks, random_ids: 4, tokens: 2}

  - name: weights/fp8-rows
    why: A scale for each row, as compressed-tensors keeps it.
    clauses: [X65]
    decode: {model: fp8-rows, random_ids: 4, tokens: 2}

  - name: weights/awq
    why: The codes of a word are in AWQ's order, and so are the zero points.
    clauses: [X66]
    decode: {model: awq, random_ids: 4, tokens: 2}

  - name: weights/gptq
    why: The zero points are stored 1 too small, and each column says which group it is in.
    clauses: [X66]
    decode: {model: gptq, random_ids: 4, tokens: 2}

  - name: weights/compressed-integers
    why: Symmetric codes of four bits, packed along the rows.
    clauses: [X66]
    decode: {model: compressed-integers, random_ids: 4, tokens: 2}

  - name: weights/nvfp4
    why: Each group's scale is divided by the tensor's before it meets a code.
    clauses: [X67]
    decode: {model: nvfp4, random_ids: 4, tokens: 2}

  - name: weights/mlx-4-bits
    why: A scale and a bias for each group, with a rounding between them.
    clauses: [X68]
    decode: {model: mlx-4-bits, random_ids: 4, tokens: 2}

  - name: weights/mlx-3-bits
    why: Some codes lie across two bytes.
    clauses: [X68]
    decode: {model: mlx-3-bits, random_ids: 4, tokens: 2}

  - name: weights/iq4
    why: Codes that stand for unevenly spaced levels, in both sizes of block.
    clauses: [X69, X37]
    decode: {model: iq4, random_ids: 4, tokens: 2}
