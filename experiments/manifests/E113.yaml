version: 1
id: E113
title: What real engines get wrong
question: With no hint, which faults do `check` and `fuzz` find in real engines and servers? Is any a false alarm?
method: >-
  Run `check --offline` and then `fuzz` on each engine, in fp32, and on each server as it starts by default. Trace
  each finding to its root cause in the engine's source, and list that cause once, with patterns that pick its
  findings. A finding that fits no listed cause is `unlisted`, and a failed case that was not shrunk is `unshrunk`.
  A cause of the kind `limit` is a documented choice, and is not counted as a fault.
limits:
  - The causes, their kinds and their patterns are model-labelled, and were written after a first run.
  - One CPU. No engine was run on a GPU, and no published checkpoint was run to confirm a fault.
  - >-
    mlx-lm's server and vLLM start slowly, so they got few cases and a small budget. vLLM was built with two
    lines changed, as docs/servers.md says.
  - >-
    Some lines of C++ were read in the nearest version whose source was at hand, which `source` then names.
  - A finding may list cases that fail for another listed cause, and its printed cause is not graded here.

steps:
  board:
    kind: engines
    engines:
      onnxruntime: {with: [--engine, onnxruntime, --python, &python "{tool:python-with-engines}"], cases: 100}
      openvino:
        with: [--engine, openvino, --python, "{tool:python-with-openvino}", --, --cache, f32]
        cases: 30
      ctranslate2: {with: [--engine, ctranslate2, --python, *python], cases: 100}
      mlx: {with: [--engine, mlx, --python, *python], cases: 150}
      vLLM:
        with: [--budget, "1", --timeout, "600", --launch,
               "{tool:vllm} serve {dir} --host 127.0.0.1 --port {port} --enforce-eager"]
        filters: [probe/rope/near, probe/mask/window]
        cases: 2
      Ollama: {with: [--launch, "{tool:ollama} serve"], cases: 30}
      mlx-lm's server:
        with: [--budget, "30", --launch, "{tool:python-with-engines} -m mlx_lm server --model {dir} --port {port}"]
        filters: [tiny/gqa/five-tokens, extensions/window/window-2/, families/gemma2/, families/mixtral/, families/granite/]
        cases: 8
      llama-server: {with: [--launch, "{tool:llama-server} -t 1 -m {gguf} --port {port}"], cases: 40}
      candle: {with: [--approximate, --, "{tool:candle}"], cases: 100}
      llama.cpp: {with: [--engine, llama.cpp, --python, "{tool:python-with-peers}", --precision, fp32], cases: 150}
      transformers: {with: [--engine, transformers, --python, *python], cases: 150}
    differences:
      candle-window-too-wide:
        {kind: wrong, of: candle, source: "candle-transformers/src/models/mistral.rs:406",
         finds: ["candle | mistral | `sliding_window` is *"]}
      candle-window-not-on-cache:
        {kind: wrong, of: candle, source: "candle-transformers/src/models/mistral.rs:416, 431",
         finds: ["candle | * | `sliding_window` is * | *probe/mask/window*"]}
      candle-qwen2-window-switch:
        {kind: wrong, of: candle, source: "candle-transformers/src/models/qwen2.rs:291",
         finds: ["candle | *tiny/window-switched-off/*"]}
      candle-gemma2-window-everywhere:
        {kind: wrong, of: candle, source: "candle-transformers/src/models/gemma2.rs:436",
         finds: ["candle | *families/gemma2/logits*"]}
      candle-gemma2-score-scale:
        {kind: wrong, of: candle, source: "candle-transformers/src/models/gemma2.rs:240",
         finds: ["candle | gemma* | `query_pre_attn_scalar` is *"]}
      candle-longrope-inverted:
        {kind: wrong, of: candle, source: "candle-transformers/src/models/phi3.rs:100",
         finds: ["candle | phi3 | LongRoPE in `rope_scaling`; at least 2 tokens*"]}
      candle-rope-scaling:
        {kind: wrong, of: candle, source: "candle-transformers/src/models/qwen3.rs:47, qwen2.rs:52, mistral.rs:124",
         finds: ["candle | * in `rope_scaling`;* | `rope_scaling` is not applied | *"]}
      candle-llama-biases:
        {kind: wrong, of: candle, source: "candle-transformers/src/models/llama.rs:7",
         finds: ["candle | llama | *`attention_bias` is true;*", "candle | llama | *`mlp_bias` is true;*"]}
      candle-granite-multipliers:
        {kind: ignored, of: candle, source: "candle-transformers/src/models/granite.rs:38",
         finds: ["candle | granite | `*_multiplier` is *", "candle | granite | `logits_scaling` is *"]}
      candle-rope-parameters:
        {kind: ignored, of: candle, source: "candle-transformers/src/models/llama.rs:47",
         finds: ["candle | llama | * in `rope_parameters`;*"]}
      candle-gemma-own-head:
        {kind: ignored, of: candle, source: "candle-transformers/src/models/gemma2.rs:378, gemma3.rs:458",
         finds: ["candle | gemma* | *a head that is not tied | *"]}
      candle-tied-with-head:
        {kind: ignored, of: candle, source: "candle-transformers/src/models/llama.rs:517",
         finds: ["candle | *tiny/tied-with-head/*"]}
      candle-gemma2-default-caps:
        {kind: ignored, of: candle, source: "candle-transformers/src/models/gemma2.rs:29",
         finds: ["candle | gemma2 | no `*_logit_softcapping` in the config*"]}
      candle-llama-head-size:
        {kind: breaks, of: candle, source: "candle-transformers/src/models/llama.rs:366, 524",
         finds: ["candle | * | *candle panicked: *shape mismatch for *q_proj*"]}
      candle-gemma3-kv-heads:
        {kind: breaks, of: candle, source: "candle-transformers/src/models/gemma3.rs:247",
         finds: ["candle | gemma3_text | *slice-set only supports contiguous tensors*"]}
      ct2-window-not-passed:
        {kind: wrong, of: CTranslate2, source: "converters/transformers.py:3848 (Phi-3), :3282 (Qwen2), :3425 (Qwen3)",
         finds: ["ctranslate2 | phi3 | *`sliding_window`* | the window is ignored | *",
                 "ctranslate2 | qwen? | *`sliding_window`* | the window is ignored | *"]}
      ct2-mistral-prompt-window:
        {kind: wrong, of: CTranslate2, source: "src/layers/transformer.cc:781 (in 4.8.1)",
         finds: ["ctranslate2 | mistral | *`sliding_window`*at least 2 layers* | *logits*"]}
      ct2-static-prompt-heap:
        {kind: breaks, of: CTranslate2, source: "src/layers/transformer.cc:693, src/cpu/kernels.cc:419 (in 4.8.1)",
         finds: ["ctranslate2 | mistral | *`sliding_window`* | the decoder ended without a reply*"]}
      ct2-head-dim:
        {kind: breaks, of: CTranslate2, source: "converters/transformers.py:2423 (Llama), :3282 (Qwen2), :3848 (Phi-3)",
         finds: ["ctranslate2 | * | *a hidden size other than heads × head size*"]}
      ct2-llama3-integers:
        {kind: breaks, of: CTranslate2, source: "converters/transformers.py:2448",
         finds: ["ctranslate2 | llama | *'int' object has no attribute 'is_scalar'*"]}
      ct2-gemma2-theta:
        {kind: ignored, of: CTranslate2, source: "converters/transformers.py:2272",
         finds: ["ctranslate2 | gemma2 | *`rope_theta`*"]}
      ct2-gemma2-biases:
        {kind: ignored, of: CTranslate2, source: "converters/transformers.py:2363",
         finds: ["ctranslate2 | gemma2 | *`attention_bias`*"]}
      ct2-gemma3-eps:
        {kind: ignored, of: CTranslate2, source: "converters/transformers.py:2692",
         finds: ["ctranslate2 | gemma3_text | *`rms_norm_eps`*"]}
      ct2-gpt2-eps:
        {kind: ignored, of: CTranslate2, source: "converters/transformers.py:1256",
         finds: ["ctranslate2 | gpt2 | *`layer_norm_epsilon`*"]}
      ct2-gpt2-scale:
        {kind: ignored, of: CTranslate2, source: "converters/transformers.py:1242",
         finds: ["ctranslate2 | gpt2 | *`scale_attn_weights`*"]}
      ct2-longrope-factor:
        {kind: ignored, of: CTranslate2, source: "src/layers/attention_layer.cc:334 (in 4.8.1)",
         finds: ["ctranslate2 | phi3 | LongRoPE*factor*"]}
      llamacpp-yarn-truncate:
        {kind: wrong, of: llama.cpp, source: "ggml/src/ggml.c:4408; nothing in src/ calls ggml_rope_set_truncate",
         finds: ["llama.cpp | *`rope_scaling.truncate` is false*",
                 "llama-server | *probe/rope/yarn-bounds*",
                 "Ollama | *`rope_scaling.truncate` is false*"]}
      llamacpp-yarn-betas:
        {kind: ignored, of: llama.cpp, source: "src/llama-hparams.h:180",
         finds: ["llama.cpp | *`rope_scaling.beta_????` is *",
                 "llama-server | *`rope_scaling.beta_????` *",
                 "Ollama | *`rope_scaling.beta_????` *"]}
      llamacpp-yarn-attention-factor:
        {kind: ignored, of: llama.cpp, source: "src/llama-context.cpp:289",
         finds: ["llama* | *YaRN in *`rope_scaling.mscale*",
                 "llama* | *YaRN in *`rope_scaling.attention_factor` is *"]}
      llamacpp-smollm3-period:
        {kind: ignored, of: llama.cpp, source: "src/models/smollm3.cpp:5",
         finds: ["llama.cpp | smollm3 | `no_rope_layer*",
                 "llama-server | smollm3 | `no_rope_layer*",
                 "Ollama | smollm3 | `no_rope_layer*"]}
      llamacpp-phi3-window:
        {kind: limit, of: llama.cpp, source: "src/models/phi3.cpp:20",
         finds: ["llama.cpp | phi3 | `sliding_window` is *",
                 "llama-server | phi3 | `sliding_window` is *",
                 "Ollama | phi3 | `sliding_window` is *"]}
      llamacpp-gelu-table:
        {kind: limit, of: llama.cpp, source: "ggml/src/ggml-cpu/vec.h:46",
         finds: ["llama.cpp | gpt2 | the family *; the feed-forward weights | *",
                 "llama.cpp | gemma* | the family *; the feed-forward weights | *"]}
      llamacpp-only-windows:
        {kind: breaks, of: llama.cpp, source: "src/llama-graph.cpp:503 at 7d442abf (May 2026); mended by 0.3.38",
         finds: ["llama-server | *GGML_ASSERT(buffer) failed*"]}
      llamacpp-f16-cache:
        {kind: limit, of: llama.cpp, source: "common/common.h:617",
         finds: ["llama-server | * | the KV cache holds f16 | *"]}
      mlx-mistral-window:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/llama.py:42",
         finds: ["mlx* | mistral | `sliding_window` is *"]}
      mlx-gemma2-window:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/gemma2.py:176",
         finds: ["mlx* | * | `sliding_window` is * | *families/gemma2/*",
                 "mlx-lm's server | gemma2 | * | the window is ignored | *"]}
      mlx-qwen2-window:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/qwen2.py:154",
         finds: ["mlx* | * | `sliding_window` is * | *extensions/window/upper-windows/*"]}
      mlx-longrope-short:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/rope_utils.py:50",
         finds: ["mlx* | phi3 | LongRoPE in `rope_scaling`; at least 2 tokens*"]}
      mlx-yarn-truncate:
        {kind: wrong, of: mlx-lm, source: "mlx_lm/models/rope_utils.py:151",
         finds: ["mlx* | *`rope_scaling.truncate` is false*"]}
      mlx-rope-parameters:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/llama.py:30",
         finds: ["mlx* | llama | * in `rope_parameters`;*"]}
      mlx-yarn-attention-factor:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/rope_utils.py:330",
         finds: ["mlx* | *YaRN in*`rope_scaling.attention_factor` is *"]}
      mlx-moe-rope-scaling:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/qwen3_moe.py:61, mixtral.py:59",
         finds: ["mlx* | mixtral | * in `rope_scaling`;*",
                 "mlx* | qwen3_moe | * in `rope_scaling`;*",
                 "mlx-lm's server | mixtral | * | RoPE's frequencies are not stretched | *"]}
      mlx-tied-by-default:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/llama.py:33",
         finds: ["mlx* | * | no `tie_word_embeddings` in the config | `lm_head` is ignored*"]}
      mlx-tied-with-head:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/llama.py:228",
         finds: ["mlx* | * | an `lm_head` in the file, though the config ties it*"]}
      mlx-gemma2-activation:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/gemma2.py:119",
         finds: ["mlx* | gemma* | `hidden_activation` is *"]}
      mlx-gemma3-embedding-scale:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/gemma3_text.py:190",
         finds: ["mlx | gemma3_text | the family gemma3_text; *a block that is not zero | *"]}
      mlx-gemma3-logit-cap:
        {kind: ignored, of: mlx-lm, source: "mlx_lm/models/gemma3_text.py:235",
         finds: ["mlx* | gemma3_text | `final_logit_softcapping` is *"]}
      mlx-omitted-keys:
        {kind: breaks, of: mlx-lm, source: "mlx_lm/models/base.py:15",
         finds: ["mlx* | *ModelArgs.__init__() missing *"]}
      mlx-gemma2-no-cap:
        {kind: breaks, of: mlx-lm, source: "mlx_lm/models/gemma2.py:93",
         finds: ["mlx* | gemma2 | *__truediv__*NoneType*"]}
      mlx-gemma3-few-layers:
        {kind: breaks, of: mlx-lm, source: "mlx_lm/models/gemma3_text.py:195",
         finds: ["mlx* | gemma3_text | *list index out of range*"]}
      mlx-gpt-oss-one-layer:
        {kind: breaks, of: mlx-lm, source: "mlx_lm/models/gpt_oss.py:177",
         finds: ["mlx* | gpt_oss | *_attention' is not in list*"]}
      ollama-window-too-wide:
        {kind: wrong, of: Ollama, source: "kvcache/causal.go:376",
         finds: ["Ollama | * | the window is too wide by one | *"]}
      ollama-gemma3-local-theta:
        {kind: ignored, of: Ollama, source: "model/models/gemma3/model_text.go:82",
         finds: ["Ollama | gemma3_text | * | the layers with a window use the other layers' theta | *",
                 "Ollama | gemma3_text | *`rope_local_base_freq` *"]}
      ollama-qwen3-yarn-factor:
        {kind: ignored, of: Ollama, source: "model/models/qwen3/model.go:42",
         finds: ["Ollama | qwen3* | *YaRN in * | RoPE's attention factor is missing | *"]}
      ollama-gemma3-period:
        {kind: ignored, of: Ollama, source: "model/models/gemma3/model_text.go:136, 245",
         finds: ["Ollama | gemma3_text | *`layer_types` is *"]}
      ort-llama-rope-scaling:
        {kind: wrong, of: onnxruntime-genai, source: "models/builders/llama.py:15",
         finds: ["onnxruntime | llama | *in `rope_scaling`* | `rope_scaling` is not applied | *"]}
      ort-window-without-layer-types:
        {kind: wrong, of: onnxruntime-genai, source: "models/builders/base.py:99, :1418",
         finds: ["onnxruntime | mistral | *`sliding_window`* | the window is ignored | *",
                 "onnxruntime | * | *total_sequence_length must equal past_sequence_length*"]}
      ort-gemma-gain-in-bf16:
        {kind: wrong, of: onnxruntime-genai, source: "models/builders/base.py:3163",
         finds: ["onnxruntime | gemma2 | the family gemma2; the gain of `*"]}
      ort-gemma-embedding-scale:
        {kind: ignored, of: onnxruntime-genai, source: "models/builders/gemma.py:22",
         finds: ["onnxruntime | gemma2 | the family gemma2; a block that is not zero | *",
                 "onnxruntime | gemma2 | the family gemma2; *hidden size = heads × head size*"]}
      ort-tied-with-head:
        {kind: ignored, of: onnxruntime-genai, source: "models/builder.py:435",
         finds: ["onnxruntime | llama | an `lm_head` in the file*"]}
      ort-lfm2-conv-bias:
        {kind: ignored, of: onnxruntime-genai, source: "models/builders/lfm2.py:68, :135",
         finds: ["onnxruntime | lfm2 | *`conv_bias`*", "onnxruntime | lfm2 | *families/lfm2-old-keys/logits*"]}
      ort-gemma3-rope-type:
        {kind: breaks, of: onnxruntime-genai, source: "models/builders/base.py:670",
         finds: ["onnxruntime | gemma3_text | *KeyError('rope_type')*"]}
      ort-smollm3-no-rope:
        {kind: breaks, of: onnxruntime-genai, source: "models/builders/smollm.py:23",
         finds: ["onnxruntime | smollm3 | *KeyError('position_ids')*"]}
      ort-yarn-default-betas:
        {kind: breaks, of: onnxruntime-genai, source: "models/builders/base.py:673",
         finds: ["onnxruntime | * | *YaRN*ZeroDivisionError*"]}
      ort-gpt-oss-without-yarn:
        {kind: breaks, of: onnxruntime-genai, source: "models/builders/gptoss.py:44",
         finds: ["onnxruntime | gpt_oss | *KeyError('rescale_inv_freq')*"]}
      ort-cache-under-window:
        {kind: breaks, of: onnxruntime-genai, source: "src/models/windowed_kv_cache.cpp:64 (in 0.16.0-dev)",
         finds: ["onnxruntime | * | *must be at least local_window_size*"]}
      ort-trailing-padding:
        {kind: wrong, of: onnxruntime-genai, source: "src/models/logits.cpp:99 (in 0.16.0-dev), models/builders/base.py:1681",
         finds: ["onnxruntime | * | *the token that is `pad_token_id`*"]}
      ort-longrope-attention-factor:
        {kind: ignored, of: onnxruntime-genai, source: "models/builders/phi.py:95",
         finds: ["onnxruntime | phi3 | *`rope_scaling.*factor` is *"]}
      ov-gemma2-cap:
        {kind: wrong, of: optimum-intel, source: "optimum/exporters/openvino/__main__.py:70",
         finds: ["openvino | gemma2 | *softcapping*"]}
      ov-finite-mask:
        {kind: ignored, of: optimum-intel, source: "optimum/exporters/openvino/patching_utils.py:248",
         finds: ["openvino | * | large values in `k_proj`*a chunk of at least 2 tokens*"]}
      ov-gpt-oss-limit:
        {kind: ignored, of: transformers, source: "models/gpt_oss/modeling_gpt_oss.py:80 (in 5.15.1; right in 5.27.1)",
         finds: ["openvino | gpt_oss | *`swiglu_limit`*"]}
      transformers-mixtral-yarn:
        {kind: breaks, of: transformers, source: "src/transformers/modeling_rope_utils.py:437",
         finds: ["transformers | mixtral | *unsupported operand type(s) for ?: 'NoneType' and 'float'*"]}
      vllm-gpt-oss-without-yarn:
        {kind: breaks, of: vLLM, source: "vllm/model_executor/models/gpt_oss.py:126",
         finds: ["vLLM | gpt_oss | *the server ended as it started*"]}

claims:
  - says: At least 25 faults are confirmed, in at least six projects.
    source: ours
    step: board
    rows: {table: total}
    expect: {faults: {at_least: 25}, projects: {at_least: 6}}
  - says: Every failure has a cause in the engine's source, so none is a false alarm.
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
