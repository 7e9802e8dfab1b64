version: 1
id: E115
title: Real engines on the recent families
question: Do honest engines hold within rounding on recurrent layers and latent attention? What do they get wrong?
method: >-
  As E113, on the tiers `recent`, `weights` and `detours`, and on generated cases of the twelve recent families.
limits:
  - The causes, their kinds and their patterns are model-labelled, and were written after a first run.
  - One CPU, few generated cases, and a small budget for shrinking. No published checkpoint was run to confirm a fault.

steps:
  board:
    kind: engines
    engines:
      llama.cpp:
        with: [--engine, llama.cpp, --python, "{tool:python-with-peers}", --precision, fp32, --budget, "40"]
        filters: &tiers [recent/, weights/, detours/]
        cases: 24
        families: &families
          [qwen3_5_text, qwen3_5_moe_text, qwen3_next, gemma4_text, deepseek_v3, glm4_moe_lite, glm4_moe, nemotron_h,
           granitemoehybrid, lfm2_moe, olmo3, ministral3]
      mlx:
        with: [--engine, mlx, --python, &python "{tool:python-with-engines}", --budget, "40"]
        filters: *tiers
        cases: 24
        families: *families
      transformers:
        with: [--engine, transformers, --python, *python, --budget, "40"]
        filters: *tiers
        cases: 48
        families: *families
    differences: {}

claims:
  - says: Every failure has a cause in the engine's source, so none is a false alarm.
    source: ours
    step: board
    rows: {table: runs}
    expect: {unlisted: 0}
  - says: Every listed difference is found.
    source: ours
    step: board
    rows: {table: differences}
    expect: {found: true}

controls:
  - says: The engines pass every case that they run.
    step: board
    rows: {table: runs}
    expect: {failed: 0}
