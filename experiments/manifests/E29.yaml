version: 1
id: E29
title: Optimisation levels and target CPUs
question: Can the optimiser change a single bit of any stage of a decode?
method: >-
  Build the subject at five optimisation levels, for a generic CPU and for this one. Each binary
  decodes CIS-2's normative vector twice, and dumps every stage. Each is disassembled, to count
  fused and vector instructions and to tell the binaries apart by their code. Our subject has only
  the plain reference and the loader, so any vector code on its decode path is the optimiser's.
limits:
  - One compiler and one short ASCII prompt. E101 goes further.
  - >-
    This is a replication on our code. CIS-2 counted 0 ymm instructions for a generic CPU and 147 to
    529 for its own, in other source under another compiler. Those counts are not expected here.
  - In our subject, third-party libraries such as SHA-256 are at opt-level 1 in every cell.
  - The CPU without AVX2 is emulated.
  - A cell's time is that of one run with its loading and its dump, and no benchmark.
  - The trap shows that one vector multiply executes, not that all do.
subject: rust

steps:
  cells:
    kind: matrix
    cells:
      - opt: {full: [0, 1, 2, 3, s], quick: [0, 3]}
        cpu: [generic, native]
    workloads: &normative [{full: smollm2-135m/normative, quick: tiny/gqa/five-tokens}]
    decodes: 2
  trap:
    kind: matrix
    cells: &vectorised [{opt: 3, cpu: native}]
    workloads: *normative
    trap: true
  flipped-bit:
    kind: matrix
    cells: *vectorised
    workloads: *normative
    flip_bit: {full: 200000000, quick: 50000}
  fused:
    kind: matrix
    cells: [{opt: 3, cpu: native, features: fused}]
    workloads: [tiny/gqa/five-tokens]
  without-avx2:
    kind: matrix
    cells: [{opt: 3, cpu: generic, arch: x86_64, qemu: Nehalem}]
    workloads: *normative
  qwen:
    kind: matrix
    cells: [{opt: 3, cpu: [generic, native]}, {opt: 3, cpu: generic, arch: x86_64, qemu: Nehalem}]
    workloads: [qwen2.5-0.5b/published]
    decodes: 2

claims:
  - says: Every cell gives the same dump.
    source: {full: CIS-2 E29, quick: our golden vector}
    step: cells
    expect:
      same_dump: true
      dump_bytes: {full: 51750154}
      dump_sha256: {full: 5386d3b0e529d9817af86f2ba1381193c2b174b0f26d12e22a441616dafb2f64}
  - says: No cell has a fused multiply-add, a reciprocal estimate or an inexact libm call.
    source: CIS-2 E29, and the spec's chapter 1
    step: cells
    expect: {fma: 0, reciprocal: 0, libm: 0}
  - says: The binaries differ in their code.
    source: CIS-2 E29
    step: cells
    expect: {code_sha256: {distinct: {full: 10, quick: 4}}}
  - our_subject:
      says: The decode path has packed float arithmetic at opt-levels 2 and 3.
      source: ours
      step: cells
      rows: {opt: [2, 3]}
      expect: {path_packed: {at_least: 1}}
  - our_subject:
      says: It has none at the other levels.
      source: ours
      step: cells
      rows: {opt: [0, 1, s]}
      expect: {path_packed: 0}
  - full:
      says: One flipped weight bit moves the stages after it, and no token.
      source: CIS-2 E29, control 2
      step: flipped-bit
      expect:
        differing: 570
        first_differing: p0.L27.down_proj
        first_elements: 1 of 576
        witness_digest: {our_subject: c459040fb8c14e799126a241f796f644720a61a387b68f305c0045a64f41a76b}
        same_tokens: {our_subject: true}
  - full:
      says: A CPU without AVX2, emulated, gives the same dump.
      source: CIS-2 E29
      step: without-avx2
      expect: {dump_sha256: 32fd26e4db9e0d701bdaba5ee50846ccb337f876eab39a187da48149aff232d0}
  - full:
      opted_in:
        says: Three binaries give the published dump of Qwen2.5-0.5B (opt-in).
        source: CIS-2 E29
        step: qwen
        expect:
          dump_bytes: 103942814
          dump_sha256: 5ccf65207a6638d7c2aa6111e0b08e867686b0efe5c07e4e9b2e6c6d048d550e

controls:
  - says: A binary with a trap over a vector multiply still finishes.
    step: trap
    expect: {survived: true}
  - says: Weights with one flipped bit give the same dump.
    step: flipped-bit
    expect: {same_dump: true}
  - our_subject:
      says: A build with a planted fused multiply-add has none.
      step: fused
      expect: {fma: 0}
