version: 1
id: E112
title: Faults that nobody listed
question: From bf16 logits alone, is a fault that samebits has never seen caught, shrunk and named?
method: >-
  A model that had not seen samebits chose twenty faults from public bug reports, and planted each in
  transformers. Run `check --approximate --offline` on each, in bf16 and with no stages. If that passes, run
  `fuzz --approximate` with its 500 cases. A fault is shrunk if its first finding has the block and the needs
  that the planter gave. It is named if a heading, or what is read back, says what the planter did. Any other
  heading counts as false. `requests` and `models` are the most that one finding took.
limits:
  - >-
    The patterns are model-labelled, and were written after the faults were revealed, but before `fuzz` was
    run on them. Two headings fit no pattern, and so count as false. Yet the cached length is indeed added
    twice, and an offset of -0.7 on the scores is the same as a doubled sink.
  - The goals were missed, so the claims are what was reached.
  - >-
    The code was changed after they were revealed, for `yarn-range-from-extended-context`. That fault
    first drew two false headings, so count it as shrunk but wrongly named in a blind figure.
  - >-
    Three earlier sets of twenty were tried in the same way, and used to mend the method. None of their
    faults is in this set.
  - >-
    The reports were read as excerpts. Several faults were moved to another family or simplified, so a
    row says nothing of the project that it cites.
  - All the faults are in one engine, on a CPU.

steps:
  transformers:
    kind: causes
    command: &command ["{tool:python-with-torch}", "{checkout}/conformance/decoders/transformers_adapter.py", --logits-only]
    plant: --plant
    modes: &modes {bf16 logits: [--precision, bf16]}
    filters: {quick: [families/phi3/]}
    fuzz_rounds: {full: 1}
    faults:
      quick:
        gate-and-up-swapped: &swapped
          source: "AiDotNet.Tensors #46"
          shrunk: "the feed-forward block: the family phi3; the feed-forward weights"
          named: "*`gate` and `up` are swapped*"
      full:
        experts-sorted-as-strings:
          source: "torchtitan #1918"
          shrunk: "the experts: the family qwen3_moe;* experts*"
          named: "*as if expert *"
        global-rope-scaling-ignored:
          source: "mlx-vlm #1709"
          shrunk: "attention's scores: the family gemma3_text;*full_attention*linear scaling*"
          named: "*frequencies are not stretched*"
        short-chunk-clobbers-page:
          source: "mudler/vllm.cpp #2669"
          shrunk: "attention: the family qwen3; a chunk after cached tokens; at least 3 tokens*"
          named: position 2 sees 1, 2
        qkv-biases-dropped:
          source: "ANEForge #253"
          shrunk: "attention*: the family qwen2;*the bias of*"
          named: "*biases of q, k and v are missing*"
        cap-after-mask:
          source: "onnx #7865"
          shrunk: "attention*:*`attn_logit_softcapping`*"
          named: "*cap*after the mask*"
        conv-step-rows-overlap:
          source: "mistral.rs #2357"
          shrunk: "the convolution*:*a batch of at least 2*"
          named: "*other request*"
        rope-pairs-interleaved:
          source: "llama.cpp #13260"
          shrunk: "attention's scores: the family olmo2; at least 2 tokens*"
          named: "*RoPE is interleaved*"
        router-bias-dropped:
          source: "torchtitan #2319"
          shrunk: "the experts:*the bias of `router`*"
          named: "*the bias of `router` were left out*"
        prefill-skips-final-norm:
          source: "awslabs/keys_values #139"
          shrunk: "the final norm: the family smollm3; a chunk of at least 2 tokens"
          named: "*`final_norm` is left out, only in chunks*"
        chunk-offset-counted-twice:
          source: "mlx-node #33"
          shrunk: "attention's scores: the family qwen3;*a later chunk of at least 2 tokens*"
          named: ["*as if they were * apart", "*positions are * ahead*"]
        variance-from-raw-moments:
          source: "tt-metal #45968"
          shrunk: "*norm*: the family gpt2*"
          named: "*variance*"
        attention-covers-64-channels:
          source: "triton #621"
          shrunk: "attention*: the family llama or mistral*; a head size of at least 66*"
          named: "*a tail of zeros*from element 64 on*"
        gate-and-up-swapped: *swapped
        sink-counted-twice:
          source: "ROCm/rocm-libraries #12227"
          shrunk: "attention*: the family gpt_oss;*`sliding_window`*a one-token step*"
          named: ["*sink*twice*", "*but with equal scores its result is 0.* times as large"]
        embedding-scale-lost:
          source: "vllm #48010"
          shrunk: "the embedding: the family gemma3_text*"
          named: "*the embedding is not scaled*"
        mask-rows-written-densely:
          source: "onnxruntime-genai #1639"
          shrunk: "attention*: the family phi3;*a batch of at least 2*"
          named: ["position * sees *", "*padding came before*"]
        yarn-range-from-extended-context:
          source: "Megatron-LM #1418"
          shrunk: "attention's scores:*YaRN*"
          named: "*original_max_position_embeddings` were *, like `max_position_embeddings`*"
        top1-weights-normalized-across-tokens:
          source: "megablocks #87"
          shrunk: "the experts: the family mixtral;*1*at least 2*"
          named: ["*as if expert * counts *", "*weights are not divided by their sum*"]
        long-later-chunk-keeps-last-window:
          source: "mlxcel #413"
          shrunk: "attention*:*`sliding_window`*2 layers*a later chunk*"
          named: "position * sees *"
        token-ids-in-16-bits:
          source: "web-rwkv #54"
          shrunk: "the embedding*: a vocabulary of*"
          named: "*as if the last token were*"
  mislabelled:
    kind: causes
    command: *command
    plant: --plant
    modes: *modes
    filters: [families/phi3/]
    faults: {gate-and-up-swapped: {shrunk: "attention*", named: "*RoPE*"}}

claims:
  - says: Unpatched, transformers gets no finding.
    source: ours
    step: transformers
    rows: {fault: none}
    expect: {caught: 0}
  - says: At most two headings fit no pattern, where the goal is none.
    source: ours
    step: transformers
    rows: {fault: all}
    expect: {false_causes: {at_most: 2}}
  - says: No finding takes more than 300 requests or 100 models.
    source: ours
    step: transformers
    rows: {fault: all}
    expect: {requests: {at_most: 300}, models: {at_most: 100}}
  - says: At most two faults are missed, where the goal is none.
    source: ours
    step: transformers
    rows: {fault: all}
    expect: {missed: {at_most: 2}}
  - full:
      says: Sixteen are shrunk to the right block and needs, where the goal is eighteen.
      source: ours
      step: transformers
      rows: {fault: all}
      expect: {shrunk: {at_least: 16}}
  - says: Thirteen in twenty are named or read back, where the goal is fifteen.
    source: ours
    step: transformers
    rows: {fault: all}
    expect: {share_named: {at_least: 0.65}}

controls:
  - says: A fault with another's patterns counts as shrunk and named.
    step: mislabelled
    rows: {fault: all}
    expect: {shrunk: 1, named: 1}
