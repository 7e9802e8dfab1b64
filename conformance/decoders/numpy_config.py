"""Reads a Hugging Face config.json for the numpy decoder."""

from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]
FAMILIES: dict[str, Json] = {
    "llama": {},
    "qwen2": {"sliding_window": 4096},
    "qwen3": {"sliding_window": 4096, "head_dim": 128},
    "mistral": {"sliding_window": 4096},
    "smollm3": {"rope_theta": 2_000_000, "tie_word_embeddings": True},
}


@dataclass(frozen=True)
class Llama3:
    factor: float
    low: float
    high: float
    original: float


@dataclass(frozen=True)
class Config:
    family: str
    hidden: int
    heads: int
    kv_heads: int
    head_dim: int
    eps: float
    theta: float
    scaling: Llama3 | None
    tied: bool
    # These two have an entry for each layer.
    uses_rope: list[bool]
    windows: list[int | None]


def without_nulls(keys: Json) -> Json:
    return {key: value for key, value in keys.items() if value is not None}


def with_defaults(raw: Json) -> Json:
    if raw.get("model_type") not in FAMILIES:
        raise NotImplementedError(f"the family {raw.get('model_type')}")
    keys = FAMILIES[raw["model_type"]] | without_nulls(raw)
    # Only for this key does null differ from absent.
    return keys | {"sliding_window": raw.get("sliding_window", keys.get("sliding_window"))}


def rope_object(keys: Json) -> Json:
    return without_nulls(keys.get("rope_scaling") or keys.get("rope_parameters") or {})


def read_scaling(keys: Json) -> Llama3 | None:
    rope = rope_object(keys)
    kind = rope.get("rope_type", rope.get("type", "default"))
    if kind == "default":
        return None
    if kind != "llama3":
        raise NotImplementedError(f"the RoPE type {kind}")
    key = "original_max_position_embeddings"
    original = keys.get(key) or rope.get(key) or keys["max_position_embeddings"]
    return Llama3(rope["factor"], rope["low_freq_factor"], rope["high_freq_factor"], original)


def uses_rope(keys: Json, layer: int) -> bool:
    if keys["model_type"] != "smollm3":
        return True
    if "no_rope_layers" in keys:
        return bool(keys["no_rope_layers"][layer])
    return bool((layer + 1) % keys.get("no_rope_layer_interval", 4))


def has_window(keys: Json, layer: int) -> bool:
    if keys["model_type"] == "mistral":
        return True
    if keys["model_type"] == "llama" or not keys.get("use_sliding_window"):
        return False
    if "layer_types" in keys:
        return bool(keys["layer_types"][layer] == "sliding_attention")
    if keys["model_type"] == "smollm3":
        return not uses_rope(keys, layer)
    return bool(layer >= keys.get("max_window_layers", 28))


def read_config(raw: Json) -> Config:
    keys = with_defaults(raw)
    if keys.get("hidden_act", "silu") not in ("silu", "swish"):
        raise NotImplementedError(f"the activation {keys['hidden_act']}")
    heads, layers = keys["num_attention_heads"], range(keys["num_hidden_layers"])
    return Config(
        family=keys["model_type"],
        hidden=keys["hidden_size"],
        heads=heads,
        kv_heads=keys.get("num_key_value_heads") or heads,
        head_dim=keys.get("head_dim", keys["hidden_size"] // heads),
        eps=keys.get("rms_norm_eps", 1e-6),
        theta=(keys | rope_object(keys)).get("rope_theta", 10000),
        scaling=read_scaling(keys),
        tied=keys.get("tie_word_embeddings", False),
        uses_rope=[uses_rope(keys, n) for n in layers],
        windows=[keys["sliding_window"] if has_window(keys, n) else None for n in layers],
    )
