"""A random checkpoint of each family, as transformers saves it.

Sizes are odd where the family allows it, and no multiplier, cap or window is the default one.
"""

import copy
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
BF16, F16, F32 = torch.bfloat16, torch.float16, torch.float32

# A name, then the family, its tokenizer class, the weights' type, and what else is in its config.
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
}
PROMPT = "Café 12, it's  the 中文\n"


def save(folder: Path, case: Case, shard_size: str) -> None:
    family, tokenizer_class, dtype, settings = case
    torch.manual_seed(1)
    config = transformers.AutoConfig.for_model(family, **copy.deepcopy({**SMALL, **settings}))
    model = transformers.AutoModelForCausalLM.from_config(config, dtype=dtype)
    # Fresh biases are 0 and fresh gains 1, which would hide a fault in either.
    for name, parameter in model.named_parameters():
        spread = parameter.shape[-1] ** -0.5 if parameter.ndim >= 2 else 0.3
        is_gain = ("norm" in name or "ln_" in name) and not family.startswith("gemma")
        torch.nn.init.normal_(parameter, float(is_gain and name.endswith("weight")), spread)
    model.save_pretrained(folder, max_shard_size=shard_size)

    blank = getattr(transformers, tokenizer_class)()
    text = [PROMPT, "the quick brown fox and the other foxes"] * 3
    blank.train_new_from_iterator(text, 300, show_progress=False).save_pretrained(folder)
