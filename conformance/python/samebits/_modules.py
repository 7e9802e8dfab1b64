"""Comparing a port with transformers, module by module."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import torch

from . import _native, _reference
from ._calls import Calls, recording
from ._following import ROOT, Crossing, Edge, Following
from ._matching import IN_EXPERTS, mapped, namesakes, paired_outputs
from ._near_ties import near_ties
from ._report import Error, Report
from ._rounding import Rounding
from ._values import floats, to_json

# As many as for a large model that we load (docs/rounding.md).
RUNS = 8
# The greatest distance between neighbouring values, as a share of them. fp32 keeps 21 bits there too.
SPACINGS = {"fp32": 2.0**-20, "tf32": 2.0**-10, "fp16": 2.0**-10, "bf16": 2.0**-7, "q8": 2.0**-7}


@dataclass
class Port:
    """The model under test, and what it did in one pass."""

    model: Any
    ids: list[int]
    precision: str
    calls: Calls
    logits: torch.Tensor


def compare(
    port: Port, folder: str, modules: Mapping[Any, str | None], trusts_code: bool
) -> Report:
    reference, tokens = _load(folder, "fp32", trusts_code), len(port.ids)
    with recording(reference) as calls:
        alone = _reference.logits(reference, port.ids, range(tokens))[0]
    logits = _rows_of_logits(port.logits, alone)
    given = mapped(port.model, calls, port.calls, modules)
    pairs = namesakes(calls, port.calls, given)

    def fits(own: str) -> bool:
        ours, theirs = calls[own], port.calls[pairs[own]]
        each = zip(ours, theirs, strict=True)
        return len(ours) == len(theirs) and all(
            paired_outputs(a.outputs, b.outputs, tokens) for a, b in each
        )

    names = {own: pairs[own] for own in calls if own in pairs and fits(own)}
    misfits = [name for own, name in pairs.items() if own not in names]
    paired = set(pairs.values())
    unmatched = {
        "port": [it for it in port.calls if it not in paired and not IN_EXPERTS.search(it)],
        "reference": [it for it in calls if it not in pairs and not IN_EXPERTS.search(it)],
        "misfits": misfits,
        "asked_for": [it for it in misfits if it in given],
    }
    calls.clear()

    theirs = {own: port.calls[name] for own, name in names.items()}
    first = Following(port.ids, theirs)
    first.run(reference, logits)
    names[ROOT], root = type(port.model).__name__, type(reference).__name__
    # So that only one copy of the reference is held at a time.
    del reference
    runs = [Following(port.ids, theirs, first) for _ in range(RUNS if first.crossings else 0)]
    narrow = _load(folder, port.precision, trusts_code) if runs else None
    for seed, run in enumerate(runs):
        with Rounding(port.precision, 1, seed):
            run.run(narrow, logits)
        if run.crossings.keys() != first.crossings.keys() or len(run.choices) != len(first.choices):
            raise Error(f"the reference calls other modules in {port.precision} than in fp32")

    ties = [
        near_ties(choice, [run.choices[at] for run in runs], SPACINGS[port.precision])
        for at, choice in enumerate(first.choices if runs else [])
    ]
    description = to_json(
        name=names[ROOT],
        reference=_reference.name(),
        precision=port.precision,
        token_ids=port.ids,
        matched={name: own or root for own, name in names.items()},
        unmatched=unmatched | {"inputs": sorted(names[it] for it in first.unfit_inputs)},
        crossings=[_described(*it, names, ties, tokens) for it in first.crossings.items()],
        vocabulary=logits.shape[1],
    )
    arrays = [
        [it.ours, it.theirs, *(run.crossings.pop(edge).ours for run in runs)]
        for edge, it in first.crossings.items()
    ] + [[alone[-len(logits) :]], [logits]]
    packed = [b"".join(floats(it).tobytes() for it in sides) for sides in arrays]
    return Report(*_native.diagnose_modules(packed, description))


def _load(folder: str, precision: str, trusts_code: bool) -> Any:
    try:
        return _reference.load(folder, precision, trusts_code)
    except _reference.NeedsItsOwnCode as why:
        raise Error(f"{why}; to run that code, pass trust_remote_code=True") from why
    except (NotImplementedError, OSError, ValueError) as why:
        raise Error(f"{folder} cannot be the reference: {why}") from why


def _rows_of_logits(theirs: torch.Tensor, ours: torch.Tensor) -> torch.Tensor:
    """Some models compute only the last token's."""
    tokens, vocabulary = ours.shape
    if theirs.shape[-1:] != (vocabulary,) or theirs.numel() not in (vocabulary, ours.numel()):
        raise Error(
            f"the model's logits have the shape {list(theirs.shape)}, "
            f"and the reference's [{tokens}, {vocabulary}]"
        )
    return theirs.reshape(-1, vocabulary)


def _described(
    edge: Edge, crossing: Crossing, names: Mapping[str, str], ties: list[set[int]], tokens: int
) -> dict[str, Any]:
    module, _, side, key = edge
    name = "logits" if module == ROOT else f"{names[module]}:{side}"
    return {
        "maker": names[crossing.maker],
        "name": name if crossing.is_main else f"{name}.{key}",
        "positions": {"start": tokens - len(crossing.ours), "end": tokens},
        "width": crossing.ours.shape[1],
        "is_whole": not crossing.ours.is_floating_point(),
        "near_ties": sorted({token for at in crossing.choices for token in ties[at]}),
    }
