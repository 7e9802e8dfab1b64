version: 1
id: E104
title: Threads, batches and prefill chunks
question: Does the same prompt give the same logits, however the work is scheduled?
method: >-
  Feed one prompt on 1, 2 and 7 threads, each in chunks of 1, 2, 5, 16 and all of it, and then as the
  first of batches of 1, 2, 4 and 8 sequences. That is 19 schedules. Hash the logits of the last
  position, and count the different hashes, for our fast engine and for transformers in fp32.
limits:
  - PyTorch's count depends on its version, its BLAS and the CPU. It is on the CPU only.
  - PyTorch promises no such invariance, and its differences are rounding (E28).

steps:
  schedules:
    kind: schedules
    workload: {full: smollm2-135m/paragraph, quick: tiny/gqa/past-a-batch}
    threads: [1, 2, 7]
    chunks: [1, 2, 5, 16, 64]
    batches: [1, 2, 4, 8]
    decoders:
      - name: ours
      - full:
          name: PyTorch
          command: ["{tool:python-with-torch}", "{checkout}/conformance/decoders/transformers_adapter.py"]
  planted:
    kind: schedules
    workload: tiny/gqa/past-a-batch
    threads: [1, 2]
    chunks: [1, 64]
    batches: [2]
    decoders: [{name: mutant, mutant: depends-on-chunk}]

claims:
  - says: Our engine gives one digest.
    source: the spec's §X7
    step: schedules
    rows: {decoder: ours}
    expect: {logits_sha256: {distinct: 1}}
  - full:
      says: PyTorch gives several.
      source: ours
      step: schedules
      rows: {decoder: PyTorch}
      expect: {logits_sha256: {distinct: {at_least: 2}}}

controls:
  - says: A mutant whose sums depend on the chunk gives one digest.
    step: planted
    expect: {logits_sha256: {distinct: 1}}
