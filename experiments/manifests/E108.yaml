version: 1
id: E108
title: Naming the cause in engines that are not exact
question: Is a real engine's fault caught and named, even in bf16 and from logits alone?
method: >-
  A numpy decoder shares no code with ours, uses the host's BLAS and libm, and rounds each op's
  output. Plant in it, one at a time, faults that public engines have had or that the clauses invite,
  and run `check --approximate --offline` with fp32 stages, and with bf16 logits alone. A fault is caught if the check fails, and
  named if a heading, or what is read back, fits the pattern given for it. Any other heading counts as false. The rows `all`
  add up a mode, and `none` is the decoder with no fault. Then patch three faults into transformers,
  and read the fingerprints of transformers, llama.cpp and MLX.
limits:
  - >-
    The faults were known when the families of causes were written, so other faults are named
    less often (E112). The patterns that count as naming them are model-labelled.
  - >-
    A fault is left out of a mode where it is no more than rounding: a 16-bit cache in a bf16 engine,
    and, with logits alone, the two faults that change no logit.
  - All the engines run on a CPU. The time that a check takes is not measured here.

steps:
  numpy:
    kind: causes
    command: ["{tool:python-with-numpy}", "{checkout}/conformance/decoders/numpy_decoder.py"]
    plant: --fault
    filters: {quick: [probe/norm/final]}
    modes:
      quick: {bf16 logits: [--precision, bf16]}
      full:
        fp32 stages: [--stages]
        bf16 logits: [--precision, bf16]
    faults:
      quick: {eps-always-1e-6: &eps {named: "*eps is 1e-6,*"}}
      full:
        eps-always-1e-6: *eps
        eps-always-1e-5: {named: "*eps is 1e-5,*"}
        theta-not-read: {named: "*theta is 10,000,*"}
        nested-theta-ignored: {named: "*theta in `rope_parameters` is ignored*"}
        top-theta-preferred: {named: "*theta in `rope_parameters` is ignored*"}
        rope-scaling-unused: {named: "*`rope_scaling` is not applied*"}
        llama3-factor-always-8: {named: "*factor is 8,*"}
        window-though-off: {named: "*`sliding_window` is applied where it is switched off*"}
        tied-head-ignored: {named: "*`lm_head` is ignored*"}
        shards-globbed: {named: "*index does not name is loaded*"}
        qwen2-biases-not-loaded: {named: "*biases of q, k and v are missing*"}
        bf16-through-f16: {named: "*weights pass through f16*"}
        vocab-from-tokenizer: {named: "*the logits of ids * are -inf*"}
        rope-interleaved: {named: "*RoPE is interleaved*"}
        qk-rows-interleaved:
          named: "*`q_proj` and `k_proj`, but each head's halves are interleaved*"
          also: ["*RoPE is interleaved*"]
          only: &stages [fp32 stages]
        rope-angle-bf16: {named: "*angles are computed in bf16*"}
        positions-from-1: {named: "*positions are one ahead*", with: [--attention-stages], only: *stages}
        bias-after-rope: {named: "*added after RoPE*"}
        eps-after-root: {named: "*eps is added after the root*"}
        norm-squares-in-f16: {named: "*squares are taken in f16*"}
        gelu-for-silu: {named: "*GELU (tanh)*"}
        exp-without-guards: {named: "*exp *wraps*"}
        kv-heads-tiled: {named: "*KV heads are tiled*"}
        kv-heads-wrong-divisor: {named: "*wrong divisor*"}
        kv-cache-f16: {named: "*cache holds f16*", only: *stages}
        kv-cache-bf16: {named: "*cache holds bf16*", only: *stages}
        softmax-without-max: {named: "*does not subtract the maximum*"}
        scores-512-slots: {named: "*only the first 512 positions are seen*"}
        attention-cut-at-256: {named: "*only the first 256 positions are seen*"}
        window-off-by-one: {named: "*window is too wide by one*"}
        step-ignores-window: {named: "*window is ignored, only in one-token steps*"}
        chunk-mask-ignores-cache: {named: "*later chunk's mask ignores the cached length*"}
        garbage-from-ninth-token: {named: "position 8 sees 0"}
        padding-masked-in-prefill-only: {named: "*padding came before the prompt*", with: [--batch]}
        causal-mask-for-first-row: {named: "*there is no causal mask*", with: [--batch]}
        bos-added: {named: "*token * came before the prompt*"}
        stops-at-end-of-text: {named: "*end-of-text*"}
  mislabelled:
    kind: causes
    command: ["{tool:python-with-numpy}", "{checkout}/conformance/decoders/numpy_decoder.py"]
    plant: --fault
    filters: [probe/norm/final]
    modes: {bf16 logits: [--precision, bf16]}
    faults: {eps-after-root: *eps}
  transformers:
    kind: causes
    command: ["{tool:python-with-torch}", "{checkout}/conformance/decoders/transformers_adapter.py"]
    plant: --plant
    modes: {bf16 logits: [--precision, bf16, --logits-only]}
    faults:
      fixed-eps: {named: "*eps is 3e-6,*"}
      scale-by-hidden: {named: "*scores are scaled by 1/√hidden*"}
      tiled-heads: {named: "*KV heads are tiled*"}
  fingerprints:
    kind: fingerprints
    decoders:
      - name: transformers
        command:
          ["{tool:python-with-torch}", "{checkout}/conformance/decoders/transformers_adapter.py", --precision, bf16]
      - name: llama.cpp
        command: ["{tool:python-with-peers}", "{checkout}/conformance/decoders/llama_cpp_adapter.py", --weights, f32]
      - name: MLX
        command: ["{tool:python-with-peers}", "{checkout}/conformance/decoders/mlx_adapter.py", --precision, bf16]
  top-20:
    kind: fingerprints
    top_logprobs: 20
    decoders:
      - name: transformers with theta 20,000
        command:
          ["{tool:python-with-torch}", "{checkout}/conformance/decoders/transformers_adapter.py", --precision, bf16,
           --set, rope_theta=20000]

claims:
  - says: In no mode is a false cause named.
    source: ours
    step: numpy
    rows: {fault: all}
    expect: {false_causes: 0}
  - full:
      says: In fp32, every fault is caught.
      source: ours
      step: numpy
      rows: {fault: all, mode: fp32 stages}
      expect: {missed: 0}
  - says: In bf16, every fault is caught.
    source: ours
    step: numpy
    rows: {fault: all, mode: bf16 logits}
    expect: {missed: 0}
  - says: The honest decoder passes, and gets no cause.
    source: ours
    step: numpy
    rows: {fault: none}
    expect: {caught: 0, false_causes: 0}
  - full:
      says: With fp32 stages, nine faults in ten are named.
      source: ours
      step: numpy
      rows: {fault: all, mode: fp32 stages}
      expect: {share_named: {at_least: 0.9}}
  - says: With bf16 logits alone, three faults in four are named.
    source: ours
    step: numpy
    rows: {fault: all, mode: bf16 logits}
    expect: {share_named: {at_least: 0.75}}
  - full:
      says: Three faults in transformers are each named from bf16 logits alone.
      source: ours
      step: transformers
      rows: {fault: all}
      expect: {named: 3, false_causes: 0}
  - full:
      says: Unpatched, transformers passes.
      source: ours
      step: transformers
      rows: {fault: none}
      expect: {caught: 0}
  - full:
      says: The three engines have the norm, eps, activation, scale, head map and RoPE that the configs ask for.
      source: ours
      step: fingerprints
      rows: {topic: [norm, eps, activation, score scale, head map, RoPE layout, theta]}
      expect: {agreement: agrees}
  - full:
      says: The top 20 log-probabilities are enough to read a theta.
      source: ours
      step: top-20
      rows: {topic: theta}
      expect: {found: "theta is 20,000, the config says 50,000"}

controls:
  - says: A fault with another's pattern counts as named, and its cause as true.
    step: mislabelled
    rows: {fault: all}
    expect: {named: 1, false_causes: 0}
