"""Writes a config in the keys of transformers 5, of transformers 4, or of both."""

import copy
import functools
import json

from tiny_model import Keys, parse, saved, text_of
from tiny_published import published_keys

ROPE_SPELLINGS = {
    "gpt_neox": {"rope_theta": "rotary_emb_base", "partial_rotary_factor": "rotary_pct"},
    "gpt_neox_japanese": {"rope_theta": "rotary_emb_base", "partial_rotary_factor": "rotary_pct"},
}
# What the theta of each type of layer was called, where it was not rope_theta.
THETAS = {
    "gemma3_text": {"sliding_attention": "rope_local_base_freq"},
    "gemma3n_text": {"sliding_attention": "rope_local_base_freq"},
    "modernbert-decoder": {
        "sliding_attention": "local_rope_theta",
        "full_attention": "global_rope_theta",
    },
}


def older_rope(keys: Keys) -> Keys:
    rope, name = keys.get("rope_parameters"), keys.get("model_type", "")
    if not rope:
        return {}
    older: Keys = {}
    if "rope_theta" not in rope:
        by_type = {kind: it for kind, it in rope.items() if isinstance(it, dict)}
        spelled = THETAS.get(name, {})
        older = {
            key: by_type[kind]["rope_theta"] for kind, key in spelled.items() if kind in by_type
        }
        rope = by_type.get("full_attention") or next(iter(by_type.values()), {})
        # At the top, every type of layer would inherit it.
        if len({it.get("partial_rotary_factor") for it in by_type.values()}) > 1:
            rope = {key: it for key, it in rope.items() if key != "partial_rotary_factor"}
    scaling = dict(rope)
    for key in ("rope_theta", "partial_rotary_factor"):
        if key in scaling:
            older[ROPE_SPELLINGS.get(name, {}).get(key, key)] = scaling.pop(key)
    if scaling.get("rope_type", "default") != "default":
        # Published configs have either name for it.
        scaling["type"] = scaling["rope_type"]
    older["rope_scaling"] = None if scaling in ({}, {"rope_type": "default"}) else scaling
    return older


def meaning(config: Keys, spellings: set[str]) -> Keys:
    """What transformers understands, without the keys that it merely carries along."""

    def cleaned(keys: Keys) -> Keys:
        is_rope = "rope_type" in keys
        return {
            key: cleaned(value) if isinstance(value, dict) else value
            for key, value in keys.items()
            if (key != "type" if is_rope else key not in spellings)
            and (key, value) != ("partial_rotary_factor", 1)
        }

    return cleaned(saved(parse(config)))


def edited(config: Keys, more: Keys, without: str = "") -> Keys:
    text = {key: value for key, value in text_of(config).items() if key != without} | more
    return {**config, "text_config": text} if config.get("text_config") else text


def means_the_same(config: Keys, other: Keys) -> bool:
    spellings = set(text_of(other)) - set(text_of(config)) | {"rope_scaling"}
    try:
        return meaning(other, spellings) == meaning(config, spellings)
    except NotImplementedError:
        return False


def with_harmless(config: Keys, more: Keys) -> Keys:
    """Adds as many of the keys as leave the meaning alone."""
    if not more or means_the_same(config, edited(config, more)):
        return edited(config, more)
    for key, value in more.items():
        if means_the_same(config, edited(config, {key: value})):
            config = edited(config, {key: value})
    return config


def with_older_dtype(config: Keys, keeps_newer: bool) -> Keys:
    keys = copy.copy(config)
    if "dtype" in keys:
        keys["torch_dtype"] = keys["dtype"] if keeps_newer else keys.pop("dtype")
    if keys.get("text_config"):
        keys["text_config"] = with_older_dtype(keys["text_config"], keeps_newer)
    return keys


@functools.lru_cache(maxsize=64)
def in_form(config_json: str, form: str) -> str:
    """The text of config.json."""
    config = json.loads(config_json)
    text = text_of(config)
    if form != "newer" and config["model_type"] in ("gemma3", "gemma4", "gemma4_unified"):
        # Engines take the published vocabulary for granted, unless the outer config has another.
        config.setdefault("vocab_size", text["vocab_size"])
    if form == "both":
        rope = {key: value for key, value in older_rope(text).items() if text.get(key) is None}
        config = with_older_dtype(with_harmless(config, rope | published_keys(text)), True)
    elif form == "older":
        older = edited(config, older_rope(text), without="rope_parameters")
        if text.get("rope_parameters") and not means_the_same(config, older):
            raise NotImplementedError("transformers 4's keys cannot say the same about RoPE")
        config = with_older_dtype(with_harmless(older, published_keys(text)), False)
    elif form != "newer":
        raise ValueError(f"no form of config is called {form!r}")
    return json.dumps(config, indent=2)
