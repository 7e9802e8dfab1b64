version: 1
id: E39
title: Where flushing can act
question: Can exp return a subnormal, and can flushing decide a softmax weight?
method: >-
  Compute exp at all 2^32 arguments. Then count the softmax weights that would differ without
  flushing, given the same scores: first on a row made to have one, to show that the counter can
  fire, and then during a decode of the normative vector. Last, decode without flushing: that
  vector, and a tiny model whose products lie near 2^-126.
limits:
  - CIS-2 also counted none for Qwen2.5-0.5B over 256 tokens. That is not repeated here.
  - None in one decode does not mean none in all. A row needs scores that are about 87 apart.
  - E40 looks at the weights, and at every stage of the unflushed decodes.

steps:
  sweep:
    kind: sweep
    stride: {quick: 1009}
    ranges:
      - {name: exp, function: exp}
      - {name: the host's exp, function: exp, from: C2B00000, to: C2AE0000, mutant: exp-libm + no-flush}
  ops:
    kind: mutants
    mutants: [none, no-flush]
    inputs:
      - {op: div, args: {a: 0x00800000*4, b: 1 1e2 1e7 1e30}}
      - &made-row {name: made row, op: softmax, args: {x: 0xC2AEAC4D 0*300}}
  counted:
    kind: counters
    mutant: no-flush
    inputs:
      - *made-row
      - &decode {name: decode, workload: {full: smollm2-135m/normative, quick: tiny/gqa/five-tokens}}
  unflushed:
    kind: mutants
    mutants: [no-flush]
    inputs: [*decode, {name: tiny results, workload: tiny/flush-results}]

claims:
  - says: exp never returns a subnormal.
    source: CIS-2 E39
    step: sweep
    rows: {range: exp}
    expect:
      subnormals: 0
      arguments: {full: 4294967296}
      zeros: {full: 1020351409}
      least_nonzero: {full: 00800026 at C2AEAC4F}
  - says: A division can give one, which flushing turns to zero.
    source: CIS-2 E39
    step: ops
    rows: {input: div, mutant: none}
    expect: {out: 00800000 00000000 00000000 00000000}
  - says: Unflushed, those quotients stay.
    source: CIS-2 E39
    step: ops
    rows: {input: div, mutant: no-flush}
    expect: {out: 00800000 000147AE 00000001 00000000}
  - says: Unflushed, the made row's first weight is subnormal.
    source: CIS-2 E39
    step: ops
    rows: {input: made row, mutant: no-flush}
    expect: {out: 00006D3B ..., moved: true}
  - says: The counter finds that one weight.
    source: CIS-2 E39
    step: counted
    rows: {input: made row}
    expect: {softmax_elements: 301, softmax_differing: 1}
  - says: It finds none in the decode.
    source: ours
    step: counted
    rows: {input: decode}
    expect: {same_witness: true, softmax_elements: {at_least: 1}, softmax_differing: 0}
  - says: Without flushing, that decode has the same witness.
    source: {full: CIS-2 E39, quick: ours}
    step: unflushed
    rows: {input: decode}
    expect: {moved: false}
  - says: The tiny model's has another.
    source: ours
    step: unflushed
    rows: {input: tiny results}
    expect: {moved: true}

controls:
  - says: The counter reads zero on the made row.
    step: counted
    rows: {input: made row}
    expect: {softmax_differing: 0}
  - says: The sweep finds no subnormal from the host's exp either.
    step: sweep
    rows: {range: the host's exp}
    expect: {subnormals: 0}
