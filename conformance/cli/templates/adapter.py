"""Connects a decoder to samebits. Fill in `logits`, then run:

samebits check -- python3 adapter.py
"""

import json
import os
import struct
import sys
import traceback
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

NAME = "my decoder"
PRECISION = "fp32"  # or tf32, fp16, bf16: the narrowest type that activations pass through
STAGES: list[str] = []  # optional: those that `logits` passes to `record`, such as "ln1"


def logits(model: str, token_ids: list[int]) -> Sequence[Sequence[float]]:
    """Returns a row of logits for each of `token_ids`, the first at position 0.

    `model` is a folder with config.json and model.safetensors. Requests for one model come
    together, so keep the last one loaded. Raise NotImplementedError to decline a model.
    """
    raise NotImplementedError("fill in logits() in the adapter")


# The rest is the protocol (spec/protocol.md), and needs no change.

wanted: list[str] = []
records: dict[str, bytes] = {}


def record(name: str, values: Sequence[float]) -> None:
    """Shows the runner one stage, under a name such as p0.embed or p3.L1.ln1 (spec/dump.md)."""
    if name.rpartition(".")[2] in wanted:
        layout = f"<I{len(name)}sI{len(values)}f"
        records[name] = struct.pack(layout, len(name), name.encode(), len(values), *values)


def forward(request: dict[str, Any]) -> None:
    chunks, stages = request["chunks"], request["stages"]
    wanted[:] = [*stages, "logits"]
    records.clear()
    rows = logits(request["model"], [token for chunk in chunks for token in chunk])
    for end in range(1, len(rows) + 1) if "logits" in stages else accumulate(map(len, chunks)):
        record(f"p{end - 1}.logits", rows[end - 1])
    with open(request["out"], "wb") as out:
        out.writelines(records.values())


def answer(request: dict[str, Any]) -> dict[str, Any]:
    if request["type"] == "hello":
        about = {"name": NAME, "precision": PRECISION, "stages": STAGES}
        # `logits` gets all the chunks of a request at once.
        return {"protocol": 1, "capabilities": ["forward"], "kv_cache": False, **about}
    if request["type"] != "forward":
        raise NotImplementedError(request["type"])
    forward(request)
    return {}


def main() -> None:
    # Replies keep stdout to themselves. Whatever else is printed, even from C, goes to stderr.
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    for line in sys.stdin.buffer:
        request = json.loads(line)
        try:
            reply = {"status": "ok", **answer(request)}
        except NotImplementedError as error:
            reply = {"status": "unsupported", "message": str(error)}
        except Exception as error:  # noqa: BLE001 - one bad case should not end the run
            traceback.print_exc()
            reply = {"status": "error", "message": repr(error)}
        print(json.dumps({"id": request["id"], **reply}), file=replies, flush=True)


if __name__ == "__main__":
    main()
