"""Lowers the sizes in a config, by the names of its keys and the ratios of their values."""

import copy
import re
from collections.abc import Iterator
from typing import Any

from tiny_model import Keys

VOCABULARY = 160
WINDOW = 4
LONGEST_PATTERN = 8
CONTEXT = 256

HIDDEN = "hidden_size|d_model|n_embd|n_embed|emb_dim|embed_dim|embedding_dim"
HEADS = (
    "num_attention_heads|n_heads?|num_heads|attention_heads|(de|en)coder_attention_heads"
    "|num_(de|en)coder_attention_heads|swa_num_attention_heads|num_attention_heads_per_layer"
)
KV_HEADS = r"(\w+_)?num_(global_)?key_value_heads|num_kv_heads|kv_n_heads|num_query_groups"
HEAD_SIZE = "(swa_|global_)?head_dim|d_head|dim_head|kv_channels|attention_head_size"
EXPERTS = "(moe_)?num_(local_)?experts|n_routed_experts"
CHOSEN = "num_experts_per_tok(en)?|moe_k|moe_top_?k|top_k_experts"
GROUPS = "n_group|num_expert_group"
LAYERS = (
    "num_hidden_layers|n_layers?|num_layers|decoder_layers|num_decoder_layers|layers_block_type"
)
# Keys that name layers by their numbers.
LAYER_NUMBERS = (
    "mlp_only_layers|moe_layers|hybrid_layer_ids|full_attn_idxs|index_layers"
    "|cross_attention_layers|attn_layer_indices|ple_layer_ids"
)
LEADING_LAYERS = "first_k_dense_replace|num_dense_(layers|blocks)|moe_layer_start_index"
# The first pattern that matches a key gives its highest value.
WIDTHS = {
    r"\w*shared\w*_intermediate_size|shared_intermediate_size": 192,
    "moe_intermediate_size|expert_ffn_hidden_size": 96,
    r"\w*intermediate_size\w*|\w*ffn_dim|ffn_hidden_size|[nd]_inner|dff|dim_ff|block_ff_dim": 224,
    "feed_forward_size|mlp_dim|ff_dim": 224,
    r"\w*q_lora_rank": 96,
    r"\w*kv_lora_rank|moe_latent_size": 64,
    r"\w*qk_rope_head_dim|rotary_dim": 16,
    r"\w*_(low)?rank|hc_lowrank|router_hidden_size|hidden_size_per_layer_input": 32,
    r"\w*(qk_nope|v|linear\w*|index|indexer|mamba)_head_dim|mamba_d_head": 32,
    "mamba_d_state|(ssm_)?state_size|block_multiple_of": 32,
    "linear_num_(value_)?heads": 4,
    # An indexer sums ReLUs. With few heads, keys tie at zero, and engines may pick either.
    "index(er)?_n(um)?_heads": 16,
    "linear_num_key_heads|o_groups|(mamba_)?n_?groups|n_mamba_heads": 2,
    r"\w+_embed_dim|(\w+_)?embedding_size|prompt_mid_dim|classifier_proj_size": 64,
}
DERIVED = (
    r"\w*qk_head_dim|mamba_n(um)?_heads|mamba_d_ssm|mamba_headdim|attention_head_dim|lru_width"
    "|attention_hidden_size|query_pre_attn_scalar"
)
REACHES = {
    r"sliding_window(_size)?|(attention_|keep_)?window_size|attention_chunk_size": WINDOW,
    "index_topk|floor_scale|log_scaling_n_floor|rel_extent": WINDOW,
    "(mamba_)?chunk_size|block_size": WINDOW,
    "local_attention|indexer_budget": 2 * WINDOW,
    "index_block_size|index_topk_blocks|index_compression|indexer_compress_ratio": 2,
    "index_num_(local|sink)_tokens|heads_per_ngram|split_ngram_parts|zero_expert_num": 2,
    r"\w*vocab_size(_per_layer_input|_base)?": VOCABULARY,
    r"num_nextn_predict_layers|num_mtp_(layers|modules)|mtp_num_(hidden_)?layers": 0,
    "(num_)?encoder_layers|depth|num_blocks|num_global_layers|num_res_blocks": 2,
    "local_attn_chunk_length": WINDOW,
    # These are only in towers.
    r"(?!kv_)\w+_channels?|projector_\w+_dim|vision_output_dim|codebook_size|adapter_\w+_dim": 64,
    "image_size": 56,
}


def named(keys: Keys, pattern: str) -> list[str]:
    """The keys that match, in the order of the pattern's alternatives where those are plain."""
    order = pattern.split("|")
    found = [key for key in keys if keys[key] is not None and re.fullmatch(pattern, key)]
    return sorted(found, key=lambda key: order.index(key) if key in order else len(order))


def first(keys: Keys, pattern: str, default: Any = None) -> Any:
    return next((keys[key] for key in named(keys, pattern) if type(keys[key]) is int), default)


def lower(keys: Keys, pattern: str, most: int) -> None:
    for key in named(keys, pattern):
        if type(keys[key]) is int:
            keys[key] = min(keys[key], most)
        elif isinstance(keys[key], list) and all(type(item) is int for item in keys[key]):
            keys[key] = [min(item, most) for item in keys[key]]


def ropes(keys: Keys) -> Iterator[Keys]:
    """The one set of RoPE parameters, or that of each type of layer."""
    rope = keys.get("rope_parameters") or {}
    if "rope_theta" in rope or "rope_type" in rope:
        yield rope
    else:
        yield from (inner for inner in rope.values() if isinstance(inner, dict))


def layers_key(keys: Keys) -> str | None:
    return next((key for key in named(keys, LAYERS) if type(keys[key]) is int), None)


def lower_layers(keys: Keys) -> None:
    """Keeps the shortest start of the stack that has every kind of layer."""
    counter = layers_key(keys)
    before = keys[counter] if counter else len(keys.get("layers_block_type") or [])
    if not before:
        return
    numbered = [key for key in named(keys, LAYER_NUMBERS) if isinstance(keys[key], list)]
    columns = {key: [n in keys[key] for n in range(before)] for key in numbered}
    for key, value in keys.items():
        is_per_layer = isinstance(value, list) and len(value) >= before
        if is_per_layer and key not in columns and (before > 5 or "layer" in key):
            columns[key] = value[:before]
    needs = [2]
    for column in columns.values():
        firsts = [n for n, item in enumerate(column) if item not in column[:n]]
        if len(firsts) <= LONGEST_PATTERN:
            needs.append(firsts[-1] + 1 if firsts[-1] < LONGEST_PATTERN else len(firsts))
    lower(keys, LEADING_LAYERS, 3)
    needs += [keys[key] + 1 for key in named(keys, LEADING_LAYERS + r"|\w+_layer_offset")]
    needs += [keys[key] for key in named(keys, "decoder_sparse_step|moe_layer_(interval|freq)")]
    needs.append(len(keys.get("block_types") or []))
    count = max(need for need in needs if type(need) is int)
    # A layer can only share the keys of an earlier one of its type.
    # Gemma 4 must also end with full attention, so there a whole second pattern shares.
    lower(keys, "num_kv_shared_layers", count if "gemma4" in keys.get("model_type", "") else 1)
    count = min(count + (keys.get("num_kv_shared_layers") or 0), max(before, 2))
    for key, column in columns.items():
        kept = column[:count]
        missing = [it for n, it in enumerate(column) if it not in kept and it not in column[:n]]
        if 0 < len(missing) < count:
            kept[-len(missing) :] = missing
        keys[key] = [n for n, is_in in enumerate(kept) if is_in] if key in numbered else kept
    if overrides := keys.get("per_layer_config"):
        keys["per_layer_config"] = {n: it for n, it in overrides.items() if int(n) < count}
    has_late_window = first(keys, "max_window_layers", 0) < before
    lower(keys, "max_window_layers", count - has_late_window)
    lower(keys, "moe_layer_end_index", count - 1)
    if counter:
        keys[counter] = count


def lower_attention(keys: Keys) -> None:
    """Sets the hidden width, the heads and their size, which depend on each other."""
    hidden, heads = first(keys, HIDDEN), first(keys, HEADS)
    if not hidden:
        return
    size = first(keys, HEAD_SIZE)
    value_size = first(keys, "v_head_dim", size) if "kv_lora_rank" in keys else size
    is_free = bool(value_size and heads and value_size * heads != hidden)
    holders = [it for it in (keys, *ropes(keys)) if it.get("partial_rotary_factor")]
    shares = [
        it["partial_rotary_factor"] for it in holders if it.get("rope_type") != "proportional"
    ]
    sizes = (32, 64, 96, 128) if is_free else (32, 64)
    new_size = next((n for n in sizes if all(int(n * it) % 16 == 0 for it in shares)), 0)
    if not new_size:
        new_size = 32
        for holder in holders:
            holder["partial_rotary_factor"] = 0.5
    new_hidden = 64 if is_free else 128
    new_heads = 4 if is_free else new_hidden // new_size
    for key in named(keys, HIDDEN + "|lru_width|word_embed_proj_dim|attention_hidden_size"):
        keys[key] = new_hidden * max(keys[key] // hidden, 1)
    overrides = (keys.get("per_layer_config") or {}).values()
    for inner in (keys, keys.get("attn_config") or {}, *overrides):
        for key in named(inner, KV_HEADS):
            own = "swa_num_attention_heads" if key.startswith("swa") else "num_attention_heads"
            is_grouped = inner[key] < first(inner, own, heads or 0)
            inner[key] = min(inner[key], new_heads // 2) if is_grouped else new_heads
        for key in named(inner, HEAD_SIZE):
            inner[key] = new_size * (2 if inner[key] >= 2 * (size or inner[key]) else 1)
        lower(inner, HEADS, new_heads)
    if size and "query_pre_attn_scalar" in keys:
        keys["query_pre_attn_scalar"] = round(keys["query_pre_attn_scalar"] * new_size / size)


def lower_experts(keys: Keys) -> None:
    groups = first(keys, GROUPS, 1)
    lower(keys, EXPERTS, 8 if groups > 1 else 4)
    lower(keys, CHOSEN + "|" + GROUPS, 2)
    lower(keys, "topk_group", 1 if first(keys, "topk_group", 1) < groups else 2)


def derive(keys: Keys, original: Keys) -> None:
    """Mends the keys that must agree with others."""
    for prefix in ("", "swa_"):
        if rotary := keys.get(f"{prefix}qk_rope_head_dim"):
            whole = rotary + (keys.get(f"{prefix}qk_nope_head_dim") or 0)
            if f"{prefix}qk_head_dim" in keys:
                keys[f"{prefix}qk_head_dim"] = whole
            if "kv_lora_rank" in keys and original.get(f"{prefix}head_dim"):
                is_rotary = original[f"{prefix}head_dim"] == original[f"{prefix}qk_rope_head_dim"]
                keys[f"{prefix}head_dim"] = rotary if is_rotary else whole
    if original.get("linear_num_key_heads", 0) == original.get("linear_num_value_heads"):
        keys["linear_num_key_heads"] = keys["linear_num_value_heads"]
    hidden = first(keys, HIDDEN, 0)
    for key in named(keys, "intermediate_size|n_inner|ffn_dim|ffn_hidden_size"):
        # Engines take the classic ratio for granted where a family has always had it.
        if original[key] == 4 * first(original, HIDDEN, 0) and not named(keys, "rms_norm_eps"):
            keys[key] = 4 * hidden
    inner = hidden * first(keys, "(mamba_)?expand", 0)
    if keys.get("mamba_d_ssm"):
        keys["mamba_d_ssm"] = inner = hidden
    if type(keys.get("mamba_d_head")) is int:
        keys["mamba_d_head"] = 32
    for key in named(keys, "mamba_n(um)?_heads" + "|num_heads" * ("state_size" in keys)):
        keys[key] = inner // 32
    if "mamba_headdim" in keys:
        keys["mamba_headdim"] = inner // keys["n_mamba_heads"]
    if "state_size" in keys and "intermediate_size" in keys:
        keys["intermediate_size"] = inner
    if "attention_head_dim" in keys and "attention_hidden_size" in keys:
        keys["attention_head_dim"] = keys["attention_hidden_size"] // first(keys, HEADS)
    size = first(keys, HEAD_SIZE) or hidden // first(keys, HEADS, 1)
    if "kv_lora_rank" in keys:
        size = keys.get("qk_rope_head_dim") or size
    for rope in ropes(keys):
        pairs = int(size * rope.get("partial_rotary_factor", 1)) // 2
        for key in named(rope, "(short|long)_factor"):
            rope[key] = [rope[key][n * len(rope[key]) // pairs] for n in range(pairs)]
        if sections := rope.get("mrope_section"):
            rest = [pairs * section // sum(sections) for section in sections[1:]]
            rope["mrope_section"] = [pairs - sum(rest), *rest]


def lower_tokens(keys: Keys) -> None:
    """Text stays clear of the special tokens: 0 to 2, and the last few for other media."""
    specials = {"pad": 0, "bos": 1, "eos": 2, "decoder_start": 1}
    others = VOCABULARY
    for key in named(keys, r"\w+_token_(id|index)|(bos|eos|pad|unk|mask)_index"):
        role = re.sub("(_token)?_(id|index)$", "", key)
        if isinstance(keys[key], int) and keys[key] < 3:
            continue
        if role in specials or not re.search("im|vi|au|^[be]o[ia]", role):
            keys[key] = specials.get(role, 2)
        else:
            keys[key] = others = others - 1


def shrink(original: Keys) -> Keys:
    keys = copy.deepcopy(original)
    lower_layers(keys)
    lower_attention(keys)
    lower_experts(keys)
    rules = {**WIDTHS, **REACHES}
    for part in (keys, *(keys.get("per_layer_config") or {}).values()):
        for key in part:
            if pattern := next((it for it in rules if re.fullmatch(it, key)), None):
                lower(part, re.escape(key), rules[pattern])
    if "vocab_size" in keys:
        keys["vocab_size"] = VOCABULARY
    for key in named(keys, "max_position_embeddings|n_positions|n_ctx|max_seq_len"):
        # Without RoPE the context is often the height of a table.
        keys[key] = max(keys[key], CONTEXT) if "rope_parameters" in keys else CONTEXT
    derive(keys, original)
    lower_tokens(keys)
    for key in named(keys, r"(?!per_layer|attn_|quantization)\w+_config"):
        if isinstance(keys[key], dict):
            keys[key] = shrink(keys[key])
    return keys
