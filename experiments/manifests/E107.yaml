version: 1
id: E107
title: Fashion-MNIST without floating point
question: Can integer training be as accurate as float, and nearly as fast, with the same bytes anywhere?
method: >-
  Train a 784-200-100-50-10 network with the defaults of "samebits train", which were chosen on a
  validation split, and measure it on the test set. A twin in f32 has the same start, batches,
  schedule, kernel and threads. The two take turns, an epoch each, and their median times are
  compared. Then repeat the first steps on 1 and 2 threads, with each batch in three orders, and in
  a small binary for each architecture, which is also searched for floating-point instructions.
limits:
  - One seed, one data set and one small network, with no convolutions.
  - >-
    For this shape, NITRO-D publishes 88.66% in integers alone, and 89.79% for float backpropagation.
    Its method and its widths of integer differ from ours, and those runs are not repeated here.
  - The twin is our own, with no fused multiply-add and no hash chain. A tuned BLAS would be faster.
  - Ours hashes every step's gradients. That is much of its work on a CPU without SHA instructions.
  - The times mean something only in a release build, on a quiet machine.
  - One architecture is emulated, as its row says.

steps:
  whole:
    kind: training
    data: fashion-mnist
    shape: &shape [784, 200, 100, 50, 10]
    epochs: {quick: 1}
    threads: [2]
    orders: [given]
  start:
    kind: training
    data: fashion-mnist
    shape: *shape
    until: &steps {full: 300, quick: 20}
    threads: [1, 2]
    orders: [given, reversed, sorted]
  binaries:
    kind: matrix
    subject: rust
    cells:
      - {program: train, steps: *steps, arch: x86_64, qemu: {on_aarch64: max}}
      - full: {program: train, steps: *steps, arch: aarch64, qemu: {on_x86_64: neoverse-n1}}
  with-floats:
    kind: matrix
    subject: rust
    cells: [{program: flush}]

claims:
  - says: It reaches the goal on the test set.
    source: {full: "our goal, between the two published figures", quick: "ours, for one epoch"}
    step: whole
    expect: {accuracy: {at_least: {full: 89.0, quick: 80}}}
  - full:
      says: An epoch takes at most three times as long as the twin's.
      source: our goal
      step: whole
      expect: {times_twin: {at_most: 3}}
  - says: The checkpoint is the same on 1 and 2 threads, and for any order within a batch.
    source: the spec's §X22
    step: start
    expect:
      checkpoint_sha256: &hash
        full: b952322025718cfc2ea83e0c1fcbe414447bea2d085329e81936ddfa9cee99d1
        quick: 4be3934dc0146f3504fdae3ec88c0894b97c28d42cf165c1ca9eb39553c9d354
  - says: It is the same from a binary for each architecture.
    source: the spec's §X22
    step: binaries
    expect: {checkpoint_sha256: *hash}
  - says: Those binaries have no floating-point instruction at all.
    source: ours
    step: binaries
    expect: {float: 0, libm: 0}

controls:
  - says: The twin's state is the same on 1 and 2 threads.
    step: start
    rows: {order: given}
    expect: {twin_sha256: {distinct: 1}}
  - says: The twin's state is the same for any order within a batch.
    step: start
    rows: {threads: 1}
    expect: {twin_sha256: {distinct: 1}}
  - says: A binary that multiplies floats has no floating-point instruction either.
    step: with-floats
    expect: {float: 0}
