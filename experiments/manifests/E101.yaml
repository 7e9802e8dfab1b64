version: 1
id: E101
title: Other compilers, other prompts, longer decodes
question: Do the bits hold beyond one compiler, one language, ASCII prompts and 64 tokens?
method: >-
  Build the plain reference with three versions of rustc and for wasm32, and the C decoder, which
  shares no code with it, with gcc and with clang. Each dumps the normative vector, a Chinese
  prompt, an emoji, and a decode of 128 tokens.
limits:
  - The subjects are given token ids, so this says nothing of tokenizers. The golden vectors do.
  - The third rustc is the one on the PATH, which must not be 1.89 or 1.94.
  - No MSVC, and no GPU compiler.

steps:
  rust:
    kind: matrix
    subject: rust
    cells: [{rustc: [rustc-1.89, rustc-1.94, rustc], cpu: native}, {arch: wasm32}]
    workloads: &workloads
      full:
        - smollm2-135m/normative
        - smollm2-135m/chinese
        - smollm2-135m/emoji
        - smollm2-135m/long/generate-128
      quick: [tiny/gqa/five-tokens, tiny/flush-inside, tiny/text-prompt, tiny/long/generate-280]
  c:
    kind: matrix
    subject: c
    cells: [{cc: [gcc, clang], opt: 3, cpu: native}]
    workloads: *workloads
  contracted:
    kind: matrix
    subject: c
    cells: [{cc: gcc, opt: 3, cpu: native, contract: fast}]
    workloads: [tiny/gqa/five-tokens]

claims:
  - says: Three versions of rustc, and wasm32, give our dump of each decode.
    source: our golden vectors
    step: rust
    expect: {same_dump: true, same_witness: true, toolchain: {distinct: {at_least: 3}}}
  - says: So does the C decoder, under gcc and under clang.
    source: our golden vectors
    step: c
    expect: {same_dump: true, same_witness: true, toolchain: {distinct: 2}}
  - full:
      says: For the normative vector, that is CIS-2's dump.
      source: CIS-2 E29, for one decode
      step: rust
      rows: {workload: smollm2-135m/normative}
      expect: {dump_sha256: 32fd26e4db9e0d701bdaba5ee50846ccb337f876eab39a187da48149aff232d0}

controls:
  - says: The C decoder gives the same dump when gcc may fuse.
    step: contracted
    expect: {same_dump: true}
