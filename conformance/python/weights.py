"""Reads a safetensors file of bf16, which numpy has no type for."""

import json
import struct
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray


def read_tensors(path: Path) -> Iterator[tuple[str, NDArray[np.uint16]]]:
    data = path.read_bytes()
    (length,) = struct.unpack_from("<Q", data)
    for name, info in json.loads(data[8 : 8 + length]).items():
        if name != "__metadata__" and not name.endswith("inv_freq"):
            start, end = (8 + length + offset for offset in info["data_offsets"])
            yield name, np.frombuffer(data[start:end], "<u2").reshape(info["shape"])


def widen(bits: NDArray[np.uint16]) -> NDArray[np.float32]:
    return (bits.astype(np.uint32) << 16).view(np.float32)
