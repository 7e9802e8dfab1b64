version: 1
id: E33
title: Link-time and profile-guided optimisation
question: Do whole-program and profile-guided optimisation leave the bits alone?
method: >-
  Build the subject at opt-level 3 for this CPU: plainly, with thin and with fat LTO, with one
  codegen unit, and with a profile. One profile comes from the decode that is then run, and another
  from a different prompt. Each binary dumps the normative vector twice.
limits:
  - One architecture.
  - The cells with a profile need a rustc with its own llvm-profdata, which may be another one.
  - No optimiser that rewrites the linked binary is tried.
subject: rust

steps:
  cells:
    kind: matrix
    cells:
      - {cpu: native, lto: [false, thin, fat]}
      - {cpu: native, units: 1}
      - cpu: native
        pgo:
          full: [smollm2-135m/normative, smollm2-135m/chinese]
          quick: [tiny/gqa/five-tokens, tiny/biases/five-tokens]
    workloads: [{full: smollm2-135m/normative, quick: tiny/gqa/five-tokens}]
    decodes: 2
  fused:
    kind: matrix
    subject: rust
    cells: [{cpu: native, lto: fat, features: fused}]
    workloads: [tiny/gqa/five-tokens]

claims:
  - says: Every cell gives the same dump.
    source: {full: CIS-2 E33, quick: our golden vector}
    step: cells
    expect:
      same_dump: true
      dump_sha256: {full: 5386d3b0e529d9817af86f2ba1381193c2b174b0f26d12e22a441616dafb2f64}
  - says: No cell has a fused multiply-add.
    source: the spec's §1.4
    step: cells
    expect: {fma: 0}
  - says: Each option changes the code.
    source: ours
    step: cells
    expect: {code_sha256: {distinct: 6}}

controls:
  - says: A fat-LTO build with a planted fused multiply-add gives the same dump.
    step: fused
    expect: {same_dump: true}
