"""Edits of one config key each that move transformers' logits."""

import copy
import dataclasses
import re
import typing
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import tiny_sizes as sizes
from tiny_config import Family
from tiny_model import Keys, distance, parse, sound_logits
from tiny_weights import filled, gains

# As a share of the logits' spread: well above the noise of bf16.
CLEAR_MOVE = 0.06
SKIPPED = re.compile(
    r"drop|initializer|_init|init_|loss|use_cache|_token_i|^(bos|eos|pad|unk|mask)_|jitter|seed"
    r"|^output_(router|attent|hidden|past)|dtype|model_type|architectures|auto_map|vocab"
    r"|summary_|classifier|mtp|nextn|pretraining_tp|logits_to_keep|kernels$|time_step_(m|f)"
    r"|encoder|cross_att|is_decoder|_config$|_n_top|^rope_(parameters|theta|scaling)$"
    r"|^partial_rotary_factor$|^(mamba_)?chunk_size$|rescale_prenorm|in_fp32"
    # The count of layers follows from these.
    r"|loop_layer_index|_cycles$|layers_per_stack|^num_blocks$"
)
USUAL = re.compile(
    "|".join([sizes.HIDDEN, sizes.HEADS, sizes.KV_HEADS, sizes.HEAD_SIZE, *sizes.WIDTHS])
    + f"|{sizes.EXPERTS}|{sizes.CHOSEN}|{sizes.GROUPS}|{sizes.LEADING_LAYERS}|topk_group"
    + r"|rope_parameters|\w*_eps(ilon)?|tie_word_embeddings|\w*window\w*|\w+_multipliers?"
    + r"|logits?_scal\w+|scale_(emb|depth)|dim_model_base|query_pre_attn_scalar"
    + r"|routed_scaling_factor|norm_topk_prob|n(um)?_shared_experts|num_kv_shared_layers"
)
ACTIVATION = r"\w*(_act|activation|activation_function|_act_fn)"
# Ports often mix these up. They differ too little for bf16, but fp32 shows it.
GELUS, FAINT_MOVE = ["gelu", "gelu_pytorch_tanh"], 1e-5
# Strings that transformers compares with, and does not list in an annotation.
CHOICES = {
    ACTIVATION: ["silu", "relu"],
    "scoring_func|score_function|expert_selection_fn": ["softmax", "sigmoid"],
    "topk_method": ["greedy", "group_limited_greedy"],
    "position_embedding_type": ["rope", "nope"],
    "shared_expert_combination_strategy": ["average", "sum"],
    "output_gate_type": ["sigmoid", "silu"],
}
# Short enough for the scaling to show in a dozen tokens.
SCALINGS: list[Keys] = [
    {"rope_type": "linear", "factor": 4.0},
    {
        "rope_type": "llama3",
        "factor": 8.0,
        "low_freq_factor": 1.0,
        "high_freq_factor": 4.0,
        "original_max_position_embeddings": 32,
    },
    {"rope_type": "yarn", "factor": 4.0, "original_max_position_embeddings": 64},
]


@dataclass
class Variation:
    keys: Keys
    # Whether published checkpoints of one family commonly differ in this.
    is_usual: bool


def other_ropes(rope: Keys) -> Iterator[Keys]:
    yield {**rope, "rope_theta": 100.0}
    yield {
        **rope,
        "partial_rotary_factor": 1.0 if rope.get("partial_rotary_factor") == 0.5 else 0.5,
    }
    kept = r"rope_theta|partial_rotary_factor|mrope_\w+|llama_4_scaling_beta"
    base = {key: rope[key] for key in sizes.named(rope, kept)}
    for scaling in SCALINGS:
        yield base | scaling
    if rope.get("rope_type", "default") != "default":
        yield base | {"rope_type": "default"}


def rope_edits(plain: Keys) -> Iterator[Keys]:
    whole = plain.get("rope_parameters") or {}
    by_type = {kind: it for kind, it in whole.items() if isinstance(it, dict)}
    for kind, rope in by_type.items() or [("", whole)] * bool(whole):
        for other in other_ropes(rope):
            edit: Keys = {"rope_parameters": {**whole, kind: other} if kind else other}
            # Some families keep a copy at the top, which must not contradict it.
            for key in sizes.named(plain, "rope_theta|partial_rotary_factor"):
                if rope.get(key) == plain[key] != other.get(key):
                    edit[key] = other[key]
            # transformers takes YaRN's factor to be the ratio of the two contexts.
            if other.get("rope_type") == "yarn" and other.get("factor") != rope.get("factor"):
                edit["max_position_embeddings"] = sizes.CONTEXT
            yield edit


def other_integers(key: str, value: int) -> list[int]:
    if re.fullmatch(sizes.HEAD_SIZE + "|" + sizes.HIDDEN, key):
        return [value * 2 if value <= 64 else value // 2]
    if re.fullmatch(sizes.EXPERTS + "|qk_rope_head_dim|rotary_dim", key):
        return [value * 2]
    if re.fullmatch(sizes.LEADING_LAYERS, key) and value:
        return [value - 1]
    if value >= 32 and value % 32 == 0:
        return [value + 32 * (2 if value + 32 == sizes.VOCABULARY else 1), value // 2]
    if "head" in key or "group" in key or value >= 16:
        return [value // 2, value * 2] if value > 1 else [2]
    return [value + 1, value - 1, value * 2] if value > 0 else [32 if "size" in key else 1]


def other_values(key: str, value: Any, types: set[Any]) -> list[Any]:
    """Values to try in turn, until one works."""
    if isinstance(value, bool):
        return [not value]
    if re.search("_eps(ilon)?$", key):
        return [0.05, 0.5]
    # A limit shows only if values reach it.
    if re.search("cap|clip|clamp|limit", key):
        return [[0.0, 0.1]] if isinstance(value, list) else [1.0] if value != 1 else [0.5]
    if isinstance(value, float) or type(value) is int and float in types:
        if "theta" in key:
            return [100.0]
        return [value * it for it in (1.75, 0.55, 1.4, 0.7)] if value else [0.5]
    if isinstance(value, int):
        return other_integers(key, value)
    if isinstance(value, list) and value:
        if re.fullmatch(sizes.LAYER_NUMBERS, key):
            return [[n - 1 for n in value if n], [n + 1 for n in value]]
        if all(isinstance(item, float) for item in value):
            return [[item * (1.5, 0.6)[n % 2] for n, item in enumerate(value)]]
        return [value[::-1], value[1:] + value[:1]]
    if value == [] and re.fullmatch(sizes.LAYER_NUMBERS, key):
        return [[1]]
    if value is None:
        numbers = (
            [sizes.WINDOW]
            if "window" in key
            else [64 if re.search("size|dim|rank|inner", key) else 2]
        )
        fresh: dict[type, list[Any]] = {bool: [True, False], float: [0.5], int: numbers}
        return next((values for kind, values in fresh.items() if kind in types), [])
    return []


def annotated_types(annotation: Any) -> set[Any]:
    """The members of a union, and the strings of a Literal."""
    if typing.get_origin(annotation) in (list, dict, tuple) or not typing.get_args(annotation):
        return {annotation}
    return {it for part in typing.get_args(annotation) for it in annotated_types(part)}


def with_companions(plain: Keys, key: str, value: Any, layers: int) -> Keys:
    """An edit, with the keys that it has no effect or no sense without."""
    edit = {key: value}
    if key == "use_sliding_window" and value:
        edit["sliding_window"] = sizes.WINDOW
        if "max_window_layers" in plain:
            edit["max_window_layers"] = layers - 1
        if "layer_types" in plain:
            edit["layer_types"] = [*plain["layer_types"][:-1], "sliding_attention"]
    if key == "enable_moe_block" and value:
        edit |= {"num_experts": 4, "top_k_experts": 2, "moe_intermediate_size": 96}
    if key in ("qk_rope_head_dim", "qk_nope_head_dim") and value:
        for other in sizes.named(plain, "(qk_)?head_dim"):
            if key == "qk_rope_head_dim" or plain[other] != plain.get("qk_rope_head_dim"):
                edit[other] = plain[other] + value - plain[key]
    if key == "num_attention_heads" and plain.get("num_key_value_heads") == plain[key]:
        edit["num_key_value_heads"] = value
    return edit


def attempts(family: Family) -> Iterator[list[Keys]]:
    """Groups of edits. The first of each group that works is kept."""
    plain = family.plain
    yield from ([edit] for edit in rope_edits(plain))
    fields = {it.name: it for it in dataclasses.fields(type(parse(plain)))}
    for key, value in plain.items():
        if SKIPPED.search(key) or key == family.layers_key:
            continue
        field = fields.get(key)
        types = annotated_types(field and field.type)
        groups = [other_values(key, value, types)]
        # Where a published config departs from the default, an engine may have kept that.
        if field and isinstance(field.default, float):
            groups.append([field.default])
        if value is None or isinstance(value, str):
            known = next((it for name, it in CHOICES.items() if re.fullmatch(name, key)), [])
            literals = sorted(it for it in types if isinstance(it, str))
            groups += [[it] for it in literals] or [[it for it in known if it != value]]
            groups += [[it] for it in GELUS if value and re.fullmatch(ACTIVATION, key)]
        if value is not None and type(None) in types and not isinstance(value, bool | list | dict):
            groups.append([None])
        for group in groups:
            layers = plain[family.layers_key]
            yield [with_companions(plain, key, it, layers) for it in group if it != value]


def outgrows_its_sections(plain: Keys, edit: Keys) -> bool:
    """RoPE's sections must cover the part of a head that turns, so that part cannot change alone."""
    rope, share = plain.get("rope_parameters") or {}, "partial_rotary_factor"
    is_resized = "head_dim" in edit or edit.get("rope_parameters", rope).get(share) != rope.get(
        share
    )
    return "mrope_section" in rope and is_resized


def variations(family: Family) -> list[Variation]:
    plain_logits = sound_logits(filled(family.config(), seed=0))

    def moves(edit: Keys) -> bool:
        config = family.config(edit)
        if outgrows_its_sections(family.plain, edit):
            return False
        # An engine that ignores a multiplier must get the same weights as before.
        if "hidden_size" not in edit and gains(config) != gains(family.config()):
            return False
        least = FAINT_MOVE if any(it in GELUS for it in edit.values()) else CLEAR_MOVE
        try:
            return distance(sound_logits(filled(config, seed=0)), plain_logits) > least
        except NotImplementedError:
            return False

    found = []
    for group in attempts(family):
        if edit := next(filter(moves, group), None):
            is_usual = bool(USUAL.fullmatch(next(iter(edit))))
            found.append(Variation(copy.deepcopy(edit), is_usual))
    return sorted(found, key=lambda it: not it.is_usual)
