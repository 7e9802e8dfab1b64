"""Faults to plant in transformers, by patching the modules of each family."""

import importlib
from collections.abc import Callable
from typing import Any

import torch

FAMILIES = {
    "llama": "Llama",
    "mistral": "Mistral",
    "olmo2": "Olmo2",
    "qwen2": "Qwen2",
    "qwen3": "Qwen3",
    "smollm3": "SmolLM3",
}


def modeling(family: str) -> Any:
    return importlib.import_module(f"transformers.models.{family}.modeling_{family}")


def after_init(kind: str, change: Callable[[Any], None]) -> None:
    """Changes every module of a kind, such as "MLP", once it is made."""

    def patch(module_class: Any) -> None:
        original = module_class.__init__

        def init(module: Any, *args: Any, **kwargs: Any) -> None:
            original(module, *args, **kwargs)
            change(module)

        module_class.__init__ = init

    for family, prefix in FAMILIES.items():
        patch(getattr(modeling(family), prefix + kind))


def fixed_eps() -> None:
    after_init("RMSNorm", lambda norm: setattr(norm, "variance_epsilon", 3e-6))


def scale_by_hidden() -> None:
    after_init("Attention", lambda it: setattr(it, "scaling", it.config.hidden_size**-0.5))


def tiled_heads() -> None:
    def repeat_kv(states: torch.Tensor, times: int) -> torch.Tensor:
        return states.repeat(1, times, 1, 1)

    for family in FAMILIES:
        modeling(family).repeat_kv = repeat_kv


PATCHES = {"fixed-eps": fixed_eps, "scale-by-hidden": scale_by_hidden, "tiled-heads": tiled_heads}
