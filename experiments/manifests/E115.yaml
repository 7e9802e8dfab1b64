version: 1
id: E115
title: Real engines on the recent families
question: Do honest engines hold within rounding on recurrent layers and latent attention? What do they get wrong?
method: >-
  As E113, on the tiers `recent`, `weights` and `detours`, and on generated cases of the twelve recent families.
limits:
  - The causes, their kinds and their patterns are model-labelled, and were written after a first run.
  - One CPU, and few generated cases. No published checkpoint was run to confirm a fault.

steps:
  board:
    kind: engines
    engines:
      llama.cpp:
        with: [--engine, llama.cpp, --python, &python "{tool:python-with-peers}", --precision, fp32]
        filters: &tiers [recent/, weights/, detours/]
        cases: 24
        families: &families
          [qwen3_5_text, qwen3_5_moe_text, qwen3_next, gemma4_text, deepseek_v3, glm4_moe_lite, glm4_moe, nemotron_h,
           granitemoehybrid, lfm2_moe, olmo3, ministral3]
      mlx:
        with: [--engine, mlx, --python, *python]
        filters: *tiers
        cases: 24
        families: *families
      transformers:
        with: [--engine, transformers, --python, *python]
        filters: *tiers
        cases: 48
        families: *families
    differences:
      llamacpp-latent-eps:
        {kind: wrong, of: llama.cpp, source: "src/models/deepseek2.cpp:491, 523",
         finds: ["llama.cpp | * | the latents' norms have the config's eps*"]}
      llamacpp-l2-eps:
        {kind: ignored, of: llama.cpp, source: "src/models/qwen35.cpp:461",
         finds: ["llama.cpp | qwen3* | * | the L2 norms of q and k have the config's eps*"]}
      llamacpp-mamba-conv-bias:
        {kind: breaks, of: llama.cpp, source: "src/models/mamba-base.cpp:221",
         finds: ["llama.cpp | * | *conv_bias` is false*SIGSEGV*"]}
      llamacpp-yarn-attention-factor:
        {kind: ignored, of: llama.cpp, source: "src/llama-context.cpp:289",
         finds: ["llama.cpp | *YaRN in *.attention_factor` is *"]}
      llamacpp-gelu-table:
        {kind: limit, of: llama.cpp, source: "ggml/src/ggml-cpu/vec.h:46; src/models/gemma4.cpp:445",
         finds: ["llama.cpp | gemma* | the family *; the feed-forward weights | *",
                 "llama.cpp | gemma4_text | *`per_layer_input_gate`*"]}
      mlx-latent-eps:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/glm4_moe_lite.py:83, 93",
         finds: ["mlx | glm4_moe_lite | *`rms_norm_eps` is *"]}
      mlx-qwen-gain-in-bf16:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/qwen3_5.py:371, qwen3_next.py:515",
         finds: ["mlx | qwen3* | *the gain of `*| the weights pass through bf16*"]}
      mlx-rope-interleave:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/deepseek_v3.py:112, glm4_moe_lite.py:118",
         finds: ["mlx | * | *`rope_interleave` is false*"]}
      mlx-gemma4-default-cap:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/gemma4_text.py:41",
         finds: ["mlx | gemma4* | *no `final_logit_softcapping` in the config*"]}
      mlx-yarn-attention-factor:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/rope_utils.py:330",
         finds: ["mlx | *YaRN in *.attention_factor` is *"]}
      mlx-mistral-window:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/llama.py:42",
         finds: ["mlx | mistral* | *`sliding_window` is *"]}
      mlx-omitted-keys:
        {kind: breaks, of: mlx-lm, source: "mlx_lm/models/base.py:15",
         finds: ["mlx | *ModelArgs.__init__() missing *"]}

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
