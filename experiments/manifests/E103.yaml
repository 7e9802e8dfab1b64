version: 1
id: E103
title: The flush boundary and the bits of NaNs
question: CIS-2 says to set the CPU's flush mode. Do x86-64 and aarch64 then agree?
method: >-
  A C program sets the flush register and does three operations. Two products lie just below 2^-126:
  3F7FFFFE * 00800001 rounds up to it, and 3F7FFFFF * 00800000 stays below. Infinity times zero makes
  a NaN. A Rust program does the same by our
  rule, which flushes by value and has one NaN. Each is built for both architectures.
limits:
  - One of the two architectures is emulated, as each row says.
  - qemu 7.2 gets x86's boundary wrong, so on an Arm host the first claim needs a later qemu.
  - Three operations. A property test holds our rule to the x86 register on many more.

steps:
  register:
    kind: matrix
    subject: flush-register
    cells:
      - {arch: x86_64, qemu: &x86 {on_aarch64: max}}
      - {arch: aarch64, qemu: &arm {on_x86_64: neoverse-n1}}
  by-value:
    kind: matrix
    subject: rust
    cells:
      - {program: flush, arch: x86_64, qemu: *x86}
      - {program: flush, arch: aarch64, qemu: *arm}

claims:
  - says: x86 flushes after rounding.
    source: the spec's §X1
    step: register
    rows: {arch: x86_64}
    expect: {rounds_up: "00800000", stays_below: "00000000"}
  - says: Arm flushes before rounding.
    source: the spec's §X1
    step: register
    rows: {arch: aarch64}
    expect: {rounds_up: "00000000", stays_below: "00000000"}
  - says: Their NaNs differ too.
    source: the spec's §X2
    step: register
    expect: {invalid: {distinct: 2}}
  - says: Our rule gives the same bits on both.
    source: the spec's §X1 and §X2
    step: by-value
    expect: {rounds_up: "00800000", stays_below: "00000000", invalid: 7FC00000}

controls:
  - says: The two registers agree at the boundary.
    step: register
    expect: {rounds_up: {distinct: 1}}
