"""Keys that a family's published configs have, and that transformers 5 does not write.

Engines read them, so each must say what transformers does with the rest of the config.
"""

import re
from collections.abc import Callable

from tiny_model import Keys, parse

# Every family answers to these, whatever its configs call them.
COMMON_NAMES = "hidden_size|num_attention_heads|num_hidden_layers|max_position_embeddings"
NEMOTRON_LETTERS = {"linear_attention": "M", "full_attention": "*", "mlp": "-", "moe": "E"}
OLDER_LAYER_TYPES = {"linear_attention": "mamba", "full_attention": "attention"}
DEEPSEEK_ROUTER = {"topk_method": "noaux_tc", "scoring_func": "sigmoid"}


def head_size(keys: Keys) -> Keys:
    return {"head_dim": keys.get("head_dim") or keys["hidden_size"] // keys["num_attention_heads"]}


def rotary_size(keys: Keys) -> Keys:
    share = keys["rope_parameters"].get("partial_rotary_factor", 1)
    return {"rotary_dim": int(head_size(keys)["head_dim"] * share)}


def flags(keys: Keys, key: str, kind: str) -> list[bool]:
    return [it == kind for it in keys[key]]


def period(keys: Keys, name: str) -> Keys:
    """How often a layer has full attention, if that is regular."""
    is_full = flags(keys, "layer_types", "full_attention")
    step = [*is_full, True].index(True) + 1
    is_regular = all(it == ((n + 1) % step == 0) for n, it in enumerate(is_full))
    return {name: step} if is_regular else {}


def leading_dense(keys: Keys) -> Keys:
    count = [*keys["mlp_layer_types"], "sparse"].index("sparse")
    return {} if "dense" in keys["mlp_layer_types"][count:] else {"first_k_dense_replace": count}


def gemma4(keys: Keys) -> Keys:
    overrides: Keys = next(iter(keys["per_layer_config"].values()), {})
    return {
        "global_head_dim": overrides.get("head_dim", keys["head_dim"]),
        "num_global_key_value_heads": overrides.get("num_key_value_heads"),
    }


def kimi_linear(keys: Keys) -> Keys:
    is_full = list(enumerate(flags(keys, "layer_types", "full_attention"), start=1))
    linear = {
        "head_dim": keys["linear_head_dim"],
        "num_heads": keys["linear_num_heads"],
        "short_conv_kernel_size": keys["linear_conv_kernel_dim"],
        "full_attn_layers": [n for n, it in is_full if it],
        "kda_layers": [n for n, it in is_full if not it],
    }
    fixed = {"rope_theta": 10000.0, "mla_use_nope": True, "moe_router_activation_func": "sigmoid"}
    return {"linear_attn_config": linear} | fixed | leading_dense(keys)


def mimo_v2_flash(keys: Keys) -> Keys:
    same = {f"swa_{key}": keys[key] for key in ("num_attention_heads", "head_dim", "v_head_dim")}
    return {
        **same,
        **DEEPSEEK_ROUTER,
        "swa_num_key_value_heads": 2 * keys["num_key_value_heads"],
        "swa_rope_theta": keys["rope_parameters"]["sliding_attention"]["rope_theta"],
        "hybrid_layer_pattern": list(map(int, flags(keys, "layer_types", "sliding_attention"))),
        "moe_layer_freq": list(map(int, flags(keys, "mlp_layer_types", "sparse"))),
        "add_swa_attention_sink_bias": True,
        "add_full_attention_sink_bias": False,
        # transformers counts this one without the query.
        "sliding_window_size": keys["sliding_window"] - 1,
        "n_shared_experts": None,
        "layernorm_epsilon": keys["rms_norm_eps"],
    }


def deepseek_v4(keys: Keys) -> Keys:
    return {
        "num_hash_layers": keys["mlp_layer_types"].count("hash_moe"),
        "compress_ratios": [keys["compress_rates"].get(it, 0) for it in keys["layer_types"]],
    }


def hunyuan_moe(keys: Keys) -> Keys:
    layers = keys["num_hidden_layers"]
    return {
        "moe_intermediate_size": [keys["intermediate_size"]] * layers,
        "num_shared_expert": [1] * layers,
        "use_mixed_mlp_moe": True,
        "use_qk_norm": True,
    }


# By a pattern for the model type. All that match apply.
PUBLISHED: dict[str, Callable[[Keys], Keys]] = {
    "qwen3_moe|exaone4|exaone_moe|glm4_moe|falcon_h1": head_size,
    "gpt2|gpt-sw3": lambda keys: {"n_ctx": keys["n_positions"]},
    "apertus": lambda _: {"mlp_bias": False, "post_norm": False, "qk_norm": True},
    "cohere2": lambda keys: {"rotary_pct": 1.0} | period(keys, "sliding_window_pattern"),
    "gemma3_text": lambda keys: period(keys, "sliding_window_pattern"),
    "qwen3_next|qwen3_5(_moe)?_text": lambda keys: period(keys, "full_attention_interval"),
    "gemma4(_unified)?_text": gemma4,
    "gemma4_unified_text": lambda _: {"hidden_size_per_layer_input": 0},
    "deepseek_v32?|glm_moe_dsa|dots3_note_text": lambda _: DEEPSEEK_ROUTER | {"moe_layer_freq": 1},
    "deepseek_v4": deepseek_v4,
    "exaone_moe": lambda keys: {"is_moe_layer": flags(keys, "mlp_layer_types", "sparse")},
    "hunyuan_v1_moe": hunyuan_moe,
    "kimi_linear": kimi_linear,
    "lfm2": lambda keys: {
        "block_dim": keys["hidden_size"],
        "block_ff_dim": keys["intermediate_size"],
    },
    "longcat_flash": lambda _: {
        "attention_method": "MLA",
        "zero_expert_type": "identity",
        "mla_scale_q_lora": True,
        "mla_scale_kv_lora": True,
    },
    "mamba2": lambda keys: {"intermediate_size": keys["expand"] * keys["hidden_size"]},
    "mimo_v2_flash": mimo_v2_flash,
    "minimax_m2": lambda keys: rotary_size(keys) | {"shared_intermediate_size": 0},
    "nemotron_h": lambda keys: {
        "hybrid_override_pattern": "".join(NEMOTRON_LETTERS[it] for it in keys["layers_block_type"])
    },
    "solar_open": lambda keys: {
        "intermediate_size": keys["moe_intermediate_size"],
        "first_k_dense_replace": 0,
        "partial_rotary_factor": keys["rope_parameters"].get("partial_rotary_factor", 1.0),
    },
}


def restated(keys: Keys) -> Keys:
    found: Keys = {}
    for pattern, more in PUBLISHED.items():
        if re.fullmatch(pattern, keys["model_type"]):
            try:
                found |= more(keys)
            except (KeyError, TypeError, AttributeError):
                # The config leaves out, or nulls, what these keys would restate.
                continue
    return found


def published_keys(keys: Keys) -> Keys:
    """The keys to add to a language model's config, or to spell in the older way."""
    aliases = {
        alias: keys[key]
        for alias, key in type(parse(keys)).attribute_map.items()
        if keys.get(key) is not None and not re.fullmatch(COMMON_NAMES, alias)
    }
    more = {key: it for key, it in (aliases | restated(keys)).items() if key not in keys}
    if keys["model_type"] == "granitemoehybrid" and keys.get("layer_types"):
        more.pop("layers_block_type", None)
        more["layer_types"] = [OLDER_LAYER_TYPES.get(it, it) for it in keys["layer_types"]]
    return more
