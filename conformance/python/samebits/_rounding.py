"""Runs of a PyTorch model that each round in their own way, as different honest engines do."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

PRODUCTS = {"linear", "matmul", "__matmul__", "mm", "bmm", "addmm", "baddbmm", "conv1d", "einsum"}
CHOICES = {"topk", "argmax", "max"}
# A product is moved by up to this share before it is rounded. In 16 bits that is half a rounding, which
# only makes the runs round apart. In fp32 it stands for other sums, and for fast functions.
MOVES = {torch.bfloat16: 2.0**-9, torch.float16: 2.0**-12, torch.float32: 2.0**-20}
TF32_MOVE = 2.0**-10
# A choice is made as if the runs lay so many times further apart. Then some run takes the other side of
# any near-tie that an engine might.
CHOICE_SPREAD = 3.0


def _widened(value: Any) -> Any:
    is_narrow = isinstance(value, torch.Tensor) and value.dtype in (torch.bfloat16, torch.float16)
    return value.float() if is_narrow else value


class Rounding(TorchFunctionMode):  # type: ignore[misc]
    """Within `with`, each of the `runs` equal parts of a batch rounds otherwise.

    The model keeps its own types. A product is summed in fp32, as on any hardware.
    """

    def __init__(self, precision: str, runs: int, seed: int = 0) -> None:
        super().__init__()
        self._is_tf32, self._runs = precision == "tf32", runs
        self._random = torch.Generator().manual_seed(seed)

    def __torch_function__(
        self,
        func: Callable[..., Any],
        types: object,
        args: Sequence[Any] = (),
        kwargs: Mapping[str, Any] | None = None,
    ) -> Any:
        name, kwargs = getattr(func, "__name__", ""), kwargs or {}
        first = next((it for it in args if isinstance(it, torch.Tensor)), None)
        if first is not None and first.dtype in MOVES:
            if name in PRODUCTS and "out" not in kwargs:
                return self._product(func, first, args, kwargs)
            if name in CHOICES and first.ndim > 1 and len(first) % self._runs == 0:
                return self._choice(func, args, kwargs)
        return func(*args, **kwargs)

    def _signed(self, like: torch.Tensor) -> torch.Tensor:
        return torch.empty(like.shape).uniform_(-1, 1, generator=self._random).to(like.device)

    def _product(
        self,
        func: Callable[..., Any],
        first: torch.Tensor,
        args: Sequence[Any],
        kwargs: Mapping[str, Any],
    ) -> Any:
        wide = func(*map(_widened, args), **{key: _widened(it) for key, it in kwargs.items()})
        # RoPE's angles are a product with nothing to sum, which no engine gives to tensor cores.
        move = TF32_MOVE if self._is_tf32 and first.shape[-1] > 1 else MOVES[first.dtype]
        return (wide * self._signed(wide).mul_(move).add_(1)).to(first.dtype)

    def _choice(
        self, func: Callable[..., Any], args: Sequence[Any], kwargs: Mapping[str, Any]
    ) -> Any:
        scores, rest = args[0], args[1:]
        rows = scores.float().reshape(self._runs, -1)
        apart = (CHOICE_SPREAD - 1) * (rows - rows.median(0).values)
        # Engines break exact ties in their own ways.
        apart += self._signed(rows) * (rows.abs() * 2.0**-22 + 1e-30)
        moved = torch.where(apart.isfinite(), rows + apart, rows).reshape(scores.shape)
        if func.__name__ == "argmax":
            return func(moved, *rest, **kwargs)
        plain = func(scores, *rest, **kwargs)
        if isinstance(plain, torch.Tensor):
            return plain
        indices = func(moved, *rest, **kwargs).indices
        dim = kwargs.get("dim", next(iter(rest[func.__name__ == "topk" :]), -1))
        kept = indices if indices.ndim == scores.ndim else indices.unsqueeze(dim)
        return type(plain)((scores.gather(dim, kept).reshape(indices.shape), indices))
