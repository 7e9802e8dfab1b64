version: 1
id: E102
title: Assertions against optimisation
question: When a release build differs from a debug build, is it the optimiser, or the assertions?
method: >-
  Cargo's profiles change both at once, so this varies them apart: debug assertions on and off, at
  opt-levels 0 and 3. Then it plants a fault, the store of one record inside a debug assertion, and
  builds the four cells again.
limits:
  - One planted fault of this kind. Work that is lost from the arithmetic would show as numerics.
  - The decode is five tokens from a one-token prompt, since opt-level 0 is slow.

steps:
  sound:
    kind: matrix
    subject: rust
    cells: [{assertions: [true, false], opt: [0, 3]}]
    workloads: &short [{full: smollm2-135m/one-token, quick: tiny/gqa/five-tokens}]
  planted:
    kind: matrix
    subject: rust
    cells: [{assertions: [true, false], opt: [0, 3], features: store-in-assertion}]
    workloads: *short

claims:
  - says: Our four cells give one dump.
    source: our golden vector
    step: sound
    expect: {same_dump: true, dump_sha256: {distinct: 1}, code_sha256: {distinct: 4}}
  - says: With assertions on, the planted fault is hidden, at either opt-level.
    source: ours
    step: planted
    rows: {assertions: true}
    expect: {same_dump: true}
  - says: With them off, one record is missing and no number differs, at either opt-level.
    source: ours
    step: planted
    rows: {assertions: false}
    expect: {missing: 1, first_missing: p1.L0.o_proj, differing: 0, same_witness: true}

controls:
  - says: With assertions off, the planted fault gives the same dump.
    step: planted
    rows: {assertions: false}
    expect: {same_dump: true}
