"""Hooks that keep what passes through a PyTorch model's modules."""

import contextlib
from collections.abc import Callable
from typing import Any

import torch

from ._report import Error


class Taps:
    def __init__(self) -> None:
        # The latest value of each stage, under a name such as "L3.ln1".
        self.seen: dict[str, torch.Tensor] = {}
        self.undo = contextlib.ExitStack()

    def keep(self, name: str, values: Any) -> None:
        tensor = values[0] if isinstance(values, tuple | list) and values else values
        if not torch.is_tensor(tensor):
            raise Error(f"the module for {name} has a {type(tensor).__name__}, and not a tensor")
        # The model may go on to change it in place.
        self.seen[name] = tensor.detach().clone()

    def _keep_once(self, name: str, values: Any) -> None:
        if name in self.seen:
            raise Error(f"the module for {name} is called twice in a pass, so its stage is unclear")
        self.keep(name, values)

    def on_output(self, module: Any, see: Callable[[Any], None]) -> None:
        self.undo.enter_context(module.register_forward_hook(lambda _, _in, out: see(out)))

    def keep_output(self, module: Any, name: str) -> None:
        self.on_output(module, lambda output: self._keep_once(name, output))

    def keep_input(self, module: Any, name: str) -> None:
        def see(_module: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
            self._keep_once(name, (*args, *kwargs.values()))

        self.undo.enter_context(module.register_forward_pre_hook(see, with_kwargs=True))
