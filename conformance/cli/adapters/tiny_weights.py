"""Seeded weights for a tiny model, in which every tensor matters."""

import functools
import json
import math
import re
import zlib
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import common
from tiny_forms import in_form
from tiny_model import MOST_PARAMETERS, Keys, build, refusing, text_of

with common.importing("transformers", "transformers torch accelerate"):
    import numpy as np
    import torch
    from safetensors.torch import save_file
    from samebits._reference import TOWER
    from transformers.core_model_loading import revert_weight_conversion

LAYER = re.compile(r"(?:^|\.)(\d+)\.")
VECTOR_NOISE = 0.25
LARGEST_CACHED = 2**18
# Where a vector starts out random or as a ramp, its noise is added to zero, or to this.
# These keep a recurrent state for several tokens.
CENTRES = {"A_log": -1.0, "dt_bias": -1.0}
# Multipliers in the config, and the tensors that undo them so that every part stays audible.
MULTIPLIED = {
    "residual_multiplier": "o_proj|out_proj|down_proj|output_linear",
    "attention_out_multiplier": "o_proj",
    "ssm_out_multiplier": "out_proj",
    "ssm_in_multiplier": "in_proj",
    "key_multiplier": "k_proj",
}
# Attention that is sharp and loud enough for RoPE to show, even in one layer of four.
QUERY_GAIN = 1.6
LOUDER = {
    r"q_(b_)?proj": QUERY_GAIN,
    "c_attn|qkv_proj|query_key_value|Wqkv": math.sqrt(QUERY_GAIN),
    r"self_attn\.o_proj": 1.5,
}
# Tensors of checkpoints that save_pretrained names otherwise: a pattern and its replacement.
RENAMED = {
    "deepseek_v4": {r"^model\.": "", "^embed_tokens": "embed", r"^hc_head\.hc_": "hc_head_"},
    "gpt2": {r"^transformer\.": ""},
    "kimi_linear": {r"block_sparse_moe(?=\.(gate|up|down)_proj)": "mlp"},
}


@dataclass
class Slot:
    """One tensor of the model, with the range of its values."""

    name: str
    tensor: Any
    kind: str | None
    layer: int | None
    neutral: float = 0.0
    noise: float = 0.0
    gain: float = 1.0
    shift: float = 0.0


def coarse(multiplier: Any) -> float:
    """The nearest power of 4, so that a modest edit of a multiplier leaves the weights alone."""
    if not isinstance(multiplier, int | float) or multiplier <= 0:
        return 1.0
    return float(4.0 ** round(math.log(multiplier, 4) + 0.01))


def gains(config: Keys) -> dict[str, float]:
    """By how much the config's multipliers make us scale the embedding, the logits or a matrix."""
    keys = text_of(config)

    def product(*names: str) -> float:
        return math.prod(coarse(keys.get(name)) for name in names)

    found = {pattern: 1 / product(key) for key, pattern in MULTIPLIED.items()}
    if keys.get("attention_multiplier"):
        found["q_proj"] = 1 / coarse(keys["attention_multiplier"] * math.sqrt(32))
    found["embedding"] = min(
        1.0, 4 / product("embedding_multiplier", "scale_emb", "embedding_scale")
    )
    found["logits"] = product("logits_scaling", "logits_mup_width_multiplier") / product(
        "logit_scale", "lm_head_multiplier", "output_multiplier"
    )
    if keys.get("dim_model_base"):
        found["logits"] = coarse(keys["hidden_size"] / keys["dim_model_base"])
    return found


def token_tables(model: Any) -> list[Any]:
    modules = model.get_input_embeddings(), model.get_output_embeddings()
    return [getattr(module, "weight", None) for module in modules]


def slots_of(model: Any) -> list[Slot]:
    """Each tensor once, under its first name if it is tied."""
    tables = {id(table) for table in token_tables(model)}
    slots: dict[int, Slot] = {}
    for name, tensor in model.state_dict(keep_vars=True).items():
        is_tower, layer = TOWER.search(name), LAYER.search(name)
        is_fixed = not tensor.is_floating_point() or re.search("inv_freq|masked_bias", name)
        kind = name[layer.end() :] if layer else name
        slot = Slot(
            name,
            tensor,
            kind=None if is_tower or is_fixed or id(tensor) in tables else kind,
            layer=int(layer[1]) if layer and not is_tower else None,
        )
        slots.setdefault(id(tensor), slot)
    return list(slots.values())


def fan_in(module: Any, tensor: Any) -> int:
    if isinstance(module, torch.nn.Conv1d | torch.nn.Conv2d | torch.nn.Conv3d):
        return int(math.prod(tensor.shape[1:]))
    is_transposed = type(module).__name__ == "Conv1D" or getattr(module, "is_transposed", False)
    return int(tensor.shape[-2 if is_transposed else -1])


def set_range(slot: Slot, module: Any) -> None:
    """Leaves the noise at zero for a tensor that must stay as transformers made it."""
    tensor, leaf = slot.tensor.detach(), slot.name.rpartition(".")[2]
    if not tensor.is_floating_point() or not tensor.numel():
        return
    owner = type(module).__name__
    start = float(tensor.reshape(-1)[0])
    is_constant = float(tensor.reshape(-1)[-1]) == start and bool((tensor == start).all())
    is_computed = not slot.tensor.requires_grad and not is_constant
    if is_computed or "Sinusoidal" in owner or not math.isfinite(start):
        return
    is_flat = sum(size > 1 for size in tensor.shape) < 2 and leaf != "weight" or tensor.ndim < 2
    if is_flat or "Norm" in owner or re.search("bias$|A_log", leaf) or is_constant and start:
        slot.neutral = start if is_constant else CENTRES.get(leaf, 0.0)
        slot.noise = VECTOR_NOISE * (abs(start) if is_constant and start else 1.0)
    else:
        slot.noise = fan_in(module, tensor) ** -0.5


@functools.lru_cache(maxsize=2)
def prepared(config_json: str) -> tuple[Any, list[Slot]]:
    config = json.loads(config_json)
    model = build(config)
    slots, scales = slots_of(model), gains(config)
    embedding, head = token_tables(model)
    last_norm = None
    for slot in slots:
        path = slot.name.rpartition(".")[0]
        set_range(slot, model.get_submodule(path))
        for pattern, gain in (*scales.items(), *LOUDER.items()):
            if gain != 1 and re.search(rf"\.({pattern})(\.weight)?$", slot.name):
                slot.gain *= gain
        if re.search(r"\.q_(layer)?norm\.weight$", slot.name):
            # A norm undoes the projection's gain. Gemma 3n and 4 do not divide their scores.
            is_unscaled = re.match("gemma(3n|4)", config["model_type"])
            if slot.neutral:
                slot.gain = 0.3 if is_unscaled else QUERY_GAIN
            else:
                slot.shift = QUERY_GAIN - 1
        elif re.search("score_correction_bias|expert_bias", slot.name):
            # Otherwise the bias alone would choose the experts.
            slot.gain = 0.4
        elif slot.tensor is embedding:
            slot.gain = scales["embedding"]
        elif slot.tensor is head:
            slot.gain = scales["logits"]
        elif slot.kind and slot.layer is None and slot.neutral == 1:
            last_norm = slot
    if head is embedding and last_norm:
        last_norm.gain = scales["logits"] / scales["embedding"]
    return model, slots


@functools.lru_cache(maxsize=512)
def noisy(seed: int, name: str, shape: tuple[int, ...], centre: float, spread: float) -> Any:
    # Raw bits are fast, and the same in every version of NumPy.
    count = math.prod(shape)
    bits = np.random.PCG64([seed, zlib.crc32(name.encode())]).random_raw(count // 4 + 1)
    values: Any = bits.view(np.int16)[:count].astype(np.float32)
    if count < 8:
        # So few values could all be near the centre by chance.
        values = values / 2 + np.copysign(np.float32(2**14), values)
    values *= spread * math.sqrt(3) / 2**15
    values += centre
    return torch.from_numpy(values).reshape(shape).bfloat16()


def values_of(slot: Slot, model: Any, seed: int, is_off: bool) -> Any:
    shape = tuple(slot.tensor.shape)
    if slot.name.endswith("tid2eid"):
        # Each token needs distinct experts, and transformers starts with zeros.
        count = model.config.get_text_config().n_routed_experts
        order = noisy(seed, slot.name, (shape[0], count), 0.0, 1.0).argsort(stable=True)
        return order[:, : shape[1]].to(slot.tensor.dtype)
    if not slot.noise:
        kept = slot.tensor.detach()
        return kept.bfloat16() if kept.is_floating_point() else kept
    if is_off:
        return torch.full(shape, slot.neutral, dtype=torch.bfloat16)
    draw = noisy if slot.tensor.numel() <= LARGEST_CACHED else noisy.__wrapped__
    centre = slot.neutral * slot.gain + slot.shift
    return draw(seed, slot.name, shape, centre, slot.noise * slot.gain)


def check_size(config: Keys) -> None:
    count = sum(slot.tensor.numel() for slot in slots_of(build(config, "meta")))
    if count > MOST_PARAMETERS:
        raise NotImplementedError(f"it still has {count / 1e6:.0f} million parameters")


def filled(config: Keys, seed: int) -> Any:
    """The model that `write` would save, in memory."""
    model, slots = prepared.__wrapped__(json.dumps(config))
    with torch.no_grad():
        for slot in slots:
            slot.tensor.copy_(values_of(slot, model, seed, is_off=False))
    return model


def as_published(model: Any, tensors: dict[str, Any]) -> dict[str, Any]:
    """What save_pretrained writes, except where that is unlike the family's checkpoints."""
    name = model.config.model_type
    if name == "qwen3_5_moe":
        # Its checkpoints keep the experts in one tensor.
        return tensors
    with refusing("transformers cannot save the model"):
        tensors = revert_weight_conversion(model, tensors)
    for pattern, replacement in RENAMED.get(name, {}).items():
        tensors = {re.sub(pattern, replacement, key): it for key, it in tensors.items()}
    return tensors


def write(
    config: Keys,
    folder: Path,
    seed: int,
    off: Collection[str] = (),
    idle: Collection[int] = (),
    form: str = "both",
) -> None:
    """Writes config.json and model.safetensors. `off` names kinds, and `idle` layers."""
    config_json = json.dumps(config)
    config_text = in_form(config_json, form)
    model, slots = prepared(config_json)
    tensors = {
        slot.name: values_of(slot, model, seed, slot.kind in off or slot.layer in idle)
        for slot in slots
    }
    tensors = as_published(model, tensors)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.json").write_text(config_text)
    # An engine may still have the old file mapped.
    (folder / "model.safetensors").unlink(missing_ok=True)
    # The parts of a split tensor share memory, which safetensors refuses.
    apart = {
        name: it.clone(memory_format=torch.contiguous_format)
        if it._base is not None
        else it.contiguous()
        for name, it in tensors.items()
    }
    save_file(apart, folder / "model.safetensors", metadata={"format": "pt"})
