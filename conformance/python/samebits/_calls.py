"""Seeing, and changing, the tensors that go into and out of a model's modules."""

import contextlib
import inspect
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import torch

# Inputs go by their parameters' names, and outputs by their places: "x", "rotation.1", "0".
Tensors = dict[str, torch.Tensor]
# Takes a module's name and its tensors, and returns those that are to replace some of them.
Visit = Callable[[str, Tensors], Tensors]


@dataclass
class Call:
    inputs: Tensors
    outputs: Tensors = field(default_factory=dict)


Calls = dict[str, list[Call]]


def _tensors(items: Iterable[tuple[Any, Any]]) -> Tensors:
    """It looks into tuples only. A list or a dict may be state that modules share."""
    found = {}
    for key, value in items:
        if isinstance(value, torch.Tensor):
            found[str(key)] = value
        elif isinstance(value, tuple):
            found |= _tensors((f"{key}.{at}", it) for at, it in enumerate(value))
    return found


def _replaced(key: Any, value: Any, new: Tensors) -> Any:
    if not isinstance(value, tuple):
        return new.get(str(key), value)
    parts = [_replaced(f"{key}.{at}", it, new) for at, it in enumerate(value)]
    return getattr(type(value), "_make", type(value))(parts)


def _hook(name: str, module: Any, enter: Visit, leave: Visit) -> list[Any]:
    try:
        parameters = inspect.signature(module.forward).parameters.values()
        names = [it.name for it in parameters if it.kind <= it.POSITIONAL_OR_KEYWORD]
    except ValueError:
        names = []

    def before(_: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        placed = [(names[at] if at < len(names) else at, it) for at, it in enumerate(args)]
        named = sorted(kwargs.items(), key=lambda it: [*names, it[0]].index(it[0]))
        if not (new := enter(name, _tensors(placed + named))):
            return None
        args = tuple(_replaced(key, it, new) for key, it in placed)
        return args, {key: _replaced(key, it, new) for key, it in named}

    def after(_: Any, _args: Any, output: Any) -> Any:
        if isinstance(output, dict):
            new = leave(name, _tensors(enumerate(output.values())))
            for at, key in enumerate(list(output) if new else []):
                output[key] = _replaced(at, output[key], new)
            return output
        parts = tuple(output) if isinstance(output, list) else output
        parts = parts if isinstance(parts, tuple) else (parts,)
        if not (new := leave(name, _tensors(enumerate(parts)))):
            return output
        changed = [_replaced(at, it, new) for at, it in enumerate(parts)]
        if isinstance(output, tuple | list):
            return getattr(type(output), "_make", type(output))(changed)
        return changed[0]

    # Other hooks count as part of the module.
    return [
        module.register_forward_pre_hook(before, with_kwargs=True, prepend=True),
        module.register_forward_hook(after),
    ]


@contextlib.contextmanager
def visiting(model: Any, names: Iterable[str], enter: Visit, leave: Visit) -> Iterator[None]:
    with contextlib.ExitStack() as undo:
        for name in names:
            for handle in _hook(name, model.get_submodule(name), enter, leave):
                undo.enter_context(handle)
        yield


@contextlib.contextmanager
def recording(model: Any) -> Iterator[Calls]:
    """Keeps each call of each module but the model itself."""
    calls: Calls = defaultdict(list)

    def copies(tensors: Tensors) -> Tensors:
        # The model may go on to change them in place.
        return {key: it.detach().to("cpu", copy=True) for key, it in tensors.items()}

    def enter(name: str, tensors: Tensors) -> Tensors:
        calls[name].append(Call(copies(tensors)))
        return {}

    def leave(name: str, tensors: Tensors) -> Tensors:
        calls[name][-1].outputs = copies(tensors)
        return {}

    # TorchScript takes no hooks.
    script = torch.jit.ScriptModule
    names = [name for name, it in model.named_modules() if name and not isinstance(it, script)]
    with visiting(model, names, enter, leave):
        yield calls
