version: 1
id: E31
title: Two architectures
question: Do x86-64 and aarch64 give the same bits, at every optimisation level?
method: >-
  Build E29's ten cells for each architecture. All twenty dump a decode of five tokens, and the
  four at opt-level 3 dump the normative vector too. The host's own architecture runs natively,
  and the other under qemu. Since "native" means nothing to a cross-compiler, the other has a named
  CPU. The fast engine's NEON path runs as well.
limits:
  - >-
    Half of the cells are emulated, as each row says. They show what the compiler's code computes
    under qemu's model of the CPU, not on a real one.
  - The other architecture may be built by another rustc than the host's, as each row says.
  - >-
    CIS-2 ran its whole vector in all twenty cells. At opt-level 0 under qemu a token takes over a
    minute, so most cells have the short decode here. E29 has the whole one at every level, natively.
  - The dump has one decode. CIS-2's has two, and is this one twice over.
  - Nothing in this decode comes near the flush boundary. E103 goes there.
subject: rust

steps:
  cells:
    kind: matrix
    cells:
      - opt: &levels {full: [0, 1, 2, 3, s], quick: [3]}
        cpu: &x86-cpus [generic, {on_x86_64: native, on_aarch64: x86-64-v3}]
        arch: x86_64
        qemu: &x86 {on_aarch64: max}
      - opt: *levels
        cpu: &arm-cpus [generic, {on_x86_64: neoverse-n1, on_aarch64: native}]
        arch: aarch64
        qemu: &arm {on_x86_64: neoverse-n1}
    workloads: [{full: smollm2-135m/one-token, quick: tiny/gqa/five-tokens}]
  normative:
    kind: matrix
    cells:
      - {opt: 3, cpu: *x86-cpus, arch: x86_64, qemu: *x86}
      - {opt: 3, cpu: *arm-cpus, arch: aarch64, qemu: *arm}
    workloads: [smollm2-135m/normative]
  neon:
    kind: matrix
    cells: [{opt: 3, cpu: generic, arch: aarch64, qemu: *arm, features: fast}]
    workloads: [{full: smollm2-135m/normative, quick: tiny/gqa/five-tokens}]
  fused:
    kind: matrix
    subject: rust
    cells: [{opt: 3, cpu: generic, arch: aarch64, qemu: *arm, features: fused}]
    workloads: [tiny/gqa/five-tokens]

claims:
  - says: Every cell of both architectures gives the same dump.
    source: CIS-2 E31, on our golden vector
    step: cells
    expect: {same_dump: true, dump_sha256: {distinct: 1}}
  - full:
      says: Every cell at opt-level 3 gives CIS-2's dump of the normative vector.
      source: CIS-2 E31
      step: normative
      expect: {dump_sha256: 32fd26e4db9e0d701bdaba5ee50846ccb337f876eab39a187da48149aff232d0}
  - says: No cell has a fused multiply-add, a reciprocal estimate or an inexact libm call.
    source: CIS-2 E31, and the spec's chapter 1
    step: cells
    expect: {fma: 0, reciprocal: 0, libm: 0}
  - says: The binaries differ in their code.
    source: CIS-2 E31
    step: cells
    expect: {code_sha256: {distinct: {full: 20, quick: 4}}}
  - our_subject:
      says: The fast engine's NEON path gives the same dump too.
      source: ours
      step: neon
      expect: {engine: neon, same_dump: true, fma: 0}

controls:
  - says: An aarch64 build with a planted fused multiply-add gives the same dump.
    step: fused
    expect: {same_dump: true}
  - says: The audit finds no fused multiply-add in that build.
    step: fused
    expect: {fma: 0}
