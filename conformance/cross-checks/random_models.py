"""A random checkpoint of each family, as transformers saves it.

Sizes are odd where the family allows it, and no multiplier, cap or window is the default one.
"""

import copy
import json
from pathlib import Path
from typing import Any

import torch
import transformers

SMALL = {
    "hidden_size": 60,
    "intermediate_size": 83,
    "num_hidden_layers": 4,
    "num_attention_heads": 6,
    "num_key_value_heads": 2,
    "vocab_size": 401,
    "max_position_embeddings": 256,
    "bos_token_id": 1,
    "eos_token_id": 2,
    "pad_token_id": None,
}
QWEN_HALF_BILLION = {
    "hidden_size": 896,
    "intermediate_size": 4864,
    "num_hidden_layers": 24,
    "num_attention_heads": 14,
    "num_key_value_heads": 2,
    "vocab_size": 151936,
    "tie_word_embeddings": True,
    "rope_parameters": {"rope_type": "default", "rope_theta": 1e6},
}
LLAMA3 = {
    "rope_type": "llama3",
    "rope_theta": 1e4,
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 128,
}
WINDOW = {"use_sliding_window": True, "sliding_window": 5}
YARN = {
    "rope_type": "yarn",
    "rope_theta": 2e4,
    "factor": 4.0,
    "original_max_position_embeddings": 64,
    "beta_fast": 6.0,
    "beta_slow": 0.5,
}
LONG_ROPE = {
    "rope_type": "longrope",
    "rope_theta": 2e4,
    "partial_rotary_factor": 0.6,
    "short_factor": [1.1, 1.2, 1.3],
    "long_factor": [1.5, 3.0, 7.0],
}
GEMMA = {"head_dim": 14, "query_pre_attn_scalar": 9, "sliding_window": 5}
GEMMA3_ROPE = {
    "full_attention": {"rope_type": "linear", "factor": 3.0, "rope_theta": 3e4},
    "sliding_attention": {"rope_type": "default", "rope_theta": 200.0},
}
GRANITE = {
    "embedding_multiplier": 7.0,
    "attention_multiplier": 0.2,
    "residual_multiplier": 0.3,
    "logits_scaling": 3.0,
}
EXPERTS = {"num_local_experts": 7, "num_experts_per_tok": 3}
QWEN_EXPERTS = {"num_experts": 7, "num_experts_per_tok": 3, "moe_intermediate_size": 29}
PLAIN_ROPE = {"rope_type": "default", "rope_theta": 300.0}
DELTA_NET = {
    "layer_types": ["linear_attention", "linear_attention", "full_attention", "linear_attention"],
    "linear_num_key_heads": 3,
    "linear_num_value_heads": 6,
    "linear_key_head_dim": 7,
    "linear_value_head_dim": 5,
    "linear_conv_kernel_dim": 3,
    "head_dim": 20,
    "rms_norm_eps": 1e-3,
    "rope_parameters": {**PLAIN_ROPE, "partial_rotary_factor": 0.6},
}
GATED_EXPERTS = {**QWEN_EXPERTS, "shared_expert_intermediate_size": 37}
GEMMA4 = {
    "num_hidden_layers": 6,
    "layer_types": ["sliding_attention", "full_attention"] * 3,
    "sliding_window": 5,
    "head_dim": 14,
    "global_head_dim": 20,
    "hidden_size_per_layer_input": 0,
    "rms_norm_eps": 1e-3,
    "rope_parameters": {
        "full_attention": {
            "rope_type": "proportional",
            "partial_rotary_factor": 0.4,
            "rope_theta": 3e3,
        },
        "sliding_attention": PLAIN_ROPE,
    },
}
GEMMA4_SMALL = {
    **GEMMA4,
    "hidden_size_per_layer_input": 11,
    "vocab_size_per_layer_input": 409,
    "num_kv_shared_layers": 3,
    "use_double_wide_mlp": True,
    "final_logit_softcapping": 2.5,
}
GEMMA4_EXPERTS = {
    **GEMMA4,
    "enable_moe_block": True,
    "num_experts": 7,
    "top_k_experts": 3,
    "moe_intermediate_size": 29,
    "attention_k_eq_v": True,
    "num_global_key_value_heads": 3,
}
SIGMOID_EXPERTS = {
    "n_routed_experts": 15,
    "num_experts_per_tok": 4,
    "n_group": 5,
    "topk_group": 2,
    "routed_scaling_factor": 1.7,
    "moe_intermediate_size": 29,
}
LATENT = {
    **SIGMOID_EXPERTS,
    "num_key_value_heads": 6,
    "q_lora_rank": 23,
    "kv_lora_rank": 17,
    "qk_nope_head_dim": 7,
    "qk_rope_head_dim": 10,
    "v_head_dim": 9,
    "n_shared_experts": 2,
    # The latents' norms do not take it.
    "rms_norm_eps": 1e-2,
}
NEMOTRON = {
    "head_dim": 14,
    "mamba_num_heads": 6,
    "mamba_head_dim": 5,
    "ssm_state_size": 7,
    "n_groups": 3,
    "conv_kernel": 3,
    "chunk_size": 4,
    "layer_norm_epsilon": 1e-3,
    # Only for making fresh weights. It is no limit.
    "time_step_min": 0.4,
    "time_step_max": 0.5,
}
NEMOTRON_EXPERTS = {
    **NEMOTRON,
    **SIGMOID_EXPERTS,
    "hybrid_override_pattern": "ME*-EM",
    "num_hidden_layers": 6,
    "moe_shared_expert_intermediate_size": 37,
}
GRANITE_HYBRID = {
    **GRANITE,
    "layer_types": ["linear_attention", "full_attention", "linear_attention", "full_attention"],
    "shared_intermediate_size": 37,
    "mamba_expand": 3,
    "mamba_n_heads": 12,
    "mamba_n_groups": 3,
    "mamba_d_state": 7,
    "mamba_d_conv": 5,
    "mamba_chunk_size": 4,
    "rms_norm_eps": 1e-3,
}
LFM2_EXPERTS = {
    **QWEN_EXPERTS,
    "layer_types": ["conv", "full_attention", "conv", "conv"],
    "num_dense_layers": 1,
    "routed_scaling_factor": 1.7,
    "norm_eps": 1e-3,
}
MINISTRAL = {
    "head_dim": 14,
    "rope_parameters": {
        **YARN,
        "original_max_position_embeddings": 4,
        "factor": 64.0,
        "mscale": 1.0,
        "mscale_all_dim": 1.0,
        "llama_4_scaling_beta": 0.3,
    },
}
# Three sections of a head's five pairs.
M_ROPE = {"head_dim": 10, "rope_parameters": {**PLAIN_ROPE, "mrope_section": [2, 2, 1]}}
QWEN_VISION = {"depth": 1, "hidden_size": 16, "num_heads": 2, "patch_size": 2}
QWEN25_VISION = {**QWEN_VISION, "intermediate_size": 8, "out_hidden_size": 60}
QWEN3_VISION = {**QWEN25_VISION, "num_position_embeddings": 4, "deepstack_visual_indexes": [0]}
VISION = {
    "num_hidden_layers": 1,
    "hidden_size": 16,
    "intermediate_size": 8,
    "num_attention_heads": 2,
    "head_dim": 8,
    "patch_size": 2,
    "image_size": 32,
}
GEMMA4_VISION = {**VISION, "num_key_value_heads": 2, "position_embedding_size": 4}
BF16, F16, F32 = torch.bfloat16, torch.float16, torch.float32

# A name, then the family, its tokenizer class, the weights' type, and what else is in its config.
# With a `text_config`, the model also takes pictures, and the small sizes are those of that part.
Case = tuple[str, str, torch.dtype, dict[str, Any]]
CASES: dict[str, Case] = {
    "llama": ("llama", "LlamaTokenizer", F32, {"attention_bias": True, "mlp_bias": True}),
    "llama3": ("llama", "GPT2Tokenizer", BF16, {"rope_parameters": LLAMA3}),
    "qwen2": ("qwen2", "Qwen2Tokenizer", BF16, {**WINDOW, "max_window_layers": 2}),
    "qwen3": ("qwen3", "Qwen2Tokenizer", BF16, {"head_dim": 16, "tie_word_embeddings": True}),
    "mistral": ("mistral", "LlamaTokenizer", F16, {"sliding_window": 5, "head_dim": 12}),
    "mistral-mixed": (
        "mistral",
        "LlamaTokenizer",
        BF16,
        {
            "sliding_window": 5,
            "head_dim": 12,
            "layer_types": ["full_attention", "sliding_attention"] * 2,
        },
    ),
    "smollm3": ("smollm3", "GPT2Tokenizer", BF16, WINDOW),
    "olmo2": ("olmo2", "GPT2Tokenizer", F32, {"attention_bias": True}),
    "yarn": ("qwen2", "Qwen2Tokenizer", BF16, {"rope_parameters": YARN}),
    "yarn-mscale": (
        "llama",
        "GPT2Tokenizer",
        BF16,
        {"rope_parameters": {**YARN, "mscale": 1.5, "mscale_all_dim": 0.7}},
    ),
    "yarn-factor": (
        "mistral",
        "GPT2Tokenizer",
        F32,
        {"rope_parameters": {**YARN, "attention_factor": 1.4}},
    ),
    "gpt2": ("gpt2", "GPT2Tokenizer", F32, {"layer_norm_epsilon": 1e-3}),
    "gpt2-erf": (
        "gpt2",
        "GPT2Tokenizer",
        F16,
        {"activation_function": "gelu", "n_inner": 83, "num_attention_heads": 4},
    ),
    # The prompt is longer than the original context, so transformers never has the short factors.
    "phi3-long": (
        "phi3",
        "GPT2Tokenizer",
        BF16,
        {"rope_parameters": LONG_ROPE, "original_max_position_embeddings": 4},
    ),
    # The whole sequence fits the original context, though the model's is longer.
    "phi3-fits": (
        "phi3",
        "GPT2Tokenizer",
        BF16,
        {"rope_parameters": LONG_ROPE, "original_max_position_embeddings": 64},
    ),
    # The prompt fits it, and the reply outgrows it.
    "phi3-outgrows": (
        "phi3",
        "GPT2Tokenizer",
        BF16,
        {"rope_parameters": LONG_ROPE, "original_max_position_embeddings": 16},
    ),
    "phi3-short": (
        "phi3",
        "LlamaTokenizer",
        F32,
        {
            "rope_parameters": LONG_ROPE,
            "original_max_position_embeddings": 256,
            "sliding_window": 5,
        },
    ),
    "gemma2": (
        "gemma2",
        "LlamaTokenizer",
        BF16,
        {**GEMMA, "attn_logit_softcapping": 2.0, "final_logit_softcapping": 1.5},
    ),
    "gemma3": (
        "gemma3_text",
        "LlamaTokenizer",
        BF16,
        {
            **GEMMA,
            "rope_parameters": GEMMA3_ROPE,
            "sliding_window_pattern": 3,
            "final_logit_softcapping": 2.5,
        },
    ),
    "granite": (
        "granite",
        "GPT2Tokenizer",
        BF16,
        {**GRANITE, "attention_bias": True, "mlp_bias": True},
    ),
    "granitemoe": ("granitemoe", "GPT2Tokenizer", BF16, {**GRANITE, **EXPERTS}),
    "mixtral": ("mixtral", "LlamaTokenizer", F16, {**EXPERTS, "sliding_window": 5}),
    "qwen3_moe": ("qwen3_moe", "Qwen2Tokenizer", BF16, {**QWEN_EXPERTS, "norm_topk_prob": True}),
    "qwen3_moe-part": (
        "qwen3_moe",
        "Qwen2Tokenizer",
        F32,
        {**QWEN_EXPERTS, **WINDOW, "decoder_sparse_step": 2, "mlp_only_layers": [3]},
    ),
    "lfm2": (
        "lfm2",
        "GPT2Tokenizer",
        BF16,
        {"full_attn_idxs": [1], "block_multiple_of": 7, "block_ffn_dim_multiplier": 1.3},
    ),
    "lfm2-biased": (
        "lfm2",
        "GPT2Tokenizer",
        F32,
        {
            "layer_types": ["full_attention", "conv", "conv", "full_attention"],
            "conv_L_cache": 5,
            "conv_bias": True,
            "block_auto_adjust_ff_dim": False,
            "norm_eps": 1e-3,
            "tie_word_embeddings": False,
        },
    ),
    "gpt_oss": (
        "gpt_oss",
        "GPT2Tokenizer",
        BF16,
        {
            **EXPERTS,
            "head_dim": 14,
            "sliding_window": 5,
            "swiglu_limit": 1.5,
            "rope_parameters": {**YARN, "truncate": False},
        },
    ),
    "qwen3_5": ("qwen3_5_text", "Qwen2Tokenizer", BF16, {**DELTA_NET, "attention_bias": True}),
    "qwen3_5_moe": ("qwen3_5_moe_text", "Qwen2Tokenizer", F32, {**DELTA_NET, **GATED_EXPERTS}),
    "qwen3_next": (
        "qwen3_next",
        "Qwen2Tokenizer",
        BF16,
        {**DELTA_NET, **GATED_EXPERTS, "mlp_only_layers": [2], "norm_topk_prob": False},
    ),
    "gemma4": (
        "gemma4_text",
        "LlamaTokenizer",
        F32,
        {**GEMMA4, "attention_bias": True, "tie_word_embeddings": False},
    ),
    "gemma4-shared": ("gemma4_text", "LlamaTokenizer", BF16, GEMMA4_SMALL),
    "gemma4-experts": ("gemma4_text", "LlamaTokenizer", BF16, GEMMA4_EXPERTS),
    "deepseek_v3": (
        "deepseek_v3",
        "GPT2Tokenizer",
        BF16,
        {
            **LATENT,
            "first_k_dense_replace": 1,
            "rope_parameters": {**YARN, "mscale": 1.5, "mscale_all_dim": 0.7},
        },
    ),
    "deepseek_v3-plain": (
        "deepseek_v3",
        "GPT2Tokenizer",
        F32,
        {
            **LATENT,
            "first_k_dense_replace": 2,
            "q_lora_rank": None,
            "rope_interleave": False,
            "norm_topk_prob": False,
            "attention_bias": True,
        },
    ),
    "kimi_k2": (
        "kimi_k2",
        "GPT2Tokenizer",
        BF16,
        {**LATENT, "first_k_dense_replace": 1, "n_group": 1, "topk_group": 1},
    ),
    "glm4_moe_lite": (
        "glm4_moe_lite",
        "GPT2Tokenizer",
        BF16,
        {
            **LATENT,
            "mlp_layer_types": ["sparse", "dense", "sparse", "sparse"],
            "attention_bias": True,
        },
    ),
    "glm4_moe": (
        "glm4_moe",
        "GPT2Tokenizer",
        BF16,
        {
            **SIGMOID_EXPERTS,
            "head_dim": 20,
            "rope_parameters": {**PLAIN_ROPE, "partial_rotary_factor": 0.6},
            "use_qk_norm": True,
            "attention_bias": True,
            "n_shared_experts": 2,
            "first_k_dense_replace": 2,
        },
    ),
    "nemotron_h": (
        "nemotron_h",
        "GPT2Tokenizer",
        F32,
        {
            **NEMOTRON,
            "hybrid_override_pattern": "M-*M",
            "use_bias": True,
            "mlp_bias": True,
            "use_conv_bias": False,
        },
    ),
    "nemotron_h-experts": ("nemotron_h", "GPT2Tokenizer", BF16, NEMOTRON_EXPERTS),
    "nemotron_h-latent": (
        "nemotron_h",
        "GPT2Tokenizer",
        BF16,
        {**NEMOTRON_EXPERTS, "moe_latent_size": 19, "mlp_bias": True, "norm_topk_prob": False},
    ),
    "granite-hybrid": ("granitemoehybrid", "GPT2Tokenizer", BF16, {**GRANITE_HYBRID, **EXPERTS}),
    "granite-hybrid-dense": (
        "granitemoehybrid",
        "GPT2Tokenizer",
        F32,
        {
            **GRANITE_HYBRID,
            "num_local_experts": 0,
            "position_embedding_type": "rope",
            "attention_bias": True,
            "mamba_proj_bias": True,
            "mamba_conv_bias": False,
        },
    ),
    "lfm2_moe": ("lfm2_moe", "GPT2Tokenizer", BF16, LFM2_EXPERTS),
    "lfm2_moe-plain": (
        "lfm2_moe",
        "GPT2Tokenizer",
        F32,
        {
            **LFM2_EXPERTS,
            "use_expert_bias": False,
            "norm_topk_prob": False,
            "conv_L_cache": 4,
            "conv_bias": True,
        },
    ),
    "olmo3": (
        "olmo3",
        "GPT2Tokenizer",
        BF16,
        {
            "sliding_window": 5,
            "layer_types": ["sliding_attention", "full_attention"] * 2,
            "attention_bias": True,
            "rope_parameters": {
                "full_attention": YARN,
                "sliding_attention": {"rope_type": "default", "rope_theta": 5e5},
            },
        },
    ),
    "ministral3": ("ministral3", "GPT2Tokenizer", BF16, {**MINISTRAL, "sliding_window": 5}),
    "qwen2_vl": (
        "qwen2_vl",
        "Qwen2Tokenizer",
        BF16,
        {
            "text_config": {**M_ROPE, **WINDOW, "max_window_layers": 2},
            "vision_config": {**QWEN_VISION, "embed_dim": 16},
        },
    ),
    "qwen2_5_vl": (
        "qwen2_5_vl",
        "Qwen2Tokenizer",
        F32,
        {"text_config": M_ROPE, "vision_config": QWEN25_VISION, "tie_word_embeddings": True},
    ),
    "qwen3_vl": (
        "qwen3_vl",
        "Qwen2Tokenizer",
        BF16,
        {"text_config": M_ROPE, "vision_config": QWEN3_VISION},
    ),
    "qwen3_vl_moe": (
        "qwen3_vl_moe",
        "Qwen2Tokenizer",
        BF16,
        {
            "text_config": {**M_ROPE, **QWEN_EXPERTS, "mlp_only_layers": [1]},
            "vision_config": QWEN3_VISION,
        },
    ),
    "qwen3_5-vl": (
        "qwen3_5",
        "Qwen2Tokenizer",
        F32,
        {"text_config": DELTA_NET, "vision_config": QWEN3_VISION, "tie_word_embeddings": True},
    ),
    "qwen3_5_moe-vl": (
        "qwen3_5_moe",
        "Qwen2Tokenizer",
        BF16,
        {"text_config": {**DELTA_NET, **GATED_EXPERTS}, "vision_config": QWEN3_VISION},
    ),
    "gemma3-vl": (
        "gemma3",
        "LlamaTokenizer",
        BF16,
        {
            "text_config": {**GEMMA, "rope_parameters": GEMMA3_ROPE, "sliding_window_pattern": 3},
            "vision_config": VISION,
        },
    ),
    "gemma4-vl": (
        "gemma4",
        "LlamaTokenizer",
        BF16,
        {
            "text_config": {
                **GEMMA4_SMALL,
                **GEMMA4_EXPERTS,
                "hidden_size_per_layer_input": 11,
                "pad_token_id": 0,
            },
            "vision_config": GEMMA4_VISION,
        },
    ),
    "mistral3": (
        "mistral3",
        "GPT2Tokenizer",
        BF16,
        {
            "text_config": {"model_type": "mistral", "head_dim": 14, "sliding_window": None},
            "vision_config": VISION,
            "tie_word_embeddings": False,
        },
    ),
    "ministral3-vl": (
        "mistral3",
        "GPT2Tokenizer",
        BF16,
        {"text_config": {"model_type": "ministral3", **MINISTRAL}, "vision_config": VISION},
    ),
}
# transformers has no class for these, and saves them as another family.
ALIASES = {"kimi_k2": "deepseek_v3"}
NORMS_THAT_ADD_ONE = [
    f"{family}RMSNorm" for family in ("Gemma2", "Gemma3", "Qwen3_5", "Qwen3_5Moe", "Qwen3Next")
]
PROMPT = "Café 12, it's  the 中文\n"


def _is_gain(model: Any, name: str) -> bool:
    """Whether a vector multiplies as it is, and so belongs near 1."""
    path, _, part = name.rpartition(".")
    if part in ("scale", "per_expert_scale", "layer_scalar"):
        return True
    adds_one = type(model.get_submodule(path)).__name__ in NORMS_THAT_ADD_ONE
    return part == "weight" and ("norm" in name or "ln_" in name) and not adds_one


def _randomise(model: Any) -> None:
    """Fresh biases are 0 and fresh gains 1, which would hide a fault in either."""
    saved = model.state_dict()
    buffers = [(name, it) for name, it in model.named_buffers() if name in saved]
    for name, tensor in [*model.named_parameters(), *buffers]:
        spread = tensor.shape[-1] ** -0.5 if tensor.ndim >= 2 else 0.3
        torch.nn.init.normal_(tensor, float(_is_gain(model, name)), spread)


def save(folder: Path, case: Case, shard_size: str) -> None:
    family, tokenizer_class, dtype, settings = case
    if "text_config" in settings:
        maker = transformers.AutoModelForImageTextToText
        settings = {**settings, "text_config": {**SMALL, **settings["text_config"]}}
    else:
        maker, settings = transformers.AutoModelForCausalLM, {**SMALL, **settings}
    torch.manual_seed(1)
    known = ALIASES.get(family, family)
    config = transformers.AutoConfig.for_model(known, **copy.deepcopy(settings))
    model = maker.from_config(config, dtype=dtype)
    _randomise(model)
    model.save_pretrained(folder, max_shard_size=shard_size)
    if known != family:
        file = folder / "config.json"
        file.write_text(json.dumps({**json.loads(file.read_text()), "model_type": family}))

    blank = getattr(transformers, tokenizer_class)()
    text = [PROMPT, "the quick brown fox and the other foxes"] * 3
    blank.train_new_from_iterator(text, 300, show_progress=False).save_pretrained(folder)
