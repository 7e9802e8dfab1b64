version: 1
id: E27
title: The accuracy of exp, ln and silu
question: How far are the pinned exp, ln and silu from the true values, at every f32?
method: >-
  Compute exp at every bit pattern, ln at every positive float, and silu from -88 up. Measure each
  in ULP from the host's f64 function, narrowed and flushed. Count the steps at which a result falls,
  and the finite results that exp's guard turns into infinity.
limits:
  - The f64 functions are trusted. Narrowing them rounds twice, which can cost them 1 ULP.
  - Below -88, silu is -0, however many ULP that is from the true value.

steps:
  sweep:
    kind: sweep
    stride: {quick: 1009}
    ranges:
      - {name: exp, function: exp}
      - {name: ln, function: ln, from: "00000000", to: 7F800000}
      - {name: silu, function: silu, from: C2B00000, to: 7F7FFFFF}
      - {name: exp with one ln 2, function: exp, from: "42000000", to: 42B00000, mutant: exp-one-ln2}
      - {name: silu below 0, function: silu, from: C0000000, to: BF000000}
  points:
    kind: mutants
    mutants: [none]
    inputs:
      - {op: silu, args: {x: 0xC2B00000 0xC2B00001}}
      - {op: ln, args: {x: 1e5 1e6}}
  decode: {kind: counters, mutant: none, inputs: [{workload: smollm2-135m/normative}]}

claims:
  - says: exp and ln are within 1 ULP, and never fall.
    source: CIS-2 E27
    step: sweep
    rows: {range: [exp, ln]}
    expect: {worst_ulp: {at_most: 1}, descents: 0}
  - says: silu is within 2 ULP from -88 up.
    source: CIS-2 E27
    step: sweep
    rows: {range: silu}
    expect: {worst_ulp: {at_most: 2}, clipped: 0}
  - full:
      says: The guard of exp clips the finite results just above 88.
      source: CIS-2 E27
      step: sweep
      rows: {range: exp}
      expect: {clipped: 94743, clipped_span: 42B00001..42B17217}
  - says: silu drops to -0 just below -88.
    source: CIS-2 E27
    step: points
    rows: {input: silu}
    expect: {out: 83354DDC 80000000}
  - says: ln of the two usual thetas has the published bits.
    source: CIS-2 E27
    step: points
    rows: {input: ln}
    expect: {out: 413834F1 415D0C55}
  - full:
      says: The normative decode keeps silu far from that edge.
      source: CIS-2 E27
      step: decode
      expect: {silu_arguments: C1CFD5E3..42449C53}

controls:
  - says: exp with a single constant for ln 2 is within 1 ULP.
    step: sweep
    rows: {range: exp with one ln 2}
    expect: {worst_ulp: {at_most: 1}}
  - says: silu never falls on its way down to its minimum.
    step: sweep
    rows: {range: silu below 0}
    expect: {descents: 0}
