"""What the general rules cannot know about a family."""

from collections.abc import Callable

from tiny_model import Keys

# Keys that every published checkpoint sets, where the defaults make no model or an untypical one.
BEFORE: dict[str, Keys] = {
    "bamba": {"attn_layer_indices": [9, 18, 27]},
    "deepseek_v2": {
        "num_experts_per_tok": 6,
        "n_group": 1,
        "topk_group": 1,
        "first_k_dense_replace": 1,
    },
    "dots1": {
        "n_routed_experts": 128,
        "n_shared_experts": 2,
        "num_experts_per_tok": 6,
        "first_k_dense_replace": 1,
    },
    "granitemoehybrid": {
        "layer_types": (["linear_attention"] * 5 + ["full_attention"] + ["linear_attention"] * 2)
        * 4
    },
    "hunyuan_v1_dense": {"head_dim": 128},
    "hunyuan_v1_moe": {"head_dim": 128, "num_experts": 64, "moe_topk": 8},
    "lfm2": {"full_attn_idxs": [2, 5, 8, 10, 12, 14]},
    "lfm2_moe": {"layer_types": ["conv", "conv", "full_attention", "conv"] * 8},
    "ministral": {"head_dim": 128},
    "nemotron": {"num_key_value_heads": 8},
    "xlm": {"causal": True},
    "xmod": {"default_language": "en_XX"},
}


def setting(**values: object) -> Callable[[Keys], None]:
    return lambda keys: keys.update(values)


# Mends a config whose sizes have been lowered.
AFTER: dict[str, Callable[[Keys], None]] = {
    "gpt_neo": setting(attention_types=[[["global", "local"], 1]]),
}
