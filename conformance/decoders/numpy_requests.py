"""Answers the protocol's requests with a numpy engine."""

import bisect
import hashlib
import struct
from collections.abc import Iterator

import numpy as np
from numpy_engine import Cache, Engine, Step
from protocol import Floats, Record, Request, with_positions

Chunks = list[list[int]]
PADDING_ID = 0


def forward(engine: Engine, chunks: Chunks, wanted: list[str]) -> Iterator[Record]:
    cache: Cache = {}
    for first, chunk in with_positions(chunks):
        for name, rows in engine.feed(chunk, first, cache, wanted).items():
            layer, _, stage = name.rpartition(".")
            for position, row in enumerate(rows, first + len(chunk) - len(rows)):
                if stage in ("scores", "probs"):
                    window = engine.config.windows[int(layer[1:])] or position + 1
                    row = row[:, : position + 1][:, -window:]
                yield f"p{position}.{name}", row


def batch(engine: Engine, sequences: list[Chunks]) -> list[list[Record]]:
    """Each step's chunks are padded on the left, so that their last tokens share a column. A
    sequence that has ended is all padding."""
    cache: Cache = {}
    records: list[list[Record]] = [[] for _ in sequences]
    real = np.zeros((len(sequences), 0), bool)
    for turn in range(max(map(len, sequences))):
        chunks = [chunks[turn] if turn < len(chunks) else [] for chunks in sequences]
        width = max(map(len, chunks))
        ids = np.array([[PADDING_ID] * (width - len(chunk)) + chunk for chunk in chunks])
        real = np.hstack([real, [np.arange(width) >= width - len(chunk) for chunk in chunks]])
        logits = engine.run(Step(ids, real), cache, ())["logits"]
        for i, chunk in enumerate(chunks):
            if chunk:
                records[i].append((f"p{real[i].sum() - 1}.logits", logits[i, -1]))
    return records


def sample(logits: Floats, step: int, settings: Request) -> int:
    """§X17, with the host's exp."""
    temperature, top_p = (
        np.frombuffer(bytes.fromhex(settings[key][0]), ">f4")[0] for key in ("temperature", "top_p")
    )
    order = np.argsort(-logits, kind="stable")[: settings["top_k"] or None]
    weights = np.exp((logits[order] - logits[order[0]]) / temperature).astype(np.float64) * 2**32
    # Python's integers, since the products need more than 64 bits.
    sums: list[int] = weights.astype(np.uint64).cumsum().tolist()
    share = int(float(top_p) * 2**32)
    kept = next(total for total in sums if total << 32 >= share * sums[-1])
    digest = hashlib.sha256(struct.pack("<QQ", settings["seed"], step)).digest()
    return int(order[bisect.bisect(sums, int.from_bytes(digest[:8], "little") * kept >> 64)])


def generate(engine: Engine, request: Request) -> list[int]:
    ids, fed = list(request["prompt"]), 0
    stop, sampling = engine.stop_tokens(request.get("stop", [])), request.get("sampling")
    cache: Cache = {}
    for step in range(request["tokens"]):
        logits, fed = engine.feed(ids[fed:], fed, cache, ())["logits"][-1], len(ids)
        ids.append(sample(logits, step, sampling) if sampling else engine.choose(logits))
        if ids[-1] in stop:
            break
    return ids[len(request["prompt"]) :]
