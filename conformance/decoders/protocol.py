"""The decoder's side of spec/protocol.md, as the adapters that ship with the command have it."""

import os
import struct
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

sys.path.append(str(Path(__file__).resolve().parents[1] / "cli" / "adapters"))
from wire import Record, Request, serve, with_positions, write_dump

__all__ = ["Floats", "Record", "Request", "read_dump", "serve", "with_positions", "write_dump"]

Floats = NDArray[np.float32]


def read_dump(path: str | os.PathLike[str]) -> dict[str, Floats]:
    with open(path, "rb") as file:
        records = {}
        while start := file.read(4):
            name = file.read(*struct.unpack("<I", start)).decode()
            (count,) = struct.unpack("<I", file.read(4))
            records[name] = np.frombuffer(file.read(4 * count), "<f4")
        return records
