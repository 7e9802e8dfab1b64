"""Tiny models of families that samebits does not load, and faults that fit any of them."""

import functools
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
import transformers
from transformers.modeling_layers import GradientCheckpointingLayer

FAMILIES = [
    "gpt_neox",
    "phi",
    "cohere",
    "starcoder2",
    "olmoe",
    "mamba2",
    "falcon",
    "glm4",
    "stablelm",
    "opt",
    "jamba",
    "qwen2_moe",
    "bloom",
    "gptj",
    "phimoe",
    "nemotron",
]
IDS = [(7 * at * at + 3 * at + 5) % 97 for at in range(24)]
TYPES = {"fp32": torch.float32, "fp16": torch.float16, "bf16": torch.bfloat16}


def tiny(family: str, room: Path) -> str:
    if not (room / family).exists():
        # Last, since that folder has a link to the package's source, which lacks its native half.
        sys.path.append(str(Path(__file__).parents[1] / "cli" / "adapters"))
        import tiny_config
        import tiny_weights

        tiny_weights.write(tiny_config.family(family).config(), room / family, seed=0)
    return str(room / family)


def load(folder: str, precision: str, **options: str) -> Any:
    """With transformers' default kernels, which are sdpa and grouped experts where it has them."""
    maker = transformers.AutoModelForCausalLM
    return maker.from_pretrained(folder, dtype=TYPES[precision], **options).eval()


def _last(model: Any, fits: Callable[[Any], bool], layer: int = 1) -> tuple[str, Any]:
    found = [it for it in model.named_modules() if f".{layer}." in it[0] + "." and fits(it[1])]
    if not found:
        raise LookupError
    name, module = found[-1]
    return name, module


def _scale_output(module: Any, factor: float) -> None:
    inner = module.forward

    @functools.wraps(inner)
    def forward(*args: Any, **kwargs: Any) -> Any:
        out = inner(*args, **kwargs)
        return (out[0] * factor, *out[1:]) if isinstance(out, tuple) else out * factor

    module.forward = forward


def weights(model: Any) -> str:
    name, module = _last(model, lambda it: isinstance(it, torch.nn.Linear))
    module.weight.data[::8] *= -1
    return name


def norm(model: Any) -> str:
    name, module = _last(model, lambda it: "Norm" in type(it).__name__)
    module.weight.data.fill_(1)
    return name


def scores(model: Any) -> str:
    name, module = _last(model, lambda it: hasattr(it, "scaling"))
    module.scaling *= 1.5
    return name


def residual(model: Any) -> str:
    # In the last layer, the final norm would undo it.
    name, module = _last(model, lambda it: isinstance(it, GradientCheckpointingLayer), layer=0)
    _scale_output(module, 1.05)
    return name


def theta(model: Any) -> str:
    for name, module in model.named_modules():
        # PhiMoE computes its frequencies anew in each pass.
        if hasattr(module, "inv_freq") and model.config.model_type != "phimoe":
            module.inv_freq **= 1.2
            return str(name)
    raise LookupError


# Each changes a model, and returns the module that is to blame. LookupError says that there is none.
FAULTS = [weights, norm, scores, residual, theta]
