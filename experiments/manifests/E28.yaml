version: 1
id: E28
title: Against transformers
question: The bits are pinned, but are they those of the right model?
method: >-
  Feed the normative vector's tokens to Hugging Face transformers in fp32, take each of CIS-2's
  stages by hooks, and compare each tensor with ours by its relative L2 error.
limits:
  - >-
    CIS-2 measured a worst error of 2.228e-5. That depends on PyTorch's kernels and the CPU, so the
    claim is its order of magnitude.
  - Errors add up through the layers here. "samebits diagnose" judges each op alone.
  - One prompt on one model. docs/models.md covers the other families.

steps:
  oracle:
    kind: oracle
    workload: {full: smollm2-135m/normative, quick: tiny/gqa/five-tokens}
    decoders:
      - name: stock
        command: ["{tool:python-with-torch}", "{checkout}/conformance/decoders/transformers_adapter.py"]
      - name: other eps
        command: ["{tool:python-with-torch}", "{checkout}/conformance/decoders/transformers_adapter.py", --set, rms_norm_eps=1e-6]

claims:
  - says: Every tensor is within rounding of transformers'.
    source: CIS-2 E28
    step: oracle
    rows: {decoder: stock}
    expect: {compared: {full: 7467}, missing: 0, worst_relative_l2: {at_most: 1.0e-4}}

controls:
  - says: That also holds with another eps in its config.
    step: oracle
    rows: {decoder: other eps}
    expect: {worst_relative_l2: {at_most: 1.0e-4}}
