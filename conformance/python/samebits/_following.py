"""A pass of the reference that goes on from the port's values at the edge of each matched module.

So what arrives at an edge was made from the port's own inputs, by one module alone.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch

from . import _reference
from ._calls import Call, Tensors, visiting
from ._matching import layouts, main_input, paired_inputs, paired_outputs, token_axes
from ._near_ties import Choice, Choosing

# The model itself, among the names of its modules.
ROOT = ""
# A module, the number of its call, "input" or "output", and the tensor's key.
Edge = tuple[str, int, str, str]


@dataclass
class Crossing:
    """What the reference had at an edge, and the port. Both have a row for each token."""

    maker: str
    is_main: bool
    ours: torch.Tensor
    theirs: torch.Tensor
    # Which of the pass's choices it depends on.
    choices: list[int]


def _allowed(mask: torch.Tensor) -> torch.Tensor:
    return mask > torch.finfo(mask.dtype).min / 2 if mask.is_floating_point() else mask.bool()


def _by_expert(tensors: Tensors) -> Tensors:
    """A router may list its experts in any order. This sorts them, and their weights with them."""
    indices = [it for it in tensors.values() if it.dtype in (torch.int32, torch.int64)]
    if len(indices) != 1 or indices[0].ndim < 2:
        return tensors
    order = indices[0].argsort(stable=True)
    alike = {key: it.gather(-1, order) for key, it in tensors.items() if it.shape == order.shape}
    return tensors | alike if len(alike) > 1 else tensors


class Following:
    """One such pass. `theirs` has the port's calls, under the reference's names.

    A pass in the port's precision is given the `first`, in fp32, whose layouts it keeps.
    """

    def __init__(
        self, ids: Sequence[int], theirs: Mapping[str, list[Call]], first: "Following | None" = None
    ) -> None:
        self._ids, self._theirs, self._first = ids, theirs, first
        self._layouts: dict[Edge, int] = first._layouts if first else {}
        self._counts: Counter[str] = Counter()
        # The modules that are running, each with the choices made in it so far.
        self._open: list[tuple[str, list[int]]] = [(ROOT, [])]
        self.choices: list[Choice] = []
        # Only the edges at which the first pass differs from the port.
        self.crossings: dict[Edge, Crossing] = {}
        self.unfit_inputs: set[str] = set()

    def run(self, model: Any, logits: torch.Tensor) -> None:
        """`logits` are the port's, for the last tokens or for all."""
        with (
            visiting(model, self._theirs, self._enter, self._leave),
            Choosing(len(self._ids), self._choose),
        ):
            ours = _reference.logits(model, self._ids, range(len(self._ids)))[0, -len(logits) :]
        self._keep((ROOT, 0, "output", "0"), True, ours, logits)

    def _choose(self, choice: Choice) -> None:
        self._open[-1][1].append(len(self.choices))
        self.choices.append(choice)

    def _call(self, name: str) -> Call:
        calls, at = self._theirs[name], self._counts[name]
        return calls[at] if at < len(calls) else Call({})

    def _enter(self, name: str, ours: Tensors) -> Tensors:
        inputs, main = self._call(name).inputs, main_input(ours)
        theirs = paired_inputs(ours, inputs, len(self._ids))
        if main and main not in theirs and main_input(inputs):
            self.unfit_inputs.add(name)
        new = self._cross(name, "input", main, ours, theirs)
        self._open.append((name, [] if new.keys() == ours.keys() else [*self._open[-1][1]]))
        return new

    def _leave(self, name: str, ours: Tensors) -> Tensors:
        theirs = paired_outputs(ours, self._call(name).outputs, len(self._ids))
        new = self._cross(name, "output", next(iter(ours), None), ours, theirs)
        _, choices = self._open.pop()
        # Attention's weights are only for show. Any other tensor may carry a choice to the caller.
        if any(key not in new and it.ndim < 4 for key, it in ours.items()):
            self._open[-1][1].extend(choices)
        self._counts[name] += 1
        return new

    def _cross(
        self, name: str, side: str, main: str | None, ours: Tensors, theirs: Tensors
    ) -> Tensors:
        """Keeps both sides' tensors, and returns the port's in the form of the reference's."""
        new, shown = {}, {}
        for key, tensor in theirs.items():
            own = ours[key]
            if key == "attention_mask":
                shown[key], new[key] = (_allowed(own), _allowed(tensor)), _allowed(tensor)
                if own.is_floating_point():
                    kept = own.masked_fill(~_allowed(own), 0)
                    new[key] = kept.masked_fill(~_allowed(tensor), torch.finfo(own.dtype).min)
            else:
                laid = self._laid((name, self._counts[name], side, key), own, tensor)
                shown[key], new[key] = (own, laid), torch.empty_like(own).copy_(laid)
        sides = [_by_expert({key: pair[at] for key, pair in shown.items()}) for at in (0, 1)]
        for key in shown:
            axis = token_axes(ours[key], len(self._ids))[0]
            own, other = (it[key].movedim(axis, 0).reshape(len(self._ids), -1) for it in sides)
            self._keep((name, self._counts[name], side, key), key == main, own, other)
        return new

    def _laid(self, edge: Edge, ours: torch.Tensor, theirs: torch.Tensor) -> torch.Tensor:
        """Shapes do not always say how the heads lie, so the nearest layout is taken."""
        found = list(layouts(ours, theirs, len(self._ids)))
        if edge not in self._layouts and len(found) > 1:
            errors = [(it.float() - ours.float()).nan_to_num(0, 0, 0).norm() for it in found]
            self._layouts[edge] = errors.index(min(errors))
        return found[self._layouts.get(edge, 0)]

    def _keep(self, edge: Edge, is_main: bool, ours: torch.Tensor, theirs: torch.Tensor) -> None:
        if self._first:
            is_wanted = edge in self._first.crossings
        else:
            is_wanted = not torch.equal(ours.float(), theirs.float())
        if is_wanted:
            maker, choices = self._open[-1]
            self.crossings[edge] = Crossing(maker, is_main, ours.clone(), theirs, [*choices])
