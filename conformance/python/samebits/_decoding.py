"""Decoding with our exact engine, and confirming a decode."""

import dataclasses
import json
import os
from collections.abc import Sequence

import numpy as np

from ._report import Report
from ._values import Floats, ModelPath, listed, to_json, token_ids


@dataclasses.dataclass(frozen=True, eq=False)
class Decoded:
    """One decode, which is the same on every machine."""

    prompt_token_ids: list[int]
    generated_token_ids: list[int]
    text: str | None
    """The generated tokens as text, if the model has a tokenizer."""
    witness_digest: str
    argmax_digest: str
    receipt: str = dataclasses.field(repr=False)
    """What `verify` takes."""
    stages: dict[str, Floats] = dataclasses.field(repr=False)
    """An array of [positions, width] under a name such as "L3.ln1". The stages `scores` and
    `probs` grow, so each position has its own, such as "p5.L3.probs"."""


def decode(
    model: ModelPath,
    prompt: str | Sequence[int],
    tokens: int,
    *,
    stages: str | Sequence[str] = (),
    temperature: float | None = None,
    top_k: int | None = None,
    top_p: float | None = None,
    seed: int | None = None,
) -> Decoded:
    """Generates `tokens` tokens. `model` is a folder, a GGUF file or a Hugging Face id.

    `stages` names those to keep, such as ["ln1", "logits"], or is "all". The decode is greedy, but
    any of `temperature` (1 by default), `top_k`, `top_p` and `seed` turns sampling on, unless the
    temperature is 0.
    """
    from . import _native

    request = to_json(
        model=model,
        prompt=prompt if isinstance(prompt, str) else token_ids(prompt),
        tokens=tokens,
        stages=listed(stages),
        temperature=temperature,
        top_k=top_k,
        top_p=top_p,
        seed=seed,
    )
    decoded, records = _native.decode(request)
    rows: dict[str, list[Floats]] = {}
    for name, values in records:
        key = name if name.endswith((".scores", ".probs")) else name.partition(".")[2]
        rows.setdefault(key, []).append(np.frombuffer(values, "<f4"))
    return Decoded(**json.loads(decoded), stages={key: np.stack(it) for key, it in rows.items()})


def verify(receipt: str | os.PathLike[str], model: ModelPath | None = None) -> Report:
    """Recomputes all that a receipt claims. Give its text, or the path of its file.

    `model` may be left out for those that CIS-2 names.
    """
    from . import _native

    return Report(*_native.verify(os.fspath(receipt), None if model is None else os.fspath(model)))
