version: 1
id: E22
title: One-clause mutants
question: Does the normative vector notice when a single clause is broken?
method: >-
  Decode the normative vector with each of sixteen mutants, and see whether the witness moves. A
  mutant counts only if it is live: some offline case of our suite must kill it.
limits:
  - >-
    The mutants are ours. Of CIS-2's sixteen, twelve moved the witness, two did not, one was vacuous
    and one was skipped. "samebits vectors mutants" plays our whole catalogue.
  - A witness that moves says nothing of where or why.

steps:
  decodes:
    kind: mutants
    inputs: [{workload: {full: smollm2-135m/normative, quick: tiny/gqa/five-tokens}}]
    mutants:
      [none, fma, sum-reversed, sum-2-blocks, widen-through-f16, exp-one-ln2, sincos-reduced-in-f32,
       silu-times-sigmoid, rope-interleaved, rmsnorm-gain-first, softmax-reciprocal, gqa-tiled,
       witness-field-order, no-flush, argmax-last-tie, rsqrt-of-reciprocal, scale-before-dot]
  rsqrt:
    kind: mutants
    mutants: [none, rsqrt-f64]
    inputs:
      - {name: "64", op: rsqrt, args: {x: "64"}}
      - {name: "24", op: rsqrt, args: {x: "24"}}
      - {name: "72", op: rsqrt, args: {x: "72"}}
      - {name: "96", op: rsqrt, args: {x: "96"}}
      - {name: "112", op: rsqrt, args: {x: "112"}}
      - {name: "136", op: rsqrt, args: {x: "136"}}
      - {name: all five, op: rsqrt, args: {x: 24 72 96 112 136}}

claims:
  - says: Most of the mutants move the witness.
    source: CIS-2 E22
    step: decodes
    rows:
      mutant:
        [fma, sum-reversed, sum-2-blocks, {full: widen-through-f16}, exp-one-ln2, sincos-reduced-in-f32,
         silu-times-sigmoid, rope-interleaved, rmsnorm-gain-first, softmax-reciprocal, gqa-tiled,
         witness-field-order, rsqrt-of-reciprocal]
    expect: {live: true, moved: true}
  - says: Neither a missing flush mode nor the last of tied maxima does, though both are live.
    source: CIS-2 E22
    step: decodes
    rows: {mutant: [no-flush, argmax-last-tie]}
    expect: {live: true, moved: false}
  - full:
      says: Nor does scaling the query before its dot, since the scale at head size 64 is exact.
      source: ours
      step: decodes
      rows: {mutant: scale-before-dot}
      expect: {live: true, moved: false}
  - says: rsqrt through f64 agrees at 64.
    source: CIS-2 E22
    step: rsqrt
    rows: {mutant: rsqrt-f64, input: 64}
    expect: {moved: false}
  - says: It differs at 24, 72, 96, 112 and 136.
    source: CIS-2 E22
    step: rsqrt
    rows: {mutant: rsqrt-f64, input: [24, 72, 96, 112, 136]}
    expect: {moved: true}
  - says: The right values there are the published ones.
    source: CIS-2 E22
    step: rsqrt
    rows: {mutant: none, input: all five}
    expect: {out: 3E5105EB 3DF15BF0 3DD105EB 3DC18490 3DAF9D54}

controls:
  - says: The same harness moves the witness with no mutant in it.
    step: decodes
    rows: {mutant: none}
    expect: {moved: true}
