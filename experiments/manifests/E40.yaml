version: 1
id: E40
title: Flushed against unflushed
question: Does the normative vector depend on flushing at all?
method: >-
  Look for subnormals among the weights. Then decode with and without flushing, and compare every
  stage: on the normative vector, and on tiny models that are built so that flushing matters.
limits:
  - So a decoder that never flushes passes CIS-2's vector. Only the tiny models catch it.
  - One prompt on one real model.

steps:
  weights:
    kind: counters
    mutant: no-flush
    inputs: &inputs
      - {name: ordinary, workload: {full: smollm2-135m/normative, quick: tiny/gqa/five-tokens}}
      - {name: tiny results, workload: tiny/flush-results}
      - {name: subnormal weights, workload: tiny/flush-operands}
  unflushed: {kind: mutants, mutants: [no-flush], inputs: *inputs, dump: true}

claims:
  - says: No weight is subnormal.
    source: {full: CIS-2 E40, quick: ours}
    step: weights
    rows: {input: ordinary}
    expect: {subnormal_weights: 0, least_weight: {full: "30880000"}}
  - says: The dump is the same with flushing off.
    source: {full: CIS-2 E40, quick: ours}
    step: unflushed
    rows: {input: ordinary}
    expect:
      same_dump: true
      dump_sha256: {full: 32fd26e4db9e0d701bdaba5ee50846ccb337f876eab39a187da48149aff232d0}
  - says: On the tiny models, flushing decides the witness.
    source: ours
    step: unflushed
    rows: {input: [tiny results, subnormal weights]}
    expect: {moved: true}

controls:
  - says: The model with subnormal weights has none.
    step: weights
    rows: {input: subnormal weights}
    expect: {subnormal_weights: 0}
  - says: The model with tiny results gives the same dump with flushing off.
    step: unflushed
    rows: {input: tiny results}
    expect: {same_dump: true}
