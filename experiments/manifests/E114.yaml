version: 1
id: E114
title: Engines that quantise
question: Can an engine that quantises by itself be judged? Is a fault found behind its quantisation?
method: >-
  Run CTranslate2 in int8, ONNX Runtime in int4 and OpenVINO with its 8-bit cache, and declare nothing. Check
  each on cases that it passes without quantising. Then plant two faults in each one's converter: RoPE's base
  is doubled, or the scores are a tenth too large. The columns are those of E108.
limits:
  - The faults were planted by us, and the patterns that count as naming them are model-labelled.
  - One CPU, which has instructions for 8-bit dot products. Others may saturate sums that this one does not.

steps:
  honest:
    kind: engines
    engines:
      CTranslate2:
        with: [--engine, ctranslate2, --python, &python "{tool:python-with-engines}", --quantisation, int8]
        filters: &llama_and_qwen
          [tiny/mha/, tiny/gqa/, tiny/mqa/, tiny/biases/, tiny/untied/, tiny/odd/, tiny/long/, stress/positions/,
           stress/chunk/, stress/magnitude/, stress/rope/theta, stress/state/, extensions/qk-norm/]
      ONNX Runtime:
        with: [--engine, onnxruntime, --python, *python, --quantisation, int4]
        filters: *llama_and_qwen
      OpenVINO:
        with: [--engine, openvino, --python, &openvino "{tool:python-with-openvino}", --, --cache, u8]
        filters: *llama_and_qwen
  ctranslate2:
    kind: causes
    command: [*python, &planted "{checkout}/conformance/decoders/planted_engine.py", ctranslate2]
    plant: --plant
    timeout: 300
    filters: &sharp [stress/rope/theta, stress/chunk/, probe/scores/scale]
    modes: {int8: [--quantisation, int8]}
    faults: &faults
      rope-base: {named: "*theta is *"}
      score-scale: {named: ["*scores are 1.1 times*", "*scores are divided by 5.1*"]}
  onnxruntime:
    kind: causes
    command: [*python, *planted, onnxruntime]
    plant: --plant
    timeout: 300
    filters: *sharp
    modes: {int4: [--quantisation, int4]}
    faults: *faults
  openvino:
    kind: causes
    command: [*openvino, *planted, openvino]
    plant: --plant
    timeout: 300
    filters: *sharp
    modes: {u8 cache: [--cache, u8]}
    faults: *faults
  forbidden:
    kind: engines
    engines:
      CTranslate2:
        with: [--engine, ctranslate2, --python, *python, --quantisation, int8, --weight-bits, none]
        filters: [tiny/gqa/five-tokens/]

claims:
  - says: Each holds, with its quantisation recognised.
    source: ours
    step: honest
    rows: {table: runs}
    expect: {fails: false, declined: 0, passed: {at_least: 35}, quantises: {distinct: 3}}
  - {says: Both faults are caught in CTranslate2., source: ours, step: ctranslate2, rows: &all {fault: all},
     expect: &caught {missed: 0, false_causes: 0}}
  - {says: Both are caught in ONNX Runtime., source: ours, step: onnxruntime, rows: *all, expect: *caught}
  - {says: Both are caught in OpenVINO., source: ours, step: openvino, rows: *all, expect: *caught}

controls:
  - says: CTranslate2 passes too if its weights are not allowed for.
    step: forbidden
    rows: {table: runs}
    expect: {fails: false}
