version: 1
id: E109
title: Other families and quantised files, on real weights
question: On trained weights, are our GPT-2, our experts and our reading of GGUF those of the usual engines?
method: >-
  Feed the tokens of an opt-in vector to another engine, and compare its tensors with ours by their
  relative L2 error. transformers runs GPT-2 and Granite's mixture in fp32, and shows every stage.
  llama.cpp runs SmolLM2-135M-Instruct in Q8_0 and Q4_K_M, and shows logits. It runs each file twice:
  once widened to F32 by its own quantiser, and once as it is, when it rounds activations to 8 bits.
limits:
  - One prompt for each model, with 11 positions.
  - >-
    make_gguf.py makes the two GGUF files, with llama-quantize of build 9222. Another may write other
    bytes, and the vectors must then be regenerated.
  - The errors depend on the engines' kernels and the CPU, so the claims are their orders of magnitude.

steps:
  gpt2:
    kind: oracle
    workload: {full: gpt2-124m/prose, quick: families/gpt2}
    decoders:
      - &transformers
        name: transformers
        command: ["{tool:python-with-torch}", "{checkout}/conformance/decoders/transformers_adapter.py"]
      - name: other GELU
        command: ["{tool:python-with-torch}", "{checkout}/conformance/decoders/transformers_adapter.py", --plant, erf-gelu]
  granite:
    kind: oracle
    workload: {full: granite-1b/prose, quick: families/granitemoe}
    decoders: [*transformers]
  q8_0:
    kind: oracle
    workload: {full: smollm2-q8_0/prose, quick: families/gguf-blocks-of-32}
    decoders: &llama-cpp
      - name: widened
        command: ["{tool:python-with-peers}", "{checkout}/conformance/decoders/llama_cpp_adapter.py", --weights, f32, --cache, f32]
      - name: as it is
        command: ["{tool:python-with-peers}", "{checkout}/conformance/decoders/llama_cpp_adapter.py"]
  q4_k_m:
    kind: oracle
    workload: {full: smollm2-q4_k_m/prose, quick: families/gguf-blocks-of-256}
    decoders: *llama-cpp

claims:
  - says: Every stage of GPT-2 is within rounding of transformers'.
    source: ours
    step: gpt2
    rows: {decoder: transformers}
    expect: {missing: 0, worst_relative_l2: &near {at_most: 1.0e-4}}
  - says: So is every stage of Granite's mixture, outside the experts.
    source: ours
    step: granite
    expect: {missing: 0, worst_relative_l2: *near}
  - says: The logits of Q8_0 are within rounding of llama.cpp's, once it has widened the file.
    source: ours
    step: q8_0
    rows: {decoder: widened}
    expect: {compared: &positions {full: 8, quick: 4}, worst_relative_l2: *near}
  - says: So are those of Q4_K_M.
    source: ours
    step: q4_k_m
    rows: {decoder: widened}
    expect: {compared: *positions, worst_relative_l2: *near}

controls:
  - says: GPT-2 is as near with the other GELU.
    step: gpt2
    rows: {decoder: other GELU}
    expect: {worst_relative_l2: *near}
  - says: llama.cpp is as near when it rounds activations to 8 bits.
    step: q4_k_m
    rows: {decoder: as it is}
    expect: {worst_relative_l2: *near}
