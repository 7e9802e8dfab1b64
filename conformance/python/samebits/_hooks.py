"""Taking the stages of a pass out of a PyTorch model."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import torch

from . import _transformers
from ._report import Error
from ._taps import Taps
from ._values import Floats, floats


class Watch:
    """Within `with`, it keeps the stages of the model's pass. `stages` is as for `diagnose`."""

    def __init__(self, model: Any, stages: Mapping[Any, str] | None = None) -> None:
        self._model, self._stages, self._taps = model, stages, Taps()
        self._promised: list[str] = []

    def __enter__(self) -> "Watch":  # noqa: PYI034 - Python 3.10 has no Self
        with self._taps.undo:
            if self._stages is None:
                _transformers.tap(self._taps, self._model)
            for module, stage in (self._stages or {}).items():
                self._tap(module, stage)
            self._undo = self._taps.undo.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._undo.close()

    def _tap(self, key: Any, stage: str) -> None:
        keep, found = self._taps.keep_output, [(key, stage)]
        if isinstance(key, str):
            keep = self._taps.keep_input if key.endswith(":input") else keep
            pattern = re.escape(key.removesuffix(":input")).replace(r"\*", r"(\d+)")
            found = [
                (module, f"L{int(match[1])}.{stage}" if match.groups() else stage)
                for name, module in self._model.named_modules(remove_duplicate=False)
                if (match := re.fullmatch(pattern, name))
            ]
        if not found:
            names = ", ".join(name for name, _ in list(self._model.named_modules())[1:13])
            raise Error(f"no module is named {key!r}; the first are {names}")
        for module, name in found:
            if name in self._promised:
                raise Error(f"two modules are given for {name}")
            keep(module, name)
            self._promised.append(name)

    def records(self, first: int, tokens: int, logits: Any) -> Iterator[tuple[str, Floats]]:
        """The records of a pass of `tokens` tokens, of which the first was at position `first`."""
        seen = self._taps.seen if logits is None else {"logits": logits, **self._taps.seen}
        for name in self._promised:
            if name not in seen:
                raise Error(f"the module for {name} was never called")
        if not seen:
            raise Error("the model gave no stage and no logits")
        for name, tensor in seen.items():
            rows = _rows(name, tensor, tokens)
            # Some models compute only the last token's logits.
            for i, row in enumerate(rows, start=tokens - len(rows)):
                scores = seen.get(name.replace("probs", "scores"))
                if name.endswith((".scores", ".probs")) and scores is not None:
                    # Only the positions that the mask leaves.
                    row = row[_rows(name, scores, tokens)[i] > torch.finfo(scores.dtype).min / 2]
                yield f"p{first + i}.{name}", floats(row)


def _rows(name: str, tensor: torch.Tensor, tokens: int) -> torch.Tensor:
    rows = tensor[0] if tensor.ndim > 2 and len(tensor) == 1 else tensor
    if rows.ndim < 2 or not (len(rows) == tokens or (name == "logits" and len(rows) == 1)):
        raise Error(
            f"{name} has the shape {list(tensor.shape)}; it needs a row for each of {tokens} tokens"
        )
    return rows.flatten(1)
