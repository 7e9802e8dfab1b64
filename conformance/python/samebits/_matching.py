"""Which of a port's modules and tensors stand for which of the reference's."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import Any

import torch

from ._calls import Tensors
from ._report import Error

# An expert gets only some tokens, in an order that each implementation chooses.
IN_EXPERTS = re.compile(r"(^|\.)experts\.")


def _examples(names: Collection[str]) -> str:
    return ", ".join(list(names)[:12])


def mapped(
    model: Any, ours: Collection[str], theirs: Collection[str], modules: Mapping[Any, str | None]
) -> dict[str, str | None]:
    """The user's map, with every name spelt out. `ours` are the reference's names."""
    names = {module: name for name, module in model.named_modules()}
    found: dict[str, str | None] = {}
    for key, target in modules.items():
        pattern = re.escape(names.get(key, str(key))).replace(r"\*", r"(\d+)")
        matches = [match for name in theirs if (match := re.fullmatch(pattern, name))]
        if not matches:
            raise Error(f"no module named {key!r:.80} ran; the first are {_examples(theirs)}")
        for match in matches:
            name = target
            for number in match.groups():
                name = name and name.replace("*", number, 1)
            if name is not None and name not in ours:
                raise Error(f"the reference ran no {name!r}; its first are {_examples(ours)}")
            if name is not None and name in found.values():
                raise Error(f"two modules are given for {name}")
            found[match[0]] = name
    return found


def _without_prefix(name: str) -> str:
    """From the layer's number on, or else the last part."""
    in_layer = re.search(r"(?:^|\.)(\d+(\..*)?)$", name)
    return in_layer[1] if in_layer else name.rpartition(".")[2]


def namesakes(
    ours: Collection[str], theirs: Collection[str], given: Mapping[str, str | None]
) -> dict[str, str]:
    """The port's module for each of the reference's that has one."""
    pairs = {target: name for name, target in given.items() if target}
    candidates = defaultdict(list)
    for name in theirs:
        if name not in given and not IN_EXPERTS.search(name):
            # What lies in a mapped module is looked for in its counterpart.
            outer = max((it for it in pairs.values() if name.startswith(it + ".")), default="")
            alias = f"{given[outer]}{name.removeprefix(outer)}" if outer else name
            candidates[_without_prefix(alias)].append((alias, name))

    def shared_end(a: str, b: str) -> int:
        parts = list(zip(reversed(a.split(".")), reversed(b.split(".")), strict=False))
        return next((at for at, (x, y) in enumerate(parts) if x != y), len(parts))

    # Of two wrappers with one name, the inner is the model's own.
    ranked = sorted(
        (-shared_end(own, alias), -len(own), -len(alias), own, name)
        for own in ours
        for alias, name in candidates[_without_prefix(own)]
    )
    taken = set()
    for *_, own, name in ranked:
        if own not in pairs and name not in taken:
            pairs[own] = name
            taken.add(name)
    return pairs


def token_axes(tensor: torch.Tensor, tokens: int) -> list[int]:
    return [axis for axis, size in enumerate(tensor.shape) if size == tokens]


def fits(ours: torch.Tensor, theirs: torch.Tensor, tokens: int) -> bool:
    is_alike = ours.is_floating_point() == theirs.is_floating_point() and not ours.is_complex()
    has_rows = bool(token_axes(ours, tokens)) and not theirs.is_complex()
    return is_alike and has_rows and ours.numel() == theirs.numel() > 0


def layouts(ours: torch.Tensor, theirs: torch.Tensor, tokens: int) -> Iterator[torch.Tensor]:
    """`theirs` in the shape of `ours`: as it lies, and with the heads on the tokens' other side."""
    yield theirs.reshape(ours.shape)
    if ours.squeeze().ndim > 2 or theirs.squeeze().shape != ours.squeeze().shape:
        for own in token_axes(ours, tokens):
            for axis in token_axes(theirs, tokens):
                yield theirs.movedim(axis, 0).reshape(ours.movedim(own, 0).shape).movedim(0, own)


def main_input(tensors: Tensors) -> str | None:
    return next((key for key, it in tensors.items() if it.is_floating_point()), None)


def paired_inputs(ours: Tensors, theirs: Tensors, tokens: int) -> Tensors:
    """The port's tensors under the reference's keys: namesakes, and each side's first floats."""
    found = {key: theirs[key] for key in ours if key in theirs}
    own, other = main_input(ours), main_input(theirs)
    if own and other and own not in found and other not in found:
        found[own] = theirs[other]

    def is_comparable(key: str) -> bool:
        if "mask" not in key:
            return fits(ours[key], found[key], tokens)
        # Only transformers' own masks are sure to mean the same on both sides.
        shapes = ours[key].shape, found[key].shape
        return key == "attention_mask" and shapes[0] == shapes[1] == (1, 1, tokens, tokens)

    return {key: it for key, it in found.items() if is_comparable(key)}


def paired_outputs(ours: Tensors, theirs: Tensors, tokens: int) -> Tensors:
    """Nothing unless the first fit. A later one must have the very shape, or it may be another thing."""
    firsts = list(zip(ours, theirs.values(), strict=False))[:1]
    found = {key: it for key, it in firsts if fits(ours[key], it, tokens)}
    for key in list(ours)[1:] if found else []:
        is_alike = key in theirs and ours[key].squeeze().shape == theirs[key].squeeze().shape
        if is_alike and fits(ours[key], theirs[key], tokens):
            found[key] = theirs[key]
    return found
