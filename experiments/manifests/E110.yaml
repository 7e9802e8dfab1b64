version: 1
id: E110
title: The bugs of other families
question: Where a family departs from Llama, is an engine's bug caught and named from logits alone?
method: >-
  Patch into transformers, one at a time, faults of the kinds that public engines have had. Check it within
  rounding on the families' tiny models and the probes, with no stages. The columns are those
  of E108.
limits:
  - >-
    The faults were known when the causes were written, so other faults will be named less often. The
    patterns that count as naming them are model-labelled.
  - >-
    erf in place of tanh moves a GELU by at most 0.0005. A correct bf16 engine moves it further, so
    that fault is left out of bf16.

steps:
  transformers:
    kind: causes
    command: &command ["{tool:python-with-torch}", "{checkout}/conformance/decoders/transformers_adapter.py", --logits-only]
    plant: --plant
    filters: {quick: [probe/scores/sinks], full: [families/, probe/, extensions/post-norms/]}
    modes:
      quick: {bf16: [--precision, bf16]}
      full: {fp32: [], bf16: [--precision, bf16]}
    faults:
      quick: {no-sinks: &sinks {named: "*the sinks are ignored*"}}
      full:
        erf-gelu: {named: "*GELU is computed with erf*", only: [fp32]}
        norms-per-head: {named: "*normalised head by head*"}
        no-softcaps: {named: "*the soft cap on the scores is missing*"}
        window-layers-scaled: {named: "*the layers with a window have their RoPE scaled too*"}
        multiplier-on-top: {named: "*on top of 1/√head_dim*"}
        topk-norm-lost: {named: "*weights are not divided by their sum*"}
        no-sinks: *sinks
        yarn-bounds-rounded: {named: "*YaRN's bounds are rounded*"}
        yarn-betas-swapped: {named: "*YaRN's betas are swapped*"}
  mislabelled:
    kind: causes
    command: *command
    plant: --plant
    filters: [probe/rope/yarn-bounds]
    modes: {bf16: [--precision, bf16]}
    faults: {yarn-bounds-rounded: *sinks}

claims:
  - says: Every fault is caught and named, and no false cause is named.
    source: ours
    step: transformers
    rows: {fault: all}
    expect: {missed: 0, share_named: {at_least: 1}, false_causes: 0}
  - says: Unpatched, transformers passes.
    source: ours
    step: transformers
    rows: {fault: none}
    expect: {caught: 0, false_causes: 0}

controls:
  - says: A fault with another's pattern counts as named.
    step: mislabelled
    rows: {fault: all}
    expect: {named: 1}
