"""Finding the tokens at which a router could rightly choose either of two experts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from ._rounding import CHOICES

# As for the models that we load (docs/rounding.md).
TIMES_THE_NOISE = 6.0


@dataclass
class Choice:
    # [tokens, experts]
    scores: torch.Tensor
    chosen: int


class Choosing(TorchFunctionMode):  # type: ignore[misc]
    """Within `with`, `see` gets each choice that is made for every token."""

    def __init__(self, tokens: int, see: Callable[[Choice], None]) -> None:
        super().__init__()
        self._tokens, self._see = tokens, see

    def __torch_function__(
        self,
        func: Callable[..., Any],
        types: object,
        args: Sequence[Any] = (),
        kwargs: Mapping[str, Any] | None = None,
    ) -> Any:
        result = func(*args, **(kwargs or {}))
        if getattr(func, "__name__", "") in CHOICES and args:
            scores, indices = args[0], result[1] if isinstance(result, tuple) else result
            has_rows = scores.ndim > 1 and scores.shape[:-1].numel() == self._tokens
            if has_rows and scores.is_floating_point() and not indices.is_floating_point():
                chosen = indices.numel() // self._tokens
                if 0 < chosen < scores.shape[-1]:
                    self._see(Choice(scores.reshape(self._tokens, -1).float().clone(), chosen))
        return result


def near_ties(choice: Choice, runs: Sequence[Choice], spacing: float) -> set[int]:
    """`runs` are the same choice in the port's precision, whose relative `spacing` is given."""
    ranked, chosen = choice.scores.sort(descending=True), choice.chosen
    last, rival = ranked.values[:, chosen - 1], ranked.values[:, chosen]
    errors = torch.stack([run.scores - choice.scores for run in runs])
    pair = ranked.indices[:, chosen - 1 : chosen + 1].expand(len(runs), -1, -1)
    noise = errors.gather(2, pair).square().sum(2).mean(0).sqrt()
    is_near = last - rival <= TIMES_THE_NOISE * noise + spacing * last.abs()
    return set(is_near.nonzero().flatten().tolist())
