version: 1
id: E116
title: The bugs of the recent families
question: From bf16 logits alone, is each recent family's reported bug caught and shrunk?
method: >-
  Patch into transformers, one at a time, the faults that public engines have had in these families, and two ways
  to lose a state. Run `check --approximate` on the tiers `recent` and `detours`, in bf16 and with no stages.
  The columns are those of E112.
limits:
  - >-
    The faults were known when the cases and the causes were written, so this is not blind. The patterns are
    model-labelled, and were written after a first run.
  - A layer for drafts that is run as a layer needs weights that no generated model has, so it was not planted.

steps:
  transformers:
    kind: causes
    command: &command ["{tool:python-with-torch}", "{checkout}/conformance/decoders/transformers_adapter.py", --logits-only]
    plant: --plant
    modes: &modes {bf16 logits: [--precision, bf16]}
    filters: {quick: [recent/glm4-moe/], full: [recent/, detours/]}
    timeout: 120
    faults:
      quick:
        softmax-for-sigmoid-router: &softmax {shrunk: "the experts*", named: "*a softmax, not sigmoids*"}
      full:
        query-and-gate-split-flat: {shrunk: "attention*:*2 heads*", named: "*not head by head*"}
        one-added-twice: {shrunk: "the norms:*qwen3_*", named: "*the gain is 1 more*"}
        proportional-rope-as-partial: {shrunk: "attention*:*rope_parameters*", named: "*paired within itself*"}
        mrope-sections-stand-still: {shrunk: "attention*:*_vl_text*", named: "*only the first * dimensions*"}
        yarn-gain-ignores-mscale: {shrunk: "attention*:*mscale*", named: "*YaRN's attention factor is the usual one*"}
        wrapped-gemma-rope-unscaled:
          {shrunk: "attention*:*a multimodal checkpoint*", named: ["*not stretched*", "*`rope_scaling` is not applied*"]}
        olmo-window-layers-scaled: {shrunk: "attention*:*olmo3*", named: "*with a window have their RoPE scaled*"}
        softmax-for-sigmoid-router: *softmax
        latent-eps-from-config: {shrunk: "attention*:*`rms_norm_eps`*", named: "*latents' norms have*eps*"}
        fork-loses-state: {shrunk: "the recurrent block*:*a fork*", named: "*as if the last chunk were the whole request*"}
        rewind-keeps-state: {shrunk: "the recurrent block*:*a rewind*", named: "*rewound*"}
        step-clamped-at-time-step-min: {shrunk: "the recurrent block*:*`mamba.dt`*", named: "*clamped to at least*"}
  mislabelled:
    kind: causes
    command: *command
    plant: --plant
    modes: *modes
    filters: [recent/glm4-moe/]
    timeout: 120
    faults: {one-added-twice: *softmax}

claims:
  - says: Every fault is caught, and shrunk to its block and its needs.
    source: ours
    step: transformers
    rows: {fault: all}
    expect: {missed: 0, shrunk: {full: 12, quick: 1}}
  - says: No false cause is named.
    source: ours
    step: transformers
    rows: {fault: all}
    expect: {false_causes: 0}
  - says: Unpatched, transformers passes.
    source: ours
    step: transformers
    rows: {fault: none}
    expect: {caught: 0, false_causes: 0}

controls:
  - says: A fault of Qwen3.5 is caught in a GLM.
    step: mislabelled
    rows: {fault: all}
    expect: {missed: 0}
