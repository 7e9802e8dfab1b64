version: 1
id: E112
title: Faults that nobody listed
question: From bf16 logits alone, is a fault that samebits has never seen caught, shrunk and named?
method: >-
  A model that had not seen samebits chose twenty faults from public bug reports, and planted each in
  transformers. Run `check --approximate --offline` on each, in bf16 and with no stages. If that passes, run
  `fuzz --approximate` with its default number of cases. A fault is shrunk if its first finding has the block and the needs
  that the planter gave. It is named if a heading, or what is read back, says what the planter did. Any other
  heading counts as false. `requests` and `models` are the most that one finding took.
limits:
  - >-
    This record is not quite blind. When the faults were first run, three drew a false heading, and 14 were
    named. Those headings were then mended. The manual gives the blind figures.
  - >-
    The patterns are model-labelled. They were written before the first run, and four were corrected after it,
    where a true statement had other words.
  - The goals for catching and for shrinking were missed, so those claims are what was reached.
  - >-
    Five earlier sets of twenty were tried in the same way, and used to mend the method. The planter was told to
    avoid the last two. About half of these faults are of kinds that samebits already had a cause for.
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
    filters: {quick: [families/gemma2/]}
    fuzz_rounds: {full: 1}
    faults:
      quick:
        final-soft-cap-dropped: &cap
          source: "vllm #52173"
          shrunk: "*head*:*`final_logit_softcapping`*"
          named: "*the soft cap on the logits is missing*"
      full:
        square-expert-weights-transposed:
          source: "unsloth-zoo #913"
          shrunk: "the experts*:*width*"
          named: "*transposed*"
        mlp-bias-not-read:
          source: "TensorRT-LLM #3476"
          shrunk: "the feed-forward block:*bias*"
          named: ["*`mlp_bias` were absent*", "*biases of the MLP are missing*"]
        window-layers-hard-coded:
          source: "vllm #33594"
          shrunk: "attention*:*gpt_oss*"
          named: ["*`layer_types` were*", "position * sees *", "*window*layer*"]
          also: ["*the window is ignored*", "*`sliding_window` is applied where it is switched off*"]
        gemma-scale-from-head-size:
          source: "ferrox #40"
          shrunk: "attention's scores:*`query_pre_attn_scalar`*"
          named: ["*scaled by 1/√head_dim*", "*`query_pre_attn_scalar` were *, like `head_dim`*"]
        final-soft-cap-dropped: *cap
        llama3-frequencies-unscaled:
          source: "transformers #32330"
          shrunk: "attention's scores:*llama3 scaling*"
          named: ["*`rope_scaling` is not applied*", "*frequencies are not stretched*", "*`rope_scaling` were absent*"]
        yarn-range-always-rounded:
          source: "vllm #27722"
          shrunk: "attention's scores:*YaRN*truncate*"
          named: ["*YaRN's bounds are rounded*", "*truncate` were*"]
        partial-rope-pairs-across-head:
          source: "cascadia #69"
          shrunk: "attention's scores:*`partial_rotary_factor`*"
          named: "*pairs*half*apart*"
        qk-norm-after-rope:
          source: "torchtune #2809"
          shrunk: "attention's scores:*qwen3*"
          named: "*norm*after RoPE*"
        kv-heads-tiled:
          source: "onnx #7274"
          shrunk: "attention:*at least 2 KV heads*heads that share a KV head*"
          named: "*KV heads are tiled*"
        step-ignores-window:
          source: "mistral.rs #2094"
          shrunk: "attention:*`sliding_window`*a one-token step*"
          named: "*window is ignored, only in one-token steps*"
        last-key-block-unmasked:
          source: "flashinfer #5090"
          shrunk: "attention*:*one*token*"
          named: "*keys are padded to a multiple of 64, with no mask*"
        step-mask-ends-at-512:
          source: "vllm-ascend #15503"
          shrunk: "attention:*at least 5?? tokens*a one-token step*"
          named: "position * sees *512*"
        batched-step-reads-first-cache:
          source: "sparkinfer #184"
          shrunk: "attention:*qwen3*a batch of at least 2*one*token*"
          named: ["*another sequence*", "*other request*"]
        learned-positions-count-padding:
          source: "nnsight #672"
          shrunk: "the embedding:*a batch of at least 2*prompts of different lengths*`embed_positions`"
          named: "*padding came before the prompt*"
        short-chunk-loses-conv-state:
          source: "vllm #56196"
          shrunk: "the recurrent block*:*a later chunk*"
          named: ["*tap * counts 0*", "*do not change with the tokens at*", "*as if*were zero*"]
        layer-norm-counts-spare-lanes:
          source: "Liger-Kernel #519"
          shrunk: "*norm*:*gpt2*hidden size*"
          named: "*lanes*"
        odd-rms-norm-overruns-row:
          source: "ROCm/aiter #5044"
          shrunk: "*norm*:*a hidden size that is no multiple of 2*"
          named: "*element 0*"
        gelu-tanh-overflows:
          source: "intel/llm-scaler #484"
          shrunk: "the feed-forward block:*large values*"
          named: ["*GELU*overflow*", "*not finite where `*_proj` reaches 1?*"]
        expert-choices-flattened:
          source: "vllm-exl3 #2"
          shrunk: "the experts:*"
          named: ["*as if expert * counts *", "*`num_experts_per_tok` were 1*"]
  mislabelled:
    kind: causes
    command: *command
    plant: --plant
    modes: *modes
    filters: [families/gemma2/]
    faults: {final-soft-cap-dropped: {shrunk: "attention*", named: "*RoPE*"}}

claims:
  - says: Unpatched, transformers gets no finding.
    source: ours
    step: transformers
    rows: {fault: none}
    expect: {caught: 0}
  - says: No heading is false.
    source: ours
    step: transformers
    rows: {fault: all}
    expect: {false_causes: 0}
  - says: No finding takes more than 300 requests or 100 models.
    source: ours
    step: transformers
    rows: {fault: all}
    expect: {requests: {at_most: 300}, models: {at_most: 100}}
  - says: At most one fault is missed, where the goal is none.
    source: ours
    step: transformers
    rows: {fault: all}
    expect: {missed: {at_most: 1}}
  - full:
      says: Sixteen are shrunk to the right block and needs, where the goal is eighteen.
      source: ours
      step: transformers
      rows: {fault: all}
      expect: {shrunk: {at_least: 16}}
  - says: Three in four are named or read back.
    source: ours
    step: transformers
    rows: {fault: all}
    expect: {share_named: {at_least: 0.75}}

controls:
  - says: A fault with another's patterns counts as shrunk and named.
    step: mislabelled
    rows: {fault: all}
    expect: {shrunk: 1, named: 1}
