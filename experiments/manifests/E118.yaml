version: 1
id: E118
title: Real engines on the families of transformers
question: With transformers as the reference, what do engines get wrong in every family that they share with it?
method: >-
  Run `fuzz --reference transformers --family all` on each engine, with a budget of 60 requests for a finding.
  Match each failure with a difference that was traced to the source. One that E113 or E115 lists keeps its name.
limits:
  - The causes, their kinds and their patterns are model-labelled, and were written after the run.
  - >-
    No published checkpoint was run to confirm a fault. Where a kind is `wrong`, a model recalled that checkpoint's
    config.
  - The parts ran apart, and the record was made from their reports. So its time means nothing.
  - llama.cpp's converter ran under transformers 5.27.1, though its requirements name 4.57.6.

steps:
  board:
    kind: engines
    engines:
      mlx:
        with: [--engine, mlx,
               --reference, transformers, --budget, "60", --python, "{tool:python-with-engines}"]
        parts: 8
      llama.cpp:
        with: [--engine, llama.cpp, --precision, fp16, --converter, "{tool:gguf-converter}",
               --reference, transformers, --budget, "60", --python, "{tool:python-with-peers}"]
        parts: 8
      ctranslate2:
        with: [--engine, ctranslate2,
               --reference, transformers, --budget, "60", --python, "{tool:python-with-engines}"]
        parts: 8
      onnxruntime:
        with: [--engine, onnxruntime,
               --reference, transformers, --budget, "60", --python, "{tool:python-with-engines}"]
        parts: 8
    differences:
      mlx-gemma2-activation:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/gemma2.py:119, llama.py:121, and the MLP of nearly every other family",
         finds: ["mlx | * | * | it ignores that `*hidden_act` is *",
                 "mlx | * | * | it ignores that `hidden_activation` is *",
                 "mlx | * | * | it ignores that `activation_function` is *"]}
      mlx-moe-rope-scaling:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/qwen3_moe.py:61, mixtral.py:59, cohere.py:67, cohere2.py:57, dbrx.py:43, ernie4_5.py:47, gemma.py:53, glm.py:58, glm4.py:74, glm4_moe.py:68, gpt_neox.py:46, helium.py:47, lfm2.py:81, lfm2_moe.py:76, minimax.py:121, phi.py:62, qwen2_moe.py:63, stablelm.py:78, starcoder2.py:42",
         finds: ["mlx | * | * | it ignores that `rope_parameters` has rope_type \"*",
                 "mlx | glm | * | it ignores that `rope_parameters` has partial_rotary_factor 0.5, rope_type \"*"]}
      mlx-rope-parameters:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/llama.py:30, gemma3_text.py:58, olmo3.py:83",
         finds: ["mlx | * | a config as transformers 5 writes it* | it ignores *",
                 "mlx | gemma3* | `rope_parameters` has sliding_attention.rope_type *",
                 "mlx | olmo3 | `rope_parameters` has *_attention.rope_theta *"]}
      mlx-omitted-keys:
        {kind: breaks, of: mlx-lm, source: "mlx_lm/models/base.py:15, ernie4_5.py:43, exaone.py:44, falcon_h1.py:123, seed_oss.py:44, 50, ministral3.py:66",
         finds: ["mlx | * | a config as transformers ? wr* | *Args.__init__() missing *",
                 "mlx | exaone4 | *Args.__init__() missing *",
                 "mlx | kimi_linear | *Args.__init__() missing *",
                 "mlx | lfm2 | *Args.__init__() missing *",
                 "mlx | llama4 | *Args.__init__() missing *",
                 "mlx | mimo_v2_flash | *Args.__init__() missing *",
                 "mlx | olmo3 | *Args.__init__() missing *",
                 "mlx | * | `num_key_value_heads` is null | *unsupported operand*NoneType*",
                 "mlx | seed_oss | `head_dim` is null | *unsupported operand*NoneType*",
                 "mlx | ministral3 | a config as transformers 4 wrote it | *'NoneType' object is not subscriptable*"]}
      mlx-rope-interleave:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/deepseek_v3.py:112, glm4_moe_lite.py:118",
         finds: ["mlx | * | *`rope_interleave` is false*"]}
      mlx-latent-eps:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/glm4_moe_lite.py:83, 93, kimi_linear.py:179",
         finds: ["mlx | glm4_moe_lite | `rms_norm_eps` is *",
                 "mlx | kimi_linear | `rms_norm_eps` is *",
                 "mlx | glm4_moe_lite | *The logits are ?.? times as far off*"]}
      mlx-qwen-gain-in-bf16:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/qwen3_5.py:371, qwen3_next.py:515",
         finds: ["mlx | qwen3_5* | * |  | p?.logits* | fuzz/qwen3_5*/0/0*",
                 "mlx | qwen3_next | * |  | p?.logits* | fuzz/qwen3_next/0/0*",
                 "mlx | qwen3_5 | `attention_bias` is true* |  | p?.logits*"]}
      mlx-mistral-window:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/llama.py:42, ministral3.py:39",
         finds: ["mlx | mistral | * as * `sliding_window` * null | *",
                 "mlx | mi*stral* | `sliding_window` is *"]}
      mlx-gemma2-window:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/gemma2.py:176",
         finds: ["mlx | gemma2 | at least 5 tokens* as * `layer_types` *"]}
      mlx-qwen2-window:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/qwen2.py:154, qwen2_moe.py:197, qwen3.py:166, qwen3_moe.py:216",
         finds: ["mlx | qwen* | `layer_types` is *sliding_attention*",
                 "mlx | qwen3_moe | `use_sliding_window` is true*"]}
      mlx-gemma3-embedding-scale:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/gemma3_text.py:190",
         finds: ["mlx | gemma3* | `hidden_size` is *times as far off as rounding allows*"]}
      mlx-gemma3-logit-cap:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/gemma3_text.py:235",
         finds: ["mlx | gemma3_text | `final_logit_softcapping` is *"]}
      mlx-jamba-router:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/jamba.py:244",
         finds: ["mlx | jamba | * |  | p?.logits* | fuzz/jamba/0/0*"]}
      mlx-ernie-router-bias:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/ernie4_5_moe.py:149, 269",
         finds: ["mlx | ernie4_5_moe | * |  | p?.logits* | fuzz/ernie4_5_moe/0/0*"]}
      mlx-falcon-h1-key-multiplier:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/falcon_h1.py:474",
         finds: ["mlx | falcon_h1 | `key_multiplier` is *"]}
      mlx-glm-partial-rope:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/glm.py:58",
         finds: ["mlx | glm | * as * `rope_parameters` * partial_rotary_factor 1.0 | *",
                 "mlx | glm | `rope_parameters` has partial_rotary_factor 0.5, rope_theta *"]}
      mlx-dropped-groups-score-zero:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/exaone_moe.py:72, deepseek_v3.py:214",
         finds: ["mlx | exaone_moe | `n_group` is *these very token ids*"]}
      mlx-mamba2-group-norm:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/mamba2.py:53, granitemoehybrid.py:89",
         finds: ["mlx | mamba2 | *`mixer.out_proj.weight`* |  | p?.logits*",
                 "mlx | granitemoehybrid | `mamba_n_groups` is *"]}
      mlx-no-window:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/phi3.py:182, starcoder2.py:135, mixtral.py:176, phimoe.py:192",
         finds: ["mlx | phi3 | `sliding_window` is *",
                 "mlx | phimoe | `sliding_window` is *",
                 "mlx | mixtral | `sliding_window` is *",
                 "mlx | starcoder2 | `sliding_window` is *"]}
      mlx-gelu-form:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/gemma.py:98, starcoder2.py:82, gpt_bigcode.py:99, gpt_neox.py:100",
         finds: ["mlx | gemma | `mlp.*times as far off as rounding allows*",
                 "mlx | starcoder2 | `mlp.*times as far off as rounding allows*",
                 "mlx | gpt_bigcode | `mlp.*times as far off as rounding allows*",
                 "mlx | gpt_neox | `mlp.*times as far off as rounding allows*"]}
      mlx-falcon-h1-fold-in-bf16:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/falcon_h1.py:469-487",
         finds: ["mlx | falcon_h1 | `*_multipliers` is * |  | p?.logits*",
                 "mlx | falcon_h1 | `ssm_*_multiplier` is * |  | p?.logits*",
                 "mlx | falcon_h1 | `attention_out_multiplier` is * |  | p?.logits*",
                 "mlx | falcon_h1 | `embedding_multiplier` is * |  | p?.logits*",
                 "mlx | falcon_h1 | `lm_head_multiplier` is * |  | p?.logits*"]}
      mlx-llama4-qk-eps:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/llama4.py:112",
         finds: ["mlx | llama4 | `rms_norm_eps` is *"]}
      mlx-longcat-latent-eps:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/longcat_flash.py:73, 85",
         finds: ["mlx | longcat_flash | *The logits are ?.? times as far off*"]}
      mlx-recurrent-gemma-eps:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/recurrent_gemma.py:320, 336",
         finds: ["mlx | recurrent_gemma | *times as far off as rounding allows*"]}
      transformers-dbrx-theta:
        {kind: wrong, of: transformers, source: "src/transformers/models/dbrx/modeling_dbrx.py:73, 184",
         finds: ["mlx | dbrx | `rope_parameters` has rope_theta *",
                 "llama.cpp | dbrx | `rope_parameters` has rope_theta * | it ignores that *"]}
      mlx-layer-types:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/cohere2.py:59, exaone4.py:149, gemma3_text.py:55, llama4.py:59, 252",
         finds: ["mlx | cohere2 | `layer_types` is *",
                 "mlx | exaone4 | `layer_types` is *",
                 "mlx | gemma3* | `layer_types` is *",
                 "mlx | llama4 | `layer_types` is *",
                 "mlx | llama4 | `no_rope_layers` is *"]}
      mlx-deepseek2-always-yarn:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/deepseek_v2.py:178, 195",
         finds: ["mlx | deepseek_v2 | `rope_parameters` has rope_type * |  | p?.logits*",
                 "mlx | deepseek_v2 | *'NoneType' object has no attribute 'get'*"]}
      mlx-mellum-linear-rope:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/mellum.py:41",
         finds: ["mlx | mellum | `rope_parameters` has *rope_type \"linear\"*"]}
      mlx-falcon-h1-value-multiplier:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/falcon_h1.py:472",
         finds: ["mlx | falcon_h1 | `attention_in_multiplier` is *"]}
      mlx-falcon-h1-step-limit:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/falcon_h1.py:196",
         finds: ["mlx | falcon_h1 | `time_step_limit` is *"]}
      mlx-minicpm3-tied-scale:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/minicpm3.py:245",
         finds: ["mlx | minicpm3 | * as * `dim_model_base` *"]}
      mlx-mamba-eps:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/mamba.py:163, 174",
         finds: ["mlx | *mamba | `layer_norm_epsilon` is *"]}
      mlx-gpt2-scale:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/gpt2.py:39, gpt_bigcode.py:46",
         finds: ["mlx | gpt2 | `scale_attn_*` is *",
                 "mlx | gpt_bigcode | `scale_attn_weights` is *"]}
      mlx-bigcode-heads:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/gpt_bigcode.py:65",
         finds: ["mlx | gpt_bigcode | `multi_query` is false*"]}
      mlx-olmoe-clip:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/olmoe.py:76",
         finds: ["mlx | olmoe | `clip_qkv` is *"]}
      mlx-qwen2-moe-norm-topk:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/qwen2_moe.py:131",
         finds: ["mlx | qwen2_moe | `norm_topk_prob` is true*"]}
      mlx-exaone-head-size:
        {kind: breaks, of: mlx-lm, source: "mlx_lm/models/exaone.py:75",
         finds: ["mlx | exaone | *Cannot reshape array of size *"]}
      mlx-mimo-window:
        {kind: limit, of: mlx-lm, source: "mlx_lm/models/mimo_v2_flash.py:301, 387",
         finds: ["mlx | mimo_v2_flash | at least 4 tokens* |  | p?.logits*"]}
      mlx-recurrent-gemma-embedding-scale:
        {kind: limit, of: mlx-lm, source: "mlx_lm/models/recurrent_gemma.py:398",
         finds: ["mlx | recurrent_gemma | *times as far off as rounding allows*"]}
      mlx-llama4-one-expert:
        {kind: limit, of: mlx-lm, source: "mlx_lm/models/llama4.py:156",
         finds: ["mlx | llama4 | *Only 1 expert per token supported*"]}
      mlx-other-model-same-name:
        {kind: limit, of: mlx-lm, source: "mlx_lm/models/minimax.py:16, bailing_hybrid.py:25; mlx_lm/utils.py:64",
         finds: ["mlx | minimax | *Args.__init__() missing *",
                 "mlx | bailing_hybrid | *Args.__init__() missing *"]}
      llamacpp-latent-eps:
        {kind: wrong, of: llama.cpp, source: "src/models/deepseek2.cpp:491, 523",
         finds: ["llama.cpp | deepseek_v? | `rms_norm_eps` is *",
                 "llama.cpp | youtu | `rms_norm_eps` is *",
                 "llama.cpp | kimi_linear | `rms_norm_eps` is *",
                 "llama.cpp | minicpm3 | `rms_norm_eps` is *"]}
      llamacpp-mamba-conv-bias:
        {kind: breaks, of: llama.cpp, source: "src/models/mamba-base.cpp:221",
         finds: ["llama.cpp | * | *conv_bias` is false*SIGSEGV*"]}
      llamacpp-smollm3-period:
        {kind: ignored, of: llama.cpp, source: "src/models/smollm3.cpp:5",
         finds: ["llama.cpp | smollm3 | `no_rope_layer*"]}
      llamacpp-bamba-rope-pairs:
        {kind: wrong, of: llama.cpp, source: "conversion/llama.py:261, granite.py:545",
         finds: ["llama.cpp | bamba | *at least 2 tokens*`self_attn.q_proj.weight`*"]}
      llamacpp-qwen4exp-dense:
        {kind: wrong, of: llama.cpp, source: "conversion/qwen4exp.py:99",
         finds: ["llama.cpp | qwen4_exp* | at least 10 tokens*",
                 "llama.cpp | qwen4_exp* | `indexer_compress_ratio` is *"]}
      llamacpp-activation:
        {kind: ignored, of: llama.cpp, source: "src/models/llama.cpp:182, qwen2.cpp:115, and most others",
         finds: ["llama.cpp | * | *`hidden_act*` is * | it ignores that `hidden_act*` is *",
                 "llama.cpp | gpt2 | `activation_function` is *",
                 "llama.cpp | gpt_bigcode | `activation_function` is *"]}
      llamacpp-llama3-scaling:
        {kind: ignored, of: llama.cpp, source: "conversion/base.py:1988",
         finds: ["llama.cpp | * | *has rope_type \"llama3\"* | it ignores that *has rope_type \"llama3\"*",
                 "llama.cpp | * | *full_attention.rope_type \"llama3\"* | it ignores that *",
                 "llama.cpp | * | *has rope_type \"llama3\"* | it computes as * rope_type \"default\" | *"]}
      llamacpp-rope-not-written:
        {kind: ignored, of: llama.cpp, source: "conversion/stablelm.py:25, gemma.py:39, 84, phi.py:21, minicpm.py:69, chatglm.py:157, falcon_h1.py:98",
         finds: ["llama.cpp | gemma | `rope_parameters` has * | it ignores that `rope_parameters` *",
                 "llama.cpp | gemma2 | `rope_parameters` has * | it ignores that `rope_parameters` *",
                 "llama.cpp | phi | `rope_parameters` has * | it ignores that `rope_parameters` *",
                 "llama.cpp | stablelm | `rope_parameters` has * | it * `rope_parameters` *",
                 "llama.cpp | minicpm3 | `rope_parameters` has * | it * `rope_parameters` *",
                 "llama.cpp | falcon_h1 | `rope_parameters` has * | it * `rope_parameters` *",
                 "llama.cpp | glm | `rope_parameters` has rope_theta * | it ignores that *"]}
      llamacpp-cohere-rope-scaling:
        {kind: ignored, of: llama.cpp, source: "conversion/command_r.py:31, 51, 116",
         finds: ["llama.cpp | cohere* | *rope_type \"linear\"* | it ignores that *"]}
      llamacpp-window-rope-scaling:
        {kind: ignored, of: llama.cpp, source: "conversion/base.py:1957",
         finds: ["llama.cpp | * | *sliding_attention.rope_type \"*| it ignores that *"]}
      llamacpp-olmo3-window-theta:
        {kind: ignored, of: llama.cpp, source: "src/models/olmo2.cpp:57",
         finds: ["llama.cpp | olmo3 | *_attention.rope_theta *"]}
      llamacpp-latent-score-scale:
        {kind: ignored, of: llama.cpp, source: "src/models/deepseek2.cpp:427",
         finds: ["llama.cpp | deepseek_v? | *rope_type \"linear\"*",
                 "llama.cpp | youtu | *rope_type \"linear\"*",
                 "llama.cpp | deepseek_v? | *factor 4.0, original_max_position_embeddings 64*",
                 "llama.cpp | youtu | *factor 4.0, original_max_position_embeddings 64*"]}
      llamacpp-rope-interleave:
        {kind: ignored, of: llama.cpp, source: "src/llama-model.cpp:3867",
         finds: ["llama.cpp | * | `rope_interleave` is false* | it ignores that `rope_interleave` *"]}
      llamacpp-deepseek3-softmax:
        {kind: ignored, of: llama.cpp, source: "src/models/deepseek2.cpp:30, conversion/base.py:2036",
         finds: ["llama.cpp | deepseek_v3 | *a config as transformers 5 writes it*| p*"]}
      llamacpp-norm-topk:
        {kind: ignored, of: llama.cpp, source: "src/models/qwen3moe.cpp:136, qwen2moe.cpp:130, qwen3next.cpp:561, qwen4exp.cpp:1230, olmoe.cpp:134, kimi-linear.cpp:519, lfm-base.cpp:116",
         finds: ["llama.cpp | qwen* | `norm_topk_prob` is * | it ignores that `norm_topk_prob` *",
                 "llama.cpp | kimi_linear | `moe_renormalize` is false*",
                 "llama.cpp | olmoe | `norm_topk_prob` is *",
                 "llama.cpp | lfm2_moe | `norm_topk_prob` is *",
                 "llama.cpp | qwen3_moe | * | it computes as * `norm_topk_prob` *"]}
      llamacpp-kimi-expert-groups:
        {kind: ignored, of: llama.cpp, source: "conversion/base.py:2029",
         finds: ["llama.cpp | kimi_linear | `num_expert_group` is *"]}
      llamacpp-no-window:
        {kind: wrong, of: llama.cpp, source: "src/models/llama.cpp:3, starcoder2.cpp:3, qwen2.cpp:3, qwen3.cpp:3, qwen3moe.cpp:3, smollm3.cpp:3, mistral3.cpp:3",
         finds: ["llama.cpp | qwen2 | `layer_types` is *\"sliding_attention\"*",
                 "llama.cpp | qwen3 | `layer_types` is *\"sliding_attention\"*",
                 "llama.cpp | smollm3 | `layer_types` is *\"sliding_attention\"*",
                 "llama.cpp | ministral3 | `sliding_window` is *",
                 "llama.cpp | mistral | * | it * `sliding_window` *",
                 "llama.cpp | mixtral | * | it * `sliding_window` *",
                 "llama.cpp | starcoder2 | * | it * `sliding_window` *",
                 "llama.cpp | qwen3_moe | `use_sliding_window` is true*"]}
      llamacpp-window-pattern:
        {kind: ignored, of: llama.cpp, source: "conversion/command_r.py:44, gemma.py:103, 157, gpt_oss.py:140, laguna.py:89",
         finds: ["llama.cpp | cohere2 | `layer_types` is * | it ignores that `layer_types` *",
                 "llama.cpp | gemma2 | `layer_types` is * | it ignores that `layer_types` *",
                 "llama.cpp | gpt_oss | `layer_types` is * | it ignores that `layer_types` *",
                 "llama.cpp | gemma3* | `layer_types` is * | it ignores that `layer_types` *",
                 "llama.cpp | laguna | at least ? tokens; `self_attn.*"]}
      llamacpp-exaone4-64-layers:
        {kind: ignored, of: llama.cpp, source: "src/models/exaone4.cpp:4",
         finds: ["llama.cpp | exaone4 | at least ? tokens; `self_attn.*"]}
      llamacpp-gemma-score-scale:
        {kind: ignored, of: llama.cpp, source: "src/models/gemma2.cpp:25, gemma3.cpp:29",
         finds: ["llama.cpp | gemma2 | * | it * `query_pre_attn_scalar` *",
                 "llama.cpp | gemma3* | * | it * `query_pre_attn_scalar` *"]}
      llamacpp-gemma-own-head:
        {kind: ignored, of: llama.cpp, source: "conversion/gemma.py:59, 111",
         finds: ["llama.cpp | gemma | `tie_word_embeddings` is false*",
                 "llama.cpp | gemma2 | `tie_word_embeddings` is false*"]}
      llamacpp-gemma4-default-cap:
        {kind: ignored, of: llama.cpp, source: "src/models/gemma4.cpp:27",
         finds: ["llama.cpp | gemma4* |  |  | p0.logits*"]}
      llamacpp-gpt-oss-swiglu:
        {kind: ignored, of: llama.cpp, source: "src/llama-graph.cpp:2629",
         finds: ["llama.cpp | gpt_oss | `swiglu_*` is *"]}
      llamacpp-llama4-constants:
        {kind: ignored, of: llama.cpp, source: "src/models/llama4.cpp:14",
         finds: ["llama.cpp | llama4* | at least ? tokens; `self_attn.*"]}
      llamacpp-afmoe-mup:
        {kind: ignored, of: llama.cpp, source: "src/models/afmoe.cpp:122",
         finds: ["llama.cpp | afmoe | * | it computes as * `mup_enabled` *"]}
      llamacpp-mamba-step-limit:
        {kind: ignored, of: llama.cpp, source: "ggml/src/ggml-cpu/ops.cpp:10188",
         finds: ["llama.cpp | * | `time_step_limit` is * | it ignores that `time_step_limit` *"]}
      llamacpp-granite-hybrid-rope:
        {kind: ignored, of: llama.cpp, source: "conversion/granite.py:550",
         finds: ["llama.cpp | granitemoehybrid | `position_embedding_type` is *"]}
      llamacpp-qwen4exp-gate:
        {kind: ignored, of: llama.cpp, source: "src/models/qwen4exp.cpp:713",
         finds: ["llama.cpp | qwen4_exp* | * | it computes as * `output_gate_type` *"]}
      llamacpp-qwen4exp-rotary-share:
        {kind: ignored, of: llama.cpp, source: "conversion/qwen.py:422",
         finds: ["llama.cpp | qwen4_exp* | at least 2 tokens; `self_attn.*"]}
      llamacpp-renamed-keys:
        {kind: breaks, of: llama.cpp, source: "conversion/gptneox.py:26, dots3.py:61, mimo.py:165, gemma.py:755",
         finds: ["llama.cpp | gpt_neox | *KeyError('rotary_pct')*",
                 "llama.cpp | dots3_note* | *KeyError('swa_*",
                 "llama.cpp | gemma4* | *AssertionError() at gemma.py:755*",
                 "llama.cpp | mimo_v2_flash | *KeyError('partial_rotary_factor')*"]}
      llamacpp-omitted-keys:
        {kind: breaks, of: llama.cpp, source: "conversion/gpt2.py:20, command_r.py:47, falcon_h1.py:110, 111, kimi_linear.py:88, 141, hunyuan.py:82, flint.py:28, inkling2.py:292",
         finds: ["llama.cpp | cohere2 | *KeyError('rotary_pct')*",
                 "llama.cpp | kimi_linear | *KeyError('linear_attn_config')*",
                 "llama.cpp | kimi_linear | *KeyError('first_k_dense_replace')*",
                 "llama.cpp | inkling2_loop* | *KeyError('loop_config')*",
                 "llama.cpp | gpt2 | *KeyError('n_ctx')*",
                 "llama.cpp | falcon_h1 | *KeyError('head_dim')*",
                 "llama.cpp | falcon_h1 | `num_key_value_heads` is null*TypeError*",
                 "llama.cpp | hunyuan_v1_moe | *KeyError('moe_intermediate_size')*",
                 "llama.cpp | flint | *KeyError('no_rope_layer_indices')*"]}
      llamacpp-ministral3-mscale:
        {kind: breaks, of: llama.cpp, source: "conversion/mistral3.py:31",
         finds: ["llama.cpp | ministral3 | *KeyError('mscale_all_dim')*"]}
      llamacpp-cohere-bias-check:
        {kind: breaks, of: llama.cpp, source: "conversion/command_r.py:57, 143",
         finds: ["llama.cpp | cohere2* | *`attention_bias` is true*len() of a 0-d tensor*"]}
      llamacpp-lfm-conv-bias:
        {kind: breaks, of: llama.cpp, source: "conversion/lfm2.py:71, lfm3.py:117",
         finds: ["llama.cpp | lfm3 | *IndexError('Dimension out of range*",
                 "llama.cpp | lfm2* | `conv_bias` is true*IndexError*"]}
      llamacpp-all-expert-groups:
        {kind: breaks, of: llama.cpp, source: "src/llama-model.cpp:1580",
         finds: ["llama.cpp | * | `topk_group` is * | *(SIGABRT)*"]}
      llamacpp-window-in-no-layer:
        {kind: breaks, of: llama.cpp, source: "src/models/mellum.cpp:13, src/llama-model.cpp:3559",
         finds: ["llama.cpp | mellum |  |  | *(SIGABRT)*"]}
      llamacpp-hybrid-without-attention:
        {kind: breaks, of: llama.cpp, source: "ggml/src/ggml-backend.cpp:345",
         finds: ["llama.cpp | jamba | `attn_layer_offset` is * | *(SIGABRT)*"]}
      llamacpp-qwen2moe-gate-nan:
        {kind: breaks, of: llama.cpp, source: "src/models/qwen2moe.cpp:142",
         finds: ["llama.cpp | qwen2_moe | * | p0.logits* is NaN*"]}
      llamacpp-l2-eps:
        {kind: ignored, of: llama.cpp, source: "src/models/qwen35.cpp:461",
         finds: ["llama.cpp | qwen3_5* | `rms_norm_eps` is *"]}
      llamacpp-mrope-last-pairs:
        {kind: wrong, of: llama.cpp, source: "ggml/src/ggml-cpu/ops.cpp:6395, src/llama-graph.cpp:281",
         finds: ["llama.cpp | qwen3_5* | `rope_parameters` has rope_theta 100.0*"]}
      llamacpp-phi3-window:
        {kind: limit, of: llama.cpp, source: "src/models/phi3.cpp:20",
         finds: ["llama.cpp | phi3 | `sliding_window` is *"]}
      llamacpp-falcon-multi-query:
        {kind: breaks, of: llama.cpp, source: "conversion/falcon.py:23, 50",
         finds: ["llama.cpp | falcon | *is invalid for input of size*"]}
      llamacpp-falcon-h1-proj-bias:
        {kind: breaks, of: llama.cpp, source: "conversion/falcon_h1.py:83",
         finds: ["llama.cpp | falcon_h1 | `mamba_proj_bias` is true*IndexError*"]}
      llamacpp-falcon-h1-output-bias:
        {kind: ignored, of: llama.cpp, source: "src/models/falcon-h1.cpp:158",
         finds: ["llama.cpp | falcon_h1 | `attention_bias` is true*"]}
      llamacpp-falcon-h1-norm-order:
        {kind: ignored, of: llama.cpp, source: "src/models/mamba-base.cpp:274",
         finds: ["llama.cpp | falcon_h1 | `mamba_rms_norm` is true*"]}
      llamacpp-gpt2-score-scale:
        {kind: ignored, of: llama.cpp, source: "src/models/gpt2.cpp:97, starcoder.cpp:97",
         finds: ["llama.cpp | gpt2 | `scale_attn_*` is *",
                 "llama.cpp | gpt_bigcode | `scale_attn_weights` is *"]}
      llamacpp-bloom-residual:
        {kind: ignored, of: llama.cpp, source: "src/models/bloom.cpp:108",
         finds: ["llama.cpp | bloom | `apply_residual_connection_post_layernorm` is *"]}
      llamacpp-solar-rotary-share:
        {kind: ignored, of: llama.cpp, source: "conversion/glm.py:159",
         finds: ["llama.cpp | solar_open | *a config as transformers 5 writes it*at least 2 tokens*"]}
      llamacpp-laguna-router-cap:
        {kind: ignored, of: llama.cpp, source: "conversion/laguna.py:96",
         finds: ["llama.cpp | laguna | `moe_router_logit_softcapping` is *"]}
      llamacpp-minicpm3-multipliers:
        {kind: ignored, of: llama.cpp, source: "src/models/minicpm3.cpp:65",
         finds: ["llama.cpp | minicpm3 | `scale_*` is *",
                 "llama.cpp | minicpm3 | `dim_model_base` is *"]}
      llamacpp-olmoe-eps:
        {kind: ignored, of: llama.cpp, source: "conversion/olmo.py:79",
         finds: ["llama.cpp | olmoe | `rms_norm_eps` is *"]}
      llamacpp-olmoe-clip:
        {kind: ignored, of: llama.cpp, source: "conversion/olmo.py:77; src/models/olmoe.cpp has no clamp",
         finds: ["llama.cpp | olmoe | `clip_qkv` is *"]}
      llamacpp-deepseek4-mxfp4:
        {kind: limit, of: llama.cpp, source: "conversion/deepseek.py:737",
         finds: ["llama.cpp | deepseek_v4 | *Missing routed expert tensors*"]}
      llamacpp-glm-eps:
        {kind: wrong, of: llama.cpp, source: "conversion/chatglm.py:149",
         finds: ["llama.cpp | glm | `rms_norm_eps` is *"]}
      llamacpp-falcon-mamba-eps:
        {kind: wrong, of: llama.cpp, source: "src/models/mamba-base.cpp:99",
         finds: ["llama.cpp | falcon_mamba | * | it * `mixer_rms_eps` *"]}
      llamacpp-no-gating-function:
        {kind: breaks, of: llama.cpp, source: "src/models/dots1.cpp:10, minimax-m2.cpp:6; src/llama-graph.cpp:2391",
         finds: ["llama.cpp | dots1 |  |  | *(SIGABRT)*",
                 "llama.cpp | minimax_m2 |  |  | *(SIGABRT)*"]}
      llamacpp-granite-layer-theta:
        {kind: ignored, of: llama.cpp, source: "conversion/granite.py:91",
         finds: ["llama.cpp | granite*_swa | `layer_rope_theta` is *"]}
      llamacpp-nemotron-linear-scaling:
        {kind: ignored, of: llama.cpp, source: "conversion/nemotron.py:409",
         finds: ["llama.cpp | nemotron | `rope_parameters` has *rope_type \"llama3\"*",
                 "llama.cpp | nemotron | `rope_parameters` has *rope_type \"yarn\"*"]}
      llamacpp-lfm2-routed-scale:
        {kind: ignored, of: llama.cpp, source: "conversion/lfm2.py:291",
         finds: ["llama.cpp | lfm2_moe | `routed_scaling_factor` is *"]}
      llamacpp-mamba-expansion:
        {kind: limit, of: llama.cpp, source: "conversion/mamba.py:61, src/models/jamba.cpp:32",
         finds: ["llama.cpp | *mamba | *AssertionError() at mamba.py:61*",
                 "llama.cpp | jamba | `mamba_expand` is *(SIGABRT)*"]}
      ct2-window-not-passed:
        {kind: wrong, of: CTranslate2, source: "converters/transformers.py:3848 (Phi-3), :3282 (Qwen2), :3425 (Qwen3)",
         finds: ["ctranslate2 | qwen? | *sliding* | p*.logits*",
                 "ctranslate2 | phi3 | *sliding* | p*.logits*"]}
      ort-llama-rope-scaling:
        {kind: wrong, of: onnxruntime-genai, source: "models/builders/llama.py:15",
         finds: ["onnxruntime | llama | `rope_parameters` has *rope_type \"linear\"*.logits*",
                 "onnxruntime | exaone | `rope_parameters` has *rope_type \"linear\"*.logits*",
                 "onnxruntime | internlm3 | `rope_parameters` has *rope_type \"linear\"*.logits*",
                 "onnxruntime | iquestcoder | `rope_parameters` has *rope_type \"linear\"*.logits*"]}
      ct2-eps-not-passed:
        {kind: ignored, of: CTranslate2, source: "converters/transformers.py:1215, :1306, :1382, :1467, :2044, :2974, :4018",
         finds: ["ctranslate2 | gpt_* | `layer_norm_eps*` is *",
                 "ctranslate2 | gptj | `layer_norm_eps*` is *",
                 "ctranslate2 | codegen | `layer_norm_eps*` is *",
                 "ctranslate2 | bloom | `layer_norm_eps*` is *",
                 "ctranslate2 | falcon | `layer_norm_eps*` is *",
                 "ctranslate2 | gemma4* | `rms_norm_eps` is *"]}
      ct2-neox-no-bias:
        {kind: breaks, of: CTranslate2, source: "converters/transformers.py:1499",
         finds: ["ctranslate2 | gpt_neox | `attention_bias` is false*no attribute 'reshape'*"]}
      ct2-activation:
        {kind: ignored, of: CTranslate2, source: "converters/transformers.py:2426 (Llama), :2166 (Gemma), :3991 (Falcon) and others",
         finds: ["ctranslate2 | * | `hidden_act*` is *`mlp.down_proj.weight`*",
                 "ctranslate2 | falcon | `activation` is *"]}
      ct2-decoder-halves:
        {kind: limit, of: CTranslate2, source: "converters/transformers.py:860, :1510, :4174",
         finds: ["ctranslate2 | * | *Config' object has no attribute 'normalize_before'*",
                 "ctranslate2 | * | *This model cannot be used as a sequence generator*"]}
      ort-olmo-rms-norm:
        {kind: wrong, of: onnxruntime-genai, source: "models/builders/olmo.py:15, base.py:284",
         finds: ["onnxruntime | olmo |  |  | p0.logits*"]}
      ort-granite-hybrid-mamba:
        {kind: breaks, of: onnxruntime-genai, source: "models/builders/granite.py:29, 86",
         finds: ["onnxruntime | granitemoehybrid | *'NoneType' object has no attribute 'q_proj'*"]}
      ct2-mistral-prompt-window:
        {kind: wrong, of: CTranslate2, source: "src/layers/transformer.cc:781 (in 4.8.1)",
         finds: ["ctranslate2 | mistral | *at least 2 layers; at least ? tokens*`self_attn.v_proj.weight`*.logits*"]}
      ct2-head-dim:
        {kind: breaks, of: CTranslate2, source: "converters/transformers.py:2423 (Llama), :3282 (Qwen2), :3848 (Phi-3)",
         finds: ["ctranslate2 | llama | `head_dim` is *",
                 "ctranslate2 | llama | `hidden_size` is *",
                 "ctranslate2 | llama | `num_attention_heads` is *"]}
      ct2-gemma2-theta:
        {kind: ignored, of: CTranslate2, source: "converters/transformers.py:2272, :2176 (Gemma)",
         finds: ["ctranslate2 | gemma | `rope_parameters` has *",
                 "ctranslate2 | gemma2 | `rope_parameters` has *"]}
      ct2-gemma2-biases:
        {kind: ignored, of: CTranslate2, source: "converters/transformers.py:2363, :2229 (Gemma)",
         finds: ["ctranslate2 | gemma | `attention_bias` is true*",
                 "ctranslate2 | gemma2 | `attention_bias` is true*"]}
      ct2-gemma3-eps:
        {kind: ignored, of: CTranslate2, source: "converters/transformers.py:2692",
         finds: ["ctranslate2 | gemma3* | `rms_norm_eps` is *"]}
      ct2-gpt2-eps:
        {kind: ignored, of: CTranslate2, source: "converters/transformers.py:1256",
         finds: ["ctranslate2 | gpt2 | `layer_norm_epsilon` is *",
                 "ctranslate2 | gpt-sw3 | `layer_norm_epsilon` is *"]}
      ct2-gpt2-scale:
        {kind: ignored, of: CTranslate2, source: "converters/transformers.py:1242, :1191 (GPTBigCode)",
         finds: ["ctranslate2 | gpt* | `scale_attn_weights` is false*"]}
      ct2-rope-not-passed:
        {kind: ignored, of: CTranslate2, source: "converters/transformers.py:1434 (GPT-NeoX), :3987 (Falcon), :2840 (Gemma 4)",
         finds: ["ctranslate2 | gpt_neox | `rope_parameters` has *",
                 "ctranslate2 | falcon | `rope_parameters` has *",
                 "ctranslate2 | gemma4* | `rope_parameters` has *"]}
      ct2-gpt2-layer-scale:
        {kind: wrong, of: CTranslate2, source: "converters/transformers.py:1242",
         finds: ["ctranslate2 | gpt2 | `scale_attn_by_inverse_layer_idx` is true*",
                 "ctranslate2 | gpt-sw3 | `scale_attn_by_inverse_layer_idx` is true*"]}
      ct2-bloom-residual:
        {kind: ignored, of: CTranslate2, source: "converters/transformers.py:2018",
         finds: ["ctranslate2 | bloom | `apply_residual_connection_post_layernorm` is true*"]}
      ct2-gemma4-per-layer-inputs:
        {kind: ignored, of: CTranslate2, source: "converters/transformers.py:2993",
         finds: ["ctranslate2 | gemma4* | *`model*.per_layer_model_projection.weight`*"]}
      ct2-gemma4-bias-order:
        {kind: ignored, of: CTranslate2, source: "converters/transformers.py:3072",
         finds: ["ctranslate2 | gemma4* | `attention_bias` is true; at least 2 tokens*"]}
      ct2-gemma4-equal-heads:
        {kind: breaks, of: CTranslate2, source: "converters/transformers.py:2804, :2937",
         finds: ["ctranslate2 | gemma4* | *Attribute num_heads_kv does not exist*"]}
      ct2-gemma4-unified-text:
        {kind: breaks, of: CTranslate2, source: "converters/transformers.py:2780, :2789",
         finds: ["ctranslate2 | gemma4_unified_text | *no attribute 'enable_moe_block'*"]}
      ct2-phi-old-names:
        {kind: breaks, of: CTranslate2, source: "converters/transformers.py:3738",
         finds: ["ctranslate2 | phi | *'PhiConfig' object has no attribute 'n_layer'*"]}
      ct2-falcon-layout:
        {kind: breaks, of: CTranslate2, source: "converters/transformers.py:3982, :3998",
         finds: ["ctranslate2 | falcon | *Spec' object has no attribute '*layer_norm'*"]}
      ct2-bigcode-multi-query:
        {kind: breaks, of: CTranslate2, source: "converters/transformers.py:1196",
         finds: ["ctranslate2 | gpt_bigcode | `multi_query` is false*"]}
      ort-yarn-default-betas:
        {kind: breaks, of: onnxruntime-genai, source: "models/builders/base.py:673",
         finds: ["onnxruntime | * | `rope_parameters` has *original_max_position_embeddings*ZeroDivisionError*"]}
      ort-window-without-layer-types:
        {kind: wrong, of: onnxruntime-genai, source: "models/builders/base.py:99, :1418",
         finds: ["onnxruntime | mistral | *`sliding_window`* | p*.logits*",
                 "onnxruntime | phi3 | *`sliding_window`* | p*.logits*"]}
      ort-gemma-gain-in-bf16:
        {kind: wrong, of: onnxruntime-genai, source: "models/builders/base.py:3163",
         finds: ["onnxruntime | gemma | *norm.weight`* |  | p0.logits*",
                 "onnxruntime | gemma2 | *norm.weight`* |  | p0.logits*",
                 "onnxruntime | qwen3_5* | *norm.weight`* |  | p0.logits*",
                 "onnxruntime | qwen3_5* | *`*_proj*.weight` |  | p0.logits* | fuzz/qwen3_5*",
                 "onnxruntime | qwen3_5_moe |  |  | p0.logits* | fuzz/qwen3_5_moe/0/0"]}
      ort-gemma-embedding-scale:
        {kind: ignored, of: onnxruntime-genai, source: "models/builders/gemma.py:22",
         finds: ["onnxruntime | gemma | `hidden_size` is 128*.logits*",
                 "onnxruntime | gemma2 | `hidden_size` is 128*.logits*"]}
      ort-lfm2-conv-bias:
        {kind: ignored, of: onnxruntime-genai, source: "models/builders/lfm2.py:68, :135",
         finds: ["onnxruntime | lfm2* | `conv_bias` is true*"]}
      ort-gemma3-rope-type:
        {kind: breaks, of: onnxruntime-genai, source: "models/builders/base.py:670",
         finds: ["onnxruntime | gemma3* | *KeyError('rope_type')*"]}
      ort-smollm3-no-rope:
        {kind: breaks, of: onnxruntime-genai, source: "models/builders/smollm.py:23",
         finds: ["onnxruntime | smollm3 | *KeyError('position_ids')*"]}
      ort-gpt-oss-without-yarn:
        {kind: breaks, of: onnxruntime-genai, source: "models/builders/gptoss.py:44",
         finds: ["onnxruntime | gpt_oss | *KeyError('rescale_inv_freq')*"]}
      ort-layer-norm-eps:
        {kind: wrong, of: onnxruntime-genai, source: "models/builders/base.py:282",
         finds: ["onnxruntime | phi |  |  | p0.logits*",
                 "onnxruntime | nemotron |  |  | p0.logits*"]}
      ort-hunyuan-rope-scaling:
        {kind: ignored, of: onnxruntime-genai, source: "models/builders/hunyuan.py:26",
         finds: ["onnxruntime | hunyuan_v1_dense | `rope_parameters` has *rope_type \"linear\"*.logits*"]}
      ort-gpt-oss-layer-types:
        {kind: ignored, of: onnxruntime-genai, source: "models/builders/gptoss.py:15",
         finds: ["onnxruntime | gpt_oss | `layer_types` is *.logits*"]}
      ort-gpt-oss-alpha:
        {kind: ignored, of: onnxruntime-genai, source: "models/builders/gptoss.py:18",
         finds: ["onnxruntime | gpt_oss | `swiglu_alpha` is *"]}
      ort-yarn-bounds:
        {kind: breaks, of: onnxruntime-genai, source: "models/builders/base.py:3367",
         finds: ["onnxruntime | gpt_oss | `rope_parameters` has rope_theta *AssertionError()*"]}
      ort-gemma4-head-dim:
        {kind: breaks, of: onnxruntime-genai, source: "models/builders/base.py:86, gemma.py:199",
         finds: ["onnxruntime | gemma4* | *AmbiguousGlobalPerLayerAttributeError(*head_dim*"]}
      ort-head-by-width:
        {kind: ignored, of: onnxruntime-genai, source: "models/builders/base.py:6321",
         finds: ["onnxruntime | lfm2 | `*_norm.weight` | * | p0.logits* | fuzz/lfm2/0/0",
                 "onnxruntime | lfm2 | `feed_forward.w1.weight`* | * | p0.logits* | fuzz/lfm2/0/0",
                 "onnxruntime | lfm2 | at least 2 layers; `conv.conv.weight`* | * | p0.logits* | fuzz/lfm2/0/0"]}
      ort-mrope-with-scaling:
        {kind: breaks, of: onnxruntime-genai, source: "models/builders/base.py:688",
         finds: ["onnxruntime | qwen3_5* | `rope_parameters` has *rope_type \"linear\"*'position_ids' is expected to have 0, 1, or 2 dimensions*"]}
      ort-image-token-zero:
        {kind: breaks, of: onnxruntime-genai, source: "models/builders/base.py:1371; src/models/io/qwen_vl_position_inputs.cpp",
         finds: ["onnxruntime | qwen3_5* | *Not enough image_grid_thw data for image tokens*"]}

claims:
  - says: Every failure has a cause in the source of the engine or of transformers, so none is a false alarm.
    source: ours
    step: board
    rows: {table: runs}
    expect: {unlisted: 0, unshrunk: 0}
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
