"""Turning what users pass into what the native part takes.

Each function imports that part when it is called. So the hooks also work from a checkout in which
nothing is built, as the transformers adapter uses them.
"""

import json
import os
import sys
from collections.abc import Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ._report import Error

Precision = Literal["fp32", "tf32", "fp16", "bf16", "q8"]
ModelPath = str | os.PathLike[str]
Floats = NDArray[np.float32]


# The command in a new process. It leaves out the package, whose numpy takes much time and memory.
_ALONE = """
import sys
sys.path.append(sys.argv[1])
import _native
sys.exit(_native.main(sys.argv[1:], []))
"""


def own_command() -> list[str]:
    from . import _native

    return [sys.executable, "-I", "-S", "-c", _ALONE, os.path.dirname(_native.__file__)]


def to_json(**options: object) -> str:
    def plain(value: Any) -> object:
        if isinstance(value, os.PathLike):
            return os.fspath(value)
        if isinstance(value, Sequence):
            return list(value)
        if hasattr(type(value), "model_dump"):
            return value.model_dump()
        # The native part says what it expects in place of anything else.
        return value.tolist() if hasattr(type(value), "tolist") else repr(value)

    return json.dumps(options, default=plain)


def listed(names: str | Sequence[str]) -> list[str]:
    """One name stands for a list of one, and not for its letters."""
    return [names] if isinstance(names, str) else list(names)


def token_ids(ids: Any) -> list[int]:
    """Takes a list, an array or a tensor, which may be a batch of one."""
    array = np.asarray(ids.tolist() if hasattr(ids, "tolist") else ids)
    if array.ndim == 2 and len(array) == 1:
        array = array[0]
    if array.ndim != 1 or array.size == 0 or array.dtype.kind not in "iu" or array.min() < 0:
        raise Error(f"give one sequence of token ids, such as [1, 2, 3], and not {ids!r:.80}")
    return [int(token) for token in array]


def floats(values: Any) -> Floats:
    """Takes anything that numpy does, and a PyTorch tensor of any type on any device."""
    if hasattr(values, "detach"):
        values = values.detach().cpu().float()
    return np.asarray(values, dtype="<f4")
