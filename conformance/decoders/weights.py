"""Reads safetensors files, whose usual bf16 numpy has no type for."""

import json
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

TYPES = {"BF16": "<u2", "F16": "<f2", "F32": "<f4"}


def read_tensors(path: Path) -> Iterator[tuple[str, NDArray[Any]]]:
    """Each tensor as it is stored. A bf16 tensor comes as its bits."""
    data = path.read_bytes()
    (length,) = struct.unpack_from("<Q", data)
    for name, info in json.loads(data[8 : 8 + length]).items():
        if name != "__metadata__" and not name.endswith("inv_freq"):
            start, end = (8 + length + offset for offset in info["data_offsets"])
            if info["dtype"] not in TYPES:
                raise NotImplementedError(f"{name} has the type {info['dtype']}")
            yield name, np.frombuffer(data[start:end], TYPES[info["dtype"]]).reshape(info["shape"])


def read_checkpoint(folder: Path) -> Iterator[tuple[str, NDArray[Any]]]:
    """The tensors of the one file, or else of the shards that the index names."""
    if (single := folder / "model.safetensors").exists():
        yield from read_tensors(single)
        return
    files = json.loads((folder / "model.safetensors.index.json").read_text())["weight_map"]
    for file in sorted(set(files.values())):
        yield from (item for item in read_tensors(folder / file) if files.get(item[0]) == file)


def widen(stored: NDArray[Any]) -> NDArray[np.float32]:
    if stored.dtype.kind == "f":
        return stored.astype(np.float32)
    return (stored.astype(np.uint32) << 16).view(np.float32)
