"""The means to plant a fault in transformers, by monkey-patching."""

import copy
import functools
import importlib
from collections.abc import Callable, Iterator
from typing import Any

import torch
import transformers

Install = Callable[[], None]
Edit = Callable[[Any], None]


class Faults(dict[str, Install]):
    """Faults by the name that --plant takes."""

    def add(self, install: Install) -> Install:
        self[install.__name__.replace("_", "-")] = install
        return install


def modeling(family: str) -> Any:
    return importlib.import_module(f"transformers.models.{family}.modeling_{family}")


def wrap(owner: Any, name: str, wrapper: Callable[..., Any]) -> None:
    """Replaces a function with `wrapper`, which gets the original as its first argument."""
    original = getattr(owner, name)

    @functools.wraps(original)
    def replacement(*args: Any, **kwargs: Any) -> Any:
        return wrapper(original, *args, **kwargs)

    setattr(owner, name, replacement)


def on_load(*model_types: str, config: Edit | None = None, model: Edit | None = None) -> None:
    """Edits the config before loading or the model after it, for these types or else for all."""
    base: Any = transformers.PreTrainedModel
    original = base.from_pretrained.__func__

    def load(cls: Any, path: Any, *args: Any, **kwargs: Any) -> Any:
        if model_types and cls.config_class.model_type not in model_types:
            return original(cls, path, *args, **kwargs)
        if config is not None:
            given = kwargs.get("config") or cls.config_class.from_pretrained(path)
            kwargs["config"] = copy.deepcopy(given)
            config(kwargs["config"])
        loaded = original(cls, path, *args, **kwargs)
        if model is not None:
            with torch.no_grad():
                model(loaded)
        return loaded

    base.from_pretrained = classmethod(load)


def parts(model: Any, *class_suffixes: str) -> Iterator[Any]:
    return (part for part in model.modules() if type(part).__name__.endswith(class_suffixes))


def rope_options(config: Any) -> list[dict[str, Any]]:
    """The config's RoPE options: one set, one per layer type, or none."""
    options = getattr(config, "rope_parameters", None) or {}
    return [each for each in (options, *options.values()) if isinstance(each, dict)]
